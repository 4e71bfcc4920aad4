//! What links and saved pages carry of a table: the part that is in use, or only the means to know it again.

use std::collections::HashSet;
use std::rc::Rc;

use crate::budget::Budget;
use crate::evaluate::Testing;
use crate::export::{Extract, Usage, extract_test};
use crate::table::{Column, Fingerprint, Landmark, RoleChoices, read_like, snapshot};
use crate::workspace::error::{Error, Outcome};
use crate::workspace::files::Files;
use crate::workspace::protocol::{SnapshotTree, SnapshotView, Spec, TreeInSnapshot};
use crate::workspace::study::Study;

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
        parts.push((tree.file, data, roles, ungrouped));
    }
    let usages: Vec<Usage> = parts
        .iter()
        .map(|(file, data, roles, ungrouped)| Usage {
            file: *file,
            table: &data.table,
            ungrouped,
            roles,
            rows: &data.rows,
        })
        .collect();
    let names: HashSet<&str> =
        usages.iter().flat_map(Usage::column_names).chain(also.iter().map(|name| &name[..])).collect();

    let mut sheets: Vec<(&Usage, Extract)> = Vec::new();
    let mut moved = Vec::new();
    for (tree, usage) in trees.iter().zip(&usages) {
        let sheet = sheets.iter().position(|(other, _)| usage.has_table_of(other)).unwrap_or_else(|| {
            let others: Vec<_> = usages.iter().filter(|other| usage.has_table_of(other)).collect();
            sheets.push((usage, Extract::new(usage, &others, &names)));
            sheets.len() - 1
        });
        let extract = &sheets[sheet].1;
        let decisions = tree.decisions.iter().filter_map(|decision| extract.decision(usage, decision)).collect();
        moved.push(TreeInSnapshot { sheet, columns: extract.places.clone(), roles: extract.roles(usage), decisions });
    }
    let sheets: Vec<&[Column]> = sheets.iter().map(|(_, extract)| &extract.columns[..]).collect();
    let test = test.zip(trees.first()).map(|(test, tree)| test_snapshot(files, test, tree.file, &usages, &names));
    Ok(SnapshotView { table: snapshot::write(&sheets), test: test.transpose()?, trees: moved })
}

fn test_snapshot(
    files: &Files,
    test: u32,
    file: u32,
    usages: &[Usage],
    names: &HashSet<&str>,
) -> Result<String, Error> {
    let (bytes, locale) = (files.bytes(test)?, files.source(file)?.locale.as_deref());
    let mut layouts: Vec<Vec<_>> = Vec::new();
    for usage in usages {
        // In a column that is cut into groups, the test file may have either numbers or the groups' names.
        layouts.push(usage.ungrouped_columns().map(Column::schema).collect());
        layouts.push(usage.table.columns.iter().map(Column::schema).collect());
    }
    layouts.dedup();
    let mut readings = Vec::new();
    for schemas in &layouts {
        readings.extend(read_like(bytes, schemas, locale).map_err(Error::ReadTestFile)?.columns.into_iter().flatten());
    }
    let targets: Vec<&str> = usages.iter().map(|usage| &usage.table.columns[usage.roles.target].name[..]).collect();
    Ok(snapshot::write(&[&extract_test(&readings, names, &targets)]))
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
