//! Each column made ready for the fast paths, once, for every tree and fold that follows.

use std::cell::OnceCell;

use super::split::screened::NumberCodes;
use super::tuning::Tuning;
use crate::table::{Table, Values};

#[derive(Debug)]
pub struct Index {
    pub(super) tuning: Tuning,
    pub(super) number_codes: NumberCodes,
    slots: Vec<OnceCell<Vec<u8>>>,
}

impl Index {
    pub fn new(table: &Table, tuning: Tuning) -> Self {
        let slots = vec![OnceCell::new(); table.columns.len()];
        Self { tuning, number_codes: NumberCodes::new(table, tuning), slots }
    }

    /// For a column of few categories, each row's code in a byte. Blank has the slot after the last code.
    pub(super) fn slots(&self, table: &Table, column: usize) -> Option<&[u8]> {
        let Values::Categories { codes, labels } = &table.columns[column].values else { return None };
        let slots = || codes.iter().map(|&code| code.min(labels.len() as u32) as u8).collect();
        (labels.len() <= self.tuning.few_values).then(|| &self.slots[column].get_or_init(slots)[..])
    }
}
