//! One node: what its training rows were, and what became of it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Split;

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub parent: Option<usize>,
    pub depth: u32,
    /// Its training rows, with every copy. Limits and scores go by these.
    pub rows: u32,
    /// The same by class; empty in a regression tree.
    pub counts: Vec<u32>,
    /// Present where some of them are here only in part, because blanks were shared. [`Node::size`] and
    /// [`Node::class_sizes`] serve both cases.
    pub fractions: Option<Box<Fractions>>,
    /// What those rows weigh. Shares, impurities, gains and predictions go by this.
    pub weight: f64,
    /// The same by class; empty where every row weighs 1. [`Node::class_weights`] serves both cases.
    pub weight_by_class: Vec<f64>,
    pub prediction: Prediction,
    pub impurity: f64,
    /// A pruned node keeps its split, so that the branch can be drawn as a ghost.
    pub split: Option<Split>,
    /// Why the node is a leaf, if it is one.
    pub stop: Option<Stop>,
}

/// A node's `rows` and `counts`, with each row counted for the part of it that came here.
#[derive(Debug, Clone, PartialEq)]
pub struct Fractions {
    pub rows: f64,
    pub counts: Vec<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Prediction {
    Class(usize),
    Mean(f64),
}

impl Prediction {
    /// The class or the number.
    pub fn value(self) -> f64 {
        match self {
            Self::Class(class) => class as f64,
            Self::Mean(mean) => mean,
        }
    }

    /// A mistake, or the squared error. `truth` is a row's class or its number.
    #[inline]
    pub fn loss(self, truth: f64) -> f64 {
        match self {
            Self::Class(class) => f64::from(class as f64 != truth),
            Self::Mean(mean) => (mean - truth).powi(2),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Stop {
    Pure,
    MaxDepth,
    MinSplit,
    NoCandidate,
    DividesNothing,
    MinGain,
    MaxLeaves,
    Pruned,
    /// No branch under it saves enough for `cp`.
    Cp,
    /// It has less than twice `min-leaf`, which C4.5 asks before it searches.
    TooFewForTwo,
    /// No training row took its branch, so it answers as its parent does.
    Empty,
    /// Its branch mended no training mistake.
    Collapsed,
    /// It ended a branch that pruning moved up, and has taken more rows since.
    Raised,
    /// A person made it a leaf.
    ByHand,
    /// A person is building the tree and has not decided this node yet.
    Open,
}

impl Node {
    /// A node of unweighted rows, with no place in a tree yet.
    pub fn new(rows: u32, prediction: Prediction) -> Self {
        Self {
            parent: None,
            depth: 0,
            rows,
            counts: Vec::new(),
            fractions: None,
            weight: rows.into(),
            weight_by_class: Vec::new(),
            prediction,
            impurity: 0.0,
            split: None,
            stop: None,
        }
    }

    /// Where values cancel out, as residuals do, their mean is 0 and not what rounding has left of it.
    pub fn shown_prediction(&self) -> Prediction {
        match self.prediction {
            Prediction::Mean(mean) if self.impurity.is_finite() && mean.abs() < 1e-10 * self.impurity.sqrt() => {
                Prediction::Mean(0.0)
            }
            other => other,
        }
    }

    /// A branch of this node that no row took.
    pub fn empty_branch(&self) -> Self {
        Self { counts: vec![0; self.counts.len()], stop: Some(Stop::Empty), ..Self::new(0, self.prediction) }
    }

    /// How many rows it holds, which can be a fraction.
    pub fn size(&self) -> f64 {
        self.fractions.as_ref().map_or(self.rows.into(), |fractions| fractions.rows)
    }

    pub fn class_size(&self, class: usize) -> f64 {
        self.fractions.as_ref().map_or(self.counts[class].into(), |fractions| fractions.counts[class])
    }

    pub fn class_sizes(&self) -> impl Iterator<Item = f64> + Clone + '_ {
        (0..self.counts.len()).map(|class| self.class_size(class))
    }

    /// Whether its classes are compared by weight, and not by their counts.
    pub fn weighs_classes(&self) -> bool {
        !self.weight_by_class.is_empty()
    }

    /// What its rows of each class weigh.
    pub fn class_weights(&self) -> impl Iterator<Item = f64> + Clone + '_ {
        self.class_sizes().enumerate().map(|(class, size)| self.weight_by_class.get(class).copied().unwrap_or(size))
    }

    /// The split that rows go through: none in a leaf, pruned or not.
    pub fn live_split(&self) -> Option<&Split> {
        self.split.as_ref().filter(|_| self.stop.is_none())
    }

    pub fn children(&self) -> Range<usize> {
        self.live_split().map_or(0..0, |split| split.children.clone())
    }

    /// What the node would get wrong as a leaf on its training rows: mistakes, or the sum of squared errors.
    /// Like every score, mistakes ignore weights.
    pub fn training_loss(&self) -> f64 {
        match self.prediction {
            Prediction::Class(class) => (self.size() - self.class_size(class)).max(0.0),
            Prediction::Mean(_) => self.impurity * self.size(),
        }
    }
}
