//! What links and saved pages carry of a table: the part that is in use, or only the means to know it again.

use std::collections::HashSet;
use std::rc::Rc;

use crate::blob::TextBlob;
use crate::budget::{Budget, Progress};
use crate::evaluate::Testing;
use crate::export::{Extract, Usage, extract_test};
use crate::learn::Dataset;
use crate::message;
use crate::table::{
    Column, Fingerprint, Landmark, ReadOptions, RoleChoices, Roles, Table, read_like_in_slices, snapshot,
};
use crate::workspace::cache::{Context, Shared};
use crate::workspace::error::{Error, Outcome};
use crate::workspace::files::Files;
use crate::workspace::protocol::{SnapshotTree, SnapshotView, Spec, TreeInSnapshot};
use crate::workspace::study::Study;

/// A tree, with its dataset, its roles, and its table before any column was cut into groups.
type TreeInputs = (SnapshotTree, Shared<Dataset>, Shared<Roles>, Shared<Table>);
/// Its bytes, and the locale that they are read by.
type TestFile = (Shared<Vec<u8>>, Option<String>);

pub(super) fn snapshot(
    files: &Files,
    trees: &[SnapshotTree],
    test: Option<u32>,
    also: &[String],
    budget: Budget,
) -> Outcome<SnapshotView> {
    let mut parts = Vec::new();
    for tree in trees {
        let spec = Spec { file: tree.file, roles: tree.roles.clone(), testing: Testing::None, ..Spec::default() };
        let (data, roles) =
            (Rc::clone(&Study::new(files, &spec, budget)?.data), files.source(tree.file)?.roles(&tree.roles)?);
        let (source, is_grouped) =
            (files.source(tree.ungrouped)?, data.table.columns[roles.target].origin.groups.is_some());
        let target = RoleChoices { target: Some(roles.target), task: Some(roles.task), ..RoleChoices::default() };
        let ungrouped = if is_grouped { source.table.clone() } else { source.table_for(&target)? };
        parts.push((tree.clone(), Shared(data), roles, ungrouped));
    }
    let source = files.source(trees.first().ok_or(Error::NoSuch("table"))?.file)?;
    let test = test.map(|file| files.bytes(file)).transpose()?;
    let inputs = (parts, test.map(|bytes| (Shared(Rc::clone(bytes)), source.locale.clone())), also.to_vec());
    Context { cache: &source.cache, budget }.run(inputs.clone(), message!("doing-reading"), async move |progress| {
        write_out(&inputs.0, inputs.1.as_ref(), &inputs.2, &progress).await
    })?
}

async fn write_out(
    parts: &[TreeInputs],
    test: Option<&TestFile>,
    also: &[String],
    progress: &Progress,
) -> Outcome<SnapshotView> {
    let usages: Vec<Usage> = parts
        .iter()
        .map(|(tree, data, roles, ungrouped)| Usage {
            file: tree.file,
            table: &data.table,
            ungrouped,
            roles,
            rows: (!tree.all_rows).then_some(&data.rows),
        })
        .collect();
    let names: HashSet<&str> =
        usages.iter().flat_map(Usage::column_names).chain(also.iter().map(|name| &name[..])).collect();

    let mut sheets: Vec<(&Usage, Extract)> = Vec::new();
    let mut moved = Vec::new();
    for ((tree, ..), usage) in parts.iter().zip(&usages) {
        let sheet = sheets.iter().position(|(other, _)| usage.has_table_of(other)).unwrap_or(sheets.len());
        if sheet == sheets.len() {
            let others: Vec<_> = usages.iter().filter(|other| usage.has_table_of(other)).collect();
            sheets.push((usage, Extract::new(usage, &others, &names).await));
        }
        let extract = &sheets[sheet].1;
        let decisions = tree.decisions.iter().filter_map(|decision| extract.decision(usage, decision)).collect();
        moved.push(TreeInSnapshot { sheet, columns: extract.places.clone(), roles: extract.roles(usage), decisions });
    }
    let sheets: Vec<&[Column]> = sheets.iter().map(|(_, extract)| &extract.columns[..]).collect();
    let test = match test {
        Some(test) => Some(test_snapshot(test, &usages, &names, progress).await?),
        None => None,
    };
    Ok(SnapshotView { table: snapshot::write(&sheets, progress).await, test, trees: moved })
}

async fn test_snapshot(
    (bytes, locale): &TestFile,
    usages: &[Usage<'_>],
    names: &HashSet<&str>,
    progress: &Progress,
) -> Result<TextBlob, Error> {
    let mut layouts: Vec<Vec<_>> = Vec::new();
    for usage in usages {
        // In a column that is cut into groups, the test file may have either numbers or the groups' names.
        layouts.push(usage.ungrouped_columns().map(Column::schema).collect());
        layouts.push(usage.table.columns.iter().map(Column::schema).collect());
    }
    layouts.dedup();
    let mut readings = Vec::new();
    for schemas in &layouts {
        let matched = read_like_in_slices(bytes, schemas, &ReadOptions::in_locale(locale.as_deref()), progress).await;
        readings.extend(matched.map_err(Error::ReadTestFile)?.columns.into_iter().flatten());
    }
    let targets: Vec<&str> = usages.iter().map(|usage| &usage.table.columns[usage.roles.target].name[..]).collect();
    Ok(snapshot::write(&[&extract_test(&readings, names, &targets)], progress).await)
}

pub(super) fn fingerprint(files: &Files, file: u32) -> Outcome<Fingerprint> {
    Ok(Fingerprint::of(&files.source(file)?.table))
}

pub(super) fn landmark(files: &Files, file: u32, column: usize, row: usize) -> Outcome<Option<Landmark>> {
    Ok(Landmark::of(&files.source(file)?.table, column, row))
}

pub(super) fn locate(files: &Files, file: u32, landmarks: &[Landmark]) -> Outcome<Vec<usize>> {
    let table = &files.source(file)?.table;
    Ok(landmarks.iter().map(|landmark| landmark.find(table).unwrap_or(landmark.row)).collect())
}
