//! Tests a model on each fold in turn, and keeps what was predicted for every held-out row.

use std::cell::OnceCell;
use std::rc::Rc;

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::fitted::FittedKey;
use super::trees::grown;
use super::unpruned::forget_large_fold_trees;
use crate::evaluate::{PooledScore, Roc, TestTable};
use crate::learn::{ClassWeights, Options};
use crate::message;
use crate::tree::{OnForecast, Prediction};

#[derive(Clone)]
pub(super) struct Scores {
    pub folds: Vec<PooledScore>,
    pub overall: PooledScore,
    /// Of one fixed guess, the same in every fold.
    pub baseline: PooledScore,
    pub table: Rc<TestTable>,
    /// By row of that table: the class or the number predicted, or NaN if the row was not held out.
    pub predictions: Vec<f64>,
    /// By row, for classes: the probability that its own class was given.
    pub likelihoods: Vec<f64>,
    /// By row, for two classes: the probability of the second.
    chances: Vec<f64>,
    roc: OnceCell<Roc>,
}

impl Scores {
    fn new(empty: PooledScore, table: Rc<TestTable>) -> Self {
        let by_row = |is_kept: bool| vec![f64::NAN; if is_kept { table.row_count() } else { 0 }];
        let classes = table.classes().len();
        let (predictions, likelihoods, chances) = (by_row(true), by_row(classes > 0), by_row(classes == 2));
        Self {
            folds: Vec::new(),
            overall: empty,
            baseline: empty,
            table,
            predictions,
            likelihoods,
            chances,
            roc: OnceCell::new(),
        }
    }

    /// The rows that have a prediction.
    pub fn held_out(&self) -> impl Iterator<Item = usize> {
        (0..self.predictions.len()).filter(|&row| !self.predictions[row].is_nan())
    }

    pub fn prediction(&self, row: usize) -> Prediction {
        let value = self.predictions[row];
        if self.likelihoods.is_empty() { Prediction::Mean(value) } else { Prediction::Class(value as usize) }
    }

    /// For two classes.
    pub fn roc(&self) -> Option<&Roc> {
        let mut rows = self.held_out().map(|row| (self.chances[row], self.table.truth(row as u32) == 1.0));
        (!self.chances.is_empty()).then(|| self.roc.get_or_init(|| Roc::new(&mut rows)))
    }

    /// `forecast` tells of each of the rows, or else of none.
    fn add(&mut self, rows: &[u32], guess: Prediction, forecast: &dyn Fn(OnForecast) -> Outcome<()>) -> Outcome<()> {
        let (mut unheard, mut loss, mut baseline) = (rows.iter(), 0.0, 0.0);
        forecast(&mut |prediction, probabilities| {
            let Some(&row) = unheard.next() else { return };
            let (truth, row) = (self.table.truth(row), row as usize);
            let probability = |class: usize| probabilities.get(class).copied().unwrap_or(0.0);
            loss += prediction.loss(truth);
            baseline += guess.loss(truth);
            self.predictions[row] = prediction.value();
            self.likelihoods.get_mut(row).into_iter().for_each(|it| *it = probability(truth as usize));
            self.chances.get_mut(row).into_iter().for_each(|it| *it = probability(1));
        })?;
        self.folds.push(PooledScore::of(self.overall.task, rows.len(), loss));
        self.overall.add(rows.len(), loss);
        self.baseline.add(rows.len(), baseline);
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
    let start =
        |ScoresKey(main): &ScoresKey| Rc::new(Scores::new(main.holdout.empty_score(), main.holdout.test_table()));
    context.cache.resume(ScoresKey(main.as_tested()), start, |ScoresKey(main), scores| {
        let (holdout, count) = (&main.holdout, main.holdout.fold_count());
        let (doing, guess) = (|| message!("doing-testing"), fixed_guess(context, main)?);
        for fold in scores.folds.len()..count {
            let forecast = |on_forecast: OnForecast| main.forecast_fold(context, fold, ahead, on_forecast);
            let added = Rc::make_mut(scores).add(&holdout.test_set(fold).rows, guess, &forecast);
            added.map_err(|halt| halt.within(doing(), fold, count))?;
            forget_large_fold_trees(context);
            if context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: (fold + 1) as f64 / count as f64 });
            }
        }
        Ok((count > 0).then(|| Rc::clone(scores)))
    })
}

#[derive(PartialEq)]
struct TrainingKey(FittedKey);

impl Key for TrainingKey {
    type Value = Rc<Scores>;
    const KEPT: usize = 1;
}

/// The same of the main model on the rows that it was grown on. Its folds are only slices of work.
pub(super) fn training_scores(context: Context, main: FittedKey) -> Outcome<Rc<Scores>> {
    let start = |TrainingKey(FittedKey { holdout, .. }): &TrainingKey| {
        let table = Rc::new(TestTable::Own(Rc::clone(&holdout.data)));
        Rc::new(Scores::new(holdout.empty_score().pooling_rows(true), table))
    };
    context.cache.resume(TrainingKey(main), start, |TrainingKey(main), scores| {
        let (model, guess, table) = (main.model(context)?, fixed_guess(context, main)?, Rc::clone(&scores.table));
        let (rows, columns) = (main.holdout.folds.training(&main.holdout.data, main.fold), table.columns());
        for slice in rows[scores.overall.rows..].chunks(model.rows_per_slice()) {
            Rc::make_mut(scores).add(slice, guess, &|on_forecast| {
                model.forecast(slice, &columns, on_forecast);
                Ok(())
            })?;
            if scores.overall.rows < rows.len() && context.budget.is_spent() {
                let share = scores.overall.rows as f64 / rows.len() as f64;
                return Err(Halt::Paused { doing: message!("doing-training-rows"), share });
            }
        }
        Ok(Rc::clone(scores))
    })
}
