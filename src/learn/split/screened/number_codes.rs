//! The codes of a table's number columns, made when they are first needed.

use std::cell::OnceCell;
use std::ops::Range;

use super::code::{Codes, Strip};
use super::lanes::LANES;
use crate::budget::{Budget, Slice};
use crate::learn::fast_paths::FastPaths;
use crate::table::{Column, Kind, Table};

/// A row's codes in so many strips fill one line of the cache.
const STRIPS_A_BAND: usize = 8;

#[derive(Debug)]
pub struct NumberCodes {
    fast_paths: FastPaths,
    /// Each four of them make a strip.
    columns: Vec<usize>,
    /// By column of the table: its place among those.
    places: Vec<Option<usize>>,
    strips: Vec<OnceCell<Strip>>,
    /// The same codes row by row, for nodes that each draw a few columns. A small one then finds its own in the cache.
    bands: Vec<OnceCell<Vec<Codes>>>,
}

/// One column of a band.
#[derive(Clone, Copy)]
pub struct ByRow<'a> {
    /// From its first row's code to its last's, [`NumberCodes::stride`] apart.
    pub codes: &'a [i16],
    pub is_exact: bool,
    pub commonest: i16,
}

impl NumberCodes {
    pub fn new(table: &Table, fast_paths: FastPaths) -> Self {
        let is_cut = |column: &Column| column.kind() == Kind::Number && column.answers().is_none();
        let columns: Vec<_> = (0..table.columns.len()).filter(|&at| is_cut(&table.columns[at])).collect();
        let places = (0..table.columns.len()).map(|column| columns.binary_search(&column).ok()).collect();
        let strips = columns.chunks(LANES).map(|_| OnceCell::new()).collect();
        let bands = vec![OnceCell::new(); columns.len().div_ceil(LANES * STRIPS_A_BAND)];
        Self { fast_paths, strips, bands, columns, places }
    }

    /// Codes these columns ahead of their use, also row by row if `are_drawn`.
    #[inline(never)]
    pub fn code(&self, table: &Table, columns: &[usize], are_drawn: bool, budget: Budget) -> Slice<()> {
        for (done, &column) in columns.iter().enumerate() {
            let Some((strip, _)) = self.lane_of(column) else { continue };
            let band = strip / STRIPS_A_BAND;
            let wanted = if are_drawn { self.strips_of(band) } else { strip..strip + 1 };
            for strip in wanted.filter(|&strip| self.strips[strip].get().is_none()) {
                self.strip(table, strip);
                if budget.is_spent() {
                    return Slice::Paused(done as f64 / columns.len() as f64);
                }
            }
            if are_drawn && self.bands[band].get().is_none() {
                self.by_row(table, column);
                if budget.is_spent() {
                    return Slice::Paused(done as f64 / columns.len() as f64);
                }
            }
        }
        Slice::Done(())
    }

    /// Nothing for a column that has no codes.
    #[inline]
    pub(super) fn by_row(&self, table: &Table, column: usize) -> Option<ByRow<'_>> {
        let (strip, lane) = self.lane_of(column)?;
        let (band, exact) = (strip / STRIPS_A_BAND, &self.strip(table, strip).exact);
        let codes = self.bands[band].get_or_init(|| self.interleaved(table, self.strips_of(band))).as_flattened();
        let codes = &codes[strip % STRIPS_A_BAND * LANES + lane..][..=codes.len() - self.stride()];
        Some(ByRow { codes, is_exact: exact.is_exact[lane], commonest: exact.commonest[lane] })
    }

    /// How many codes a row has in a band.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.strips.len().min(STRIPS_A_BAND) * LANES
    }

    #[inline]
    fn strips_of(&self, band: usize) -> Range<usize> {
        band * STRIPS_A_BAND..self.strips.len().min((band + 1) * STRIPS_A_BAND)
    }

    #[inline(never)]
    fn interleaved(&self, table: &Table, strips: Range<usize>) -> Vec<Codes> {
        let width = self.stride() / LANES;
        let mut band = vec![Codes::default(); table.rows * width];
        for (place, strip) in strips.enumerate() {
            for (row, &codes) in self.strip(table, strip).codes.iter().enumerate() {
                band[row * width + place] = codes;
            }
        }
        band
    }

    /// A number column's strip and its lane there.
    pub(super) fn lane_of(&self, column: usize) -> Option<(usize, usize)> {
        self.places[column].map(|place| (place / LANES, place % LANES))
    }

    pub(super) fn strip(&self, table: &Table, strip: usize) -> &Strip {
        self.strips[strip].get_or_init(|| {
            let columns = self.columns[strip * LANES..].iter().take(LANES);
            let columns: Vec<&[f64]> = columns.map(|&column| table.columns[column].as_numbers()).collect();
            Strip::new(&columns, self.fast_paths.few_values.min(table.rows / self.fast_paths.rows_a_value))
        })
    }
}
