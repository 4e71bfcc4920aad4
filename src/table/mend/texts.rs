//! Whole columns of a file as they were typed.

use std::collections::HashMap;

use crate::table::Table;

const ROWS_AT_ONCE: usize = 8192;

#[derive(Default)]
pub struct TypedColumn {
    /// Every cell, end to end.
    text: String,
    ends: Vec<u32>,
}

impl TypedColumn {
    /// Reads some more rows of the columns that lag behind, in a single walk, and tells where it has come to. Nothing
    /// once all are whole. The keys are places in the file.
    pub fn read_on(file: &Table, all: &mut HashMap<usize, Self>) -> Option<usize> {
        let start = all.values().map(|typed| typed.ends.len()).min().filter(|&start| start < file.rows)?;
        let end = file.rows.min(start + ROWS_AT_ONCE);
        let (places, mut lagging): (Vec<usize>, Vec<&mut Self>) =
            all.iter_mut().filter(|it| it.1.ends.len() == start).unzip();
        file.visit_typed(start..end, &places, |index, cell| {
            let Self { text, ends } = &mut lagging[index];
            text.push_str(cell);
            ends.push(text.len() as u32);
        });
        Some(end)
    }

    pub fn cell(&self, row: usize) -> &str {
        &self.text[row.checked_sub(1).map_or(0, |above| self.ends[above] as usize)..self.ends[row] as usize]
    }
}
