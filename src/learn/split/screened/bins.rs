//! Tallies a node's rows under the edge of each bin.
//!
//! Bin `b` lies between edges `b` and `b + 1`. The blanks have a bin after all the others.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, i64x2, u32x4};

use super::binning::{BIN_LIMIT, BIN_SHIFT, Binning, BinsOfRow, bin_in};
use super::lanes::{LANES, by_lane, every, twice, whole};
use super::weights::{Weigher, Weights, bits_of_unit};
use crate::learn::criterion::Impurity;
use crate::learn::numbers::extent;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::rows::{Rows, lengthen};
use crate::learn::split::scanner::Scanner;

/// Up to so many counts, comparing many cells at once with each is quicker than adding the cells one by one.
const FEW_COUNTS: usize = 6;
/// Fewer bins are best where the bound of each takes several terms, or logarithms.
const SHARE_OF_DEAR_BINS: f64 = 0.8;
const COUNT_BITS: u32 = 24;
/// Sizes are rounded, so their sum or difference could come out too small.
const MARGIN: f32 = 1.0 + 4.0 * f32::EPSILON;

/// One strip of one node.
#[derive(Default)]
pub struct Bins {
    pub binning: Binning,
    /// The rows under each edge. These and the counts of classes are whole numbers, and exact.
    pub rows: Vec<f32x4>,
    /// The same for each class that the node has, end to end. With weights these are in units.
    classes: Vec<f32x4>,
    /// Nothing if every row weighs 1.
    pub weights: Option<Weights>,
    /// For regression: the sum of distances from [`Counter::centre`] under each edge, and of their sizes in each bin.
    pub sums: Vec<[i64; LANES]>,
    pub sizes: Vec<f32x4>,
}

impl Bins {
    /// Without that of the blanks.
    #[inline(always)]
    pub fn count(&self) -> usize {
        self.binning.bins
    }

    #[inline(always)]
    pub fn edges(&self) -> usize {
        self.count() + 2
    }

    /// Takes away the tallies of some of its unweighted rows.
    #[inline(never)]
    pub fn subtract(&mut self, part: &Self, classes: usize) {
        let edges = self.edges();
        for (all, part) in
            [(&mut self.rows[..edges], &part.rows), (&mut self.classes[..classes * edges], &part.classes)]
        {
            for (all, part) in all.iter_mut().zip(part) {
                *all -= *part;
            }
        }
        if classes == 0 {
            let (sums, sizes) =
                (self.sums[1..edges].iter_mut().zip(&part.sums[1..]), self.sizes.iter_mut().zip(&part.sizes));
            for ((sums, of_part), (size, size_of_part)) in sums.zip(sizes) {
                (*sums, *size) = (by_lane(|lane| sums[lane] - of_part[lane]), *size * every(MARGIN) - *size_of_part);
            }
        }
    }

    /// Adds this to the distance of each row.
    #[inline(never)]
    pub fn shift(&mut self, shift: i64) {
        let (edges, step) = (self.edges(), every(shift.abs() as f32));
        let bins = self.sums[1..].iter_mut().zip(&mut self.sizes);
        for ((sums, size), &[start, end]) in bins.zip(self.rows[..edges].array_windows()) {
            *sums = by_lane(|lane| sums[lane] + shift * whole(&end, lane) as i64);
            *size = (*size + step * (end - start)) * every(MARGIN);
        }
    }

    /// What the rows under each edge weigh, in units.
    #[inline]
    pub fn units(&self) -> &[f32x4] {
        self.weights.as_ref().map_or(&self.rows, |weights| &weights.units)
    }

    /// The counts of one of [`Counter::present`].
    #[inline]
    pub fn class(&self, place: usize) -> &[f32x4] {
        &self.classes[place * self.edges()..][..self.edges()]
    }
}

/// What the strips of a node share.
#[derive(Default)]
pub struct Counter {
    /// The classes that the node has.
    pub present: Vec<usize>,
    /// For regression, the mean of the distances, which rounding keeps from being zero. With weights it is left at zero.
    pub centre: i64,
    /// No unit of weight is further from that.
    pub reach: f32,
    /// A unit is 2 to this power. It is a row if every row weighs 1.
    pub bits_of_unit: u32,
    /// Those of the whole node.
    pub units: f32,
    pub most_bins: usize,
    /// For each row: its distance from the centre, and the size of that with its low bits set to a count of one, so
    /// that one addition sums distances, sizes and rows.
    amounts: Vec<i64x2>,
    /// Both are all zero between uses. A class has one bin too many, so that the same bin of several classes does not
    /// compete for one place in the cache.
    counts: Vec<[[u32; LANES]; BIN_LIMIT + 1]>,
    totals: Vec<[i64x2; LANES]>,
    weigher: Weigher,
    /// No node has these, and their room can be used again.
    pub spare: Vec<Bins>,
}

impl Counter {
    pub fn start(&mut self, scanner: &Scanner, bins_a_root: f64) {
        let (total, rows) = (scanner.scorer.total, scanner.rows.len());
        self.bits_of_unit = bits_of_unit(scanner.scorer.weight);
        self.present.clear();
        if scanner.rows.distances.is_empty() {
            self.present.extend(scanner.scorer.classes().filter(|&class| total[class] > 0));
            self.units = self.present.iter().map(|&class| total[class] >> self.bits_of_unit).sum::<i64>() as f32;
            lengthen(&mut self.counts, total.len(), || [[0; LANES]; BIN_LIMIT + 1]);
        } else {
            self.units = (total[0] >> self.bits_of_unit) as f32;
            self.centre = if scanner.is_weighted() { 0 } else { total[1] / total[0] };
            lengthen(&mut self.totals, BIN_LIMIT, Default::default);
        }
        let is_dear = self.present.len() > 2 || scanner.scorer.criterion.impurity() == Impurity::Entropy;
        let wanted = (if is_dear { SHARE_OF_DEAR_BINS } else { 1.0 } * bins_a_root * (rows as f64).sqrt()) as usize;
        self.most_bins = wanted.min(2 * rows / self.present.len().max(1));
    }

    pub fn spare_bins(&mut self) -> Bins {
        self.spare.pop().unwrap_or_default()
    }

    /// Makes ready to count the node's own rows.
    pub fn measure_own(&mut self, scanner: &Scanner) {
        if self.present.is_empty() {
            self.reach = self.measure(scanner.rows.distances, self.centre);
        }
        if self.present.is_empty() && scanner.is_weighted() {
            let off_centre = scanner.scorer.total[1].abs() as f64;
            self.reach = (furthest(scanner.rows) * (1i64 << self.bits_of_unit) as f64 + off_centre) as f32;
        }
    }

    /// Makes ready to count rows with these distances. Returns how far the furthest is from `centre`.
    pub fn measure(&mut self, distances: &[i64], centre: i64) -> f32 {
        lengthen(&mut self.amounts, distances.len(), Default::default);
        fill_amounts(&mut self.amounts, distances, centre)
    }

    /// `of_rows` starts with the bins of these rows, by the binning that `bins` has.
    pub fn count(&mut self, rows: Rows, of_rows: &[BinsOfRow], bins: &mut Bins) {
        let (entries, edges) = (rows.entries, bins.edges());
        lengthen(&mut bins.rows, edges, Default::default);
        if self.present.is_empty() {
            lengthen(&mut bins.sums, edges, Default::default);
            lengthen(&mut bins.sizes, edges, Default::default);
            let Some(totals) = self.totals.first_chunk_mut() else { return };
            sum_amounts(of_rows, &self.amounts[..entries.len()], totals);
            accumulate_amounts(&mut totals[..edges - 1], bins);
        } else {
            lengthen(&mut bins.classes, edges * self.present.len(), Default::default);
            let compared = if bins.count() * self.present.len() <= FEW_COUNTS { entries.len() / 4 * 4 } else { 0 };
            for &class in self.present.iter().filter(|_| compared > 0) {
                count_class(
                    of_rows,
                    &entries[..compared],
                    class,
                    &mut self.counts[class][..bins.count() + usize::from(bins.binning.has_blanks)],
                );
            }
            count_classes(&of_rows[compared..], &entries[compared..], &mut self.counts);
            self.accumulate_classes(bins);
        }
        if !rows.weights.is_empty() {
            let shape = (if self.present.is_empty() { &[0] } else { &self.present[..] }, edges, self.bits_of_unit);
            self.weigher.weigh((rows, of_rows), shape, bins.weights.get_or_insert_default(), &mut bins.classes);
        }
    }

    #[inline(never)]
    fn accumulate_classes(&mut self, bins: &mut Bins) {
        let edges = bins.edges();
        for (place, &class) in self.present.iter().enumerate() {
            let (under, rows) = (&mut bins.classes[place * edges..][..edges], &mut bins.rows[..edges]);
            let kept: f32x4 = cast([-i64::from(place > 0); 2]);
            let mut sum = f32x4::ZERO;
            under[0] = sum;
            for ((count, under), rows) in self.counts[class].iter_mut().zip(&mut under[1..]).zip(&mut rows[1..]) {
                sum += f32x4::from_i32x4(cast(std::mem::take(count)));
                (*under, *rows) = (sum, (*rows & kept) + sum);
            }
        }
    }
}

#[inline(never)]
fn count_classes(bins: &[BinsOfRow], entries: &[Entry], counts: &mut [[[u32; LANES]; BIN_LIMIT + 1]]) {
    for (bins, &entry) in bins.iter().zip(entries) {
        let counts = &mut counts[entry::class(entry)];
        counts[bin_in(bins, 0)][0] += 1;
        counts[bin_in(bins, 1)][1] += 1;
        counts[bin_in(bins, 2)][2] += 1;
        counts[bin_in(bins, 3)][3] += 1;
    }
}

/// Takes the entries four at a time.
#[inline(never)]
fn count_class(bins: &[BinsOfRow], entries: &[Entry], class: usize, counts: &mut [[u32; LANES]]) {
    const CLASS_OF_ENTRY: u32x4 = u32x4::splat((1 << entry::CLASS_BITS) - 1);
    const MOST_AT_ONCE: usize = 1 << 15;
    let class: u32x4 = cast(by_lane(|_| class as u32));
    for (bins, entries) in bins.chunks(MOST_AT_ONCE).zip(entries.chunks(MOST_AT_ONCE)) {
        for (bin, counts) in counts.iter_mut().enumerate() {
            let (bin, mut found) = (twice(by_lane(|_| (bin as i16) << BIN_SHIFT)), i16x8::ZERO);
            for (&four, &entries) in bins.as_chunks::<4>().0.iter().zip(entries.as_chunks::<4>().0) {
                let [first, second]: [i16x8; 2] = cast(four);
                let has_class = (u32x4::from_array(entries) & CLASS_OF_ENTRY).simd_eq(class);
                found -= (first.simd_eq(bin) & cast::<_, i16x8>(has_class.interleave_low(has_class)))
                    + (second.simd_eq(bin) & cast::<_, i16x8>(has_class.interleave_high(has_class)));
            }
            let [even, odd]: [[u16; LANES]; 2] = cast(found);
            *counts = by_lane(|lane| counts[lane] + u32::from(even[lane] + odd[lane]));
        }
    }
}

/// The greatest distance of a row, without its weight.
#[inline(never)]
fn furthest(rows: Rows) -> f64 {
    extent(rows.distances.iter().zip(rows.weights).map(|(distance, &weight)| distance.abs() as f64 / weight as f64)).1
}

/// Returns the greatest size.
#[inline(never)]
fn fill_amounts(amounts: &mut [i64x2], distances: &[i64], centre: i64) -> f32 {
    // Sizes are never negative, so the greatest has the greatest upper half.
    let (centre, mut greatest): (i64x2, _) = (cast([centre, centre]), i32x4::ZERO);
    let mut both = |two: [i64; 2]| {
        let distances = i64x2::from_array(two) - centre;
        let sizes = (distances.abs() | const { i64x2::splat((1 << COUNT_BITS) - 1) }) + const { i64x2::splat(2) };
        greatest = greatest.max(cast(sizes));
        [distances.interleave_low(sizes), distances.interleave_high(sizes)]
    };
    let (twos, rest) = distances.as_chunks::<2>();
    for (amounts, &two) in amounts.as_chunks_mut::<2>().0.iter_mut().zip(twos) {
        *amounts = both(two);
    }
    if let [last] = *rest {
        amounts[distances.len() - 1] = both([last, last])[0];
    }
    let [_, first, _, second] = greatest.to_array();
    ((i64::from(first.max(second)) + 1) << 32) as f32
}

#[inline(never)]
fn sum_amounts(bins: &[BinsOfRow], amounts: &[i64x2], totals: &mut [[i64x2; LANES]; BIN_LIMIT]) {
    for (bins, &amount) in bins.iter().zip(amounts) {
        totals[bin_in(bins, 0)][0] += amount;
        totals[bin_in(bins, 1)][1] += amount;
        totals[bin_in(bins, 2)][2] += amount;
        totals[bin_in(bins, 3)][3] += amount;
    }
}

#[inline(never)]
fn accumulate_amounts(totals: &mut [[i64x2; LANES]], bins: &mut Bins) {
    let (mut rows, mut sums) = (f32x4::ZERO, [0; LANES]);
    let edges = bins.rows[1..].iter_mut().zip(&mut bins.sums[1..]);
    for ((total, size), (rows_under, sums_under)) in totals.iter_mut().zip(&mut bins.sizes).zip(edges) {
        let parts: [[i64; 2]; LANES] = cast(*total);
        *total = by_lane(|_| i64x2::ZERO);
        rows += f32x4::from_i32x4(i32x4::from_array(by_lane(|lane| parts[lane][1] as i32 & ((1 << COUNT_BITS) - 1))));
        sums = by_lane(|lane| sums[lane] + parts[lane][0]);
        (*rows_under, *sums_under, *size) = (rows, sums, f32x4::from_array(by_lane(|lane| parts[lane][1] as f32)));
    }
}
