//! Scores one node's candidates, and holds them to `min-leaf`.

use super::candidate::{BestSoFar, CandidateKind};
use super::rows::Rows;
use super::scorer::Scorer;
use crate::learn::c45::reaches;

pub struct Scanner<'a> {
    pub scorer: Scorer<'a>,
    pub rows: Rows<'a>,
    /// How many of them are being divided. Under `blanks surrogates` a column's blanks are not.
    pub count: i64,
    pub min_leaf: i64,
    /// For each number of a tally, how many rows 1 stands for. Empty unless some rows are here only in part.
    pub rows_per_weight: &'a [f64],
}

impl Scanner<'_> {
    #[inline(always)]
    pub fn is_weighted(&self) -> bool {
        !self.rows.weights.is_empty()
    }

    /// Of so many rows with this tally.
    #[inline(always)]
    pub fn weight(&self, tally: &[i64], rows: i64) -> i64 {
        if self.is_weighted() { self.scorer.weight_of(tally) } else { rows }
    }

    /// How many rows these are, if each counts for the part of it that is here.
    pub fn size(&self, tally: &[i64], rows: i64) -> f64 {
        let sizes = tally.iter().zip(self.rows_per_weight).map(|(&weight, rows)| weight as f64 * rows);
        if self.rows_per_weight.is_empty() { rows as f64 } else { sizes.sum() }
    }

    #[inline]
    pub fn allows(&self, first: &[i64], rows: i64) -> bool {
        let allows_whole = rows >= self.min_leaf && self.count - rows >= self.min_leaf;
        allows_whole && (self.rows_per_weight.is_empty() || self.allows_fractions(first))
    }

    #[inline(never)]
    fn allows_fractions(&self, first: &[i64]) -> bool {
        let size = self.size(first, 0);
        reaches(size.min(self.size(self.scorer.total, 0) - size), self.min_leaf as f64)
    }

    /// The score of a two-way split with this tally and so many rows in one child, unless `min-leaf` forbids it or it
    /// is under `bar`.
    #[inline(always)]
    pub fn score(&self, first: &[i64], rows: i64, bar: f64) -> Option<f64> {
        if self.allows(first, rows) { self.scorer.two_way(first, self.weight(first, rows), bar) } else { None }
    }

    /// Offers such a split, which has this place in its column's order.
    #[inline(always)]
    pub fn offer(
        &self,
        best: &mut BestSoFar,
        order: usize,
        first: &[i64],
        rows: i64,
        kind: impl FnOnce() -> CandidateKind,
    ) {
        if let Some((score, weight)) = self.admitted(best, order, first, rows) {
            best.offer(order, score, weight, kind());
        }
    }

    #[inline(never)]
    fn admitted(&self, best: &BestSoFar, order: usize, first: &[i64], rows: i64) -> Option<(f64, i64)> {
        let score = self.score(first, rows, best.bar()).filter(|&score| best.admits(order, score))?;
        Some((score, self.weight(first, rows)))
    }

    /// Makes `tally` that of the rows at these places.
    #[inline]
    pub fn tally_into(&self, tally: &mut Vec<i64>, places: &[u32]) {
        tally.clear();
        tally.resize(self.scorer.total.len(), 0);
        places.iter().for_each(|&place| self.rows.add(tally, place as usize, 1));
    }
}
