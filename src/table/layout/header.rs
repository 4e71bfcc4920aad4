//! Finds the header among the first rows, and the first row of data.

use std::collections::HashSet;

use super::records::Record;
use super::sample::Sample;
use crate::table::ReadError;
use crate::table::typing::{is_blank, is_number, name_key};

/// How many rows of titles, group names and units may stand together above the data.
const TOP_ROWS: usize = 100;
const UNIT_ROWS: usize = 2;

/// What is known of a file beforehand, as [`name_key`]s.
#[derive(Default)]
pub struct Known {
    pub names: HashSet<String>,
    pub values: HashSet<String>,
}

/// Indices into the sample's rows. Those before `body`, other than the header, are not data.
pub struct Top {
    pub header: Option<usize>,
    pub body: usize,
}

#[derive(PartialEq)]
enum Look {
    Names,
    Data,
    /// Nothing stands above the number columns, if there are any.
    Unclear,
}

struct Finder<'a> {
    sample: &'a Sample<'a>,
    /// The later rows, which are surely data.
    lower: Vec<&'a Record<'a>>,
    has_numbers: Vec<bool>,
    /// How many cells a row fills.
    fullness: usize,
}

pub fn find(sample: &Sample, wish: Option<bool>, known: &Known) -> Result<Top, ReadError> {
    let finder = Finder::new(sample);
    let rows = &sample.records;
    let first = rows.iter().position(|row| !finder.is_title(row)).unwrap_or(0);
    let header = match wish {
        Some(false) => None,
        Some(true) => finder.header(first, known).or(Some(first)),
        None => finder.header(first, known),
    };
    let Some(header) = header else {
        if let Some(row) = rows[..first].last().filter(|row| wish.is_none() && finder.is_misfit_header(row)) {
            return Err(ReadError::HeaderLength { line: row.start.line, found: row.reach(), expected: sample.width });
        }
        return Ok(Top { header: None, body: first });
    };
    let units = rows[header + 1..].iter().take(UNIT_ROWS).take_while(|row| finder.is_units(row)).count();
    Ok(Top { header: Some(header), body: header + 1 + units })
}

impl<'a> Finder<'a> {
    fn new(sample: &'a Sample<'a>) -> Self {
        let rows: Vec<&Record> = sample.usual_rows().collect();
        let lower = rows[(rows.len() / 2).min(TOP_ROWS)..].to_vec();
        let has_numbers = (0..sample.width).map(|column| {
            let cells = || lower.iter().map(|row| row.cell(column)).filter(|cell| !is_blank(cell)).take(20);
            cells().filter(|cell| is_number(cell)).count() * 2 > cells().count()
        });
        let fullness = (0..sample.width).filter(|&column| lower.iter().any(|row| !row.cell(column).is_empty())).count();
        Self { sample, has_numbers: has_numbers.collect(), lower, fullness }
    }

    fn header(&self, first: usize, known: &Known) -> Option<usize> {
        let rows = &self.sample.records;
        let top = || (first..rows.len()).take(TOP_ROWS);
        let hits = |keys: &HashSet<String>, index: usize| {
            rows[index].filled().filter(|cell| keys.contains(&name_key(cell))).count()
        };
        if !known.names.is_empty() {
            let named = top().take(10).rev().max_by_key(|&index| hits(&known.names, index));
            if let Some(index) = named.filter(|&index| hits(&known.names, index) > hits(&known.values, index)) {
                return Some(index);
            } else if hits(&known.values, first) > 0 {
                return None;
            }
        }
        // Details of an export can look like data in a narrow table, but an empty line and a header follow them.
        let follows_gap = |index: usize| index > first && rows[index].start.line > rows[index - 1].start.line + 1;
        let is_fresh_header = |&index: &usize| {
            follows_gap(index)
                && !self.is_title(&rows[index])
                && self.look(&rows[index]) == Look::Names
                && !self.is_repeat(index)
        };
        let first =
            top().take(12).find(is_fresh_header).filter(|&index| index - first <= rows.len() - index).unwrap_or(first);
        // Group names or details may stand above the header; they name fewer columns than it does.
        let is_data = |row: &Record| self.look(row) == Look::Data && row.filled().count() * 2 > self.fullness;
        let above = (first..rows.len()).take(TOP_ROWS).take_while(|&index| !is_data(&rows[index]));
        let is_names = |&index: &usize| match self.look(&rows[index]) {
            _ if self.is_title(&rows[index]) => false,
            Look::Unclear => {
                self.recurring(&rows[index]) == 0 && rows[first..index].iter().all(|row| self.is_sparse(row))
            }
            look => look == Look::Names,
        };
        let candidates: Vec<usize> = above.filter(is_names).collect();
        let most = candidates.iter().map(|&index| distinct_names(&rows[index])).max()?;
        let is_full = |&index: &usize| distinct_names(&rows[index]) * 4 > most * 3;
        let mut full = candidates.into_iter().filter(is_full);
        full.clone()
            .find(|&index| !rows[index].raw.starts_with("# ") || rows[index].cell(0).starts_with("# of"))
            .or(full.next_back())
    }

    /// A line that can be neither the header nor the first row.
    fn is_title(&self, row: &Record) -> bool {
        let width = self.sample.width;
        let is_lone_text = row.filled().count() == 1 && !is_number(row.filled().next().unwrap_or_default());
        let is_pandas_header = self.fullness == 2 && row.cell(0).is_empty();
        let has_length = row.cells.len() + 1 >= width && row.reach() <= width + 1;
        !has_length
            || (is_lone_text && self.fullness > 1 && !is_pandas_header && self.recurring(row) == 0)
            || (row.has_comment_mark() && row.cell(0) != "#" && !self.sample.fits(row) && !self.is_unpadded(row))
            || is_rule(row)
    }

    /// Whether it differs from the usual row only by lacking the separator at its end.
    fn is_unpadded(&self, row: &Record) -> bool {
        row.reach() == self.fullness
    }

    fn is_sparse(&self, row: &Record) -> bool {
        self.is_title(row)
            || row.has_comment_mark()
            || (distinct_names(row) * 2 <= self.fullness && self.recurring(row) == 0)
    }

    fn is_misfit_header(&self, row: &Record) -> bool {
        let is_name = |cell: &str| !is_number(cell) && cell.split(' ').count() <= 3;
        let is_prose = row.raw.contains(", ") && !self.lower.iter().any(|row| row.raw.contains(", "));
        let is_split_by_spaces = row.raw.split_whitespace().count() == row.cells.len() && row.cells.len() > 1;
        row.filled().count() > 1
            && row.filled().all(is_name)
            && !(row.has_comment_mark() || is_prose || is_split_by_spaces || is_rule(row))
    }

    fn is_units(&self, row: &Record) -> bool {
        let is_bracketed = |cell: &str| cell.starts_with(['(', '[']) && cell.ends_with([')', ']']);
        let (texts, numbers) = self.above_numbers(row);
        let names_a_value = (0..self.sample.width).any(|column| !self.has_numbers[column] && self.recurs(row, column));
        let is_above_data = self.lower.iter().any(|lower| lower.start.line > row.start.line);
        is_rule(row)
            || (is_above_data && self.sample.fits(row) && numbers.is_empty() && !names_a_value)
                && (texts > 0 || row.filled().all(is_bracketed))
    }

    fn look(&self, row: &Record) -> Look {
        let (texts, numbers) = self.above_numbers(row);
        let is_series = numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b);
        let names_no_value =
            || (0..self.sample.width).all(|column| self.has_numbers[column] || !self.recurs(row, column));
        if numbers.is_empty() {
            if texts == 0 { Look::Unclear } else { Look::Names }
        } else if names_no_value()
            && (texts >= numbers.len() || (is_series && (texts > 0 || self.is_numbering(row, &numbers))))
        {
            Look::Names
        } else {
            Look::Data
        }
    }

    /// What the row has above the number columns: how many texts that do not recur there, and which numbers.
    fn above_numbers(&self, row: &Record) -> (usize, Vec<f64>) {
        let is_shifted = row.cells.len() + 1 == self.sample.width
            && self.fullness == self.sample.width
            && !row.filled().any(is_number);
        let (mut texts, mut numbers) = (0, Vec::new());
        for (index, cell) in row.cells.iter().enumerate() {
            let column = index + usize::from(is_shifted);
            let is_above_numbers = |column: usize| self.has_numbers.get(column) == Some(&true);
            if is_above_numbers(index) && is_number(cell) {
                numbers.push(cell.parse().unwrap_or(f64::NAN));
            } else if is_above_numbers(column) && !is_blank(cell) && cell.contains(char::is_alphabetic) {
                texts += usize::from(!self.recurs(row, index));
            }
        }
        (texts, numbers)
    }

    /// Whether the numbers name columns, as in `country,2021,2022` or `0,1,2,3`.
    fn is_numbering(&self, row: &Record, numbers: &[f64]) -> bool {
        let is_year = |value: &f64| value.fract() == 0.0 && (1800.0..=2100.0).contains(value);
        let steps_by_one =
            |values: &[f64]| values.len() > 1 && values.windows(2).all(|pair| (pair[1] - pair[0]).abs() == 1.0);
        let others = self.lower.iter().filter(|other| other.start.line > row.start.line).take(20);
        let others: Vec<Vec<f64>> = others.map(|other| self.above_numbers(other).1).collect();
        let is_alone_in_steps = steps_by_one(numbers) && !others.iter().any(|values| steps_by_one(values));
        if others.is_empty() {
            false
        } else if numbers.iter().all(is_year) {
            let near = if numbers.len() > 1 { 1800.0..=2100.0 } else { 500.0..=8000.0 };
            is_alone_in_steps || !others.iter().flatten().any(|value| near.contains(value))
        } else {
            let is_unlike_rows = numbers.len() > 5 || others.iter().flatten().any(|value| value.fract() != 0.0);
            let starts_count = row.filled().find(|cell| is_number(cell)).is_some_and(|cell| cell == "0" || cell == "1");
            is_alone_in_steps
                && starts_count
                && is_unlike_rows
                && row.filled().filter(|cell| is_number(cell)).count() > 2
        }
    }

    fn recurs(&self, row: &Record, column: usize) -> bool {
        let cell = row.cell(column);
        let has_it = |other: &Record| other.cell(column).eq_ignore_ascii_case(cell);
        // A repeat of the header is no recurrence, but a repeat of a row is, and rows have other values in common.
        let is_other = |other: &Record| other.start.line > row.start.line && !is_same(row, other);
        !is_blank(cell) && cell != "-" && self.sample.records.iter().any(|other| has_it(other) && is_other(other))
    }

    fn recurring(&self, row: &Record) -> usize {
        let next = self.sample.records.iter().find(|other| other.start.line > row.start.line);
        let is_doubled = next.is_some_and(|next| is_same(row, next));
        usize::from(is_doubled) + (0..row.cells.len()).filter(|&column| self.recurs(row, column)).count()
    }

    fn is_repeat(&self, index: usize) -> bool {
        self.sample.records[..index].iter().any(|row| is_same(row, &self.sample.records[index]))
    }
}

fn is_same(a: &Record, b: &Record) -> bool {
    a.reach() == b.reach() && a.cells.iter().zip(&b.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
}

/// An index column has no name, so an empty first cell counts as one.
fn distinct_names(row: &Record) -> usize {
    row.filled().collect::<HashSet<_>>().len() + usize::from(row.cell(0).is_empty())
}

/// A line drawn under a header, as in `|---|---|`.
fn is_rule(row: &Record) -> bool {
    row.filled()
        .all(|cell| cell.len() > 2 && cell.bytes().all(|byte| b"-=:+".contains(&byte)) && cell.contains(['-', '=']))
}
