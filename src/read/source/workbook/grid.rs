//! The filled cells of one sheet. Empty cells cost nothing, however many a workbook claims.

use calamine::Dimensions;

use crate::budget::Pacer;
use crate::read::source::write_cell;
use crate::read::{ReadError, limits};

/// No spreadsheet program has more rows than this.
const LAST_ROW: u32 = 1 << 24;

#[derive(Clone, Copy)]
struct Filled {
    row: u32,
    column: u32,
    start: u32,
    end: u32,
}

#[derive(Default)]
pub struct Grid {
    cells: Vec<Filled>,
    texts: String,
    pub merges: Vec<Dimensions>,
    /// The rows that have a formula with no stored value, rising.
    pub unsaved_rows: Vec<u32>,
}

impl Grid {
    pub fn filled(&self) -> usize {
        self.cells.len()
    }

    /// The rows that have more than one cell, as a table's do.
    fn table_rows(&self) -> impl Iterator<Item = &[Filled]> {
        self.cells.chunk_by(|a, b| a.row == b.row).filter(|row| row.len() > 1)
    }

    /// The cells that could be part of a table: none in a list, or in a single row.
    pub fn table_size(&self) -> usize {
        if self.table_rows().nth(1).is_none() { 0 } else { self.table_rows().map(<[Filled]>::len).sum() }
    }

    pub fn add(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        } else if row >= LAST_ROW {
            return Err(ReadError::TooManyRows);
        } else if self.cells.len() >= limits::MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        limits::check_unpacked((self.texts.len() + text.len()) as u64)?;
        let start = self.texts.len() as u32;
        write_cell(&mut self.texts, text);
        self.cells.push(Filled { row, column, start, end: self.texts.len() as u32 });
        Ok(())
    }

    pub fn add_unsaved(&mut self, row: u32) {
        self.unsaved_rows.extend((self.unsaved_rows.last() != Some(&row)).then_some(row));
    }

    /// Whether formulas without values stand in half the rows, and so are a column of the table and not its total.
    pub fn lacks_a_column(&self) -> bool {
        !self.unsaved_rows.is_empty() && self.unsaved_rows.len() * 2 >= self.table_rows().count()
    }

    /// Comma-separated text with a line for each row of the sheet. A run of empty columns becomes one.
    pub async fn into_text(mut self) -> Result<String, ReadError> {
        self.sort();
        let (mut columns, mut pacer) = (Vec::new(), Pacer::default());
        for cell in &self.cells {
            pacer.step().await;
            if let Err(place) = columns.binary_search(&cell.column) {
                columns.insert(place, cell.column);
                limits::check_shape(0, columns.len())?;
            }
        }
        let rows: Vec<u32> = self.cells.chunk_by(|a, b| a.row == b.row).map(|cells| cells[0].row).collect();
        limits::check_shape(rows.len().saturating_sub(1), columns.len())?;
        self.fill_merges(&rows, &columns)?;
        let mut text = String::with_capacity(self.texts.len() + self.cells.len());
        let mut line = 0;
        for row in self.cells.chunk_by(|a, b| a.row == b.row) {
            text.extend(std::iter::repeat_n('\n', (row[0].row - line) as usize));
            line = row[0].row;
            pacer.step().await;
            let mut cells = row.iter().peekable();
            for (index, &column) in columns.iter().enumerate() {
                let step = index.checked_sub(1).map_or(0, |before| column - columns[before]);
                text.push_str(&",,"[..step.min(2) as usize]);
                if let Some(cell) = cells.next_if(|cell| cell.column == column) {
                    text.push_str(&self.texts[cell.start as usize..cell.end as usize]);
                }
            }
        }
        Ok(text)
    }

    /// Of two cells in one place, the one that was added first stays.
    fn sort(&mut self) {
        let place = |cell: &Filled| (cell.row, cell.column);
        if !self.cells.is_sorted_by_key(place) {
            tiny_sort::stable::sort_by_key(&mut self.cells, place);
        }
        self.cells.dedup_by_key(|cell| (cell.row, cell.column));
    }

    /// Copies each merged cell over its range, as far as that crosses `rows` and `columns`, which hold other cells.
    fn fill_merges(&mut self, rows: &[u32], columns: &[u32]) -> Result<(), ReadError> {
        let within = |all: &[u32], first, last| {
            all[all.partition_point(|&at| at < first)..]
                .iter()
                .copied()
                .take_while(|&at| at <= last)
                .collect::<Vec<_>>()
        };
        let (own, mut bytes) = (self.cells.len(), self.texts.len() as u64);
        for Dimensions { start, end } in std::mem::take(&mut self.merges) {
            let cells = &self.cells[..own];
            let Ok(index) = cells.binary_search_by_key(&start, |cell| (cell.row, cell.column)) else { continue };
            let cell = cells[index];
            let shares_row = |other: usize| cells.get(other).is_some_and(|other| other.row == cell.row);
            // A title across the table stays one cell, which is how it is told from a row.
            if !shares_row(index + 1) && !shares_row(index.wrapping_sub(1)) && cell.column == columns[0] {
                continue;
            }
            let (down, across) = (within(rows, start.0, end.0), within(columns, start.1, end.1));
            bytes += (down.len() * across.len()) as u64 * u64::from(cell.end - cell.start);
            limits::check_unpacked(bytes)?;
            if self.cells.len() - own + down.len() * across.len() > rows.len() * columns.len() {
                return Err(ReadError::damaged("overlapping merged cells"));
            }
            for row in down {
                self.cells.extend(across.iter().map(|&column| Filled { row, column, ..cell }));
            }
        }
        self.sort();
        Ok(())
    }
}
