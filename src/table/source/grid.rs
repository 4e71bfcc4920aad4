//! The filled cells of one sheet. Empty cells cost nothing, however many a workbook claims.

use std::fmt::Write;

use super::{check_unpacked, write_cell};
use crate::table::column::number_text;
use crate::table::typing::could_be_thousands;
use crate::table::{Decimal, ReadError, limits};

/// No spreadsheet program has more rows than this.
const LAST_ROW: u32 = 1 << 24;

struct Filled {
    row: u32,
    column: u32,
    start: u32,
    end: u32,
}

pub struct Grid {
    cells: Vec<Filled>,
    texts: String,
    decimal: Decimal,
}

impl Grid {
    pub fn new(decimal: Decimal) -> Self {
        Self { cells: Vec::new(), texts: String::new(), decimal }
    }

    pub fn filled(&self) -> usize {
        self.cells.len()
    }

    pub fn add_text(&mut self, (row, column): (u32, u32), text: &str) -> Result<(), ReadError> {
        if text.trim().is_empty() {
            return Ok(());
        } else if row >= LAST_ROW {
            return Err(ReadError::TooManyRows);
        } else if self.cells.len() >= limits::MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        check_unpacked((self.texts.len() + text.len()) as u64)?;
        let start = self.texts.len() as u32;
        write_cell(&mut self.texts, text);
        self.cells.push(Filled { row, column, start, end: self.texts.len() as u32 });
        Ok(())
    }

    /// A number as text that can be read in only one way.
    pub fn number(&self, value: f64) -> String {
        let mut text = number_text(value);
        if could_be_thousands(&text) {
            text.push('0');
        }
        if self.decimal == Decimal::Comma { text.replace('.', ",") } else { text }
    }

    /// Comma-separated text with a line for each row of the sheet, less the columns that hold nothing.
    pub fn into_text(mut self) -> Result<String, ReadError> {
        self.cells.sort_unstable_by_key(|cell| (cell.row, cell.column));
        self.cells.dedup_by_key(|cell| (cell.row, cell.column));
        let mut columns = Vec::new();
        for cell in &self.cells {
            if let Err(place) = columns.binary_search(&cell.column) {
                columns.insert(place, cell.column);
                limits::check_shape(0, columns.len())?;
            }
        }
        let rows = || self.cells.chunk_by(|a, b| a.row == b.row);
        limits::check_shape(rows().count().saturating_sub(1), columns.len())?;
        let mut text = String::with_capacity(self.texts.len() + self.cells.len());
        let mut line = 0;
        for row in rows() {
            text.extend(std::iter::repeat_n('\n', (row[0].row - line) as usize));
            line = row[0].row;
            let mut cells = row.iter().peekable();
            for (index, &column) in columns.iter().enumerate() {
                text.push_str(if index > 0 { "," } else { "" });
                if let Some(cell) = cells.next_if(|cell| cell.column == column) {
                    text.push_str(&self.texts[cell.start as usize..cell.end as usize]);
                }
            }
        }
        Ok(text)
    }
}

/// A date or a time as ISO 8601 writes it, so that it becomes a category and sorts in order.
pub fn date_text(moment: &calamine::ExcelDateTime) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        let seconds = (days.abs() * 86_400.0).round() as u64;
        let sign = if days < 0.0 { "-" } else { "" };
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    } else if days >= 2_958_466.0 {
        return "after 9999".into();
    }
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let mut text = format!("{year:04}-{month:02}-{day:02}");
    if (hour, minute, second) != (0, 0, 0) {
        let _ = write!(text, " {hour:02}:{minute:02}:{second:02}");
    }
    text
}
