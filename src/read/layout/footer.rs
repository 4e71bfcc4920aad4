//! Totals and remarks below a table.

use std::collections::HashSet;

use super::records::Record;
use crate::read::Decimal;
use crate::read::cell::{Numeral, is_number, key};
use crate::read::vocabulary::{ALSO_CATEGORIES, STATISTICS, SUMMARIES, TOTALS};

/// How many lines of totals and remarks may end a table, empty ones among them included.
const LINES: usize = 12;

/// A sum or a mean of fewer rows is too easily met by chance.
const FEWEST_ROWS: usize = 3;
/// So many points of evidence show that a row was computed.
const PROOF: usize = 6;

pub fn without_empty_rows(text: &str) -> &str {
    text.trim_end_matches(|c: char| c <= ' ' || ",;|\"".contains(c))
}

/// The first byte at which a footer could start.
pub fn earliest_start(text: &str) -> usize {
    let text = without_empty_rows(text).as_bytes();
    let line_end = memchr::memrchr2(b'\n', b'\r', text).map_or(b'\n', |last| text[last]);
    memchr::memrchr_iter(line_end, text).nth(LINES).unwrap_or(0)
}

/// The column whose cell labels the row as a total: its first text, in a row that has numbers or nothing else.
pub fn total_label(record: &Record, is_below_total: bool) -> Option<usize> {
    let column = record.cells.iter().position(|cell| !cell.is_empty() && !is_number(cell))?;
    // A remark may follow it: `Total (30 pupils):`.
    let label = key(record.cell(column).split(['(', '（']).next()?.trim_end().trim_end_matches([':', '：']));
    let (numbers, others) = (record.filled().filter(|cell| is_number(cell)).count(), record.filled().count() - 1);
    let heads_numbers = numbers > 0 && numbers == others && record.cells[..column].iter().all(|cell| cell.is_empty());
    let is_total = TOTALS.has(&label) && (numbers > 0 || others == 0);
    let is_summary = heads_numbers && (SUMMARIES.has(&label) || (is_below_total && STATISTICS.has(&label)));
    (is_total || is_summary).then_some(column)
}

/// The last lines whose numbers are the sums or the means of the rows above them, under any label or none.
pub fn computed_lines(rows: &[Record]) -> Vec<usize> {
    let starts = rows.len().saturating_sub(4).max(FEWEST_ROWS)..rows.len();
    let Some(start) = starts.into_iter().find(|&start| is_computed(&rows[start], &rows[..start])) else {
        return Vec::new();
    };
    rows[start..].iter().filter(|row| is_computed(row, &rows[..start])).map(|row| row.start.line).collect()
}

/// The last line, where its label such as `average` is only one more category: its numbers follow from nothing above.
pub fn ordinary_line(rows: &[Record]) -> Option<usize> {
    let (row, above) = rows.split_last()?;
    let label = total_label(row, false).filter(|&label| ALSO_CATEGORIES.has(&key(row.cell(label))))?;
    let categories: HashSet<&str> = above.iter().map(|other| other.cell(label)).collect();
    let follows = |column: usize| {
        let values: Vec<f64> = above.iter().filter_map(|other| value(other.cell(column))).collect();
        value(row.cell(column)).is_some_and(|shown| shown == above.len() as f64 || evidence(shown, &values).is_some())
    };
    let is_like_others = above
        .iter()
        .any(|other| other.cells.len() == row.cells.len() && other.filled().count() == row.filled().count());
    (categories.len() * 2 <= above.len() && is_like_others && !(0..row.reach()).any(follows)).then_some(row.start.line)
}

fn is_computed(row: &Record, above: &[Record]) -> bool {
    let (mut labels, mut points) = (0, 0);
    for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let cells = above.iter().map(|other| other.cell(column));
        let Some(shown) = value(cell) else {
            labels += if cells.clone().any(|other| other == cell) { 2 } else { 1 };
            continue;
        };
        let Some(more) = evidence(shown, &cells.filter_map(value).collect::<Vec<_>>()) else { return false };
        points += more;
    }
    labels <= 1 && points >= PROOF
}

fn value(cell: &str) -> Option<f64> {
    Numeral::parse(cell).filter(|numeral| numeral.suffix.is_none())?.likely_value(Decimal::Point)
}

/// How unlikely it is that an ordinary row has this number. Absent where it is neither the sum nor the mean.
fn evidence(shown: f64, values: &[f64]) -> Option<usize> {
    let decimals = |value: f64| value.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
    let sum: f64 = values.iter().sum();
    let is_rounded = |exact: f64| (shown - exact).abs() <= 0.5 * 0.1_f64.powi(decimals(shown)) + 1e-9 * exact.abs();
    if values.len() < FEWEST_ROWS {
        None
    } else if (shown - sum).abs() <= 1e-9 * sum.abs() {
        let stands_out = |times: f64| values.iter().all(|value| value.abs() * times < sum.abs());
        Some(if stands_out(3.0) { PROOF } else { usize::from(stands_out(1.5)) * PROOF / 2 })
    } else if !is_rounded(sum / values.len() as f64) {
        None
    } else if values.iter().all(|&value| decimals(value) < decimals(shown)) {
        Some(PROOF)
    } else {
        Some(usize::from(decimals(shown) > 0) * PROOF / 3)
    }
}
