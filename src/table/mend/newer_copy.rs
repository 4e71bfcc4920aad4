//! Moves edits to a newer copy of their file, which may have gained, lost or sorted rows and columns.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use serde::Serialize;
use tsify::Tsify;

use super::{CellEdit, ColumnEdits, ColumnId, Edits, RowId};
use crate::table::Table;

/// Among more new rows than this, a row that was changed in the file is not looked for.
const MOST_COMPARED: usize = 2_000;

#[derive(Debug, Serialize, Tsify)]
pub struct Reapplied {
    pub edits: Edits,
    /// How many had no place in the newer copy.
    pub lost: usize,
}

/// The cells of the columns that both copies have, as hashes.
struct CellHashes {
    hashes: Vec<u64>,
    width: usize,
}

impl CellHashes {
    fn of(table: &Table, columns: &[usize]) -> Self {
        let mut hashes = Vec::new();
        table.visit_typed(0..table.rows, columns, |_, text| hashes.push(FixedState::default().hash_one(text)));
        Self { hashes, width: columns.len().max(1) }
    }

    fn row(&self, row: usize) -> &[u64] {
        self.hashes.chunks(self.width).nth(row).unwrap_or_default()
    }

    /// The rows of each content, rising.
    fn copies(&self) -> HashMap<&[u64], Vec<usize>> {
        let mut copies: HashMap<_, Vec<_>> = HashMap::new();
        self.hashes.chunks(self.width).enumerate().for_each(|(row, cells)| copies.entry(cells).or_default().push(row));
        copies
    }
}

impl Edits {
    /// Columns are known by their names, and rows by their cells. A cell that the file has changed keeps the file's text.
    pub fn for_newer_copy(&self, older: &Table, newer: &Table) -> Reapplied {
        let place_of = |old: usize| newer.columns.iter().position(|it| it.name == older.columns[old].name);
        let (old_places, new_places): (Vec<usize>, Vec<usize>) =
            (0..older.columns.len()).filter_map(|old| Some((old, place_of(old)?))).unzip();
        let shared = |id: ColumnId| old_places.binary_search(&usize::try_from(id).ok()?).ok();
        let column = |id: ColumnId| if id < 0 { Some(id) } else { Some(new_places[shared(id)?] as ColumnId) };

        let (old_cells, new_cells) = (CellHashes::of(older, &old_places), CellHashes::of(newer, &new_places));
        let (old_copies, new_copies) = (old_cells.copies(), new_cells.copies());
        let (old_lines, new_lines) = (older.lines(), newer.lines());
        let changed: Vec<usize> = (0..newer.rows).filter(|&row| !old_copies.contains_key(new_cells.row(row))).collect();
        let find = |old: usize| {
            let cells = old_cells.row(old);
            if let Some(rows) = new_copies.get(cells) {
                return rows.get(old_copies[cells].binary_search(&old).ok()?).copied();
            }
            let differences = |row: usize| cells.iter().zip(new_cells.row(row)).filter(|(a, b)| a != b).count();
            let mut alike = changed.iter().copied().filter(|&row| differences(row) == 1);
            let could_tell = cells.len() > 3 && changed.len() <= MOST_COMPARED;
            could_tell.then(|| alike.next().filter(|_| alike.next().is_none()))?
        };
        let pair = |id: RowId| {
            let old = old_lines.binary_search(&usize::try_from(id).ok()?).ok()?;
            Some((old, find(old)?))
        };
        let row = |id: RowId| if id < 0 { Some(id) } else { Some(new_lines[pair(id)?.1] as RowId) };
        let is_changed_in_file = |edit: &CellEdit| {
            let cells = pair(edit.row).zip(shared(edit.column));
            cells.is_some_and(|((old, new), at)| old_cells.row(old)[at] != new_cells.row(new)[at])
        };
        let cell =
            |edit: &CellEdit| Some(CellEdit { row: row(edit.row)?, column: column(edit.column)?, ..edit.clone() });
        let of_column = |edits: &ColumnEdits| Some(ColumnEdits { column: column(edits.column)?, ..edits.clone() });
        let deleted: HashSet<RowId> = self.deleted_rows.iter().filter_map(|&id| row(id)).collect();
        let mut edits = Self {
            deleted_rows: deleted.into_iter().collect(),
            deleted_columns: self.deleted_columns.iter().filter_map(|&id| column(id)).collect(),
            cells: self.cells.iter().filter(|edit| !is_changed_in_file(edit)).filter_map(cell).collect(),
            columns: self.columns.iter().filter_map(of_column).collect(),
            ..self.clone()
        };
        edits.deleted_rows.sort_unstable();
        let count = |edits: &Self| edits.cells.len() + edits.columns.len() + edits.deleted_rows.len();
        Reapplied { lost: count(self) - count(&edits), edits }
    }
}
