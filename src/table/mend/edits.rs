//! The edits of a table. They name rows and columns as the file has them, so no edit moves another.

use serde::{Deserialize, Serialize};
use tsify::{Tsify, declare};

use crate::table::Replacement;

/// A line of the file or, below zero, a row that was added.
#[declare]
pub type RowId = i32;
/// A place among the file's columns or, below zero, a column that was added.
#[declare]
pub type ColumnId = i32;

/// An edit of a row or a column that is not there has no effect.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Edits {
    /// They follow the file's own, in this order.
    pub added_rows: Vec<RowId>,
    pub added_columns: Vec<ColumnId>,
    pub deleted_rows: Vec<RowId>,
    pub deleted_columns: Vec<ColumnId>,
    pub cells: Vec<CellEdit>,
    pub columns: Vec<ColumnEdits>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct CellEdit {
    pub row: RowId,
    pub column: ColumnId,
    pub text: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ColumnEdits {
    pub column: ColumnId,
    pub name: Option<String>,
    /// All at once, and after the edits of single cells.
    pub replacements: Vec<Replacement>,
    /// Spellings that differ in letter case stay apart.
    pub keeps_case: bool,
    pub filter: Option<Filter>,
}

/// The rows to keep, by what they have in one column.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Filter {
    /// An empty value stands for the blanks. Of several answers, one is enough.
    Values { values: Vec<String> },
    /// Both ends belong to it, and an empty end is open.
    Range { least: String, most: String },
}

impl Edits {
    pub(super) fn of_column(&self, column: ColumnId) -> Option<&ColumnEdits> {
        self.columns.iter().find(|edits| edits.column == column)
    }
}

/// How many of a table's rows stand above a line of its file.
pub fn rows_above(rows: &[RowId], line: usize) -> usize {
    rows.partition_point(|&id| id > 0 && (id as usize) < line)
}
