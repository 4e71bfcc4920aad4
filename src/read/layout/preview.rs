//! The first rows of a file under one separator.

use super::records::{Position, Record, Records};
use crate::read::{ReadError, Separator};

const ROWS: usize = 400;
const FEWEST_ROWS: usize = 24;
const BYTES: usize = 16_384;
const MOST_BYTES: usize = 1 << 22;
/// Comments do not count towards the preview, up to this many.
const COMMENTS: usize = 5_000;

pub struct Preview<'a> {
    /// No empty rows.
    pub records: Vec<Record<'a>>,
    /// The usual number of cells in a row.
    pub width: usize,
    /// Whether it has every row of the file.
    pub is_whole: bool,
    /// What cut the preview short.
    pub error: Option<ReadError>,
}

impl<'a> Preview<'a> {
    pub fn take(text: &'a str, separator: Option<Separator>, start: Position) -> Self {
        let mut reader = Records::new(text, separator, start);
        let (mut records, mut record, mut error) = (Vec::new(), Record::default(), None);
        let (mut rows, mut bytes) = (0, 0);
        while rows < ROWS
            && (rows < FEWEST_ROWS || bytes < BYTES)
            && records.len() < COMMENTS
            && (rows < 3 || reader.position.byte < MOST_BYTES)
        {
            match reader.read(&mut record) {
                Ok(true) if record.reach() == 0 => continue,
                Ok(true) => records.push(record.clone()),
                ended => {
                    error = ended.err();
                    break;
                }
            }
            rows += usize::from(!record.has_comment_mark());
            bytes += record.raw.len();
        }
        Self { width: usual_width(&records), records, is_whole: reader.position.byte >= text.len(), error }
    }

    /// Whether the row has the usual length, give or take separators at its end.
    pub fn fits(&self, record: &Record) -> bool {
        (record.reach()..=record.cells.len()).contains(&self.width)
    }

    pub fn usual_rows(&self) -> impl Iterator<Item = &Record<'a>> {
        self.records.iter().filter(|record| record.cells.len() == self.width)
    }
}

/// The commonest length. Rows of one cell and comments count for less, since titles can outnumber a small table.
/// The earliest wins a tie.
fn usual_width(records: &[Record]) -> usize {
    let mut votes: Vec<(usize, usize)> = Vec::new();
    for record in records {
        let length = record.cells.len();
        let weight = if record.has_comment_mark() { 1 } else { COMMENTS * length.min(3) };
        match votes.iter_mut().find(|(known, _)| *known == length) {
            Some((_, total)) => *total += weight,
            None => votes.push((length, weight)),
        }
    }
    votes.iter().rev().max_by_key(|(_, total)| *total).map_or(0, |(length, _)| *length)
}

/// One row of the wrong length, or up to 5%, can be skipped.
pub fn is_tolerable(ragged: usize, all: usize) -> bool {
    ragged < all && (ragged <= 1 || ragged * 20 <= all) || ragged == 0
}
