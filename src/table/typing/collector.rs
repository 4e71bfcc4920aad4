//! Gathers one column's cells as its type says. It keeps a value for each cell, and a text only for each category.

use super::census::Census;
use super::context::{ColumnNotes, ColumnOverride, FileHabits};
use super::infer::{FEW_VALUES, holds_codes};
use super::numbers::Numbers;
use super::stamps::Stamps;
use super::style::ColumnType;
use super::texts::Texts;
use super::{number_notes, spelling};
use crate::message;
use crate::read::cell::{Numeral, is_blank_number, is_number};
use crate::read::layout::Block;
use crate::read::note::{Instances, Note, Remedy};
use crate::table::{Column, ColumnKind, Origin, Values};

pub struct Collector {
    pub census: Census,
    /// Whether any cell holds anything, even `NA`.
    has_text: bool,
    store: Store,
}

enum Store {
    Numbers(Numbers),
    Categories(Texts),
    Stamps(Stamps),
}

impl Collector {
    pub fn new(column_type: &ColumnType, rows: usize) -> Self {
        let store = match column_type {
            ColumnType::Categories => Store::Categories(Texts::with_capacity(rows)),
            ColumnType::Stamps => Store::Stamps(Stamps::with_capacity(rows)),
            ColumnType::Numbers(style) => Store::Numbers(Numbers::new(style.clone(), rows)),
        };
        Self { census: Census::default(), has_text: false, store }
    }

    pub fn push(&mut self, cell: &str, line: usize) {
        self.has_text |= !cell.is_empty();
        match &mut self.store {
            Store::Categories(texts) => texts.push(cell, line),
            Store::Stamps(stamps) => stamps.push(cell, line, &mut self.census),
            Store::Numbers(numbers) => numbers.push(cell, line, &mut self.census),
        }
    }

    pub fn push_block(&mut self, text: &str, block: &Block, column: usize) {
        self.has_text = self.has_text || block.column(column).iter().any(|span| span.end > span.start);
        match &mut self.store {
            Store::Categories(texts) => texts.push_block(text, block, column),
            Store::Stamps(stamps) => stamps.push_block(text, block, column, &mut self.census),
            Store::Numbers(numbers) => numbers.push_block(text, block, column, &mut self.census),
        }
    }

    /// Completes the census after the last cell.
    pub fn close(&mut self) {
        match &mut self.store {
            Store::Stamps(_) => {}
            Store::Numbers(numbers) => self.census.add_values(&numbers.values),
            Store::Categories(texts) => {
                texts.close();
                for (text, seen) in texts.seen() {
                    self.census.add(text, Numeral::parse(text).as_ref(), seen.count as usize, seen.line as usize);
                }
            }
        }
    }

    pub fn has_text(&self) -> bool {
        self.has_text
    }

    pub fn has_category(&self, text: &str) -> bool {
        matches!(&self.store, Store::Categories(texts) if texts.contains(text))
    }

    /// Whether the cells gathered so far are what `column_type` would have given.
    pub fn satisfies(&self, column_type: &ColumnType) -> bool {
        match (&self.store, column_type) {
            (Store::Categories(_), ColumnType::Categories) | (Store::Stamps(_), ColumnType::Stamps) => true,
            (Store::Numbers(Numbers { style, .. }), ColumnType::Numbers(wanted)) => {
                (&style.unit, style.is_strict) == (&wanted.unit, wanted.is_strict)
                    && (style.decimal == wanted.decimal || !self.census.has_marks())
            }
            _ => false,
        }
    }

    /// `origin` is as much as the file's layout shows.
    pub async fn finish(
        self,
        origin: Origin,
        given: &ColumnOverride,
        habits: FileHabits,
        notes: &mut ColumnNotes<'_>,
    ) -> Column {
        let (census, origin) = (self.census, Origin { keep_na: given.keep_na, notation: None, ..origin });
        notes.add_for(&census.errors, |column, cells| Note::remark(message!("note-errors", column, cells)));
        match self.store {
            Store::Categories(texts) => {
                let earlier_notes = notes.all.len();
                if given.kind.is_none() && census.numbers * 2 > census.filled() {
                    note_not_numbers(&texts, &census, notes);
                }
                let (values, merged_spellings) =
                    spelling::categories(texts, given.keep_na, habits.keeps_case, notes).await;
                let mut column =
                    Column { origin: Origin { merged_spellings, ..origin }, ..Column::new(notes.name, values) };
                let is_known = given.notation.kind == Some(ColumnKind::Answers);
                let note = (is_known || given.guesses_notation()).then(|| column.split_answers(is_known)).flatten();
                if column.answers().is_some() {
                    // They are about whole cells, which are no longer the column's values.
                    notes.all.truncate(earlier_notes);
                    notes.all.extend(note.map(|note| note.in_column(notes.index)));
                }
                column
            }
            Store::Stamps(stamps) => {
                let (values, notation) = stamps.finish(&census.shapes, &given.notation, notes);
                let origin = Origin { notation: Some(notation), ..origin };
                Column { origin, ..Column::new(notes.name, Values::Numbers(values)) }
            }
            Store::Numbers(numbers) => {
                number_notes::add(&numbers, &census, given, habits, notes);
                let Numbers { style, values, verbatim, .. } = numbers;
                let unit = style.unit.or(census.symbols.first().map(|(symbol, _)| symbol.to_string()));
                let decimal = habits.decimal.filter(|_| !census.has_marks()).unwrap_or(style.decimal);
                Column {
                    origin: Origin { decimal, unit, ..origin },
                    verbatim,
                    ..Column::new(notes.name, Values::Numbers(values))
                }
            }
        }
    }
}

/// Says why a column that is mostly numbers was read as categories.
fn note_not_numbers(texts: &Texts, census: &Census, notes: &mut ColumnNotes) {
    let mut words = Instances::default();
    let others = texts.seen().filter(|(text, _)| !is_number(text) && !is_blank_number(text));
    others.for_each(|(text, seen)| words.add(seen.line as usize, text));
    // With few values, such as 2, 4 and `more`, categories serve as well as numbers.
    let weigh = if texts.seen().count() > FEW_VALUES { Note::warning } else { Note::remark };
    let note = |message| weigh(message).with_remedy(Remedy::ChooseKind);
    if holds_codes(census) {
        notes.add(|column| note(message!("note-codes", column)));
    } else if words.count > 0 {
        notes.add_for(&words, |column, cells| note(message!("note-not-numbers", column, cells)));
    } else {
        notes.add(|column| note(message!("note-not-decimals", column)));
    }
}
