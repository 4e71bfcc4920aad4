//! A table as it was typed, its values, and the same table as a file.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use crate::blob::TextBlob;
use crate::budget::Budget;
use crate::export::mended_csv;
use crate::message;
use crate::table::CategoryCount;
use crate::table::mend::{Edits, GridRow, Reapplied, rows_above};
use crate::table::notation::includes;
use crate::workspace::cache::Context;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::files::{Files, LoadedTable};
use crate::workspace::protocol::{Spec, ValuesView};

const VALUES_LISTED: usize = 300;

pub(super) fn grid(source: &LoadedTable, spec: &Spec, rows: Range<usize>, columns: &[usize]) -> Outcome<Vec<GridRow>> {
    let values = source.table_for(&spec.roles)?;
    Ok(source.mended().grid(&values, rows, columns))
}

pub(super) fn row_on(source: &LoadedTable, line: usize) -> usize {
    rows_above(&source.mended().rows, line)
}

pub(super) fn csv(source: &LoadedTable, spec: &Spec, budget: Budget) -> Outcome<TextBlob> {
    let (mended, values) = (Rc::clone(source.mended()), source.table_for(&spec.roles)?);
    Context { cache: &source.cache, budget }.run(values.clone(), message!("doing-mending"), async move |progress| {
        mended_csv(&mended, &values, &progress).await
    })
}

pub(super) fn values(source: &LoadedTable, column: usize) -> Outcome<ValuesView> {
    let column = source.table.columns.get(column).ok_or(Error::NoSuch("column"))?;
    if let Some(answers) = column.answers() {
        let count = |answer: u32| column.as_numbers().iter().filter(|&&set| includes(set, answer)).count();
        let values =
            (0..).zip(&answers.names).map(|(answer, name)| CategoryCount { label: name.clone(), count: count(answer) });
        return Ok(ValuesView { values: values.filter(|value| value.count > 0).collect(), others: 0 });
    }
    // For each value, a row that has it and how many do.
    let mut seen: HashMap<Option<u64>, (usize, usize)> = HashMap::new();
    (0..column.len()).for_each(|row| seen.entry(column.identity(row)).or_insert((row, 0)).1 += 1);
    let mut listed: Vec<(usize, usize)> = seen.into_values().collect();
    tiny_sort::stable::sort_by_key(&mut listed, |&(row, count)| (std::cmp::Reverse(count), row));
    let others = listed.len().saturating_sub(VALUES_LISTED);
    listed.truncate(VALUES_LISTED);
    let rank = |row: usize| match (column.as_numbers().get(row), column.identity(row)) {
        (_, None) => f64::INFINITY,
        (Some(&value), _) => value,
        (None, Some(code)) => code as f64,
    };
    tiny_sort::stable::sort_by(&mut listed, |a, b| rank(a.0).total_cmp(&rank(b.0)));
    let values = listed.into_iter().map(|(row, count)| CategoryCount { label: column.text(row), count }).collect();
    Ok(ValuesView { values, others })
}

pub(super) fn reapply(files: &Files, file: u32, newer: u32, edits: &Edits) -> Outcome<Reapplied> {
    Ok(edits.for_newer_copy(&files.source(file)?.table, &files.source(newer)?.table))
}
