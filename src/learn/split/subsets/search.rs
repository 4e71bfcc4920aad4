//! Searches one category column under `subsets`, in steps that are short enough to pause between.
//!
//! Categories are lined up by a class's share, or by their mean, and each cut of the line is tried. Where that may miss
//! the best, few categories are divided in every way instead. Of many, the best cut is improved by moving single
//! categories across while that gains.

use super::dividing::Dividing;
use super::exhaustive::try_every_division;
use super::grouping::Grouping;
use super::side::{ClassesOfGroups, Side};
use crate::learn::criterion::{Criterion, TIE_TOLERANCE};
use crate::learn::sort::{Point, sort};
use crate::learn::split::candidate::{BestSoFar, CandidateKind};
use crate::learn::split::groups::Groups;
use crate::learn::split::scanner::Scanner;
use crate::table::Task;

/// Up to this many categories, the best subset is always found.
pub const EXACT_CATEGORIES: usize = 16;

/// Whether the best subset is surely a cut of the categories ordered by share or by mean, `min-leaf` aside.
pub fn ordering_is_exact(criterion: Criterion, classes_in_node: usize) -> bool {
    criterion.task() == Task::Regress || (classes_in_node <= 2 && criterion != Criterion::GiniUnweighted)
}

pub struct SubsetSearch {
    /// The places in a tally that the groups are yet to be lined up by, the next one last.
    keys: Vec<usize>,
    /// No division beats the best cut of the lines.
    is_exact: bool,
    dividing: Dividing,
    lists: Option<ClassesOfGroups>,
    best: Grouping,
}

impl SubsetSearch {
    /// Nothing if no division can reach `bar`.
    #[inline(never)]
    pub fn start(scanner: &Scanner, groups: &Groups, bar: f64, dividing: Dividing) -> Option<Self> {
        let scorer = &scanner.scorer;
        if scorer.ceiling(groups.tallies().map(|tally| scorer.rough_share(tally)).sum()) < bar {
            return None;
        }
        let mut keys: Vec<usize> = match scorer.task {
            Task::Classify => (0..scorer.total.len()).rev().filter(|&class| scorer.total[class] > 0).collect(),
            Task::Regress => vec![1],
        };
        let are_many = groups.len() > EXACT_CATEGORIES;
        let is_exact = match dividing {
            Dividing::AlongTheLine => true,
            Dividing::EveryWay if !are_many => false,
            _ => ordering_is_exact(scorer.criterion, keys.len()),
        };
        if !is_exact && !are_many {
            keys.clear();
        } else if keys.len() == 2 {
            // The second class's line is the first's, reversed.
            keys.remove(0);
        }
        // Moves can lift a cut from under the bar to over it.
        let may_move = are_many && (!is_exact || scanner.min_leaf > 1);
        let best = Grouping::new(if may_move { f64::NEG_INFINITY } else { bar }, scorer.tolerance());
        let lists = if are_many { ClassesOfGroups::list(scanner, groups) } else { None };
        Some(Self { keys, is_exact, dividing, lists, best })
    }

    /// Returns whether the search is over.
    #[inline(never)]
    pub fn step(&mut self, scanner: &Scanner, groups: &Groups) -> bool {
        if let Some(key) = self.keys.pop() {
            self.try_cuts(scanner, groups, &line_up(scanner, groups, key));
            self.is_exact || self.dividing == Dividing::AlongTheLine
        } else if groups.len() <= EXACT_CATEGORIES {
            let stays = if self.dividing == Dividing::EveryWay { groups.len() - 1 } else { 0 };
            try_every_division(scanner, groups, stays, &mut self.best);
            true
        } else {
            self.best.side.is_empty() || !self.try_moves(scanner, groups)
        }
    }

    /// At most about how many cells the next step looks at.
    pub fn cost_of_step(&self, scanner: &Scanner, groups: &Groups) -> usize {
        let tries_all = self.keys.is_empty() && groups.len() <= EXACT_CATEGORIES;
        if tries_all { scanner.scorer.total.len() << groups.len() } else { scanner.rows.len() }
    }

    #[inline(never)]
    pub fn offer_best(&self, scanner: &Scanner, groups: &Groups, best: &mut BestSoFar) {
        let Grouping { side, score, .. } = &self.best;
        if !side.is_empty() {
            let weight = side.iter().map(|&group| scanner.weight(groups.tally(group), groups.rows[group])).sum();
            let codes = side.iter().map(|&group| groups.codes[group]).collect();
            best.offer(0, *score, weight, CandidateKind::Subset(codes));
        }
    }

    #[inline(never)]
    fn try_cuts(&mut self, scanner: &Scanner, groups: &Groups, line: &[Point]) {
        let mut side = Side::empty(scanner, groups, self.lists.as_ref());
        let (mut best_size, mut best_forbidden) = (0, f64::NEG_INFINITY);
        for size in 1..line.len() {
            side.shift(line[size - 1].place as usize, 1);
            match side.score(self.best.bar) {
                Some(score) if scanner.allows(&side.tally, side.rows) => {
                    self.best.raise(score);
                    best_size = size;
                }
                Some(score) => best_forbidden = best_forbidden.max(score),
                None => {}
            }
        }
        if best_size > 0 {
            self.best.side = line[..best_size].iter().map(|point| point.place as usize).collect();
        }
        self.is_exact &= best_forbidden < self.best.bar;
    }

    /// Tries each group on the other side, and leaves it there if that gains. Returns whether any moved.
    fn try_moves(&mut self, scanner: &Scanner, groups: &Groups) -> bool {
        let mut side = Side::empty(scanner, groups, self.lists.as_ref());
        let (mut is_in, mut has_moved) = (vec![false; groups.len()], false);
        for &group in &self.best.side {
            side.shift(group, 1);
            is_in[group] = true;
        }
        for (group, is_in) in is_in.iter_mut().enumerate() {
            let times = if *is_in { -1 } else { 1 };
            side.shift(group, times);
            if scanner.allows(&side.tally, side.rows)
                && let Some(score) = side.score(self.best.bar)
            {
                self.best.raise(score);
                (*is_in, has_moved) = (!*is_in, true);
            } else {
                side.shift(group, -times);
            }
        }
        self.best.side = (0..groups.len()).filter(|&group| is_in[group]).collect();
        has_moved
    }
}

/// The groups by one number of their tallies, for each unit of weight. Those that differ only by rounding keep their
/// own order.
#[inline(never)]
fn line_up(scanner: &Scanner, groups: &Groups, key: usize) -> Vec<Point> {
    const ROUNDING_OF_MEANS: f64 = 1e-9;
    let rounding = match scanner.scorer.task {
        Task::Regress => ROUNDING_OF_MEANS * scanner.scorer.impurity.sqrt(),
        Task::Classify if scanner.is_weighted() => TIE_TOLERANCE,
        Task::Classify => 0.0,
    };
    let point = |(place, (tally, &rows)): (u32, (&[i64], &i64))| {
        let value = if tally[key] == 0 { 0.0 } else { tally[key] as f64 / scanner.weight(tally, rows) as f64 };
        Point { value, place }
    };
    let mut line: Vec<Point> = (0..).zip(groups.tallies().zip(&groups.rows)).map(point).collect();
    sort(&mut line, &mut Default::default());
    for tied in line.chunk_by_mut(|a, b| b.value - a.value <= rounding).filter(|tied| tied.len() > 1) {
        tied.sort_unstable_by_key(|point| point.place);
    }
    line
}
