//! A node's share of the tree's rows, before and during its search.

use std::ops::Range;

use super::fixed_point::FixedPoint;
use super::histogram::Histogram;
use super::partition::Partition;
use super::present_classes::PresentClasses;
use super::presorted::Presorted;
use super::rows::Rows;
use super::screened::Inheritance;
use super::summary::Summary;
use super::surrogates::SortedColumns;
use crate::learn::sample::Sample;

pub struct NodeRows {
    /// In the tree's [`Partition`].
    pub(super) range: Range<usize>,
    pub summary: Summary,
    /// If the parent handed these down.
    pub(super) histogram: Option<Histogram>,
    pub(super) inheritance: Option<Box<Inheritance>>,
    pub(super) sorted: Option<SortedColumns>,
    /// Its rows, if it owns them. `range` then counts from their start.
    pub(super) own: Option<Box<(Sample, Presorted)>>,
}

/// A node in fixed point, ready to be searched and divided.
pub struct PreparedNode {
    pub(super) range: Range<usize>,
    /// As [`Rows`] has them.
    pub(super) weights: Vec<i64>,
    pub(super) distances: Vec<i64>,
    pub(super) fixed_point: Option<FixedPoint>,
    /// The tally, the weight and the impurity of all its rows.
    pub(super) total: Vec<i64>,
    pub(super) weight: i64,
    pub(super) impurity: f64,
    pub(super) present: PresentClasses,
    /// As [`super::scanner::Scanner`] has it.
    pub(super) rows_per_weight: Vec<f64>,
    /// How many rows it has, which can be a fraction.
    pub(super) size: f64,
    /// Only under C4.5.
    pub(super) presorted: Presorted,
    /// What a score of 1 is in the target's own units.
    pub(super) unit: f64,
    /// Only under `blanks surrogates`.
    pub(super) sorted: SortedColumns,
    pub(super) histogram: Option<Histogram>,
}

impl PreparedNode {
    /// Turns a score into the target's own units.
    pub fn in_units(&self, score: f64) -> f64 {
        score * self.unit
    }

    pub(super) fn rows<'a>(&'a self, partition: &'a Partition) -> Rows<'a> {
        Rows { entries: &partition.entries[self.range.clone()], weights: &self.weights, distances: &self.distances }
    }
}
