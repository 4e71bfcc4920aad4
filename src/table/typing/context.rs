//! What surrounds a column while it is typed.

use crate::message::Message;
use crate::read::note::{Instances, Note, quote};
use crate::read::{ColumnKind, DateOrder, Decimal, Kind};
use crate::table::notation::Notation;

/// What the user, the file or an earlier table has said about a column.
#[derive(Debug, Clone, Default)]
pub struct ColumnOverride {
    pub kind: Option<Kind>,
    pub keep_na: bool,
    /// The unit that it must have, if any, where it is read like an earlier column.
    pub unit: Option<String>,
    /// The earlier column's mark, which holds unless the file shows otherwise.
    pub decimal: Option<Decimal>,
    pub notation: NotationChoice,
}

/// The part of a [`ColumnOverride`] that is about dates, times and several answers.
#[derive(Debug, Clone, Default)]
pub struct NotationChoice {
    pub kind: Option<ColumnKind>,
    pub is_never_guessed: bool,
    pub date_order: Option<DateOrder>,
    /// The user's region writes the month first. It counts only where the cells do not tell.
    pub prefers_month_first: bool,
    /// The earlier column's, where it is read like one.
    pub like: Option<Notation>,
}

impl ColumnOverride {
    pub(super) fn guesses_notation(&self) -> bool {
        self.kind.is_none() && !self.notation.is_never_guessed
    }
}

/// What holds for all the columns of a file.
#[derive(Clone, Copy)]
pub struct FileHabits {
    /// The mark that the file as a whole shows or was given.
    pub decimal: Option<Decimal>,
    pub has_semicolons: bool,
    /// Whether spellings that differ in letter case stay apart.
    pub keeps_case: bool,
}

/// Takes the notes on one column.
pub struct ColumnNotes<'a> {
    pub index: usize,
    pub name: &'a str,
    pub all: &'a mut Vec<Note>,
}

impl ColumnNotes<'_> {
    /// Gives `word` the column's name.
    pub fn add(&mut self, word: impl FnOnce(Message) -> Note) {
        self.all.push(word(quote(self.name)).in_column(self.index));
    }

    /// Gives `word` the column's name and a list of the cells, unless there are none.
    pub fn add_for(&mut self, cells: &Instances, word: impl FnOnce(Message, Message) -> Note) {
        self.all.extend(cells.note(|cells| word(quote(self.name), cells).in_column(self.index)));
    }
}
