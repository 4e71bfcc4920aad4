//! Where a cut lies between two values, and which way a value goes that equals it.

use crate::learn::OnThreshold;
use crate::learn::numbers::midpoint;
use crate::table::Column;
use crate::tree::Test;

impl OnThreshold {
    /// The cut between two neighbouring values. rpart rounds none, and a new value can tell.
    pub fn between(self, column: &Column, (low, high): (f64, f64), blanks: Option<usize>) -> Test {
        let threshold = match self {
            Self::Low => midpoint(low, high),
            Self::High => f64::midpoint(low, high).max(low.next_up()),
        };
        self.at(column, threshold, blanks)
    }

    /// Where only whole numbers occur, as for days and ordered categories, "under 4" becomes "at most 3".
    pub fn at(self, column: &Column, threshold: f64, blanks: Option<usize>) -> Test {
        let is_whole = column.steps().is_some() || column.dates().is_some_and(|it| it.part.is_some() || !it.has_times);
        match self {
            Self::High if is_whole => Test::AtMost { threshold: threshold.ceil() - 0.5, blanks, strict: false },
            _ => Test::AtMost { threshold, blanks, strict: self == Self::High },
        }
    }

    /// The highest value that goes to the first child.
    pub fn limit(self, threshold: f64) -> f64 {
        if self == Self::High { threshold.next_down() } else { threshold }
    }
}
