//! Types one column from its texts, by the rules that a file is read with.

use std::borrow::Cow;

use super::{Collector, ColumnNotes, ColumnOverride, ColumnType, FileHabits, infer_types};
use crate::budget::at_once;
use crate::read::cell::{is_blank, key};
use crate::read::{Decimal, Separator};
use crate::table::notation::Notation;
use crate::table::{Cell, Column, ColumnKind, Kind, Origin, Replacement};

const TRIAL_ROWS: usize = 200;
const MOST_PASSES: usize = 4;

/// All that the reading of a column depends on, other than its cells.
#[derive(Clone)]
pub struct Retyping {
    pub given: ColumnOverride,
    pub habits: FileHabits,
    /// The decimal mark that the user insists on.
    pub chosen_decimal: Option<Decimal>,
    /// Its replacements are carried out.
    pub origin: Origin,
}

impl Retyping {
    /// Each cell comes with its line.
    pub fn column(mut self, cells: Vec<(&str, usize)>, notes: &mut ColumnNotes) -> Column {
        if self.origin.replacements.is_empty() {
            return self.typed(&cells, notes);
        }
        let (replacements, before) = (self.origin.replacements.clone(), self.before_replacing(&cells, notes));
        let known = if let Some(Notation::Answers(answers)) = &self.origin.notation { Some(answers) } else { None };
        let texts: Vec<Cow<str>> = match before.answers().or(known) {
            Some(answers) => cells.iter().map(|(text, _)| answers.replaced(text, &replacements).into()).collect(),
            None => self.replaced(&cells, &before, &replacements),
        };
        if before.answers().is_some() {
            self.given.notation.kind = Some(ColumnKind::Answers);
            self.given.kind = Some(Kind::Category);
        }
        let cells: Vec<(&str, usize)> = texts.iter().zip(&cells).map(|(text, &(_, line))| (&**text, line)).collect();
        self.typed(&cells, notes)
    }

    fn before_replacing(&self, cells: &[(&str, usize)], notes: &ColumnNotes) -> Column {
        let mut whole = self.clone();
        // To replace one date is not to replace all of its weekday.
        if let Some(Notation::Date(dates)) = &mut whole.given.notation.like {
            dates.part = None;
        }
        whole.typed(cells, &mut ColumnNotes { all: &mut Vec::new(), ..*notes })
    }

    /// Values are compared and not texts, so that -999 takes -999.0 along.
    fn replaced<'a>(
        &mut self,
        cells: &[(&'a str, usize)],
        before: &Column,
        all: &'a [Replacement],
    ) -> Vec<Cow<'a, str>> {
        let schema = before.schema();
        let sought: Vec<(Cell, String)> = all.iter().map(|it| (schema.cell(&it.from), key(&it.from))).collect();
        let mut is_used = vec![false; all.len()];
        let replace = |(row, &(text, _)): (usize, &(&'a str, usize))| {
            let cell = before.cell(row);
            let is_it =
                |(from, from_key): &(Cell, String)| *from == cell && (cell != Cell::Blank || key(text) == *from_key);
            sought.iter().position(is_it).map_or(text.into(), |index| {
                is_used[index] = true;
                all[index].to.as_str().into()
            })
        };
        let texts = cells.iter().enumerate().map(replace).collect();
        // Otherwise a rare number that was given a name would be taken for a stray.
        let is_word = |to: &str| !is_blank(to) && schema.cell(to) == Cell::Blank;
        if all.iter().zip(is_used).any(|(replacement, is_used)| is_used && is_word(&replacement.to)) {
            self.given.notation.kind = Some(ColumnKind::Category);
            self.given.kind = Some(Kind::Category);
        }
        texts
    }

    fn typed(&self, cells: &[(&str, usize)], notes: &mut ColumnNotes) -> Column {
        let trial = collect(&ColumnType::Categories, &cells[..cells.len().min(TRIAL_ROWS)]);
        let mut collector = collect(&self.infer(&trial), cells);
        for _ in 1..MOST_PASSES {
            let column_type = self.infer(&collector);
            if collector.satisfies(&column_type) {
                break;
            }
            collector = collect(&column_type, cells);
        }
        at_once(collector.finish(self.origin.clone(), &self.given, self.habits, notes))
    }

    fn infer(&self, collector: &Collector) -> ColumnType {
        // One number with the file's decimal mark stands for all the other columns.
        let sample = self.habits.decimal.map(|mark| (if mark == Decimal::Comma { "0,5" } else { "0.5" }, 0));
        let (others, unsaid) = (collect(&ColumnType::Categories, sample.as_slice()), ColumnOverride::default());
        let columns = [(&collector.census, &self.given), (&others.census, &unsaid)];
        let separator = self.habits.has_semicolons.then_some(Separator::Semicolon);
        infer_types(&columns, self.chosen_decimal, separator).0.swap_remove(0)
    }
}

fn collect(column_type: &ColumnType, cells: &[(&str, usize)]) -> Collector {
    let mut collector = Collector::new(column_type, cells.len());
    cells.iter().for_each(|&(text, line)| collector.push(text, line));
    collector.close();
    collector
}
