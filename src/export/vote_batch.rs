//! An ensemble's votes on the next lines of a file. A member routes many rows far quicker than few, so a slice ends
//! between two members, and not after fewer rows.

use std::ops::Range;

use crate::budget::Budget;
use crate::ensemble::{Ensemble, Tally};
use crate::table::{Column, Lines};
use crate::tree::{OnForecast, ROWS_TOGETHER};

pub struct VoteBatch {
    pub lines: Range<usize>,
    /// Those of its lines, which follow one another.
    rows: Vec<u32>,
    tally: Tally,
    members_counted: usize,
}

impl VoteBatch {
    pub fn new(ensemble: &Ensemble, all: &Lines, start: usize) -> Self {
        let lines = start..all.count().min(start + ROWS_TOGETHER);
        let rows = all.rows_on(lines.clone());
        Self { tally: Tally::new(ensemble, rows.len()), lines, rows, members_counted: 0 }
    }

    /// Says whether all members have voted.
    pub fn advance(&mut self, ensemble: &Ensemble, columns: &[Option<&Column>], budget: Budget) -> bool {
        for member in &ensemble.members[self.members_counted..] {
            self.tally.add(member, &member.tree.predict(&self.rows, columns));
            self.members_counted += 1;
            if budget.is_spent() {
                return false;
            }
        }
        true
    }

    /// Of some of its rows, which follow one another.
    pub fn forecast(&self, rows: &[u32], on_forecast: OnForecast) {
        let first = rows.first().map_or(0, |row| (row - self.rows[0]) as usize);
        self.tally.forecast_at(first..first + rows.len(), on_forecast);
    }
}
