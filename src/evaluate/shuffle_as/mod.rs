//! The rows that another tool holds out for a seed, so that a course's own split can be followed.

mod r;
mod scikit_learn;
mod weka;

use crate::learn::{Dataset, Tool};

impl Tool {
    /// The fold of each of the dataset's rows, shuffled if there is a seed. Nothing if the tool has no such folds.
    #[inline(never)]
    pub(super) fn folds(self, data: &Dataset, count: usize, seed: Option<u32>) -> Option<Vec<usize>> {
        match self {
            Self::ScikitLearn => Some(scikit_learn::folds(data, count, seed)),
            Self::Weka => Some(weka::folds(data, count, seed?)),
            Self::R => None,
        }
    }

    /// The places, among so many rows, of those set aside. Nothing if the tool has no such split.
    #[inline(never)]
    pub(super) fn set_aside(self, rows: usize, share: f64, seed: Option<u32>) -> Option<Vec<usize>> {
        match self {
            Self::ScikitLearn => Some(scikit_learn::set_aside(rows, share, seed)),
            Self::R => Some(r::set_aside(rows, share, seed?)),
            Self::Weka => None,
        }
    }
}
