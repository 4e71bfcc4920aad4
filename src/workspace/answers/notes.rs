//! What people should know about a table and the tree that was grown from it.

use crate::evaluate::TestTable;
use crate::learn::split::{EXACT_CATEGORIES, ordering_is_exact};
use crate::learn::{Blanks, Categories, Sample, rpart};
use crate::message;
use crate::message::{Joint, Message};
use crate::table::{Cell, Column, Note};
use crate::workspace::error::Error;
use crate::workspace::study::Study;

/// Those on reading the table and choosing its columns, and then the tree's.
pub(super) fn all_notes(study: &Study) -> Result<Vec<Message>, Error> {
    let roles = study.source.roles(&study.spec.roles)?;
    let of_table = study.data.table.notes.iter().chain(&roles.notes).cloned();
    Ok(of_table.chain(tree_notes(study)).map(|note| note.message).collect())
}

pub(super) fn tree_notes(study: &Study) -> Vec<Note> {
    let remarks = on_many_categories(study).into_iter().chain(on_blanks_of_recipe(study)).map(Note::remark);
    on_rows_left_out(study).into_iter().map(Note::warning).chain(remarks).collect()
}

fn on_blanks_of_recipe(study: &Study) -> Option<Message> {
    let of_one_tree = study.ensemble.map(|_| study.spec.settings.clone().with("ensemble", "none"))?;
    let blanks = of_one_tree.options(study.holdout.data.task()).ok()?.blanks;
    (blanks != study.options.blanks).then(|| message!("blanks-in-ensemble"))
}

fn on_rows_left_out(study: &Study) -> Vec<Message> {
    let validating = study.holdout.rows_validating();
    let (target, rows) =
        (&study.names().column(study.data.target_column), study.data.table.rows - study.data.rows.len() - validating);
    let mut notes = Vec::from_iter((rows > 0).then(|| message!("note-blank-target", rows, target)));
    if study.options.blanks == Blanks::Surrogates {
        let mut kept = Sample::of(&study.data, study.data.rows.clone());
        rpart::drop_silent_rows(&study.data, &study.options, &mut kept);
        let rows = study.data.rows.len() - kept.rows.len();
        notes.extend((rows > 0).then(|| message!("note-silent-rows", rows)));
    }
    if let Some(test_set) = &study.holdout.test_file
        && let TestTable::File { file, .. } = &*test_set.table
    {
        let rows = file.rows - test_set.rows.len();
        notes.extend((rows > 0).then(|| message!("note-blank-target-in-test", rows, target)));
        let weighty = file.notes.iter().filter(|note| note.changes_result);
        notes.extend(weighty.map(|note| message!("note-of-test-file", note = &note.message)));
    }
    notes
}

fn on_many_categories(study: &Study) -> Option<Message> {
    let Study { data, options, .. } = study;
    let is_exact = options.min_leaf <= 1 && ordering_is_exact(options.criterion, data.classes().len());
    let is_searched = match options.categories {
        Categories::LinedUp => data.classes().len() > 2,
        categories => categories == Categories::Subsets,
    };
    if is_exact || !is_searched {
        return None;
    }
    let has_many = |column: &&Column| match column.labels().len() {
        EXACT_CATEGORIES => (0..column.len()).any(|row| column.cell(row) == Cell::Blank),
        labels => labels > EXACT_CATEGORIES,
    };
    let names = study.names();
    let many: Vec<&Column> = data.features.iter().map(|&column| &data.table.columns[column]).filter(has_many).collect();
    let columns = names.list(Joint::And, many.iter().map(|column| names.text(&column.name).quoted()), 3);
    (!many.is_empty()).then(|| message!("note-many-categories", count = EXACT_CATEGORIES, columns))
}
