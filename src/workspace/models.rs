//! The one place that knows what kind of model a study has. All that scores or predicts goes through here.

use std::rc::Rc;

use super::cache::Context;
use super::error::Outcome;
use super::fitted::FittedKey;
use super::protocol::Hand;
use super::trees::{grown, pruned, tested};
use crate::tree::{Forecaster, OnForecast};

/// In each of these, `self` is the key of the main model.
impl FittedKey {
    /// Whoever chose by hand had seen every row, so folds test the algorithm alone.
    pub fn as_tested(&self) -> Self {
        Self { hand: if self.holdout.cross_validates { Hand::default() } else { self.hand.clone() }, ..self.clone() }
    }

    /// On all rows that are not set aside, with what was done by hand.
    pub fn model(&self, context: Context) -> Outcome<Rc<dyn Forecaster>> {
        if let Some(ensembles) = self.ensembles() {
            return Ok(Rc::new(ensembles.main(context)?));
        }
        Ok(self.clone().fitted(context)?.tree.clone())
    }

    /// The model that is tested on a fold. Without cross-validation that is the main one.
    pub fn model_for(&self, context: Context, fold: usize) -> Outcome<Rc<dyn Forecaster>> {
        if !self.holdout.cross_validates {
            return self.model(context);
        }
        let own = self.tuned_for(context, fold)?;
        if let Some(ensembles) = own.ensembles() {
            return Ok(Rc::new(ensembles.grown(context, Some(fold), ensembles.options.trees)?));
        }
        let rules = own.rules();
        Ok(pruned(grown(context, &self.holdout, Some(fold), &rules)?, rules.options.ccp_alpha))
    }

    /// What that model says of the fold's rows. `on_forecast` is called only once nothing can pause any more.
    /// A fold's tree that has to be grown is grown `ahead` levels deeper.
    pub fn forecast_fold(&self, context: Context, fold: usize, ahead: u32, on_forecast: OnForecast) -> Outcome<()> {
        let test_set = self.holdout.test_set(fold);
        let (rows, columns) = (&test_set.rows, test_set.table.columns());
        let own = self.tuned_for(context, fold)?;
        if let Some(ensembles) = own.ensembles() {
            ensembles.tested(context, fold)?.tally.forecast(on_forecast);
        } else if self.holdout.cross_validates {
            let (tree, ends) = tested(context, &self.holdout, fold, &own.rules(), ahead)?;
            tree.forecast_from(&ends, rows, &columns, on_forecast);
        } else {
            self.model(context)?.forecast(rows, &columns, on_forecast);
        }
        Ok(())
    }
}
