//! The ensembles of a study: the main one, and one for each fold. Each is grown once, and more trees grow on from it.

mod batches;
mod members;
mod scores;

use super::cache::{Context, Key, Shared};
use super::error::{Halt, Outcome};
use super::holdout::Holdout;
use crate::budget::Slice;
use crate::ensemble::{Ensemble, EnsembleGrowth};
use crate::evaluate::Folds;
use crate::learn::{Dataset, EnsembleOptions, Options};
use crate::message;

/// Of main ensembles, and again of those of folds.
const NODES_KEPT: usize = 20_000_000;

/// Wherever a `fold` is asked for, it is the one that the ensemble does not see.
#[derive(Clone, PartialEq)]
pub(super) struct Ensembles {
    pub holdout: Holdout,
    pub tree_options: Options,
    pub options: EnsembleOptions,
}

/// What determines the members of one ensemble, however many there are.
#[derive(Clone, PartialEq)]
struct MemberInputs {
    data: Shared<Dataset>,
    held_out: Option<(Shared<Folds>, usize)>,
    tree_options: Options,
    options: EnsembleOptions,
}

impl MemberInputs {
    fn growth(&self) -> EnsembleGrowth {
        EnsembleGrowth::new(&self.data, self.rows(), &self.tree_options, self.options)
    }

    fn rows(&self) -> Vec<u32> {
        let training = |(folds, fold): &(Shared<Folds>, usize)| folds.training(&self.data, Some(*fold));
        self.held_out.as_ref().map_or_else(|| self.data.rows.clone(), training)
    }
}

/// Folds are kept apart, so that however many there are they never push out the main ensemble.
#[derive(PartialEq)]
struct EnsembleGrowthKey<const IS_MAIN: bool>(MemberInputs);

impl<const IS_MAIN: bool> Key for EnsembleGrowthKey<IS_MAIN> {
    type Value = EnsembleGrowth;
    const KEPT: usize = if IS_MAIN { 4 } else { 20 };
}

#[derive(PartialEq)]
struct UnderwayKey(Ensembles);

impl Key for UnderwayKey {
    /// The fold of the one whose growth paused last.
    type Value = Option<usize>;
    const KEPT: usize = 2;
}

impl Ensembles {
    fn member_inputs(&self, fold: Option<usize>) -> MemberInputs {
        let Holdout { data, folds, .. } = &self.holdout;
        MemberInputs {
            data: data.clone(),
            held_out: fold.filter(|_| folds.count > 0).map(|fold| (folds.clone(), fold)),
            tree_options: self.tree_options.clone(),
            options: EnsembleOptions { trees: 0, ..self.options },
        }
    }

    /// With all its trees.
    pub fn main(&self, context: Context) -> Outcome<Ensemble> {
        self.grown(context, self.holdout.main_fold(), self.options.trees)
    }

    /// As it stands after so many rounds.
    pub fn grown(&self, context: Context, fold: Option<usize>, rounds: usize) -> Outcome<Ensemble> {
        let advance = |growth: &mut EnsembleGrowth| growth.advance(rounds, self.options.trees, context.budget);
        match self.with_growth(context, fold, advance)? {
            Slice::Done(ensemble) => Ok(ensemble),
            Slice::Paused(share) => {
                context.cache.put(UnderwayKey(self.clone()), fold);
                Err(Halt::Paused { doing: message!("doing-growing-trees"), share })
            }
        }
    }

    /// The rounds that have been grown already.
    pub fn so_far(&self, context: Context, fold: Option<usize>) -> Ensemble {
        self.with_growth(context, fold, |growth| growth.so_far().first(self.options.trees))
    }

    fn with_growth<T>(&self, context: Context, fold: Option<usize>, work: impl FnOnce(&mut EnsembleGrowth) -> T) -> T {
        match fold == self.holdout.main_fold() {
            true => resume(context, EnsembleGrowthKey::<true>(self.member_inputs(fold)), work),
            false => resume(context, EnsembleGrowthKey::<false>(self.member_inputs(fold)), work),
        }
    }
}

fn resume<const IS_MAIN: bool, T>(
    context: Context,
    key: EnsembleGrowthKey<IS_MAIN>,
    work: impl FnOnce(&mut EnsembleGrowth) -> T,
) -> T {
    let start = |key: &EnsembleGrowthKey<IS_MAIN>| key.0.growth();
    let outcome = context.cache.resume(key, start, |_, growth| work(growth));
    let weight = |key: &EnsembleGrowthKey<IS_MAIN>, growth: &EnsembleGrowth| {
        growth.so_far().node_count() + key.0.data.rows.len() * growth.so_far().per_round
    };
    context.cache.trim(NODES_KEPT, weight);
    outcome
}
