//! Unpruned trees, grown once. Wherever it gives the same result, a lower depth is cut from a deeper tree, and a
//! higher one grows on from a shallower tree.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cache::{Context, Key, Shared};
use super::error::{Halt, Outcome};
use super::holdout::Holdout;
use crate::budget::Slice;
use crate::evaluate::Folds;
use crate::learn::{Dataset, Growth, GrowthRules, Options, Sample, prune};
use crate::message;
use crate::tree::{Stop, Tree};

/// About 200 MB.
const NODES_KEPT: usize = 1_000_000;

/// What determines a tree. Where a deeper tree can be cut to it, the rules have no depth.
#[derive(Clone, PartialEq)]
struct TreeKey {
    data: Shared<Dataset>,
    /// The fold that the tree does not see.
    held_out: Option<(Shared<Folds>, usize)>,
    rules: GrowthRules,
}

impl Key for TreeKey {
    type Value = Rc<Unpruned>;
    const KEPT: usize = 24;
}

/// A tree on its way to a depth.
#[derive(PartialEq)]
struct GrowthKey(TreeKey, Option<u32>);

impl Key for GrowthKey {
    type Value = Growth;
    const KEPT: usize = 2;
}

pub(super) struct Unpruned {
    pub tree: Rc<Tree>,
    /// `u32::MAX` if the depth stopped no node.
    depth_limit: u32,
    /// What it takes to deepen the tree, if it can be.
    sample_by_leaf: Option<Sample>,
    /// Where the rows of its own fold end.
    pub ends: OnceCell<Vec<usize>>,
}

/// Whether the tree of a lower depth is the top of the tree of a higher one.
pub(super) fn can_be_cut(rules: &GrowthRules) -> bool {
    grows_by_level(rules) && !rules.options.needs_pruner()
}

fn grows_by_level(rules: &GrowthRules) -> bool {
    rules.options.max_leaves.is_none() && rules.decisions.is_empty() && !rules.building
}

pub(super) fn with_depth(rules: &GrowthRules, max_depth: Option<u32>) -> GrowthRules {
    GrowthRules { options: Options { max_depth, ccp_alpha: 0.0, ..rules.options.clone() }, ..rules.clone() }
}

/// The tree on the rows outside a fold, before it is collapsed or pruned.
pub(super) fn as_grown(
    context: Context,
    holdout: &Holdout,
    fold: Option<usize>,
    rules: &GrowthRules,
) -> Outcome<Rc<Tree>> {
    let cp = rules.options.cp.filter(|_| !rules.options.needs_pruner());
    let rules = GrowthRules { options: Options { confidence: None, cp, ..rules.options.clone() }, ..rules.clone() };
    Ok(at_least(context, holdout, fold, &rules, 0)?.cut(&rules))
}

/// A tree that is as deep as the rules ask, or deeper.
pub(super) fn at_least(
    context: Context,
    holdout: &Holdout,
    fold: Option<usize>,
    rules: &GrowthRules,
    ahead: u32,
) -> Outcome<Rc<Unpruned>> {
    let (cache, wanted, can_be_cut) = (context.cache, rules.options.max_depth, grows_by_level(rules));
    let key = TreeKey {
        data: holdout.data.clone(),
        held_out: fold.filter(|_| holdout.folds.count > 0).map(|fold| (holdout.folds.clone(), fold)),
        rules: with_depth(rules, wanted.filter(|_| !can_be_cut)),
    };
    let known = cache.take(&key).inspect(|known| cache.put(key.clone(), Rc::clone(known)));
    match known {
        Some(known) if known.depth_limit >= wanted.unwrap_or(u32::MAX) => Ok(known),
        shallow => {
            let depth = wanted.map(|depth| depth.saturating_add(if can_be_cut { ahead } else { 0 }));
            let deep = Rc::new(grow(context, GrowthKey(key.clone(), depth), shallow.as_deref())?);
            cache.put(key, Rc::clone(&deep));
            cache.trim(NODES_KEPT, weight);
            Ok(deep)
        }
    }
}

/// Rows and classes weigh more than their bytes do, so that only a few trees of a big table are kept.
fn weight(key: &TreeKey, one: &Rc<Unpruned>) -> usize {
    one.tree.nodes.len() * (1 + key.data.classes().len() / 16) + key.data.rows.len() / 16
}

/// Folds are gone through in turn. Where there is no room for all their trees, each would be pushed out before its next
/// use, and until then only add to the memory that the next one takes.
pub(super) fn forget_large_fold_trees(context: Context) {
    context.cache.retain(|key: &TreeKey, one| {
        let folds = key.held_out.as_ref().map_or(1, |(folds, _)| folds.count.min(TreeKey::KEPT));
        folds == 1 || weight(key, one) <= NODES_KEPT / folds
    });
}

fn grow(context: Context, key: GrowthKey, shallow: Option<&Unpruned>) -> Outcome<Unpruned> {
    let GrowthKey(TreeKey { data, held_out, rules }, depth) = &key;
    let start = || match (shallow, held_out) {
        (Some(Unpruned { tree, sample_by_leaf: Some(sample), .. }), _) => {
            Growth::deepening(data, sample.clone(), with_depth(rules, *depth), Tree::clone(tree))
        }
        (_, Some((folds, fold))) => Growth::new(data, folds.sample(data, Some(*fold)), with_depth(rules, *depth)),
        (_, None) => Growth::new(data, Sample::of(data, data.rows.clone()), with_depth(rules, *depth)),
    };
    let mut growth = context.cache.take(&key).unwrap_or_else(start);
    match growth.advance(context.budget)? {
        Slice::Done(tree) => {
            let depth_limit = depth.filter(|&depth| is_cut_at(&tree, depth)).unwrap_or(u32::MAX);
            let can_deepen = grows_by_level(rules) && !rules.options.nodes_own_rows();
            let sample_by_leaf = (can_deepen && depth_limit < u32::MAX).then(|| growth.into_sample());
            Ok(Unpruned { tree: Rc::new(tree), depth_limit, sample_by_leaf, ends: OnceCell::new() })
        }
        Slice::Paused(share) => {
            context.cache.put(key, growth);
            Err(Halt::Paused { doing: message!("doing-growing"), share })
        }
    }
}

impl Unpruned {
    pub fn cut(&self, rules: &GrowthRules) -> Rc<Tree> {
        let (tree, wanted) = (&self.tree, rules.options.max_depth.unwrap_or(u32::MAX));
        let reaches_limit = tree.nodes.last().is_some_and(|deepest| deepest.depth >= wanted);
        if grows_by_level(rules) && reaches_limit && !is_cut_at(tree, wanted) {
            Rc::new(prune::to_depth(tree, wanted))
        } else {
            Rc::clone(tree)
        }
    }
}

fn is_cut_at(tree: &Tree, depth: u32) -> bool {
    tree.nodes.iter().rev().any(|node| node.depth == depth && node.stop == Some(Stop::MaxDepth))
}
