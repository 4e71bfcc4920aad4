//! A fast path: a sorted column is summed in blocks, and only those that could hold the best cut are gone through row
//! by row. It changes no result.

use super::sorted::Sorted;
use crate::learn::criterion::Criterion;
use crate::learn::sort::Point;
use crate::learn::split::candidate::BestSoFar;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::rows::Rows;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::scorer::Scorer;
use crate::learn::split::thresholds::BlankSide;

/// The counts of so many classes fit side by side in one word, a byte each.
const PACKED_CLASSES: usize = 8;

/// The rows in a block. Their count fits in a byte.
pub fn block_size(rows: usize) -> usize {
    (rows.isqrt() / 2).clamp(8, 128)
}

/// Some amounts, added up with their signs and without.
#[derive(Clone, Copy, Default)]
pub struct BlockSums {
    pub signed: i64,
    pub sizes: i64,
}

impl BlockSums {
    #[inline(always)]
    pub fn add(&mut self, amount: i64) {
        (self.signed, self.sizes) = (self.signed + amount, self.sizes + amount.abs());
    }

    /// The sizes of the positive amounts, and of the negative ones.
    #[inline(always)]
    pub fn parts(self) -> [i64; 2] {
        [(self.sizes + self.signed) / 2, (self.sizes - self.signed) / 2]
    }
}

/// Of the amounts at these places.
#[inline(never)]
pub fn sums_of(amounts: &[i64], places: &[u32]) -> BlockSums {
    let mut sums = BlockSums::default();
    places.iter().for_each(|&place| sums.add(amounts[place as usize]));
    sums
}

#[inline(never)]
fn packed_counts(entries: &[Entry], places: &[u32]) -> u64 {
    places.iter().map(|&place| 1u64.wrapping_shl(8 * entry::class(entries[place as usize]) as u32)).sum()
}

pub struct Blocks<'a> {
    sorted: Sorted<'a>,
    size: usize,
    /// The tally of all the sorted rows, and those of the blocks end to end.
    pub total: Vec<i64>,
    tallies: Vec<i64>,
    /// For a numeric target, each block's distances.
    distances: Vec<BlockSums>,
}

impl<'a> Blocks<'a> {
    #[inline(never)]
    pub fn new(sorted: Sorted<'a>, rows: Rows, width: usize) -> Self {
        let (size, mut total, mut distances) = (block_size(sorted.places.len()), vec![0; width], Vec::new());
        let mut tallies = vec![0; sorted.places.len().div_ceil(size) * width];
        for (places, tally) in sorted.places.chunks(size).zip(tallies.chunks_exact_mut(width)) {
            let sums = (!rows.distances.is_empty()).then(|| sums_of(rows.distances, places));
            distances.extend(sums);
            if !rows.weights.is_empty() || width > PACKED_CLASSES {
                places.iter().for_each(|&place| rows.add(tally, place as usize, 1));
            } else if let Some(sums) = sums {
                (tally[0], tally[1]) = (places.len() as i64, sums.signed);
            } else {
                let counts = packed_counts(rows.entries, places).to_le_bytes();
                tally.iter_mut().zip(counts).for_each(|(tally, count)| *tally = count.into());
            }
            total.iter_mut().zip(&*tally).for_each(|(sum, part)| *sum += part);
        }
        Self { sorted, size, total, tallies, distances }
    }

    /// Offers every midpoint that could win. `scanner` is that of the sorted rows.
    #[inline(never)]
    pub fn offer_cuts(&self, scanner: &Scanner, best: &mut BestSoFar) {
        let (sorted, width) = (self.sorted, self.total.len());
        let (mut under, mut first, mut run) = (vec![0; width], vec![0; width], Vec::new());
        for (block, tally) in self.tallies.chunks_exact(width).enumerate() {
            let (start, last) = (block * self.size, ((block + 1) * self.size).min(sorted.places.len() - 1));
            let is_ruled_out = is_under_bar(&scanner.scorer, &under, tally, self.distances.get(block), best.bar());
            if !is_ruled_out && sorted.value(start) < sorted.value(last) {
                run.clear();
                run.extend((start..last + 1).map(|at| Point { value: sorted.value(at), place: sorted.places[at] }));
                first.copy_from_slice(&under);
                scanner.cuts_within(&run, start, BlankSide { child: None, in_first: 0 }, &mut first, best);
            }
            under.iter_mut().zip(tally).for_each(|(sum, part)| *sum += part);
        }
    }
}

/// Whether no cut in a block can reach the bar, given the tally of the rows under it. Only Gini and variance can tell:
/// each is a sum of squared excesses over the product of the children's weights, which is least at an end of the block.
#[inline(always)]
fn is_under_bar(scorer: &Scorer, under: &[i64], block: &[i64], distances: Option<&BlockSums>, bar: f64) -> bool {
    let (all, before, within) = (scorer.weight, scorer.weight_of(under), scorer.weight_of(block));
    // How far the excess of one number of the tally can get, if it can rise and fall by so much within the block.
    let furthest = |at: usize, rise: f64, fall: f64| {
        let excess = under[at] as f64 * all as f64 - scorer.total[at] as f64 * before as f64;
        let (highest, lowest) = ((excess + rise).powi(2), (excess - fall).powi(2));
        if highest > lowest { highest } else { lowest }
    };
    let squares = match (scorer.criterion, distances) {
        (Criterion::Variance, Some(distances)) => {
            let drift = (scorer.total[1] as f64 * within as f64).abs();
            let [rise, fall] = distances.parts().map(|part| part as f64 * all as f64 + drift);
            furthest(1, rise, fall)
        }
        (Criterion::Gini, _) => {
            let of_class = |(class, (&own, &total)): (usize, (&i64, &i64))| {
                furthest(class, own as f64 * (all - total) as f64, (within - own) as f64 * total as f64)
            };
            block.iter().zip(scorer.total).enumerate().map(of_class).sum()
        }
        _ => return false,
    };
    let product = |first: i64| first as f64 * (all - first) as f64;
    let needed = scorer.estimate_bar(bar) * (all as f64).powi(2);
    squares < needed * product(before) && squares < needed * product(before + within)
}
