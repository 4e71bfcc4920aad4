//! Each column made ready for search, once, for every tree and fold that follows.

use std::cell::OnceCell;

use super::codes::Strip;
use super::lanes::LANES;
use crate::table::{Kind, Table, Values};

/// Where the fast paths are chosen. They all give the same tree; tests force each in turn.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Tuning {
    /// A column with at most this many values or categories gets a byte-sized code for each. At most 255.
    pub few_values: usize,
    /// A number column must also have this many rows for each of those values.
    pub rows_a_value: usize,
    /// A node counts all such category columns into one table, which its larger child inherits, if it has this many
    /// cells for each slot of the table. A smaller node visits only the categories that it has.
    pub cells_a_slot: f64,
    /// A tree of this many rows screens its number columns in bins. A smaller one sorts each node's rows.
    pub rows_for_bins: usize,
    /// A node of n rows has this × √n bins.
    pub bins_a_root: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { few_values: 255, rows_a_value: 16, cells_a_slot: 0.25, rows_for_bins: 64, bins_a_root: 3.0 }
    }
}

#[derive(Debug)]
pub struct Index {
    pub(super) tuning: Tuning,
    /// Each four of them make a strip.
    number_columns: Vec<usize>,
    strips: Vec<OnceCell<Strip>>,
    slots: Vec<OnceCell<Vec<u8>>>,
}

impl Index {
    pub fn new(table: &Table, tuning: Tuning) -> Self {
        let columns = 0..table.columns.len();
        let number_columns: Vec<_> = columns.clone().filter(|&at| table.columns[at].kind() == Kind::Number).collect();
        let strips = number_columns.chunks(LANES).map(|_| OnceCell::new()).collect();
        Self { tuning, number_columns, strips, slots: columns.map(|_| OnceCell::new()).collect() }
    }

    /// A number column's strip and its lane there.
    pub(super) fn lane_of(&self, column: usize) -> Option<(usize, usize)> {
        self.number_columns.binary_search(&column).ok().map(|place| (place / LANES, place % LANES))
    }

    pub(super) fn column_in(&self, strip: usize, lane: usize) -> Option<usize> {
        self.number_columns.get(strip * LANES + lane).copied()
    }

    pub(super) fn has_strip(&self, strip: usize) -> bool {
        self.strips[strip].get().is_some()
    }

    pub(super) fn strip(&self, table: &Table, strip: usize) -> &Strip {
        self.strips[strip].get_or_init(|| {
            let columns = self.number_columns[strip * LANES..].iter().take(LANES);
            let columns: Vec<&[f64]> = columns.map(|&column| table.columns[column].as_numbers()).collect();
            Strip::new(&columns, self.tuning.few_values.min(table.rows / self.tuning.rows_a_value))
        })
    }

    /// For a column of few categories, each row's code in a byte. Blank has the slot after the last code.
    #[inline]
    pub(super) fn slots(&self, table: &Table, column: usize) -> Option<&[u8]> {
        let Values::Categories { codes, labels } = &table.columns[column].values else { return None };
        let slots = || codes.iter().map(|&code| code.min(labels.len() as u32) as u8).collect();
        (labels.len() <= self.tuning.few_values).then(|| &self.slots[column].get_or_init(slots)[..])
    }
}
