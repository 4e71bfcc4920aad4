//! The best two-way division of a node's categories.

mod dividing;
mod exhaustive;
mod grouping;
mod search;
mod side;

pub use dividing::Dividing;
pub use search::{EXACT_CATEGORIES, SubsetSearch, ordering_is_exact};
