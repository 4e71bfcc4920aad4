//! One side of a division of categories, scored as they move in and out.

use crate::learn::split::groups::Groups;
use crate::learn::split::running::RunningScore;
use crate::learn::split::scanner::Scanner;

/// The classes that each group has. Where both are many, a group has few of them, and moving it need touch no others.
pub struct ClassesOfGroups {
    /// With their weights, group after group.
    classes: Vec<(usize, i64)>,
    starts: Vec<usize>,
}

impl ClassesOfGroups {
    /// Nothing where there are too few classes for this to help.
    pub fn list(scanner: &Scanner, groups: &Groups) -> Option<Self> {
        let mut lists = RunningScore::is_worthwhile(scanner).then(|| Self { classes: Vec::new(), starts: vec![0] })?;
        for tally in groups.tallies() {
            lists.classes.extend(tally.iter().copied().enumerate().filter(|&(_, weight)| weight > 0));
            lists.starts.push(lists.classes.len());
        }
        Some(lists)
    }
}

pub struct Side<'a> {
    scanner: &'a Scanner<'a>,
    groups: &'a Groups,
    running: Option<(RunningScore<'a>, &'a ClassesOfGroups)>,
    pub tally: Vec<i64>,
    pub rows: i64,
}

impl<'a> Side<'a> {
    pub fn empty(scanner: &'a Scanner<'a>, groups: &'a Groups, lists: Option<&'a ClassesOfGroups>) -> Self {
        let tally = vec![0; scanner.scorer.total.len()];
        let running = lists.map(|lists| (RunningScore::start(scanner, &tally), lists));
        Self { scanner, groups, running, tally, rows: 0 }
    }

    /// Moves a group in if `times` is 1, and out if it is −1.
    #[inline(always)]
    pub fn shift(&mut self, group: usize, times: i64) {
        let Some((running, lists)) = &mut self.running else {
            self.rows += self.groups.add_to(&mut self.tally, group, times);
            return;
        };
        for &(class, weight) in &lists.classes[lists.starts[group]..lists.starts[group + 1]] {
            running.shift(&mut self.tally, class, times * weight);
        }
        self.rows += times * self.groups.rows[group];
    }

    /// The division's score, whatever `min-leaf` says, unless it is under `bar`. Neither side may be empty.
    #[inline(always)]
    pub fn score(&self, bar: f64) -> Option<f64> {
        if self.running.as_ref().is_some_and(|(running, _)| !running.may_reach(bar)) {
            return None;
        }
        self.scanner.scorer.two_way(&self.tally, self.scanner.weight(&self.tally, self.rows), bar)
    }
}
