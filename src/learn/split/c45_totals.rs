//! What C4.5 takes from the table as a whole.

use crate::learn::c45::exceeds;
use crate::learn::dataset::Dataset;
use crate::learn::sample::Sample;

/// A column with this many categories for each training row has no say in the average gain.
const MANY_CATEGORIES: f64 = 0.3;

#[derive(Default)]
pub struct Totals {
    /// With those that are only declared.
    pub classes: usize,
    /// By column.
    pub is_averaged: Vec<bool>,
}

impl Totals {
    #[inline(never)]
    pub fn new(data: &Dataset, training: &Sample) -> Self {
        let (columns, rows) = (&data.table.columns, training.rows.len() + training.rows_without_target(data).count());
        let mut is_averaged = vec![false; columns.len()];
        for &column in &data.features {
            let categories = columns[column].declared_codes().len();
            is_averaged[column] = categories == 0 || exceeds(MANY_CATEGORIES * rows as f64, categories as f64);
        }
        if !is_averaged.contains(&true) {
            is_averaged.fill(true);
        }
        let classes = columns[data.target_column].declared_codes().len().max(training.target.classes().len());
        Self { classes, is_averaged }
    }
}
