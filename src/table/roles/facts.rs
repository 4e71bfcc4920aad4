//! Questions about a column's values. Most stop at the first row that settles them.

use std::collections::HashSet;

use foldhash::fast::FixedState;

use crate::read::cell::key;
use crate::read::vocabulary::{FALSE, TRUE};
use crate::table::{BLANK, Column, Values};

pub fn filled(column: &Column) -> impl Iterator<Item = u64> {
    (0..column.len()).filter_map(|row| column.identity(row))
}

pub fn filled_count(column: &Column) -> usize {
    match &column.values {
        Values::Numbers(values) => values.iter().filter(|value| !value.is_nan()).count(),
        Values::Categories { codes, .. } => codes.iter().filter(|&&code| code != BLANK).count(),
    }
}

/// The distinct values other than blank, stopping at `most`.
pub fn distinct(column: &Column, most: usize) -> Vec<u64> {
    let mut values = Vec::new();
    for value in filled(column) {
        // With no early exit this has no branch to mispredict.
        if !values.iter().fold(false, |is_known, &known| is_known | (known == value)) {
            values.push(value);
            if values.len() == most {
                break;
            }
        }
    }
    values
}

pub fn has_one_value(column: &Column) -> bool {
    (1..column.len()).all(|row| column.identity(row) == column.identity(0))
}

/// Whether it has at most two rows a value, and more values than a few classes would.
pub fn most_differ(column: &Column) -> bool {
    let values: HashSet<u64, FixedState> = filled(column).collect();
    let rows = filled_count(column);
    values.len() == rows || (values.len() >= 5 && values.len() * 2 >= rows)
}

/// Whether it rises by ones. A few steps may be longer or none, since rows are deleted or entered twice.
pub fn counts_up(column: &Column) -> bool {
    let values = column.as_numbers();
    let steps = || values.windows(2).map(|pair| pair[1] - pair[0]);
    values.len() > 1
        && steps().all(|step| step >= 0.0 && step.fract() == 0.0)
        && steps().filter(|&step| step > 1.0).count() * 4 < values.len()
        && steps().filter(|&step| step == 0.0).count() * 10 <= values.len()
        && values[0].fract() == 0.0
}

/// For a column of 0 and 1, or of false and true, whether each row has the second.
pub fn flags(column: &Column) -> Option<impl Iterator<Item = bool>> {
    let is_flag = match &column.values {
        Values::Numbers(values) => values.iter().all(|&value| value == 0.0 || value == 1.0),
        Values::Categories { labels, .. } => {
            matches!(&labels[..], [no, yes] if FALSE.has(&key(no)) && TRUE.has(&key(yes)))
        }
    };
    is_flag.then(|| (0..column.len()).map(|row| column.identity(row).is_some_and(|value| value != 0)))
}
