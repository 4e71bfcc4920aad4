//! Gathers a number column.

use super::collector::Place;
use super::number::Numeral;
use super::plain::{self, Plain, ShortReader};
use super::tally::{NumberStyle, Tally, Wish, is_blank_number};
use super::trim;
use crate::table::Decimal;
use crate::table::layout::{Block, Span};
use crate::table::note::{Instances, plural, quote};

pub struct Numbers {
    pub style: NumberStyle,
    pub values: Vec<f64>,
    strays: Instances,
    bounds: Instances,
    /// The rows of a block that are left to the slow way.
    unread: Vec<u32>,
}

impl Numbers {
    pub fn new(style: NumberStyle, rows: usize) -> Self {
        let (strays, bounds, unread) = Default::default();
        Self { style, values: Vec::with_capacity(rows), strays, bounds, unread }
    }

    fn mark(&self) -> u8 {
        if self.style.decimal == Decimal::Point { b'.' } else { b',' }
    }

    pub fn push(&mut self, cell: &str, line: usize, tally: &mut Tally) {
        let value = self.read(plain::parse(cell.as_bytes(), self.mark()), cell, line, tally);
        self.values.push(value);
    }

    #[inline(never)]
    pub fn push_block(&mut self, text: &str, block: &Block, column: usize, tally: &mut Tally) {
        let (mark, decimal, first) = (self.mark(), self.style.decimal as usize, self.values.len());
        let spans = block.column(column);
        self.values.resize(first + spans.len(), f64::NAN);
        self.unread.resize(spans.len(), 0);
        let (values, knows_ambiguous) = (&mut self.values[first..], tally.ambiguous[decimal].is_some());
        let Counts { unread, proofs } = match read_digits(text.as_bytes(), spans, values) {
            true => Counts::default(),
            false => {
                read_short(text.as_bytes(), spans, (&ShortReader::new(mark), knows_ambiguous), values, &mut self.unread)
            }
        };
        tally.numbers += spans.len() - unread;
        tally.proofs[decimal] += proofs;
        for at in 0..unread {
            let row = self.unread[at] as usize;
            let cell = &text[spans[row].start as usize..spans[row].end as usize];
            self.values[first + row] = match cell {
                "" => f64::NAN,
                _ => self.read(plain::parse(cell.as_bytes(), mark), cell, block.first_line + row, tally),
            };
        }
    }

    #[inline(never)]
    fn read(&mut self, plain: Option<Plain>, cell: &str, line: usize, tally: &mut Tally) -> f64 {
        let decimal = self.style.decimal as usize;
        // The first cell that could be read in two ways goes the slow way, which remembers it.
        if let Some(plain) = plain.filter(|plain| !plain.is_ambiguous || tally.ambiguous[decimal].is_some()) {
            tally.numbers += 1;
            tally.proofs[decimal] += usize::from(plain.has_fraction && !plain.is_ambiguous);
            return plain.value;
        }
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

    pub fn add_notes(&self, tally: &Tally, wish: &Wish, shown: Option<Decimal>, place: &mut Place) {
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
            self.note_marks(tally, wish, shown, place);
        }
    }

    fn note_marks(&self, tally: &Tally, wish: &Wish, shown: Option<Decimal>, place: &mut Place) {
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
        let reason = match shown {
            _ if wish.decimal == Some(self.style.decimal) => "as in the first table",
            Some(_) => "as elsewhere in the file",
            None => "but nothing in the file says which is meant",
        };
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

#[derive(Default)]
struct Counts {
    unread: usize,
    /// Numbers that show which the decimal mark is.
    proofs: usize,
}

/// Gives up at the first cell that is not a single digit.
#[inline(never)]
fn read_digits(text: &[u8], spans: &[Span], values: &mut [f64]) -> bool {
    values.iter_mut().zip(spans).all(|(value, span)| {
        let digit = text[span.start as usize].wrapping_sub(b'0');
        *value = digit.into();
        digit < 10 && span.end - span.start == 1
    })
}

/// Makes no calls, so that all it needs stays in registers.
#[inline(never)]
fn read_short(
    text: &[u8],
    spans: &[Span],
    (&reader, knows_ambiguous): (&ShortReader, bool),
    values: &mut [f64],
    unread: &mut [u32],
) -> Counts {
    let mut counts = Counts::default();
    for (row, (value, span)) in (0..).zip(values.iter_mut().zip(spans)) {
        let window = text.get(span.start as usize..).and_then(<[u8]>::first_chunk);
        match window.and_then(|window| reader.parse(window, (span.end - span.start) as usize)) {
            Some(plain) if knows_ambiguous | !plain.is_ambiguous => {
                *value = plain.value;
                counts.proofs += usize::from(plain.has_fraction & !plain.is_ambiguous);
            }
            _ => {
                unread[counts.unread] = row;
                counts.unread += 1;
            }
        }
    }
    counts
}
