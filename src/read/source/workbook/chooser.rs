//! Picks a workbook's sheet.

use super::grid::Grid;
use crate::message;
use crate::read::note::{Note, Remedy, list, quote};
use crate::read::source::Source;
use crate::read::{Format, ReadError, ReadOptions, Separator};

/// Keeps the sheet that was asked for, or else the visible one with the largest table so far.
pub struct Chooser<'a> {
    pub options: &'a ReadOptions,
    names: Vec<String>,
    best: Option<(usize, Rank, Grid)>,
    /// The visible sheets that hold a table.
    with_tables: Vec<usize>,
}

#[derive(PartialEq, PartialOrd)]
struct Rank {
    shows_something: bool,
    table_size: usize,
    filled: usize,
}

impl<'a> Chooser<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, names: Vec::new(), best: None, with_tables: Vec::new() }
    }

    /// Calls `fill` unless another sheet was asked for.
    pub async fn offer(
        &mut self,
        name: &str,
        is_visible: bool,
        fill: impl AsyncFnOnce(&mut Grid) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let index = self.names.len();
        self.names.push(name.to_owned());
        if self.options.sheet.is_some_and(|sheet| sheet != index) {
            return Ok(());
        }
        let mut grid = Grid::default();
        fill(&mut grid).await?;
        let filled = grid.filled();
        let rank = Rank { shows_something: is_visible && filled > 0, table_size: grid.table_size(), filled };
        self.with_tables.extend((is_visible && rank.table_size > 0).then_some(index));
        if self.best.as_ref().is_none_or(|(_, best, _)| rank > *best) {
            self.best = Some((index, rank, grid));
        }
        Ok(())
    }

    /// The name and the cells of the best sheet so far.
    pub fn chosen(&mut self) -> Option<(&str, &mut Grid)> {
        self.best.as_mut().map(|(index, _, grid)| (self.names[*index].as_str(), grid))
    }

    pub async fn finish(self, notes: &mut Vec<Note>) -> Result<Source, ReadError> {
        let Some((sheet, _, grid)) = self.best else {
            let missing = |_| ReadError::BadCall(message!("read-no-such-sheet", count = self.names.len()));
            return Err(self.options.sheet.map_or(ReadError::Empty, missing));
        };
        if self.with_tables.len() > 1 {
            let others =
                self.with_tables.iter().filter(|&&other| other != sheet).map(|&other| quote(&self.names[other]));
            let others = list(others, self.with_tables.len() - 1);
            let message = message!("note-other-sheets", sheet = quote(&self.names[sheet]), others);
            notes.push(Note::warning(message).with_remedy(Remedy::ChooseSheet));
        }
        let format = Format { sheets: self.names, sheet: Some(sheet), ..Format::default() };
        if let Some(line) = grid.unsaved_rows.first().map(|&row| row as usize + 1) {
            if grid.lacks_a_column() {
                return Err(format.locate(ReadError::UnsavedFormulas { line }));
            }
            notes.push(Note::warning(message!("note-unsaved-formulas", line)).on_lines(&[line]));
        }
        if let Some(line) = grid.merges.iter().map(|merge| merge.start.0 as usize + 1).min() {
            notes.push(Note::remark(message!("note-merged-cells", line)).on_lines(&[line]));
        }
        let text = grid.into_text().await.map_err(|error| format.locate(error))?;
        Ok(Source { text, format, separator: Some(Separator::Comma), declared: Vec::new() })
    }
}
