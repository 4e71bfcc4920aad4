//! Chooses an option's value on inner folds or on validation rows. The rows that will test the model stay out of it:
//! the search gets a dataset that does not have them.

mod candidates;

use std::rc::Rc;

use super::cache::{Context, Key};
use super::error::{Error, Halt, Outcome};
use super::fitted::FittedKey;
use super::holdout::{Holdout, Tune};
use super::setup::Setup;
use super::trees::before_cp;
use crate::evaluate::PooledScore;
use crate::learn::rpart::cp;
use crate::learn::{Settings, Tunable, prune};
use crate::message;
use crate::message::figures::number_text;
use crate::tree::{Forecaster, Prediction, Tree};

pub(super) struct Search {
    /// The rows that the values are tried on.
    pub inner: Holdout,
    /// From the smallest model to the largest.
    pub tried: Vec<Tried>,
    option: Tunable,
    /// How many pairs of an inner fold and a value have been scored.
    done: usize,
}

pub(super) struct Tried {
    pub value: f64,
    pub setup: Rc<Setup>,
    pub score: PooledScore,
}

#[derive(PartialEq)]
struct SearchKey(Holdout, Option<usize>);

impl Key for SearchKey {
    type Value = Rc<Search>;
    const KEPT: usize = 12;
}

/// Finding the values can pause, and goes on only with the very same rows.
#[derive(PartialEq)]
struct InnerKey(Holdout, Option<usize>);

impl Key for InnerKey {
    type Value = Holdout;
    const KEPT: usize = 2;
}

impl Holdout {
    /// The finished search for the model that does not see this fold. Nothing if no option is tuned.
    pub fn search(&self, context: Context, fold: Option<usize>) -> Outcome<Option<Rc<Search>>> {
        self.tune.as_ref().map_or(Ok(None), |tune| self.finish_search(context, tune, fold).map(Some))
    }

    #[inline(never)]
    fn finish_search(&self, context: Context, tune: &Tune, fold: Option<usize>) -> Outcome<Rc<Search>> {
        let key = SearchKey(self.clone(), fold);
        let mut search = match context.cache.take(&key) {
            Some(search) => search,
            None => Rc::new(Search::start(context, tune, self, fold)?),
        };
        // Only a finished search is ever shared.
        let outcome = Rc::get_mut(&mut search).map_or(Ok(()), |search| search.advance(context));
        context.cache.put(key, Rc::clone(&search));
        outcome.map(|()| search)
    }
}

impl FittedKey {
    /// With the value that is chosen without this fold's rows.
    pub fn tuned_for(&self, context: Context, fold: usize) -> Outcome<Self> {
        let search = self.holdout.search(context, Some(fold))?;
        let Some(search) = search.filter(|_| self.holdout.cross_validates) else { return Ok(self.clone()) };
        Ok(search.best().setup.key(&self.holdout, self.fold, 0))
    }
}

impl Search {
    fn start(context: Context, tune: &Tune, outer: &Holdout, fold: Option<usize>) -> Outcome<Self> {
        let inner = match &outer.validation {
            Some(validation) => Holdout::clone(validation),
            None => {
                context.cache.get_or(InnerKey(outer.clone(), fold), |_| outer.inner(fold, &tune.inner, tune.seed))?
            }
        };
        let setup = |settings: Settings| Setup::new(settings, &inner.data, tune.seed);
        let largest = setup(tune.settings.clone())?.key(outer, fold, 0);
        let mut tried = Vec::new();
        for value in candidates::of(context, tune.option, largest, &inner)? {
            let setup = setup(tune.settings.clone().with(tune.option.name(), number_text(value)))?;
            tried.push(Tried { value, setup, score: inner.empty_score() });
        }
        Ok(Self { inner, tried, option: tune.option, done: 0 })
    }

    /// Goes fold by fold, so that each fold's model is still in the cache for the next value. More trees grow on from
    /// fewer, and all else is mostly cut from the largest.
    fn advance(&mut self, context: Context) -> Outcome<()> {
        let (values, doing) = (self.tried.len(), || message!("doing-tuning"));
        let total = values * self.inner.fold_count();
        while self.done < total {
            let (fold, turn) = (self.done / values, self.done % values);
            let place = if self.option == Tunable::Trees { turn } else { values - 1 - turn };
            let (rows, loss) =
                self.loss(context, fold, place).map_err(|halt| halt.within(doing(), self.done, total))?;
            self.tried[place].score.add(rows, loss);
            self.done += 1;
            if self.done < total && context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: self.done as f64 / total as f64 });
            }
        }
        Ok(())
    }

    /// The place of the best score, and of equals the smallest model's.
    pub fn best_place(&self) -> usize {
        PooledScore::first_best(&Vec::from_iter(self.tried.iter().map(|tried| tried.score))).unwrap_or(0)
    }

    pub fn best(&self) -> &Tried {
        &self.tried[self.best_place()]
    }

    /// How many rows an inner fold has, and what a model that did not see them loses on them.
    fn loss(&self, context: Context, fold: usize, place: usize) -> Outcome<(usize, f64)> {
        let inner = &self.inner;
        let (key, held_out) = (self.tried[place].setup.key(inner, None, 0), inner.test_set(fold));
        if inner.test_file.is_some() {
            held_out.check(&inner.data, &*key.model_for(context, fold)?).map_err(Error::validation)?;
        }
        let (mut rows, mut loss) = (held_out.rows.iter(), 0.0);
        let on_forecast = &mut |prediction: Prediction, _: &[f64]| {
            loss += rows.next().map_or(0.0, |&row| held_out.table.loss(row, prediction));
        };
        match self.cut_from_largest(context, fold, &key)? {
            Some(tree) => tree.forecast(&held_out.rows, &held_out.table.columns(), on_forecast),
            None => key.forecast_fold(context, fold, 0, on_forecast)?,
        }
        Ok((held_out.rows.len(), loss))
    }

    /// The tree of fewer leaves or of a higher cp, where it is a part of the largest one and need not be grown.
    fn cut_from_largest(&self, context: Context, fold: usize, key: &FittedKey) -> Outcome<Option<Tree>> {
        let Some(largest) = self.tried.last() else { return Ok(None) };
        if key.ensemble.is_some() || key.options.ccp_alpha > 0.0 || key.options.needs_pruner() {
            return Ok(None);
        }
        let largest = || before_cp(context, &self.inner, Some(fold), &largest.setup.options.clone().into());
        Ok(match (self.option, key.options.max_leaves, key.options.cp) {
            (Tunable::MaxLeaves, Some(leaves), None) => prune::to_leaves(&*largest()?, leaves as usize),
            (Tunable::Cp, None, Some(cp)) => Some(cp::pruned(&*largest()?, cp)),
            _ => None,
        })
    }
}
