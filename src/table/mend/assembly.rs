//! Puts a mended table together, from the columns that were typed again and the file's others.

use std::rc::Rc;

use super::filter::filter;
use super::{ColumnId, Edits, Mended, RowId, rows_above};
use crate::budget::may_pause;
use crate::table::reader::{assemble, overrides};
use crate::table::typing::ColumnOverride;
use crate::table::{Column, Note, ReadError, ReadOptions, SkippedLine, Table, snapshot};

#[derive(PartialEq)]
pub struct RowChoice {
    /// The file's rows that stay.
    pub kept: Vec<u32>,
    pub added: Vec<RowId>,
}

/// With this, two `Rc`s of the same rows are equal without a look at them.
impl Eq for RowChoice {}

pub type Retyped = Rc<(Column, Vec<Note>)>;

pub struct Assembly {
    pub file: Rc<Table>,
    pub lines: Rc<Vec<usize>>,
    pub rows: Rc<RowChoice>,
    /// These three are by column of the mended table.
    pub ids: Vec<ColumnId>,
    pub names: Vec<String>,
    pub retyped: Vec<Option<Retyped>>,
    pub edits: Edits,
    pub options: ReadOptions,
}

impl Assembly {
    pub async fn finish(self) -> Result<Mended, ReadError> {
        let Self { file, lines, rows, ids, names, retyped, edits, options } = self;
        let mut notes: Vec<Note> = notes_on(&file, None).cloned().collect();
        let (mut columns, given) = (Vec::new(), overrides(&options, ids.len()));
        for (index, (name, retyped)) in names.into_iter().zip(retyped).enumerate() {
            let place = ids[index] as usize;
            let (column, own_notes) = match retyped {
                Some(retyped) => Rc::unwrap_or_clone(retyped),
                None => (
                    as_read(&file.columns[place], &rows, &given[index]),
                    notes_on(&file, Some(place)).cloned().collect(),
                ),
            };
            columns.push(Column { name, ..column });
            notes.extend(own_notes.into_iter().map(|note| note.in_column(index)));
            may_pause().await;
        }
        let kept = rows.kept.iter().map(|&row| lines[row as usize] as RowId);
        let row_ids = filter(&mut columns, kept.chain(rows.added.iter().copied()).collect(), &ids, &edits).await?;
        let mut table = assemble(columns, file.format.clone(), notes, &options).await?;
        let row_ids = match table.picked_rows.take() {
            Some(picked) => picked.iter().map(|&row| row_ids[row as usize]).collect(),
            None => row_ids,
        };
        let moved =
            |skipped: &SkippedLine| SkippedLine { rows_above: rows_above(&row_ids, skipped.line), ..skipped.clone() };
        table.skipped = file.skipped.iter().map(moved).collect();
        Ok(Mended { table: Rc::new(table), rows: row_ids, columns: ids, edits, file, lines })
    }
}

pub fn notes_on(file: &Table, column: Option<usize>) -> impl Iterator<Item = &Note> {
    file.text.iter().flat_map(|text| &text.notes).filter(move |note| note.column == column)
}

fn as_read(whole: &Column, rows: &RowChoice, given: &ColumnOverride) -> Column {
    let mut column = if rows.kept.len() < whole.len() { whole.select(&rows.kept) } else { whole.clone() };
    // Only a snapshot's column comes here with a kind.
    if let Some(kind) = given.notation.kind {
        snapshot::convert(&mut column, kind, given.notation.date_order);
    }
    column
}
