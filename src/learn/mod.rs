//! Growing and pruning a tree. [`Growth`] takes a [`Sample`] of a [`Dataset`] and the [`Options`] that some
//! [`Settings`] come to, and has `split` find each node's question.

pub mod c45;
mod catalog;
mod class_weights;
mod column_draw;
mod criterion;
mod dataset;
mod decision;
mod ensemble_options;
mod error;
mod fast_paths;
mod few_values;
mod frontier;
mod grow;
mod index;
mod limits;
pub mod numbers;
mod option_info;
mod options;
pub mod prune;
mod recipes;
pub mod rpart;
mod sample;
mod settings;
mod sort;
pub mod split;
mod tools;
mod tunable;

pub use catalog::{CATALOG, Catalog};
pub use class_weights::ClassWeights;
pub use column_draw::{ColumnDraw, below};
pub use criterion::{Criterion, Impurity, TIE_TOLERANCE, entropy_of_shares};
pub use dataset::{Dataset, Target, rows_where};
pub use decision::{Choice, Decision};
pub use ensemble_options::{EnsembleOptions, Method};
pub use error::LearnError;
pub use fast_paths::FastPaths;
pub use grow::{Growth, GrowthRules, fit};
pub use index::Index;
pub use option_info::{Accepts, NamedValue, OptionInfo};
pub use options::{Blanks, Categories, ConstantColumns, LeafTies, OnThreshold, Options, Thresholds};
pub use recipes::Recipe;
pub use sample::Sample;
pub use settings::Settings;
pub use tools::{Tool, ToolInfo};
pub use tunable::Tunable;
