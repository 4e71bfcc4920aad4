//! Rows that stand more than once: repeated as a count column says, or dropped.

use foldhash::fast::FixedState;
use indexmap::IndexSet;

use super::{Cell, Column, ReadError, limits, select_rows};
use crate::budget::may_pause;
use crate::message;
use crate::read::note::{Note, quote};

const ROWS_BETWEEN_PAUSES: usize = 1 << 14;

/// Repeats each row as often as `count_column` says, and gives the row that each one was.
pub async fn repeat_rows(
    columns: &mut [Column],
    count_column: usize,
    notes: &mut Vec<Note>,
) -> Result<Vec<u32>, ReadError> {
    let column = &columns[count_column];
    let fault = |row: usize| ReadError::BadCount { column: column.name.clone(), row: row + 1, cell: column.text(row) };
    let counts =
        (0..column.len()).map(|row| count(column, row).ok_or_else(|| fault(row))).collect::<Result<Vec<_>, _>>()?;
    let total = counts.iter().copied().fold(0, usize::saturating_add);
    limits::check_shape(total, columns.len())?;
    let name = quote(&column.name);
    if total == 0 {
        return Err(ReadError::BadCall(message!("read-counts-all-zero", column = name)));
    }
    notes
        .push(Note::remark(message!("note-counts", rows = counts.len(), column = name, total)).in_column(count_column));
    let rows: Vec<u32> = (0..).zip(counts).flat_map(|(row, count)| std::iter::repeat_n(row, count)).collect();
    select_rows(columns, &rows).await;
    columns[count_column].origin.is_count = true;
    Ok(rows)
}

fn count(column: &Column, row: usize) -> Option<usize> {
    let value = if let Cell::Number(value) = column.cell(row) { value } else { column.text(row).parse().ok()? };
    (value >= 0.0 && value.fract() == 0.0).then_some(value as usize)
}

/// The first copy of each row that a count column repeated. Absent where there is no such column.
pub fn uncounted_rows(columns: &[Column]) -> Option<Vec<u32>> {
    let counts = columns.iter().find(|column| column.origin.is_count)?;
    let next = |&row: &usize| Some(row + count(counts, row).unwrap_or(1).max(1)).filter(|&next| next < counts.len());
    Some(std::iter::successors(Some(0), next).map(|row| row as u32).collect())
}

/// Keeps the first of the rows that are alike in every column. Gives those that stay, unless all do.
pub async fn drop_repeats(columns: &mut [Column], notes: &mut Vec<Note>) -> Option<Vec<u32>> {
    // Each row's group of equal rows, divided further by one column after another.
    let mut groups = vec![0; columns[0].len()];
    let mut seen = IndexSet::with_capacity_and_hasher(groups.len(), FixedState::default());
    for column in columns.iter() {
        seen.clear();
        for (start, groups) in (0..).step_by(ROWS_BETWEEN_PAUSES).zip(groups.chunks_mut(ROWS_BETWEEN_PAUSES)) {
            for (row, group) in (start..).zip(groups) {
                *group = seen.insert_full((*group, column.identity(row))).0;
            }
            may_pause().await;
        }
        if seen.len() == groups.len() {
            return None;
        }
    }
    let mut rows = Vec::new();
    for (row, &group) in (0..).zip(&groups) {
        rows.extend((group == rows.len()).then_some(row));
    }
    notes.push(Note::remark(message!("note-dropped-repeats", count = groups.len() - rows.len())));
    select_rows(columns, &rows).await;
    Some(rows)
}
