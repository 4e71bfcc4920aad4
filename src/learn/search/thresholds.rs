//! The candidates of a number column.

use super::contest::{Ask, Contest};
use super::running::Running;
use super::tally::with_width;
use super::{Judge, Scratch};
use crate::learn::entry;
use crate::learn::numbers::{extent, mean, to_15_digits};
use crate::learn::sort::Point;

/// Thresholds rise, each with the blanks in the second child and then in the first; "is it blank?" comes last.
pub fn order(below: usize, blanks: Option<usize>) -> usize {
    2 * below + usize::from(blanks == Some(0))
}

pub const LAST: usize = usize::MAX;

pub fn places_for_blanks(blanks: usize) -> &'static [Option<usize>] {
    if blanks == 0 { &[None] } else { &[Some(1), Some(0)] }
}

/// Where the node's blanks go.
#[derive(Clone, Copy)]
pub struct Placing {
    pub blanks: Option<usize>,
    /// How many that puts in the first child.
    pub ahead: usize,
}

impl Judge<'_> {
    /// Every midpoint, by sorting all of the node's rows.
    #[inline(never)]
    pub(super) fn every_threshold(&self, values: &[f64], scratch: &mut Scratch, contest: &mut Contest) {
        let Scratch { first, sorter, .. } = scratch;
        let (points, blanks) = sorter.sort_all(self.rows, values);
        for &place in places_for_blanks(blanks.len()) {
            let ahead = if place == Some(0) { blanks } else { &[] };
            self.tally_into(first, ahead);
            self.cuts_within(points, 0, Placing { blanks: place, ahead: ahead.len() }, first, contest);
        }
        self.blank_or_not(blanks, first, contest);
    }

    /// The run comes after `before` rows with lower values, and `first` is the tally of the first child until then.
    #[inline(always)]
    pub(super) fn cuts_within(
        &self,
        run: &[Point],
        before: usize,
        placing: Placing,
        first: &mut [i64],
        contest: &mut Contest,
    ) {
        match Running::start(&self.scorer, first) {
            Some(running) => self.cuts_of_many_classes(run, (before, placing), running, first, contest),
            None => self.cuts_of_few_classes(run, (before, placing), first, contest),
        }
    }

    #[inline(never)]
    fn cuts_of_few_classes(&self, run: &[Point], start: (usize, Placing), first: &mut [i64], contest: &mut Contest) {
        with_width(
            first.len(),
            #[inline(always)]
            |width| {
                let first = &mut first[..width];
                for (below, pair) in (start.0 + 1..).zip(run.array_windows::<2>()) {
                    self.rows.add(first, pair[0].place as usize, 1);
                    self.offer_cut(pair, below, start.1, first, contest);
                }
            },
        );
    }

    #[inline(never)]
    fn cuts_of_many_classes(
        &self,
        run: &[Point],
        (before, placing): (usize, Placing),
        mut running: Running,
        first: &mut [i64],
        contest: &mut Contest,
    ) {
        for (below, pair) in (before + 1..).zip(run.array_windows::<2>()) {
            running.add(first, entry::class(self.rows.entries[pair[0].place as usize]));
            if running.may_reach((placing.ahead + below) as i64, contest.bar()) {
                self.offer_cut(pair, below, placing, first, contest);
            }
        }
    }

    #[inline(always)]
    fn offer_cut(
        &self,
        [low, high]: &[Point; 2],
        below: usize,
        placing: Placing,
        first: &[i64],
        contest: &mut Contest,
    ) {
        let (Placing { blanks, ahead }, row) = (placing, |point: &Point| self.rows.row(point.place as usize));
        if low.value < high.value {
            let ask = || Ask::Between { low_row: row(low), high_row: row(high), below, blanks };
            self.offer(contest, order(below, blanks), first, (ahead + below) as i64, ask);
        }
    }

    fn blank_or_not(&self, blanks: &[u32], first: &mut Vec<i64>, contest: &mut Contest) -> bool {
        let divides = !blanks.is_empty() && blanks.len() < self.rows.len();
        if divides {
            self.tally_into(first, blanks);
            self.offer(contest, LAST, first, blanks.len() as i64, || Ask::IsBlank);
        }
        divides
    }

    /// Whether the node has two values, or a value and a blank.
    pub(super) fn varies(&self, values: &[f64]) -> bool {
        let cell = |place: usize| Some(values[self.rows.row(place)]).filter(|value| !value.is_nan());
        (1..self.rows.len()).any(|place| cell(place) != cell(0))
    }

    /// The node's average as the only threshold.
    #[inline(never)]
    pub(super) fn mean_threshold(&self, values: &[f64], scratch: &mut Scratch, contest: &mut Contest) -> bool {
        let Scratch { first, sorter, .. } = scratch;
        let (points, blanks) = sorter.gather(self.rows, values);
        let filled = points.iter().map(|point| point.value);
        let (lowest, highest) = extent(filled.clone());
        let mut divides = false;
        if lowest < highest {
            let mean = to_15_digits(mean(filled.clone()));
            for &place in places_for_blanks(blanks.len()) {
                self.tally_into(first, if place == Some(0) { blanks } else { &[] });
                for point in points {
                    self.rows.add(first, point.place as usize, (point.value <= mean).into());
                }
                let rows = self.scorer.rows_of(first);
                divides |= 0 < rows && rows < self.scorer.rows;
                let low = || extent(filled.clone().filter(|&value| value <= mean)).1;
                let high = || extent(filled.clone().filter(|&value| value > mean)).0;
                let ask = || Ask::AtMean { mean, low: low(), high: high(), blanks: place };
                self.offer(contest, order(0, place), first, rows, ask);
            }
        }
        self.blank_or_not(blanks, first, contest) || divides
    }
}
