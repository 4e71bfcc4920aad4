//! The score of the tree that each depth would give, pruned and cut as the chosen one is.

use std::collections::BTreeSet;

use super::subject::{CurveInputs, Scored, TreeWithLosses};
use crate::thin::thin;
use crate::workspace::error::Outcome;
use crate::workspace::trees::{cut_back, pruned};

const MOST_DEPTHS: usize = 40;

/// Every depth that the tree reaches or, of very many, an even choice that has the chosen one. A last point stands
/// for the deepest trees of all.
pub(super) fn points(main: &CurveInputs, deep: &TreeWithLosses) -> Vec<Scored> {
    let reached = deep.tree.depth();
    let all: Vec<u32> = (0..reached).collect();
    let chosen = main.rules.options.max_depth.filter(|&chosen| chosen <= reached.max(MOST_DEPTHS as u32));
    let filling = (reached..chosen.unwrap_or(0)).chain(chosen).chain([reached]);
    let depths: BTreeSet<u32> = thin(&all, MOST_DEPTHS).chain(filling).collect();
    let last = depths.last().copied();
    depths.into_iter().chain(last).map(|depth| main.point(depth.into(), depth.into())).collect()
}

/// Where the main tree is under no limit, so are the folds' trees, and they may be deeper.
pub(super) fn extend(subject: &CurveInputs, deep: &TreeWithLosses, points: &mut [Scored]) {
    let limit = subject.rules.options.max_depth.unwrap_or(u32::MAX);
    if let Some(last) = points.last_mut() {
        last.setting = last.setting.max(deep.tree.depth().min(limit).into());
    }
}

pub(super) fn trace(subject: &CurveInputs, deep: &TreeWithLosses, point: &mut Scored) -> Outcome<()> {
    let (depth, alpha) = (point.setting as u32, subject.rules.options.ccp_alpha);
    let needs_no_copy = !subject.is_main && subject.can_be_cut() && alpha == 0.0;
    if needs_no_copy && let Some(losses) = &deep.losses {
        point.held_out.add(losses.rows, losses.to_depth(&deep.tree, depth));
        return Ok(());
    }
    let TreeWithLosses { tree, losses } = subject.at_depth(deep, Some(depth))?;
    let tree = cut_back(pruned(tree, alpha), subject.cuts);
    if subject.is_main {
        let training = subject.training_losses(&tree);
        point.leaves = tree.leaf_count();
        point.training.add(training.rows, training.of(&tree));
    }
    if let Some(losses) = losses.filter(|_| subject.can_test(&tree)) {
        point.held_out.add(losses.rows, losses.of(&tree));
    }
    Ok(())
}
