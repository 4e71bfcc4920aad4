//! Answers that serve the mending of a table.

use serde::Serialize;
use tsify::Tsify;

use crate::learn::Decision;
use crate::table::CategoryCount;

#[derive(Debug, Serialize, Tsify)]
pub struct ValuesView {
    /// The commonest, in the column's order. An empty label stands for the blanks.
    pub values: Vec<CategoryCount>,
    /// How many rarer ones are not listed.
    pub others: usize,
}

/// What was done by hand, as far as it still means the same on the other table.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct CarriedHand {
    pub decisions: Vec<Decision>,
    pub cuts: Vec<Vec<usize>>,
}
