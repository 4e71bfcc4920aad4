//! Tells a row of units or descriptions from the first row of data.

use std::collections::HashSet;

use super::looks::{LaterRows, is_rule};
use super::records::Record;
use crate::read::cell::{Numeral, is_blank_number, is_known_unit};

/// What else stands in a row of units or types, beside the units that can follow a number.
const UNIT_WORDS: [&str; 12] =
    ["count", "unit", "units", "k", "c", "f", "int", "integer", "float", "double", "number", "numeric"];
/// Units that are far more often a column's name.
const NAMES: [&str; 10] = ["y", "year", "jahr", "month", "week", "day", "tag", "hour", "minute", "point"];

/// Whether a row below the header gives units or describes the columns.
pub fn is_units(row: &Record, later: &LaterRows) -> bool {
    let is_above_data = later.rows.iter().any(|lower| lower.start.line > row.start.line);
    is_rule(row)
        || (is_above_data
            && later.numbers(row).is_empty()
            && !later.has_known_category(row)
            && (has_units(row, later)
                || (describes(row, later) && !has_strays(row, later))
                || row.filled().all(|cell| is_bracketed(cell) || cell == "-")))
}

/// Whether it has words above several number columns, and no ordinary answer.
pub fn describes(row: &Record, later: &LaterRows) -> bool {
    later.number_columns.len() > 1 && later.names_every_number_column(row) && !has_answers(row, later)
}

/// Whether it is more like a row with a stray word or two for its numbers: `Amy,absent,absent`.
fn has_strays(row: &Record, later: &LaterRows) -> bool {
    let words: HashSet<&str> = later.number_columns.iter().map(|&column| row.cell(column)).collect();
    let phrases = row.filled().filter(|cell| cell.contains([' ', '{', '_'])).count();
    words.len() <= 2 && phrases * 2 < row.filled().count() && row.filled().count() > later.number_columns.len()
}

/// Whether a cell begins with a digit where the cells below it do, as `12 years` or a date would.
pub fn has_answers(row: &Record, later: &LaterRows) -> bool {
    let has_digit = |row: &Record, column| row.cell(column).starts_with(|c: char| c.is_ascii_digit());
    (0..row.reach()).any(|column| has_digit(row, column) && later.rows.iter().any(|row| has_digit(row, column)))
}

pub fn has_units(row: &Record, later: &LaterRows) -> bool {
    let cells = || later.number_columns.iter().map(|&column| row.cell(column)).filter(|cell| !is_blank_number(cell));
    let units = cells().filter(|cell| is_unit(cell)).count();
    units > 0 && units * 2 >= cells().count()
}

fn is_bracketed(cell: &str) -> bool {
    cell.starts_with(['(', '[']) && cell.ends_with([')', ']'])
}

fn is_unit(cell: &str) -> bool {
    let word = cell.strip_prefix("in ").unwrap_or(cell);
    is_bracketed(cell)
        || (word.chars().count() <= 8
            && word.contains(['/', '%', '°', '$', '€', '£', 'µ', 'μ', '²', '³', '℃'])
            && !word.starts_with('#')
            && Numeral::parse(word).is_none())
        || (is_known_unit(word) && !NAMES.contains(&word.to_lowercase().as_str()))
        || UNIT_WORDS.iter().any(|unit| unit.eq_ignore_ascii_case(word))
}
