//! The lines below a file's header as the file has them, those that are not data too.

use std::ops::Range;

use super::layout::Record;

#[derive(Debug, Clone, Default)]
pub struct Lines {
    /// Every cell's text, end to end.
    text: String,
    /// Where each cell ends in `text`.
    ends: Vec<u32>,
    lines: Vec<LineEntry>,
    /// The index in `lines` of each row of data.
    rows: Vec<u32>,
    last_byte: usize,
}

#[derive(Debug, Clone, Copy)]
struct LineEntry {
    number: u32,
    first_cell: u32,
    cells: u32,
    row: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    lines: &'a Lines,
    entry: LineEntry,
}

impl Lines {
    pub(crate) fn with_capacity(bytes: usize, cells: usize) -> Self {
        Self { text: String::with_capacity(bytes), ends: Vec::with_capacity(cells), ..Self::default() }
    }

    /// A record that does not follow the last one starts the file again.
    pub(crate) fn push(&mut self, record: &Record, is_data: bool) {
        if record.start.byte <= self.last_byte {
            self.text.clear();
            self.ends.clear();
            self.lines.clear();
            self.rows.clear();
        }
        self.last_byte = record.start.byte;
        let row = is_data.then_some(self.rows.len() as u32);
        self.rows.extend(is_data.then_some(self.lines.len() as u32));
        self.lines.push(LineEntry {
            number: record.start.line as u32,
            first_cell: self.ends.len() as u32,
            cells: record.reach() as u32,
            row,
        });
        for cell in &record.cells[..record.reach()] {
            self.text.push_str(cell);
            self.ends.push(self.text.len() as u32);
        }
    }

    /// Without the empty lines at the end.
    pub fn count(&self) -> usize {
        self.lines.iter().rposition(|line| line.cells > 0 || line.row.is_some()).map_or(0, |last| last + 1)
    }

    pub fn get(&self, index: usize) -> Line<'_> {
        Line { lines: self, entry: self.lines[index] }
    }

    /// The rows of data that stand on these lines.
    pub fn rows_on(&self, lines: Range<usize>) -> Vec<u32> {
        self.lines[lines].iter().filter_map(|line| line.row).collect()
    }

    pub fn of_row(&self, row: usize) -> Line<'_> {
        Line { lines: self, entry: self.lines[self.rows[row] as usize] }
    }
}

impl<'a> Line<'a> {
    /// Counted from 1.
    pub fn number(self) -> usize {
        self.entry.number as usize
    }

    /// Its row of the table. Absent where the line was skipped.
    pub fn row(self) -> Option<usize> {
        self.entry.row.map(|row| row as usize)
    }

    /// How many cells there are up to the last that holds something.
    pub fn reach(self) -> usize {
        self.entry.cells as usize
    }

    pub fn cell(self, place: usize) -> &'a str {
        if place >= self.reach() {
            return "";
        }
        let (Lines { text, ends, .. }, index) = (self.lines, self.entry.first_cell as usize + place);
        &text[index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize]
    }
}
