//! Each column made ready for the fast paths, once, for every tree and fold that follows.

use std::cell::{Cell, OnceCell};

use super::fast_paths::FastPaths;
use super::split::screened::NumberCodes;
use crate::table::{Table, Values};

#[derive(Debug)]
pub struct Index {
    pub(super) fast_paths: FastPaths,
    pub(super) number_codes: NumberCodes,
    /// Of all the samples that were searched so far.
    pub(super) cells_searched: Cell<usize>,
    slots: Vec<OnceCell<Vec<u8>>>,
}

impl Index {
    pub fn new(table: &Table, fast_paths: FastPaths) -> Self {
        let slots = vec![OnceCell::new(); table.columns.len()];
        Self { fast_paths, number_codes: NumberCodes::new(table, fast_paths), cells_searched: Cell::new(0), slots }
    }

    /// For a column of few categories, each row's code in a byte. Blank has the slot after the last code.
    pub(super) fn slots(&self, table: &Table, column: usize) -> Option<&[u8]> {
        let Values::Categories { codes, labels } = &table.columns[column].values else { return None };
        let slots = || codes.iter().map(|&code| code.min(labels.len() as u32) as u8).collect();
        (labels.len() <= self.fast_paths.few_values).then(|| &self.slots[column].get_or_init(slots)[..])
    }
}
