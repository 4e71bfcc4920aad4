//! What each node would lose on some rows. One pass through a grown tree then scores every smaller tree inside it:
//! each step, each depth and each pruning.

use std::borrow::Cow;
use std::rc::Rc;

use super::shared_rows::SharedRows;
use super::{TestSet, TestTable};
use crate::budget::may_pause;
use crate::learn::prune::Link;
use crate::learn::{Dataset, TIE_TOLERANCE};
use crate::tree::{Stop, Tree};

#[derive(Debug, Clone)]
pub struct Losses {
    pub rows: usize,
    /// If the node were a leaf.
    as_leaf: Vec<f64>,
    /// On the rows for which its question has no branch.
    staying: Vec<f64>,
    /// These count in neither of those.
    shared: Option<SharedRows>,
}

/// One judgement of reduced-error pruning.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    pub node: usize,
    pub as_branch: f64,
    pub as_leaf: f64,
    pub prunes: bool,
}

impl Verdict {
    fn new(node: usize, as_branch: f64, as_leaf: f64, keeps_ties: bool) -> Self {
        let verdict = Self { node, as_branch, as_leaf, prunes: false };
        Self { prunes: if verdict.ties() { !keeps_ties } else { as_leaf < as_branch }, ..verdict }
    }

    pub fn ties(&self) -> bool {
        (self.as_leaf - self.as_branch).abs() <= self.as_branch * TIE_TOLERANCE
    }

    pub fn carry_out(&self, tree: &mut Tree) {
        if self.prunes {
            tree.nodes[self.node].stop = Some(Stop::Pruned);
        }
    }
}

impl Losses {
    pub fn training(tree: &Tree) -> Self {
        let as_leaf = tree.nodes.iter().map(|node| node.training_loss()).collect();
        let staying = (0..tree.nodes.len()).map(|node| tree.staying_loss(node)).collect();
        Self { rows: tree.nodes[0].rows as usize, as_leaf, staying, shared: None }
    }

    /// The same where blanks may have been shared: the nodes' own mistakes are then not those of the tree's predictions.
    pub fn predicting_training(tree: &Tree, data: &Rc<Dataset>, rows: &dyn Fn() -> Vec<u32>) -> Self {
        if tree.nodes.iter().all(|node| node.fractions.is_none()) {
            return Self::training(tree);
        }
        let own = TestSet { table: Rc::new(TestTable::Own(Rc::clone(data))), rows: rows() };
        Self::on(tree, &own, &own.ends(tree))
    }

    /// Nothing where there are no rows to test on.
    pub async fn in_slices(tree: &Tree, test_set: Option<Rc<TestSet>>) -> Option<Self> {
        let test_set = test_set?;
        let ends = test_set.ends(tree);
        may_pause().await;
        let losses = Self::on(tree, &test_set, &ends);
        may_pause().await;
        Some(losses)
    }

    /// `ends` are the nodes that predict for the test set's rows.
    #[inline(never)]
    pub fn on(tree: &Tree, test_set: &TestSet, ends: &[usize]) -> Self {
        let zeros = vec![0.0; tree.nodes.len()];
        let mut losses = Self { rows: test_set.rows.len(), as_leaf: zeros.clone(), staying: zeros, shared: None };
        let upward: Vec<_> = tree.nodes.iter().map(|node| (node.parent, node.prediction)).collect();
        for (&row, &end) in test_set.rows.iter().zip(ends) {
            if tree.is_shared_at(end, test_set.table.cells(row)) {
                let none = || SharedRows(TestSet { table: Rc::clone(&test_set.table), rows: Vec::new() });
                losses.shared.get_or_insert_with(none).0.rows.push(row);
                continue;
            }
            let (truth, mut above) = (test_set.table.truth(row), Some(end));
            while let Some(node) = above {
                losses.as_leaf[node] += upward[node].1.loss(truth);
                above = upward[node].0;
            }
            if tree.nodes[end].stop.is_none() {
                losses.staying[end] += tree.nodes[end].prediction.loss(truth);
            }
        }
        losses
    }

    /// The loss of a tree that is all or part of the one that was measured.
    pub fn of(&self, tree: &Tree) -> f64 {
        self.of_unshared(tree) + self.shared.as_ref().map_or(0.0, |shared| shared.loss(tree))
    }

    fn of_shared(&self, tree: &Tree, stages: usize, stage_of: &dyn Fn(usize) -> usize) -> Vec<f64> {
        self.shared.as_ref().map_or_else(|| vec![0.0; stages + 1], |shared| shared.by_stage(tree, stages, stage_of))
    }

    /// With each shared row counted in every node that it reaches, for the part of it that does.
    fn in_parts(&self, tree: &Tree) -> Cow<'_, Self> {
        let Some(shared) = &self.shared else { return Cow::Borrowed(self) };
        let mut losses = Self { shared: None, ..self.clone() };
        shared.in_parts(tree, &mut |visit, loss| {
            losses.as_leaf[visit.node] += loss;
            losses.staying[visit.node] += if visit.ends && tree.nodes[visit.node].stop.is_none() { loss } else { 0.0 };
        });
        Cow::Owned(losses)
    }

    fn of_unshared(&self, tree: &Tree) -> f64 {
        let own = |node: usize| if tree.nodes[node].stop.is_some() { self.as_leaf[node] } else { self.staying[node] };
        tree.depth_first().map(own).sum()
    }

    /// The loss of the top levels of an unpruned tree that was grown level by level.
    pub fn to_depth(&self, tree: &Tree, depth: u32) -> f64 {
        let top = tree.nodes.iter().take_while(|node| node.depth <= depth).zip(&self.as_leaf).zip(&self.staying);
        top.map(|((node, as_leaf), staying)| if node.depth == depth || node.stop.is_some() { as_leaf } else { staying })
            .sum::<f64>()
            + self.of_shared(tree, 2, &|node| if tree.nodes[node].depth < depth { 1 } else { 2 })[1]
    }

    /// How the loss changes when a node splits into leaves.
    fn change(&self, tree: &Tree, node: usize) -> f64 {
        self.staying[node] + tree.nodes[node].children().map(|child| self.as_leaf[child]).sum::<f64>()
            - self.as_leaf[node]
    }

    /// The loss of the root alone, and after each of the tree's steps. Summed from the last step back, as is the
    /// pruning path, so that a small loss is not lost in the rounding of a large one.
    pub fn by_step(&self, tree: &Tree, steps: &[usize]) -> Vec<f64> {
        let mut totals = vec![self.of_unshared(tree); steps.len() + 1];
        for (step, &node) in steps.iter().enumerate().rev() {
            totals[step] = (totals[step + 1] - self.change(tree, node)).max(0.0);
        }
        let mut step_of = vec![0; tree.nodes.len()];
        (1..).zip(steps).for_each(|(step, &node)| step_of[node] = step);
        let shared = self.of_shared(tree, steps.len(), &|node| step_of[node]);
        totals.into_iter().zip(shared).map(|(total, shared)| total + shared).collect()
    }

    /// The loss and the leaves of the tree pruned by each of these rising alphas. `links` are the tree's own.
    pub fn by_alpha(&self, tree: &Tree, links: &[Link], alphas: &[f64]) -> Vec<(f64, usize)> {
        // A split is gone from the first alpha that prunes it or any node above it.
        let mut gone_from = vec![alphas.len(); tree.nodes.len()];
        for link in links {
            gone_from[link.node] = alphas.partition_point(|&alpha| !link.is_pruned_by(alpha));
        }
        let mut lost = vec![(0.0, 0); alphas.len() + 1];
        for node in tree.depth_first().filter(|&node| tree.nodes[node].stop.is_none()) {
            gone_from[node] = gone_from[node].min(gone_from[tree.nodes[node].parent.unwrap_or(node)]);
            lost[gone_from[node]].0 += self.change(tree, node);
            lost[gone_from[node]].1 += tree.nodes[node].children().len() - 1;
        }
        let mut total = (self.of_unshared(tree), tree.leaf_count());
        // The last alpha gives the first stage of growth.
        let shared = self.of_shared(tree, alphas.len() + 1, &|node| alphas.len() + 1 - gone_from[node]);
        let prune = |(&(change, leaves), shared): (&(f64, usize), &f64)| {
            total = ((total.0 - change).max(0.0), total.1 - leaves);
            (total.0 + shared, total.1)
        };
        lost.iter().zip(shared[1..=alphas.len()].iter().rev()).map(prune).collect()
    }

    /// Reduced-error pruning, from the deepest split up. Each verdict takes those before it as carried out.
    #[inline(never)]
    pub fn verdicts(&self, tree: &Tree, keeps_ties: bool) -> Vec<Verdict> {
        let losses = self.in_parts(tree);
        let mut best = losses.as_leaf.clone();
        let mut splits = tree.steps();
        tiny_sort::stable::sort_by_key(&mut splits, |&node| std::cmp::Reverse(tree.nodes[node].depth));
        let judge = |node: usize| {
            let as_branch = losses.staying[node] + tree.nodes[node].children().map(|child| best[child]).sum::<f64>();
            best[node] = as_branch.min(losses.as_leaf[node]);
            Verdict::new(node, as_branch, losses.as_leaf[node], keeps_ties)
        };
        splits.into_iter().map(judge).collect()
    }

    /// Stopping early: each split is judged in the order of growth, with leaves for children. None is judged under one
    /// that is not made.
    #[inline(never)]
    pub fn early_verdicts(&self, tree: &Tree, keeps_ties: bool) -> Vec<Verdict> {
        let losses = self.in_parts(tree);
        let mut is_made = vec![false; tree.nodes.len()];
        let judge = |node: usize| {
            tree.nodes[node].parent.is_none_or(|parent| is_made[parent]).then(|| {
                let as_branch =
                    losses.staying[node] + tree.nodes[node].children().map(|it| losses.as_leaf[it]).sum::<f64>();
                let verdict = Verdict::new(node, as_branch, losses.as_leaf[node], keeps_ties);
                is_made[node] = !verdict.prunes;
                verdict
            })
        };
        tree.steps().into_iter().filter_map(judge).collect()
    }
}
