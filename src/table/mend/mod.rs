//! Changes that people make to a table that has been read.
//!
//! Edits change cells' text. Only the columns that they touch are typed again, so a mended table is the one that a
//! file with the same corrections would give.

mod assembly;
mod edits;
mod filter;
mod grid;
mod mender;
mod newer_copy;
mod texts;

use std::rc::Rc;

pub use edits::{CellEdit, ColumnEdits, ColumnId, Edits, Filter, RowId, rows_above};
pub use grid::{GridCell, GridRow, Mark};
pub use mender::Mender;
pub use newer_copy::Reapplied;

use super::Table;

/// A table, and where each of its rows and columns came from.
pub struct Mended {
    pub table: Rc<Table>,
    pub rows: Vec<RowId>,
    pub columns: Vec<ColumnId>,
    /// As it was read, with no options about columns.
    file: Rc<Table>,
    /// The line of each of the file's rows.
    lines: Rc<Vec<usize>>,
    edits: Edits,
}
