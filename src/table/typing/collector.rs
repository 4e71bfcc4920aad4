//! Gathers one column's cells under a plan. It keeps a value for each cell, and a text only for each category.

use super::number::{Numeral, is_number};
use super::spelling::Spellings;
use super::tally::{FEW_VALUES, NumberStyle, Plan, Tally, Wish, is_blank_number};
use super::{plain, trim};
use crate::table::note::{Instances, Notes, plural, quote};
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

struct Numbers {
    style: NumberStyle,
    mark: u8,
    values: Vec<f64>,
    strays: Instances,
    bounds: Instances,
}

impl Collector {
    pub fn new(plan: &Plan, rows: usize) -> Self {
        let store = match plan {
            Plan::Categories => Store::Categories(Spellings::with_capacity(rows)),
            Plan::Numbers(style) => Store::Numbers(Numbers {
                style: style.clone(),
                mark: if style.decimal == Decimal::Point { b'.' } else { b',' },
                values: Vec::with_capacity(rows),
                strays: Instances::default(),
                bounds: Instances::default(),
            }),
        };
        Self { tally: Tally::default(), has_text: false, store }
    }

    #[inline]
    pub fn push(&mut self, cell: &str, line: usize) {
        self.has_text |= !cell.is_empty();
        let numbers = match &mut self.store {
            Store::Categories(spellings) => return spellings.push(cell, line),
            Store::Numbers(numbers) => numbers,
        };
        let mark = numbers.style.decimal as usize;
        let value = match plain::parse(cell.as_bytes(), numbers.mark) {
            // The first cell that could be read in two ways goes the slow way, which remembers it.
            Some(plain) if self.tally.ambiguous[mark].is_some() | !plain.is_ambiguous => {
                self.tally.numbers += 1;
                self.tally.proofs[mark] += usize::from(plain.has_fraction & !plain.is_ambiguous);
                plain.value
            }
            _ if cell.is_empty() => f64::NAN,
            _ => numbers.read_slowly(cell, line, &mut self.tally),
        };
        numbers.values.push(value);
    }

    /// Completes the tally after the last cell.
    pub fn close(&mut self) {
        if let Store::Categories(spellings) = &self.store {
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
                let has_marks = self.tally.ambiguous.iter().any(Option::is_some) || self.tally.decimal().is_some();
                style.unit == wanted.unit && (style.decimal == wanted.decimal || !has_marks)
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
                (spellings.finish(place, wish.keep_na), origin)
            }
            Store::Numbers(numbers) => {
                numbers.add_notes(&self.tally, shown, place);
                let symbol = self.tally.symbols.first().map(|(symbol, _)| symbol.to_string());
                let origin = Origin { decimal: numbers.style.decimal, unit: numbers.style.unit.or(symbol), ..origin };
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

impl Numbers {
    #[inline(never)]
    fn read_slowly(&mut self, cell: &str, line: usize, tally: &mut Tally) -> f64 {
        let numeral = Numeral::parse(cell);
        tally.add(cell, numeral.as_ref(), 1, line);
        let value = numeral.as_ref().and_then(|numeral| self.style.value(numeral));
        if value.is_none() && !is_blank_number(cell) {
            self.strays.add(line, trim(cell));
        } else if numeral.is_some_and(|numeral| numeral.is_bound) {
            self.bounds.add(line, trim(cell));
        }
        value.unwrap_or(f64::NAN)
    }

    fn add_notes(&self, tally: &Tally, shown: Option<Decimal>, place: &mut Place) {
        if let Some(listed) = self.strays.listed() {
            let cells = plural(self.strays.count, "cell");
            place.warn(
                "cells that are not numbers",
                format!("{cells} could not be read as a number and became blank: {listed}."),
            );
        }
        if let Some(listed) = self.bounds.listed() {
            place.warn("open ranges", format!("an open range counts as its number: {listed}."));
        }
        if let Some(unit) = &self.style.unit {
            place.tell("units", format!("the unit {} was dropped from the numbers.", quote(unit)));
        }
        match tally.symbols[..] {
            [(one, _), (other, _), ..] => {
                place.warn(
                    "mixed signs",
                    format!("some numbers have {one} and some {other}. They were read without converting."),
                );
            }
            [("%", count)] if count < tally.numbers => {
                place.warn(
                    "mixed signs",
                    "only some numbers have %. All were read as written: 50% as 50, and 0.5 as 0.5.".into(),
                );
            }
            _ => {}
        }
        if !self.style.is_strict {
            self.note_marks(tally, shown, place);
        }
    }

    fn note_marks(&self, tally: &Tally, shown: Option<Decimal>, place: &mut Place) {
        const NAMES: [&str; 2] = ["point", "comma"];
        let (used, other) = (self.style.decimal as usize, 1 - self.style.decimal as usize);
        if let Some(cell) = &tally.first_proof[other] {
            let text = format!(
                "most numbers have a decimal {}, but {cell} was read with a decimal {}.",
                NAMES[used], NAMES[other]
            );
            place.warn("mixed decimal marks", text);
        }
        if tally.decimal().is_some() {
            return;
        }
        let reason =
            if shown.is_some() { "as elsewhere in the file" } else { "but nothing in the file says which is meant" };
        let text = match (&tally.ambiguous[other], &tally.ambiguous[used]) {
            (Some(cell), _) => {
                format!("the {} in {cell} was read as a thousands mark, not a decimal mark", NAMES[other])
            }
            (_, Some(cell)) if self.style.decimal == Decimal::Comma || (shown.is_none() && place.doubts_points) => {
                format!("the {} in {cell} was read as a decimal mark, not a thousands mark", NAMES[used])
            }
            _ => return,
        };
        place.warn("numbers that could be read in two ways", format!("{text}, {reason}."));
    }
}
