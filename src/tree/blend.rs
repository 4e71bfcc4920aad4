//! A row that is shared among branches: the nodes that it reaches, and their answers added up.

use super::{Prediction, Split, Tree};
use crate::table::Cell;

/// Classes whose probabilities are closer than this tie, so that rounding never picks one.
const TIE: f64 = 1e-6;

/// A node that some of a row reaches.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Visit {
    pub node: usize,
    /// How much of the row, up to 1.
    pub part: f64,
    /// It goes no further.
    pub ends: bool,
}

/// The answers of some nodes, added up: the probability of each class, or else the mean alone.
#[derive(Debug, Clone)]
pub struct Blend<'a> {
    tree: &'a Tree,
    ties: &'a [u8],
    pub sums: Vec<f64>,
}

impl<'a> Blend<'a> {
    /// Of no answers yet, for a row that is shared at this node.
    pub fn new(tree: &'a Tree, node: usize) -> Self {
        let sharing = tree.nodes[node].split.as_ref().and_then(|split| split.sharing.as_ref());
        let ties = sharing.map_or(&[][..], |sharing| &sharing.ties);
        Self { tree, ties, sums: vec![0.0; ties.len().max(1)] }
    }

    /// A negative part takes an answer back.
    pub fn add(&mut self, node: usize, part: f64) {
        match self.tree.nodes[node].prediction {
            Prediction::Mean(mean) => self.sums[0] += part * mean,
            Prediction::Class(_) => {
                self.sums.iter_mut().zip(self.tree.probabilities(node)).for_each(|(sum, share)| *sum += part * share);
            }
        }
    }

    /// None for a number.
    pub fn probabilities(&self) -> &[f64] {
        &self.sums[..self.ties.len()]
    }

    pub fn prediction(&self) -> Prediction {
        let classes = self.ties.iter().map(|&class| usize::from(class));
        let best = classes.reduce(|best, class| if self.sums[class] - self.sums[best] > TIE { class } else { best });
        best.map_or(Prediction::Mean(self.sums[0]), Prediction::Class)
    }
}

impl Tree {
    pub fn shares_blanks(&self) -> bool {
        self.depth_first().any(|node| self.nodes[node].live_split().is_some_and(|split| split.sharing.is_some()))
    }

    /// The children that a blank takes, each with its share.
    pub fn shares(&self, split: &Split) -> impl DoubleEndedIterator<Item = (usize, f64)> {
        let total: f64 = self.nodes[split.children.clone()].iter().map(|child| child.weight).sum();
        split.children.clone().map(move |child| (child, self.nodes[child].weight / total)).filter(|it| it.1 > 0.0)
    }

    /// Whether a row that has come to this node takes every branch there.
    pub fn is_shared_at(&self, node: usize, cell: impl Fn(usize) -> Cell) -> bool {
        let split = self.nodes[node].live_split().filter(|split| split.sharing.is_some());
        split.is_some_and(|split| split.shares(cell(split.question.column)))
    }

    /// Every node that a row reaches from this one on, depth first.
    pub fn visits<'a>(&'a self, from: usize, cell: &'a dyn Fn(usize) -> Cell) -> impl Iterator<Item = Visit> + 'a {
        let mut stack = vec![(from, 1.0)];
        std::iter::from_fn(move || {
            let (node, part) = stack.pop()?;
            let waiting = stack.len();
            match self.nodes[node].live_split().filter(|_| self.is_shared_at(node, cell)) {
                Some(split) => stack.extend(self.shares(split).rev().map(|(child, share)| (child, part * share))),
                None => stack.extend(self.next(node, cell).map(|child| (child, part))),
            }
            Some(Visit { node, part, ends: stack.len() == waiting })
        })
    }

    /// The answer for a row whose walk ends at this node, if it is shared there.
    pub fn blend(&self, end: usize, cell: &dyn Fn(usize) -> Cell) -> Option<Blend<'_>> {
        let mut blend = self.is_shared_at(end, cell).then(|| Blend::new(self, end))?;
        self.visits(end, cell).filter(|visit| visit.ends).for_each(|visit| blend.add(visit.node, visit.part));
        Some(blend)
    }

    pub fn predict(&self, cell: impl Fn(usize) -> Cell) -> Prediction {
        let end = self.walk(&cell).last().unwrap_or(0);
        self.blend(end, &cell).map_or(self.nodes[end].prediction, |blend| blend.prediction())
    }
}
