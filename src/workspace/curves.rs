//! Scores against depth, and along the cost-complexity path. One deep tree a fold gives both.

use std::rc::Rc;

use super::study::Study;
use super::trees::{can_be_cut, pruned};
use super::{Halt, Outcome};
use crate::evaluate::{Losses, Pool};
use crate::learn::{Options, TIE_TOLERANCE, prune};
use crate::sample::sample;
use crate::tree::Tree;

const MOST_DEPTHS: usize = 40;
const MOST_ALPHAS: usize = 200;

#[derive(Clone)]
pub(super) struct Point {
    pub setting: f64,
    pub leaves: usize,
    pub training: Pool,
    pub held_out: Pool,
}

#[derive(Clone, Default)]
pub(super) struct Curves {
    pub depths: Vec<Point>,
    pub alphas: Vec<Point>,
    /// The main tree goes first, and then each fold's own.
    trees_done: usize,
    depths_done: usize,
    /// The deepest tree in hand.
    deep: Option<Measured>,
}

/// A tree with its held-out losses, if it is tested. They may be those of a deeper tree.
type Measured = (Rc<Tree>, Option<Rc<Losses>>);

impl Curves {
    fn is_at_main_tree(&self) -> bool {
        self.trees_done == 0
    }
}

impl Study<'_> {
    /// How far past the chosen depth the curve looks.
    pub fn levels_ahead(&self) -> u32 {
        self.options.max_depth.map_or(0, |depth| 6u32.saturating_sub(depth).max(3))
    }

    pub fn curves(&self) -> Outcome<Curves> {
        const DOING: &str = "Trying other depths";
        let trees = 1 + if self.cross_validates() { self.fold_count() } else { 0 };
        self.cache.curves.resume(self.key_without_hand(), Curves::default, |curves| {
            while curves.trees_done < trees {
                self.trace(curves).map_err(|halt| halt.within(DOING, curves.trees_done, trees))?;
                (curves.trees_done, curves.depths_done, curves.deep) = (curves.trees_done + 1, 0, None);
                if curves.trees_done < trees && self.budget.is_spent() {
                    return Err(Halt::Paused { doing: DOING, share: curves.trees_done as f64 / trees as f64 });
                }
            }
            Ok(curves.clone())
        })
    }

    /// Adds the next tree to both curves.
    fn trace(&self, curves: &mut Curves) -> Outcome<()> {
        let fold = if curves.is_at_main_tree() { self.main_fold() } else { Some(curves.trees_done - 1) };
        let deepest = self.options.max_depth.map(|depth| depth.saturating_add(self.levels_ahead()));
        let deep = curves.deep.clone().map_or_else(|| self.measured(fold, deepest), Ok)?;
        curves.deep = Some(deep.clone());
        let at_depth = |depth: Option<u32>| match (can_be_cut(&self.options.into()), depth) {
            (true, Some(depth)) => Ok((Rc::new(prune::to_depth(&deep.0, depth)), deep.1.clone())),
            (_, None) => Ok(deep.clone()),
            (false, _) => self.measured(fold, depth),
        };
        self.trace_depths(curves, &deep, &at_depth)?;
        self.trace_alphas(curves, at_depth(self.options.max_depth)?);
        Ok(())
    }

    fn measured(&self, fold: Option<usize>, max_depth: Option<u32>) -> Outcome<Measured> {
        let plan = Options { max_depth, ..self.options }.into();
        let Some(fold) = fold else { return Ok((self.grown(None, plan, 0)?, None)) };
        let exam = self.exam(fold);
        let (tree, ends) = if self.cross_validates() {
            self.tested(fold, plan, 0.0, 0)?
        } else {
            let tree = self.grown(Some(fold), plan, 0)?;
            exam.check(&self.data, &tree)?;
            (Rc::clone(&tree), exam.ends(&tree))
        };
        let losses = Losses::on(&tree, &exam, &ends);
        Ok((tree, Some(Rc::new(losses))))
    }

    fn trace_depths(
        &self,
        curves: &mut Curves,
        deep: &Measured,
        at_depth: &dyn Fn(Option<u32>) -> Outcome<Measured>,
    ) -> Outcome<()> {
        if curves.depths.is_empty() {
            curves.depths = self.points(depths(deep.0.depth(), self.options.max_depth));
        }
        let is_main = curves.is_at_main_tree();
        let needs_no_copy = !is_main && can_be_cut(&self.options.into()) && self.options.ccp_alpha == 0.0;
        while let Some(point) = curves.depths.get_mut(curves.depths_done) {
            if needs_no_copy && let Some(losses) = &deep.1 {
                point.held_out.add(losses.rows, losses.to_depth(&deep.0, point.setting as u32));
            } else {
                let (tree, losses) = at_depth(Some(point.setting as u32))?;
                let tree = pruned(tree, self.options.ccp_alpha);
                if is_main {
                    point.leaves = tree.leaf_count();
                    point.training.add(tree.nodes[0].rows as usize, Losses::training(&tree).of(&tree));
                }
                losses.inspect(|losses| point.held_out.add(losses.rows, losses.of(&tree)));
            }
            curves.depths_done += 1;
        }
        Ok(())
    }

    fn trace_alphas(&self, curves: &mut Curves, (tree, losses): Measured) {
        let (links, is_main) = (prune::links(&tree), curves.is_at_main_tree());
        if is_main {
            curves.alphas = self.points(alphas(&tree, &links));
        }
        let alphas: Vec<f64> = curves.alphas.iter().map(|point| point.setting).collect();
        if is_main {
            let training = Losses::training(&tree).by_alpha(&tree, &links, &alphas);
            for (point, (loss, leaves)) in curves.alphas.iter_mut().zip(training) {
                point.leaves = leaves;
                point.training.add(tree.nodes[0].rows as usize, loss);
            }
        }
        if let Some(losses) = losses {
            let held_out = losses.by_alpha(&tree, &links, &alphas);
            curves.alphas.iter_mut().zip(held_out).for_each(|(point, (loss, _))| point.held_out.add(losses.rows, loss));
        }
    }

    fn points(&self, settings: Vec<f64>) -> Vec<Point> {
        let empty = Pool::new(self.data.task());
        settings.into_iter().map(|setting| Point { setting, leaves: 0, training: empty, held_out: empty }).collect()
    }
}

/// Every depth that the tree reaches or, of very many, an even choice that has the chosen one.
fn depths(reached: u32, chosen: Option<u32>) -> Vec<f64> {
    let all: Vec<u32> = (0..reached).collect();
    let chosen = chosen.filter(|&chosen| chosen <= reached.max(MOST_DEPTHS as u32));
    let filling = (reached..chosen.unwrap_or(0)).chain(chosen).chain([reached]);
    let depths: std::collections::BTreeSet<u32> = sample(&all, MOST_DEPTHS).chain(filling).collect();
    depths.into_iter().map(f64::from).collect()
}

/// 0, and each alpha at which the tree shrinks. Of very many, all those of the smallest trees and some of the rest.
fn alphas(tree: &Tree, links: &[prune::Link]) -> Vec<f64> {
    // An alpha of 0 prunes nothing, so branches that gain nothing need one just above it.
    let least = (TIE_TOLERANCE * tree.nodes[0].impurity).max(f64::MIN_POSITIVE);
    let mut is_gone = vec![false; tree.nodes.len()];
    let mut alphas = vec![0.0];
    for link in links {
        if is_gone[link.node] {
            continue;
        }
        if !link.is_pruned_by(alphas[alphas.len() - 1]) {
            alphas.push(link.alpha().max(least));
        }
        let mut falling = vec![link.node];
        while let Some(node) = falling.pop() {
            if !std::mem::replace(&mut is_gone[node], true) {
                falling.extend(tree.nodes[node].children());
            }
        }
    }
    let (large, small) = alphas.split_at(alphas.len().saturating_sub(MOST_ALPHAS / 2));
    sample(large, MOST_ALPHAS / 2).chain(small.iter().copied()).collect()
}
