//! Which column is predicted, and which columns may be asked about.

mod assign;
mod facts;
mod forms;
mod giveaway;
mod left_out;
mod names;
mod target;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::read::note::Note;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Classify,
    Regress,
}

/// What the user has said about the columns. Whatever is absent is guessed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct RoleChoices {
    pub target: Option<usize>,
    pub task: Option<Task>,
    pub ignore: Vec<usize>,
    /// Columns to use although they would be left out.
    pub keep: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Roles {
    pub target: usize,
    pub target_is_guess: bool,
    /// A few columns worth predicting, the likeliest first.
    pub likely_targets: Vec<usize>,
    pub task: Task,
    /// Rising.
    pub features: Vec<usize>,
    /// For each column, why it is left out.
    pub left_out: Vec<Option<Message>>,
    /// Used columns that copy or recode the target.
    pub giveaways: Vec<usize>,
    /// A column that looks as if it says how many rows each row stands for.
    pub count_suggestion: Option<usize>,
    pub notes: Vec<Note>,
    /// The target was chosen, named or last, and no column that varies was left out on a guess, or could have been.
    pub is_plain: bool,
}
