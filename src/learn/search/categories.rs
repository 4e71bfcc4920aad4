//! The candidates of a category column.

use super::contest::{Ask, Contest};
use super::tally::Groups;
use super::{Judge, Scratch};
use crate::learn::sort::{Point, sort};
use crate::learn::{Criterion, entropy_of_shares};

/// Up to this many categories, the best subset is always found.
pub const EXACT_CATEGORIES: usize = 12;

/// Whether the best subset is surely a cut of the categories ordered by share or by mean, `min-leaf` aside.
pub fn ordering_is_exact(criterion: Criterion, classes_in_node: usize) -> bool {
    criterion == Criterion::Variance || (classes_in_node <= 2 && criterion != Criterion::GiniUnweighted)
}

/// The best division so far: one side's groups, its rows and its score.
struct Division {
    groups: Vec<usize>,
    rows: i64,
    score: f64,
    /// What another must score to replace it. A tie does not, or rounding would choose among equals.
    bar: f64,
}

impl Division {
    fn take(&mut self, score: f64, rows: i64, tolerance: f64) {
        (self.score, self.rows, self.bar) = (score, rows, (score + tolerance).next_up());
    }
}

impl Judge<'_> {
    #[inline(never)]
    pub(super) fn one_against_the_rest(&self, groups: &Groups, contest: &mut Contest) {
        for (group, &code) in groups.codes.iter().enumerate() {
            self.offer(contest, code as usize, groups.tally(group), groups.rows[group], || Ask::Is(code));
        }
    }

    #[inline(never)]
    pub(super) fn branches(&self, groups: &Groups, contest: &mut Contest) {
        if groups.rows.iter().all(|&rows| rows >= self.min_leaf) {
            let split_entropy = match self.scorer.criterion {
                Criterion::GainRatio => entropy_of_shares(groups.rows.iter().copied(), self.scorer.rows),
                _ => 0.0,
            };
            contest.enter(0, self.scorer.score(groups.tallies()), 0, Ask::Branches { split_entropy });
        }
    }

    #[inline(never)]
    pub(super) fn subsets(&self, scratch: &mut Scratch, contest: &mut Contest) {
        let Scratch { groups, first, .. } = scratch;
        let criterion = self.scorer.criterion;
        // No two groups gain more than a branch for each category does.
        if criterion != Criterion::GiniUnweighted && self.scorer.ceiling(groups.tallies()) < contest.bar() {
            return;
        }
        let mut keys: Vec<usize> = (0..self.scorer.total.len()).filter(|&at| self.scorer.total[at] > 0).collect();
        let is_exact = ordering_is_exact(criterion, keys.len());
        if criterion == Criterion::Variance {
            keys = vec![1];
        } else if keys.len() == 2 {
            keys.pop();
        }
        let mut best = Division { groups: Vec::new(), rows: 0, score: 0.0, bar: contest.bar() };
        let can_try_all = groups.len() <= EXACT_CATEGORIES;
        let mut is_sure = is_exact;
        if is_exact || !can_try_all {
            keys.into_iter().for_each(|key| is_sure &= self.ordered_cuts(groups, key, first, &mut best));
        }
        if !is_sure && can_try_all {
            self.every_division(groups, first, &mut best);
        }
        if !best.groups.is_empty() {
            let codes = best.groups.iter().map(|&group| groups.codes[group]).collect();
            contest.enter(0, best.score, best.rows, Ask::Subset(codes));
        }
    }

    /// Tries each cut of the groups ordered by one number of their tallies, per row.
    /// Returns false if `min-leaf` barred a cut that beat the best.
    fn ordered_cuts(&self, groups: &Groups, key: usize, first: &mut Vec<i64>, best: &mut Division) -> bool {
        let order = self.in_order(groups, key);
        self.tally_into(first, &[]);
        let (mut rows, mut best_size, mut barred) = (0, 0, f64::NEG_INFINITY);
        for size in 1..order.len() {
            rows += groups.add_to(first, order[size - 1].place as usize, 1);
            match self.scorer.two_way(first, rows, best.bar) {
                Some(score) if self.allows(rows) => {
                    best.take(score, rows, self.scorer.tolerance());
                    best_size = size;
                }
                Some(score) => barred = barred.max(score),
                None => {}
            }
        }
        if best_size > 0 {
            best.groups = order[..best_size].iter().map(|point| point.place as usize).collect();
        }
        barred < best.bar
    }

    /// Groups that tie, or whose means differ only by rounding, keep their own order.
    fn in_order(&self, groups: &Groups, key: usize) -> Vec<Point> {
        const ROUNDING_OF_MEANS: f64 = 1e-9;
        let is_mean = self.scorer.criterion == Criterion::Variance;
        let rounding = if is_mean { ROUNDING_OF_MEANS * self.scorer.impurity.sqrt() } else { 0.0 };
        let point =
            |(place, (tally, &rows)): (u32, (&[i64], &i64))| Point { value: tally[key] as f64 / rows as f64, place };
        let mut order: Vec<Point> = (0..).zip(groups.tallies().zip(&groups.rows)).map(point).collect();
        let mut spare = Default::default();
        sort(&mut order, &mut spare);
        for tied in order.chunk_by_mut(|a, b| b.value - a.value <= rounding).filter(|tied| tied.len() > 1) {
            tied.iter_mut().for_each(|point| point.value = point.place.into());
            sort(tied, &mut spare);
        }
        order
    }

    /// Goes through all divisions in Gray-code order, in which each differs from the last by one group.
    #[inline(never)]
    fn every_division(&self, groups: &Groups, second: &mut Vec<i64>, best: &mut Division) {
        self.tally_into(second, &[]);
        let (mut rows, mut members, mut best_members) = (0, 0u32, 0);
        for step in 1..1u32 << (groups.len() - 1) {
            let group = step.trailing_zeros() + 1;
            members ^= 1 << group;
            rows += groups.add_to(second, group as usize, if members >> group & 1 == 1 { 1 } else { -1 });
            if let Some(score) = self.score(second, rows, best.bar) {
                best.take(score, rows, self.scorer.tolerance());
                best_members = members;
            }
        }
        if best_members != 0 {
            best.groups = (0..groups.len()).filter(|group| best_members >> group & 1 == 1).collect();
        }
    }
}
