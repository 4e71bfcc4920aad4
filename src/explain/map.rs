//! The regions that a tree cuts the plane of two columns into. Where it asks about a third, the cutting stops.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::learn::Dataset;
use crate::learn::numbers::extent;
use crate::table::{BLANK, Cell};
use crate::thin::thin;
use crate::tree::{Node, Question, Route, Test, Tree};

const MOST_CATEGORIES: usize = 40;
/// A finer cut than this cannot be seen.
const MOST_STRETCHES: usize = 400;

/// An axis, cut into stretches that the tree treats alike. Band i of `bands` lies from i to i + 1.
#[derive(Clone)]
pub struct Axis {
    pub column: usize,
    /// Empty where the axis is a measure.
    pub bands: Vec<Cell>,
    /// In a column of several answers, the set of those that tell its bands apart.
    pub answers: Option<u64>,
    /// One more than there are stretches.
    pub edges: Vec<f64>,
    pub(super) cells: Vec<Cell>,
}

pub struct Region {
    pub node: usize,
    pub x: (f64, f64),
    pub y: (f64, f64),
    /// The column that the node asks about, where that is on neither axis.
    pub asks: Option<usize>,
}

/// A line between two of a node's children.
pub struct Cut {
    pub node: usize,
    pub column: usize,
    /// Where it crosses that column's axis.
    pub at: f64,
    /// Its ends on the other axis.
    pub ends: (f64, f64),
}

#[derive(Default)]
pub struct Plane {
    pub regions: Vec<Region>,
    pub cuts: Vec<Cut>,
}

/// A tree's questions from the root down, and in each level from the largest node.
pub fn first_questions<'a>(tree: &'a Tree) -> Vec<&'a Question> {
    let ranked = |node: &'a Node| Some(((node.depth, Reverse(node.rows)), &node.live_split()?.question));
    let mut questions: Vec<_> = tree.depth_first().filter_map(|node| ranked(&tree.nodes[node])).collect();
    tiny_sort::stable::sort_by_key(&mut questions, |&(rank, _)| rank);
    questions.into_iter().map(|(_, question)| question).collect()
}

impl Axis {
    /// A number axis reaches a little beyond the rows or, given a `span`, at least over that.
    pub fn new(data: &Dataset, tree: &Tree, training: &[u32], column: usize, span: Option<(f64, f64)>) -> Self {
        if !data.table.columns[column].is_measure() && !is_residual(data, column) {
            let answers = data.table.columns[column].answers().map(|_| asked_answers(tree, column));
            return Self::banded(data, tree, training, column, answers);
        }
        let (low, high) = extent(numbers(data, training, column));
        let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
        let margin = if low < high { high / 25.0 - low / 25.0 } else { 0.5f64.max(low.abs() / 25.0) };
        let ends = match span {
            Some((from, to)) => [low.min(from), high.max(to)],
            None => [(low - margin).max(f64::MIN), (high + margin).min(f64::MAX)],
        };
        let questions = tree.depth_first().filter_map(|node| Some(&tree.nodes[node].live_split()?.question));
        let (mut thresholds, mut is_strict) = (Vec::new(), false);
        for question in questions.filter(|question| question.column == column) {
            if let Test::AtMost { threshold, strict, .. } = question.test {
                thresholds.push(threshold);
                is_strict |= strict;
            }
        }
        tiny_sort::stable::sort_by(&mut thresholds, f64::total_cmp);
        thresholds.dedup();
        let edges: Vec<f64> = [ends[0]].into_iter().chain(thin(&thresholds, MOST_STRETCHES)).chain([ends[1]]).collect();
        Self {
            column,
            bands: Vec::new(),
            answers: None,
            cells: edges[1..]
                .iter()
                .map(|&edge| Cell::Number(if is_strict { edge.next_down() } else { edge }))
                .collect(),
            edges,
        }
    }

    fn banded(data: &Dataset, tree: &Tree, training: &[u32], column: usize, answers: Option<u64>) -> Self {
        let mut bands = bands(data, training, column, answers);
        // Several leaves answer for a shared blank, so it lies in no one region.
        let is_shared =
            |node: &Node| node.live_split().is_some_and(|it| it.sharing.is_some() && it.question.column == column);
        bands.pop_if(|band| *band == Cell::Blank && tree.nodes.iter().any(is_shared));
        let edges = (0..=bands.len()).map(|edge| edge as f64).collect();
        Self { column, edges, cells: bands.clone(), bands, answers }
    }

    /// Of several answers, only the first that the tree asks about. A member grown in full asks about them all, and
    /// their combinations are too many to name.
    pub fn of_first_answer(data: &Dataset, tree: &Tree, training: &[u32], column: usize) -> Self {
        let first = first_questions(tree).into_iter().find_map(|question| answer_bit(question, column));
        Self::banded(data, tree, training, column, first.or(Some(1)))
    }

    /// Puts side by side the categories that these questions keep together, so that a region is one box and not stripes.
    pub fn grouped_by(mut self, questions: &[&Question]) -> Self {
        if self.bands.is_empty() {
            return self;
        }
        let tests = questions.iter().filter(|question| question.column == self.column).map(|question| &question.test);
        let child = |test: &Test, band| if let Route::Child(child) = test.route(band) { Some(child) } else { None };
        let ways = |band| tests.clone().map(move |test| child(test, band));
        tiny_sort::stable::sort_by(&mut self.bands, |&a, &b| ways(a).cmp(ways(b)));
        self.cells.clone_from(&self.bands);
        self
    }

    /// A measure cut into `count` stretches of about one length, at these thresholds as far as they lie apart.
    pub fn cut_evenly(&self, count: usize, thresholds: &[f64]) -> Self {
        if !self.bands.is_empty() && count > 1 {
            return self.clone();
        }
        let (low, high) = self.ends();
        let step = high / count as f64 - low / count as f64;
        let mut edges: Vec<f64> = (0..count).map(|edge| low + edge as f64 * step).chain([high]).collect();
        for &threshold in thresholds.iter().rev() {
            let nearest = (threshold / step - low / step).round() as usize;
            if (1..count).contains(&nearest) {
                edges[nearest] = threshold;
            }
        }
        let cells = edges.windows(2).map(|ends| Cell::Number(ends[0] / 2.0 + ends[1] / 2.0)).collect();
        Self { edges, cells, ..self.clone() }
    }

    pub fn ends(&self) -> (f64, f64) {
        (self.edges[0], self.edges[self.edges.len() - 1])
    }

    /// Whether a place on the axis settles the question.
    pub(super) fn answers_to(&self, Question { column, test }: &Question) -> bool {
        *column == self.column
            && !matches!((test, self.answers), (Test::Includes(one), Some(set)) if set >> one & 1 == 0)
    }

    /// Where a cell lies. In a category's band, `spread` from 0 to 1 keeps rows apart.
    pub fn place(&self, cell: Cell, spread: f64) -> Option<f64> {
        let cell = among(self.answers, cell);
        match cell {
            Cell::Number(value) if self.bands.is_empty() => Some(value),
            _ if self.bands.is_empty() => None,
            _ => Some(self.cells.iter().position(|&other| other == cell)? as f64 + 0.15 + 0.7 * spread),
        }
    }

    /// The ends of each run of neighbouring stretches.
    fn runs<'a>(&'a self, stretches: &'a [usize]) -> impl Iterator<Item = (f64, f64)> + 'a {
        stretches.chunk_by(|a, b| a + 1 == *b).map(|run| (self.edges[run[0]], self.edges[run[run.len() - 1] + 1]))
    }
}

/// The stretches of each axis that reach a node.
type Area = [Vec<usize>; 2];

impl Plane {
    pub fn new(tree: &Tree, axes: &[Axis; 2]) -> Self {
        let mut plane = Self::default();
        let mut stack: Vec<(usize, Area)> = vec![(0, axes.each_ref().map(|axis| (0..axis.cells.len()).collect()))];
        while let Some((node, area)) = stack.pop() {
            let split = tree.nodes[node].live_split();
            let asks = split.map(|split| split.question.column);
            let Some((split, along)) = split.zip(axes.iter().position(|axis| Some(axis.column) == asks)) else {
                plane.add_regions(axes, node, &area, asks);
                continue;
            };
            let (axis, other) = (&axes[along], 1 - along);
            // Where a surrogate stands in, the node asks about its column.
            let stand_in = split.surrogate_list().first().map(|surrogate| surrogate.question.column);
            let child_of = |stretch: usize| {
                let cell = axis.cells[stretch];
                let is_known = stand_in.is_none() || split.question.test.answer(cell).is_some();
                tree.next_at(split, cell, &|_| Cell::Blank).filter(|_| is_known)
            };
            let mut parts: BTreeMap<Option<usize>, Area> = BTreeMap::new();
            for (place, &stretch) in area[along].iter().enumerate() {
                let part = parts.entry(child_of(stretch)).or_insert_with(|| {
                    std::array::from_fn(|axis| if axis == along { Vec::new() } else { area[axis].clone() })
                });
                part[along].push(stretch);
                if area[along].get(place + 1) == Some(&(stretch + 1)) && child_of(stretch) != child_of(stretch + 1) {
                    let cut = |ends| Cut { node, column: axis.column, at: axis.edges[stretch + 1], ends };
                    plane.cuts.extend(axes[other].runs(&area[other]).map(cut));
                }
            }
            for (child, part) in parts {
                match child {
                    Some(child) => stack.push((child, part)),
                    None => plane.add_regions(axes, node, &part, stand_in),
                }
            }
        }
        plane
    }

    fn add_regions(&mut self, axes: &[Axis; 2], node: usize, [xs, ys]: &Area, asks: Option<usize>) {
        for x in axes[0].runs(xs) {
            self.regions.extend(axes[1].runs(ys).map(|y| Region { node, x, y, asks }));
        }
    }
}

/// For a member of boosting, the residuals stand in the target column's place.
pub fn is_residual(data: &Dataset, column: usize) -> bool {
    data.is_residual && column == data.target_column
}

pub fn cell_on(data: &Dataset, column: usize, row: u32) -> Cell {
    if is_residual(data, column) { Cell::Number(data.truth(row)) } else { data.cells(row)(column) }
}

/// The set of the answers that a tree asks about or, if there are none, of the first.
fn asked_answers(tree: &Tree, column: usize) -> u64 {
    let questions = tree.depth_first().filter_map(|node| Some(&tree.nodes[node].live_split()?.question));
    questions.filter_map(|question| answer_bit(question, column)).fold(0, |set, bit| set | bit).max(1)
}

fn answer_bit(question: &Question, column: usize) -> Option<u64> {
    match question.test {
        Test::Includes(answer) if question.column == column => Some(1 << answer),
        _ => None,
    }
}

/// A set of answers, without all but these. Any other cell stays as it is.
fn among(answers: Option<u64>, cell: Cell) -> Cell {
    match (answers, cell) {
        (None, _) => cell,
        (Some(answers), Cell::Number(set)) => Cell::Number((set as u64 & answers) as f64),
        (Some(_), _) => Cell::Number(0.0),
    }
}

/// The first of the categories, steps or sets of answers that these rows have.
fn bands(data: &Dataset, rows: &[u32], column: usize, answers: Option<u64>) -> Vec<Cell> {
    let cells = rows.iter().map(|&row| among(answers, data.table.columns[column].cell(row as usize)));
    // Steps and sets are whole numbers.
    let values: BTreeSet<u64> =
        cells.filter_map(|cell| if let Cell::Number(value) = cell { Some(value as u64) } else { None }).collect();
    let category = |code: u32| if code == BLANK { Cell::Blank } else { Cell::Category(code) };
    let categories = data.categories_in(column, rows).into_iter().map(category);
    values.into_iter().map(|value| Cell::Number(value as f64)).chain(categories).take(MOST_CATEGORIES).collect()
}

fn numbers<'a>(data: &'a Dataset, rows: &'a [u32], column: usize) -> impl Iterator<Item = f64> + 'a {
    let cells = rows.iter().map(move |&row| cell_on(data, column, row));
    cells.filter_map(|cell| if let Cell::Number(value) = cell { Some(value) } else { None })
}
