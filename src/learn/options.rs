//! The options that growth obeys.

use serde::Deserialize;

use super::class_weights::ClassWeights;
use super::criterion::Criterion;
use super::dataset::Target;
use super::error::LearnError;
use crate::table::Task;

#[derive(Debug, Clone, PartialEq)]
pub struct Options {
    pub criterion: Criterion,
    pub thresholds: Thresholds,
    pub categories: Categories,
    pub constant_columns: ConstantColumns,
    pub max_depth: Option<u32>,
    pub min_split: u32,
    pub min_leaf: u32,
    pub min_gain: Option<f64>,
    pub max_leaves: Option<u32>,
    pub ccp_alpha: f64,
    pub leaf_ties: LeafTies,
    pub class_weights: ClassWeights,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thresholds {
    Midpoints,
    Mean,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Categories {
    Subsets,
    Branches,
    OneHot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConstantColumns {
    Skip,
    Compete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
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
        } else {
            Ok(())
        }
    }
}
