//! C4.5's search of a number column: the cuts that it tries, and the first that no later one clearly beats.
//!
//! Logarithms are most of the cost, so a cut is scored only if it could lead. Moving a row of class c from the second
//! child to the first saves ln(p₁ / p₂) nats, where p is that class's share of each. Over a short stretch the shares
//! hardly change, so a sum of such rates bounds what has been saved since the last score.

use std::f64::consts::LOG2_E;

use super::candidate::{BestSoFar, Candidate, CandidateKind};
use super::entry;
use super::node::PreparedNode;
use super::scanner::Scanner;
use super::splitter::Splitter;
use super::thresholds::{BlankSide, order};
use crate::learn::c45::{CLOSE, exceeds};
use crate::learn::sort::Point;

/// No cut lies between values that are this close.
pub const NARROWEST_GAP: f64 = 1e-5;
/// Each side of a cut needs this share of the answered rows for each class, up to [`MOST_NEEDED`] rows.
const SHARE_NEEDED: f64 = 0.1;
const MOST_NEEDED: f64 = 25.0;
/// Far more than a gain is off by.
const ROUNDING: f64 = 1e-10;

/// What a number column pays, in bits a row, for having tried so many cuts.
pub fn charge(cuts: usize, rows: f64) -> f64 {
    libm::log2(cuts.max(1) as f64) / rows
}

/// What rounding leaves of no gain is none.
pub fn without_rounding(gain: f64) -> f64 {
    if gain < ROUNDING { 0.0 } else { gain }
}

#[derive(Clone, Copy, Default)]
struct Class {
    /// What it has in the first child, and what it had there when `bits` was worked out.
    first: i64,
    scored: i64,
    /// The sum of w log₂ w over both children.
    bits: f64,
    /// At most how many bits each unit of its weight saves by moving, within the stretch.
    rate: f64,
    rows_per_weight: f64,
}

/// One pass up a column's sorted rows. Gains are in bits times weight.
struct Sweep<'a> {
    /// Of the rows that take part.
    scanner: &'a Scanner<'a>,
    classes: Vec<Class>,
    /// The fewest rows that the first child may have, and the most.
    sizes: (f64, f64),
    size: f64,
    weight: i64,
    /// How far the last scored cut fell short of leading, less all that may have been saved since.
    shortfall: f64,
    stretch_end: i64,
    cuts: usize,
}

impl Sweep<'_> {
    /// Moves rows from `start` on, up to the next cut that is tried and could lead. Returns how many lie below it.
    #[inline(never)]
    fn next_cut(&mut self, points: &[Point], start: usize) -> Option<usize> {
        let (rows, classes) = (self.scanner.rows, &mut self.classes[..]);
        let (mut size, mut weight, mut shortfall, mut cuts) = (self.size, self.weight, self.shortfall, self.cuts);
        let (mut below, mut is_found, are_whole) = (start, false, self.scanner.rows_per_weight.is_empty());
        while !is_found && below + 1 < points.len() {
            let (low, place) = (points[below].value, points[below].place as usize);
            let moved = if rows.weights.is_empty() { 1 } else { rows.weights[place] };
            let class = &mut classes[entry::class(rows.entries[place])];
            class.first += moved;
            (below, weight) = (below + 1, weight + moved);
            size += if are_whole { 1.0 } else { class.rows_per_weight * moved as f64 };
            shortfall -= class.rate * moved as f64;
            let is_tried = (low + NARROWEST_GAP < points[below].value) & (self.sizes.0 < size) & (size < self.sizes.1);
            cuts += usize::from(is_tried);
            is_found = is_tried & ((shortfall <= 0.0) | (weight > self.stretch_end));
        }
        (self.size, self.weight, self.shortfall, self.cuts) = (size, weight, shortfall, cuts);
        is_found.then_some(below)
    }

    #[inline(never)]
    fn gain(&mut self) -> f64 {
        let scorer = &self.scanner.scorer;
        let both = |first: i64, total: i64| scorer.n_log_n.of(first) + scorer.n_log_n.of(total - first);
        let mut within = 0.0;
        for (class, &total) in self.classes.iter_mut().zip(scorer.total) {
            if class.scored != class.first {
                (class.scored, class.bits) = (class.first, both(class.first, total));
            }
            within += class.bits;
        }
        scorer.impurity * scorer.weight as f64 + within - both(self.weight, scorer.weight)
    }

    /// Starts a stretch. It is short beside both children, where a row weighs `unit`.
    #[inline(never)]
    fn fall_short(&mut self, shortfall: f64, unit: f64) {
        let (first, second) = (self.weight as f64, (self.scanner.scorer.weight - self.weight) as f64);
        let stretch = (first.min(second) * unit).sqrt().min(second / 2.0);
        let growth = LOG2_E * (second - stretch) / (first + stretch);
        for (class, &total) in self.classes.iter_mut().zip(self.scanner.scorer.total) {
            // ln x ≤ x − 1. A class that could leave the second child within the stretch has no bound.
            let rest = (total - class.first) as f64 - stretch;
            class.rate =
                if rest > 0.0 { growth * (class.first as f64 + stretch) / rest - LOG2_E } else { f64::INFINITY };
        }
        (self.shortfall, self.stretch_end) = (shortfall, self.weight + stretch as i64);
    }
}

impl Splitter {
    /// The best cut of a number column before its charge, and how many were tried. `all` is offered each of them.
    pub(super) fn cuts_of_c45(
        &mut self,
        node: &PreparedNode,
        column: usize,
        mut all: Option<&mut BestSoFar>,
    ) -> (Option<Candidate>, usize) {
        let whole = self.scoring.scanner(&self.partition, node);
        let (rows, values) = (whole.rows, self.data.table.columns[column].as_numbers());
        let (points, blanks) = node.presorted.of(column, (rows, values), &mut self.buffers, &self.points_held);
        let (together, shared) = if self.scoring.shares() { (&[][..], blanks) } else { (blanks, &[][..]) };
        let mut total = node.total.clone();
        shared.iter().for_each(|blank| rows.add(&mut total, blank.place as usize, -1));
        let answered = Scanner { scorer: whole.scorer.of_part(&total), ..whole };
        let size = answered.size(&total, (rows.len() - shared.len()) as i64);
        let needed = match SHARE_NEEDED * size / self.scoring.c45.classes as f64 {
            needed if exceeds(needed, whole.min_leaf as f64) => needed.min(MOST_NEEDED),
            _ => whole.min_leaf as f64,
        };
        let (all_weight, mut best, mut cuts, mut bar) = (node.weight as f64, None, 0, f64::NEG_INFINITY);
        for side in BlankSide::each(together.len()).filter(|_| points.len() > 1) {
            let mut first = vec![0; total.len()];
            together[..side.in_first].iter().for_each(|blank| rows.add(&mut first, blank.place as usize, 1));
            let class = |(class, &first): (usize, &i64)| {
                let rows_per_weight = whole.rows_per_weight.get(class).copied().unwrap_or(0.0);
                Class { first, scored: -1, rows_per_weight, ..Class::default() }
            };
            let mut sweep = Sweep {
                scanner: &answered,
                classes: first.iter().enumerate().map(class).collect(),
                sizes: (needed - CLOSE, size - needed + CLOSE),
                size: side.in_first as f64,
                weight: first.iter().sum(),
                shortfall: 0.0,
                stretch_end: 0,
                cuts,
            };
            let (mut start, mut lead) = (0, None);
            while let Some(below) = sweep.next_cut(points, start) {
                let score = without_rounding(sweep.gain() / all_weight);
                (start, sweep.stretch_end) = (below, 0);
                if let Some(all) = &mut all {
                    let Candidate { order, weight, kind, .. } = cut(&answered, points, side, below, sweep.weight);
                    all.offer(order, score, weight, kind);
                } else if score > bar {
                    // Until a cut gains something, the first stands for the column.
                    (lead, bar) =
                        (Some((below, sweep.weight, score)), if exceeds(score, 0.0) { score } else { 0.0 } + CLOSE);
                } else {
                    sweep.fall_short((bar - score - ROUNDING) * all_weight, all_weight / node.size);
                }
            }
            let blanks = node.weight - answered.scorer.weight;
            let lead = lead.map(|(below, weight, score)| Candidate {
                column,
                score,
                blanks,
                ..cut(&answered, points, side, below, weight)
            });
            (best, cuts) = (lead.or(best), sweep.cuts);
        }
        (best, cuts)
    }

    /// How many cuts C4.5 tries in a column.
    pub fn cuts_tried(&mut self, node: &PreparedNode, column: usize) -> usize {
        self.cuts_of_c45(node, column, None).1
    }
}

/// With no column or score yet.
fn cut(scanner: &Scanner, points: &[Point], side: BlankSide, below: usize, weight: i64) -> Candidate {
    let [low_row, high_row] = [below - 1, below].map(|place| scanner.rows.row(points[place].place as usize));
    let kind = CandidateKind::Between { low_row, high_row, below, blanks: side.child };
    Candidate { column: 0, order: order(below, side.child), score: 0.0, weight, blanks: 0, kind }
}
