//! A node's question, with its children and what it does with the rows that cannot answer.

use std::ops::Range;

use super::{Question, Route, Sharing, Surrogate, Surrogates};
use crate::table::Cell;

#[derive(Debug, Clone, PartialEq)]
pub struct Split {
    pub question: Question,
    /// Indices into the tree's nodes.
    pub children: Range<usize>,
    /// The node's impurity less its children's, each weighted by its share of the weight.
    pub gain: f64,
    /// For a threshold, the node's values just under and just over it: how far it may be shortened for show.
    pub gap: Option<(f64, f64)>,
    pub by_hand: bool,
    /// Under `blanks surrogates`. Some of the node's rows may then be in neither child.
    pub surrogates: Option<Box<Surrogates>>,
    /// Present where a blank takes every branch.
    pub sharing: Option<Box<Sharing>>,
    /// The gain ratio that it won with, where its children alone do not tell it.
    pub ratio: Option<f64>,
    /// It was chosen lower down, for fewer rows, and pruning moved it up.
    pub raised: bool,
}

impl Split {
    /// With nothing known of how it was chosen.
    pub fn new(question: Question, children: Range<usize>) -> Self {
        Self {
            question,
            children,
            gain: 0.0,
            gap: None,
            by_hand: false,
            surrogates: None,
            sharing: None,
            ratio: None,
            raised: false,
        }
    }

    #[inline(always)]
    pub fn route(&self, cell: Cell) -> Route {
        let test = &self.question.test;
        self.sharing.as_ref().map_or_else(|| test.route(cell), |sharing| sharing.route(test, cell))
    }

    /// Whether a row with this cell takes every branch.
    pub fn shares(&self, cell: Cell) -> bool {
        self.sharing.is_some() && cell == Cell::Blank
    }

    pub fn surrogate_list(&self) -> &[Surrogate] {
        self.surrogates.as_ref().map_or(&[], |surrogates| &surrogates.list)
    }

    /// The column that it asks about, and those of its surrogates.
    pub fn columns(&self) -> impl Iterator<Item = usize> + '_ {
        [self.question.column].into_iter().chain(self.surrogate_list().iter().map(|it| it.question.column))
    }
}
