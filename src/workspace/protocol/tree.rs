//! Answers about the tree.

use serde::Serialize;
use tsify::Tsify;

use super::Bulk;
use crate::message::Message;
use crate::table::{Note, Task};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TreeView {
    pub task: Task,
    /// Empty for regression.
    pub classes: Vec<String>,
    /// It is a member of boosting, and predicts residuals in place of the target.
    pub of_residuals: bool,
    /// The target's classes, even then, with how many of the whole table's rows each has.
    pub target_classes: Vec<String>,
    pub class_rows: Vec<usize>,
    /// For regression, the means that shades 0 and 1 stand for.
    pub scale: Option<(Message, Message)>,
    /// The value in force of each option.
    pub settings: Vec<SettingView>,
    pub outline: Outline,
    /// The cards of the first nodes, by index. Ask for the others.
    pub cards: Vec<Card>,
    pub node_count: usize,
    pub leaf_count: usize,
    /// The nodes whose questions pruning has moved up. No choice by hand can be made under them.
    pub raised: Vec<usize>,
    pub depth: u32,
    pub steps: usize,
    /// The sentence and the running line before the first step.
    pub opening: Story,
    pub finished: Running,
    /// Each column that the tree asks about, most important first.
    pub importances: Vec<Importance>,
    pub notes: Vec<Note>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SettingView {
    pub name: &'static str,
    pub value: String,
    /// Why it makes no difference to this table or with these other settings.
    pub idle: Option<Message>,
}

/// The shape of the whole tree, one entry a node. A parent precedes its children, and siblings stand in order.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Outline {
    /// The root's is 0.
    pub parent: Bulk,
    /// Rounded, where they are fractions.
    pub rows: Bulk,
    /// The step, from 1, that splits the node; 0 for a leaf.
    pub step: Bulk,
    /// A [`NodeKind`].
    pub kind: Bulk,
    /// The class predicted or, for regression, the shade × 255.
    pub tone: Bulk,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Debug, Clone, Copy)]
pub enum NodeKind {
    Live,
    /// Under a pruned node.
    Ghost,
    /// A branch that no training row took.
    Faint,
}

/// All that is written on and about one node.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub node: usize,
    /// Where blanks were shared, this and the counts are fractions, rounded for show.
    pub rows: f64,
    /// By class; empty for regression.
    pub counts: Vec<f64>,
    /// The class predicted or, for regression, the shade × 255.
    pub tone: u32,
    /// "Adelie", or "225.83".
    pub prediction: Message,
    /// For regression.
    pub mean: Option<f64>,
    /// "46 of 48 right", or the spread: "± 12.3".
    pub record: Message,
    /// "Gini 0.427"; nothing when only counts show.
    pub impurity: Option<Message>,
    /// What the node asks, if it splits or once did: mostly the column's name.
    pub question: Option<Message>,
    /// The same as one would ask it aloud: "bill length ≤ 43.35?".
    pub whole_question: Option<Message>,
    /// The label of the branch that leads here: "≤ 206.5 or blank".
    pub answer: Option<Message>,
    /// Other words for that branch, where rows took it.
    pub branch: Option<Branch>,
    /// Why it is a leaf, in two or three words.
    pub reason: Option<Message>,
    /// It waits for a person's decision.
    pub open: bool,
    pub by_hand: bool,
    /// The step that splits it.
    pub story: Option<Story>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Branch {
    /// The answer or, for a long list, "5 of 12 answers".
    pub brief: Message,
    /// The list that `brief` only counts.
    pub counted: Vec<Message>,
    /// What answers the parent's whole question: mostly "yes" or "no".
    pub reply: Message,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Story {
    pub sentence: Message,
    /// Which children became leaves, and why.
    pub leaves: Option<Message>,
    pub running: Running,
}

/// How a tree stands.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Running {
    /// "3 leaves".
    pub leaves: Message,
    /// "323 of 344 right (93.9%)".
    pub training: Message,
    /// The same of the rows that this tree never saw, where there are any.
    pub test: Option<Message>,
    /// The same two, short enough to set side by side: "RMSE 1.43".
    pub brief: (Message, Option<Message>),
}

#[derive(Debug, Serialize, Tsify)]
pub struct Importance {
    pub column: usize,
    /// The shares add up to 1, unless no split gains anything.
    pub share: f64,
    pub percent: Message,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Difference {
    /// The first node, level by level, where the trees differ; nothing if they are the same.
    pub path: Option<Vec<usize>>,
    pub sentence: Message,
    /// Why the two scores cannot be set side by side.
    pub caveat: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct PredictionView {
    /// From the root to the node that predicts.
    pub path: Vec<Turn>,
    pub card: Card,
    /// Where the row is shared out from the last node of its path: the nodes that answer for most of it, the largest
    /// part first. `card` then has their answer together, with probabilities as its counts.
    pub parts: Vec<super::RowPart>,
    /// By class.
    pub probabilities: Vec<super::Score>,
    /// The number that each column's text was read as.
    pub numbers: Vec<Option<f64>>,
    /// The columns that were looked at on the way, surrogates' included.
    pub consulted: Vec<usize>,
    /// Typed text that could not be read, and was taken as a blank.
    pub notes: Vec<Message>,
    pub votes: Option<super::VotesView>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Turn {
    pub node: usize,
    /// Why the row goes where it does; nothing at a leaf.
    pub reason: Option<Message>,
}
