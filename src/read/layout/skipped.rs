//! The lines of a file that are neither header nor data, and the notes on them.

use serde::Serialize;
use tsify::Tsify;

use super::records::Record;
use crate::message;
use crate::read::note::{Instances, Note, Remedy, on_line};

/// How many lines are listed for each reason. All are counted.
const MOST_LISTED: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    /// Anything above the header.
    Title,
    /// Units or descriptions right below the header.
    Units,
    WrongLength,
    Total,
    Remark,
    RepeatedHeader,
    Empty,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SkippedLine {
    /// Counted from 1.
    pub line: usize,
    pub reason: SkipReason,
    /// Up to the last that holds something.
    pub cells: Vec<String>,
    /// How many of the file's rows of data stand above it.
    pub rows_above: usize,
}

#[derive(Clone, Default)]
pub struct Skipped {
    pub lines: Vec<SkippedLine>,
    /// By [`SkipReason`].
    instances: [Instances; 7],
    /// Whether a line above the body has cells enough to be a row.
    may_have_lost_data: bool,
}

impl Skipped {
    pub fn count(&self, reason: SkipReason) -> usize {
        self.instances[reason as usize].count
    }

    pub fn add(&mut self, reason: SkipReason, record: &Record, rows_above: usize) {
        let line = record.start.line;
        let is_above = matches!(reason, SkipReason::Title | SkipReason::Units);
        self.may_have_lost_data |= is_above && !record.has_comment_mark() && record.filled().count() > 2;
        self.instances[reason as usize].add_with(Some(line), || match reason {
            SkipReason::WrongLength => message!("line-with-cells", line, count = record.cells.len()),
            SkipReason::RepeatedHeader | SkipReason::Empty => message!("line-number", line),
            _ => on_line(record.raw.trim_end_matches([',', ';']), line),
        });
        if self.count(reason) <= MOST_LISTED {
            let cells = record.cells[..record.reach()].iter().map(|cell| cell.to_string()).collect();
            self.lines.push(SkippedLine { line, reason, cells, rows_above });
        }
    }

    /// `width` is the number of cells that a row should have.
    pub fn notes(&self, width: usize) -> impl Iterator<Item = Note> {
        use SkipReason::{Empty, Remark, RepeatedHeader, Title, Total, Units, WrongLength};
        [Title, Units, WrongLength, Total, Remark, RepeatedHeader, Empty].into_iter().filter_map(move |reason| {
            let count = self.count(reason);
            let above = if self.may_have_lost_data { Note::warning } else { Note::remark };
            self.instances[reason as usize].note(|lines| match reason {
                Title => above(message!("note-titles", count, lines)).with_remedy(Remedy::ChooseHeader),
                Units => above(message!("note-unit-rows", count, lines)).with_remedy(Remedy::KeepLines),
                WrongLength => {
                    Note::warning(message!("note-wrong-length", count, lines, width)).with_remedy(Remedy::KeepLines)
                }
                Total => Note::warning(message!("note-totals", count, lines)).with_remedy(Remedy::KeepLines),
                Remark => Note::remark(message!("note-remarks", count, lines)).with_remedy(Remedy::KeepLines),
                RepeatedHeader => Note::remark(message!("note-repeated-headers", count, lines)),
                Empty => Note::remark(message!("note-empty-rows", count, lines)),
            })
        })
    }
}
