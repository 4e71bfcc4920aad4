//! Screens a node of a few rows with no bins and no sort: comparing each row's code with every other's tallies the cut
//! just above it. That has no branch to mispredict, and seldom needs the values, which are not in the cache.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4};

use super::bounds::{Bound, NEVER, Scale};
use super::code::{BLANK_CODE, Codes, ExactCodes};
use super::lanes::{LANES, by_lane, every, twice};
use crate::learn::criterion::Criterion;
use crate::learn::split::candidate::{BestSoFar, CandidateKind};
use crate::learn::split::entry;
use crate::learn::split::rows::lengthen;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::thresholds::{BlankSide, LAST, order};

/// An amount's low bits count rows.
const ROW_BITS: u32 = 7;
const MOST_ROWS: usize = (1 << ROW_BITS) - 1;
/// Above every other or, with 1 added to all, under them.
const BLANK_RANK: u32 = u32::MAX;
/// The first column that tells two rows apart wins, so a screen would gain nothing.
const FEWEST_DISTINCT: usize = 3;
/// What the sizes of a node's distances are scaled to add up to, at most.
const FULL_SCALE: f64 = (1 << 22) as f64;
/// Of the impurity. Cutting each distance to a whole number can move a score by 2 × rows^1.5 ÷ [`FULL_SCALE`].
const SLACK: f64 = 1e-3;

/// The rows of one node, with the copies of each taken together.
#[derive(Default)]
pub struct Pairs {
    /// Where each one's copies start, and then where the last one's end.
    places: Vec<usize>,
    /// What each one adds to a child's excess over the node's own mix, and to its rows. There is a list for the
    /// distances, or one for each class, end to end.
    amounts: Vec<i32x4>,
    keys: Vec<i32x4>,
    /// In one column, a number for each that compares as its value does.
    ranks: Vec<u32>,
    first: Vec<i64>,
}

impl Pairs {
    /// Nothing unless it serves the node with at most so many comparisons for a strip.
    #[inline(never)]
    pub fn start(&mut self, scanner: &Scanner, most_pairs: usize) -> Option<Scale> {
        let (scorer, entries) = (&scanner.scorer, scanner.rows.entries);
        let suits = matches!(scorer.criterion, Criterion::Gini | Criterion::Variance) && !scanner.is_weighted();
        (suits && entries.len() <= MOST_ROWS && scorer.impurity > 0.0).then_some(())?;
        lengthen(&mut self.places, MOST_ROWS + 1, usize::default);
        let mut count = 1;
        for (place, pair) in (1..).zip(entries.array_windows::<2>()) {
            self.places[count] = place;
            count += usize::from(pair[0] != pair[1]);
        }
        self.places[count] = entries.len();
        // Two classes mirror each other.
        let classes = if scorer.present.len() == 2 { &scorer.present[1..] } else { scorer.present };
        (count >= FEWEST_DISTINCT && count * count * classes.len() <= most_pairs).then_some(())?;
        let all = entries.len() as f64;
        let (distances, mean) = (scanner.rows.distances, scorer.total[scorer.total.len() - 1] as f64 / all);
        let scale = if distances.is_empty() { all } else { FULL_SCALE / (all * scorer.impurity.sqrt()) };
        self.keys.resize(count, i32x4::ZERO);
        self.amounts.clear();
        for &class in classes {
            for &[start, end] in self.places[..=count].array_windows() {
                let has_class = entry::class(entries[start]) == usize::from(class);
                let excess = match distances.get(start) {
                    Some(&distance) => ((distance as f64 - mean) * scale) as i32,
                    None => i32::from(has_class) * entries.len() as i32 - scorer.total[usize::from(class)] as i32,
                };
                let amount = (end - start) as i32 * (excess << ROW_BITS | 1);
                self.amounts.push(i32x4::from_array(by_lane(|_| amount)));
            }
        }
        let mirrors = if distances.is_empty() && classes.len() == 1 { 2.0 } else { 1.0 };
        Some(Scale::new(mirrors / (scale * scale), SLACK * scorer.impurity))
    }

    /// Fills a bound for the cut above each row, and returns the floor and the highest ceiling. A row that shares its
    /// code with another, whose value may differ, has no ceiling.
    #[inline(never)]
    pub fn estimate(
        &mut self,
        scanner: &Scanner,
        (codes, exact): (&[Codes], &ExactCodes),
        blanks_first: bool,
        bounds: &mut Vec<Bound>,
    ) -> (f32x4, f32x4) {
        let splat = |value: i32| i32x4::from_array(by_lane(|_| value));
        let widened = |lanes: Codes| cast::<_, i32x4>(twice(lanes).interleave_low(i16x8::ZERO));
        let flip = splat(if blanks_first { 1 << 15 } else { 0 });
        for (key, &place) in self.keys.iter_mut().zip(&self.places) {
            *key = widened(codes[place]) ^ flip;
        }
        let (blank, commonest) = (widened([BLANK_CODE; LANES]) ^ flip, widened(exact.commonest) ^ flip);
        let is_exact = i32x4::from_array(by_lane(|lane| -i32::from(exact.is_exact[lane])));
        let (all, least) = (every(scanner.rows.len() as f32), every(scanner.min_leaf as f32));
        let (keys, mut floor, mut highest) = (&self.keys[..], NEVER, NEVER);
        lengthen(bounds, keys.len(), Bound::default);
        for (bound, &key) in bounds.iter_mut().zip(keys) {
            let (mut squares, mut rows, mut equal, mut amounts) =
                (f32x4::ZERO, f32x4::ZERO, splat(0), &self.amounts[..]);
            while let Some(of_class) = amounts.split_off(..keys.len()) {
                let mut sum;
                (sum, equal) = (splat(0), splat(0));
                for (&other, &amount) in keys.iter().zip(of_class) {
                    (sum, equal) = (sum + (amount & !other.simd_gt(key)), equal - other.simd_eq(key));
                }
                let excess = f32x4::from_i32x4(sum >> ROW_BITS);
                (squares, rows) = (squares + excess * excess, f32x4::from_i32x4(sum & splat(MOST_ROWS as i32)));
            }
            let is_allowed = rows.fast_min(all - rows).simd_ge(least);
            let is_one_value = equal.simd_eq(splat(1)) | is_exact | key.simd_eq(commonest) | key.simd_eq(blank);
            bound.at_end = is_allowed.select(squares / (rows * (all - rows)), NEVER);
            bound.ceiling = cast::<_, f32x4>(is_one_value).select(bound.at_end, f32x4::INFINITY);
            (floor, highest) = (floor.fast_max(bound.at_end), highest.fast_max(bound.ceiling));
        }
        (floor, highest)
    }

    /// Offers the cut above each row whose ceiling reaches `needed`.
    #[inline(never)]
    pub fn offer(
        &mut self,
        scanner: &Scanner,
        (codes, lane, values): (&[Codes], usize, &[f64]),
        (bounds, needed): (&[Vec<Bound>; 2], f32),
        best: &mut BestSoFar,
    ) {
        let (rows, lane) = (scanner.rows, lane % LANES);
        let blanks = self.rank((codes, lane), &bounds[0], |place| values[rows.row(place)]);
        let Self { places, ranks, first, .. } = self;
        for side in BlankSide::each(blanks) {
            let shift = u32::from(side.in_first > 0);
            for ((bound, &low), &place) in bounds[shift as usize].iter().zip(&*ranks).zip(&*places) {
                if bound.ceiling.as_array()[lane] < needed || low == BLANK_RANK {
                    continue;
                }
                scanner.tally_into(first, &[]);
                let (mut count, mut high) = (0, u64::MAX);
                for (&rank, &[start, end]) in ranks.iter().zip(places.array_windows()) {
                    let copies = (end - start) * usize::from(rank.wrapping_add(shift) <= low + shift);
                    rows.add(first, start, copies as i64);
                    count += copies;
                    high = high.min(if rank > low { u64::from(rank) << 32 | start as u64 } else { u64::MAX });
                }
                let (below, low_row, blanks) = (count - side.in_first, rows.row(place), side.child);
                if (high >> 32) as u32 == BLANK_RANK {
                    scanner.offer(best, LAST, first, count as i64, || CandidateKind::IsBlank);
                } else {
                    let high_row = rows.row(high as u32 as usize);
                    let kind = || CandidateKind::Between { low_row, high_row, below, blanks };
                    scanner.offer(best, order(below, blanks), first, count as i64, kind);
                }
            }
        }
    }

    /// Looks at a value only where a code is shared. Returns how many rows are blank.
    #[inline(always)]
    fn rank(&mut self, (codes, lane): (&[Codes], usize), bounds: &[Bound], value: impl Fn(usize) -> f64) -> usize {
        let (places, mut blanks) = (&self.places[..=self.keys.len()], 0);
        self.ranks.resize(self.keys.len(), 0);
        for ((rank, &[place, end]), bound) in self.ranks.iter_mut().zip(places.array_windows()).zip(bounds) {
            let code = codes[place][lane];
            *rank = if code == BLANK_CODE { BLANK_RANK } else { (code as u32) << ROW_BITS };
            blanks += (end - place) * usize::from(code == BLANK_CODE);
            if bound.ceiling.as_array()[lane] == f32::INFINITY {
                let is_under = |&&other: &&usize| codes[other][lane] == code && value(other) < value(place);
                *rank += places[..self.keys.len()].iter().filter(is_under).count() as u32;
            }
        }
        blanks
    }
}
