//! What C4.5 does to a grown tree, as Weka's J48 does it: collapsing, pessimistic pruning and empty branches.
//! How it chooses a question is in `split/c45.rs`.

mod draft;
mod estimate;
mod pruner;
mod raise;
mod row_buffer;

pub use draft::record_of;
pub use estimate::ErrorEstimator;
pub use pruner::{Judgement, LENIENCY, Pruner, Ruling};

use super::criterion::Criterion;
use super::dataset::{Dataset, Target};
use super::options::{Blanks, LeafTies, Options};
use crate::table::BLANK;
use crate::tree::{Question, Test};

/// Numbers that are less than this apart compare equal.
pub const CLOSE: f64 = 1e-6;

pub fn exceeds(value: f64, other: f64) -> bool {
    value - other > CLOSE
}

pub fn reaches(value: f64, other: f64) -> bool {
    other - value < CLOSE
}

impl Options {
    pub fn is_c45(&self) -> bool {
        self.criterion == Criterion::C45
    }

    /// Whether each node has a list of its own rows, and not a range of its parent's.
    pub fn nodes_own_rows(&self) -> bool {
        self.is_c45() || self.blanks == Blanks::Shared
    }

    /// Whether a grown tree goes through a [`Pruner`], which numbers its nodes anew.
    pub fn needs_pruner(&self) -> bool {
        self.is_c45() || self.confidence.is_some()
    }
}

/// The classes, in the order in which they win a tie.
pub fn tie_order(data: &Dataset, target: &Target, options: &Options) -> Vec<u8> {
    let count = target.classes().len() as u32;
    let mut order = if options.is_c45() { data.table.columns[data.target_column].declared_codes() } else { Vec::new() };
    order.retain(|&class| class < count);
    if order.len() != count as usize {
        order = (0..count).collect();
    }
    if options.leaf_ties == LeafTies::Last {
        order.reverse();
    }
    order.into_iter().map(|class| class as u8).collect()
}

/// The place that a child will have among its siblings, once any empty branches stand between them.
pub fn final_place(data: &Dataset, options: &Options, question: &Question, child: usize) -> usize {
    match &question.test {
        Test::Branches(codes) if options.is_c45() => match codes.get(child) {
            Some(&code) if code != BLANK => code as usize,
            code => {
                let is_after_blank = code.is_none() && codes.last() == Some(&BLANK);
                data.table.columns[question.column].declared_codes().len() + usize::from(is_after_blank)
            }
        },
        _ => child,
    }
}
