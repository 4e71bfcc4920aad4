//! Joins the guesses with what the user has chosen.

use super::left_out::{self, Reason};
use super::{RoleChoices, Roles, Task, facts, giveaway, names, target};
use crate::message;
use crate::read::note::{Note, list, quote};
use crate::table::{ReadError, Table, repeats};

const LIKELY_TARGETS: usize = 5;

impl Roles {
    /// Guesses from the file's own rows, as they were before a count column repeated them.
    #[inline(never)]
    pub fn assign(table: &Table, choices: &RoleChoices) -> Result<Self, ReadError> {
        let uncounted = repeats::uncounted_rows(&table.columns).map(|rows| only(&rows, table));
        let table = uncounted.as_ref().unwrap_or(table);
        let (columns, width) = (&table.columns, table.columns.len());
        for &column in [choices.target.as_slice(), &choices.ignore, &choices.keep, &[0]].into_iter().flatten() {
            ReadError::check_column(column, width)?;
        }
        let mut reasons = left_out::reasons(table);
        let count_column = target::count_column(table);
        let is_allowed = |column: &usize| !choices.ignore.contains(column);
        let likely_targets: Vec<usize> =
            target::likely(table, &reasons, count_column).filter(is_allowed).take(LIKELY_TARGETS).collect();
        let guess = || likely_targets.first().copied().or_else(|| target::last_resorts(&reasons).find(is_allowed));
        let target = choices.target.or_else(guess).unwrap_or(width - 1);
        let task = choices.task.unwrap_or_else(|| target::task(&columns[target]));
        if task == Task::Regress && !columns[target].is_measure() {
            return Err(ReadError::BadCall(message!("roles-cannot-regress", column = quote(&columns[target].name))));
        }

        left_out::spare_one(&mut reasons, target);
        choices.keep.iter().for_each(|&column| reasons[column] = None);
        choices.ignore.iter().for_each(|&column| reasons[column] = Some(Reason::Chosen));
        reasons[target] = None;
        let features: Vec<usize> = (0..width).filter(|&column| column != target && reasons[column].is_none()).collect();
        let giveaways = giveaway::find(columns, &features, &columns[target]);
        let is_remarkable = features.len() + 1 < width || !giveaways.is_empty();
        let is_target_plain =
            choices.target.is_some() || target + 1 == width || names::target_rank(&columns[target]) > 0;
        Ok(Self {
            target,
            target_is_guess: choices.target.is_none(),
            likely_targets,
            task,
            features,
            left_out: reasons.iter().map(|reason| reason.map(|it| message!("left-out", reason = it.key()))).collect(),
            count_suggestion: count_column.filter(|&column| Some(column) != choices.target),
            notes: if is_remarkable { notes(table, target, &reasons, &giveaways) } else { Vec::new() },
            giveaways,
            is_plain: is_target_plain
                && !facts::counts_up(&columns[0])
                && reasons.iter().flatten().all(|reason| !reason.could_change_tree()),
        })
    }
}

#[inline(never)]
fn only(rows: &[u32], table: &Table) -> Table {
    Table { format: table.format.clone(), ..Table::new(table.columns.iter().map(|it| it.select(rows)).collect()) }
}

#[inline(never)]
fn notes(table: &Table, target: usize, reasons: &[Option<Reason>], giveaways: &[usize]) -> Vec<Note> {
    let name = |column: usize| quote(&table.columns[column].name);
    let names = |columns: &[usize]| list(columns.iter().copied().map(name), columns.len());
    let about = |columns: &[usize], note: Note| if let [column] = *columns { note.in_column(column) } else { note };
    let mut notes = Vec::new();
    for reason in Reason::GUESSED {
        let columns: Vec<usize> = (0..reasons.len()).filter(|&column| reasons[column] == Some(reason)).collect();
        if !columns.is_empty() {
            let message = message!("note-left-out", reason = reason.key(), columns = names(&columns));
            notes.push(about(&columns, Note { changes_result: reason.could_change_tree(), ..Note::remark(message) }));
        }
    }
    if !giveaways.is_empty() {
        let message =
            message!("note-giveaways", count = giveaways.len(), columns = names(giveaways), target = name(target));
        notes.push(about(giveaways, Note::warning(message)));
    }
    notes
}
