//! What there is to say about a tree: its questions, its growth and its sums, as messages.

mod arithmetic;
pub mod boosting;
mod c45;
mod cuts;
mod questions;
mod remarks;
pub mod rules;
pub mod scores;
pub mod story;
mod surrogates;
mod whole_questions;

pub use arithmetic::{Term, Working, tidy_gain};
pub use questions::{Gap, Merit, Names};
