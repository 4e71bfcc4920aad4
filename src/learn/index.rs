//! Each column made ready for search, once, for every tree and fold that follows.

use std::cell::OnceCell;

use super::sort::sorted_rows;
use crate::table::{Table, Values};

/// Where the fast paths are chosen. They all give the same tree; tests force each in turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuning {
    /// A column with at most this many values is counted into tallies, not sorted. At most 255.
    pub few_values: usize,
    /// A number column must also have this many rows for each of those values.
    pub rows_a_value: usize,
    /// A node counts all such columns into one table, which its larger child inherits, if it has this many cells for
    /// each slot of the table. A smaller node visits only the values that it has.
    pub cells_a_slot: f64,
    /// A sorted list of this many rows is first ruled out block by block.
    pub rows_for_blocks: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { few_values: 255, rows_a_value: 32, cells_a_slot: 0.25, rows_for_blocks: 48 }
    }
}

#[derive(Debug)]
pub struct Index {
    pub(super) tuning: Tuning,
    columns: Vec<OnceCell<Indexed>>,
}

#[derive(Debug)]
pub(super) enum Indexed {
    /// Rows by rising value, and then the blanks.
    Sorted(Vec<u32>),
    /// Each row's slot: the place of its value or category among `slots`, of which the last is for blanks.
    Few { slot_of_row: Vec<u8>, slots: usize, values: Vec<f64> },
    /// Too many categories for a byte: the table's own codes serve.
    Many,
}

impl Index {
    pub fn new(table: &Table, tuning: Tuning) -> Self {
        Self { tuning, columns: table.columns.iter().map(|_| OnceCell::new()).collect() }
    }

    pub(super) fn is_ready(&self, column: usize) -> bool {
        self.columns[column].get().is_some()
    }

    #[inline]
    pub(super) fn column(&self, table: &Table, column: usize) -> &Indexed {
        self.columns[column].get_or_init(|| self.build(&table.columns[column].values))
    }

    fn build(&self, values: &Values) -> Indexed {
        match values {
            Values::Numbers(values) => {
                match few_values(values, self.tuning.few_values.min(values.len() / self.tuning.rows_a_value)) {
                    Some((slot_of_row, values)) => Indexed::Few { slot_of_row, slots: values.len() + 1, values },
                    None => Indexed::Sorted(sorted_rows(values)),
                }
            }
            Values::Categories { labels, .. } if labels.len() > self.tuning.few_values => Indexed::Many,
            Values::Categories { codes, labels } => Indexed::Few {
                slot_of_row: codes.iter().map(|&code| code.min(labels.len() as u32) as u8).collect(),
                slots: labels.len() + 1,
                values: Vec::new(),
            },
        }
    }
}

/// If there are at most `limit` distinct values: each row's place among them, blanks last, and the values in order.
pub(super) fn few_values(values: &[f64], limit: usize) -> Option<(Vec<u8>, Vec<f64>)> {
    const BUCKETS: usize = 2048;
    // No cell is infinite.
    const EMPTY: u64 = f64::INFINITY.to_bits();
    const BLANK: u8 = u8::MAX;
    // An open-addressed table: the standard one takes five times as long here, and this runs for every cell.
    let mut bits_in = [EMPTY; BUCKETS];
    let mut arrival_in = [0; BUCKETS];
    let mut distinct: Vec<f64> = Vec::new();
    let mut arrivals = vec![0; values.len()];
    for (arrival, &value) in arrivals.iter_mut().zip(values) {
        let bits = value.to_bits();
        let mut bucket = ((bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 53) as usize;
        while bits_in[bucket] != bits {
            if value.is_nan() && bits_in[bucket] == EMPTY {
                (bits_in[bucket], arrival_in[bucket]) = (bits, BLANK);
            } else if bits_in[bucket] != EMPTY {
                bucket = (bucket + 1) % BUCKETS;
            } else if distinct.len() < limit {
                (bits_in[bucket], arrival_in[bucket]) = (bits, distinct.len() as u8);
                distinct.push(value);
            } else {
                return None;
            }
        }
        *arrival = arrival_in[bucket];
    }
    let mut sorted = distinct.clone();
    sorted.sort_unstable_by(f64::total_cmp);
    let mut place = [sorted.len() as u8; 256];
    for (arrival, value) in distinct.iter().enumerate() {
        place[arrival] = sorted.partition_point(|other| other < value) as u8;
    }
    arrivals.iter_mut().for_each(|arrival| *arrival = place[usize::from(*arrival)]);
    Some((arrivals, sorted))
}
