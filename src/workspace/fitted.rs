//! A tree as people see it: grown, pruned in every way that was asked for, and scored at each step.

use std::rc::Rc;

use super::c45;
use super::cache::{Context, Key};
use super::ensembles::Ensembles;
use super::error::Outcome;
use super::holdout::Holdout;
use super::protocol::Hand;
use super::trees::{cut_back, grown, pruned};
use crate::budget::{Job, may_pause};
use crate::evaluate::{Losses, Verdict};
use crate::learn::{ColumnDraw, Dataset, EnsembleOptions, GrowthRules, Options, Sample, rpart};
use crate::message;
use crate::tree::{Prediction, Tree};

#[derive(Clone, PartialEq)]
pub(super) struct FittedKey {
    pub holdout: Holdout,
    /// The fold that the tree is tested on, and does not see.
    pub fold: Option<usize>,
    pub options: Options,
    pub hand: Hand,
    /// The ensemble that the tree is in, and which member it is.
    pub ensemble: Option<(EnsembleOptions, usize)>,
}

impl Key for FittedKey {
    type Value = Rc<Fitted>;
    const KEPT: usize = 3;
}

pub(super) struct Fitted {
    pub tree: Rc<Tree>,
    pub training: Sample,
    pub steps: Vec<usize>,
    /// By node: the step that splits it, from 1, or 0.
    pub step_of: Vec<u32>,
    /// These three have an item for the root alone, and one for each step.
    pub leaves: Vec<usize>,
    pub training_loss: Vec<f64>,
    pub test_loss: Option<(usize, Vec<f64>)>,
    pub validation_loss: Option<(usize, f64)>,
    /// All those of reduced-error pruning, carried out or not.
    pub verdicts: Vec<Verdict>,
    /// The root's, in a forest.
    pub draw: Option<ColumnDraw>,
    /// In boosting, what the tree learnt from, in place of the study's own dataset and options.
    pub residuals: Option<(Rc<Dataset>, Options)>,
    /// In boosting, each node's value, before the learning rate. For classes it is not the mean of the residuals.
    pub values: Vec<f64>,
}

impl FittedKey {
    /// A tree that is being built by hand is not pruned by alpha.
    pub fn rules(&self) -> GrowthRules {
        let Hand { decisions, building, .. } = self.hand.clone();
        let ccp_alpha = if building { 0.0 } else { self.options.ccp_alpha };
        GrowthRules { options: Options { ccp_alpha, ..self.options.clone() }, decisions, building }
    }

    pub fn ensembles(&self) -> Option<Ensembles> {
        let (options, _) = self.ensemble?;
        Some(Ensembles { holdout: self.holdout.clone(), tree_options: self.options.clone(), options })
    }

    pub fn fitted(self, context: Context) -> Outcome<Rc<Fitted>> {
        if let Some((ensembles, (_, member))) = self.ensembles().zip(self.ensemble) {
            return ensembles.member(context, self.fold, ensembles.at_most(context, self.fold, member)?);
        }
        let doing = || message!("doing-growing");
        context.get_or_pause(self, doing(), |key| {
            context.prepare_and_run(key.clone(), doing(), |progress| {
                progress.set(1.0);
                Ok(Job::new(key.clone().score(key.tree(context)?)))
            })
        })
    }

    /// Before any verdict is carried out.
    fn tree(&self, context: Context) -> Outcome<Rc<Tree>> {
        let (Self { holdout, fold, hand, .. }, rules) = (self, self.rules());
        let tree = match hand.judged.filter(|_| rules.options.confidence.is_some()) {
            Some(most) => Rc::clone(&c45::pruned(context, holdout, *fold, &rules, most)?.tree),
            None => cut_back(pruned(grown(context, holdout, *fold, &rules)?, rules.options.ccp_alpha), &hand.cuts),
        };
        fold.iter().try_for_each(|&fold| holdout.test_set(fold).check(&holdout.data, &*tree))?;
        Ok(tree)
    }

    async fn score(self, mut tree: Rc<Tree>) -> Rc<Fitted> {
        let (Self { holdout, fold, hand, .. }, rules) = (&self, self.rules());
        may_pause().await;
        let test = Losses::in_slices(&tree, fold.map(|fold| holdout.test_set(fold))).await;
        let validation = Losses::in_slices(&tree, holdout.validation_set()).await;
        let verdicts = match validation.as_ref().or(test.as_ref()) {
            Some(judge) if hand.stops_early => judge.early_verdicts(&tree, hand.keeps_ties),
            Some(judge) => judge.verdicts(&tree, hand.keeps_ties),
            None => Vec::new(),
        };
        verdicts.iter().take(hand.verdicts).for_each(|verdict| verdict.carry_out(Rc::make_mut(&mut tree)));
        may_pause().await;
        let mut training = holdout.folds.sample(&holdout.data, *fold);
        rpart::drop_silent_rows(&holdout.data, &rules.options, &mut training);
        let validation_loss = validation.map(|validation| (validation.rows, validation.of(&tree)));
        Rc::new(Fitted { verdicts, validation_loss, ..Fitted::new(&holdout.data, tree, training, test) })
    }
}

impl Fitted {
    pub fn new(data: &Rc<Dataset>, tree: Rc<Tree>, training: Sample, test: Option<Losses>) -> Self {
        let steps = tree.steps();
        let (mut step_of, mut leaves) = (vec![0; tree.nodes.len()], vec![1]);
        for (done, &node) in steps.iter().enumerate() {
            step_of[node] = done as u32 + 1;
            leaves.push(leaves[done] + tree.nodes[node].children().len() - 1);
        }
        Self {
            training_loss: Losses::predicting_training(&tree, data, &|| training.rows.clone()).by_step(&tree, &steps),
            training,
            test_loss: test.map(|test| (test.rows, test.by_step(&tree, &steps))),
            validation_loss: None,
            tree,
            steps,
            step_of,
            leaves,
            verdicts: Vec::new(),
            draw: None,
            residuals: None,
            values: Vec::new(),
        }
    }

    /// The tree with what it adds to boosting's sums as its predictions.
    pub fn with_values(&self) -> Rc<Tree> {
        let mut tree = Rc::clone(&self.tree);
        for (node, &value) in self.values.iter().enumerate() {
            Rc::make_mut(&mut tree).nodes[node].prediction = Prediction::Mean(value);
        }
        tree
    }
}
