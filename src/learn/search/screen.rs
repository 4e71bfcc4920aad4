//! Quick tests that rule out most thresholds of a sorted list, so that few are scored in full.
//!
//! A screen may let a loser through, but never stops a threshold that reaches the bar. `first` is always the tally of
//! the first child, which has `rows` rows before the block and takes the block's entries one by one.

use std::f64::consts::LN_2;

use wide::u32x8;

use crate::learn::Impurity;
use crate::learn::criterion::Scorer;
use crate::learn::entry::{self, Entry};

/// The longest block: a class's count in it must fit a byte.
pub const LONGEST_BLOCK: usize = 248;

pub trait Bound {
    /// Adds the block to `first`, and returns a score that no threshold inside it or at its end can pass.
    fn skip(&self, block: &[Entry], first: &mut [i64], rows: i64) -> f64;
}

pub trait Sieve {
    /// Adds the block to `first`, and wherever the score may reach the bar calls `visit` with how many entries have
    /// been added. `visit` returns the bar from then on.
    fn sift(&self, block: &[Entry], first: &mut [i64], rows: i64, bar: f64, visit: impl FnMut(usize, &[i64]) -> f64);
}

/// The least that (first child's rows × second child's rows) comes to within a block.
#[inline]
fn least_product(scorer: &Scorer, rows: i64, block: usize) -> f64 {
    let product = |first: i64| first * (scorer.rows - first);
    product(rows + 1).min(product((rows + block as i64).min(scorer.rows - 1))) as f64
}

/// Gini's gain is Σ excess² ÷ that product, where a class's excess is its count in the first child less its due share.
/// Entropy's gain is at most the same with each class weighted as in χ².
fn class_weight(scorer: &Scorer, share: f64) -> f64 {
    match scorer.criterion.impurity() {
        Impurity::Entropy if share > 0.0 => 1.0 / (share * LN_2),
        _ => 1.0,
    }
}

/// For two classes, whose excesses mirror each other.
pub struct TwoClasses<'a> {
    scorer: &'a Scorer<'a>,
    share: f64,
    weight: f64,
}

impl<'a> TwoClasses<'a> {
    pub fn new(scorer: &'a Scorer<'a>) -> Self {
        let share = scorer.total[1] as f64 / scorer.rows as f64;
        Self { scorer, share, weight: class_weight(scorer, share) + class_weight(scorer, 1.0 - share) }
    }
}

impl Bound for TwoClasses<'_> {
    #[inline]
    fn skip(&self, block: &[Entry], first: &mut [i64], rows: i64) -> f64 {
        let (eights, rest) = block.as_chunks::<8>();
        let lanes = eights.iter().fold(u32x8::ZERO, |ones, &eight| ones + (u32x8::from_array(eight) & u32x8::ONE));
        let ones = lanes.reduce_add() + rest.iter().map(|entry| entry & 1).sum::<u32>();
        let zeros = block.len() as u32 - ones;
        let excess = first[1] as f64 - rows as f64 * self.share;
        let (above, below) = (excess + f64::from(ones) * (1.0 - self.share), f64::from(zeros) * self.share - excess);
        let furthest = if above > below { above } else { below };
        first[0] += i64::from(zeros);
        first[1] += i64::from(ones);
        self.weight * furthest * furthest / least_product(self.scorer, rows, block.len())
    }
}

/// Gini only.
impl Sieve for TwoClasses<'_> {
    #[inline]
    fn sift(&self, block: &[Entry], first: &mut [i64], rows: i64, bar: f64, visit: impl FnMut(usize, &[i64]) -> f64) {
        let tally = |rows: i64, ones: i64| [rows - ones, ones];
        let line = Line { scorer: self.scorer, mean: self.share, weight: self.weight };
        line.sift(block, first, (rows, bar), (|entry| (entry & 1).into(), tally), visit);
    }
}

/// A gain that rests on one running sum: weight × (sum − rows × mean)² ÷ the product of the children's rows.
struct Line<'a> {
    scorer: &'a Scorer<'a>,
    mean: f64,
    weight: f64,
}

impl Line<'_> {
    #[inline(always)]
    fn sift(
        &self,
        block: &[Entry],
        first: &mut [i64],
        (rows, bar): (i64, f64),
        (amount, tally): (impl Fn(Entry) -> i64, impl Fn(i64, i64) -> [i64; 2]),
        mut visit: impl FnMut(usize, &[i64]) -> f64,
    ) {
        let needed = |bar: f64| self.scorer.estimate_bar(bar) / self.weight;
        let (all, mut size, mut sum, mut need) = (self.scorer.rows as f64, rows as f64, first[1], needed(bar));
        for (added, &entry) in (1..).zip(block) {
            sum += amount(entry);
            size += 1.0;
            let excess = sum as f64 - size * self.mean;
            if excess * excess >= need * (size * (all - size)) {
                need = needed(visit(added, &tally(rows + added as i64, sum)));
            }
        }
        first.copy_from_slice(&tally(rows + block.len() as i64, sum));
    }
}

pub struct Regression<'a> {
    line: Line<'a>,
    distances: &'a [i64],
}

impl<'a> Regression<'a> {
    pub fn new(scorer: &'a Scorer<'a>, distances: &'a [i64]) -> Self {
        Self { line: Line { scorer, mean: scorer.total[1] as f64 / scorer.rows as f64, weight: 1.0 }, distances }
    }
}

impl Bound for Regression<'_> {
    #[inline]
    fn skip(&self, block: &[Entry], first: &mut [i64], rows: i64) -> f64 {
        let (mut sum, mut lowest, mut highest) = (first[1], i64::MAX, i64::MIN);
        for &entry in block {
            sum += self.distances[entry::row(entry)];
            (lowest, highest) = (lowest.min(sum), highest.max(sum));
        }
        (first[0], first[1]) = (rows + block.len() as i64, sum);
        let furthest = highest.max(-lowest) as f64 + first[0] as f64 * self.line.mean.abs();
        furthest * furthest / least_product(self.line.scorer, rows, block.len())
    }
}

impl Sieve for Regression<'_> {
    #[inline]
    fn sift(&self, block: &[Entry], first: &mut [i64], rows: i64, bar: f64, visit: impl FnMut(usize, &[i64]) -> f64) {
        let distance = |entry| self.distances[entry::row(entry)];
        self.line.sift(block, first, (rows, bar), (distance, |rows, sum| [rows, sum]), visit);
    }
}

/// For any number of classes.
pub struct ManyClasses<'a> {
    scorer: &'a Scorer<'a>,
    /// The share and the weight of each class.
    classes: Vec<(f64, f64)>,
}

impl<'a> ManyClasses<'a> {
    pub fn new(scorer: &'a Scorer<'a>) -> Self {
        let shares = scorer.total.iter().map(|&count| count as f64 / scorer.rows as f64);
        Self { scorer, classes: shares.map(|share| (share, class_weight(scorer, share))).collect() }
    }

    #[inline(always)]
    fn bound(&self, size: usize, first: &mut [i64], rows: i64, count: impl Fn(usize) -> u8) -> f64 {
        let mut squares = 0.0;
        for (class, (first, &(share, weight))) in first.iter_mut().zip(&self.classes).enumerate() {
            let (excess, count) = (*first as f64 - rows as f64 * share, count(class));
            let above = excess + f64::from(count) * (1.0 - share);
            let below = (size as f64 - f64::from(count)) * share - excess;
            let furthest = if above > below { above } else { below };
            squares += weight * furthest * furthest;
            *first += i64::from(count);
        }
        squares / least_product(self.scorer, rows, size)
    }
}

impl Bound for ManyClasses<'_> {
    #[inline]
    fn skip(&self, block: &[Entry], first: &mut [i64], rows: i64) -> f64 {
        if first.len() <= 8 {
            // Eight counts in one word, so that no count waits for memory.
            static ONE_OF_CLASS: [u64; 8] = [1, 1 << 8, 1 << 16, 1 << 24, 1 << 32, 1 << 40, 1 << 48, 1 << 56];
            let count = |entries: &[Entry]| entries.iter().map(|&entry| ONE_OF_CLASS[entry as usize & 7]).sum::<u64>();
            let (eights, rest) = block.as_chunks::<8>();
            let counts = eights.iter().map(|eight| count(eight)).sum::<u64>() + count(rest);
            return self.bound(block.len(), first, rows, |class| (counts >> (8 * class)) as u8);
        }
        let mut counts = [0u8; 256];
        block.iter().for_each(|&entry| counts[entry::class(entry)] += 1);
        self.bound(block.len(), first, rows, |class| counts[class])
    }
}

/// Gini only: keeps each child's sum of squared counts up to date.
impl Sieve for ManyClasses<'_> {
    #[inline]
    fn sift(
        &self,
        block: &[Entry],
        first: &mut [i64],
        rows: i64,
        bar: f64,
        mut visit: impl FnMut(usize, &[i64]) -> f64,
    ) {
        let Scorer { total, impurity, .. } = *self.scorer;
        let all = self.scorer.rows as f64;
        let needed = |bar: f64| (self.scorer.estimate_bar(bar) + 1.0 - impurity) * all;
        let (mut left, mut right) = (0, 0);
        for (&first, &total) in first.iter().zip(total) {
            left += first * first;
            right += (total - first) * (total - first);
        }
        let (mut size, mut need) = (rows as f64, needed(bar));
        for (added, class) in (1..).zip(block.iter().map(|&entry| entry::class(entry))) {
            left += 2 * first[class] + 1;
            right -= 2 * (total[class] - first[class]) - 1;
            first[class] += 1;
            size += 1.0;
            if left as f64 * (all - size) + right as f64 * size >= need * (size * (all - size)) {
                need = needed(visit(added, first));
            }
        }
    }
}

/// Keeps the children's Σ n log n up to date.
pub struct Entropy<'a>(pub &'a Scorer<'a>);

impl Sieve for Entropy<'_> {
    #[inline]
    fn sift(
        &self,
        block: &[Entry],
        first: &mut [i64],
        rows: i64,
        bar: f64,
        mut visit: impl FnMut(usize, &[i64]) -> f64,
    ) {
        let Scorer { total, impurity, n_log_n, rows: all, .. } = *self.0;
        let both = |part: i64, whole: i64| n_log_n[part as usize] + n_log_n[(whole - part) as usize];
        let allowed = |bar: f64| (impurity - self.0.estimate_bar(bar)) * all as f64;
        let mut within: f64 = first.iter().zip(total).map(|(&first, &total)| both(first, total)).sum();
        let mut most = allowed(bar);
        for (added, class) in (1..).zip(block.iter().map(|&entry| entry::class(entry))) {
            within += both(first[class] + 1, total[class]) - both(first[class], total[class]);
            first[class] += 1;
            if both(rows + added as i64, all) - within <= most {
                most = allowed(visit(added, first));
            }
        }
    }
}

/// Rules nothing out. Any criterion for classes is right with it.
pub struct Unscreened;

impl Bound for Unscreened {
    fn skip(&self, block: &[Entry], first: &mut [i64], _: i64) -> f64 {
        block.iter().for_each(|&entry| first[entry::class(entry)] += 1);
        f64::INFINITY
    }
}

impl Sieve for Unscreened {
    fn sift(&self, block: &[Entry], first: &mut [i64], _: i64, _: f64, mut visit: impl FnMut(usize, &[i64]) -> f64) {
        for (added, &entry) in (1..).zip(block) {
            first[entry::class(entry)] += 1;
            visit(added, first);
        }
    }
}
