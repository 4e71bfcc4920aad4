//! Trees that are collapsed or pruned by their confidence. The grown tree is reused, whatever the confidence.

use std::rc::Rc;

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::holdout::Holdout;
use super::unpruned::{as_grown, with_depth};
use crate::budget::Slice;
use crate::learn::GrowthRules;
use crate::learn::c45::{Judgement, Pruner};
use crate::message;
use crate::tree::Tree;

/// About 50 MB.
const NODES_KEPT: usize = 250_000;

#[derive(Clone, PartialEq)]
struct PrunedKey {
    holdout: Holdout,
    fold: Option<usize>,
    rules: GrowthRules,
    most: usize,
}

impl Key for PrunedKey {
    type Value = Rc<Pruned>;
    const KEPT: usize = 24;
}

#[derive(PartialEq)]
struct PrunerKey(PrunedKey);

impl Key for PrunerKey {
    type Value = Pruner;
    const KEPT: usize = 2;
}

pub(super) struct Pruned {
    pub tree: Rc<Tree>,
    /// How many judgements were carried out, and the one that comes next.
    pub judged: usize,
    pub next: Option<Judgement>,
}

/// The tree on the rows outside a fold, after at `most` so many judgements.
pub(super) fn pruned(
    context: Context,
    holdout: &Holdout,
    fold: Option<usize>,
    rules: &GrowthRules,
    most: usize,
) -> Outcome<Rc<Pruned>> {
    let key = PrunedKey { holdout: holdout.clone(), fold, rules: with_depth(rules, rules.options.max_depth), most };
    let pruned = context.cache.get_or(key, |key| key.prune(context).map(Rc::new));
    context.cache.trim(NODES_KEPT, |_: &PrunedKey, one| one.tree.nodes.len());
    pruned
}

impl PrunedKey {
    fn prune(&self, context: Context) -> Outcome<Pruned> {
        let (Self { holdout, fold, rules, most }, key) = (self, PrunerKey(self.clone()));
        let mut pruner = match context.cache.take(&key) {
            Some(pruner) => pruner,
            None => {
                let tree = Rc::unwrap_or_clone(as_grown(context, holdout, *fold, rules)?);
                Pruner::new(&holdout.data, &holdout.folds.sample(&holdout.data, *fold), rules, tree)
            }
        };
        match pruner.advance(*most, context.budget)? {
            Slice::Done((tree, next)) => Ok(Pruned { tree: Rc::new(tree), judged: pruner.judged, next }),
            Slice::Paused(share) => {
                context.cache.put(key, pruner);
                Err(Halt::Paused { doing: message!("doing-pruning"), share })
            }
        }
    }
}
