//! Sorts a number column: a radix sort on where each value lies in the column's range, then the few near-equal runs.
//!
//! Two passes place nearly every row, where a radix sort of whole doubles takes eight.

use super::numbers::{extent, ordered_bits};

/// A row under the key that it is sorted by.
type Keyed = u64;

const SHORT_RUN: usize = 256;
/// A run that is still long after this many tries is spread too unevenly for keys to help.
const TRIES: u32 = 3;

/// The rows by rising value, and then those that are blank.
pub fn sorted_rows(values: &[f64]) -> Vec<u32> {
    let mut rows: Vec<u32> = (0..values.len() as u32).collect();
    let mut filled = values.len();
    if values.iter().fold(false, |blank, value| blank | value.is_nan()) {
        rows.retain(|&row| !values[row as usize].is_nan());
        filled = rows.len();
        rows.extend((0..values.len() as u32).filter(|&row| values[row as usize].is_nan()));
    }
    sort(&mut rows[..filled], values, TRIES);
    rows
}

fn sort(rows: &mut [u32], values: &[f64], tries: u32) {
    let value = |row: u32| values[row as usize];
    if rows.len() <= SHORT_RUN || tries == 0 {
        return rows.sort_unstable_by_key(|&row| ordered_bits(value(row)));
    }
    let (low, high) = extent(rows.iter().map(|&row| value(row)));
    if low == high {
        return;
    }
    let digit_bits = (rows.len().ilog2() + 8).div_ceil(2).min(13);
    let scale = f64::from((1u32 << (2 * digit_bits)) - 1) / (high - low);
    if !scale.is_normal() {
        return sort(rows, values, 0);
    }
    // Rounding never swaps two values, so rows with different keys are in their final order.
    let keyed = by_key(rows, digit_bits, |row| ((value(row) - low) * scale) as u32);
    rows.iter_mut().zip(&keyed).for_each(|(row, &keyed)| *row = keyed as u32);
    // Most rows that share a key are equal, so look for the few that are out of order.
    let mut start = 0;
    while let Some(found) = first_descent(&rows[start..], values) {
        let shares_key = |other: &&Keyed| *other >> 32 == keyed[start + found] >> 32;
        let before = keyed[..start + found].iter().rev().take_while(shares_key).count();
        let end = start + found + keyed[start + found..].iter().take_while(shares_key).count();
        sort(&mut rows[start + found - before..end], values, tries - 1);
        start = end;
    }
}

#[inline(never)]
fn first_descent(rows: &[u32], values: &[f64]) -> Option<usize> {
    let mut last = f64::NEG_INFINITY;
    rows.iter().position(|&row| std::mem::replace(&mut last, values[row as usize]) > last)
}

/// Sorts by a key of two digits.
#[inline(never)]
fn by_key(rows: &[u32], digit_bits: u32, key: impl Fn(u32) -> u32) -> Vec<Keyed> {
    const MOST_DIGITS: usize = 1 << 13;
    let mask = ((1 << digit_bits) - 1) & (MOST_DIGITS - 1);
    let digit = |keyed: Keyed, place: u32| (keyed >> (32 + place * digit_bits)) as usize & mask;
    let mut starts = [vec![0u32; mask + 1], vec![0u32; mask + 1]];
    let mut keyed: Vec<Keyed> = rows.iter().map(|&row| u64::from(key(row)) << 32 | u64::from(row)).collect();
    for &item in &keyed {
        starts[0][digit(item, 0)] += 1;
        starts[1][digit(item, 1)] += 1;
    }
    let mut spare = vec![0; rows.len()];
    for (place, starts) in (0..).zip(&mut starts) {
        starts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start));
        for &item in &keyed {
            let start = &mut starts[digit(item, place)];
            spare[*start as usize] = item;
            *start += 1;
        }
        std::mem::swap(&mut keyed, &mut spare);
    }
    keyed
}
