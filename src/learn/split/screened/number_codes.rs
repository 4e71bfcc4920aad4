//! The codes of a table's number columns, made when they are first needed.

use std::cell::OnceCell;

use super::codes::Strip;
use super::lanes::LANES;
use crate::budget::{Budget, Slice};
use crate::learn::fast_paths::FastPaths;
use crate::table::{Column, Kind, Table};

#[derive(Debug)]
pub struct NumberCodes {
    fast_paths: FastPaths,
    /// Each four of them make a strip.
    columns: Vec<usize>,
    /// By column of the table: its place among those.
    places: Vec<Option<usize>>,
    strips: Vec<OnceCell<Strip>>,
}

impl NumberCodes {
    pub fn new(table: &Table, fast_paths: FastPaths) -> Self {
        let is_cut = |column: &Column| column.kind() == Kind::Number && column.answers().is_none();
        let columns: Vec<_> = (0..table.columns.len()).filter(|&at| is_cut(&table.columns[at])).collect();
        let places = (0..table.columns.len()).map(|column| columns.binary_search(&column).ok()).collect();
        Self { fast_paths, strips: columns.chunks(LANES).map(|_| OnceCell::new()).collect(), columns, places }
    }

    /// Codes these columns ahead of their use.
    #[inline(never)]
    pub fn code(&self, table: &Table, columns: &[usize], budget: Budget) -> Slice<()> {
        for (done, &column) in columns.iter().enumerate() {
            if let Some((strip, _)) = self.lane_of(column).filter(|&(strip, _)| self.strips[strip].get().is_none()) {
                self.strip(table, strip);
                if budget.is_spent() {
                    return Slice::Paused(done as f64 / columns.len() as f64);
                }
            }
        }
        Slice::Done(())
    }

    /// A number column's strip and its lane there.
    pub(super) fn lane_of(&self, column: usize) -> Option<(usize, usize)> {
        self.places[column].map(|place| (place / LANES, place % LANES))
    }

    pub(super) fn strip(&self, table: &Table, strip: usize) -> &Strip {
        self.strips[strip].get_or_init(|| {
            let columns = self.columns[strip * LANES..].iter().take(LANES);
            let columns: Vec<&[f64]> = columns.map(|&column| table.columns[column].as_numbers()).collect();
            Strip::new(&columns, self.fast_paths.few_values.min(table.rows / self.fast_paths.rows_a_value))
        })
    }
}
