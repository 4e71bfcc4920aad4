//! After a lopsided split, the larger child keeps its parent's bins, and takes its sibling's tallies from theirs.

use std::ops::Range;

use super::bins::{Bins, Counter};
use super::strip::ScreenedStrip;
use crate::learn::split::fixed_point::FixedPoint;
use crate::learn::split::partition::Partition;
use crate::learn::split::rows::Rows;

/// With a larger share of the rows, the sibling takes as long to count as the heir would.
const MOST_OF_SIBLING: f64 = 0.35;
/// Bins are made afresh for a node with less than this share of the rows that they were made for.
const LEAST_OF_HEIR: f64 = 0.4;

pub struct Inheritance {
    /// The child that it is for.
    pub heir: usize,
    sibling: Range<usize>,
    /// The rest is the parent's.
    pub(super) made_for: usize,
    bins: Vec<Bins>,
    classes: usize,
    fixed_point: Option<FixedPoint>,
    centre: i64,
    reach: f32,
}

impl Inheritance {
    /// Takes the bins of the node that was screened last, if one of its two `children` would gain by them.
    pub(super) fn of(
        (fixed_point, children): (Option<FixedPoint>, &[Range<usize>; 2]),
        (strips, counter, made_for): (&mut [ScreenedStrip], &Counter, usize),
    ) -> Option<Box<Self>> {
        let heir = usize::from(children[1].len() > children[0].len());
        let sibling = children[1 - heir].clone();
        let is_lopsided = sibling.len() as f64 <= MOST_OF_SIBLING * (children[0].len() + children[1].len()) as f64;
        (is_lopsided && children[heir].len() as f64 >= LEAST_OF_HEIR * made_for as f64).then_some(())?;
        let bins = strips.iter_mut().map(|strip| std::mem::take(&mut strip.bins)).collect();
        let (classes, centre, reach) = (counter.present.len(), counter.centre, counter.reach);
        Some(Box::new(Self { heir, sibling, made_for, bins, classes, fixed_point, centre, reach }))
    }

    /// Whether the parent's tallies are of the same kind as those of the heir, which the counter has been started on.
    pub(super) fn suits(&self, fixed_point: Option<FixedPoint>, counter: &Counter) -> bool {
        self.classes == counter.present.len() && self.fixed_point == fixed_point
    }

    /// Gives the strips the heir's tallies.
    #[inline(never)]
    pub(super) fn settle(self, partition: &Partition, strips: &mut [ScreenedStrip], counter: &mut Counter) {
        let entries = &partition.entries[self.sibling.clone()];
        let distances =
            self.fixed_point.map_or(Vec::new(), |it| it.distances(&partition.targets[self.sibling.clone()], &[]));
        if !distances.is_empty() {
            counter.measure(&distances, self.centre);
        }
        let shift = self.centre - counter.centre;
        counter.reach = (self.reach + shift.abs() as f32).next_up();
        let mut of_sibling = Bins::default();
        for (strip, bins) in strips.iter_mut().zip(self.bins) {
            (of_sibling.binning, strip.bins) = (bins.binning, bins);
            strip.deal(self.sibling.start, entries.len());
            counter.count(Rows { entries, weights: &[], distances: &distances }, &strip.bins_of_rows, &mut of_sibling);
            strip.bins.subtract(&of_sibling, self.classes, shift);
            strip.is_dealt = false;
        }
    }
}
