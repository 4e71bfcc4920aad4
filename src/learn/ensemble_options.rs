//! The options that say how many trees are grown, and what each learns from.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::error::LearnError;
use super::limits::{MAX_LEARNING_RATE, MAX_TREES};
use super::option_info::{Accepts, NamedValue, OptionInfo, standard};
use super::options::Blanks;
use crate::message;
use crate::table::Task;

/// The default of an option whose value depends on the table or on the ensemble.
pub(super) const AUTO: &str = "auto";

pub(super) const DEFAULTS: &[(&str, &str, &str)] = &[
    ("bagging", "max-depth", "none"),
    ("bagging", "blanks", "together"),
    ("forest", "max-depth", "none"),
    ("forest", "blanks", "together"),
    ("adaboost", "max-depth", "1"),
    ("adaboost", "blanks", "together"),
    ("adaboost", "learning-rate", "1"),
    ("boosting", "max-depth", "3"),
    ("boosting", "blanks", "together"),
    ("boosting", "learning-rate", "0.1"),
];

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EnsembleOptions {
    pub method: Method,
    /// Members, or rounds of boosting.
    pub trees: usize,
    /// Only a forest draws columns.
    pub columns_per_split: Option<usize>,
    pub learning_rate: f64,
    pub seed: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Bagging,
    Forest,
    AdaBoost,
    Boosting,
}

impl Method {
    /// Whether each member learns from a bootstrap sample, and so needs none of the others.
    pub fn draws_rows(self) -> bool {
        matches!(self, Self::Bagging | Self::Forest)
    }
}

impl EnsembleOptions {
    pub(super) fn check(&self, task: Task, blanks: Blanks) -> Result<(), LearnError> {
        if self.method == Method::AdaBoost && task == Task::Regress {
            Err(LearnError::AdaBoostWithoutClasses)
        } else if blanks != Blanks::Together {
            Err(LearnError::BlanksInEnsemble)
        } else if self.trees > MAX_TREES {
            Err(LearnError::TooManyTrees)
        } else if self.learning_rate <= 0.0 || self.learning_rate > MAX_LEARNING_RATE.into() {
            Err(LearnError::LearningRateOutOfRange)
        } else {
            Ok(())
        }
    }
}

pub(super) fn usual_columns_per_split(task: Task, columns: usize) -> usize {
    (if task == Task::Classify { columns.isqrt() } else { columns / 3 }).max(1)
}

pub(super) fn listed() -> [OptionInfo; 4] {
    let adaboost = standard("adaboost", message!("ensemble-adaboost"), message!("ensemble-adaboost-meaning"));
    [
        OptionInfo {
            name: "ensemble",
            label: message!("option-ensemble"),
            meaning: message!("option-ensemble-meaning"),
            default: "none",
            accepts: Accepts::Named {
                values: vec![
                    standard("none", message!("ensemble-none"), message!("ensemble-none-meaning")),
                    standard("bagging", message!("ensemble-bagging"), message!("ensemble-bagging-meaning")),
                    standard("forest", message!("ensemble-forest"), message!("ensemble-forest-meaning")),
                    NamedValue { task: Some(Task::Classify), ..adaboost },
                    standard("boosting", message!("ensemble-boosting"), message!("ensemble-boosting-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "trees",
            label: message!("option-trees"),
            meaning: message!("option-trees-meaning", most = MAX_TREES),
            default: "25",
            accepts: Accepts::Number { least: 1, whole: true, none: false },
        },
        OptionInfo {
            name: "columns-per-split",
            label: message!("option-columns-per-split"),
            meaning: message!("option-columns-per-split-meaning"),
            default: AUTO,
            accepts: Accepts::Number { least: 1, whole: true, none: false },
        },
        OptionInfo {
            name: "learning-rate",
            label: message!("option-learning-rate"),
            meaning: message!("option-learning-rate-meaning"),
            default: AUTO,
            accepts: Accepts::Number { least: 0, whole: false, none: false },
        },
    ]
}
