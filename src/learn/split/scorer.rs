//! The score of a division of a node, from its children's tallies. Every score anywhere comes from here.

use std::f64::consts::LN_2;
use std::ops::AddAssign;

use crate::learn::criterion::{Criterion, Impurity, TIE_TOLERANCE};
use crate::table::Task;

/// Quick estimates are trusted only to this share of the node's impurity, far more than their rounding needs.
const ESTIMATE_SLACK: f64 = 1e-6;
/// Their rounding does not shrink with the impurity, which is all but nothing where only light rows differ.
const LEAST_SLACK: f64 = 1e-11;

/// n log₂ n, from a table for the counts that unweighted rows can come to.
#[derive(Default)]
pub struct NLogN(Vec<f64>);

impl NLogN {
    #[inline(never)]
    pub fn up_to(most: usize) -> Self {
        Self((0..=most as i64).map(n_log_n).collect())
    }

    pub fn of(&self, weight: i64) -> f64 {
        if (weight as u64) < self.0.len() as u64 { self.0[weight as usize] } else { n_log_n(weight) }
    }
}

fn n_log_n(weight: i64) -> f64 {
    weight as f64 * libm::log2(weight.max(1) as f64)
}

/// Scores the divisions of one node. Higher is better. For a numeric target, scores are in the tallies' own units.
pub struct Scorer<'a> {
    pub criterion: Criterion,
    pub task: Task,
    /// The tally and the weight of the whole node.
    pub total: &'a [i64],
    pub weight: i64,
    pub impurity: f64,
    pub n_log_n: &'a NLogN,
    /// The classes that the node may have.
    pub present: &'a [u8],
}

impl<'a> Scorer<'a> {
    /// Of those of the node's rows that have this tally. A variance only sets the scale of rounding, so it stays.
    pub fn of_part(&self, total: &'a [i64]) -> Self {
        let (weight, measure) = (self.weight_of(total), self.criterion.impurity());
        let is_other = self.task == Task::Classify && weight != self.weight;
        let impurity = if is_other { measure.of_classes(total.iter().copied(), weight) } else { self.impurity };
        Scorer { total, weight, impurity, ..*self }
    }

    #[inline(always)]
    pub fn classes(&self) -> impl Iterator<Item = usize> + use<'a> {
        self.present.iter().map(|&class| class.into())
    }

    /// A build for size would call the library's `sum`.
    #[inline(always)]
    fn sum_of_classes<T: Default + AddAssign>(&self, term: impl Fn(usize) -> T) -> T {
        let mut sum = T::default();
        for class in self.classes() {
            sum += term(class);
        }
        sum
    }

    /// The heaviest class.
    pub fn majority(&self) -> usize {
        self.classes().max_by_key(|&class| self.total[class]).unwrap_or(0)
    }

    pub fn tolerance(&self) -> f64 {
        TIE_TOLERANCE * self.impurity
    }

    /// An estimate under this is surely under the bar.
    #[inline]
    pub fn estimate_bar(&self, bar: f64) -> f64 {
        bar - (ESTIMATE_SLACK * self.impurity + LEAST_SLACK)
    }

    #[inline(always)]
    pub fn weight_of(&self, tally: &[i64]) -> i64 {
        match self.task {
            Task::Classify if tally.len() == 2 => tally[0] + tally[1],
            Task::Classify => self.sum_of_classes(|class| tally[class]),
            Task::Regress => tally[0],
        }
    }

    /// The ordinary gain of a division into these children.
    pub fn gain<'t>(&self, children: impl Iterator<Item = &'t [i64]>) -> f64 {
        children.map(|tally| self.share_of_gain(|at| tally[at], self.weight_of(tally))).sum::<f64>().max(0.0)
    }

    /// What the criterion ranks by, before gain ratio divides it.
    pub fn score<'t>(&self, children: impl Iterator<Item = &'t [i64]>) -> f64 {
        self.base() + children.map(|tally| self.share_of_score(|at| tally[at], self.weight_of(tally))).sum::<f64>()
    }

    /// One child's part of a score that [`Scorer::ceiling`] bounds, worked out quickly.
    #[inline(always)]
    pub fn rough_share(&self, tally: &[i64]) -> f64 {
        let weight = self.weight_of(tally);
        if self.criterion.impurity() != Impurity::Entropy {
            return self.share_of_gain(|at| tally[at], weight);
        }
        let bits = self.n_log_n.of(weight) - self.sum_of_classes(|class| self.n_log_n.of(tally[class]));
        (self.impurity * weight as f64 - bits) / self.weight as f64
    }

    /// A score that no way of merging some children passes, given the sum of their rough shares. Merging children
    /// never raises a gain, but it can lower a plain sum of impurities.
    pub fn ceiling(&self, rough_shares: f64) -> f64 {
        match self.criterion {
            Criterion::GiniUnweighted => f64::INFINITY,
            Criterion::Entropy | Criterion::GainRatio | Criterion::C45 => rough_shares + ESTIMATE_SLACK * self.impurity,
            Criterion::Gini | Criterion::Error | Criterion::Variance => rough_shares + self.tolerance() / 2.0,
        }
    }

    /// The score of putting `first`, of this weight, in one child and the rest in the other, unless it is under `bar`.
    #[inline(always)]
    pub fn two_way(&self, first: &[i64], weight: i64, bar: f64) -> Option<f64> {
        self.may_reach(first, weight, bar).then(|| self.two_way_in_full(first, weight)).filter(|&score| score >= bar)
    }

    /// The same by a quick estimate.
    #[inline(always)]
    pub fn may_reach(&self, first: &[i64], weight: i64, bar: f64) -> bool {
        let (total, all, part) = (&self.total[..first.len()], self.weight as f64, weight as f64);
        let squared_excess = |at: usize| (first[at] as f64 * all - total[at] as f64 * part).powi(2);
        let needed = || self.estimate_bar(bar) * (all * all) * (part * (self.weight - weight) as f64);
        match self.criterion {
            Criterion::Gini if first.len() == 2 => 2.0 * squared_excess(1) >= needed(),
            Criterion::Gini => self.sum_of_classes(squared_excess) >= needed(),
            Criterion::Variance => squared_excess(1) >= needed(),
            Criterion::Entropy | Criterion::GainRatio | Criterion::C45 => {
                self.entropy_gain_estimate(first, weight) >= self.estimate_bar(bar)
            }
            Criterion::Error | Criterion::GiniUnweighted => true,
        }
    }

    #[inline(never)]
    fn two_way_in_full(&self, first: &[i64], weight: i64) -> f64 {
        let second = self.share_of_score(|at| self.total[at] - first[at], self.weight - weight);
        self.base() + (self.share_of_score(|at| first[at], weight) + second)
    }

    /// The plain sum of Gini is taken from the node's own, so that under every criterion a higher score is better.
    #[inline]
    fn base(&self) -> f64 {
        if self.criterion == Criterion::GiniUnweighted { self.impurity } else { 0.0 }
    }

    #[inline(always)]
    fn share_of_score(&self, tally: impl Fn(usize) -> i64, weight: i64) -> f64 {
        match self.criterion {
            Criterion::GiniUnweighted => -Impurity::Gini.of_classes(self.classes().map(tally), weight),
            _ => self.share_of_gain(tally, weight),
        }
    }

    /// One child's part of the gain: how far it strays from the node's own mix. Summing these takes no difference of
    /// impurities, so a small gain keeps its digits.
    #[inline(always)]
    fn share_of_gain(&self, tally: impl Fn(usize) -> i64, weight: i64) -> f64 {
        let (all, part) = (self.weight as f64, weight as f64);
        let excess = |at: usize| tally(at) as f64 * all - self.total[at] as f64 * part;
        match self.criterion.impurity() {
            Impurity::Gini => self.sum_of_classes(|class| excess(class).powi(2)) / (all * all * all * part),
            Impurity::Variance => excess(1).powi(2) / (all * all * all * part),
            Impurity::Error => (self.classes().map(&tally).max().unwrap_or(0) - tally(self.majority())) as f64 / all,
            Impurity::Entropy => {
                // Beside far heavier rows, the share of a light one can round to nothing, which has no logarithm.
                let relative = |class| (excess(class) / (self.total[class] as f64 * part)).max(f64::EPSILON - 1.0);
                let nats = |class| tally(class) as f64 * libm::log1p(relative(class));
                self.sum_of_classes(|class| if tally(class) > 0 { nats(class) } else { 0.0 }) / (all * LN_2)
            }
        }
    }

    #[inline(always)]
    fn entropy_gain_estimate(&self, first: &[i64], weight: i64) -> f64 {
        let both = |first: i64, total: i64| self.n_log_n.of(first) + self.n_log_n.of(total - first);
        let within = match *first {
            [zero, one] => both(zero, self.total[0]) + both(one, self.total[1]),
            _ => self.sum_of_classes(|class| both(first[class], self.total[class])),
        };
        self.impurity - (both(weight, self.weight) - within) / self.weight as f64
    }
}
