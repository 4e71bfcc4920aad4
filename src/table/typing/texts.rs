//! Gathers a column of text.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::read::cell::plain::Window;
use crate::read::layout::Block;

const MOST_RECENT: usize = 256;

#[derive(Clone, Copy)]
pub struct Seen {
    pub count: u32,
    pub line: u32,
}

/// Each distinct text of a column, and which of them each row has.
pub struct Texts {
    texts: IndexMap<Box<str>, Seen, FixedState>,
    codes: Vec<u32>,
    /// The codes of short texts, which are found here faster than in `texts`. Its length is a power of two.
    recent: Vec<(Short, u32)>,
}

/// A text of up to 15 bytes, with its length in the 16th.
#[derive(Clone, Copy, PartialEq)]
struct Short(u64, u64);

impl Short {
    const NONE: Self = Self(0, u64::MAX);

    #[inline]
    fn of(window: &Window, length: usize) -> Option<Self> {
        let word = |at: usize| window[at..].first_chunk().copied().map_or(0, u64::from_le_bytes);
        let first = |at: usize, count: usize| word(at) & !(u64::MAX << (4 * count) << (4 * count));
        (length < 16).then(|| Self(first(0, length.min(8)), first(8, length.saturating_sub(8)) | (length as u64) << 56))
    }

    #[inline]
    fn hash(self) -> usize {
        ((self.0 ^ self.1.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize
    }
}

impl Texts {
    pub fn with_capacity(rows: usize) -> Self {
        Self {
            texts: IndexMap::default(),
            codes: Vec::with_capacity(rows),
            recent: vec![(Short::NONE, 0); (rows / 8).next_power_of_two().min(MOST_RECENT)],
        }
    }

    pub fn push(&mut self, text: &str, line: usize) {
        let code = self.code(text, line);
        self.codes.push(code);
    }

    #[inline(never)]
    pub fn push_block(&mut self, text: &str, block: &Block, column: usize) {
        for (row, span) in block.column(column).iter().enumerate() {
            let (start, end) = (span.start as usize, span.end as usize);
            let short = text.as_bytes()[start..].first_chunk().and_then(|window| Short::of(window, end - start));
            let code = match short.map(|short| (short, short.hash() & (self.recent.len() - 1))) {
                Some((short, slot)) if self.recent[slot].0 == short => self.recent[slot].1,
                missed => {
                    let code = self.code(&text[start..end], block.first_line + row);
                    missed.into_iter().for_each(|(short, slot)| self.recent[slot] = (short, code));
                    code
                }
            };
            self.codes.push(code);
        }
    }

    #[inline(never)]
    fn code(&mut self, text: &str, line: usize) -> u32 {
        let known = self.texts.get_index_of(text);
        known.unwrap_or_else(|| self.texts.insert_full(text.into(), Seen { count: 0, line: line as u32 }).0) as u32
    }

    /// Counts each text, after the last row.
    pub fn close(&mut self) {
        self.codes.iter().for_each(|&code| self.texts[code as usize].count += 1);
    }

    pub fn contains(&self, text: &str) -> bool {
        self.texts.contains_key(text)
    }

    pub fn seen(&self) -> impl Iterator<Item = (&str, Seen)> {
        self.texts.iter().map(|(text, seen)| (&**text, *seen))
    }

    /// Each row's text, as an index into [`Self::seen`].
    pub fn into_codes(self) -> Vec<u32> {
        self.codes
    }
}
