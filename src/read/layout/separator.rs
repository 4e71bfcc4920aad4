//! Guesses what stands between cells.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::preview::{Preview, is_tolerable};
use super::records::{Position, Record, Records};
use crate::read::cell::{Numeral, Suffix, is_known_unit, is_number};
use crate::read::{ReadError, Separator};

/// The later wins a tie: a comma is the likeliest to be part of a cell.
const MARKS: [Separator; 4] = [Separator::Comma, Separator::Pipe, Separator::Semicolon, Separator::Tab];
const COUNTED_ROWS: usize = 30;
const COUNTED_CELLS: usize = 200;

/// How well a separator splits the preview.
struct SeparatorFit<'a> {
    separator: Separator,
    preview: Preview<'a>,
    is_even: bool,
    /// The first line that it splits to the usual length. A separator that also splits the header starts sooner.
    first_line: usize,
    /// In a hundred rows.
    numbers: usize,
}

impl<'a> SeparatorFit<'a> {
    fn by(separator: Separator, text: &'a str, start: Position) -> Option<Self> {
        let preview = Preview::take(text, Some(separator), start);
        let lines = || preview.records.iter().filter(|row| !row.has_comment_mark() || preview.fits(row));
        let rows: Vec<&Record> = lines().skip_while(|row| !preview.fits(row)).collect();
        let is_near =
            |row: &Record| preview.fits(row) || (row.cells.len() > 1 && row.cells.len().abs_diff(preview.width) == 1);
        // A title or a comment can split to the right length by chance.
        let starts_table =
            |pair: &&[&Record]| preview.fits(pair[0]) && !pair[0].raw.starts_with("# ") && is_near(pair[1]);
        let first = rows.windows(2).find(starts_table).map(|pair| &pair[0]).or(rows.first());
        let first_line = first.filter(|_| preview.width > 1)?.start.line;
        let ragged = rows.iter().filter(|row| !is_near(row)).count();
        let is_even = is_tolerable(ragged, rows.len()) && rows.len() * 4 >= lines().count();
        let mut split = Self { separator, preview, is_even, first_line, numbers: 0 };
        split.numbers = split.in_hundred_rows(is_number);
        Some(split)
    }

    /// Counts cells in the later rows, which are surely data.
    fn in_hundred_rows(&self, is_counted: impl Fn(&str) -> bool) -> usize {
        let rows = || self.preview.records.iter().rev().take(COUNTED_ROWS.min(self.preview.records.len().div_ceil(2)));
        let cells = rows().flat_map(|row| row.filled().take(COUNTED_CELLS));
        cells.filter(|cell| is_counted(cell)).count() * 100 / rows().count().max(1)
    }

    /// Whether it leaves quotes that another separator would have found around whole cells.
    fn breaks_quotes(&self) -> bool {
        self.in_hundred_rows(|cell| cell.starts_with('"') || cell.matches('"').count() % 2 == 1) >= 20
    }

    /// Spaces are part of many cells (`36 months`), so they win only where a mark leaves numbers unread.
    fn yields_to(&self, spaces: &Self) -> bool {
        let is_unsplit = |cell: &str| {
            let words = || cell.split_whitespace().take(4).map(is_number);
            words().zip(words().skip(1)).any(|(one, next)| one && next) && !is_number(cell)
        };
        let has_mark =
            |cell: &str| cell.contains(char::from(self.separator.byte())) && !cell.contains(' ') && !is_number(cell);
        let reads_more = if self.is_even {
            (spaces.first_line < self.first_line && spaces.numbers > self.numbers)
                || (spaces.first_line <= self.first_line
                    && spaces.numbers >= self.numbers
                    && self.in_hundred_rows(is_unsplit) >= 50)
        } else {
            spaces.numbers > self.numbers
        };
        spaces.is_even
            && ((reads_more && spaces.in_hundred_rows(has_mark) < 50)
                || (self.breaks_quotes() && !spaces.breaks_quotes()))
    }

    /// Whether it only breaks up the values of a single column: `1,52`, `152 cm`, `Amy Smith` or `1 May`.
    fn splits_one_column(&self) -> bool {
        let [name, rows @ ..] = &self.preview.records[..] else { return false };
        let Some(first) = rows.first() else { return false };
        let is_name = name.cells.len() == 1 && !name.has_comment_mark() && first.start.line == name.start.line + 1;
        match self.separator {
            Separator::Comma => {
                let shares_whole_part = rows.len() > 2 && rows.iter().all(|row| row.cell(0) == name.cell(0));
                (is_name || shares_whole_part) && rows.iter().all(|row| is_number(row.raw))
            }
            Separator::Whitespace => {
                (is_name && (self.numbers == 0 || (self.numbers <= 100 && first.filled().any(is_number))))
                    || are_measurements(rows)
                    || (self.numbers == 0 && are_phrases(name, rows))
            }
            _ => false,
        }
    }
}

/// Whether most lines are a number and its unit.
fn are_measurements(rows: &[Record]) -> bool {
    let unit = |row: &Record| match Numeral::parse(row.raw)?.suffix? {
        Suffix::Unit(unit) if !row.raw.contains('\t') => Some(unit),
        _ => None,
    };
    let units: Vec<String> = rows.iter().filter_map(unit).collect();
    units.len() > 2
        && units.len() * 2 > rows.len()
        && (units.iter().all(|unit| is_known_unit(unit)) || units.iter().all(|unit| *unit == units[0]))
}

/// Whether the lines are different words with single spaces, below a name such as `Full name`, or with no place that
/// has the few values of a column to predict.
fn are_phrases(name: &Record, rows: &[Record]) -> bool {
    let varies = |column: usize| rows.iter().map(|row| row.cell(column)).collect::<HashSet<_>>().len() * 3 > rows.len();
    let all_differ = rows.iter().map(|row| row.raw).collect::<HashSet<_>>().len() * 10 >= rows.len() * 9;
    let is_one_name = name.cell(0).starts_with(char::is_uppercase) && name.cell(1).starts_with(char::is_lowercase);
    rows.len() > 3
        && all_differ
        && rows.iter().all(|row| !row.raw.contains(['\t', '"']) && !row.raw.contains("  "))
        && (is_one_name || (0..rows[0].cells.len()).all(varies))
}

/// Absent where nothing splits the rows.
pub fn guess(text: &str, start: Position) -> Option<Separator> {
    let marks = MARKS.iter().filter_map(|&mark| SeparatorFit::by(mark, text, start));
    let width_without_numbers = |split: &SeparatorFit| if split.numbers == 0 { split.preview.width } else { 0 };
    let mark = marks.max_by_key(|split| {
        (split.is_even, !split.breaks_quotes(), Reverse(split.first_line), split.numbers, width_without_numbers(split))
    });
    let best = match (mark, SeparatorFit::by(Separator::Whitespace, text, start)) {
        (Some(mark), Some(spaces)) if mark.yields_to(&spaces) => spaces,
        (mark, spaces) => mark.or(spaces)?,
    };
    (!best.splits_one_column()).then_some(best.separator)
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
    let preview = Preview::take(text, None, start);
    let is_wrapped = |row: &Record| row.raw.starts_with('"') && row.cell(0).contains([',', ';', '\t', '|']);
    if preview.records.is_empty() || !preview.records.iter().all(is_wrapped) {
        return Ok(None);
    }
    let (mut records, mut record) = (Records::new(text, None, Position::default()), Record::default());
    let mut lines = String::with_capacity(text.len());
    while records.read(&mut record)? {
        lines.extend([record.cell(0), "\n"]);
    }
    Ok(Some(lines))
}

/// People double tabs to line the cells up. Then all rows fill the same number of cells, although their lengths differ.
/// This makes each run of tabs one.
pub fn undouble_tabs(text: &str, start: Position) -> Option<String> {
    let preview = Preview::take(text, Some(Separator::Tab), start);
    let rows: Vec<&Record> = preview.records.iter().filter(|row| row.filled().count() > 1).collect();
    let are_all_doubled =
        |row: &&Record| row.cells[..row.reach()].windows(2).all(|pair| pair[0].is_empty() || pair[1].is_empty());
    let is_doubled = rows.len() > 2
        && rows.len() * 2 > preview.records.len()
        && rows.iter().any(|row| row.raw.trim().contains("\t\t"))
        && rows.iter().all(|row| row.filled().count() == rows[0].filled().count())
        && (!rows.iter().all(|row| preview.fits(row)) || rows.iter().all(are_all_doubled));
    is_doubled.then(|| {
        let mut last = '\n';
        text.chars().filter(|&c| (std::mem::replace(&mut last, c), c) != ('\t', '\t')).collect()
    })
}
