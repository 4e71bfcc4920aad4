//! Why no tree can be grown.

use super::limits::{MAX_LEARNING_RATE, MAX_PARTS, MAX_TREES};
use crate::message;
use crate::message::{Joint, Message};
use crate::table::Task;
use crate::table::limits::{MAX_CLASSES, MAX_ROWS};
use crate::tree::MAX_NODES;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum LearnError {
    UnknownRecipe {
        name: String,
        known: Vec<&'static str>,
    },
    UnknownOption {
        name: String,
        known: Vec<&'static str>,
    },
    NeedsName {
        option: &'static str,
        known: Vec<&'static str>,
        found: String,
    },
    NeedsNumber {
        option: &'static str,
        least: u32,
        whole: bool,
        none: bool,
        found: String,
    },
    NeedsWeights {
        found: String,
    },
    /// The criterion suits only this task, which is not the target's.
    CriterionForTask {
        criterion: &'static str,
        task: Task,
    },
    /// Two options that cannot go together, and why.
    Mix(Message),
    WeightsWithoutClasses,
    ConfidenceWithoutClasses,
    ConfidenceOutOfRange,
    UnknownClass {
        name: String,
        known: Vec<String>,
    },
    WeightTwice(String),
    WeightCount {
        weights: usize,
        classes: usize,
    },
    AdaBoostWithoutClasses,
    BlanksInEnsemble,
    TooManyTrees,
    LearningRateOutOfRange,
    /// Boosting's sums have grown too large to work with.
    Diverged,
    BlankTarget(String),
    TooManyClasses {
        name: String,
        count: usize,
    },
    HugeTarget(String),
    TooManyRows,
    TooManyNodes,
    /// Shared blanks have made too many fractions of rows.
    TooManyParts,
    TooManyNodesInAll {
        limit: usize,
    },
    /// An ensemble keeps a sum for each row and class.
    TooManySums {
        limit: usize,
    },
}

impl LearnError {
    pub fn message(&self) -> Message {
        const CLASSES_NAMED: usize = 10;
        let listed = |names: &[&str]| Message::list(Joint::Commas, names.iter().copied());
        match self {
            Self::UnknownRecipe { name, known } => message!("unknown-recipe", name, known = listed(known)),
            Self::UnknownOption { name, known } => message!("unknown-option", name, known = listed(known)),
            Self::NeedsName { option, known, found } => {
                message!("option-needs-name", option = *option, known = listed(known), found)
            }
            &Self::NeedsNumber { option, least, whole, none, ref found } => {
                message!("option-needs-number", option, least, whole, none, found)
            }
            Self::NeedsWeights { found } => message!("option-needs-weights", found),
            &Self::CriterionForTask { criterion, task } => {
                message!("criterion-for-task", criterion, classes = task == Task::Classify)
            }
            Self::Mix(why) => why.clone(),
            Self::WeightsWithoutClasses => message!("weights-without-classes"),
            Self::ConfidenceWithoutClasses => message!("confidence-without-classes"),
            Self::TooManyParts => message!("too-many-parts", limit = MAX_PARTS),
            Self::ConfidenceOutOfRange => message!("confidence-out-of-range"),
            Self::UnknownClass { name, known } => {
                let known = Message::short_list(Joint::Commas, known, CLASSES_NAMED, known.len());
                message!("weights-unknown-class", name, known)
            }
            Self::WeightTwice(name) => message!("weights-class-twice", name),
            &Self::WeightCount { weights, classes } => message!("weights-count", weights, classes),
            Self::AdaBoostWithoutClasses => message!("adaboost-without-classes"),
            Self::BlanksInEnsemble => message!("blanks-in-ensemble"),
            Self::TooManyTrees => message!("too-many-trees", limit = MAX_TREES),
            Self::LearningRateOutOfRange => message!("learning-rate-out-of-range", limit = MAX_LEARNING_RATE),
            Self::Diverged => message!("boosting-diverged"),
            &Self::TooManyNodesInAll { limit } => message!("too-many-nodes-in-all", limit),
            &Self::TooManySums { limit } => message!("too-many-sums", limit),
            Self::BlankTarget(name) => message!("target-all-blank", name),
            Self::TooManyClasses { name, count } => {
                message!("target-too-many-classes", name, count = *count, limit = MAX_CLASSES)
            }
            Self::HugeTarget(name) => message!("target-too-large", name),
            Self::TooManyRows => message!("too-many-rows-to-learn", limit = MAX_ROWS),
            Self::TooManyNodes => message!("too-many-nodes-to-grow", limit = MAX_NODES),
        }
    }

    /// Whether the fault lies with the settings, and not with the table.
    pub fn is_bad_call(&self) -> bool {
        use LearnError::{BlankTarget, HugeTarget, TooManyClasses, TooManyNodes, TooManyRows};
        !matches!(self, BlankTarget(_) | TooManyClasses { .. } | HugeTarget(_) | TooManyRows | TooManyNodes)
            && !matches!(self, Self::TooManyNodesInAll { .. } | Self::TooManySums { .. } | Self::TooManyParts)
    }
}
