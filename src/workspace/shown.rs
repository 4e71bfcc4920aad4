//! The tree on screen: grown, pruned in every way that was asked for, and scored at each step.

use std::rc::Rc;

use super::protocol::Hand;
use super::study::Study;
use super::trees::pruned;
use super::{Error, Outcome};
use crate::evaluate::{Losses, Verdict};
use crate::explain::{Scene, rows_in};
use crate::learn::Plan;
use crate::tree::{Stop, Tree};

pub(super) struct Shown {
    pub tree: Rc<Tree>,
    pub training: Vec<u32>,
    pub steps: Vec<usize>,
    /// By node: the step that splits it, from 1, or 0.
    pub step_of: Vec<u32>,
    /// These three have an item for the root alone, and one for each step.
    pub leaves: Vec<usize>,
    pub training_loss: Vec<f64>,
    pub test_loss: Option<(usize, Vec<f64>)>,
    pub verdicts: Vec<Verdict>,
}

impl Study<'_> {
    pub fn shown(&self) -> Outcome<Rc<Shown>> {
        let opened = self.spec.fold.filter(|&fold| self.cross_validates() && fold < self.fold_count());
        let no_hand = Hand::default();
        let hand = if opened.is_some() { &no_hand } else { &self.spec.hand };
        self.cache.shown.get_or(self.key(), || self.show(opened.or(self.main_fold()), hand).map(Rc::new))
    }

    fn show(&self, fold: Option<usize>, hand: &Hand) -> Outcome<Shown> {
        let plan = Plan { options: self.options, decisions: hand.decisions.clone(), building: hand.building };
        let mut tree = pruned(self.grown(fold, plan, 0)?, if hand.building { 0.0 } else { self.options.ccp_alpha });
        for path in &hand.cuts {
            if let Some(node) = tree.find(path).filter(|&node| tree.nodes[node].split.is_some()) {
                Rc::make_mut(&mut tree).nodes[node].stop = Some(Stop::Pruned);
            }
        }
        let exam = fold.map(|fold| self.exam(fold));
        exam.iter().try_for_each(|exam| exam.check(&self.data, &tree))?;
        let test = exam.map(|exam| Losses::on(&tree, &exam, &exam.ends(&tree)));
        let verdicts = test.as_ref().map_or(Vec::new(), |test| test.verdicts(&tree));
        verdicts.iter().take(hand.verdicts).for_each(|verdict| verdict.carry_out(Rc::make_mut(&mut tree)));

        let steps = tree.steps();
        let (mut step_of, mut leaves) = (vec![0; tree.nodes.len()], vec![1]);
        for (done, &node) in steps.iter().enumerate() {
            step_of[node] = done as u32 + 1;
            leaves.push(leaves[done] + tree.nodes[node].children().len() - 1);
        }
        Ok(Shown {
            training: self.folds.training(&self.data, fold),
            training_loss: Losses::training(&tree).by_step(&tree, &steps),
            test_loss: test.map(|test| (test.rows, test.by_step(&tree, &steps))),
            tree,
            steps,
            step_of,
            leaves,
            verdicts,
        })
    }

    /// Looks at one node of the tree on screen.
    pub fn with_scene<T>(&self, node: usize, look: impl FnOnce(&Scene) -> Outcome<T>) -> Outcome<T> {
        let shown = self.shown()?;
        let Shown { tree, training, .. } = &*shown;
        tree.nodes.get(node).ok_or(Error::NoSuch("node"))?;
        let find = || Ok::<_, Error>(Rc::new(rows_in(&self.data, tree, training, node)));
        let rows = self.cache.node_rows.get_or((self.key(), node), find)?;
        look(&Scene { data: &self.data, options: &self.options, tree, training, node, rows: &rows })
    }
}
