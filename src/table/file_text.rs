//! What a table keeps of its file, so that it can be shown as typed and mended without being read again.

use std::ops::Range;

use super::typing::ColumnOverride;
use super::{Decimal, Note, Table};
use crate::read::layout::Body;

#[derive(Debug)]
pub struct FileText {
    pub(super) body: Body,
    /// For each column, its place among the cells of a row.
    pub(super) places: Vec<usize>,
    /// What the file itself says of each column.
    pub(super) declared: Vec<ColumnOverride>,
    /// The mark that the file as a whole shows or was given.
    pub(super) decimal: Option<Decimal>,
    /// Before those on many columns were made one.
    pub(super) notes: Vec<Note>,
}

impl Table {
    /// The line of each row. A table without a file's text counts as a header and one line a row.
    pub(super) fn lines(&self) -> Vec<usize> {
        self.text.as_ref().map_or_else(|| (2..self.rows + 2).collect(), |text| text.body.lines().collect())
    }

    /// Shows `see` these cells as they were typed, row by row, each with its index into `columns`.
    pub(super) fn visit_typed(&self, rows: Range<usize>, columns: &[usize], mut see: impl FnMut(usize, &str)) {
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
