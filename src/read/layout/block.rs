//! The fast way through a file: finds the cells of many regular rows at once, so that they can be read by column.
//!
//! It stops at the first row that is at all unusual, which [`Records`](super::records::Records) then reads.

use wide::u8x16;

use super::Layout;
use super::records::Position;
use crate::read::Separator;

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
    /// Column by column, with `room` for each.
    spans: Vec<Span>,
    room: usize,
    pub rows: usize,
    pub first_line: usize,
    /// How many of the rows fill the layout's last column.
    pub with_last: usize,
}

impl Block {
    pub fn new(width: usize) -> Self {
        // An odd number, so that the columns do not share lines of the cache.
        let room = (CELLS / width).max(FEWEST_ROWS) | 1;
        Self { spans: vec![Span::default(); room * width], room, ..Self::default() }
    }

    pub fn column(&self, column: usize) -> &[Span] {
        &self.spans[column * self.room..][..self.rows]
    }

    /// Takes the regular rows that start at `position`, and moves past them.
    // A browser optimises a function for its next call, so the hot loops of reading stay in small ones of their own.
    #[inline(never)]
    pub fn fill(&mut self, text: &str, layout: &Layout, position: &mut Position) {
        (self.rows, self.with_last, self.first_line) = (0, 0, position.line);
        let Some(separator) = layout.separator.filter(|&separator| separator != Separator::Whitespace) else { return };
        let (bytes, separator) = (&text.as_bytes()[..layout.footer], separator.byte());
        let last_names = layout.header_rows.iter().filter_map(|names| Some((names.len(), names.last()?.as_bytes())));
        let last_names: Vec<(usize, &[u8])> = last_names.collect();
        let (mut ends, room) = (CellEnds { bytes, separator, next: position.byte, hits: 0, plain_from: 0 }, self.room);
        let width = self.spans.len() / room;
        while self.rows < room {
            let row = &mut self.spans[self.rows..];
            let Some(next) = split_row(&mut ends, position.byte, row, room) else { return };
            let cell = |column: usize| &bytes[row[column * room].start as usize..row[column * room].end as usize];
            let reach = (0..width).rposition(|column| !cell(column).is_empty()).map_or(0, |last| last + 1);
            let may_be_header =
                |&(names, last): &(usize, &[u8])| names == reach && cell(reach - 1).eq_ignore_ascii_case(last);
            if reach < 2 || last_names.iter().any(may_be_header) {
                return;
            }
            self.rows += 1;
            self.with_last += usize::from(reach >= layout.core);
            *position = Position { byte: next, line: position.line + 1 };
        }
    }
}

/// Gives the start of the next row, unless this one has the wrong length or quotes that hide something.
/// The row's spans are `stride` apart.
#[inline]
fn split_row(ends: &mut CellEnds, row_start: usize, row: &mut [Span], stride: usize) -> Option<usize> {
    let (bytes, mut start, mut at) = (ends.bytes, row_start, 0);
    loop {
        let end = ends.next()?;
        *row.get_mut(at)? = Span { start: start as u32, end: end as u32 };
        (start, at) = (end + 1, at + stride);
        if bytes[end] != ends.separator {
            break;
        }
    }
    if at < row.len() {
        return None;
    }
    if ends.plain_from > row_start {
        unwrap_row(bytes, row, stride)?;
    }
    if bytes[start - 1] == b'\r' && *bytes.get(start)? == b'\n' {
        start = ends.next()? + 1;
    }
    Some(start)
}

#[inline(never)]
fn unwrap_row(bytes: &[u8], row: &mut [Span], stride: usize) -> Option<()> {
    for span in row.chunks_mut(stride).map(|spans| &mut spans[0]) {
        let (start, end) = (span.start as usize, span.end as usize);
        if (bytes[start].min(bytes[end.saturating_sub(1)]) <= b'"') & (end > start) {
            *span = unwrap(bytes, start, end)?;
        }
    }
    Some(())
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
    /// No byte from here to `next` is a space, a quote or the like.
    plain_from: usize,
}

impl CellEnds<'_> {
    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.hits == 0 {
            let chunk: &[u8; 64] = self.bytes.get(self.next..)?.first_chunk()?;
            let (mut hits, mut unusual) = (0, u8x16::ZERO);
            let mut look = |index: usize| {
                let part = u8x16::from_array(chunk.as_chunks::<16>().0[index]);
                let equal = |byte| part.simd_eq(u8x16::splat(byte));
                let is_end = equal(self.separator) | equal(b'\n') | equal(b'\r');
                unusual |= part.min(u8x16::splat(b'"')).simd_eq(part) & !is_end;
                hits |= u64::from(is_end.to_bitmask()) << (16 * index);
            };
            (0..4).for_each(&mut look);
            (self.hits, self.next) = (hits, self.next + 64);
            self.plain_from = if unusual.to_bitmask() == 0 { self.plain_from } else { self.next };
        }
        let place = self.next - 64 + self.hits.trailing_zeros() as usize;
        self.hits &= self.hits - 1;
        Some(place)
    }
}
