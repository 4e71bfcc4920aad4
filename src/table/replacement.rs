//! An edit of all the cells that have one value.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Every cell with one value gets another. That renames it, merges it with another or, with an empty `to`, blanks it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Replacement {
    pub from: String,
    pub to: String,
}
