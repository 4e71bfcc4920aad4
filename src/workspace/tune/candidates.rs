//! The values that are tried. They are read off the largest tree, which has not seen the test rows.

use crate::learn::numbers::geometric_mean;
use crate::learn::rpart::cp;
use crate::learn::{Tunable, prune};
use crate::message::figures::significant;
use crate::workspace::cache::Context;
use crate::workspace::curves::shrinkings;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::fitted::FittedKey;
use crate::workspace::holdout::Holdout;
use crate::workspace::trees::before_cp;
use crate::workspace::unpruned::as_grown;

/// A value is typed and read by people.
const DIGITS: usize = 6;

/// Each size is larger than the one before by 1, or by one part in so many if that is more.
#[derive(Clone, Copy)]
struct Ladder(usize);

const FINE: Ladder = Ladder(8);
/// Where each value takes a whole ensemble.
const COARSE: Ladder = Ladder(2);

/// From the smallest model to the largest, and at least one.
pub(super) fn of(context: Context, option: Tunable, largest: FittedKey, inner: &Holdout) -> Outcome<Vec<f64>> {
    let is_size = matches!(option, Tunable::MaxDepth | Tunable::MaxLeaves);
    let tree = || match largest.ensemble {
        None if is_size => as_grown(context, &largest.holdout, largest.fold, &largest.rules()),
        None => before_cp(context, &largest.holdout, largest.fold, &largest.rules()),
        Some(_) => {
            Ok(FittedKey { holdout: inner.clone(), fold: None, ..largest.clone() }.fitted(context)?.tree.clone())
        }
    };
    let ladder = if largest.ensemble.is_some() { COARSE } else { FINE };
    Ok(match option {
        Tunable::Trees => FINE.sizes(1, largest.ensemble.ok_or(Error::NeedsEnsemble)?.0.trees),
        Tunable::MaxDepth => ladder.sizes(1, tree()?.depth() as usize),
        Tunable::MaxLeaves => ladder.sizes(2, tree()?.leaf_count()),
        Tunable::Cp => {
            let least = largest.options.cp.unwrap_or(0.0);
            ladder.prices(cp::table(&*tree()?, least).iter().map(|line| line.cp).collect(), least)
        }
        Tunable::CcpAlpha => {
            let tree = tree()?;
            let alphas = shrinkings(&tree, &prune::links(&tree)).into_iter().rev().map(|(alpha, _)| alpha);
            ladder.prices(alphas.collect(), largest.options.ccp_alpha)
        }
    })
}

impl Ladder {
    fn rungs(self, from: usize, below: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), move |size| Some(size + (size / self.0).max(1)))
            .take_while(move |&size| size < below)
    }

    /// Ends with `most`, even where that is under `least`.
    fn sizes(self, least: usize, most: usize) -> Vec<f64> {
        self.rungs(least, most).chain([most]).map(|size| size as f64).collect()
    }

    /// Prices from the ranges between the falling `edges`, at which a tree shrinks, and last the `least` that may be
    /// tried. The inner trees shrink at other prices, so each is its range's geometric mean, as on the pruning curve.
    fn prices(self, mut edges: Vec<f64>, least: f64) -> Vec<f64> {
        edges.retain(|&edge| edge > least);
        let within = |range: usize| match range {
            0 => 2.0 * edges[0],
            _ => geometric_mean(edges[range - 1], edges[range]),
        };
        let mut prices: Vec<f64> =
            self.rungs(0, edges.len()).map(|range| significant(within(range), DIGITS)).chain([least]).collect();
        prices.dedup();
        prices
    }
}
