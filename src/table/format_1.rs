//! Stored work of format 1 holds its file and the user's choices, but not what was guessed.

use super::{Roles, Separator, Table, Task};

/// The notes that come from rules which format 1 had too.
const UNCHANGED: [&str; 12] = [
    "note-counts",
    "note-empty-rows",
    "note-giveaways",
    "note-kept-na",
    "note-merged-spellings",
    "note-near-misses",
    "note-quoted-lines",
    "note-renamed",
    "note-repeated-headers",
    "note-sentinel",
    "note-short-header",
    "note-wrong-length",
];

impl Table {
    /// Whether the release that wrote format 1 could have read the same file into another table, or guessed other roles.
    /// It errs towards yes.
    pub fn may_differ_from_format_1(&self, roles: &Roles) -> bool {
        let target = &self.columns[roles.target];
        // Workbooks and ARFF files have no separator.
        matches!(self.format.separator, None | Some(Separator::Whitespace))
            || self.notes.iter().any(|note| !UNCHANGED.contains(&note.topic()))
            || (roles.task == Task::Classify && (!target.verbatim.is_empty() || target.is_ticked_or_blank()))
            || !roles.is_plain
    }
}
