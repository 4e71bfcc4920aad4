//! Rows of text to typed columns, and what each column is for.
//!
//! `scan` walks the rows that `crate::read` finds, and `typing` makes values of their cells. `roles` then says which
//! column is predicted and which are asked about.

mod classes;
mod column;
mod conform;
mod declared;
mod file_text;
mod fingerprint;
mod format_1;
mod groups;
mod matching;
pub mod mend;
pub mod notation;
mod origin;
mod pairing;
mod profile;
mod reader;
mod repeats;
mod replacement;
mod roles;
mod scan;
mod scanned;
mod schema;
pub mod snapshot;
mod typing;
mod verbatim;

use std::ops::Range;

pub use column::{BLANK, Cell, Column, Values, number_text, select_rows};
pub use file_text::FileText;
pub use fingerprint::{Fingerprint, Landmark};
pub use matching::{Matched, read_like, read_like_in_slices};
pub use origin::Origin;
pub use profile::{CategoryCount, Picture, Profile};
pub use reader::{Reader, read};
pub use repeats::uncounted_rows;
pub use replacement::Replacement;
pub use roles::{RoleChoices, Roles, Task};
pub use schema::{CategoryLookup, Schema};
pub use verbatim::Verbatim;

pub use crate::read::cell::{BLANKS, SPREADSHEET_ERRORS, cased_key, is_blank, is_currency, key, truth_of};
pub use crate::read::layout::{SkipReason, SkippedLine};
pub use crate::read::note::{Note, Remedy};
pub use crate::read::source::Flag;
pub use crate::read::{
    ColumnKind, ColumnOptions, DateOrder, DatePart, Decimal, Format, Kind, Line, Lines, NumberGroups, ReadError,
    ReadOptions, Separator, limits,
};

#[derive(Debug, Clone)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    pub format: Format,
    pub notes: Vec<Note>,
    /// In the file's order, and at most 200 for each reason.
    pub skipped: Vec<SkippedLine>,
    /// Present where [`ReadOptions::keeps_text`] asks for it, unless the file is a snapshot.
    pub text: Option<std::rc::Rc<FileText>>,
    /// Where rows were repeated or dropped as repeats, the row that each one was before.
    picked_rows: Option<Vec<u32>>,
}

impl Table {
    /// A table made in memory.
    ///
    /// # Panics
    /// If the columns differ in length.
    pub fn new(columns: Vec<Column>) -> Self {
        let rows = columns.first().map_or(0, Column::len);
        assert!(columns.iter().all(|column| column.len() == rows), "the columns differ in length");
        let format = Format { header: true, ..Format::default() };
        Self { columns, rows, format, notes: Vec::new(), skipped: Vec::new(), text: None, picked_rows: None }
    }

    /// The line of each row. A table without a file's text counts as a header and one line a row.
    fn lines(&self) -> Vec<usize> {
        self.text.as_ref().map_or_else(|| (2..self.rows + 2).collect(), |text| text.body.lines().collect())
    }

    /// Shows `see` these cells as they were typed, row by row, each with its index into `columns`.
    fn visit_typed(&self, rows: Range<usize>, columns: &[usize], mut see: impl FnMut(usize, &str)) {
        let columns = || columns.iter().copied().enumerate();
        match &self.text {
            Some(text) => text.body.visit(rows, |record| {
                columns().for_each(|(index, column)| see(index, record.cell(text.places[column])));
            }),
            None => rows.for_each(|row| {
                columns().for_each(|(index, column)| see(index, &self.columns[column].text(row)));
            }),
        }
    }
}
