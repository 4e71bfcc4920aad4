//! The rows that another tool holds out for a seed, so that a course's own split can be followed.

mod r;
mod scikit_learn;
mod weka;

use serde::Deserialize;
use tsify::Tsify;

use crate::learn::Dataset;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    ScikitLearn,
    Weka,
    R,
}

impl Tool {
    /// The name that an option has for it.
    pub fn key(self) -> &'static str {
        match self {
            Self::ScikitLearn => "scikit-learn",
            Self::Weka => "weka",
            Self::R => "r",
        }
    }

    /// The fold of each of the dataset's rows, shuffled if there is a seed. Nothing if the tool has no such folds.
    pub(super) fn folds(self, data: &Dataset, count: usize, seed: Option<u32>) -> Option<Vec<usize>> {
        match self {
            Self::ScikitLearn => Some(scikit_learn::folds(data, count, seed)),
            Self::Weka => Some(weka::folds(data, count, seed?)),
            Self::R => None,
        }
    }

    /// The places, among so many rows, of those set aside. Nothing if the tool has no such split.
    pub(super) fn set_aside(self, rows: usize, share: f64, seed: Option<u32>) -> Option<Vec<usize>> {
        match self {
            Self::ScikitLearn => Some(scikit_learn::set_aside(rows, share, seed)),
            Self::R => Some(r::set_aside(rows, share, seed?)),
            Self::Weka => None,
        }
    }
}
