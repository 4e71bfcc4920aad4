//! The candidates of a number column.

use super::contest::{Ask, Contest};
use super::screen::{Bound, LONGEST_BLOCK, Sieve};
use super::tally::{Groups, add, with_width};
use super::{Judge, Scratch};
use crate::learn::entry::{self, Entry};
use crate::learn::numbers::{extent, mean, to_15_digits};

/// Thresholds rise, each with the blanks in the second child and then in the first; "is it blank?" comes last.
fn order(below: usize, blanks: Option<usize>) -> usize {
    2 * below + usize::from(blanks == Some(0))
}

const LAST: usize = usize::MAX;

fn places_for_blanks(blanks: i64) -> &'static [Option<usize>] {
    if blanks == 0 { &[None] } else { &[Some(1), Some(0)] }
}

/// A node's entries in a column's order, with the blanks last.
#[derive(Clone, Copy)]
pub(super) struct SortedColumn<'a> {
    pub list: &'a [Entry],
    pub values: &'a [f64],
    pub has_blanks: bool,
}

impl SortedColumn<'_> {
    pub fn divides(&self) -> bool {
        let [first, last] = [0, self.list.len() - 1].map(|place| self.values[entry::row(self.list[place])]);
        first != last && !first.is_nan()
    }
}

impl Judge<'_> {
    /// Every midpoint of a sorted list.
    #[inline(never)]
    pub(super) fn sorted_thresholds(
        &self,
        SortedColumn { list, values, has_blanks }: SortedColumn,
        (bound, sieve): (&impl Bound, &impl Sieve),
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) {
        let is_filled = |entry: &Entry| !values[entry::row(*entry)].is_nan();
        let (list, blanks) = list.split_at(if has_blanks { list.partition_point(is_filled) } else { list.len() });
        for &place in places_for_blanks(blanks.len() as i64).iter().filter(|_| list.len() > 1) {
            let ahead = if place == Some(0) { blanks } else { &[] };
            self.tally_into(&mut scratch.first, ahead);
            self.scan(Scan { list, values, ahead: ahead.len() as i64, blanks: place }, bound, sieve, scratch, contest);
        }
        self.blank_or_not(blanks, scratch, contest);
    }

    fn blank_or_not(&self, blanks: &[Entry], scratch: &mut Scratch, contest: &mut Contest) -> bool {
        let divides = !blanks.is_empty() && (blanks.len() as i64) < self.scorer.rows;
        if divides {
            self.tally_into(&mut scratch.first, blanks);
            self.offer(contest, LAST, &scratch.first, blanks.len() as i64, || Ask::IsBlank);
        }
        divides
    }

    /// First goes through the list a block at a time, raising the bar with the thresholds between blocks. Then looks
    /// inside only the blocks that could still reach it.
    #[inline]
    fn scan(&self, scan: Scan, bound: &impl Bound, sieve: &impl Sieve, scratch: &mut Scratch, contest: &mut Contest) {
        let Scratch { first, blocks, firsts, .. } = scratch;
        // The last entry is never in the first child.
        let list = &scan.list[..scan.list.len() - 1];
        let look_inside = |start: usize, block: &[Entry], first: &mut [i64], contest: &mut Contest| {
            sieve.sift(block, first, scan.ahead + start as i64, contest.bar(), |added, first| {
                self.visit(&scan, start + added, first, contest);
                contest.bar()
            });
        };
        if list.len() < self.rows_for_blocks {
            return look_inside(0, list, first, contest);
        }
        // A random walk strays by about √rows, so blocks of that size are ruled out even where there is only noise.
        let size = ((list.len() as f64).sqrt() as usize).next_multiple_of(8).min(LONGEST_BLOCK);
        blocks.clear();
        firsts.clear();
        for (start, block) in (0..).step_by(size).zip(list.chunks(size)) {
            let ceiling = bound.skip(block, first, scan.ahead + start as i64);
            if ceiling < self.scorer.estimate_bar(contest.bar()) {
                continue;
            }
            blocks.push((start, ceiling));
            firsts.extend(first.iter().copied());
            let below = start + block.len();
            if let Some(score) = self.score(first, scan.ahead + below as i64, contest.bar())
                && scan.gap(below).is_some()
            {
                contest.expect(score);
            }
        }
        for (&(start, ceiling), first) in blocks.iter().zip(firsts.chunks_exact_mut(first.len())) {
            let block = &list[start..list.len().min(start + size)];
            if ceiling >= self.scorer.estimate_bar(contest.bar()) && scan.value(start) < scan.value(start + block.len())
            {
                block.iter().for_each(|&entry| add(first, entry, self.distances, -1));
                look_inside(start, block, first, contest);
            }
        }
    }

    #[inline(never)]
    fn visit(&self, scan: &Scan, below: usize, first: &[i64], contest: &mut Contest) {
        // The values come last, since they are seldom in the cache.
        let (order, rows) = (order(below, scan.blanks), scan.ahead + below as i64);
        if let Some(score) = self.score(first, rows, contest.bar())
            && contest.admits(order, score)
            && let Some((low, high)) = scan.gap(below)
        {
            contest.enter(order, score, rows, Ask::Between { low, high, below, blanks: scan.blanks });
        }
    }

    /// Every midpoint of a column whose values were counted.
    #[inline(never)]
    pub(super) fn counted_thresholds(&self, values: &[f64], scratch: &mut Scratch, contest: &mut Contest) {
        let Scratch { groups, first, .. } = scratch;
        let blank = groups.blank();
        let filled = groups.len() - usize::from(blank.is_some());
        let blank_rows = blank.map_or(0, |blank| groups.rows[blank]);
        let value = |groups: &Groups, group: usize| values[groups.codes[group] as usize];
        for &blanks in places_for_blanks(blank_rows) {
            self.tally_into(first, &[]);
            let ahead = blank.filter(|_| blanks == Some(0)).map_or(0, |blank| groups.add_to(first, blank, 1));
            with_width(
                first.len(),
                #[inline(always)]
                |width| {
                    let (first, mut below) = (&mut first[..width], 0);
                    for group in 1..filled {
                        below += groups.add_to(first, group - 1, 1) as usize;
                        let ask = || Ask::Between {
                            low: value(groups, group - 1),
                            high: value(groups, group),
                            below,
                            blanks,
                        };
                        self.offer(contest, order(below, blanks), first, ahead + below as i64, ask);
                    }
                },
            );
        }
        if let Some(blank) = blank {
            self.offer(contest, LAST, groups.tally(blank), blank_rows, || Ask::IsBlank);
        }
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
            for &place in places_for_blanks(blanks.len() as i64) {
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
        self.blank_or_not(&blanks, scratch, contest) || divides
    }
}

/// One pass through a node's values that are not blank, with the blanks on one side.
struct Scan<'a> {
    list: &'a [Entry],
    values: &'a [f64],
    /// The blanks that are in the first child from the start.
    ahead: i64,
    blanks: Option<usize>,
}

impl Scan<'_> {
    /// The values on either side of a cut, unless they are equal and so cannot be parted.
    #[inline]
    fn gap(&self, below: usize) -> Option<(f64, f64)> {
        Some((self.value(below - 1), self.value(below))).filter(|(low, high)| low < high)
    }

    #[inline]
    fn value(&self, place: usize) -> f64 {
        self.values[entry::row(self.list[place])]
    }
}
