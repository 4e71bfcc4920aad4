//! The options that growth obeys.

use serde::{Deserialize, Serialize};

use super::class_weights::ClassWeights;
use super::criterion::Criterion;
use super::dataset::Target;
use super::error::LearnError;
use crate::message;
use crate::message::Message;
use crate::table::Task;

#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    pub criterion: Criterion,
    pub thresholds: Thresholds,
    pub on_threshold: OnThreshold,
    pub categories: Categories,
    pub blanks: Blanks,
    pub constant_columns: ConstantColumns,
    pub max_depth: Option<u32>,
    pub min_split: u32,
    pub min_leaf: u32,
    pub min_gain: Option<f64>,
    pub max_leaves: Option<u32>,
    pub ccp_alpha: f64,
    pub cp: Option<f64>,
    pub confidence: Option<f64>,
    pub leaf_ties: LeafTies,
    pub class_weights: ClassWeights,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thresholds {
    Midpoints,
    Mean,
    Observed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OnThreshold {
    Low,
    High,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Categories {
    Subsets,
    Branches,
    OneHot,
    LinedUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Blanks {
    Together,
    Shared,
    Surrogates,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConstantColumns {
    Skip,
    Compete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeafTies {
    First,
    Last,
}

impl Options {
    /// Refuses options that do not suit this target.
    pub(super) fn check(&self, target: &Target) -> Result<(), LearnError> {
        self.check_task(target.task())?;
        self.class_weights.check(target.classes())
    }

    pub(super) fn check_task(&self, task: Task) -> Result<(), LearnError> {
        if self.criterion.task() != task {
            Err(LearnError::CriterionForTask { criterion: self.criterion.name(), task: self.criterion.task() })
        } else if task == Task::Regress && self.class_weights != ClassWeights::None {
            Err(LearnError::WeightsWithoutClasses)
        } else if task == Task::Regress && self.confidence.is_some() {
            Err(LearnError::ConfidenceWithoutClasses)
        } else if self.confidence.is_some_and(|confidence| confidence <= 0.0 || confidence > 0.5) {
            Err(LearnError::ConfidenceOutOfRange)
        } else {
            self.meaningless_mix().map_or(Ok(()), |why| Err(LearnError::Mix(why)))
        }
    }

    /// Why some of the options have no meaning together.
    fn meaningless_mix(&self) -> Option<Message> {
        let ranks_by_gain =
            matches!(self.criterion, Criterion::Gini | Criterion::Entropy | Criterion::Error | Criterion::Variance);
        if self.on_threshold == OnThreshold::High && self.thresholds == Thresholds::Observed {
            Some(message!("mix-high-observed"))
        } else if self.blanks == Blanks::Shared && self.criterion == Criterion::GiniUnweighted {
            Some(message!("shared-without-weights"))
        } else if self.blanks != Blanks::Surrogates {
            None
        } else if !ranks_by_gain {
            Some(message!("mix-surrogates-criterion", criterion = self.criterion.name()))
        } else if self.categories == Categories::Branches {
            Some(message!("mix-surrogates-branches"))
        } else {
            self.confidence.map(|_| message!("mix-surrogates-confidence"))
        }
    }
}
