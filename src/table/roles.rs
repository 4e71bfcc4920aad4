//! Which column is predicted, and which columns may be asked about.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Note, ReadError, Table, Values};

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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Roles {
    pub target: usize,
    pub target_is_guess: bool,
    pub task: Task,
    /// Rising.
    pub features: Vec<usize>,
    /// For each column, why it is left out.
    pub left_out: Vec<Option<String>>,
    /// Used columns that copy or recode the target.
    pub giveaways: Vec<usize>,
    /// A column that looks as if it says how many rows each row stands for.
    pub count_suggestion: Option<usize>,
    pub notes: Vec<Note>,
}

impl Roles {
    pub fn assign(table: &Table, choices: &RoleChoices) -> Result<Self, ReadError> {
        let width = table.columns.len();
        let target = choices.target.unwrap_or(width.saturating_sub(1));
        let column = table.columns.get(target).ok_or_else(|| ReadError::BadCall("There is no such column.".into()))?;
        let task = choices.task.unwrap_or(match &column.values {
            Values::Numbers(values) if values.iter().any(|value| value.fract() > 0.0) => Task::Regress,
            _ => Task::Classify,
        });
        let ignored = |index: usize| index != target && choices.ignore.contains(&index);
        Ok(Self {
            target,
            target_is_guess: choices.target.is_none(),
            task,
            features: (0..width).filter(|&index| index != target && !ignored(index)).collect(),
            left_out: (0..width).map(|index| ignored(index).then(|| "you left it out".into())).collect(),
            giveaways: Vec::new(),
            count_suggestion: None,
            notes: Vec::new(),
        })
    }
}
