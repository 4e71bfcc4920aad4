//! Everything that determines a tree and its scores.

use serde::Deserialize;
use tsify::Tsify;

use crate::evaluate::Testing;
use crate::learn::{Decision, Settings};
use crate::table::RoleChoices;
use crate::words::Wording;

#[derive(Debug, Clone, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// A file that has been read.
    pub file: u32,
    #[serde(default)]
    pub roles: RoleChoices,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub testing: Testing,
    /// Seeds the shuffle of folds, or of a share of rows.
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub hand: Hand,
    /// Show this fold's own tree, which `hand` does not touch, in place of the tree on all rows.
    #[serde(default)]
    pub fold: Option<usize>,
    #[serde(default)]
    pub wording: Wording,
}

/// What people changed in the tree. Folds never see it: whoever chose had seen every row.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Hand {
    /// In the order made. One that no longer fits the rows is passed over.
    pub decisions: Vec<Decision>,
    /// Leave undecided nodes open, where otherwise the algorithm finishes the tree.
    pub building: bool,
    /// Paths of the branches cut by hand.
    pub cuts: Vec<Vec<usize>>,
    /// How many verdicts of reduced-error pruning have been carried out.
    pub verdicts: usize,
}
