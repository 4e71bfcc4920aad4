//! Impurities, and the score of a division of a node. Every score anywhere comes from here.

use std::f64::consts::LN_2;

use serde::Deserialize;

/// Scores within this share of the node's impurity tie.
pub const TIE_TOLERANCE: f64 = 1e-12;

/// Quick estimates are trusted only to this share of the node's impurity, far more than their rounding needs.
const ESTIMATE_SLACK: f64 = 1e-6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    Gini,
    Entropy,
    GainRatio,
    Error,
    GiniUnweighted,
    Variance,
}

/// What a criterion measures in a node, and so what its ordinary gain is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Impurity {
    Gini,
    Entropy,
    Error,
    Variance,
}

impl Criterion {
    pub fn impurity(self) -> Impurity {
        match self {
            Self::Gini | Self::GiniUnweighted => Impurity::Gini,
            Self::Entropy | Self::GainRatio => Impurity::Entropy,
            Self::Error => Impurity::Error,
            Self::Variance => Impurity::Variance,
        }
    }
}

impl Impurity {
    /// Written so that a nearly pure node loses no digits.
    pub(super) fn of_classes(self, counts: impl Iterator<Item = i64>, rows: i64) -> f64 {
        match self {
            Self::Entropy => entropy_of_shares(counts, rows),
            Self::Error => (rows - counts.max().unwrap_or(0)) as f64 / rows as f64,
            Self::Gini | Self::Variance => {
                counts.map(|count| count * (rows - count)).sum::<i64>() as f64 / (rows * rows) as f64
            }
        }
    }
}

/// −Σ p log₂ p, for parts that add up to `whole`.
pub fn entropy_of_shares(parts: impl Iterator<Item = i64>, whole: i64) -> f64 {
    let nats =
        parts.filter(|&part| part > 0).map(|part| part as f64 * libm::log1p((whole - part) as f64 / part as f64));
    nats.sum::<f64>() / (whole as f64 * LN_2)
}

/// n log₂ n for every count up to `rows`, if the criterion has a use for it.
pub(super) fn n_log_n(criterion: Criterion, rows: usize) -> Vec<f64> {
    let size = if criterion.impurity() == Impurity::Entropy { rows + 1 } else { 0 };
    (0..size).map(|count| count as f64 * libm::log2(count.max(1) as f64)).collect()
}

/// `Iterator::sum` is left as a call in a build for size, and that call costs more than a short sum does.
#[inline(always)]
fn sum_over<T: Default + std::ops::AddAssign>(count: usize, term: impl Fn(usize) -> T) -> T {
    let mut sum = T::default();
    for place in 0..count {
        sum += term(place);
    }
    sum
}

/// Scores the divisions of one node. Higher is better. For regression, scores are in the tallies' fixed-point units.
pub(super) struct Scorer<'a> {
    pub criterion: Criterion,
    /// The tally of the whole node.
    pub total: &'a [i64],
    pub rows: i64,
    pub impurity: f64,
    pub n_log_n: &'a [f64],
    pub majority: usize,
}

impl<'a> Scorer<'a> {
    pub fn new(criterion: Criterion, total: &'a [i64], rows: i64, impurity: f64, n_log_n: &'a [f64]) -> Self {
        let majority = (0..total.len()).max_by_key(|&class| total[class]).unwrap_or(0);
        Self { criterion, total, rows, impurity, n_log_n, majority }
    }

    pub fn tolerance(&self) -> f64 {
        TIE_TOLERANCE * self.impurity
    }

    /// An estimate under this is surely under the bar.
    #[inline]
    pub fn estimate_bar(&self, bar: f64) -> f64 {
        bar - ESTIMATE_SLACK * self.impurity
    }

    #[inline(always)]
    pub fn rows_of(&self, tally: &[i64]) -> i64 {
        if self.criterion == Criterion::Variance { tally[0] } else { sum_over(tally.len(), |class| tally[class]) }
    }

    /// The ordinary gain of a division into these children.
    pub fn gain<'t>(&self, children: impl Iterator<Item = &'t [i64]>) -> f64 {
        children.map(|tally| self.share_of_gain(|at| tally[at], self.rows_of(tally))).sum::<f64>().max(0.0)
    }

    /// A little more than that gain, worked out quickly.
    pub fn ceiling<'t>(&self, children: impl Iterator<Item = &'t [i64]>) -> f64 {
        let table = |count: i64| self.n_log_n[count as usize];
        let bits = |tally: &[i64]| table(self.rows_of(tally)) - tally.iter().map(|&count| table(count)).sum::<f64>();
        let gain = match self.criterion.impurity() {
            Impurity::Entropy => self.impurity - children.map(bits).sum::<f64>() / self.rows as f64,
            _ => self.gain(children),
        };
        gain + ESTIMATE_SLACK * self.impurity
    }

    /// What the criterion ranks by, before gain ratio divides it.
    pub fn score<'t>(&self, children: impl Iterator<Item = &'t [i64]>) -> f64 {
        self.base() + children.map(|tally| self.share_of_score(|at| tally[at], self.rows_of(tally))).sum::<f64>()
    }

    /// The score of putting `first` in one child and the rest in the other, unless it falls short of `bar`.
    #[inline(always)]
    pub fn two_way(&self, first: &[i64], rows: i64, bar: f64) -> Option<f64> {
        let (total, all, part) = (&self.total[..first.len()], self.rows as f64, rows as f64);
        let squared_excess = |at: usize| (first[at] as f64 * all - total[at] as f64 * part).powi(2);
        let needed = || self.estimate_bar(bar) * (all * all) * (part * (all - part));
        let may_reach = match self.criterion {
            Criterion::Gini => sum_over(first.len(), squared_excess) >= needed(),
            Criterion::Variance => squared_excess(1) >= needed(),
            Criterion::Entropy | Criterion::GainRatio => {
                self.entropy_gain_estimate(first, rows) >= self.estimate_bar(bar)
            }
            Criterion::Error | Criterion::GiniUnweighted => true,
        };
        may_reach.then(|| self.two_way_in_full(first, rows)).filter(|&score| score >= bar)
    }

    #[inline(never)]
    fn two_way_in_full(&self, first: &[i64], rows: i64) -> f64 {
        let second = |at: usize| self.total[at] - first[at];
        self.base() + (self.share_of_score(|at| first[at], rows) + self.share_of_score(second, self.rows - rows))
    }

    /// The unweighted sum is turned round, so that dividing nothing scores 0 under every criterion.
    #[inline]
    fn base(&self) -> f64 {
        if self.criterion == Criterion::GiniUnweighted { self.impurity } else { 0.0 }
    }

    #[inline(always)]
    fn share_of_score(&self, tally: impl Fn(usize) -> i64, rows: i64) -> f64 {
        match self.criterion {
            Criterion::GiniUnweighted => -Impurity::Gini.of_classes((0..self.total.len()).map(tally), rows),
            _ => self.share_of_gain(tally, rows),
        }
    }

    /// One child's part of the gain: how far it strays from the node's own mix. Summing these takes no difference of
    /// impurities, so a small gain keeps its digits, and a gain of zero is exactly zero.
    #[inline(always)]
    fn share_of_gain(&self, tally: impl Fn(usize) -> i64, rows: i64) -> f64 {
        let (all, part) = (self.rows as f64, rows as f64);
        let excess = |at: usize| tally(at) as f64 * all - self.total[at] as f64 * part;
        let classes = 0..self.total.len();
        match self.criterion.impurity() {
            Impurity::Gini => sum_over(classes.end, |class| excess(class) * excess(class)) / (all * all * all * part),
            Impurity::Variance => excess(1) * excess(1) / (all * all * all * part),
            Impurity::Error => (classes.map(&tally).max().unwrap_or(0) - tally(self.majority)) as f64 / all,
            Impurity::Entropy => {
                let nats = |class| tally(class) as f64 * libm::log1p(excess(class) / (self.total[class] as f64 * part));
                classes.filter(|&class| tally(class) > 0).map(nats).sum::<f64>() / (all * LN_2)
            }
        }
    }

    #[inline(always)]
    fn entropy_gain_estimate(&self, first: &[i64], rows: i64) -> f64 {
        let table = |count: i64| self.n_log_n[count as usize];
        let within = sum_over(first.len(), |class| table(first[class]) + table(self.total[class] - first[class]));
        self.impurity - (table(rows) + table(self.rows - rows) - within) / self.rows as f64
    }
}
