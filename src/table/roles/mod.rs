//! Which column is predicted, and which columns may be asked about.

mod facts;
mod giveaway;
mod left_out;
mod names;
mod target;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::note::{list, quote};
use super::{Kind, Note, ReadError, Table, repeats};
use left_out::Reason;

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
    /// Guesses from the file's own rows, as they were before a count column repeated them.
    pub fn assign(table: &Table, choices: &RoleChoices) -> Result<Self, ReadError> {
        let uncounted = repeats::uncounted_rows(&table.columns).map(|rows| Table {
            format: table.format.clone(),
            ..Table::new(table.columns.iter().map(|column| column.select(&rows)).collect())
        });
        let table = uncounted.as_ref().unwrap_or(table);
        let (columns, width) = (&table.columns, table.columns.len());
        let mut chosen = choices.target.iter().chain(&choices.ignore).chain(&choices.keep).chain(&[0]);
        chosen.try_for_each(|&column| ReadError::check_column(column, width))?;
        let mut reasons: Vec<Option<Reason>> = (0..width).map(|column| left_out::reason(table, column)).collect();
        let count_column = target::count_column(table);
        let guess = |ignored: &[usize]| target::guess(table, &reasons, ignored, count_column);
        let target = choices.target.or(Some(guess(&[])).filter(|first| !choices.ignore.contains(first)));
        let target = target.unwrap_or_else(|| guess(&choices.ignore));
        let task = choices.task.unwrap_or_else(|| target::task(&columns[target]));
        if task == Task::Regress && columns[target].kind() == Kind::Category {
            let name = quote(&columns[target].name);
            return Err(ReadError::BadCall(format!(
                "{name} holds categories, not numbers, so it cannot be regressed."
            )));
        }

        left_out::spare_one(&mut reasons, target);
        choices.keep.iter().for_each(|&column| reasons[column] = None);
        choices.ignore.iter().for_each(|&column| reasons[column] = Some(Reason::Chosen));
        reasons[target] = None;
        let features: Vec<usize> = (0..width).filter(|&column| column != target && reasons[column].is_none()).collect();
        let giveaways = giveaway::find(columns, &features, &columns[target]);
        Ok(Self {
            target,
            target_is_guess: choices.target.is_none(),
            task,
            features,
            left_out: reasons.iter().map(|reason| reason.map(|reason| reason.words().to_owned())).collect(),
            count_suggestion: count_column.filter(|&column| Some(column) != choices.target),
            notes: notes(table, target, &reasons, &giveaways),
            giveaways,
        })
    }
}

fn notes(table: &Table, target: usize, reasons: &[Option<Reason>], giveaways: &[usize]) -> Vec<Note> {
    let name = |column: usize| quote(&table.columns[column].name);
    let note = |columns: &[usize], changes_result, text: &dyn Fn(String) -> String| {
        let names = list(columns.iter().copied().map(name), columns.len());
        let column = columns.first().copied().filter(|_| columns.len() == 1);
        (!columns.is_empty()).then(|| Note { text: text(names), changes_result, column })
    };
    let left_out = Reason::GUESSED.iter().filter_map(|&reason| {
        let columns: Vec<usize> = (0..reasons.len()).filter(|&column| reasons[column] == Some(reason)).collect();
        let each = if columns.len() > 1 { ", each" } else { "" };
        note(&columns, reason != Reason::OneValue, &|names| {
            format!("Left out {names}{each} because {}.", reason.words())
        })
    });
    let gives = if giveaways.len() > 1 { "give the answer away: each" } else { "gives the answer away: it" };
    left_out
        .chain(note(giveaways, true, &|names| format!("{names} {gives} is a copy or a recoding of {}.", name(target))))
        .collect()
}
