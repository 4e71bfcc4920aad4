//! Tests a tree on each fold in turn, and keeps what was predicted for every held-out row.

use std::rc::Rc;

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::fitted::FittedKey;
use super::protocol::Hand;
use super::trees::{grown, tested};
use crate::evaluate::{Pool, TestSet};
use crate::learn::{ClassWeights, Options};
use crate::message;
use crate::tree::{Prediction, Tree};

#[derive(Clone)]
pub(super) struct Scores {
    pub folds: Vec<Pool>,
    pub overall: Pool,
    /// Of one fixed guess, the same in every fold.
    pub baseline: Pool,
    /// By row of the test table: the class or the number predicted, or NaN if the row was not held out.
    pub predictions: Vec<f64>,
}

impl Scores {
    /// The rows of the test table that have a prediction.
    pub fn held_out(&self) -> impl Iterator<Item = usize> {
        (0..self.predictions.len()).filter(|&row| !self.predictions[row].is_nan())
    }

    #[inline(never)]
    fn add(&mut self, tree: &Tree, test_set: &TestSet, ends: &[usize], guess: Prediction) {
        let (mut loss, mut baseline) = (0.0, 0.0);
        for (&row, &end) in test_set.rows.iter().zip(ends) {
            let prediction = tree.nodes[end].prediction;
            loss += test_set.table.loss(row, prediction);
            baseline += test_set.table.loss(row, guess);
            self.predictions[row as usize] = match prediction {
                Prediction::Class(class) => class as f64,
                Prediction::Mean(mean) => mean,
            };
        }
        self.folds.push(Pool::of(self.overall.task, test_set.rows.len(), loss));
        self.overall.add(test_set.rows.len(), loss);
        self.baseline.add(test_set.rows.len(), baseline);
    }
}

#[derive(PartialEq)]
struct ScoresKey(FittedKey);

impl Key for ScoresKey {
    type Value = Rc<Scores>;
    const KEPT: usize = 3;
}

/// The majority or the mean of the main tree's rows. Each fold's own majority would score 0% on balanced classes
/// under leave-one-out.
pub(super) fn fixed_guess(context: Context, main: &FittedKey) -> Outcome<Prediction> {
    let root_alone = Options { max_depth: Some(0), class_weights: ClassWeights::None, ..main.options.clone() }.into();
    Ok(grown(context, &main.holdout, main.fold, &root_alone)?.nodes[0].prediction)
}

/// Nothing if the main tree is not tested. A fold's tree that has to be grown is grown `ahead` levels deeper.
pub(super) fn scores(context: Context, main: FittedKey, ahead: u32) -> Outcome<Option<Rc<Scores>>> {
    // Whoever chose by hand had seen every row, so folds test the algorithm alone.
    let hand = if main.holdout.cross_validates { Hand::default() } else { main.hand.clone() };
    let start = |ScoresKey(FittedKey { holdout, .. }): &ScoresKey| {
        let (empty, predictions) = (holdout.empty_pool(), vec![f64::NAN; holdout.test_table().row_count()]);
        Rc::new(Scores { folds: Vec::new(), overall: empty, baseline: empty, predictions })
    };
    context.cache.resume(ScoresKey(FittedKey { hand, ..main }), start, |ScoresKey(main), scores| {
        let (holdout, count) = (&main.holdout, main.holdout.fold_count());
        let (doing, guess) = (|| message!("doing-testing"), fixed_guess(context, main)?);
        for fold in scores.folds.len()..count {
            let test_set = holdout.test_set(fold);
            let outcome = match holdout.cross_validates {
                true => tested(context, holdout, fold, &main.rules(), ahead),
                false => main.clone().fitted(context).map(|main| (Rc::clone(&main.tree), test_set.ends(&main.tree))),
            };
            let (tree, ends) = outcome.map_err(|halt| halt.within(doing(), fold, count))?;
            Rc::make_mut(scores).add(&tree, &test_set, &ends, guess);
            if fold + 1 < count && context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: (fold + 1) as f64 / count as f64 });
            }
        }
        Ok((count > 0).then(|| Rc::clone(scores)))
    })
}
