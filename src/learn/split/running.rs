//! Estimates a two-way split's score as weight moves between its children, in time that does not depend on how many
//! classes there are.

use super::scanner::Scanner;
use super::scorer::Scorer;
use crate::learn::criterion::{Criterion, Impurity};

/// With fewer, scoring each split afresh is as quick.
const FEWEST_CLASSES: usize = 4;
/// Weights are too large for their sums to be exact. They drift by far less than this share of the largest term.
const DRIFT: f64 = 1e-11;

pub struct RunningScore<'a> {
    scorer: &'a Scorer<'a>,
    first_weight: i64,
    /// For each child, over the weights w of its classes: Σ w² for Gini, Σ w log₂ w for entropy, the largest for error.
    sums: [f64; 2],
    drift: f64,
}

impl<'a> RunningScore<'a> {
    pub fn is_worthwhile(scanner: &Scanner) -> bool {
        scanner.scorer.total.len() >= FEWEST_CLASSES
    }

    /// From the tally of the first child.
    #[inline]
    pub fn start(scanner: &'a Scanner<'a>, first: &[i64]) -> Self {
        let scorer = &scanner.scorer;
        let mut running = Self { scorer, first_weight: scorer.weight_of(first), sums: [0.0; 2], drift: 0.0 };
        running.drift = if scanner.is_weighted() { DRIFT * running.term(scorer.weight) } else { 0.0 };
        running.sum_afresh(first);
        running
    }

    fn sum_afresh(&mut self, first: &[i64]) {
        let join = |sum: f64, term| if self.scorer.criterion == Criterion::Error { sum.max(term) } else { sum + term };
        let mut sums = [0.0; 2];
        for class in self.scorer.classes() {
            let (held, rest) = (first[class], self.scorer.total[class] - first[class]);
            sums = [join(sums[0], self.term(held)), join(sums[1], self.term(rest))];
        }
        self.sums = sums;
    }

    #[inline(always)]
    fn term(&self, weight: i64) -> f64 {
        match self.scorer.criterion.impurity() {
            Impurity::Gini | Impurity::Variance => (weight as f64).powi(2),
            Impurity::Entropy => self.scorer.n_log_n.of(weight),
            Impurity::Error => weight as f64,
        }
    }

    /// Moves some weight of a class into the first child, whose tally this is, or out of it if it is negative.
    #[inline(always)]
    pub fn shift(&mut self, first: &mut [i64], class: usize, weight: i64) {
        let (held, rest) = (first[class], self.scorer.total[class] - first[class]);
        let (before, after) =
            ([self.term(held), self.term(rest)], [self.term(held + weight), self.term(rest - weight)]);
        first[class] += weight;
        self.first_weight += weight;
        let giver = usize::from(weight > 0);
        if self.scorer.criterion != Criterion::Error {
            self.sums = [self.sums[0] + (after[0] - before[0]), self.sums[1] + (after[1] - before[1])];
        } else if before[giver] == self.sums[giver] {
            self.sum_afresh(first);
        } else {
            self.sums[1 - giver] = self.sums[1 - giver].max(after[1 - giver]);
        }
    }

    /// Neither child may be empty.
    #[inline(always)]
    pub fn may_reach(&self, bar: f64) -> bool {
        let Scorer { weight: all, impurity, criterion, .. } = *self.scorer;
        // A child's part of the impurity after the split, times the node's weight.
        let left = |sum: f64, weight: i64| match criterion {
            Criterion::Gini => weight as f64 - sum / weight as f64,
            Criterion::GiniUnweighted => (1.0 - sum / self.term(weight)) * all as f64,
            _ => self.term(weight) - sum,
        };
        let after = left(self.sums[0] + self.drift, self.first_weight)
            + left(self.sums[1] + self.drift, all - self.first_weight);
        after <= (impurity - self.scorer.estimate_bar(bar)) * all as f64
    }
}
