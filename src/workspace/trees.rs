//! Unpruned trees, grown once. Wherever it gives the same result, a lower depth is cut from a deeper tree, and a
//! higher one grows on from a shallower tree.

use std::cell::OnceCell;
use std::rc::Rc;

use super::study::Study;
use super::{Halt, Outcome};
use crate::budget::Slice;
use crate::evaluate::Testing;
use crate::learn::{Growth, Options, Plan, prune};
use crate::table::RoleChoices;
use crate::tree::{Stop, Tree};

/// About 200 MB.
const NODES_KEPT: usize = 1_000_000;

/// What determines a tree, but for a depth that can be cut to.
#[derive(Clone, PartialEq)]
pub(super) struct Seedling {
    roles: RoleChoices,
    held_out: Option<(Testing, u32, usize)>,
    plan: Plan,
}

pub(super) struct Grown {
    tree: Rc<Tree>,
    /// `u32::MAX` if the depth stopped no node.
    limit: u32,
    /// What it takes to deepen the tree, if it can be.
    rows_by_leaf: Option<Vec<u32>>,
    /// Where the rows of its own fold end.
    ends: OnceCell<Vec<usize>>,
}

/// Whether the tree of a lower depth is the top of the tree of a higher one.
pub(super) fn can_be_cut(plan: &Plan) -> bool {
    plan.options.max_leaves.is_none() && plan.decisions.is_empty() && !plan.building
}

impl Study<'_> {
    /// The tree on the rows outside a fold. If it has to be grown, it is grown `ahead` levels deeper for later use.
    pub fn grown(&self, fold: Option<usize>, plan: Plan, ahead: u32) -> Outcome<Rc<Tree>> {
        Ok(self.at_least(fold, &plan, ahead)?.cut(&plan))
    }

    /// A fold's own tree, pruned by `alpha`, and the node that predicts for each of the fold's rows.
    pub fn tested(&self, fold: usize, plan: Plan, alpha: f64, ahead: u32) -> Outcome<(Rc<Tree>, Vec<usize>)> {
        let grown = self.at_least(Some(fold), &plan, ahead)?;
        let tree = pruned(grown.cut(&plan), alpha);
        let mut stand_ins: Vec<usize> = Vec::with_capacity(grown.tree.nodes.len());
        for (node, parent) in grown.tree.nodes.iter().map(|node| node.parent).enumerate() {
            let leaf_above = parent.map(|parent| stand_ins[parent]).filter(|&above| tree.nodes[above].stop.is_some());
            stand_ins.push(leaf_above.unwrap_or(node));
        }
        let ends = grown.ends.get_or_init(|| self.exam(fold).ends(&grown.tree));
        Ok((tree, ends.iter().map(|&end| stand_ins[end]).collect()))
    }

    /// A tree that is as deep as the plan asks, or deeper.
    fn at_least(&self, fold: Option<usize>, plan: &Plan, ahead: u32) -> Outcome<Rc<Grown>> {
        let can_be_cut = can_be_cut(plan);
        let wanted = plan.options.max_depth.unwrap_or(u32::MAX);
        let with_depth =
            |max_depth| Plan { options: Options { max_depth, ccp_alpha: 0.0, ..plan.options }, ..plan.clone() };
        let fold = fold.filter(|_| self.folds.count > 0);
        let seedling = Seedling {
            roles: self.spec.roles.clone(),
            held_out: fold.map(|fold| (self.spec.testing.clone(), self.spec.seed, fold)),
            plan: with_depth(plan.options.max_depth.filter(|_| !can_be_cut)),
        };
        let grown = match self.cache.grown.take(&seedling) {
            Some(grown) if grown.limit >= wanted => grown,
            shallow => {
                shallow.iter().for_each(|shallow| self.cache.grown.put(seedling.clone(), Rc::clone(shallow)));
                let depth =
                    plan.options.max_depth.map(|depth| depth.saturating_add(if can_be_cut { ahead } else { 0 }));
                Rc::new(self.grow((seedling.clone(), depth), fold, with_depth(depth), shallow.as_deref())?)
            }
        };
        self.cache.grown.put(seedling, Rc::clone(&grown));
        self.cache.grown.trim(NODES_KEPT, |grown| grown.weight());
        Ok(grown)
    }

    fn grow(
        &self,
        key: (Seedling, Option<u32>),
        fold: Option<usize>,
        plan: Plan,
        shallow: Option<&Grown>,
    ) -> Outcome<Grown> {
        let can_be_cut = can_be_cut(&plan);
        let start = || match shallow {
            Some(Grown { tree, rows_by_leaf: Some(rows), .. }) => {
                Growth::deepening(&self.data, rows.clone(), plan, Tree::clone(tree))
            }
            _ => Growth::new(&self.data, self.folds.training(&self.data, fold), plan),
        };
        let mut growth = self.cache.growing.take(&key).unwrap_or_else(start);
        match growth.advance(self.budget)? {
            Slice::Done(tree) => {
                let limit = key.1.filter(|&depth| is_cut_at(&tree, depth)).unwrap_or(u32::MAX);
                let rows_by_leaf = (can_be_cut && limit < u32::MAX).then(|| growth.into_rows());
                Ok(Grown { tree: Rc::new(tree), limit, rows_by_leaf, ends: OnceCell::new() })
            }
            Slice::Paused(share) => {
                self.cache.growing.put(key, growth);
                Err(Halt::Paused { doing: "Growing the tree", share })
            }
        }
    }
}

impl Grown {
    /// In nodes. Rows weigh more than their bytes do, so that only a few trees of a big table are kept.
    fn weight(&self) -> usize {
        self.tree.nodes.len() + self.rows_by_leaf.as_ref().map_or(0, |rows| rows.len() / 16)
    }

    fn cut(&self, plan: &Plan) -> Rc<Tree> {
        let (tree, wanted) = (&self.tree, plan.options.max_depth.unwrap_or(u32::MAX));
        let reaches_limit = tree.nodes.last().is_some_and(|deepest| deepest.depth >= wanted);
        if can_be_cut(plan) && reaches_limit && !is_cut_at(tree, wanted) {
            Rc::new(prune::to_depth(tree, wanted))
        } else {
            Rc::clone(tree)
        }
    }
}

fn is_cut_at(tree: &Tree, depth: u32) -> bool {
    tree.nodes.iter().rev().any(|node| node.depth == depth && node.stop == Some(Stop::MaxDepth))
}

/// The tree itself, if there is nothing to prune.
pub(super) fn pruned(mut tree: Rc<Tree>, alpha: f64) -> Rc<Tree> {
    if alpha > 0.0 {
        prune::by_cost(Rc::make_mut(&mut tree), alpha);
    }
    tree
}
