//! The table as it was read, and lists of its rows.

use std::ops::Range;

use crate::budget::Budget;
use crate::table::{Column, Profile, Table};
use crate::tree::Prediction;
use crate::workspace::protocol::{ColumnView, RowView, RowsView, Spec, TableView, WhichRows};
use crate::workspace::{Outcome, Workspace};

const CATEGORIES_LISTED: usize = 200;

impl Workspace {
    /// Needs no tree, so that a table whose tree fails can still be looked at and mended.
    pub(in crate::workspace) fn table_view(&self, spec: &Spec) -> Outcome<TableView> {
        let source = self.source(spec.file)?;
        let (table, roles) = (&source.table, source.roles(&spec.roles)?);
        let view = |(place, column): (usize, &Column)| ColumnView {
            name: column.name.clone(),
            kind: column.kind(),
            decimal: column.origin.decimal,
            categories: column.labels().iter().take(CATEGORIES_LISTED).cloned().collect(),
            used: roles.features.binary_search(&place).is_ok(),
            left_out: roles.left_out[place].clone(),
            gives_away: roles.giveaways.contains(&place),
        };
        Ok(TableView {
            rows: table.rows,
            format: table.format.clone(),
            columns: table.columns.iter().enumerate().map(view).collect(),
            target: roles.target,
            target_is_guess: roles.target_is_guess,
            task: roles.task,
            count_suggestion: roles.count_suggestion,
            notes: [table.notes.clone(), roles.notes.clone()].concat(),
        })
    }

    #[inline(never)]
    pub(in crate::workspace) fn profiles(&self, spec: &Spec, start: usize, count: usize) -> Outcome<Vec<Profile>> {
        Ok(self.source(spec.file)?.table.columns.iter().skip(start).take(count).map(Profile::of).collect())
    }

    #[inline(never)]
    pub(in crate::workspace) fn rows_view(
        &self,
        spec: &Spec,
        which: &WhichRows,
        columns: &[usize],
        window: Range<usize>,
        budget: Budget,
    ) -> Outcome<RowsView> {
        let table: &Table = &self.source(spec.file)?.table;
        let text = |column: Option<&Column>, row: usize| column.map(|column| column.text(row)).unwrap_or_default();
        let own_row = |index: usize| {
            let cells = columns.iter().map(|&column| text(table.columns.get(column), index)).collect();
            RowView { index, cells, fold: None, predicted: None }
        };
        let page = |total: usize, row: &dyn Fn(usize) -> RowView| {
            Ok(RowsView { total, rows: (window.start..window.end.min(total)).map(row).collect() })
        };
        if *which == WhichRows::All {
            return page(table.rows, &own_row);
        }
        let study = self.study(spec, budget)?;
        if let WhichRows::Node { node } = *which {
            return study
                .with_scene(node, |scene| page(scene.rows.len(), &|place| own_row(scene.rows[place] as usize)));
        }
        let (Some(scores), sheet) = (study.scores(0)?, study.sheet()) else { return page(0, &own_row) };
        let fold_of = |row: usize| if study.cross_validates() { study.folds.of(row as u32) } else { Some(0) };
        let is_listed = |&row: &usize| match *which {
            _ if scores.guesses[row].is_nan() => false,
            WhichRows::Fold { fold } => fold_of(row) == Some(fold),
            WhichRows::Judged { actual, predicted } => {
                (sheet.truth(row as u32), scores.guesses[row]) == (actual as f64, predicted as f64)
            }
            WhichRows::Misses => true,
            _ => *which == WhichRows::HeldOut { row },
        };
        let mut listed: Vec<usize> = (0..sheet.row_count()).filter(is_listed).collect();
        if *which == WhichRows::Misses {
            let error = |row: usize| (sheet.truth(row as u32) - scores.guesses[row]).abs();
            // Numbers that are not negative sort as their bits do.
            listed.sort_by_cached_key(|&row| std::cmp::Reverse(error(row).to_bits()));
        }
        page(listed.len(), &|place| {
            let (index, guess) = (listed[place], scores.guesses[listed[place]]);
            let guess =
                if sheet.classes().is_empty() { Prediction::Mean(guess) } else { Prediction::Class(guess as usize) };
            let cells = columns.iter().map(|&column| text(sheet.column(column), index)).collect();
            RowView { index, cells, fold: fold_of(index), predicted: Some(study.names().prediction(guess)) }
        })
    }
}
