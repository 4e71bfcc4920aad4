//! Tests a tree on each fold in turn, and keeps what was predicted for every held-out row.

use std::rc::Rc;

use super::protocol::{Hand, Spec};
use super::study::Study;
use super::{Halt, Outcome};
use crate::evaluate::{Exam, Pool};
use crate::tree::{Prediction, Tree};

#[derive(Clone)]
pub(super) struct Scores {
    pub folds: Vec<Pool>,
    pub overall: Pool,
    /// Of always guessing what the root predicts.
    pub baseline: Pool,
    pub roots: Vec<Prediction>,
    /// By row of the sheet: the class or the number predicted, or NaN if the row was not held out.
    pub guesses: Vec<f64>,
}

impl Scores {
    #[inline(never)]
    fn add(&mut self, tree: &Tree, exam: &Exam, ends: &[usize]) {
        let (mut loss, mut baseline) = (0.0, 0.0);
        for (&row, &end) in exam.rows.iter().zip(ends) {
            let prediction = tree.nodes[end].prediction;
            loss += exam.sheet.loss(row, prediction);
            baseline += exam.sheet.loss(row, tree.nodes[0].prediction);
            self.guesses[row as usize] = match prediction {
                Prediction::Class(class) => class as f64,
                Prediction::Mean(mean) => mean,
            };
        }
        self.folds.push(Pool::of(self.overall.task, exam.rows.len(), loss));
        self.overall.add(exam.rows.len(), loss);
        self.baseline.add(exam.rows.len(), baseline);
        self.roots.push(tree.nodes[0].prediction);
    }
}

impl Study<'_> {
    /// The spec of the algorithm's own main tree.
    pub fn key_without_hand(&self) -> Spec {
        Spec { hand: Hand::default(), fold: None, ..self.key() }
    }

    /// Nothing if the tree is not tested. `ahead` is as for [`Study::grown`].
    pub fn scores(&self, ahead: u32) -> Outcome<Option<Rc<Scores>>> {
        const DOING: &str = "Testing on the folds";
        let count = self.fold_count();
        let key = if self.cross_validates() { self.key_without_hand() } else { self.key() };
        let start = || {
            let (empty, guesses) = (Pool::new(self.data.task()), vec![f64::NAN; self.sheet().row_count()]);
            Rc::new(Scores { folds: Vec::new(), overall: empty, baseline: empty, roots: Vec::new(), guesses })
        };
        self.cache.scores.resume(key, start, |scores| {
            for fold in scores.folds.len()..count {
                let exam = self.exam(fold);
                let tested = match self.cross_validates() {
                    true => self.tested(fold, self.options.into(), self.options.ccp_alpha, ahead),
                    false => self.shown().map(|shown| (Rc::clone(&shown.tree), exam.ends(&shown.tree))),
                };
                let (tree, ends) = tested.map_err(|halt| halt.within(DOING, fold, count))?;
                Rc::make_mut(scores).add(&tree, &exam, &ends);
                if fold + 1 < count && self.budget.is_spent() {
                    return Err(Halt::Paused { doing: DOING, share: (fold + 1) as f64 / count as f64 });
                }
            }
            Ok((count > 0).then(|| Rc::clone(scores)))
        })
    }
}
