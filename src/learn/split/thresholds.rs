//! The candidates of a number column.

use super::candidate::{BestSoFar, CandidateKind};
use super::entry;
use super::rows::{Rows, lengthen};
use super::running::RunningScore;
use super::scanner::Scanner;
use crate::learn::numbers::{extent, mean, to_15_digits};
use crate::learn::options::OnThreshold;
use crate::learn::sort::{Point, SortBuffers, sort};

/// Thresholds rise, each with the blanks in the second child and then in the first; "is it blank?" comes last.
pub fn order(below: usize, blanks: Option<usize>) -> usize {
    2 * below + usize::from(blanks == Some(0))
}

pub const LAST: usize = usize::MAX;

/// Where a node's blanks go.
#[derive(Clone, Copy)]
pub struct BlankSide {
    /// Nothing if it has none.
    pub child: Option<usize>,
    /// How many rows that puts in the first child.
    pub in_first: usize,
}

impl BlankSide {
    /// The sides to try for so many blanks, in order.
    pub fn each(blanks: usize) -> impl Iterator<Item = Self> {
        let children: &[_] = if blanks == 0 { &[None] } else { &[Some(1), Some(0)] };
        children.iter().map(move |&child| Self { child, in_first: if child == Some(0) { blanks } else { 0 } })
    }
}

#[derive(Default)]
pub struct ThresholdBuffers {
    points: Vec<Point>,
    blanks: Vec<u32>,
    sorting: SortBuffers,
    /// The tally of the first child.
    first: Vec<i64>,
}

impl ThresholdBuffers {
    /// All the rows in rising order, and then the blank ones, whose value is NaN.
    pub fn sorted_with_blanks(&mut self, rows: Rows, values: &[f64]) -> &[Point] {
        let (points, _) = gather(rows, values, &mut self.points, &mut self.blanks);
        sort(points, &mut self.sorting);
        let rest = &mut self.points[rows.len() - self.blanks.len()..rows.len()];
        rest.iter_mut().zip(&self.blanks).for_each(|(point, &place)| *point = Point { value: f64::NAN, place });
        &self.points[..rows.len()]
    }
}

/// The rows that have a value, and the places of the blank ones.
#[inline(never)]
fn gather<'a>(
    rows: Rows,
    values: &[f64],
    points: &'a mut Vec<Point>,
    blanks: &'a mut Vec<u32>,
) -> (&'a mut [Point], &'a [u32]) {
    lengthen(points, rows.len(), Point::default);
    blanks.clear();
    for place in 0..rows.len() {
        let value = values[rows.row(place)];
        if value.is_nan() {
            blanks.push(place as u32);
        } else {
            points[place - blanks.len()] = Point { value, place: place as u32 };
        }
    }
    (&mut points[..rows.len() - blanks.len()], blanks)
}

impl Scanner<'_> {
    /// Every midpoint, by sorting all of the node's rows.
    #[inline(never)]
    pub fn every_threshold(&self, values: &[f64], buffers: &mut ThresholdBuffers, best: &mut BestSoFar) {
        let ThresholdBuffers { points, blanks, sorting, first } = buffers;
        let (points, blanks) = gather(self.rows, values, points, blanks);
        sort(points, sorting);
        for side in BlankSide::each(blanks.len()) {
            self.tally_into(first, &blanks[..side.in_first]);
            self.cuts_within(points, 0, side, first, best);
        }
        self.blank_or_not(blanks, first, best);
    }

    /// The cuts within a sorted run, which comes after `before` rows with lower values. `first` is the tally of the
    /// first child until then, and is left undefined.
    #[inline(never)]
    pub fn cuts_within(&self, run: &[Point], before: usize, side: BlankSide, first: &mut [i64], best: &mut BestSoFar) {
        let &mut [mut zero, mut one] = first else { return self.cuts_of_many_classes(run, before, side, first, best) };
        // Two numbers stay in registers.
        for (below, pair) in (before + 1..).zip(run.array_windows::<2>()) {
            let added = self.rows.pair(pair[0].place as usize);
            (zero, one) = (zero + added[0], one + added[1]);
            let weight = self.weight(&[zero, one], (side.in_first + below) as i64);
            if self.scorer.may_reach(&[zero, one], weight, best.bar()) & (pair[0].value < pair[1].value) {
                self.offer_cut(pair, below, side, &[zero, one], best);
            }
        }
    }

    #[inline(never)]
    fn cuts_of_many_classes(
        &self,
        run: &[Point],
        before: usize,
        side: BlankSide,
        first: &mut [i64],
        best: &mut BestSoFar,
    ) {
        let pairs = || (before + 1..).zip(run.array_windows::<2>());
        if !RunningScore::is_worthwhile(self) {
            for (below, pair) in pairs() {
                self.rows.add(first, pair[0].place as usize, 1);
                if pair[0].value < pair[1].value {
                    self.offer_cut(pair, below, side, first, best);
                }
            }
            return;
        }
        let mut running = RunningScore::start(self, first);
        for (below, pair) in pairs() {
            let place = pair[0].place as usize;
            running.shift(first, entry::class(self.rows.entries[place]), self.rows.weight(place));
            if running.may_reach(best.bar()) & (pair[0].value < pair[1].value) {
                self.offer_cut(pair, below, side, first, best);
            }
        }
    }

    #[inline(never)]
    fn offer_cut(&self, [low, high]: &[Point; 2], below: usize, side: BlankSide, first: &[i64], best: &mut BestSoFar) {
        let row = |point: &Point| self.rows.row(point.place as usize);
        let kind = || CandidateKind::Between { low_row: row(low), high_row: row(high), below, blanks: side.child };
        self.offer(best, order(below, side.child), first, (side.in_first + below) as i64, kind);
    }

    /// Returns whether that question divides the node.
    fn blank_or_not(&self, blanks: &[u32], first: &mut Vec<i64>, best: &mut BestSoFar) -> bool {
        let divides = !blanks.is_empty() && blanks.len() < self.rows.len();
        if divides {
            self.tally_into(first, blanks);
            self.offer(best, LAST, first, blanks.len() as i64, || CandidateKind::IsBlank);
        }
        divides
    }

    /// Whether the node has two values, or a value and a blank.
    pub fn varies(&self, values: &[f64]) -> bool {
        let cell = |place: usize| Some(values[self.rows.row(place)]).filter(|value| !value.is_nan());
        (1..self.rows.len()).any(|place| cell(place) != cell(0))
    }

    /// The plain average of the node's values as the only threshold. Returns whether the column divides the node.
    #[inline(never)]
    pub fn mean_threshold(
        &self,
        values: &[f64],
        on_threshold: OnThreshold,
        buffers: &mut ThresholdBuffers,
        best: &mut BestSoFar,
    ) -> bool {
        let ThresholdBuffers { points, blanks, first, .. } = buffers;
        let (points, blanks) = gather(self.rows, values, points, blanks);
        let blanks = &blanks[..self.count as usize - points.len()];
        let filled = points.iter().map(|point| point.value);
        let (lowest, highest) = extent(filled.clone());
        let mut divides = false;
        if lowest < highest {
            let mean = to_15_digits(mean(filled.clone()));
            let limit = on_threshold.limit(mean);
            for side in BlankSide::each(blanks.len()) {
                self.tally_into(first, &blanks[..side.in_first]);
                let mut rows = side.in_first as i64;
                for point in &*points {
                    self.rows.add(first, point.place as usize, (point.value <= limit).into());
                    rows += i64::from(point.value <= limit);
                }
                divides |= 0 < rows && rows < self.count;
                let low = || extent(filled.clone().filter(|&value| value <= limit)).1;
                let high = || extent(filled.clone().filter(|&value| value > limit)).0;
                let kind = || CandidateKind::AtMean { mean, low: low(), high: high(), blanks: side.child };
                self.offer(best, order(0, side.child), first, rows, kind);
            }
        }
        self.blank_or_not(blanks, first, best) || divides
    }
}
