//! Tests a model on each fold in turn, and keeps what was predicted for every held-out row.

use std::rc::Rc;

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::fitted::FittedKey;
use super::protocol::Hand;
use super::trees::grown;
use crate::evaluate::{Pool, TestSet};
use crate::learn::{ClassWeights, Options};
use crate::message;
use crate::tree::{Hear, Prediction};

#[derive(Clone)]
pub(super) struct Scores {
    pub folds: Vec<Pool>,
    pub overall: Pool,
    /// Of one fixed guess, the same in every fold.
    pub baseline: Pool,
    /// By row of the test table: the class or the number predicted, or NaN if the row was not held out.
    pub predictions: Vec<f64>,
    /// By row, for classes: the probability that its own class was given.
    pub likelihoods: Vec<f64>,
    /// By row, for two classes: the probability of the second.
    pub chances: Vec<f64>,
}

impl Scores {
    /// The rows of the test table that have a prediction.
    pub fn held_out(&self) -> impl Iterator<Item = usize> {
        (0..self.predictions.len()).filter(|&row| !self.predictions[row].is_nan())
    }

    /// `forecast` tells of each of the fold's rows, or else of none.
    fn add(&mut self, fold: &TestSet, guess: Prediction, forecast: &dyn Fn(Hear) -> Outcome<()>) -> Outcome<()> {
        let (mut rows, mut loss, mut baseline) = (fold.rows.iter(), 0.0, 0.0);
        forecast(&mut |prediction, probabilities| {
            let Some(&row) = rows.next() else { return };
            let (truth, row) = (fold.table.truth(row), row as usize);
            loss += prediction.loss(truth);
            baseline += guess.loss(truth);
            self.predictions[row] = prediction.value();
            if let Some(likelihood) = self.likelihoods.get_mut(row) {
                *likelihood = probabilities.get(truth as usize).copied().unwrap_or(0.0);
            }
            if let &[_, second] = probabilities {
                self.chances[row] = second;
            }
        })?;
        self.folds.push(Pool::of(self.overall.task, fold.rows.len(), loss));
        self.overall.add(fold.rows.len(), loss);
        self.baseline.add(fold.rows.len(), baseline);
        Ok(())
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
        let (empty, rows, classes) =
            (holdout.empty_pool(), holdout.test_table().row_count(), holdout.data.classes().len());
        let by_row = |is_kept: bool| vec![f64::NAN; if is_kept { rows } else { 0 }];
        let (predictions, likelihoods, chances) = (by_row(true), by_row(classes > 0), by_row(classes == 2));
        Rc::new(Scores { folds: Vec::new(), overall: empty, baseline: empty, predictions, likelihoods, chances })
    };
    context.cache.resume(ScoresKey(FittedKey { hand, ..main }), start, |ScoresKey(main), scores| {
        let (holdout, count) = (&main.holdout, main.holdout.fold_count());
        let (doing, guess) = (|| message!("doing-testing"), fixed_guess(context, main)?);
        for fold in scores.folds.len()..count {
            let forecast = |hear: Hear| main.forecast_fold(context, fold, ahead, hear);
            let added = Rc::make_mut(scores).add(&holdout.test_set(fold), guess, &forecast);
            added.map_err(|halt| halt.within(doing(), fold, count))?;
            if fold + 1 < count && context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: (fold + 1) as f64 / count as f64 });
            }
        }
        Ok((count > 0).then(|| Rc::clone(scores)))
    })
}
