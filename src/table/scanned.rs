//! Finishes the columns that a scan gathered, one at a time.

use super::note::Notes;
use super::typing::{Collector, Place, Wish};
use super::{Column, Decimal, Format, Origin, Separator};

/// Every row has been read, and each column is ready to be finished.
pub struct Scanned {
    pub rows: usize,
    pub format: Format,
    pub notes: Notes,
    pub names: Vec<String>,
    /// For each column, its place among the cells of a row. Columns with no name and no text are dropped.
    pub places: Vec<usize>,
    /// With whether the file left each unnamed.
    pub columns: std::vec::IntoIter<(Collector, Wish, bool)>,
    pub shown_decimal: Option<Decimal>,
}

impl Scanned {
    pub fn skip_column(&mut self) {
        self.columns.next();
    }

    /// Finishes the next column.
    pub fn next_column(&mut self, keeps_case: bool) -> Option<Column> {
        let index = self.names.len() - self.columns.len();
        let (collector, wish, is_unnamed) = self.columns.next()?;
        let name = &self.names[index];
        let doubts_points = self.format.separator == Some(Separator::Semicolon);
        let mut place = Place { index, name, notes: &mut self.notes, doubts_points, keeps_case };
        let (values, origin) = collector.finish(&mut place, &wish, self.shown_decimal);
        let headerless_width = (!self.format.header).then_some(self.names.len());
        Some(Column { name: name.clone(), values, origin: Origin { is_unnamed, headerless_width, ..origin } })
    }
}
