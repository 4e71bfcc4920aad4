//! A spec, resolved: its dataset, its options, its held-out rows and its trees.

use std::rc::Rc;

use super::cache::{Context, Key, Shared};
use super::error::{Error, Outcome};
use super::files::{Files, LoadedTable};
use super::fitted::{Fitted, FittedKey};
use super::holdout::Holdout;
use super::protocol::{Hand, Spec, WhichTree};
use super::scores::{Scores, scores};
use crate::budget::Budget;
use crate::explain::{Explainer, sample_at};
use crate::learn::{Dataset, Options, Sample};
use crate::words::Names;

pub(super) struct Study<'a> {
    pub spec: &'a Spec,
    pub source: &'a LoadedTable,
    pub context: Context<'a>,
    pub data: Rc<Dataset>,
    pub options: Options,
    pub holdout: Holdout,
}

#[derive(PartialEq)]
struct NodeRowsKey(Shared<Dataset>, Shared<Fitted>, usize);

impl Key for NodeRowsKey {
    type Value = Rc<Sample>;
    const KEPT: usize = 1;
}

impl<'a> Study<'a> {
    pub fn new(files: &'a Files, spec: &'a Spec, budget: Budget<'a>) -> Result<Self, Error> {
        let source = files.source(spec.file)?;
        let options = spec.settings.options(source.roles(&spec.roles)?.task)?;
        let (context, holdout) = (Context { cache: &source.cache, budget }, Holdout::of(spec, files)?);
        Ok(Self { spec, source, context, data: Rc::clone(&holdout.data), options, holdout })
    }

    pub fn names(&self) -> Names<'_> {
        Names { data: &self.data, criterion: self.options.criterion, wording: self.spec.wording, shortens: true }
    }

    /// A fold that there is not stands for the main tree.
    pub fn key(&self, which: WhichTree) -> FittedKey {
        let (fold, hand) = match which {
            WhichTree::Fold { fold } if self.holdout.cross_validates && fold < self.holdout.fold_count() => {
                (Some(fold), Hand::default())
            }
            _ => (self.holdout.main_fold(), self.spec.hand.clone()),
        };
        FittedKey { holdout: self.holdout.clone(), fold, options: self.options.clone(), hand }
    }

    /// The tree that the spec names.
    pub fn fitted(&self) -> Outcome<Rc<Fitted>> {
        self.key(self.spec.tree).fitted(self.context)
    }

    pub fn scores(&self) -> Outcome<Option<Rc<Scores>>> {
        scores(self.context, self.key(WhichTree::Main), 0)
    }

    /// Looks at one node of the tree that the spec names.
    pub fn with_node<T>(&self, node: usize, look: impl FnOnce(&Explainer) -> Outcome<T>) -> Outcome<T> {
        let fitted = self.fitted()?;
        fitted.tree.nodes.get(node).ok_or(Error::NoSuch("node"))?;
        let key = NodeRowsKey(self.holdout.data.clone(), Shared(Rc::clone(&fitted)), node);
        let sample = self.context.cache.get_or(key, |NodeRowsKey(data, fitted, node)| {
            Ok::<_, Error>(Rc::new(sample_at(data, &fitted.tree, &fitted.training, *node)))
        })?;
        let Fitted { tree, training, .. } = &*fitted;
        look(&Explainer { data: &self.data, options: &self.options, tree, training, node, sample: &sample })
    }
}
