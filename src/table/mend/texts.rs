//! Whole columns of a file as they were typed.

use crate::table::Table;

#[derive(Default)]
pub struct TypedColumn {
    /// Every cell, end to end.
    text: String,
    ends: Vec<u32>,
}

impl TypedColumn {
    /// One for each of `columns`, from a single walk over the rows.
    pub fn of(file: &Table, columns: &[usize]) -> Vec<Self> {
        let mut typed: Vec<Self> = columns.iter().map(|_| Self::default()).collect();
        if !columns.is_empty() {
            file.visit_typed(0..file.rows, columns, |index, cell| {
                let Self { text, ends } = &mut typed[index];
                text.push_str(cell);
                ends.push(text.len() as u32);
            });
        }
        typed
    }

    pub fn cell(&self, row: usize) -> &str {
        &self.text[row.checked_sub(1).map_or(0, |above| self.ends[above] as usize)..self.ends[row] as usize]
    }
}
