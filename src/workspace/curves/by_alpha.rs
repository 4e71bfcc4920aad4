//! The score of each tree along the cost-complexity path.
//!
//! A range of alphas prunes the main tree alike, but not the folds' trees. They are pruned at the geometric mean of the
//! range, as Breiman does, and to their roots for the last.

use std::rc::Rc;

use super::subject::{CurveInputs, Scored, TreeWithLosses};
use crate::learn::TIE_TOLERANCE;
use crate::learn::numbers::geometric_mean;
use crate::learn::prune::{self, Link};
use crate::message::figures::significant;
use crate::thin::thin;
use crate::tree::Tree;
use crate::workspace::trees::{cut_back, pruned};

const MOST_ALPHAS: usize = 200;
/// A setting is typed and read by people.
const DIGITS: usize = 6;

pub(super) fn trace(subject: &CurveInputs, whole: &TreeWithLosses, points: &mut Vec<Scored>) {
    let links = if subject.rules.building { Vec::new() } else { prune::links(&whole.tree) };
    let tree = cut_back(Rc::clone(&whole.tree), subject.cuts);
    if subject.is_main {
        *points = self::points(subject, &tree, &links);
    }
    if let ([_, .., last], Some(root)) = (points.as_mut_slice(), links.iter().find(|link| link.node == 0)) {
        let ends_all = significant(root.alpha().max(last.least) * 1.00001, DIGITS);
        last.setting = last.setting.max(ends_all);
    }
    let alphas: Vec<f64> = points.iter().map(|point| point.setting).collect();
    if subject.is_main {
        let training = subject.training_losses(&tree);
        for (point, (loss, leaves)) in points.iter_mut().zip(training.by_alpha(&tree, &links, &alphas)) {
            point.leaves = leaves;
            point.training.add(training.rows, loss);
        }
    }
    let Some(losses) = &whole.losses else { return };
    let is_untestable =
        |&alpha: &f64| !subject.can_test(&cut_back(pruned(Rc::clone(&whole.tree), alpha), subject.cuts));
    let untestable = if subject.can_test(&tree) { 0 } else { alphas.partition_point(is_untestable) };
    for (point, (loss, _)) in points.iter_mut().zip(losses.by_alpha(&tree, &links, &alphas)).skip(untestable) {
        point.held_out.add(losses.rows, loss);
    }
}

/// Of very many, all those of the smallest trees and some of the rest.
fn points(main: &CurveInputs, tree: &Tree, links: &[Link]) -> Vec<Scored> {
    let shrinkings = shrinkings(tree, links);
    let point = |place: usize| {
        let least = place.checked_sub(1).map_or(0.0, |before| shrinkings[before].0);
        let mean = shrinkings.get(place).and_then(|(next, link)| {
            Some(significant(geometric_mean(least, *next), DIGITS))
                .filter(|&mean| mean >= least && !link.is_pruned_by(mean))
        });
        main.point(least, mean.unwrap_or(least))
    };
    let places: Vec<usize> = (0..=shrinkings.len()).collect();
    let (large, small) = places.split_at(places.len().saturating_sub(MOST_ALPHAS / 2));
    thin(large, MOST_ALPHAS / 2).chain(small.iter().copied()).map(point).collect()
}

/// Each alpha at which the tree shrinks, with the first link that it prunes.
pub fn shrinkings(tree: &Tree, links: &[Link]) -> Vec<(f64, Link)> {
    // An alpha of 0 prunes nothing, so branches that gain nothing need one just above it.
    let least = (TIE_TOLERANCE * tree.nodes[0].impurity).max(f64::MIN_POSITIVE);
    let mut splits = vec![false; tree.nodes.len()];
    tree.steps().into_iter().for_each(|node| splits[node] = true);
    let mut shrinkings: Vec<(f64, Link)> = Vec::new();
    for link in links {
        if splits[link.node] && !shrinkings.last().is_some_and(|last| link.is_pruned_by(last.0)) {
            shrinkings.push((link.alpha().max(least), *link));
        }
        let mut falling = vec![link.node];
        while let Some(node) = falling.pop() {
            if std::mem::take(&mut splits[node]) {
                falling.extend(tree.nodes[node].children());
            }
        }
    }
    shrinkings
}
