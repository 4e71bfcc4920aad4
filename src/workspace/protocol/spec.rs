//! Everything that determines a tree and its scores.

use serde::Deserialize;
use tsify::Tsify;

use crate::evaluate::{CutOff, Testing};
use crate::learn::{Decision, Settings, Tool, Tunable};
use crate::message::figures::Wording;
use crate::table::RoleChoices;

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
    /// Seeds the shuffle of folds, or of a share of rows, and what the members of an ensemble draw.
    #[serde(default)]
    pub seed: u32,
    /// Holds out the rows that this tool would.
    #[serde(default)]
    pub shuffle_as: Option<Tool>,
    /// The option whose value is chosen without the test rows.
    #[serde(default)]
    pub tune: Option<Tunable>,
    /// How the rows outside the test are divided again: into inner folds to tune on, or by setting validation rows
    /// aside. No tree is grown on those, and they give the verdicts.
    #[serde(default)]
    pub validation: Testing,
    #[serde(default)]
    pub hand: Hand,
    #[serde(default)]
    pub tree: WhichTree,
    #[serde(default)]
    pub wording: Wording,
    /// For two classes. The ROC view, and the cards and colours of nodes, follow it; nothing else does.
    #[serde(default)]
    pub cut_off: Option<CutOff>,
}

/// The tree that nodes, pictures, predictions and exports are of. Scores and curves are always the main tree's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WhichTree {
    /// On all rows that are not set aside, with what was done by hand.
    #[default]
    Main,
    /// The algorithm's tree on the rows outside a fold.
    Fold { fold: usize },
    /// From 0, of the main ensemble or of a fold's. Past the last it is the last. Under the other two kinds, nodes and
    /// pictures are those of an ensemble's first member, while predicted files, Python and the model are of it all.
    Member {
        member: usize,
        #[serde(default)]
        #[tsify(optional)]
        fold: Option<usize>,
    },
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
    /// Holds pessimistic pruning after so many of its judgements, and so before any other way of pruning.
    #[tsify(optional)]
    pub judged: Option<usize>,
    /// Verdicts go from the root down, and stop growth at each split that does not help at once.
    pub stops_early: bool,
    /// A branch that does just as well as a leaf stays.
    pub keeps_ties: bool,
}

impl Hand {
    pub fn changes_tree(&self) -> bool {
        self.building || self.verdicts > 0 || self.decisions.len() + self.cuts.len() > 0
    }
}
