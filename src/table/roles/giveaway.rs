//! Finds columns that are the target under another name.

use std::collections::{HashMap, HashSet};

use foldhash::fast::FixedState;

use super::facts;
use crate::table::{Column, limits::MAX_CLASSES};

/// With fewer rows than this, columns agree by chance.
const FEWEST_ROWS: usize = 6;
const FEWEST_ROWS_IN_ORDER: usize = 12;

/// Those of `features` that copy or recode the target.
pub fn find(columns: &[Column], features: &[usize], target: &Column) -> Vec<usize> {
    let first_values: HashSet<u64, FixedState> = facts::filled(target).take(2 * MAX_CLASSES).collect();
    let has_classes = first_values.len() <= MAX_CLASSES;
    let recodes = |column: &Column| {
        keeps_order(column.as_numbers(), target.as_numbers()) || (has_classes && pairs_off(column, target))
    };
    features.iter().copied().filter(|&feature| recodes(&columns[feature])).collect()
}

/// Whether each of the column's values goes with exactly one of the target's, and the other way round.
fn pairs_off(column: &Column, target: &Column) -> bool {
    let mut answer_of: HashMap<u64, u64, FixedState> = HashMap::default();
    let mut value_of: HashMap<u64, u64, FixedState> = HashMap::default();
    let mut rows = 0;
    for (value, answer) in (0..target.len()).filter_map(|row| column.identity(row).zip(target.identity(row))) {
        let agrees =
            *answer_of.entry(value).or_insert(answer) == answer && *value_of.entry(answer).or_insert(value) == value;
        // Any two columns whose values all differ pair off, which shows nothing.
        if !agrees || answer_of.len() > MAX_CLASSES {
            return false;
        }
        rows += 1;
    }
    answer_of.len() > 1 && rows >= FEWEST_ROWS.max(2 * answer_of.len()) && rows * 2 >= facts::filled_count(target)
}

/// Whether the column rises and falls exactly as the target does, or exactly against it: a copy in other units.
fn keeps_order(values: &[f64], answers: &[f64]) -> bool {
    let pairs = || {
        values
            .iter()
            .copied()
            .zip(answers.iter().copied())
            .filter(|(value, answer)| !value.is_nan() && !answer.is_nan())
    };
    let agrees = |mut pairs: &mut dyn Iterator<Item = (f64, f64)>, sign: f64| {
        let Some(mut last) = pairs.next() else { return false };
        (&mut pairs).all(|next| {
            let (value, answer) = std::mem::replace(&mut last, next);
            (sign * next.0).partial_cmp(&(sign * value)) == next.1.partial_cmp(&answer)
        })
    };
    [1.0, -1.0].into_iter().any(|sign| {
        if !agrees(&mut pairs(), sign) {
            return false;
        }
        let mut sorted: Vec<(f64, f64)> = pairs().collect();
        let is_copy = sorted.iter().all(|(value, answer)| value == answer);
        // Two columns that both only rise down the file, such as a year and a population, are no copies.
        let is_trend = sorted.is_sorted_by(|a, b| a.1 <= b.1) || sorted.is_sorted_by(|a, b| a.1 >= b.1);
        sorted.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
        let has_rows =
            if is_copy { sorted.len() >= FEWEST_ROWS } else { sorted.len() >= FEWEST_ROWS_IN_ORDER && !is_trend };
        has_rows && sorted[0].1 != sorted[sorted.len() - 1].1 && agrees(&mut sorted.into_iter(), sign)
    })
}
