//! A tree as a flat array of nodes. Nothing here recurses: a tree can be thousands deep.

mod blend;
mod ends;
mod forecast;
mod node;
mod packed;
mod question;
mod sharing;
mod split;
mod surrogates;

use std::cmp::Ordering;

pub use blend::{Blend, Visit};
pub use forecast::{Forecaster, OnForecast};
pub use node::{Fractions, Node, Prediction, Stop};
pub use packed::Packed;
pub use question::{Question, Route, Test};
pub use sharing::Sharing;
pub use split::Split;
pub use surrogates::{Surrogate, Surrogates};

use std::ops::Range;

use crate::table::Cell;

pub const MAX_NODES: usize = 1_000_000;
/// A forest predicts fastest for this many rows at once: most nodes get several, and their cells stay in the cache.
pub const ROWS_TOGETHER: usize = 1 << 15;

/// Node 0 is the root. Nodes stand in the order in which the steps made them, so a parent precedes its children.
/// Nodes under a pruned one stay in the array as ghosts, which no walk from the root reaches.
#[derive(Debug, Clone, PartialEq)]
pub struct Tree {
    pub nodes: Vec<Node>,
}

impl Tree {
    /// The child that a row goes to, given its cell in each column; `None` where the row stays, or is shared out.
    #[inline(always)]
    pub fn next(&self, node: usize, cell: impl Fn(usize) -> Cell) -> Option<usize> {
        let split = self.nodes[node].live_split()?;
        self.next_at(split, cell(split.question.column), &cell)
    }

    /// `own` is the cell in the split's own column. Only surrogates look at the others.
    #[inline(always)]
    pub fn next_at(&self, split: &Split, own: Cell, cell: &dyn Fn(usize) -> Cell) -> Option<usize> {
        if split.surrogates.is_some() {
            return self.next_by_surrogates(split, own, cell);
        }
        match split.route(own) {
            Route::Child(child) => Some(split.children.start + child),
            Route::Larger => Some(self.larger_child(split)),
            Route::Stay => None,
        }
    }

    /// [`Tree::next`] at a split with surrogates, whose own column has the cell `own`.
    fn next_by_surrogates(&self, split: &Split, own: Cell, cell: &dyn Fn(usize) -> Cell) -> Option<usize> {
        let first = split.children.start;
        let stands_in = || Some(split.surrogates.as_ref()?.follow(cell)?.1);
        let larger = || match self.nodes[first].rows.cmp(&self.nodes[first + 1].rows) {
            Ordering::Equal => None,
            order => Some(usize::from(order.is_lt())),
        };
        split.question.test.answer(own).or_else(stands_in).or_else(larger).map(|child| first + child)
    }

    /// The child of a two-way split with more training rows, the first on a tie.
    pub fn larger_child(&self, split: &Split) -> usize {
        let first = split.children.start;
        first + usize::from(self.nodes[first + 1].size() > self.nodes[first].size())
    }

    /// The nodes that a row passes, from the root to the one that predicts for it.
    pub fn walk<'a>(&'a self, cell: impl Fn(usize) -> Cell + 'a) -> impl Iterator<Item = usize> + 'a {
        std::iter::successors(Some(0), move |&node| self.next(node, &cell))
    }

    /// Every node but the ghosts, depth first from the root.
    pub fn depth_first(&self) -> impl Iterator<Item = usize> + '_ {
        let mut stack = vec![0];
        std::iter::from_fn(move || {
            let node = stack.pop()?;
            stack.extend(self.nodes[node].children().rev());
            Some(node)
        })
    }

    /// The nodes that split, in the order of growth.
    pub fn steps(&self) -> Vec<usize> {
        let mut by_first_child = vec![None; self.nodes.len()];
        for node in self.depth_first().filter(|&node| self.nodes[node].stop.is_none()) {
            by_first_child[self.nodes[node].children().start] = Some(node);
        }
        by_first_child.into_iter().flatten().collect()
    }

    /// Renumbers the nodes as if the splits had been made level by level. There must be no ghosts.
    pub fn put_in_level_order(&mut self) {
        let children: Vec<Range<usize>> = self.nodes.iter().map(Node::children).collect();
        let (mut order, mut parents) = (vec![0], vec![None]);
        let mut nodes = Vec::with_capacity(children.len());
        for place in 0..children.len() {
            let mut node = std::mem::replace(&mut self.nodes[order[place]], Node::new(0, Prediction::Class(0)));
            let first = order.len();
            order.extend(children[order[place]].clone());
            parents.resize(order.len(), Some(place));
            node.parent = parents[place];
            node.split.iter_mut().for_each(|split| split.children = first..order.len());
            nodes.push(node);
        }
        self.nodes = nodes;
    }

    /// The way from the root to a node, as pairs of an ancestor and which of its children was taken.
    pub fn way_to(&self, mut node: usize) -> Vec<(usize, usize)> {
        let mut way = Vec::new();
        while let Some(parent) = self.nodes[node].parent {
            way.push((parent, node - self.nodes[parent].split.as_ref().map_or(node, |split| split.children.start)));
            node = parent;
        }
        way.reverse();
        way
    }

    /// Which child is taken at each level on the way to a node.
    pub fn path_to(&self, node: usize) -> Vec<usize> {
        self.way_to(node).into_iter().map(|(_, child)| child).collect()
    }

    /// The node reached by taking these children in turn.
    pub fn find(&self, path: &[usize]) -> Option<usize> {
        path.iter().try_fold(0, |node: usize, &child| self.nodes[node].split.as_ref()?.children.clone().nth(child))
    }

    pub fn node_count(&self) -> usize {
        self.depth_first().count()
    }

    pub fn leaf_count(&self) -> usize {
        self.depth_first().filter(|&node| self.nodes[node].stop.is_some()).count()
    }

    pub fn depth(&self) -> u32 {
        self.depth_first().map(|node| self.nodes[node].depth).max().unwrap_or(0)
    }

    /// What the splits on each asked column gain in all, by rising column.
    pub fn gains(&self) -> Vec<(usize, f64)> {
        let mut gains: Vec<Option<f64>> = Vec::new();
        for node in self.depth_first().map(|node| &self.nodes[node]) {
            if let Some(Split { question, gain, .. }) = node.live_split() {
                gains.resize(gains.len().max(question.column + 1), None);
                *gains[question.column].get_or_insert(0.0) += gain * node.weight;
            }
        }
        gains.into_iter().enumerate().filter_map(|(column, gain)| Some((column, gain?))).collect()
    }

    /// The tree as it stood after its first `count` steps.
    pub fn after_steps(&self, count: usize) -> Tree {
        let mut tree = self.clone();
        for node in self.steps().into_iter().skip(count) {
            tree.nodes[node].stop = Some(Stop::Open);
        }
        tree
    }

    pub fn has_surrogates(&self) -> bool {
        self.depth_first().any(|node| self.nodes[node].live_split().is_some_and(|split| split.surrogates.is_some()))
    }

    /// What a node gets wrong of the training rows that joined neither child.
    pub fn staying_loss(&self, node: usize) -> f64 {
        let node = &self.nodes[node];
        let Some(split) = node.split.as_ref().filter(|split| split.surrogates.is_some()) else { return 0.0 };
        let children = &self.nodes[split.children.clone()];
        if children.iter().map(|child| child.rows).sum::<u32>() == node.rows {
            return 0.0;
        }
        let by_this_prediction = children.iter().map(|child| match node.prediction {
            Prediction::Class(class) => f64::from(child.rows - child.counts[class]),
            mean => child.training_loss() + f64::from(child.rows) * mean.loss(child.prediction.value()),
        });
        (node.training_loss() - by_this_prediction.sum::<f64>()).max(0.0)
    }
}
