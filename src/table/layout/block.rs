//! The fast way through a file: finds the cells of many regular rows at once, so that they can be read by column.
//!
//! It stops at the first row that is at all unusual, which [`Records`](super::records::Records) then reads.

use wide::u8x16;

use super::Layout;
use super::records::Position;
use crate::table::Separator;

/// Few enough to stay in the processor's cache.
const CELLS: usize = 4096;
const FEWEST_ROWS: usize = 16;

/// A cell, as a range of bytes.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

#[derive(Default)]
pub struct Block {
    /// Row by row.
    spans: Vec<Span>,
    width: usize,
    pub rows: usize,
    pub first_line: usize,
    /// How many of the rows fill the layout's last column.
    pub with_last: usize,
}

impl Block {
    pub fn new(width: usize) -> Self {
        Self { spans: vec![Span::default(); (CELLS / width).max(FEWEST_ROWS) * width], width, ..Self::default() }
    }

    pub fn column(&self, column: usize) -> impl ExactSizeIterator<Item = Span> {
        (0..self.rows).map(move |row| self.spans[row * self.width + column])
    }

    /// Takes the regular rows that start at `position`, and moves past them.
    #[inline(never)]
    pub fn fill(&mut self, text: &str, layout: &Layout, position: &mut Position) {
        (self.rows, self.with_last, self.first_line) = (0, 0, position.line);
        let Some(separator) = layout.separator.filter(|&separator| separator != Separator::Whitespace) else { return };
        let (bytes, separator) = (&text.as_bytes()[..layout.footer], separator.byte());
        let header =
            layout.header.as_ref().and_then(|names| Some((names.len().checked_sub(1)?, names.last()?.as_bytes())));
        let mut ends = CellEnds { bytes, separator, next: position.byte, hits: 0 };
        for row in self.spans.chunks_exact_mut(self.width) {
            let Some(next) = split_row(&mut ends, position.byte, row) else { return };
            let reach = row.iter().rposition(|span| span.end > span.start).map_or(0, |last| last + 1);
            let cell = |column: usize| &bytes[row[column].start as usize..row[column].end as usize];
            if reach < 2
                || header.is_some_and(|(last, name)| last + 1 == reach && cell(last).eq_ignore_ascii_case(name))
            {
                return;
            }
            self.rows += 1;
            self.with_last += usize::from(reach >= layout.core);
            *position = Position { byte: next, line: position.line + 1 };
        }
    }
}

/// Gives the start of the next row, unless this one has the wrong length or quotes that hide something.
#[inline]
fn split_row(ends: &mut CellEnds, mut start: usize, row: &mut [Span]) -> Option<usize> {
    let (bytes, last) = (ends.bytes, row.len() - 1);
    for (column, span) in row.iter_mut().enumerate() {
        let end = ends.next()?;
        if (bytes[end] == ends.separator) == (column == last) {
            return None;
        }
        *span = Span { start: start as u32, end: end as u32 };
        if (bytes[start].min(bytes[end.saturating_sub(1)]) <= b'"') & (end > start) {
            *span = unwrap(bytes, start, end)?;
        }
        start = end + 1;
    }
    if bytes[start - 1] == b'\r' && *bytes.get(start)? == b'\n' {
        start = ends.next()? + 1;
    }
    Some(start)
}

/// Drops the spaces and quotes around a cell.
#[inline]
fn unwrap(bytes: &[u8], start: usize, end: usize) -> Option<Span> {
    let trim = |mut start: usize, mut end: usize| {
        while start < end && bytes[start] <= b' ' {
            start += 1;
        }
        while start < end && bytes[end - 1] <= b' ' {
            end -= 1;
        }
        (start, end)
    };
    let (start, end) = trim(start, end);
    let (start, end) = match &bytes[start..end] {
        [b'"', inside @ .., b'"'] if !inside.contains(&b'"') => trim(start + 1, end - 1),
        [b'"', ..] => return None,
        _ => (start, end),
    };
    Some(Span { start: start as u32, end: end as u32 })
}

/// The places of separators and line ends, found 64 bytes at a time.
struct CellEnds<'a> {
    bytes: &'a [u8],
    separator: u8,
    /// The first byte not yet looked at.
    next: usize,
    /// A bit for each of the 64 bytes before `next`.
    hits: u64,
}

impl CellEnds<'_> {
    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.hits == 0 {
            let chunk: &[u8; 64] = self.bytes.get(self.next..)?.first_chunk()?;
            for (index, part) in chunk.as_chunks::<16>().0.iter().enumerate() {
                let equal = |byte| u8x16::from_array(*part).simd_eq(u8x16::splat(byte));
                self.hits |=
                    u64::from((equal(self.separator) | equal(b'\n') | equal(b'\r')).to_bitmask()) << (16 * index);
            }
            self.next += 64;
        }
        let place = self.next - 64 + self.hits.trailing_zeros() as usize;
        self.hits &= self.hits - 1;
        Some(place)
    }
}
