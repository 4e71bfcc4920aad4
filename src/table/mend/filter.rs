//! Keeps only some rows.

use super::{ColumnId, Edits, Filter, RowId};
use crate::message;
use crate::read::note::quote;
use crate::table::{Cell, Column, ReadError, select_rows};

/// Keeps the rows that pass every column's filter, and gives their ids.
pub async fn filter(
    columns: &mut [Column],
    rows: Vec<RowId>,
    ids: &[ColumnId],
    edits: &Edits,
) -> Result<Vec<RowId>, ReadError> {
    let mut is_kept = vec![true; rows.len()];
    for (column, &id) in columns.iter().zip(ids) {
        if let Some(filter) = edits.of_column(id).and_then(|edits| edits.filter.as_ref()) {
            let refuse =
                |end| ReadError::BadCall(message!("mend-bad-end", end = quote(end), column = quote(&column.name)));
            filter.apply(column, &mut is_kept).map_err(refuse)?;
        }
    }
    let kept: Vec<u32> = (0..).zip(is_kept).filter_map(|(row, is_kept)| is_kept.then_some(row)).collect();
    if kept.is_empty() {
        return Err(ReadError::BadCall(message!("mend-no-rows")));
    } else if kept.len() < rows.len() {
        select_rows(columns, &kept).await;
    }
    Ok(kept.iter().map(|&row| rows[row as usize]).collect())
}

impl Filter {
    /// Clears the flags of the rows that do not pass. Fails with an end of a range that is no value of this kind.
    fn apply(&self, column: &Column, is_kept: &mut [bool]) -> Result<(), &str> {
        let schema = column.schema();
        let mut keep = |passes: &dyn Fn(Cell) -> bool| {
            is_kept.iter_mut().enumerate().for_each(|(row, is_kept)| *is_kept &= passes(column.cell(row)));
        };
        match self {
            Self::Values { values } => {
                let cells: Vec<Cell> = values.iter().map(|value| schema.cell(value)).collect();
                let has_answers = column.answers().is_some();
                let is_like = |cell: Cell, wanted: Cell| match (cell, wanted) {
                    (Cell::Number(set), Cell::Number(answer)) if has_answers => set as u64 & answer as u64 != 0,
                    _ => cell == wanted,
                };
                keep(&|cell| cells.iter().any(|&wanted| is_like(cell, wanted)));
            }
            Self::Range { least, most } => {
                let end = |text: &str, open: f64| match schema.cell(text) {
                    Cell::Number(value) => Some(value),
                    _ => text.trim().is_empty().then_some(open),
                };
                let range = end(least, f64::MIN).ok_or(&least[..])?..=end(most, f64::MAX).ok_or(&most[..])?;
                keep(&|cell| matches!(cell, Cell::Number(value) if range.contains(&value)));
            }
        }
        Ok(())
    }
}
