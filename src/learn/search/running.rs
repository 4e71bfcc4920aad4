//! Estimates the gain as rows move into the first child one by one, in time that does not depend on the classes.

use crate::learn::Criterion;
use crate::learn::criterion::Scorer;

/// With fewer, scoring each cut afresh is as quick.
const FEWEST_CLASSES: usize = 4;

pub struct Running<'a> {
    scorer: &'a Scorer<'a>,
    /// For each child, the sum over its classes of n² for Gini, or of n log n for entropy.
    sums: [f64; 2],
}

impl<'a> Running<'a> {
    /// Nothing where there is no such estimate, or no need of one.
    #[inline]
    pub fn start(scorer: &'a Scorer<'a>, first: &[i64]) -> Option<Self> {
        let has_estimate = matches!(scorer.criterion, Criterion::Gini | Criterion::Entropy | Criterion::GainRatio);
        let mut running = (has_estimate && first.len() >= FEWEST_CLASSES).then_some(Self { scorer, sums: [0.0; 2] })?;
        for (&count, &total) in first.iter().zip(scorer.total) {
            running.sums = [running.sums[0] + running.term(count), running.sums[1] + running.term(total - count)];
        }
        Some(running)
    }

    #[inline(always)]
    fn term(&self, count: i64) -> f64 {
        if self.scorer.criterion == Criterion::Gini {
            (count * count) as f64
        } else {
            self.scorer.n_log_n[count as usize]
        }
    }

    /// Adds a row to the first child's tally.
    #[inline(always)]
    pub fn add(&mut self, first: &mut [i64], class: usize) {
        let (count, rest) = (first[class], self.scorer.total[class] - first[class]);
        self.sums[0] += self.term(count + 1) - self.term(count);
        self.sums[1] += self.term(rest - 1) - self.term(rest);
        first[class] += 1;
    }

    #[inline(always)]
    pub fn may_reach(&self, first_rows: i64, bar: f64) -> bool {
        let Scorer { rows, impurity, criterion, .. } = *self.scorer;
        let weighted_impurity = |sum: f64, rows: i64| match criterion {
            Criterion::Gini => rows as f64 - sum / rows as f64,
            _ => self.term(rows) - sum,
        };
        let after = weighted_impurity(self.sums[0], first_rows) + weighted_impurity(self.sums[1], rows - first_rows);
        after <= (impurity - self.scorer.estimate_bar(bar)) * rows as f64
    }
}
