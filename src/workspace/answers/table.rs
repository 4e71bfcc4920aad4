//! The table as it was read, and lists of its rows.

use std::ops::Range;

use crate::budget::Budget;
use crate::learn::Blanks;
use crate::message::figures::rows;
use crate::table::{Column, Profile};
use crate::workspace::error::Outcome;
use crate::workspace::files::{Files, LoadedTable};
use crate::workspace::node_sample::NodeSample;
use crate::workspace::protocol::{ColumnView, ReadView, RowView, RowsView, Spec, TableView, WhichRows};
use crate::workspace::study::Study;

const CATEGORIES_LISTED: usize = 200;

pub(super) fn read_view(LoadedTable { table, .. }: &LoadedTable) -> ReadView {
    let names = table.columns.iter().map(|column| column.name.clone()).collect();
    ReadView { rows: table.rows, names, format: table.format.clone() }
}

/// Needs no tree, so that a table whose tree fails can still be looked at and mended.
pub(super) fn table_view(source: &LoadedTable, spec: &Spec) -> Outcome<TableView> {
    let (table, roles) = (source.table_for(&spec.roles)?, source.roles(&spec.roles)?);
    let view = |(place, column): (usize, &Column)| ColumnView {
        name: column.name.clone(),
        kind: column.column_kind(),
        date_order: column.dates().and_then(|dates| dates.order).filter(|_| !table.format.is_snapshot),
        date_part: column.dates().and_then(|dates| dates.part),
        ordered: column.steps().is_some(),
        suggested_order: column.suggested_order(),
        answer_separator: column.answers().map(|answers| answers.separator),
        decimal: column.origin.decimal,
        categories: column.named_values().iter().take(CATEGORIES_LISTED).cloned().collect(),
        used: roles.features.binary_search(&place).is_ok(),
        left_out: roles.left_out[place].clone(),
        gives_away: roles.giveaways.contains(&place),
        has_few_whole_numbers: column.has_few_whole_numbers(),
        has_merged_case: column.has_merged_case(),
    };
    Ok(TableView {
        rows: table.rows,
        format: table.format.clone(),
        columns: table.columns.iter().enumerate().map(view).collect(),
        target: roles.target,
        target_is_guess: roles.target_is_guess,
        likely_targets: roles.likely_targets.clone(),
        task: roles.task,
        count_suggestion: roles.count_suggestion,
        notes: [table.notes.clone(), roles.notes.clone()].concat(),
        skipped: table.skipped.clone(),
        may_differ_from_format_1: source.table.may_differ_from_format_1(&roles),
    })
}

pub(super) fn profiles(source: &LoadedTable, spec: &Spec, start: usize, count: usize) -> Outcome<Vec<Profile>> {
    Ok(source.table_for(&spec.roles)?.columns.iter().skip(start).take(count).map(Profile::of).collect())
}

pub(super) fn rows_view(
    files: &Files,
    spec: &Spec,
    which: &WhichRows,
    columns: &[usize],
    window: Range<usize>,
    budget: Budget,
) -> Outcome<RowsView> {
    let table = files.source(spec.file)?.table_for(&spec.roles)?;
    let text = |column: Option<&Column>, row: usize| column.map(|column| column.text(row)).unwrap_or_default();
    let own_row = |index: usize| {
        let cells = columns.iter().map(|&column| text(table.columns.get(column), index)).collect();
        RowView { index, cells, fold: None, predicted: None, part: None }
    };
    let page = |total: usize, row: &dyn Fn(usize) -> RowView| {
        Ok(RowsView { total, rows: (window.start..window.end.min(total)).map(row).collect() })
    };
    if *which == WhichRows::All {
        return page(table.rows, &own_row);
    }
    let study = Study::new(files, spec, budget)?;
    if let WhichRows::Node { node } = *which {
        let at_node = NodeSample::of(&study, node)?;
        let explainer = at_node.explainer();
        let parts = if explainer.options.blanks == Blanks::Shared { &explainer.sample.weights[..] } else { &[] };
        let part = |place: usize| parts.get(place).map(|&part| rows(part));
        return page(explainer.sample.rows.len(), &|place| RowView {
            part: part(place),
            ..own_row(explainer.sample.rows[place] as usize)
        });
    }
    let training = matches!(which, WhichRows::Judged { training: true, .. } | WhichRows::Misses { training: true });
    let Some(scores) = study.scores_on(training)? else { return page(0, &own_row) };
    let tested = &scores.table;
    let fold_of = |row: usize| if study.holdout.cross_validates { study.holdout.folds.of(row as u32) } else { Some(0) };
    let is_listed = |&row: &usize| match *which {
        WhichRows::Fold { fold } => fold_of(row) == Some(fold),
        WhichRows::Judged { actual, predicted, .. } => {
            (tested.truth(row as u32), scores.predictions[row]) == (actual as f64, predicted as f64)
        }
        WhichRows::Misses { .. } => true,
        _ => *which == WhichRows::HeldOut { row },
    };
    let mut listed: Vec<usize> = scores.held_out().filter(is_listed).collect();
    if let WhichRows::Misses { .. } = which {
        let error = |row: usize| (tested.truth(row as u32) - scores.predictions[row]).abs();
        // Numbers that are not negative sort as their bits do.
        listed.sort_by_cached_key(|&row| std::cmp::Reverse(error(row).to_bits()));
    }
    page(listed.len(), &|place| {
        let (index, guess) = (listed[place], scores.prediction(listed[place]));
        let cells = columns.iter().map(|&column| text(tested.column(column), index)).collect();
        RowView {
            part: None,
            index,
            cells,
            fold: fold_of(index).filter(|_| !training),
            predicted: Some(study.names().prediction(guess)),
        }
    })
}
