//! Surrogates: questions about other columns, which stand in where a row cannot answer a node's own.

use std::cmp::Ordering;

use super::{Prediction, Question, Route, Split, Test, Tree};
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

impl Split {
    pub fn surrogate_list(&self) -> &[Surrogate] {
        self.surrogates.as_ref().map_or(&[], |surrogates| &surrogates.list)
    }

    /// The column that it asks about, and those of its surrogates.
    pub fn columns(&self) -> impl Iterator<Item = usize> + '_ {
        [self.question.column].into_iter().chain(self.surrogate_list().iter().map(|it| it.question.column))
    }
}

impl Tree {
    /// [`Tree::next`] at a split with surrogates, whose own column has the cell `own`.
    pub(super) fn next_by_surrogates(&self, split: &Split, own: Cell, cell: &dyn Fn(usize) -> Cell) -> Option<usize> {
        let first = split.children.start;
        let stands_in = || Some(split.surrogates.as_ref()?.follow(cell)?.1);
        let larger = || match self.nodes[first].rows.cmp(&self.nodes[first + 1].rows) {
            Ordering::Equal => None,
            order => Some(usize::from(order.is_lt())),
        };
        split.question.test.answer(own).or_else(stands_in).or_else(larger).map(|child| first + child)
    }

    pub fn has_surrogates(&self) -> bool {
        self.depth_first().any(|node| self.nodes[node].live_split().is_some_and(|split| split.surrogates.is_some()))
    }

    /// What a node gets wrong of the training rows that joined neither child.
    pub fn staying_loss(&self, node: usize) -> f64 {
        let node = &self.nodes[node];
        let Some(split) = node.split.as_ref().filter(|split| split.surrogates.is_some()) else { return 0.0 };
        let children = &self.nodes[split.children.clone()];
        if children.iter().map(|child| child.rows).sum::<u32>() == node.rows {
            return 0.0;
        }
        let by_this_prediction = children.iter().map(|child| match node.prediction {
            Prediction::Class(class) => f64::from(child.rows - child.counts[class]),
            mean => child.training_loss() + f64::from(child.rows) * mean.loss(child.prediction.value()),
        });
        (node.training_loss() - by_this_prediction.sum::<f64>()).max(0.0)
    }
}
