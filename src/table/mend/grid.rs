//! A mended table's cells as they were typed, each with what was made of it.

use std::collections::HashMap;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::{ColumnId, Mended, RowId};
use crate::read::cell::{Numeral, is_blank_number, tidy};
use crate::table::{Cell, Column, Table};

#[derive(Debug, Serialize, Tsify)]
pub struct GridRow {
    pub id: RowId,
    pub cells: Vec<GridCell>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct GridCell {
    pub text: String,
    /// What the tree sees. Empty for a blank.
    pub value: String,
    /// Why those two differ.
    pub mark: Option<Mark>,
    /// What the file has, where that was overwritten.
    pub was: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// A word for no value, such as `N/A`.
    NoValue,
    /// It is not of its column's kind.
    Stray,
    /// Another spelling of its category.
    Merged,
    /// A number with more beside it, such as `12 years` or `10+`.
    Number,
    Replaced,
    /// It counts as its group, or as a part of its date.
    Grouped,
}

impl Mended {
    /// `values` is the table, or the same with its target's classes as written.
    pub fn grid(&self, values: &Table, rows: Range<usize>, columns: &[usize]) -> Vec<GridRow> {
        let rows = rows.start.min(self.rows.len())..rows.end.min(self.rows.len());
        let columns: Vec<usize> = columns.iter().copied().filter(|&column| column < self.columns.len()).collect();
        let edited: HashMap<(RowId, ColumnId), &str> =
            self.edits.cells.iter().map(|edit| ((edit.row, edit.column), edit.text.as_str())).collect();
        let typed = self.typed(&self.rows[rows.clone()], &columns);
        let row = |(row, typed): (usize, Vec<String>)| {
            let (id, mut typed) = (self.rows[row], typed.into_iter());
            let cell = |&place: &usize| {
                let in_file = if self.columns[place] < 0 { None } else { typed.next() };
                let (text, was) = match edited.get(&(id, self.columns[place])) {
                    Some(&text) => (text.to_owned(), in_file.filter(|was| was != text)),
                    None => (in_file.unwrap_or_default(), None),
                };
                let (column, value) = (&values.columns[place], values.columns[place].text(row));
                GridCell { mark: mark(column, column.cell(row), &text, &value), text, value, was }
            };
            GridRow { id, cells: columns.iter().map(cell).collect() }
        };
        rows.zip(typed).map(row).collect()
    }

    /// For each row, its cells in those of `columns` that the file has. An added row has none.
    fn typed(&self, rows: &[RowId], columns: &[usize]) -> Vec<Vec<String>> {
        let places: Vec<usize> = columns.iter().filter_map(|&column| self.columns[column].try_into().ok()).collect();
        let in_file: Vec<usize> = rows.iter().filter_map(|&id| self.lines.binary_search(&(id as usize)).ok()).collect();
        let mut cells = Vec::new();
        for adjacent in in_file.chunk_by(|a, b| a + 1 == *b) {
            let rows = adjacent[0]..adjacent[0] + adjacent.len();
            self.file.visit_typed(rows, &places, |_, text| cells.push(text.to_owned()));
        }
        let mut cells = cells.into_iter();
        rows.iter().map(|_| cells.by_ref().take(places.len()).collect()).collect()
    }
}

fn mark(column: &Column, cell: Cell, text: &str, value: &str) -> Option<Mark> {
    let text = tidy(text);
    if text.is_empty() || text == value {
        return None;
    }
    let number = |text: &str| Numeral::parse(text).and_then(|numeral| numeral.likely_value(column.origin.decimal));
    let is_same =
        |a: &str, b: &str| a.to_lowercase() == b.to_lowercase() || number(a).is_some_and(|a| Some(a) == number(b));
    let mut replacements = column.origin.replacements.iter();
    let is_decorated = |numeral: Numeral| numeral.suffix.is_some() || numeral.is_bound;
    match cell {
        _ if replacements.any(|it| is_same(&it.from, &text)) => Some(Mark::Replaced),
        _ if column.answers().is_some_and(|it| it.has_replaced(&text, &column.origin.replacements)) => {
            Some(Mark::Replaced)
        }
        Cell::Blank if is_blank_number(&text) => Some(Mark::NoValue),
        Cell::Blank => Some(Mark::Stray),
        Cell::Category(_) if column.origin.groups.is_some() => Some(Mark::Grouped),
        Cell::Category(_) => Some(Mark::Merged),
        Cell::Number(_) if column.steps().is_some() => Some(Mark::Merged),
        Cell::Number(_) if column.dates().is_some_and(|dates| dates.part.is_some()) => Some(Mark::Grouped),
        Cell::Number(_) if column.notation().is_some() => None,
        Cell::Number(_) => Numeral::parse(&text).is_some_and(is_decorated).then_some(Mark::Number),
    }
}
