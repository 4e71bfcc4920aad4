//! The candidates of a number column.

use super::bins::lengthen;
use super::contest::{Ask, Contest};
use super::screen::BinnedColumn;
use super::tally::{add, with_width};
use super::{Judge, Scratch};
use crate::learn::entry::{self, Entry};
use crate::learn::lanes::LANES;
use crate::learn::numbers::{extent, extreme_rows, mean, to_15_digits};
use crate::learn::sort::{Point, Spare, sort};

/// Thresholds rise, each with the blanks in the second child and then in the first; "is it blank?" comes last.
fn order(below: usize, blanks: Option<usize>) -> usize {
    2 * below + usize::from(blanks == Some(0))
}

const LAST: usize = usize::MAX;
const ROWS_THAT_SHARE_CODES: usize = 2000;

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
        let Scratch { bins, is_wanted: Wanted(is_wanted), picked, points, spare, .. } = scratch;
        let (lane, mut rows) = (column.lane % LANES, 0);
        for &bin in bins.iter().filter(|&&bin| !column.is_lone(bin)) {
            is_wanted[bin] = true;
            rows += column.rows_in(bin);
        }
        if rows == 0 {
            return;
        }
        lengthen(picked, rows + 1, u32::default);
        lengthen(points, rows, Point::default);
        pick(&column.bins_of_rows()[..self.entries.len()], lane, is_wanted, picked);
        bins.iter().for_each(|&bin| is_wanted[bin] = false);
        let points = &mut points[..rows];
        let is_exact = column.key().is_exact[lane];
        // The values themselves are seldom in the cache, so codes stand in for them unless many rows share one.
        let by_codes = is_exact || self.entries.len() < ROWS_THAT_SHARE_CODES;
        for (point, &place) in points.iter_mut().zip(&*picked) {
            let (code, entry) = (column.codes[place as usize][lane], self.entries[place as usize]);
            *point = Point { value: if by_codes { code.into() } else { values[entry::row(entry)] }, entry };
        }
        sort(points, spare);
        if by_codes && !is_exact {
            let shared = points.chunk_by_mut(|a, b| a.value == b.value).filter(|run| run.len() > 1);
            shared.for_each(|run| order_within_code(run, values, spare));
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
        for (place, &bin) in bins.iter().enumerate() {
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
                let next = (bin + 1..).find(|&next| column.rows_in(next) > 0).unwrap_or(bin);
                let after = points.first().filter(|_| bins.get(place + 1) == Some(&next) && !column.is_lone(next));
                let row = |point: &Point| entry::row(point.entry);
                let low_row = inside.last().map_or_else(|| self.ends_of_bin(column, bin, values).1, row);
                let high_row = after.map_or_else(|| self.ends_of_bin(column, next, values).0, row);
                Ask::Between { low_row, high_row, below, blanks }
            });
        }
    }

    /// The rows with the lowest and the highest value in a bin that is not empty.
    #[inline(never)]
    fn ends_of_bin(&self, column: BinnedColumn, bin: usize, values: &[f64]) -> (usize, usize) {
        let rows = column.bins_of_rows().iter().zip(self.entries);
        let inside = rows.filter(|(bins, _)| usize::from(bins[column.lane % LANES]) == bin);
        let rows = inside.map(|(_, &entry)| entry::row(entry));
        extreme_rows(rows.take(if column.is_lone(bin) { 1 } else { column.rows_in(bin) }), values).unwrap_or_default()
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
                        let (low_row, high_row) = (entry::row(low.entry), entry::row(high.entry));
                        let ask = || Ask::Between { low_row, high_row, below, blanks };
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

/// Sorts points that stand at one code by their rows' values, and spreads those that differ over the step to the next code.
#[inline(never)]
fn order_within_code(run: &mut [Point], values: &[f64], spare: &mut Spare) {
    const STEP: f64 = 1.0 / (1u64 << 32) as f64;
    let mut spread = run[0].value;
    run.iter_mut().for_each(|point| point.value = values[entry::row(point.entry)]);
    sort(run, spare);
    let mut last = run[0].value;
    for point in run {
        spread += STEP * f64::from(u8::from(point.value > last));
        last = std::mem::replace(&mut point.value, spread);
    }
}

/// For each bin. All are false between uses.
pub(super) struct Wanted([bool; 256]);

impl Default for Wanted {
    fn default() -> Self {
        Self([false; 256])
    }
}

/// Lists the rows in the wanted bins. Each is written and an unwanted one overwritten, so there is no branch to mispredict.
#[inline(never)]
fn pick(bins: &[[u8; LANES]], lane: usize, is_wanted: &[bool; 256], picked: &mut [u32]) {
    let mut count = 0;
    for (place, bins) in (0..).zip(bins) {
        picked[count] = place;
        count += usize::from(is_wanted[usize::from(bins[lane % LANES])]);
    }
}
