//! Gathers one column's cells under a plan. It keeps a value for each cell, and a text only for each category.

use super::number::{Numeral, is_number};
use super::numbers::Numbers;
use super::spelling::Spellings;
use super::tally::{FEW_VALUES, Plan, Tally, Wish, is_blank_number};
use crate::table::layout::Block;
use crate::table::note::{Instances, Notes, quote};
use crate::table::{Decimal, Origin, Values};

pub struct Collector {
    pub tally: Tally,
    /// Whether any cell holds anything, even `NA`.
    has_text: bool,
    store: Store,
}

enum Store {
    Numbers(Numbers),
    Categories(Spellings),
}

impl Collector {
    pub fn new(plan: &Plan, rows: usize) -> Self {
        let store = match plan {
            Plan::Categories => Store::Categories(Spellings::with_capacity(rows)),
            Plan::Numbers(style) => Store::Numbers(Numbers::new(style.clone(), rows)),
        };
        Self { tally: Tally::default(), has_text: false, store }
    }

    pub fn push(&mut self, cell: &str, line: usize) {
        self.has_text |= !cell.is_empty();
        match &mut self.store {
            Store::Categories(spellings) => spellings.push(cell, line),
            Store::Numbers(numbers) => numbers.push(cell, line, &mut self.tally),
        }
    }

    pub fn push_block(&mut self, text: &str, block: &Block, column: usize) {
        self.has_text = self.has_text || block.column(column).iter().any(|span| span.end > span.start);
        match &mut self.store {
            Store::Categories(spellings) => spellings.push_block(text, block, column),
            Store::Numbers(numbers) => numbers.push_block(text, block, column, &mut self.tally),
        }
    }

    /// Completes the tally after the last cell.
    pub fn close(&mut self) {
        if let Store::Categories(spellings) = &mut self.store {
            spellings.close();
            for (text, seen) in spellings.seen() {
                self.tally.add(text, Numeral::parse(text).as_ref(), seen.count as usize, seen.line as usize);
            }
        }
    }

    pub fn has_text(&self) -> bool {
        self.has_text
    }

    pub fn has_category(&self, text: &str) -> bool {
        matches!(&self.store, Store::Categories(spellings) if spellings.contains(text))
    }

    /// Whether the cells gathered so far are what `plan` would have given.
    pub fn satisfies(&self, plan: &Plan) -> bool {
        match (&self.store, plan) {
            (Store::Categories(_), Plan::Categories) => true,
            (Store::Numbers(Numbers { style, .. }), Plan::Numbers(wanted)) => {
                style.unit == wanted.unit && (style.decimal == wanted.decimal || !self.tally.has_marks())
            }
            (Store::Numbers(_), Plan::Categories) | (Store::Categories(_), Plan::Numbers(_)) => false,
        }
    }

    /// `shown` is the decimal mark that the file as a whole shows.
    pub fn finish(self, place: &mut Place, wish: &Wish, shown: Option<Decimal>) -> (Values, Origin) {
        let origin = Origin { keep_na: wish.keep_na, ..Origin::default() };
        match self.store {
            Store::Categories(spellings) => {
                if wish.kind.is_none() && self.tally.numbers * 2 > self.tally.filled() {
                    note_not_numbers(&spellings, place);
                }
                let (values, merged_spellings) = spellings.finish(place, wish.keep_na);
                (values, Origin { merged_spellings, ..origin })
            }
            Store::Numbers(numbers) => {
                numbers.add_notes(&self.tally, wish, shown, place);
                let symbol = self.tally.symbols.first().map(|(symbol, _)| symbol.to_string());
                let decimal = shown.filter(|_| !self.tally.has_marks()).unwrap_or(numbers.style.decimal);
                let origin = Origin { decimal, unit: numbers.style.unit.or(symbol), ..origin };
                (Values::Numbers(numbers.values), origin)
            }
        }
    }
}

fn note_not_numbers(spellings: &Spellings, place: &mut Place) {
    let mut texts = Instances::default();
    let others = spellings.seen().filter(|(text, _)| !is_number(text) && !is_blank_number(text));
    others.for_each(|(text, seen)| texts.add(seen.line as usize, text));
    let text = match texts.listed() {
        Some(listed) => {
            format!("most cells are numbers, but over a tenth are not ({listed}), so all were read as categories.")
        }
        None => "the numbers have the other decimal mark, so they were read as categories.".into(),
    };
    // With few values, such as 2, 4 and `more`, categories serve as well as numbers.
    let say = if spellings.seen().count() > FEW_VALUES { Place::warn } else { Place::tell };
    say(place, "numbers read as categories", text);
}

/// The column that notes are about.
pub struct Place<'a> {
    pub index: usize,
    pub name: &'a str,
    pub notes: &'a mut Notes,
    /// Whether the file could come from where `1.234` is a thousand and more.
    pub doubts_points: bool,
    /// Whether spellings that differ in letter case stay apart.
    pub keeps_case: bool,
}

impl Place<'_> {
    pub fn warn(&mut self, topic: &'static str, text: String) {
        self.notes.warn(topic, Some(self.index), format!("In {}, {text}", quote(self.name)));
    }

    pub fn tell(&mut self, topic: &'static str, text: String) {
        self.notes.tell(topic, Some(self.index), format!("In {}, {text}", quote(self.name)));
    }
}
