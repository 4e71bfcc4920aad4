//! Finds columns that are the target under another name.

use super::facts;
use crate::table::{Column, limits::MAX_CLASSES};

/// With fewer rows than this, columns agree by chance.
const FEWEST_ROWS: usize = 6;
const FEWEST_ROWS_IN_ORDER: usize = 12;

/// Those of `features` that copy or recode the target.
pub fn find(columns: &[Column], features: &[usize], target: &Column) -> Vec<usize> {
    let recodes = |column: &Column| keeps_order(column.as_numbers(), target.as_numbers()) || pairs_off(column, target);
    features.iter().copied().filter(|&feature| recodes(&columns[feature])).collect()
}

/// Whether each of the column's values goes with exactly one of the target's, and the other way round.
fn pairs_off(column: &Column, target: &Column) -> bool {
    let (mut pairs, mut rows) = (Vec::new(), 0);
    for pair in (0..target.len()).filter_map(|row| column.identity(row).zip(target.identity(row))) {
        match pairs.iter().find(|known: &&(u64, u64)| known.0 == pair.0 || known.1 == pair.1) {
            Some(&known) if known == pair => {}
            // Any two columns whose values all differ pair off, which shows nothing.
            None if pairs.len() < MAX_CLASSES => pairs.push(pair),
            _ => return false,
        }
        rows += 1;
    }
    pairs.len() > 1 && rows >= FEWEST_ROWS.max(2 * pairs.len()) && rows * 2 >= facts::filled_count(target)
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
    [1.0, -1.0].into_iter().any(|sign| move_together(&mut pairs(), sign) && is_in_order(pairs().collect(), sign))
}

/// From each pair to the next.
fn move_together(mut pairs: &mut dyn Iterator<Item = (f64, f64)>, sign: f64) -> bool {
    let Some(mut last) = pairs.next() else { return false };
    (&mut pairs).all(|next| {
        let (value, answer) = std::mem::replace(&mut last, next);
        (sign * next.0).partial_cmp(&(sign * value)) == next.1.partial_cmp(&answer)
    })
}

#[inline(never)]
fn is_in_order(mut pairs: Vec<(f64, f64)>, sign: f64) -> bool {
    let is_copy = pairs.iter().all(|(value, answer)| value == answer);
    // Two columns that both only rise down the file, such as a year and a population, are no copies.
    let is_trend = pairs.is_sorted_by(|a, b| a.1 <= b.1) || pairs.is_sorted_by(|a, b| a.1 >= b.1);
    pairs.sort_unstable_by(|a, b| a.1.total_cmp(&b.1));
    let has_rows = if is_copy { pairs.len() >= FEWEST_ROWS } else { pairs.len() >= FEWEST_ROWS_IN_ORDER && !is_trend };
    has_rows && pairs[0].1 != pairs[pairs.len() - 1].1 && move_together(&mut pairs.into_iter(), sign)
}
