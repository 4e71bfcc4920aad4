//! A tree as its options prune it: by confidence, by `cp` and by alpha, in that order.

use std::rc::Rc;

use super::c45;
use super::cache::Context;
use super::error::Outcome;
use super::holdout::Holdout;
use super::unpruned::{as_grown, at_least};
use crate::learn::rpart::cp;
use crate::learn::{GrowthRules, prune};
use crate::tree::{Stop, Tree};

/// The tree on the rows outside a fold, as far as `cp` lets it grow.
pub(super) fn grown(
    context: Context,
    holdout: &Holdout,
    fold: Option<usize>,
    rules: &GrowthRules,
) -> Outcome<Rc<Tree>> {
    Ok(within_cp(before_cp(context, holdout, fold, rules)?, rules))
}

fn within_cp(tree: Rc<Tree>, rules: &GrowthRules) -> Rc<Tree> {
    rules.options.cp.filter(|_| !rules.building).map(|cp| Rc::new(cp::pruned(&tree, cp))).unwrap_or(tree)
}

/// It holds the tree of the rules' own `cp`, and that of every higher one.
pub(super) fn before_cp(
    context: Context,
    holdout: &Holdout,
    fold: Option<usize>,
    rules: &GrowthRules,
) -> Outcome<Rc<Tree>> {
    if rules.options.needs_pruner() {
        return Ok(Rc::clone(&c45::pruned(context, holdout, fold, rules, usize::MAX)?.tree));
    }
    as_grown(context, holdout, fold, rules)
}

/// A fold's own tree, pruned by the rules' alpha, and the node that predicts for each of the fold's rows.
/// If it has to be grown, it is grown `ahead` levels deeper for later use.
pub(super) fn tested(
    context: Context,
    holdout: &Holdout,
    fold: usize,
    rules: &GrowthRules,
    ahead: u32,
) -> Outcome<(Rc<Tree>, Vec<usize>)> {
    if rules.options.needs_pruner() {
        // Its nodes are numbered anew.
        let tree = pruned(grown(context, holdout, Some(fold), rules)?, rules.options.ccp_alpha);
        return Ok((Rc::clone(&tree), holdout.test_set(fold).ends(&tree)));
    }
    let deep = at_least(context, holdout, Some(fold), rules, ahead)?;
    let tree = pruned(within_cp(deep.cut(rules), rules), rules.options.ccp_alpha);
    if rules.options.cp.is_some() {
        // Its nodes are numbered anew.
        return Ok((Rc::clone(&tree), holdout.test_set(fold).ends(&tree)));
    }
    let mut stand_ins: Vec<usize> = Vec::with_capacity(deep.tree.nodes.len());
    for (node, parent) in deep.tree.nodes.iter().map(|node| node.parent).enumerate() {
        let leaf_above = parent.map(|parent| stand_ins[parent]).filter(|&above| tree.nodes[above].stop.is_some());
        stand_ins.push(leaf_above.unwrap_or(node));
    }
    let ends = deep.ends.get_or_init(|| holdout.test_set(fold).ends(&deep.tree));
    Ok((tree, ends.iter().map(|&end| stand_ins[end]).collect()))
}

/// The tree itself, if there is nothing to prune.
pub(super) fn pruned(mut tree: Rc<Tree>, alpha: f64) -> Rc<Tree> {
    if alpha > 0.0 {
        prune::by_cost(Rc::make_mut(&mut tree), alpha);
    }
    tree
}

/// Makes a leaf of the node at each path, where there is one that splits.
pub(super) fn cut_back(mut tree: Rc<Tree>, paths: &[Vec<usize>]) -> Rc<Tree> {
    for path in paths {
        if let Some(node) = tree.find(path).filter(|&node| tree.nodes[node].split.is_some()) {
            Rc::make_mut(&mut tree).nodes[node].stop = Some(Stop::Pruned);
        }
    }
    tree
}
