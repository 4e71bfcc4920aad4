//! The candidates of a number column.

use super::bins::lengthen;
use super::contest::{Ask, Contest};
use super::screen::BinnedColumn;
use super::tally::{add, with_width};
use super::{Judge, Scratch};
use crate::learn::entry::{self, Entry};
use crate::learn::lanes::LANES;
use crate::learn::numbers::{extent, mean, to_15_digits};
use crate::learn::sort::{Point, sort};

/// Thresholds rise, each with the blanks in the second child and then in the first; "is it blank?" comes last.
fn order(below: usize, blanks: Option<usize>) -> usize {
    2 * below + usize::from(blanks == Some(0))
}

const LAST: usize = usize::MAX;

fn places_for_blanks(blanks: usize) -> &'static [Option<usize>] {
    if blanks == 0 { &[None] } else { &[Some(1), Some(0)] }
}

/// Where a run of sorted rows stands among the node's.
#[derive(Clone, Copy)]
struct Start {
    /// The rows with lower values.
    below: usize,
    /// The blanks that are in the first child.
    ahead: usize,
    blanks: Option<usize>,
}

impl Judge<'_> {
    /// Every midpoint, by sorting all of the node's rows.
    #[inline(never)]
    pub(super) fn every_threshold(&self, values: &[f64], scratch: &mut Scratch, contest: &mut Contest) {
        let Scratch { first, points, spare, picked: blanks, .. } = scratch;
        points.clear();
        blanks.clear();
        for &entry in self.entries {
            let value = values[entry::row(entry)];
            if value.is_nan() { blanks.push(entry) } else { points.push(Point { value, entry }) }
        }
        sort(points, spare);
        for &place in places_for_blanks(blanks.len()) {
            let ahead = if place == Some(0) { &blanks[..] } else { &[] };
            self.tally_into(first, ahead);
            self.cuts_within(points, Start { below: 0, ahead: ahead.len(), blanks: place }, first, contest);
        }
        self.blank_or_not(blanks, first, contest);
    }

    /// The midpoints that the screen lets through.
    #[inline(never)]
    pub(super) fn screened_thresholds(
        &self,
        column: BinnedColumn,
        values: &[f64],
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) {
        let (scale, blank_rows) = (&column.screen.scale, self.entries.len() - column.filled());
        contest.expect(column.floor());
        // A tie with an earlier column is of no use.
        let needed = scale.needed(contest.bar().max(contest.lead() + scale.least_step));
        for &blanks in places_for_blanks(blank_rows) {
            column.promising(blanks == Some(0), needed, &mut scratch.bins);
            if !scratch.bins.is_empty() {
                let ahead = if blanks == Some(0) { blank_rows } else { 0 };
                self.sort_bins(column, values, scratch);
                self.cuts_of_bins(column, values, Start { below: 0, ahead, blanks }, scratch, contest);
            }
        }
    }

    /// Sorts the rows of those promising bins that may have a cut inside.
    #[inline(never)]
    fn sort_bins(&self, column: BinnedColumn, values: &[f64], scratch: &mut Scratch) {
        let Scratch { bins, picked, points, spare, .. } = scratch;
        let (mut is_wanted, mut rows) = ([false; 256], 0);
        for &bin in bins.iter().filter(|&&bin| !column.is_lone(bin)) {
            is_wanted[bin] = true;
            rows += column.rows_in(bin);
        }
        if rows > 0 {
            lengthen(picked, rows + 1, Entry::default);
            lengthen(points, rows, Point::default);
            pick(column.bins_of_rows(), column.lane, &is_wanted, self.entries, picked);
            for (point, &entry) in points.iter_mut().zip(&picked[..rows]) {
                *point = Point { value: values[entry::row(entry)], entry };
            }
            sort(&mut points[..rows], spare);
        }
    }

    /// The cuts inside each promising bin, and the one at its end.
    #[inline(never)]
    fn cuts_of_bins(
        &self,
        column: BinnedColumn,
        values: &[f64],
        Start { ahead, blanks, .. }: Start,
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) {
        let Scratch { bins, points, first, .. } = scratch;
        let mut points = &points[..];
        self.tally_into(first, &[]);
        for &bin in &*bins {
            let inside;
            (inside, points) = points.split_at(if column.is_lone(bin) { 0 } else { column.rows_in(bin) });
            if !inside.is_empty() {
                column.tally_under(bin, ahead > 0, first);
                self.cuts_within(inside, Start { below: column.rows_under(bin), ahead, blanks }, first, contest);
            }
            let below = column.rows_under(bin + 1);
            column.tally_under(bin + 1, ahead > 0, first);
            let is_last = below == column.filled();
            self.offer(contest, if is_last { LAST } else { order(below, blanks) }, first, (ahead + below) as i64, || {
                if is_last {
                    return Ask::IsBlank;
                }
                let low = inside.last().map_or_else(|| self.extent_of_bin(column, bin, values).1, |last| last.value);
                let next = (bin + 1..).find(|&next| column.rows_in(next) > 0).unwrap_or(bin);
                Ask::Between { low, high: self.extent_of_bin(column, next, values).0, below, blanks }
            });
        }
    }

    #[inline(never)]
    fn extent_of_bin(&self, column: BinnedColumn, bin: usize, values: &[f64]) -> (f64, f64) {
        let rows = column.bins_of_rows().iter().zip(self.entries);
        let inside = rows.filter(|(bins, _)| usize::from(bins[column.lane % LANES]) == bin);
        let values = inside.map(|(_, &entry)| values[entry::row(entry)]);
        extent(values.take(if column.is_lone(bin) { 1 } else { column.rows_in(bin) }))
    }

    /// `first` is the tally of the first child before the run.
    #[inline(never)]
    fn cuts_within(&self, run: &[Point], start: Start, first: &mut [i64], contest: &mut Contest) {
        let Start { ahead, blanks, .. } = start;
        with_width(
            first.len(),
            #[inline(always)]
            |width| {
                let first = &mut first[..width];
                for (below, [low, high]) in (start.below + 1..).zip(run.array_windows()) {
                    add(first, low.entry, self.distances, 1);
                    if low.value < high.value {
                        let ask = || Ask::Between { low: low.value, high: high.value, below, blanks };
                        self.offer(contest, order(below, blanks), first, (ahead + below) as i64, ask);
                    }
                }
            },
        );
    }

    fn blank_or_not(&self, blanks: &[Entry], first: &mut Vec<i64>, contest: &mut Contest) -> bool {
        let divides = !blanks.is_empty() && blanks.len() < self.entries.len();
        if divides {
            self.tally_into(first, blanks);
            self.offer(contest, LAST, first, blanks.len() as i64, || Ask::IsBlank);
        }
        divides
    }

    /// Whether the node has two values, or a value and a blank.
    pub(super) fn varies(&self, values: &[f64]) -> bool {
        let cell = |entry: &Entry| Some(values[entry::row(*entry)]).filter(|value| !value.is_nan());
        self.entries.iter().any(|entry| cell(entry) != cell(&self.entries[0]))
    }

    /// The node's average as the only threshold.
    #[inline(never)]
    pub(super) fn mean_threshold(&self, values: &[f64], scratch: &mut Scratch, contest: &mut Contest) -> bool {
        let value = |entry: &Entry| values[entry::row(*entry)];
        let filled = self.entries.iter().map(value).filter(|value| !value.is_nan());
        let blanks: Vec<Entry> = self.entries.iter().copied().filter(|entry| value(entry).is_nan()).collect();
        let (lowest, highest) = extent(filled.clone());
        let mut divides = false;
        if lowest < highest {
            let mean = to_15_digits(mean(filled.clone()));
            let low = extent(filled.clone().filter(|&value| value <= mean)).1;
            let high = extent(filled.filter(|&value| value > mean)).0;
            for &place in places_for_blanks(blanks.len()) {
                self.tally_into(&mut scratch.first, if place == Some(0) { &blanks } else { &[] });
                for entry in self.entries {
                    add(&mut scratch.first, *entry, self.distances, (value(entry) <= mean).into());
                }
                let rows = self.scorer.rows_of(&scratch.first);
                divides |= 0 < rows && rows < self.scorer.rows;
                let ask = || Ask::AtMean { mean, low, high, blanks: place };
                self.offer(contest, order(0, place), &scratch.first, rows, ask);
            }
        }
        self.blank_or_not(&blanks, &mut scratch.first, contest) || divides
    }
}

/// Every entry is written and an unwanted one overwritten, since a branch here could not be predicted.
#[inline(never)]
fn pick(bins: &[[u8; LANES]], lane: usize, is_wanted: &[bool; 256], entries: &[Entry], picked: &mut [Entry]) {
    let mut count = 0;
    for (bins, &entry) in bins.iter().zip(entries) {
        picked[count] = entry;
        count += usize::from(is_wanted[usize::from(bins[lane % LANES])]);
    }
}
