//! Growing and pruning a tree.
//!
//! Words used throughout:
//! - An *entry* is a row's index and its class in one `u32`. A node owns one range of the list of entries.
//! - A *code* stands in for a number, and keeps its order. A *strip* holds the codes of four columns, one in each *lane*.
//! - A *tally* sums up some rows in whole numbers: a count for each class or, for regression, the count of rows and
//!   the sum of their fixed-point distances from the node's mean. It is the same in whatever order rows are added.
//! - A *candidate* is a question with its score, and a *contest* picks among candidates by the tie rule.
//! - The *bar* is the score that a candidate must reach to tie with the best so far.

mod codes;
mod criterion;
mod dataset;
mod decision;
mod entry;
mod few_values;
mod frontier;
mod grow;
mod index;
mod lanes;
pub mod numbers;
mod options;
mod partition;
pub mod prune;
pub mod search;
mod settings;
mod sort;
mod summary;

pub use criterion::{Criterion, Impurity, TIE_TOLERANCE, entropy_of_shares};
pub use dataset::{Dataset, Target, rows_where};
pub use decision::{Choice, Decision};
pub use grow::{Growth, MAX_NODES, Plan, fit};
pub use index::{Index, Tuning};
pub use options::{Categories, ConstantColumns, LeafTies, Options, Thresholds};
pub use settings::{Accepts, CATALOG, Catalog, NamedValue, OptionInfo, Recipe, Settings};

use crate::table::limits::{MAX_CLASSES, MAX_ROWS};

#[derive(Debug, thiserror::Error)]
pub enum LearnError {
    #[error("There is no {what} “{name}”. Choose from {known}.")]
    Unknown { what: &'static str, name: String, known: String },
    #[error("{option} must be {expected}, not “{found}”.")]
    Value { option: &'static str, expected: String, found: String },
    #[error("The criterion {criterion} is for predicting {suits}, but the target is {is}.")]
    Criterion { criterion: String, suits: &'static str, is: &'static str },
    #[error("The target “{0}” is blank in every row, so there is nothing to learn. Choose another target.")]
    BlankTarget(String),
    #[error("The target “{name}” has {count} classes, and the limit is {MAX_CLASSES}. Choose another target.")]
    TooManyClasses { name: String, count: usize },
    #[error("The target “{0}” has numbers beyond 1e150, whose squared errors are too large to work with.")]
    HugeTarget(String),
    #[error("The table has more rows than the limit of {MAX_ROWS}.")]
    TooManyRows,
    #[error("The tree would pass the limit of 1,000,000 nodes. Lower the depth, or ask for more rows in a leaf.")]
    TooManyNodes,
}

impl LearnError {
    pub fn is_bad_call(&self) -> bool {
        matches!(self, Self::Unknown { .. } | Self::Value { .. } | Self::Criterion { .. })
    }
}
