//! The candidates of a category column under `one-hot` and `branches`.

use super::candidate::{BestSoFar, CandidateKind};
use super::groups::Groups;
use super::scanner::Scanner;
use crate::learn::c45::reaches;
use crate::learn::criterion::{Criterion, Impurity};

impl Scanner<'_> {
    #[inline(never)]
    pub fn one_against_the_rest(&self, groups: &Groups, best: &mut BestSoFar) {
        for (group, &code) in groups.codes.iter().enumerate() {
            self.offer(best, code as usize, groups.tally(group), groups.rows[group], || CandidateKind::Is(code));
        }
    }

    #[inline(never)]
    pub fn branches(&self, groups: &Groups, best: &mut BestSoFar) {
        if groups
            .tallies()
            .zip(&groups.rows)
            .all(|(tally, &rows)| reaches(self.size(tally, rows), self.min_leaf as f64))
        {
            let weights = groups.tallies().zip(&groups.rows).map(|(tally, &rows)| self.weight(tally, rows));
            let split_entropy = match self.scorer.criterion {
                Criterion::GainRatio => Impurity::Entropy.of_classes(weights, self.scorer.weight),
                _ => 0.0,
            };
            best.offer(0, self.scorer.score(groups.tallies()), 0, CandidateKind::Branches { split_entropy });
        }
    }
}
