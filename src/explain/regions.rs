//! The regions that a tree cuts a plane of two columns into, with every other column held at a typical value.

use std::collections::BTreeMap;

use crate::learn::Dataset;
use crate::learn::numbers::extent;
use crate::table::{BLANK, Cell, Kind};
use crate::thin::thin;
use crate::tree::{Test, Tree};

const MOST_CATEGORIES: usize = 40;
/// A finer cut than this cannot be seen.
const MOST_STRETCHES: usize = 400;

/// An axis, cut into stretches that the tree treats alike. Category i of `categories` lies from i to i + 1.
pub struct Axis {
    pub column: usize,
    pub categories: Vec<u32>,
    /// One more than there are stretches.
    pub edges: Vec<f64>,
    cells: Vec<Cell>,
}

pub struct Region {
    pub node: usize,
    pub x: (f64, f64),
    pub y: (f64, f64),
}

pub struct Plane {
    pub regions: Vec<Region>,
    /// The other columns that were asked about, and the value at which each is held.
    pub held: BTreeMap<usize, Cell>,
}

impl Axis {
    pub fn new(data: &Dataset, tree: &Tree, training: &[u32], column: usize) -> Self {
        if data.table.columns[column].kind() == Kind::Category {
            let mut categories = data.categories_in(column, training);
            categories.truncate(MOST_CATEGORIES);
            let cell = |&code: &u32| if code == BLANK { Cell::Blank } else { Cell::Category(code) };
            let (edges, cells) = ((0..=categories.len()).map(|edge| edge as f64), categories.iter().map(cell));
            return Self { column, edges: edges.collect(), cells: cells.collect(), categories };
        }
        let (low, high) = extent(numbers(data, training, column));
        let (low, high) = if low <= high { (low, high) } else { (0.0, 1.0) };
        let margin = if low < high { high / 25.0 - low / 25.0 } else { 0.5f64.max(low.abs() / 25.0) };
        let questions = tree.depth_first().filter_map(|node| Some(&tree.nodes[node].live_split()?.question));
        let mut thresholds: Vec<f64> = questions
            .filter_map(|question| match question.test {
                Test::AtMost { threshold, .. } if question.column == column => Some(threshold),
                _ => None,
            })
            .collect();
        thresholds.sort_unstable_by(f64::total_cmp);
        thresholds.dedup();
        let ends = [(low - margin).max(f64::MIN), (high + margin).min(f64::MAX)];
        let edges: Vec<f64> = [ends[0]].into_iter().chain(thin(&thresholds, MOST_STRETCHES)).chain([ends[1]]).collect();
        Self {
            column,
            categories: Vec::new(),
            cells: edges[1..].iter().map(|&edge| Cell::Number(edge)).collect(),
            edges,
        }
    }

    /// Where a cell lies. In a category's band, `spread` from 0 to 1 keeps rows apart.
    pub fn place(&self, cell: Cell, spread: f64) -> Option<f64> {
        match cell {
            Cell::Number(value) => Some(value),
            _ if self.categories.is_empty() => None,
            _ => Some(self.cells.iter().position(|&other| other == cell)? as f64 + 0.15 + 0.7 * spread),
        }
    }

    /// The ends of each run of neighbouring stretches.
    fn runs<'a>(&'a self, stretches: &'a [usize]) -> impl Iterator<Item = (f64, f64)> + 'a {
        stretches.chunk_by(|a, b| a + 1 == *b).map(|run| (self.edges[run[0]], self.edges[run[run.len() - 1] + 1]))
    }
}

impl Plane {
    pub fn new(data: &Dataset, tree: &Tree, training: &[u32], axes: [&Axis; 2]) -> Self {
        let mut plane = Self { regions: Vec::new(), held: BTreeMap::new() };
        let mut stack = vec![(0, axes.map(|axis| (0..axis.cells.len()).collect::<Vec<_>>()))];
        while let Some((node, stretches)) = stack.pop() {
            let asked = tree.nodes[node].live_split().map(|split| split.question.column);
            let mut parts: BTreeMap<Option<usize>, [Vec<usize>; 2]> = BTreeMap::new();
            if let Some(along) = axes.iter().position(|axis| Some(axis.column) == asked) {
                for &stretch in &stretches[along] {
                    let part = parts.entry(tree.next(node, |_| axes[along].cells[stretch])).or_insert_with(|| {
                        std::array::from_fn(|axis| if axis == along { Vec::new() } else { stretches[axis].clone() })
                    });
                    part[along].push(stretch);
                }
            } else {
                let held =
                    asked.map(|column| *plane.held.entry(column).or_insert_with(|| typical(data, training, column)));
                parts.insert(held.and_then(|cell| tree.next(node, |_| cell)), stretches);
            }
            for (child, [xs, ys]) in parts {
                match child {
                    Some(child) => stack.push((child, [xs, ys])),
                    None => axes[0]
                        .runs(&xs)
                        .for_each(|x| plane.regions.extend(axes[1].runs(&ys).map(|y| Region { node, x, y }))),
                }
            }
        }
        plane
    }
}

fn numbers<'a>(data: &'a Dataset, rows: &'a [u32], column: usize) -> impl Iterator<Item = f64> + 'a {
    let cells = rows.iter().map(move |&row| data.table.columns[column].cell(row as usize));
    cells.filter_map(|cell| if let Cell::Number(value) = cell { Some(value) } else { None })
}

/// The middle value, or the most common category.
fn typical(data: &Dataset, rows: &[u32], column: usize) -> Cell {
    let mut values: Vec<f64> = numbers(data, rows, column).collect();
    if let Some(last) = values.len().checked_sub(1) {
        return Cell::Number(*values.select_nth_unstable_by(last / 2, f64::total_cmp).1);
    }
    let mut counts = vec![0u32; data.table.columns[column].labels().len()];
    for &row in rows {
        if let Cell::Category(code) = data.table.columns[column].cell(row as usize) {
            counts[code as usize] += 1;
        }
    }
    (0..counts.len()).rev().max_by_key(|&code| counts[code]).map_or(Cell::Blank, |code| Cell::Category(code as u32))
}
