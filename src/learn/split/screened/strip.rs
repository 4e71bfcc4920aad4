//! One strip of a tree's rows, and what each of its bins could score in the node that was screened last.

use bytemuck::cast;
use wide::f32x4;

use super::binning::{Binning, BinsOfRow};
use super::bins::{Bins, Counter};
use super::bounds::{Bound, NEVER, Pass};
use super::code::{Codes, ExactCodes, Strip};
use super::lanes::{LANES, by_lane, every, whole};
use super::number_codes::ByRow;
use super::pairs::Pairs;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::rows::{Rows, lengthen};
use crate::learn::split::scanner::Scanner;

/// Rows of codes after the last, so that any range can be read four at a time.
const PADDING: usize = 3;

#[derive(Default)]
pub struct ScreenedStrip {
    /// In step with the tree's partition, or just those of the node.
    pub codes: Vec<Codes>,
    pub exact: ExactCodes,
    pub bins: Bins,
    /// They start with the node's own, unless it inherited its bins and has not needed these yet.
    pub bins_of_rows: Vec<BinsOfRow>,
    pub is_dealt: bool,
    /// With the blanks in the second child, and in the first.
    pub bounds: [Vec<Bound>; 2],
    /// The best estimate of an allowed cut between bins, and the highest ceiling of each pass.
    floor: f32x4,
    ceilings: [f32x4; 2],
}

impl ScreenedStrip {
    #[inline(never)]
    pub fn new(strip: &Strip, rows: &[u32]) -> Self {
        let (source, mut codes) = (&strip.codes[..], Vec::with_capacity(rows.len() + PADDING));
        codes.extend(rows.iter().map(|&row| source[row as usize]));
        codes.extend([Codes::default(); PADDING]);
        Self { codes, exact: strip.exact, ..Self::default() }
    }

    /// Takes the codes of a node's rows in four columns.
    #[inline(never)]
    pub fn gather(&mut self, (columns, stride): (&[ByRow; LANES], usize), entries: &[Entry]) {
        self.exact.is_exact = by_lane(|lane| columns[lane].is_exact);
        self.exact.commonest = by_lane(|lane| columns[lane].commonest);
        lengthen(&mut self.codes, entries.len() + PADDING, Codes::default);
        let length = columns[0].codes.len();
        let columns = by_lane(|lane| &columns[lane].codes[..length]);
        for (codes, &entry) in self.codes.iter_mut().zip(entries) {
            *codes = by_lane(|lane| columns[lane][entry::row(entry) * stride]);
        }
    }

    #[inline]
    pub fn floor(&self, lane: usize) -> f32 {
        self.floor.as_array()[lane % LANES]
    }

    /// Makes bins for a node whose rows begin at `start` in the codes, and tallies them.
    pub fn count(&mut self, rows: Rows, start: usize, counter: &mut Counter) {
        self.bins.binning = Binning::over(&self.codes[start..][..rows.len()], &self.exact, counter.most_bins);
        self.deal(start, rows.len());
        counter.count(rows, &self.bins_of_rows, &mut self.bins);
    }

    /// Finds the bins of so many rows.
    pub fn deal(&mut self, start: usize, rows: usize) {
        let padded = rows.next_multiple_of(4);
        lengthen(&mut self.bins_of_rows, padded, Default::default);
        self.bins.binning.deal(&self.codes[start..][..padded], &mut self.bins_of_rows[..padded]);
        self.is_dealt = true;
    }

    /// A score that none of a lane's cuts passes, on the scale of estimates.
    #[inline]
    pub fn ceiling(&self, lane: usize) -> f32 {
        self.ceilings[0].fast_max(self.ceilings[1]).as_array()[lane % LANES]
    }

    /// Works out what each bin could score.
    #[inline(never)]
    pub fn screen(&mut self, scanner: &Scanner, counter: &Counter) {
        let bins = &self.bins;
        let has_blanks = bins.rows[bins.count()].simd_lt(bins.rows[bins.count() + 1]).any();
        (self.floor, self.ceilings[1]) = (NEVER, NEVER);
        for side in 0..1 + usize::from(has_blanks) {
            let pass = Pass { scorer: &scanner.scorer, counter, bins, blanks_first: side == 1 };
            lengthen(&mut self.bounds[side], bins.count(), Bound::default);
            let bounds = &mut self.bounds[side][..bins.count()];
            pass.estimate(bounds);
            let (floor, ceiling) = settle(&pass, scanner, bounds);
            (self.floor, self.ceilings[side]) = (self.floor.fast_max(floor), ceiling);
        }
    }

    /// The same for the cut above each row of a small node, whose rows begin at `start` in the codes.
    pub fn screen_pairs(&mut self, scanner: &Scanner, start: usize, pairs: &mut Pairs) {
        let codes = &self.codes[start..][..scanner.rows.len()];
        (self.floor, self.ceilings[1]) = (NEVER, NEVER);
        for side in 0..1 + usize::from(has_blanks(codes)) {
            let (floor, ceiling) = pairs.estimate(scanner, (codes, &self.exact), side == 1, &mut self.bounds[side]);
            (self.floor, self.ceilings[side]) = (self.floor.fast_max(floor), ceiling);
        }
    }
}

/// Only a blank's code has a sign.
fn has_blanks(codes: &[Codes]) -> bool {
    let all = codes.iter().fold(0, |all, &row| all | cast::<_, u64>(row));
    all & cast::<_, u64>([i16::MIN; LANES]) != 0
}

/// Lowers the ceilings of bins that have no cut inside, or none that is allowed. Returns the floor and the highest ceiling.
#[inline(never)]
fn settle(pass: &Pass, scanner: &Scanner, bounds: &mut [Bound]) -> (f32x4, f32x4) {
    let (least, most) = (every(scanner.min_leaf as f32), every((scanner.rows.len() as i64 - scanner.min_leaf) as f32));
    let (ahead, [lone_from, lone_to]) = (pass.ahead(&pass.bins.rows), pass.bins.binning.lone);
    let (mut floor, mut highest, mut start, mut bin) = (NEVER, NEVER, ahead, f32x4::ZERO);
    for (bound, &rows) in bounds.iter_mut().zip(&pass.bins.rows[1..]) {
        let end = rows + ahead;
        let is_open = end.simd_gt(start) & end.simd_ge(least) & start.simd_lt(most);
        let is_lone = (bin.simd_ge(lone_from) & bin.simd_le(lone_to)) | end.simd_eq(start + f32x4::ONE);
        let at_end = (is_open & end.simd_le(most)).select(bound.at_end, NEVER);
        bound.ceiling = is_lone.select(at_end, is_open.select(bound.ceiling, NEVER));
        (floor, highest) = (floor.fast_max(at_end), highest.fast_max(bound.ceiling));
        (start, bin) = (end, bin + f32x4::ONE);
    }
    (floor, highest)
}

/// One column of a screened node.
#[derive(Clone, Copy)]
pub struct BinnedColumn<'a> {
    counter: &'a Counter,
    strip: &'a ScreenedStrip,
    pub codes: &'a [Codes],
    pub lane: usize,
}

impl<'a> BinnedColumn<'a> {
    /// The node's rows begin at `start` in the strip's codes.
    #[inline]
    pub fn new(strip: &'a ScreenedStrip, lane: usize, start: usize, counter: &'a Counter) -> Self {
        Self { counter, strip, codes: &strip.codes[start..], lane: lane % LANES }
    }

    /// The bins with a cut, inside or at their end, whose estimate may reach `needed`.
    #[inline]
    pub fn promising(&self, blanks_first: bool, needed: f32, bins: &mut Vec<usize>) {
        let side = usize::from(blanks_first);
        bins.clear();
        if self.strip.ceilings[side].as_array()[self.lane] >= needed {
            for (bin, bound) in self.strip.bounds[side][..self.strip.bins.count()].iter().enumerate() {
                if bound.ceiling.as_array()[self.lane] >= needed {
                    bins.push(bin);
                }
            }
        }
    }

    pub fn exact(&self) -> &ExactCodes {
        &self.strip.exact
    }

    /// The bins of each of the node's rows, in all lanes.
    pub fn bins_of_rows(&self) -> &[BinsOfRow] {
        &self.strip.bins_of_rows
    }

    #[inline]
    pub fn rows_under(&self, edge: usize) -> usize {
        whole(&self.strip.bins.rows[edge], self.lane)
    }

    /// The rows that are not blank.
    #[inline]
    pub fn filled(&self) -> usize {
        self.rows_under(self.strip.bins.count())
    }

    #[inline]
    pub fn rows_in(&self, bin: usize) -> usize {
        self.rows_under(bin + 1) - self.rows_under(bin)
    }

    /// Whether a bin is known to hold a single value.
    #[inline]
    pub fn is_lone(&self, bin: usize) -> bool {
        let [from, to] = &self.strip.bins.binning.lone;
        (from.as_array()[self.lane]..=to.as_array()[self.lane]).contains(&(bin as f32)) || self.rows_in(bin) == 1
    }

    /// The tally of the rows under an edge, and of the blanks if they come first. Other classes' counts stay as they are.
    pub fn tally_under(&self, edge: usize, blanks_first: bool, tally: &mut [i64]) {
        let (bins, counter, ahead) = (&self.strip.bins, self.counter, i64::from(blanks_first));
        let (filled, all, lane) = (bins.count(), bins.count() + 1, self.lane % LANES);
        let sum = |under: &[[i64; LANES]]| under[edge][lane] + ahead * (under[all][lane] - under[filled][lane]);
        let Some(weights) = &bins.weights else {
            for (place, &class) in counter.present.iter().enumerate() {
                tally[class] = count_under(bins.class(place), edge, blanks_first, lane);
            }
            if counter.present.is_empty() {
                tally[0] = count_under(&bins.rows[..bins.edges()], edge, blanks_first, lane);
                tally[1] = sum(&bins.sums) + tally[0] * counter.centre;
            }
            return;
        };
        for (&class, under) in counter.present.iter().zip(weights.of_classes.chunks_exact(bins.edges())) {
            tally[class] = sum(under);
        }
        if counter.present.is_empty() {
            (tally[0], tally[1]) = (sum(&weights.of_classes), sum(&bins.sums));
        }
    }
}

/// The blanks lie between the last two edges.
#[inline(always)]
fn count_under(counts: &[f32x4], edge: usize, blanks_first: bool, lane: usize) -> i64 {
    let blanks = if let (true, [.., filled, all]) = (blanks_first, counts) { *all - *filled } else { f32x4::ZERO };
    whole(&(counts[edge] + blanks), lane) as i64
}
