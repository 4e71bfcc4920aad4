//! The tree that is being added to the curves: the main one or a fold's, at any depth.

use std::rc::Rc;

use crate::evaluate::{Losses, PooledScore};
use crate::learn::{GrowthRules, Options, prune};
use crate::tree::Tree;
use crate::workspace::cache::Context;
use crate::workspace::error::Outcome;
use crate::workspace::holdout::Holdout;
use crate::workspace::trees::{grown, tested};
use crate::workspace::unpruned::{can_be_cut, with_depth};

#[derive(Clone)]
pub struct Scored {
    /// The depth or the alpha that gives this tree and this score.
    pub setting: f64,
    /// The least that gives this tree.
    pub least: f64,
    pub leaves: usize,
    pub training: PooledScore,
    /// It has no fold where the tree is not tested, or asks about a column that the test file lacks.
    pub held_out: PooledScore,
}

pub(super) struct CurveInputs<'a> {
    pub context: Context<'a>,
    pub holdout: &'a Holdout,
    pub fold: Option<usize>,
    pub rules: GrowthRules,
    pub cuts: &'a [Vec<usize>],
    pub is_main: bool,
}

/// An unpruned tree with its held-out losses, if it is tested. They may be those of a deeper tree.
#[derive(Clone)]
pub(super) struct TreeWithLosses {
    pub tree: Rc<Tree>,
    pub losses: Option<Rc<Losses>>,
}

/// How far past the chosen depth the curve looks.
pub fn levels_ahead(options: &Options) -> u32 {
    options.max_depth.map_or(0, |depth| 6u32.saturating_sub(depth).max(3))
}

impl CurveInputs<'_> {
    pub fn point(&self, least: f64, setting: f64) -> Scored {
        let empty = self.holdout.empty_score();
        Scored { setting, least, leaves: 0, training: empty, held_out: empty }
    }

    pub fn deepest(&self) -> Outcome<Rc<TreeWithLosses>> {
        let options = &self.rules.options;
        self.measured(options.max_depth.map(|depth| depth.saturating_add(levels_ahead(options)))).map(Rc::new)
    }

    pub fn at_depth(&self, deep: &TreeWithLosses, depth: Option<u32>) -> Outcome<TreeWithLosses> {
        match depth {
            None => Ok(deep.clone()),
            Some(depth) if self.can_be_cut() => {
                Ok(TreeWithLosses { tree: Rc::new(prune::to_depth(&deep.tree, depth)), losses: deep.losses.clone() })
            }
            Some(_) => self.measured(depth),
        }
    }

    /// Whether a lower depth gives the top of its measured tree. What `cp` keeps there depends on what lies below.
    pub fn can_be_cut(&self) -> bool {
        can_be_cut(&self.rules) && self.rules.options.cp.is_none()
    }

    pub fn training_losses(&self, tree: &Tree) -> Losses {
        let Holdout { data, folds, .. } = self.holdout;
        Losses::predicting_training(tree, data, &|| folds.training(data, self.fold))
    }

    /// Whether the test rows have every column that a tree asks about.
    pub fn can_test(&self, tree: &Tree) -> bool {
        self.holdout.test_file.iter().all(|file| file.check(&self.holdout.data, tree).is_ok())
    }

    fn measured(&self, max_depth: Option<u32>) -> Outcome<TreeWithLosses> {
        let (Self { context, holdout, .. }, rules) = (self, with_depth(&self.rules, max_depth));
        let Some(fold) = self.fold else {
            return Ok(TreeWithLosses { tree: grown(*context, holdout, None, &rules)?, losses: None });
        };
        let test_set = holdout.test_set(fold);
        let (tree, ends) = match holdout.cross_validates {
            true => tested(*context, holdout, fold, &rules, 0)?,
            false => {
                grown(*context, holdout, self.fold, &rules).map(|tree| (Rc::clone(&tree), test_set.ends(&tree)))?
            }
        };
        Ok(TreeWithLosses { losses: Some(Rc::new(Losses::on(&tree, &test_set, &ends))), tree })
    }
}
