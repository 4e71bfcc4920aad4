//! The criteria, and the impurities that they measure.

use std::f64::consts::LN_2;

use serde::Deserialize;

use crate::table::Task;

/// Scores within this share of the node's impurity tie.
pub const TIE_TOLERANCE: f64 = 1e-12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    Gini,
    Entropy,
    GainRatio,
    #[serde(rename = "c4.5")]
    C45,
    Error,
    GiniUnweighted,
    Variance,
}

/// What a criterion measures in a node, and so what its ordinary gain is made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Impurity {
    Gini,
    Entropy,
    Error,
    Variance,
}

impl Criterion {
    pub fn name(self) -> &'static str {
        match self {
            Self::Gini => "gini",
            Self::Entropy => "entropy",
            Self::GainRatio => "gain-ratio",
            Self::C45 => "c4.5",
            Self::Error => "error",
            Self::GiniUnweighted => "gini-unweighted",
            Self::Variance => "variance",
        }
    }

    pub fn impurity(self) -> Impurity {
        match self {
            Self::Gini | Self::GiniUnweighted => Impurity::Gini,
            Self::Entropy | Self::GainRatio | Self::C45 => Impurity::Entropy,
            Self::Error => Impurity::Error,
            Self::Variance => Impurity::Variance,
        }
    }

    /// The kind of target that it can score.
    pub fn task(self) -> Task {
        match self.impurity() {
            Impurity::Gini | Impurity::Entropy | Impurity::Error => Task::Classify,
            Impurity::Variance => Task::Regress,
        }
    }
}

impl Impurity {
    /// Of classes whose weights add up to `whole`. Written so that a nearly pure node loses no digits.
    pub(super) fn of_classes(self, weights: impl Iterator<Item = i64>, whole: i64) -> f64 {
        match self {
            Self::Entropy => entropy(weights.map(|weight| (weight as f64, (whole - weight) as f64)), whole as f64),
            Self::Error => (whole - weights.max().unwrap_or(0)) as f64 / whole as f64,
            Self::Gini | Self::Variance => {
                weights.map(|weight| weight as f64 * (whole - weight) as f64).sum::<f64>() / (whole as f64).powi(2)
            }
        }
    }
}

/// −Σ p log₂ p, for parts that add up to `whole`.
pub fn entropy_of_shares(parts: impl Iterator<Item = f64>, whole: f64) -> f64 {
    entropy(parts.map(|part| (part, whole - part)), whole)
}

/// Takes each part together with the rest of the whole.
fn entropy(parts: impl Iterator<Item = (f64, f64)>, whole: f64) -> f64 {
    let nats = parts.filter(|&(part, _)| part > 0.0).map(|(part, rest)| part * libm::log1p(rest / part));
    nats.sum::<f64>() / (whole * LN_2)
}
