//! Takes a node's columns through a contest, each by its own method.

use super::contest::{Ask, Candidate, Contest};
use super::ranking::{Ranked, rank};
use super::screen::Screen;
use super::tally::Rows;
use super::{Feature, Judge, Method, Scratch, Searcher, Site};
use crate::learn::criterion::Scorer;
use crate::learn::{Categories, ConstantColumns, Criterion, Options};
use crate::tree::{Test, Tree};

/// What was asked on the way to a node: columns and, under `one-hot`, their categories.
#[derive(Debug)]
pub struct Asked(Vec<(usize, Option<u32>)>);

impl Asked {
    /// Nothing where questions that divide nothing are skipped, and so never enter a search.
    pub fn above(tree: &Tree, node: usize, options: &Options) -> Option<Self> {
        (options.constant_columns == ConstantColumns::Compete).then_some(())?;
        let splits = tree.way_to(node).into_iter().filter_map(|(ancestor, _)| tree.nodes[ancestor].split.as_ref());
        let mut asked: Vec<_> = splits
            .map(|split| match split.question.test {
                Test::Is { category, .. } => (split.question.column, Some(category)),
                _ => (split.question.column, None),
            })
            .collect();
        asked.sort_unstable();
        Some(Self(asked))
    }

    fn has(&self, column: usize, category: Option<u32>) -> bool {
        self.0.binary_search(&(column, category)).is_ok()
    }
}

/// Enters one column's candidates in a contest.
type Enter<'a> = dyn FnMut(&Feature, &mut Contest) + 'a;

impl Searcher {
    /// The question that the algorithm picks.
    pub fn winner(&mut self, site: &Site, asked: Option<&Asked>) -> Option<Candidate> {
        if self.options.criterion == Criterion::GainRatio {
            return self.rivals(site, asked).into_iter().find(|rival| rival.ties).map(|rival| rival.candidate);
        }
        let floor = self.screen(site);
        self.with_columns(site, asked, true, |scorer, features, enter| {
            let mut contest = Contest::new(scorer.tolerance());
            contest.expect(floor);
            for feature in features {
                enter(feature, &mut contest);
                if contest.is_settled(scorer.impurity) {
                    break;
                }
            }
            contest.winner()
        })
    }

    /// Each column's best question, in the table's order.
    pub fn rivals(&mut self, site: &Site, asked: Option<&Asked>) -> Vec<Ranked> {
        self.screen(site);
        self.with_columns(site, asked, true, |scorer, features, enter| {
            let best = |feature| {
                let mut contest = Contest::new(scorer.tolerance());
                enter(feature, &mut contest);
                contest.winner()
            };
            rank(scorer, features.iter().filter_map(best).collect())
        })
    }

    /// Every candidate of a column that divides the node, in order.
    pub fn candidates(&mut self, site: &Site, column: usize) -> Vec<Candidate> {
        self.one_column(site, column, Contest::open()).in_order()
    }

    /// The best of them.
    pub(super) fn best_of(&mut self, site: &Site, column: usize) -> Option<Candidate> {
        self.one_column(site, column, Contest::new(self.scorer(site).tolerance())).winner()
    }

    fn one_column(&mut self, site: &Site, column: usize, mut contest: Contest) -> Contest {
        self.with_columns(site, None, false, |_, features, enter| {
            features.iter().filter(|feature| feature.column == column).for_each(|feature| enter(feature, &mut contest));
        });
        contest
    }

    pub(super) fn scorer<'a>(&'a self, site: &'a Site) -> Scorer<'a> {
        let rows = site.range.len() as i64;
        Scorer::new(self.options.criterion, &site.total.tally, rows, site.total.impurity, &self.n_log_n)
    }

    pub(super) fn judge<'a>(&'a self, site: &'a Site) -> Judge<'a> {
        let rows = Rows { entries: &self.lists.rows[site.range.clone()], distances: &self.distances };
        Judge { scorer: self.scorer(site), rows, min_leaf: self.options.min_leaf.max(1).into() }
    }

    /// Screens all number columns, and returns a score that one of them is sure to reach.
    fn screen(&mut self, site: &Site) -> f64 {
        let mut screen = std::mem::take(&mut self.screen);
        let bins_a_root = self.data.index.tuning.bins_a_root;
        let floor = screen.run(&self.judge(site), &self.lists.strips, site.range.start, bins_a_root);
        self.screen = screen;
        floor
    }

    fn with_columns<T>(
        &mut self,
        site: &Site,
        asked: Option<&Asked>,
        is_screened: bool,
        run: impl FnOnce(&Scorer, &[Feature], &mut Enter) -> T,
    ) -> T {
        let mut scratch = std::mem::take(&mut self.scratch);
        let (judge, screen) = (self.judge(site), is_screened.then_some(&self.screen));
        let result = run(&judge.scorer, &self.features, &mut |feature, contest| {
            contest.column = feature.column;
            let divides = self.enter(feature, (site, &judge, screen), &mut scratch, contest);
            if let Some(asked) = asked {
                enter_undividing(feature, divides, &scratch.groups.codes, asked, contest);
            }
        });
        self.scratch = scratch;
        result
    }

    /// Returns whether the column divides the node, as far as that matters: only where such questions compete.
    fn enter(
        &self,
        feature: &Feature,
        (site, judge, screen): (&Site, &Judge, Option<&Screen>),
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) -> bool {
        let values = self.data.table.columns[feature.column].as_numbers();
        match feature.method {
            Method::Mean => return judge.mean_threshold(values, scratch, contest),
            Method::Midpoints(place) => {
                match screen.zip(place) {
                    Some((screen, place)) => {
                        let column = screen.column(place, &self.lists.strips[place.0][site.range.start..]);
                        if column.ceiling() >= contest.bar() {
                            judge.screened_thresholds(column, values, scratch, contest);
                        }
                    }
                    None => judge.every_threshold(values, scratch, contest),
                }
                return self.options.constant_columns == ConstantColumns::Skip || judge.varies(values);
            }
            Method::Categories(_) => {
                self.find_groups((site, judge), feature.column, Some(feature.method), &mut scratch.groups)
            }
        }
        if scratch.groups.len() < 2 {
            return false;
        }
        match self.options.categories {
            Categories::Subsets => judge.subsets(scratch, contest),
            Categories::Branches => judge.branches(&scratch.groups, contest),
            Categories::OneHot => judge.one_against_the_rest(&scratch.groups, contest),
        }
        true
    }
}

/// Enters the column's first question that divides nothing and was not asked before. `present` are the node's categories.
fn enter_undividing(feature: &Feature, divides: bool, present: &[u32], asked: &Asked, contest: &mut Contest) {
    if feature.known.is_empty() {
        if !divides && !asked.has(feature.column, None) {
            contest.enter(0, 0.0, 0, Ask::Nothing(None));
        }
        return;
    }
    let divides_nothing = |code: &&u32| !divides || present.binary_search(code).is_err();
    if let Some(&code) =
        feature.known.iter().filter(divides_nothing).find(|&&code| !asked.has(feature.column, Some(code)))
    {
        contest.enter(code as usize, 0.0, 0, Ask::Nothing(Some(code)));
    }
}
