//! Surrogates: questions about other columns, which stand in where a row cannot answer a node's own.

use super::{Question, Route, Test};
use crate::table::Cell;

/// What a two-way split does with the rows that do not answer it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Surrogates {
    /// Best first. It can be empty.
    pub list: Vec<Surrogate>,
    /// The child that took more of the answered weight, unless they tied.
    pub heavier: Option<usize>,
    /// That child's share of the answered weight, which a surrogate must beat.
    pub majority: f64,
    /// The child that rpart calls left.
    pub left: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Surrogate {
    pub question: Question,
    pub gap: Option<(f64, f64)>,
    /// Its first answer leads to the split's second child, and its second to the first.
    pub crosses: bool,
    /// The share of the answered weight that it sends the same way as the split does.
    pub agreement: f64,
}

impl Test {
    /// Nothing for a blank or an unseen category. Of several answers, a blank is the answer "none of them".
    #[inline]
    pub fn answer(&self, cell: Cell) -> Option<usize> {
        match self.route(cell) {
            Route::Child(child) if cell != Cell::Blank || matches!(self, Self::Includes(_)) => Some(child),
            _ => None,
        }
    }
}

impl Surrogates {
    /// The first that a row can answer, and the child that it leads to.
    pub fn follow(&self, cell: &dyn Fn(usize) -> Cell) -> Option<(&Surrogate, usize)> {
        self.list.iter().find_map(|surrogate| {
            let Question { column, test } = &surrogate.question;
            Some((surrogate, test.answer(cell(*column))? ^ usize::from(surrogate.crosses)))
        })
    }

    /// Where growth sends a row that does not answer the split's own question.
    pub fn child_in_growth(&self, cell: &dyn Fn(usize) -> Cell) -> Option<usize> {
        self.follow(cell).map(|(_, child)| child).or(self.heavier)
    }
}

impl Question {
    /// Which child a training row joins. Nothing if it stays in the node.
    pub fn child_in_growth(&self, surrogates: Option<&Surrogates>, cell: &dyn Fn(usize) -> Cell) -> Option<usize> {
        let own = cell(self.column);
        match (surrogates, self.test.route(own)) {
            (Some(surrogates), _) => self.test.answer(own).or_else(|| surrogates.child_in_growth(cell)),
            (None, Route::Child(child)) => Some(child),
            (None, _) => None,
        }
    }
}
