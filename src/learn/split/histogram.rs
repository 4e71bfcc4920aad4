//! A fast path for large unweighted nodes: all columns of few categories are tallied at once, and a node's larger child
//! gets its tallies by taking the smaller child's from the node's.

use std::ops::Range;

use super::entry::{self, Entry};
use super::rows::{Rows, with_width};
use crate::learn::dataset::Dataset;

/// A tally for each category of each such column, and one for its blanks, end to end.
pub type Histogram = Vec<i64>;

#[derive(Debug)]
pub struct HistogramLayout {
    /// The columns that it holds, each with where its tallies start.
    starts: Vec<(usize, usize)>,
    /// By column of the table.
    ranges: Vec<Option<Range<usize>>>,
    length: usize,
    /// Of a tally.
    width: usize,
}

impl HistogramLayout {
    /// Holds those of `columns` that have few categories.
    pub fn new(data: &Dataset, columns: &[usize], width: usize) -> Self {
        let mut layout = Self { starts: Vec::new(), ranges: vec![None; data.table.columns.len()], length: 0, width };
        for &column in columns.iter().filter(|&&column| data.index.slots(&data.table, column).is_some()) {
            let start = layout.length;
            layout.length += (data.table.columns[column].labels().len() + 1) * width;
            layout.starts.push((column, start));
            layout.ranges[column] = Some(start..layout.length);
        }
        layout
    }

    pub fn range(&self, column: usize) -> Option<Range<usize>> {
        self.ranges[column].clone()
    }

    pub fn is_worthwhile(&self, data: &Dataset, rows: usize) -> bool {
        (rows * self.starts.len()) as f64 > data.index.fast_paths.cells_a_slot * self.length as f64
    }

    #[inline(never)]
    pub fn count(&self, data: &Dataset, Rows { entries, distances, .. }: Rows) -> Histogram {
        let mut tallies = vec![0; self.length];
        if distances.is_empty() {
            with_width(
                self.width,
                #[inline(always)]
                |width| {
                    self.each_cell(data, entries, width, |start, entry, _| tallies[start + entry::class(entry)] += 1);
                },
            );
        } else {
            let (pairs, _) = tallies.as_chunks_mut::<2>();
            self.each_cell(data, entries, 2, |start, _, place| {
                let pair = &mut pairs[start / 2];
                *pair = [pair[0] + 1, pair[1] + distances[place]];
            });
        }
        tallies
    }

    /// Visits each entry once for each column, with where its tally starts and with its own place.
    #[inline(always)]
    fn each_cell(&self, data: &Dataset, entries: &[Entry], width: usize, mut visit: impl FnMut(usize, Entry, usize)) {
        let slots_of = |(column, start): (usize, usize)| (data.index.slots(&data.table, column).unwrap_or(&[]), start);
        let start = |(slots, start): (&[u8], usize), entry| start + usize::from(slots[entry::row(entry)]) * width;
        // Four columns at once, so that two rows with the same value do not wait for each other.
        let (fours, rest) = self.starts.as_chunks::<4>();
        for [a, b, c, d] in fours.iter().map(|four| four.map(slots_of)) {
            for (place, &entry) in entries.iter().enumerate() {
                visit(start(a, entry), entry, place);
                visit(start(b, entry), entry, place);
                visit(start(c, entry), entry, place);
                visit(start(d, entry), entry, place);
            }
        }
        for column in rest.iter().copied().map(slots_of) {
            for (place, &entry) in entries.iter().enumerate() {
                visit(start(column, entry), entry, place);
            }
        }
    }
}
