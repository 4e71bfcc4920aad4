//! A file's rows of data as they were typed, found again without a walk from the top.

use std::ops::Range;

use super::records::{Position, Record, Records};
use crate::read::Separator;

/// Rows of data that follow one another. In a run of several, each takes one line.
#[derive(Debug, Clone, Copy)]
pub struct Run {
    pub(super) first_row: usize,
    pub(super) start: Position,
}

#[derive(Debug)]
pub struct Body {
    pub text: String,
    pub separator: Option<Separator>,
    pub runs: Vec<Run>,
    pub rows: usize,
}

impl Body {
    fn runs_from(&self, row: usize) -> impl Iterator<Item = (Range<usize>, Position)> {
        let first = self.runs.partition_point(|run| run.first_row <= row).saturating_sub(1);
        (first..self.runs.len()).map(|index| {
            let end = self.runs.get(index + 1).map_or(self.rows, |next| next.first_row);
            (self.runs[index].first_row..end, self.runs[index].start)
        })
    }

    /// The line on which each row starts.
    pub fn lines(&self) -> impl Iterator<Item = usize> {
        self.runs_from(0).flat_map(|(rows, start)| start.line..start.line + rows.len())
    }

    pub fn visit(&self, wanted: Range<usize>, mut see: impl FnMut(&Record)) {
        let mut record = Record::default();
        for (rows, start) in self.runs_from(wanted.start).take_while(|(rows, _)| rows.start < wanted.end) {
            let mut records = Records::new(&self.text, self.separator, start);
            for row in rows.start..rows.end.min(wanted.end) {
                records.read(&mut record).expect("the row has been read before");
                if row >= wanted.start {
                    see(&record);
                }
            }
        }
    }
}
