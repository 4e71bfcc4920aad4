//! Counts the cells of a column that look like dates, times or durations.

use super::context::ColumnOverride;
use crate::read::ColumnKind;
use crate::read::cell::stamp::{Stamp, StampShape};

/// After so many other texts and no date or time, the rest are not looked at.
const PATIENCE: usize = 100;

#[derive(Default)]
pub struct ShapeCounts {
    by_shape: [usize; StampShape::COUNT],
    misses: usize,
}

impl ShapeCounts {
    pub fn add(&mut self, shape: StampShape, count: usize) {
        self.by_shape[shape as usize] += count;
    }

    pub fn add_text(&mut self, text: &str, count: usize) {
        if self.misses < PATIENCE || self.total() > self.of(&[StampShape::OneUnit]) {
            match Stamp::parse(text) {
                Some(stamp) => self.add(stamp.shape, count),
                None => self.misses += 1,
            }
        }
    }

    pub fn of(&self, shapes: &[StampShape]) -> usize {
        shapes.iter().map(|&shape| self.by_shape[shape as usize]).sum()
    }

    pub fn total(&self) -> usize {
        self.by_shape.iter().sum()
    }

    /// Whether the column is said to hold them, or at most a tenth of its `filled` cells are anything else.
    pub fn make_a_column(&self, filled: usize, given: &ColumnOverride) -> bool {
        if !given.guesses_notation() {
            return matches!(given.notation.kind, Some(ColumnKind::Date | ColumnKind::Time | ColumnKind::Duration));
        }
        let durations = self.of(&StampShape::DURATIONS) * usize::from(self.of(&[StampShape::Units]) > 0);
        let most = self.of(&StampShape::DATES).max(self.of(&StampShape::TIMES)).max(durations);
        most > 0 && most * 10 >= filled * 9
    }
}
