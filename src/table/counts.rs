//! Repeats each row as often as a count column says.

use super::column::recode;
use super::note::{Notes, quote};
use super::{BLANK, Cell, Column, ReadError, Values, limits};

/// Gives the new number of rows.
pub fn repeat_rows(columns: &mut [Column], count_column: usize, notes: &mut Notes) -> Result<usize, ReadError> {
    let column = &columns[count_column];
    let count = |row: usize| {
        let value = match column.cell(row) {
            Cell::Number(value) => Some(value),
            _ => column.text(row).parse().ok(),
        };
        let count = value.filter(|value| *value >= 0.0 && value.fract() == 0.0).map(|value| value as usize);
        count.ok_or_else(|| ReadError::BadCount { column: column.name.clone(), row: row + 1, cell: column.text(row) })
    };
    let counts = (0..column.len()).map(count).collect::<Result<Vec<usize>, _>>()?;
    let rows = counts.iter().copied().fold(0, usize::saturating_add);
    limits::check_shape(rows, columns.len())?;
    let name = quote(&column.name);
    if rows == 0 {
        return Err(ReadError::BadCall(format!("Every count in {name} is 0, which leaves no rows.")));
    }
    let text = format!("Each of the file's {} rows stands for as many as {name} says, {rows} in all.", counts.len());
    notes.tell("counts", Some(count_column), text);
    for column in columns.iter_mut() {
        match &mut column.values {
            Values::Numbers(values) => *values = repeat(values, &counts, rows),
            Values::Categories { codes, labels } => {
                *codes = repeat(codes, &counts, rows);
                drop_unused(codes, labels);
            }
        }
    }
    columns[count_column].origin.is_count = true;
    Ok(rows)
}

fn repeat<T: Copy>(cells: &[T], counts: &[usize], rows: usize) -> Vec<T> {
    let mut repeated = Vec::with_capacity(rows);
    repeated.extend(cells.iter().zip(counts).flat_map(|(&cell, &count)| std::iter::repeat_n(cell, count)));
    repeated
}

/// A category whose rows all had a count of 0 is gone.
fn drop_unused(codes: &mut [u32], labels: &mut Vec<String>) {
    let mut new_codes = vec![BLANK; labels.len()];
    codes.iter().filter(|&&code| code != BLANK).for_each(|&code| new_codes[code as usize] = 0);
    let mut is_used = new_codes.iter().map(|&code| code != BLANK);
    labels.retain(|_| is_used.next() == Some(true));
    new_codes.iter_mut().filter(|code| **code != BLANK).zip(0..).for_each(|(code, new)| *code = new);
    recode(codes, &new_codes);
}
