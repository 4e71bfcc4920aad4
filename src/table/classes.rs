//! A target of classes keeps what a column to ask about would lose.

use super::{Cell, Column, Origin, Roles, Table, Task, Values};
use crate::message;
use crate::read::note::{Note, quote};

/// The class of the empty cells in a column of ticks. It is a value like any other, so it is never translated.
const UNTICKED: &str = "(empty)";

impl Table {
    /// The table with its target's classes as the file has them: `U` among grades, `01` with its zero, and an empty cell
    /// among ticks. Absent where they are its values already.
    pub fn for_target(&self, roles: &Roles) -> Option<Self> {
        let target = Some(&self.columns[roles.target]).filter(|_| roles.task == Task::Classify)?;
        (!target.verbatim.is_empty() || target.is_ticked_or_blank()).then(|| self.with_own_classes(roles.target))
    }

    #[inline(never)]
    fn with_own_classes(&self, place: usize) -> Self {
        let (target, column) = (&self.columns[place], quote(&self.columns[place].name));
        let (classes, message) = if target.verbatim.is_empty() {
            (ticked(target), message!("note-ticked", column, class = quote(UNTICKED)))
        } else {
            (as_written(target), message!("note-classes-as-written", column))
        };
        let mut table = self.clone();
        table.columns[place] = classes;
        table
            .notes
            .retain(|note| note.column != Some(place) || !["note-strays", "note-open-ranges"].contains(&note.topic()));
        table.notes.push(Note::remark(message).in_column(place));
        table
    }
}

fn as_written(column: &Column) -> Column {
    let text = |row: usize| column.verbatim.text(row).map_or_else(|| column.text(row), String::from);
    let texts: Vec<String> = (0..column.len()).map(text).collect();
    let cells = texts.iter().map(|text| Some(text.as_str()).filter(|text| !text.is_empty()));
    Column { origin: column.origin.clone(), ..Column::categories(&column.name, cells) }
}

fn ticked(column: &Column) -> Column {
    let codes: Vec<u32> = (0..column.len()).map(|row| u32::from(column.cell(row) != Cell::Blank)).collect();
    let tick = column.text(codes.iter().position(|&code| code == 1).unwrap_or_default());
    let values = Values::Categories { codes, labels: vec![UNTICKED.to_owned(), tick] };
    Column { origin: Origin { is_ticked: true, ..column.origin.clone() }, ..Column::new(&column.name, values) }
}
