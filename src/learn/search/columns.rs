//! Takes a node's columns through a contest, each by its own method.

use super::contest::{Ask, Candidate, Contest};
use super::ranking::{Ranked, rank};
use super::screen::{Entropy, ManyClasses, Regression, TwoClasses, Unscreened};
use super::thresholds::SortedColumn;
use super::{Feature, Judge, Method, Scratch, Searcher, Site};
use crate::learn::criterion::Scorer;
use crate::learn::index::Indexed;
use crate::learn::{Categories, ConstantColumns, Criterion, Options};
use crate::table::Values;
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

/// The screens that suit a node's criterion and classes.
enum Screens<'a> {
    TwoClassGini(TwoClasses<'a>),
    TwoClassEntropy(TwoClasses<'a>),
    Gini(ManyClasses<'a>),
    Entropy(ManyClasses<'a>),
    Regression(Regression<'a>),
    None,
}

impl<'a> Screens<'a> {
    fn of(judge: &'a Judge<'a>) -> Self {
        let scorer = &judge.scorer;
        match (scorer.criterion, scorer.total.len()) {
            (Criterion::Variance, _) => Self::Regression(Regression::new(scorer, judge.distances)),
            (Criterion::Gini, 2) => Self::TwoClassGini(TwoClasses::new(scorer)),
            (Criterion::Gini, _) => Self::Gini(ManyClasses::new(scorer)),
            (Criterion::Entropy | Criterion::GainRatio, 2) => Self::TwoClassEntropy(TwoClasses::new(scorer)),
            (Criterion::Entropy | Criterion::GainRatio, _) => Self::Entropy(ManyClasses::new(scorer)),
            _ => Self::None,
        }
    }

    fn search(&self, judge: &Judge, list: SortedColumn, scratch: &mut Scratch, contest: &mut Contest) {
        let entropy = Entropy(&judge.scorer);
        match self {
            Self::TwoClassGini(screen) => judge.sorted_thresholds(list, (screen, screen), scratch, contest),
            Self::TwoClassEntropy(bound) => judge.sorted_thresholds(list, (bound, &entropy), scratch, contest),
            Self::Gini(screen) => judge.sorted_thresholds(list, (screen, screen), scratch, contest),
            Self::Entropy(bound) => judge.sorted_thresholds(list, (bound, &entropy), scratch, contest),
            Self::Regression(screen) => judge.sorted_thresholds(list, (screen, screen), scratch, contest),
            Self::None => judge.sorted_thresholds(list, (&Unscreened, &Unscreened), scratch, contest),
        }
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
        self.with_columns(site, asked, |scorer, features, enter| {
            let mut contest = Contest::new(scorer.tolerance());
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
        self.with_columns(site, asked, |scorer, features, enter| {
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
        self.with_columns(site, None, |_, features, enter| {
            features.iter().filter(|feature| feature.column == column).for_each(|feature| enter(feature, &mut contest));
        });
        contest
    }

    pub(super) fn scorer<'a>(&'a self, site: &'a Site) -> Scorer<'a> {
        let rows = site.range.len() as i64;
        Scorer::new(self.options.criterion, &site.total.tally, rows, site.total.impurity, &self.n_log_n)
    }

    fn with_columns<T>(
        &mut self,
        site: &Site,
        asked: Option<&Asked>,
        run: impl FnOnce(&Scorer, &[Feature], &mut Enter) -> T,
    ) -> T {
        let mut scratch = std::mem::take(&mut self.scratch);
        let judge = Judge {
            scorer: self.scorer(site),
            entries: &self.lists.rows[site.range.clone()],
            distances: &self.distances,
            min_leaf: self.options.min_leaf.max(1).into(),
            rows_for_blocks: self.data.index.tuning.rows_for_blocks,
        };
        let screens = Screens::of(&judge);
        let result = run(&judge.scorer, &self.features, &mut |feature, contest| {
            contest.column = feature.column;
            let divides = self.enter(feature, (site, &judge, &screens), &mut scratch, contest);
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
        (site, judge, screens): (&Site, &Judge, &Screens),
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) -> bool {
        let values = &self.data.table.columns[feature.column].values;
        match (feature.method, values, &site.tallies) {
            (Method::Mean, Values::Numbers(values), _) => return judge.mean_threshold(values, scratch, contest),
            (Method::Sorted { list, has_blanks }, Values::Numbers(values), _) => {
                let column = SortedColumn { list: &self.lists.sorted[list][site.range.clone()], values, has_blanks };
                screens.search(judge, column, scratch, contest);
                return self.options.constant_columns == ConstantColumns::Skip || column.divides();
            }
            (Method::Counted(Some((start, end))), _, Some(tallies)) => {
                scratch.groups.read(&tallies[start..end], &judge.scorer);
            }
            _ => scratch.groups.count(&self.data, feature.column, judge.entries, judge.distances),
        }
        if scratch.groups.len() < 2 {
            return false;
        }
        match (values, self.data.index.column(&self.data.table, feature.column), self.options.categories) {
            (Values::Numbers(_), Indexed::Few { values, .. }, _) => judge.counted_thresholds(values, scratch, contest),
            (_, _, Categories::Subsets) => judge.subsets(scratch, contest),
            (_, _, Categories::Branches) => judge.branches(&scratch.groups, contest),
            (_, _, Categories::OneHot) => judge.one_against_the_rest(&scratch.groups, contest),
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
