//! Finishes the columns that a scan gathered, one at a time.

use super::typing::{Collector, ColumnNotes, ColumnOverride, FileHabits};
use super::{Column, Decimal, FileText, Format, Note, Origin, Separator, SkippedLine};

/// Every row has been read, and each column is ready to be finished.
pub struct Scanned {
    pub rows: usize,
    pub format: Format,
    pub notes: Vec<Note>,
    pub skipped: Vec<SkippedLine>,
    pub names: Vec<String>,
    /// For each column, its place among the cells of a row. Columns with no name and no text are dropped.
    pub places: Vec<usize>,
    /// With as much of each one's origin as the layout shows.
    pub columns: std::vec::IntoIter<(Collector, ColumnOverride, Origin)>,
    pub shown_decimal: Option<Decimal>,
    /// Its notes are still to come.
    pub text: Option<FileText>,
}

impl Scanned {
    pub fn habits(&self, keeps_case: bool) -> FileHabits {
        let has_semicolons = self.format.separator == Some(Separator::Semicolon);
        FileHabits { decimal: self.shown_decimal, has_semicolons, keeps_case }
    }

    pub fn skip_column(&mut self) {
        self.columns.next();
    }

    /// With `keeps_case`, spellings that differ in letter case stay apart.
    pub async fn next_column(&mut self, keeps_case: bool) -> Option<Column> {
        let index = self.names.len() - self.columns.len();
        let (collector, given, origin) = self.columns.next()?;
        let habits = self.habits(keeps_case);
        let mut notes = ColumnNotes { index, name: &self.names[index], all: &mut self.notes };
        Some(collector.finish(origin, &given, habits, &mut notes).await)
    }
}
