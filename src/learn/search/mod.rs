//! Finds a node's best question. Growth and explanations both search through [`Searcher`].
//!
//! A number column goes through `ruler` (codes to bins), `bins` (tallies), `bounds` (what each bin could score), `screen`
//! (which bins matter), `sorter` (their rows in order) and `promising` (exact scores). Only the last decides anything.

mod bins;
mod bounds;
mod categories;
mod columns;
mod contest;
mod divide;
mod pose;
mod promising;
mod ranking;
mod ruler;
mod running;
mod screen;
mod sorter;
mod tally;
mod thresholds;

use std::ops::Range;
use std::rc::Rc;

pub use categories::{EXACT_CATEGORIES, ordering_is_exact};
pub use columns::Asked;
pub use contest::{Ask, Candidate};
pub use divide::Division;
pub use pose::Posed;
pub use ranking::Ranked;

use super::criterion::{Scorer, n_log_n};
use super::entry;
use super::lanes::by_lane;
use super::partition::Lists;
pub use super::summary::Summary;
use super::summary::Total;
use super::{Categories, ConstantColumns, Dataset, Options, Thresholds};
use crate::table::Kind;
use contest::Contest;
use screen::Screen;
use sorter::Sorter;
use tally::{Groups, Layout, Rows, Tallies, with_width};

/// The lists and buffers for searching the nodes of one tree.
pub struct Searcher {
    data: Rc<Dataset>,
    options: Options,
    features: Vec<Feature>,
    lists: Lists,
    layout: Layout,
    /// For regression, the distances from their mean of the rows of the latest [`Site`].
    distances: Vec<i64>,
    n_log_n: Vec<f64>,
    screen: Screen,
    scratch: Scratch,
}

struct Feature {
    column: usize,
    method: Method,
    /// The categories of the tree's training rows, where `one-hot` questions that divide nothing compete.
    known: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Method {
    Mean,
    /// With its strip among the lists and its lane, if the tree screens.
    Midpoints(Option<(usize, usize)>),
    /// With its place in a node's [`Tallies`], if it has one.
    Categories(Option<(usize, usize)>),
}

#[derive(Default)]
struct Scratch {
    groups: Groups,
    /// The tally of the first child.
    first: Vec<i64>,
    /// The promising bins of a column.
    bins: Vec<usize>,
    sorter: Sorter,
}

/// Scratch buffers only ever grow, so that no node pays to clear them.
#[inline(always)]
fn lengthen<T>(buffer: &mut Vec<T>, length: usize, fill: impl FnMut() -> T) {
    if buffer.len() < length {
        buffer.resize_with(length, fill);
    }
}

/// A node that is ready to be searched.
pub struct Site {
    range: Range<usize>,
    total: Total,
    tallies: Option<Tallies>,
}

impl Site {
    /// Turns a score into the target's own units.
    pub fn in_units(&self, score: f64) -> f64 {
        score * self.total.unit
    }
}

/// Scores and admits the candidates of one node.
struct Judge<'a> {
    scorer: Scorer<'a>,
    rows: Rows<'a>,
    min_leaf: i64,
}

impl Searcher {
    /// A searcher of some `columns`, which rise, over `rows`, which are the tree's `training` rows or those of one of its nodes.
    pub fn new(data: &Rc<Dataset>, options: &Options, columns: &[usize], training: &[u32], rows: &[u32]) -> Self {
        let strips = Self::strips_for(data, options, columns, rows.len());
        let mut layout = Layout::default();
        let is_searched =
            |strip, lane| data.index.column_in(strip, lane).is_some_and(|at| columns.binary_search(&at).is_ok());
        let lanes =
            |&strip: &usize| (data.index.strip(&data.table, strip).key, by_lane(|lane| is_searched(strip, lane)));
        let screen = Screen::new(strips.iter().map(lanes));
        let mut method = |column: usize| match (data.table.columns[column].kind(), options.thresholds) {
            (Kind::Category, _) => Method::Categories(layout.add(data, column)),
            (Kind::Number, Thresholds::Mean) => Method::Mean,
            (Kind::Number, Thresholds::Midpoints) => {
                let place = |(strip, lane)| Some((strips.binary_search(&strip).ok()?, lane));
                Method::Midpoints(data.index.lane_of(column).and_then(place))
            }
        };
        let lists_known =
            options.categories == Categories::OneHot && options.constant_columns == ConstantColumns::Compete;
        let known = |column: usize| if lists_known { data.categories_in(column, training) } else { Vec::new() };
        let features = columns.iter().map(|&column| Feature { column, method: method(column), known: known(column) });
        Self {
            features: features.collect(),
            lists: Lists::new(data, rows, &strips),
            layout,
            screen,
            distances: Vec::new(),
            n_log_n: n_log_n(options.criterion, if columns.is_empty() { 0 } else { rows.len() }),
            scratch: Scratch::default(),
            data: Rc::clone(data),
            options: *options,
        }
    }

    /// The strips of the index that a search over so many rows screens.
    pub(super) fn strips_for(data: &Dataset, options: &Options, columns: &[usize], rows: usize) -> Vec<usize> {
        let screens = options.thresholds == Thresholds::Midpoints
            && bounds::exist_for(options.criterion)
            && rows >= data.index.tuning.rows_for_bins;
        let lanes = columns.iter().filter(|_| screens).filter_map(|&column| data.index.lane_of(column));
        let mut strips: Vec<usize> = lanes.map(|(strip, _)| strip).collect();
        strips.dedup();
        strips
    }

    /// All of the searcher's rows, as one node.
    pub fn root(&self) -> Part {
        self.part(0..self.lists.rows.len())
    }

    pub(super) fn part(&self, range: Range<usize>) -> Part {
        let summary = match self.data.classes().len() {
            0 => Summary::of_numbers(&self.lists.targets[range.clone()]),
            classes => Summary::of_entries(&self.options, classes, &self.lists.rows[range.clone()]),
        };
        Part { range, summary, tallies: None }
    }

    /// As the splits so far have ordered them.
    #[inline(never)]
    pub(super) fn list_rows(&self, rows: &mut [u32]) {
        for (row, &entry) in rows.iter_mut().zip(&self.lists.rows) {
            *row = entry::row(entry) as u32;
        }
    }

    pub fn site(&mut self, part: &mut Part) -> Site {
        let targets = self.lists.targets.get(part.range.clone()).unwrap_or(&[]);
        let total = part.summary.total(targets, &mut self.distances);
        let rows = Rows { entries: &self.lists.rows[part.range.clone()], distances: &self.distances };
        let count = || self.is_worth_a_table(rows.len()).then(|| self.layout.count(&self.data, rows));
        Site { range: part.range.clone(), total, tallies: part.tallies.take().or_else(count) }
    }

    fn method(&self, column: usize) -> Option<Method> {
        let place = self.features.binary_search_by_key(&column, |feature| feature.column);
        place.ok().map(|place| self.features[place].method)
    }

    /// The node's categories in a category column, which is searched by `method` if at all.
    fn find_groups(&self, (site, judge): (&Site, &Judge), column: usize, method: Option<Method>, groups: &mut Groups) {
        match (method, &site.tallies) {
            (Some(Method::Categories(Some((start, end)))), Some(all)) => groups.read(&all[start..end], &judge.scorer),
            _ => groups.count(&self.data, column, judge.rows),
        }
    }

    fn is_worth_a_table(&self, rows: usize) -> bool {
        let cells = (rows * self.layout.columns.len()) as f64;
        cells > self.data.index.tuning.cells_a_slot * self.layout.length as f64
    }
}

/// The rows of a node, summed up.
pub struct Part {
    range: Range<usize>,
    pub summary: Summary,
    tallies: Option<Tallies>,
}

impl Judge<'_> {
    #[inline]
    fn allows(&self, first_rows: i64) -> bool {
        first_rows >= self.min_leaf && self.scorer.rows - first_rows >= self.min_leaf
    }

    /// The score of a two-way split, unless `min-leaf` bars it or it falls short of `bar`.
    #[inline(always)]
    fn score(&self, first: &[i64], rows: i64, bar: f64) -> Option<f64> {
        if self.allows(rows) { self.scorer.two_way(first, rows, bar) } else { None }
    }

    #[inline(always)]
    fn offer(&self, contest: &mut Contest, order: usize, first: &[i64], rows: i64, ask: impl FnOnce() -> Ask) {
        if let Some(score) = self.score(first, rows, contest.bar())
            && contest.admits(order, score)
        {
            contest.enter(order, score, rows, ask());
        }
    }

    #[inline]
    fn tally_into(&self, tally: &mut Vec<i64>, places: &[u32]) {
        tally.resize(self.scorer.total.len(), 0);
        with_width(
            tally.len(),
            #[inline(always)]
            |width| tally[..width].fill(0),
        );
        places.iter().for_each(|&place| self.rows.add(tally, place as usize, 1));
    }
}
