//! What one of the first rows looks like beside the rows below it: a title, names or data.

use std::collections::{HashMap, HashSet};

use super::preview::Preview;
use super::records::Record;
use crate::read::cell::{Numeral, is_blank_number, is_number};

const COMPARED_ROWS: usize = 20;
/// Fewer rows than this do not show which values a column can have.
const TELLING_ROWS: usize = 6;

#[derive(PartialEq)]
pub enum Look {
    Names,
    Data,
    /// Nothing stands above the number columns, if there are any.
    Unclear,
}

/// The later rows of a preview, which are surely data.
pub struct LaterRows<'a> {
    preview: &'a Preview<'a>,
    pub rows: Vec<&'a Record<'a>>,
    pub number_columns: Vec<usize>,
    /// How many columns hold anything.
    fullness: usize,
}

impl<'a> LaterRows<'a> {
    pub fn new(preview: &'a Preview<'a>) -> Self {
        let mut rows: Vec<&Record> = preview.usual_rows().collect();
        rows.drain(..(rows.len() / 2).max(rows.len().saturating_sub(1).min(2)));
        let cells = |column: usize| rows.iter().map(move |row| row.cell(column));
        let has_numbers = |&column: &usize| {
            let cells = cells(column).filter(|cell| !is_blank_number(cell)).take(COMPARED_ROWS);
            cells.clone().filter(|cell| is_number(cell)).count() * 2 > cells.count()
        };
        let number_columns = (0..preview.width).filter(has_numbers).collect();
        let fullness = (0..preview.width).filter(|&column| cells(column).any(|cell| !cell.is_empty())).count();
        Self { preview, rows, number_columns, fullness }
    }

    pub fn has_numbers(&self) -> bool {
        !self.number_columns.is_empty()
    }

    /// A line that can be neither the header nor the first row.
    pub fn is_title(&self, row: &Record) -> bool {
        let width = self.preview.width;
        let has_length = row.cells.len() + 1 >= width && row.reach() <= width + 1;
        let is_exact = self.preview.fits(row) || row.reach() == self.fullness;
        let is_lone_text = row.filled().count() == 1 && !row.filled().any(is_number);
        let names_all_but_index = self.fullness == 2 && row.cell(0).is_empty();
        !has_length
            || (is_lone_text && self.fullness > 1 && !names_all_but_index && !self.recurs(row))
            || (row.has_comment_mark() && !is_exact)
            || (self.is_prose(row) && !is_exact)
            || self.is_comment(row)
            || is_rule(row)
    }

    /// Whether a row that could be the header had better give way to another below it.
    pub fn could_be_title(&self, row: &Record) -> bool {
        let is_dated = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
        (row.has_comment_mark() && row.cell(0) != "#")
            || row.cell(0).ends_with(':')
            || self.is_prose(row)
            || (row.reach() <= 3 && row.filled().any(is_dated))
            || is_split_by_spaces(row)
    }

    /// A line that starts with `# ` and has the right length may be a header: `# x,y` or `# of rooms,price`.
    fn is_comment(&self, row: &Record) -> bool {
        row.raw.starts_with("# ")
            && (self.is_prose(row)
                || (is_split_by_spaces(row) && !self.is_numbered())
                || self.next(row).is_some_and(|next| next.raw.starts_with("# ")))
    }

    fn next(&self, row: &Record) -> Option<&Record<'a>> {
        let rows = &self.preview.records;
        rows.get(rows.partition_point(|other| other.start.line <= row.start.line))
    }

    /// Whether the first column counts up, so that `#` could be its name.
    fn is_numbered(&self) -> bool {
        let numbers: Option<Vec<u64>> = self.rows.iter().map(|row| row.cell(0).parse().ok()).collect();
        numbers.is_some_and(|numbers| numbers.len() > 1 && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b)))
    }

    fn is_prose(&self, row: &Record) -> bool {
        row.raw.contains(", ")
            && !row.filled().any(|cell| cell.contains(", "))
            && !self.rows.iter().any(|row| row.raw.contains(", "))
    }

    pub fn is_sparse(&self, row: &Record) -> bool {
        self.is_title(row)
            || (!self.recurs(row) && (row.raw.starts_with("# ") || distinct_names(row) * 2 <= self.fullness))
    }

    pub fn is_full_data(&self, row: &Record) -> bool {
        !self.is_title(row) && self.look(row) == Look::Data && row.filled().count() * 2 > self.fullness
    }

    /// Names, but too many or too few of them.
    pub fn is_misfit_header(&self, row: &Record) -> bool {
        let is_name = |cell: &str| !is_number(cell) && cell.split(' ').count() <= 3;
        row.filled().count() > 1
            && row.filled().all(is_name)
            && !(row.has_comment_mark() || self.is_prose(row) || is_split_by_spaces(row) || is_rule(row))
    }

    pub fn names_every_number_column(&self, row: &Record) -> bool {
        self.number_columns.iter().all(|&column| self.is_name(row, column))
    }

    pub fn look(&self, row: &Record) -> Look {
        // A header that is one name short has its last name above the column before.
        let is_short = row.cells.len() + 1 == self.fullness && !row.filled().any(is_number);
        let above = |column: usize| column.saturating_sub(usize::from(is_short));
        let names = self.number_columns.iter().filter(|&&column| self.is_name(row, above(column))).count();
        let numbers = self.numbers(row);
        if numbers.is_empty() {
            let is_missing = |&column: &usize| !row.cell(column).is_empty() && is_blank_number(row.cell(column));
            return match names {
                0 if self.number_columns.iter().any(is_missing) => Look::Data,
                0 => Look::Unclear,
                _ => Look::Names,
            };
        }
        let is_series = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let is_named_series = || is_series && (names > 0 || self.is_numbering(row, &numbers));
        if (names >= numbers.len() || is_named_series()) && !self.has_known_category(row) {
            Look::Names
        } else {
            Look::Data
        }
    }

    fn is_name(&self, row: &Record, column: usize) -> bool {
        let cell = row.cell(column);
        let is_bound = cell.starts_with(['<', '>']) || cell.ends_with('+');
        !(is_blank_number(cell)
            || is_number(cell)
            || is_bound
            || self.is_measurement(row, column)
            || self.recurs_in(row, column))
    }

    /// Whether the cell is a number with a unit, beside plain numbers or above the same unit. `100 m` alone is a name.
    fn is_measurement(&self, row: &Record, column: usize) -> bool {
        let suffix = |row: &Record| Numeral::parse(row.cell(column))?.suffix;
        let mut below =
            self.preview.records.iter().filter(|other| other.start.line > row.start.line && !is_same(row, other));
        suffix(row)
            .is_some_and(|own| row.filled().any(is_number) || below.any(|other| suffix(other).as_ref() == Some(&own)))
    }

    /// The row's numbers that stand above number columns.
    pub fn numbers(&self, row: &Record) -> Vec<f64> {
        let cells = self.number_columns.iter().map(|&column| row.cell(column)).filter(|cell| is_number(cell));
        cells.map(|cell| cell.parse().unwrap_or(f64::NAN)).collect()
    }

    /// Whether the numbers name columns, as in `country,2021,2022` or `0,1,2,3`.
    fn is_numbering(&self, row: &Record, numbers: &[f64]) -> bool {
        let is_year = |value: &f64| value.fract() == 0.0 && (1800.0..=2100.0).contains(value);
        let steps_by_one =
            |values: &[f64]| values.len() > 1 && values.windows(2).all(|pair| (pair[1] - pair[0]).abs() == 1.0);
        let below = self.preview.usual_rows().filter(|other| other.start.line > row.start.line && !is_same(row, other));
        let below: Vec<Vec<f64>> = below.take(COMPARED_ROWS).map(|other| self.numbers(other)).collect();

        if below.is_empty() {
            false
        } else if numbers.iter().all(is_year) {
            let near = if numbers.len() > 1 { 1800.0..=2100.0 } else { 500.0..=8000.0 };
            let has_words = row.filled().any(|cell| !is_number(cell));
            let is_like_it = |values: &Vec<f64>| steps_by_one(values) && values.iter().all(is_year);
            (steps_by_one(numbers) && !below.iter().any(is_like_it))
                || (has_words && !below.iter().flatten().any(|value| near.contains(value)))
        } else {
            let is_alone_in_steps = steps_by_one(numbers) && !below.iter().any(|values| steps_by_one(values));
            let is_unlike_rows = numbers.len() > 4 || below.iter().flatten().any(|value| value.fract() != 0.0);
            let mut written = row.filled().filter(|cell| is_number(cell));
            is_alone_in_steps && is_unlike_rows && matches!(written.next(), Some("0" | "1")) && written.count() > 1
        }
    }

    /// Whether any of the row's cells is also a value of its column.
    pub fn recurs(&self, row: &Record) -> bool {
        self.next(row).is_some_and(|next| is_same(row, next))
            || (0..row.cells.len()).any(|column| self.recurs_in(row, column))
    }

    /// Whether the row has words that its columns never hold, in at least a quarter of those whose values all repeat.
    /// Then it is a header although its other words are values, as `Outlook,Windy,Play` is above `Rain,Windy,Play`.
    pub fn stands_out(&self, row: &Record) -> bool {
        let below =
            || self.preview.usual_rows().filter(|other| other.start.line > row.start.line && !is_same(row, other));
        let (mut new, mut known, mut recased) = (0, 0, 0);
        for column in (0..row.reach()).filter(|&column| !is_blank_number(row.cell(column))) {
            let mut counts: HashMap<&str, usize> = HashMap::new();
            below().for_each(|other| *counts.entry(other.cell(column)).or_default() += 1);
            if counts.contains_key(row.cell(column)) {
                known += 1;
            } else if self.recurs_in(row, column) {
                recased += 1;
            } else {
                new += usize::from(counts.values().all(|&count| count > 1));
            }
        }
        below().count() >= TELLING_ROWS && ((new > 0 && new * 3 >= known + recased) || (known == 0 && recased > 1))
    }

    pub fn has_known_category(&self, row: &Record) -> bool {
        (0..self.preview.width)
            .any(|column| self.number_columns.binary_search(&column).is_err() && self.recurs_in(row, column))
    }

    /// A copy of the whole row does not count, since headers are repeated too.
    fn recurs_in(&self, row: &Record, column: usize) -> bool {
        let cell = row.cell(column);
        let has_it = |other: &Record| other.cell(column).eq_ignore_ascii_case(cell) && !is_same(row, other);
        !is_blank_number(cell)
            && self.preview.records.iter().any(|other| other.start.line > row.start.line && has_it(other))
    }
}

pub fn is_same(a: &Record, b: &Record) -> bool {
    a.reach() == b.reach() && a.cells.iter().zip(&b.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// An index column has no name, so an empty first cell counts as one.
pub fn distinct_names(row: &Record) -> usize {
    row.filled().collect::<HashSet<_>>().len() + usize::from(row.cell(0).is_empty())
}

fn is_split_by_spaces(row: &Record) -> bool {
    row.raw.split_whitespace().eq(row.filled())
}

/// A line drawn under a header, as in `|---|---|`.
pub fn is_rule(row: &Record) -> bool {
    row.filled()
        .all(|cell| cell.len() > 2 && cell.bytes().all(|byte| b"-=:+".contains(&byte)) && cell.contains(['-', '=']))
}
