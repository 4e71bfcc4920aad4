//! Pruning by `cp`, which is not quite the weakest-link sequence.
//!
//! - A node's *loss* is the weight of its mistakes, or its squared error. The *bar* is `cp` × the root's loss.
//! - A branch *reports* a loss and a number of splits to its parent, and its *price* is what it saves for each split.
//! - A node's *ceiling* is a guess at the most that its price could be, from what is known when its turn comes.
//!
//! rpart prunes depth first as it grows. Here growth only leaves out the nodes that surely never split, and a walk in
//! rpart's order does the rest. A split by hand is kept whatever it saves, with those above it.

use super::left_child;
use crate::learn::{Options, TIE_TOLERANCE};
use crate::tree::{Node, Prediction, Split, Stop, Tree};

fn loss(node: &Node) -> f64 {
    match node.prediction {
        Prediction::Class(class) => {
            node.class_weights().enumerate().filter(|weight| weight.0 != class).map(|weight| weight.1).sum()
        }
        Prediction::Mean(_) => node.impurity * node.weight,
    }
}

fn is_within(amount: f64, bar: f64, node: &Node) -> bool {
    amount <= bar + TIE_TOLERANCE * loss(node)
}

/// The `cp` that may stop growth early. Under a limit of leaves that would change which other nodes split, and under
/// C4.5 how they are pruned.
pub fn in_growth(options: &Options) -> Option<f64> {
    options.cp.filter(|_| options.max_leaves.is_none() && !options.needs_pruner())
}

/// Whether a node's ceiling is within the bar, whatever the branches that go before it will report.
pub fn is_out_of_reach(tree: &Tree, node: usize, cp: f64) -> bool {
    let (bar, mut ceiling) = (cp * loss(&tree.nodes[0]), f64::INFINITY);
    for (ancestor, child) in if cp > 0.0 { tree.way_to(node) } else { Vec::new() } {
        let (own, Some(split)) = (loss(&tree.nodes[ancestor]), &tree.nodes[ancestor].split) else { continue };
        let left = in_turn(tree, split, 0);
        let is_right = split.children.len() == 2 && split.children.start + child != left;
        ceiling = ceiling.min(if is_right { (own - loss(&tree.nodes[left])).max(own / 2.0) } else { own }) - bar;
    }
    is_within(ceiling, bar, &tree.nodes[node])
}

/// By node: whether it, or one under it, was split by hand.
fn kept_by_hand(tree: &Tree) -> Vec<bool> {
    let mut is_kept = vec![false; tree.nodes.len()];
    for (index, node) in tree.nodes.iter().enumerate().rev() {
        is_kept[index] =
            node.live_split().is_some_and(|split| split.by_hand || is_kept[split.children.clone()].contains(&true));
    }
    is_kept
}

/// Whether no branch under a node could save enough.
pub fn is_too_small(node: &Node, root: &Node, cp: f64) -> bool {
    is_within(loss(node), cp * loss(root), node)
}

#[derive(Clone, Copy, Default)]
struct BranchCost {
    loss: f64,
    splits: f64,
    /// Nothing for a node that never splits. One whose price is within the bar reports no splits.
    price: Option<f64>,
}

/// What each node reports. Those that rpart would not reach report nothing.
fn reports(tree: &Tree, cp: f64) -> Vec<BranchCost> {
    let (nodes, bar) = (&tree.nodes, cp * loss(&tree.nodes[0]));
    let (mut reports, by_hand) = (vec![BranchCost::default(); nodes.len()], kept_by_hand(tree));
    let mut stack = vec![PricedNode::new(0, f64::INFINITY)];
    while let Some(visit) = stack.last_mut() {
        let (node, own) = (&nodes[visit.node], loss(&nodes[visit.node]));
        let split = node.live_split().filter(|_| by_hand[visit.node] || !is_within(own.min(visit.ceiling), bar, node));
        if let Some(split) = split.filter(|split| visit.children_done < split.children.len()) {
            let saved = (own - visit.own_losses).max((own - visit.reported.loss) / (1.0 + visit.reported.splits));
            let child = PricedNode::new(in_turn(tree, split, visit.children_done), visit.ceiling.min(saved) - bar);
            stack.push(child);
            continue;
        }
        let mut report = BranchCost { loss: own, splits: 0.0, price: None };
        if let Some(split) = split {
            let mut branch =
                price(node, &nodes[split.children.clone()], &reports[split.children.clone()], visit.reported);
            branch.price = if by_hand[visit.node] { Some(f64::INFINITY) } else { branch.price };
            let is_kept = branch.price.is_some_and(|price| !is_within(price, bar, node));
            report = if is_kept { branch } else { BranchCost { price: branch.price, ..report } };
        }
        reports[visit.node] = report;
        stack.pop();
        if let Some(parent) = stack.last_mut() {
            parent.children_done += 1;
            parent.own_losses += own;
            parent.reported.loss += report.loss;
            parent.reported.splits += report.splits;
        }
    }
    reports
}

/// A node on the way down, with sums over those of its children that are done.
struct PricedNode {
    node: usize,
    ceiling: f64,
    children_done: usize,
    own_losses: f64,
    reported: BranchCost,
}

impl PricedNode {
    fn new(node: usize, ceiling: f64) -> Self {
        Self { node, ceiling, children_done: 0, own_losses: 0.0, reported: BranchCost::default() }
    }
}

/// Of two children, the left one goes first.
fn in_turn(tree: &Tree, split: &Split, turn: usize) -> usize {
    let mean = |node: &Node| match node.prediction {
        Prediction::Mean(mean) => mean,
        Prediction::Class(_) => {
            node.class_weights().zip(0..).map(|it| it.0 * f64::from(it.1)).sum::<f64>() / node.weight
        }
    };
    let left = match (&split.surrogates, &tree.nodes[split.children.clone()]) {
        (Some(surrogates), _) => surrogates.left,
        (None, [first, second]) => left_child(&split.question.test, [mean(first), mean(second)]),
        (None, _) => 0,
    };
    split.children.start + (turn ^ left)
}

/// A child that is cheaper than the node would be pruned before it, so it counts as a leaf.
fn price(node: &Node, children: &[Node], reports: &[BranchCost], mut sum: BranchCost) -> BranchCost {
    let price = |sum: &BranchCost| (loss(node) - sum.loss) / (1.0 + sum.splits);
    let mut splitting: Vec<(f64, usize)> =
        reports.iter().zip(0..).filter(|it| it.0.splits > 0.0).filter_map(|it| Some((it.0.price?, it.1))).collect();
    tiny_sort::stable::sort_by(&mut splitting, |a, b| a.0.total_cmp(&b.0));
    for (own_price, child) in splitting {
        if !is_within(price(&sum), own_price, node) {
            sum.loss += loss(&children[child]) - reports[child].loss;
            sum.splits -= reports[child].splits;
        }
    }
    BranchCost { loss: sum.loss, splits: sum.splits + 1.0, price: Some(price(&sum)) }
}

/// Makes leaves of the nodes that do not pay. Their branches stay in the array, so no node changes its number.
pub fn mark(tree: &mut Tree, cp: f64) {
    let reports = reports(tree, cp);
    for (node, report) in tree.nodes.iter_mut().zip(reports) {
        if node.stop.is_none() && report.splits == 0.0 {
            node.stop = Some(Stop::Cp);
        }
    }
}

/// The tree that rpart keeps. Nearly every leaf had a branch, so these leave no ghosts to crowd the picture.
pub fn pruned(tree: &Tree, cp: f64) -> Tree {
    let reports = reports(tree, cp);
    let (mut nodes, mut places) = (Vec::<Node>::new(), vec![None; tree.nodes.len()]);
    for (index, node) in tree.nodes.iter().enumerate() {
        let parent = node.parent.map(|parent| places[parent].filter(|&place: &usize| nodes[place].split.is_some()));
        if parent != Some(None) {
            places[index] = Some(nodes.len());
            let mut node = Node { parent: parent.flatten(), ..node.clone() };
            if node.stop.is_none() && reports[index].splits == 0.0 {
                (node.split, node.stop) = (None, Some(Stop::Cp));
            }
            nodes.push(node);
        }
    }
    for split in nodes.iter_mut().filter_map(|node| node.split.as_mut()) {
        let first = places[split.children.start].expect("a split keeps its children");
        split.children = first..first + split.children.len();
    }
    Tree { nodes }
}

/// How many splits `cp` leaves.
pub fn splits(tree: &Tree, cp: f64) -> usize {
    let (reports, mut stack, mut count) = (reports(tree, cp), vec![0], 0);
    while let Some(node) = stack.pop() {
        if reports[node].splits > 0.0 {
            stack.extend(tree.nodes[node].children());
            count += 1;
        }
    }
    count
}

/// A line of the cp table: the tree of the splits that are priced above `cp`. Both figures are shares of the root's loss.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct CpLine {
    pub cp: f64,
    pub splits: usize,
    pub relative_error: f64,
}

/// From the root alone, or what was split by hand, to the tree that `cp` leaves of this unpruned one.
pub fn table(tree: &Tree, cp: f64) -> Vec<CpLine> {
    let (reports, root_loss) = (reports(tree, cp), loss(&tree.nodes[0]));
    if reports[0].splits == 0.0 {
        let price = reports[0].price.map(|price| price.max(0.0) / root_loss);
        return vec![CpLine { cp: price.unwrap_or(cp), splits: 0, relative_error: 1.0 }];
    }
    let (mut splits, mut leaves_loss, mut stack) = (Vec::new(), 0.0, vec![(0, f64::INFINITY)]);
    while let Some((node, cap)) = stack.pop() {
        match reports[node].price.filter(|_| reports[node].splits > 0.0) {
            Some(price) => {
                splits.push((price.min(cap), node));
                stack.extend(tree.nodes[node].children().map(|child| (child, price.min(cap))));
            }
            None => leaves_loss += loss(&tree.nodes[node]),
        }
    }
    tiny_sort::stable::sort_by(&mut splits, |a, b| a.0.total_cmp(&b.0));
    let mut lines = vec![CpLine { cp, splits: splits.len(), relative_error: leaves_loss / root_loss }];
    let prunable = splits.partition_point(|split| split.0.is_finite());
    for equals in splits[..prunable].chunk_by(|a, b| is_within(b.0, a.0, &tree.nodes[b.1])) {
        for node in equals.iter().map(|split| &tree.nodes[split.1]) {
            leaves_loss += loss(node) - node.children().map(|child| loss(&tree.nodes[child])).sum::<f64>();
        }
        let splits = lines[lines.len() - 1].splits - equals.len();
        let relative_error = if splits == 0 { 1.0 } else { leaves_loss / root_loss };
        lines.push(CpLine { cp: equals[equals.len() - 1].0 / root_loss, splits, relative_error });
    }
    lines.reverse();
    lines
}
