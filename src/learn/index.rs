//! Each column made ready for the fast paths, once, for every tree and fold that follows.

use std::cell::OnceCell;

use super::fast_paths::FastPaths;
use super::split::screened::NumberCodes;
use crate::table::{Table, Values};

#[derive(Debug)]
pub struct Index {
    pub(super) fast_paths: FastPaths,
    pub(super) number_codes: NumberCodes,
    slots: Vec<OnceCell<Vec<u8>>>,
}

impl Index {
    pub fn new(table: &Table, fast_paths: FastPaths) -> Self {
        let slots = vec![OnceCell::new(); table.columns.len()];
        Self { fast_paths, number_codes: NumberCodes::new(table, fast_paths), slots }
    }

    /// For a column of few categories, each row's code in a byte. Blank has the slot after the last code.
    pub(super) fn slots(&self, table: &Table, column: usize) -> Option<&[u8]> {
        let Values::Categories { codes, labels } = &table.columns[column].values else { return None };
        let slots = || codes.iter().map(|&code| code.min(labels.len() as u32) as u8).collect();
        (labels.len() <= self.fast_paths.few_values).then(|| &self.slots[column].get_or_init(slots)[..])
    }
}
