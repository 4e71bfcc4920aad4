//! Gathers a number column.

use super::census::{Census, is_padded};
use super::style::NumberStyle;
use crate::read::Decimal;
use crate::read::cell::plain::{self, ShortReader};
use crate::read::cell::{Numeral, Suffix, is_blank_number, trim};
use crate::read::layout::{Block, Span};
use crate::read::note::Instances;
use crate::table::Verbatim;

#[derive(Default)]
pub struct Numbers {
    pub style: NumberStyle,
    pub values: Vec<f64>,
    pub verbatim: Verbatim,
    pub strays: Instances,
    pub bounds: Instances,
    pub scaled: Instances,
    pub labelled: Instances,
    /// The rows of a block that are left to the slow way.
    unread: Vec<u32>,
}

impl Numbers {
    pub fn new(style: NumberStyle, rows: usize) -> Self {
        Self { style, values: Vec::with_capacity(rows), ..Self::default() }
    }

    fn mark(&self) -> u8 {
        if self.style.decimal == Decimal::Point { b'.' } else { b',' }
    }

    pub fn push(&mut self, cell: &str, line: usize, census: &mut Census) {
        let value = self.read(cell, self.values.len(), line, census);
        self.values.push(value);
    }

    #[inline(never)]
    pub fn push_block(&mut self, text: &str, block: &Block, column: usize, census: &mut Census) {
        let (mark, decimal, first) = (self.mark(), self.style.decimal as usize, self.values.len());
        let spans = block.column(column);
        self.values.resize(first + spans.len(), f64::NAN);
        self.unread.resize(spans.len(), 0);
        let (values, knows_ambiguous) = (&mut self.values[first..], census.ambiguous[decimal].is_some());
        let Counts { unread, proofs } = match read_digits(text.as_bytes(), spans, values) {
            true => Counts::default(),
            false => {
                read_short(text.as_bytes(), spans, (&ShortReader::new(mark), knows_ambiguous), values, &mut self.unread)
            }
        };
        census.numbers += spans.len() - unread;
        census.proofs[decimal] += proofs;
        for at in 0..unread {
            let row = self.unread[at] as usize;
            let cell = &text[spans[row].start as usize..spans[row].end as usize];
            self.values[first + row] = match cell {
                "" => f64::NAN,
                _ => self.read(cell, first + row, block.first_line + row, census),
            };
        }
    }

    #[inline(never)]
    fn read(&mut self, cell: &str, row: usize, line: usize, census: &mut Census) -> f64 {
        let (decimal, plain) = (self.style.decimal as usize, plain::parse(cell.as_bytes(), self.mark()));
        // The first cell that could be read in two ways goes the slow way, which remembers it.
        if let Some(plain) = plain.filter(|plain| !plain.is_ambiguous || census.ambiguous[decimal].is_some()) {
            census.numbers += 1;
            census.proofs[decimal] += usize::from(plain.has_fraction && !plain.is_ambiguous);
            return plain.value;
        }
        let numeral = Numeral::parse(cell);
        census.add(cell, numeral.as_ref(), 1, line);
        let value = numeral.as_ref().and_then(|numeral| self.style.value(numeral));
        let (is_stray, is_bound) =
            (value.is_none() && !is_blank_number(cell), numeral.as_ref().is_some_and(|it| it.is_bound));
        if is_stray || is_bound || is_padded(cell) {
            self.verbatim.push(row, cell);
        }
        match numeral.and_then(|numeral| numeral.suffix) {
            _ if is_stray => self.strays.add(line, trim(cell)),
            _ if is_bound => self.bounds.add(line, trim(cell)),
            Some(Suffix::Scale(_)) => self.scaled.add(line, trim(cell)),
            Some(Suffix::Label) => self.labelled.add(line, trim(cell)),
            Some(Suffix::Unit(_)) | None => {}
        }
        value.unwrap_or(f64::NAN)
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
