//! Making a grown tree smaller: by depth, by leaves, and by minimal cost-complexity pruning on scikit-learn's scale.

use std::collections::BinaryHeap;

use super::criterion::TIE_TOLERANCE;
use crate::tree::{Stop, Tree};

/// The tree that growth to this depth gives, from a deeper one grown level by level.
pub fn to_depth(tree: &Tree, depth: u32) -> Tree {
    let mut nodes = tree.nodes[..tree.nodes.partition_point(|node| node.depth <= depth)].to_vec();
    for node in nodes.iter_mut().filter(|node| node.depth == depth && node.stop != Some(Stop::Pure)) {
        (node.split, node.stop) = (None, Some(Stop::MaxDepth));
    }
    Tree { nodes }
}

/// The tree that growth to so many leaves gives, from a larger one grown best first. Nothing if a split does not fit,
/// since growth would then go on with another.
pub fn to_leaves(tree: &Tree, most: usize) -> Option<Tree> {
    let (mut leaves, mut steps) = (1, 0);
    for node in tree.steps() {
        if leaves >= most {
            break;
        }
        (leaves, steps) = (leaves + tree.nodes[node].children().len() - 1, steps + 1);
    }
    (leaves <= most).then(|| tree.after_steps(steps))
}

/// Marks as pruned each branch that gains `alpha` or less for each leaf that it adds. An alpha of 0 prunes nothing.
pub fn by_cost(tree: &mut Tree, alpha: f64) {
    if alpha > 0.0 {
        for link in links(tree).into_iter().filter(|link| link.is_pruned_by(alpha)) {
            tree.nodes[link.node].stop = Some(Stop::Pruned);
        }
    }
}

/// A split, with the branch that it heads when its own turn to be pruned comes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Link {
    pub node: usize,
    /// The branch's gains, each weighted by its node's share of the tree's weight.
    pub gain: f64,
    /// The leaves that the branch adds to the tree.
    pub leaves: usize,
    tolerance: f64,
}

impl Link {
    pub fn alpha(&self) -> f64 {
        self.gain / self.leaves as f64
    }

    pub fn is_pruned_by(&self, alpha: f64) -> bool {
        alpha > 0.0 && self.alpha() <= alpha + self.tolerance
    }
}

/// The link of every split, weakest first; of equals, the one nearest the root first.
///
/// Works from the leaves up. A node falls together with each branch under it that is at least as strong as the two
/// are together; weaker ones fall before it. Heaps are merged small into large, so this takes O(n log² n).
pub fn links(tree: &Tree) -> Vec<Link> {
    let order: Vec<usize> = tree.depth_first().collect();
    let mut links: Vec<Link> = Vec::new();
    let mut weaker: Vec<BinaryHeap<(u64, usize)>> = vec![BinaryHeap::new(); tree.nodes.len()];
    for &node in order.iter().rev() {
        let Some(split) = tree.nodes[node].live_split() else { continue };
        let mut below = BinaryHeap::new();
        split.children.clone().for_each(|child| below.append(&mut std::mem::take(&mut weaker[child])));
        let share = tree.nodes[node].weight / tree.nodes[0].weight;
        let tolerance = TIE_TOLERANCE * tree.nodes[node].impurity * share;
        let mut link = Link { node, gain: split.gain * share, leaves: split.children.len() - 1, tolerance };
        while let Some(&(_, strongest)) = below.peek()
            && links[strongest].alpha() >= link.alpha()
        {
            below.pop();
            link.gain += links[strongest].gain;
            link.leaves += links[strongest].leaves;
        }
        below.push((link.alpha().abs().to_bits(), links.len()));
        links.push(link);
        weaker[node] = below;
    }
    tiny_sort::stable::sort_by(&mut links, |a, b| a.alpha().total_cmp(&b.alpha()).then(a.node.cmp(&b.node)));
    links
}
