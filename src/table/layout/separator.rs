//! Guesses what stands between cells.

use std::cmp::Reverse;

use super::records::{Position, Record, Records};
use super::sample::{Sample, is_tolerable};
use crate::table::typing::is_number;
use crate::table::{ReadError, Separator};

/// The later wins a tie: a comma is the likeliest to be part of a cell.
const MARKS: [Separator; 4] = [Separator::Comma, Separator::Pipe, Separator::Semicolon, Separator::Tab];
const COUNTED_ROWS: usize = 30;

/// How well a separator splits the sample.
struct Split {
    separator: Separator,
    is_even: bool,
    /// The first line that it splits to the usual length. A separator that also splits the header starts sooner.
    first_line: usize,
    /// In a hundred rows.
    numbers: usize,
    width: usize,
    /// Whether cells hold several numbers with spaces between them.
    has_unsplit_numbers: bool,
}

impl Split {
    fn by(separator: Separator, text: &str, start: Position) -> Option<Self> {
        let sample = Sample::take(text, Some(separator), start);
        if sample.width < 2 {
            return None;
        }
        let rows = || sample.records.iter().filter(|row| !row.has_comment_mark() || sample.fits(row));
        let rows: Vec<&Record> = rows().skip_while(|row| !sample.fits(row)).collect();
        let is_near =
            |row: &Record| sample.fits(row) || (row.cells.len() > 1 && row.cells.len().abs_diff(sample.width) == 1);
        let counted = &rows[rows.len().saturating_sub(COUNTED_ROWS)..];
        let cells = || counted.iter().flat_map(|row| row.filled().take(200));
        let is_unsplit = |cell: &&str| {
            cell.split_whitespace().take(4).filter(|word| is_number(word)).count() > 1 && !is_number(cell)
        };
        Some(Self {
            separator,
            is_even: is_tolerable(rows.iter().filter(|row| !is_near(row)).count(), rows.len())
                && rows.len() * 4 >= sample.records.iter().filter(|row| !row.has_comment_mark()).count(),
            first_line: rows.first()?.start.line,
            numbers: cells().filter(|cell| is_number(cell)).count() * 100 / counted.len(),
            width: sample.width,
            has_unsplit_numbers: cells().filter(is_unsplit).count() * 2 >= counted.len(),
        })
    }

    /// Spaces are part of many cells (`36 months`), so they win only where a mark leaves numbers unread.
    fn yields_to(&self, spaces: &Self) -> bool {
        let has_more_numbers = spaces.numbers > self.numbers;
        let leaves_numbers =
            (self.numbers == 0 && has_more_numbers) || (self.has_unsplit_numbers && spaces.numbers >= self.numbers);
        spaces.is_even
            && if self.is_even { spaces.first_line <= self.first_line && leaves_numbers } else { has_more_numbers }
    }
}

/// Absent where nothing splits the rows.
pub fn guess(text: &str, start: Position) -> Option<Separator> {
    let marks = MARKS.iter().filter_map(|&mark| Split::by(mark, text, start));
    let mark = marks.max_by_key(|split| (split.is_even, Reverse(split.first_line), split.numbers, split.width));
    match (mark, Split::by(Separator::Whitespace, text, start)) {
        (Some(mark), Some(spaces)) if mark.yields_to(&spaces) => Some(spaces.separator),
        (mark, spaces) => mark.or(spaces).map(|split| split.separator),
    }
}

/// Excel's first line `sep=;`: the separator that it names, and where the table starts.
pub fn declared(text: &str) -> Option<(Separator, Position)> {
    let line = text.strip_prefix('"').unwrap_or(text);
    let named = *line.as_bytes().get(4).filter(|_| line.as_bytes()[..4].eq_ignore_ascii_case(b"sep="))?;
    let separator = MARKS.into_iter().chain([Separator::Whitespace]).find(|mark| mark.byte() == named)?;
    let mut records = Records::new(text, None, Position::default());
    records.read(&mut Record::default()).ok()?;
    Some((separator, records.position))
}

/// A spreadsheet that opened a CSV as one column saves each whole line in quotes. This takes them off.
pub fn unwrap_lines(text: &str, start: Position) -> Result<Option<String>, ReadError> {
    let sample = Sample::take(text, None, start);
    let is_wrapped = |row: &Record| row.raw.starts_with('"') && row.cell(0).contains([',', ';', '\t', '|']);
    if sample.records.is_empty() || !sample.records.iter().all(is_wrapped) {
        return Ok(None);
    }
    let (mut records, mut record) = (Records::new(text, None, Position::default()), Record::default());
    let mut lines = String::with_capacity(text.len());
    while records.read(&mut record)? {
        lines.extend([record.cell(0), "\n"]);
    }
    Ok(Some(lines))
}
