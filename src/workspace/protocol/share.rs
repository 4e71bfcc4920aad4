//! What links and saved pages carry of a table.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::blob::TextBlob;
use crate::learn::Decision;
use crate::table::RoleChoices;

/// A tree that must grow the same on the snapshot.
#[derive(Debug, Clone, PartialEq, Deserialize, Tsify)]
pub struct SnapshotTree {
    pub file: u32,
    /// The same file, read with no column cut into groups.
    pub ungrouped: u32,
    pub roles: RoleChoices,
    pub decisions: Vec<Decision>,
    /// Rows without a target go along too, since C4.5's rules read them.
    #[serde(default, rename = "allRows")]
    #[tsify(optional)]
    pub all_rows: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SnapshotView {
    /// The text of a file that is read with no guess.
    pub table: TextBlob,
    pub test: Option<TextBlob>,
    /// One for each tree that was asked about.
    pub trees: Vec<TreeInSnapshot>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct TreeInSnapshot {
    /// Trees on tables that were read differently have a sheet each.
    pub sheet: usize,
    /// Where each of the sheet's columns stood in the whole table.
    pub columns: Vec<usize>,
    pub roles: RoleChoices,
    pub decisions: Vec<Decision>,
}
