//! Children may keep their parent's bins. Only the smaller one is then counted: the larger has the rest of each tally.

use std::ops::Range;

use super::bins::{Bins, Counter};
use super::strip::ScreenedStrip;
use crate::learn::split::fixed_point::FixedPoint;
use crate::learn::split::partition::Partition;
use crate::learn::split::rows::Rows;
use crate::learn::split::summary::Summary;

/// With a larger share of the rows, a smaller child that needs bins of its own costs more than its sibling saves.
const MOST_COUNTED_TWICE: f64 = 0.35;
/// Bins are made afresh for a node with less than this share of the rows that they were made for.
const LEAST_OF_HEIR: f64 = 0.25;

/// A node's bins, with what it takes to read their tallies.
pub struct Inheritance {
    /// How many rows they were made for, or 0 if each value has its own and none could be better.
    pub(super) made_for: usize,
    bins: Vec<Bins>,
    present: Vec<usize>,
    fixed_point: Option<FixedPoint>,
    centre: i64,
    reach: f32,
}

impl Inheritance {
    /// Takes the bins of the node that was screened last, unless they are too many for a child of so many rows.
    pub(super) fn of(
        (fixed_point, rows): (Option<FixedPoint>, usize),
        (strips, counter, made_for): (&mut [ScreenedStrip], &mut Counter, usize),
    ) -> Option<Box<Self>> {
        let made_for = if strips.iter().all(|strip| strip.bins.binning.is_exact()) { 0 } else { made_for };
        (rows as f64 >= LEAST_OF_HEIR * made_for as f64).then_some(())?;
        let bins = strips.iter_mut().map(|strip| std::mem::replace(&mut strip.bins, counter.spare_bins())).collect();
        let (present, centre, reach) = (counter.present.clone(), counter.centre, counter.reach);
        Some(Box::new(Self { made_for, bins, present, fixed_point, centre, reach }))
    }

    /// What each of two children gets, once their rows stand apart. One that will not be searched has no summary.
    #[inline(never)]
    pub(super) fn divide(
        mut self: Box<Self>,
        children: [(Range<usize>, Option<&Summary>); 2],
        (partition, strips, counter): (&Partition, &mut [ScreenedStrip], &mut Counter),
    ) -> [Option<Box<Self>>; 2] {
        let smaller = usize::from(children[1].0.len() < children[0].0.len());
        let (rows, others) = (children[smaller].0.clone(), children[1 - smaller].0.len());
        let inherits = |child: usize| children[child].1.is_some_and(|summary| self.suits(summary));
        let is_lopsided = rows.len() as f64 <= MOST_COUNTED_TWICE * (rows.len() + others) as f64;
        let (both_inherit, mut heirs) = (inherits(smaller), [None, None]);
        if !inherits(1 - smaller) || !(both_inherit || is_lopsided || children[smaller].1.is_none()) {
            counter.spare.append(&mut self.bins);
            return heirs;
        }
        counter.present.clone_from(&self.present);
        let distances = self.fixed_point.map_or(Vec::new(), |it| it.distances(&partition.targets[rows.clone()], &[]));
        let reach = if distances.is_empty() { 0.0 } else { counter.measure(&distances, self.centre) };
        let counted = Rows { entries: &partition.entries[rows.clone()], weights: &[], distances: &distances };
        let mut bins = Vec::new();
        for (strip, all) in strips.iter_mut().zip(&mut self.bins) {
            let mut part = counter.spare_bins();
            (part.binning, strip.bins.binning) = (all.binning, all.binning);
            strip.deal(rows.start, rows.len());
            counter.count(counted, &strip.bins_of_rows, &mut part);
            all.subtract(&part, self.present.len());
            if both_inherit { &mut bins } else { &mut counter.spare }.push(part);
        }
        heirs[smaller] = both_inherit.then(|| Box::new(Self { bins, present: self.present.clone(), reach, ..*self }));
        heirs[1 - smaller] = Some(self);
        heirs
    }

    /// Whether a child is large enough for these bins, and its tallies are of the same kind.
    fn suits(&self, child: &Summary) -> bool {
        f64::from(child.node.rows) >= LEAST_OF_HEIR * self.made_for as f64
            && child.node.counts.iter().filter(|&&count| count > 0).count() == self.present.len()
            && child.fixed_point(child.node.rows.into()).map(|(fixed_point, _)| fixed_point) == self.fixed_point
    }

    /// Gives the strips the heir's tallies. The counter has been started on it.
    pub(super) fn settle(self, strips: &mut [ScreenedStrip], counter: &mut Counter) {
        let shift = self.centre - counter.centre;
        counter.reach = (self.reach + shift.abs() as f32).next_up();
        for (strip, mut bins) in strips.iter_mut().zip(self.bins) {
            if self.fixed_point.is_some() {
                bins.shift(shift);
            }
            counter.spare.push(std::mem::replace(&mut strip.bins, bins));
            strip.is_dealt = false;
        }
    }
}
