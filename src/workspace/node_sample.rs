//! One node of a tree with its rows, owned, so that a job can look at it over several slices.

use std::rc::Rc;

use super::cache::{Key, Shared};
use super::error::{Error, Outcome};
use super::fitted::Fitted;
use super::study::Study;
use crate::explain::{Explainer, Trial, sample_at};
use crate::learn::{Choice, Dataset, Options, Sample};
use crate::message;

#[derive(Clone, PartialEq)]
pub(super) struct NodeKey {
    data: Shared<Dataset>,
    options: Options,
    fitted: Shared<Fitted>,
    node: usize,
}

impl Key for NodeKey {
    type Value = Rc<Sample>;
    const KEPT: usize = 1;
}

pub(super) struct NodeSample {
    pub key: NodeKey,
    sample: Rc<Sample>,
}

impl NodeSample {
    /// In the tree that the spec names.
    pub fn of(study: &Study, node: usize) -> Outcome<Self> {
        let fitted = Shared(study.fitted()?);
        fitted.tree.nodes.get(node).ok_or(Error::NoSuch("node"))?;
        let key = NodeKey { data: Shared(Rc::clone(&study.data)), options: study.options.clone(), fitted, node };
        let sample = study.context.cache.get_or(key.clone(), |NodeKey { data, fitted, node, .. }| {
            Ok::<_, Error>(Rc::new(sample_at(data, &fitted.tree, &fitted.training, *node)))
        })?;
        Ok(Self { key, sample })
    }

    pub fn explainer(&self) -> Explainer<'_> {
        let NodeKey { data, options, fitted, node } = &self.key;
        let Fitted { tree, training, draw, .. } = &***fitted;
        Explainer { data, options, tree, training, node: *node, sample: &self.sample, draw: *draw }
    }
}

/// What each choice would do to a node, if it divides it.
pub(super) fn trials(study: &Study, node: usize, choices: Vec<Choice>) -> Outcome<Vec<Option<Trial>>> {
    let at_node = NodeSample::of(study, node)?;
    study.context.run((at_node.key.clone(), choices.clone()), message!("doing-tuning"), async move |_| {
        let mut trials = Vec::new();
        for choice in &choices {
            trials.push(at_node.explainer().trial(choice).await);
        }
        trials
    })
}

pub(super) fn trial(study: &Study, node: usize, choice: &Choice) -> Outcome<Trial> {
    Ok(trials(study, node, vec![choice.clone()])?.pop().flatten().ok_or(Error::DividesNothing)?)
}
