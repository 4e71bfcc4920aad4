//! A tree while it is collapsed and pruned. Its branches can move, so each node lists its children.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use crate::learn::dataset::Dataset;
use crate::learn::error::LearnError;
use crate::tree::{MAX_NODES, Node, Stop, Test, Tree};

/// A branch must mend more training mistakes than this, or it collapses.
const LEAST_MENDED: f64 = 1e-3;

pub struct Draft {
    /// The start of a split's `children` tells only when it was made.
    pub nodes: Vec<Node>,
    pub children: Vec<Vec<usize>>,
    /// A person decided the node or one under it, so it stays as it is.
    pub is_fixed: Vec<bool>,
    /// Turns weights into rows, whatever they add up to.
    pub scale: f64,
}

/// What a node weighs, and how much of that is outside its heaviest class, where the root weighs as much as it has rows.
pub fn record_of(node: &Node, root: &Node) -> (f64, f64) {
    let (mistakes, scale) = (node.weight - node.class_weights().fold(0.0, f64::max), root.size() / root.weight);
    (scale * node.weight, scale * mistakes.max(0.0))
}

impl Draft {
    pub fn new(tree: Tree) -> Self {
        let children: Vec<Vec<usize>> = tree.nodes.iter().map(|node| node.children().collect()).collect();
        let mut is_fixed = vec![false; children.len()];
        for (index, node) in tree.nodes.iter().enumerate().rev() {
            is_fixed[index] = matches!(node.stop, Some(Stop::ByHand | Stop::Open))
                || node.live_split().is_some_and(|split| split.by_hand)
                || children[index].iter().any(|&child| is_fixed[child]);
        }
        Self { scale: tree.nodes[0].size() / tree.nodes[0].weight, nodes: tree.nodes, children, is_fixed }
    }

    pub fn record(&self, node: usize) -> (f64, f64) {
        record_of(&self.nodes[node], &self.nodes[0])
    }

    pub fn add(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.children.push(Vec::new());
        self.is_fixed.push(false);
        self.nodes.len() - 1
    }

    pub fn make_leaf(&mut self, node: usize, why: Stop) {
        self.nodes[node].stop = Some(why);
        self.children[node].clear();
    }

    /// Makes a leaf of each node whose own leaves get as much wrong as it does.
    pub fn collapse(&mut self) {
        let mut of_leaves = vec![0.0; self.nodes.len()];
        for node in (0..self.nodes.len()).rev() {
            let (own, children) = (self.record(node).1, &self.children[node]);
            of_leaves[node] = if children.is_empty() { own } else { children.iter().map(|&it| of_leaves[it]).sum() };
            if !children.is_empty() && !self.is_fixed[node] && of_leaves[node] >= own - LEAST_MENDED {
                self.make_leaf(node, Stop::Collapsed);
            }
        }
    }

    /// The node and all under it, parents first.
    pub fn branch(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        let mut stack = vec![node];
        std::iter::from_fn(move || stack.pop().inspect(|&node| stack.extend(self.children[node].iter().rev())))
    }

    /// The tree as it stands, with no ghosts, and the index in it of each node that is left. Its steps go level by
    /// level, or else in the order in which they were made. With `data`, every category of a column gets its branch.
    pub fn tree(&self, by_level: bool, data: Option<&Dataset>) -> Result<(Tree, Vec<usize>), LearnError> {
        let (mut nodes, mut places) = (vec![self.nodes[0].clone()], vec![0; self.nodes.len()]);
        let (mut waiting, mut categories) = (BinaryHeap::from([Reverse((0, 0, 0))]), BTreeMap::new());
        while let Some(Reverse((_, _, old))) = waiting.pop() {
            let (parent, first) = (places[old], nodes.len());
            let Some(mut split) = nodes[parent].split.take().filter(|_| !self.children[old].is_empty()) else {
                continue;
            };
            let mut children: Vec<Option<usize>> = self.children[old].iter().copied().map(Some).collect();
            if let (Test::Branches(codes), Some(data)) = (&mut split.question.test, data) {
                let column = split.question.column;
                let all = categories.entry(column).or_insert_with(|| data.table.columns[column].declared_codes());
                let mut branches: BTreeMap<u32, Option<usize>> = all.iter().map(|&code| (code, None)).collect();
                branches.extend(codes.iter().copied().zip(children));
                (*codes, children) = branches.into_iter().unzip();
            }
            if first + children.len() > MAX_NODES {
                return Err(LearnError::TooManyNodes);
            }
            let depth = nodes[parent].depth + 1;
            for child in children {
                let node = child.map_or_else(|| nodes[parent].empty_branch(), |child| self.nodes[child].clone());
                if let Some((child, split)) = child.zip(node.split.as_ref()) {
                    places[child] = nodes.len();
                    let turn = if by_level { (depth, nodes.len()) } else { (0, split.children.start) };
                    waiting.push(Reverse((turn.0, turn.1, child)));
                }
                nodes.push(Node { parent: Some(parent), depth, ..node });
            }
            split.children = first..nodes.len();
            nodes[parent].split = Some(split);
        }
        Ok((Tree { nodes }, places))
    }
}
