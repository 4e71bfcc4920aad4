//! Splits text into rows of cells.
//!
//! `csv-core` and `simd-csv` cannot serve. Neither knows runs of white space or a space before a quote, and both
//! accept an unclosed quote and pass over empty lines, which the notes must count.

use std::borrow::Cow;

use crate::read::{ReadError, Separator, limits::MAX_COLUMNS};

#[derive(Debug, Clone, Copy)]
pub struct Position {
    pub byte: usize,
    pub line: usize,
}

impl Default for Position {
    fn default() -> Self {
        Self { byte: 0, line: 1 }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Record<'a> {
    /// Without quotes or the spaces around them.
    pub cells: Vec<Cow<'a, str>>,
    pub start: Position,
    /// Where the following row starts.
    pub next: Position,
    /// The row as the file has it.
    pub raw: &'a str,
}

impl Record<'_> {
    /// How many cells there are up to the last that holds something.
    pub fn reach(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", |cell| cell)
    }

    /// Whether it begins as a comment does. It may still be a header or a row: `#,height` or `#ff0000,3`.
    pub fn has_comment_mark(&self) -> bool {
        let start = self.raw.trim_start_matches([' ', '"']);
        ["#", "//", "%", "```", ";;; "].iter().any(|mark| start.starts_with(mark))
    }
}

#[derive(Clone)]
pub struct Records<'a> {
    text: &'a str,
    /// A space stands for any run of white space.
    separator: u8,
    pub position: Position,
}

impl<'a> Records<'a> {
    /// With no separator, each line is one cell.
    pub fn new(text: &'a str, separator: Option<Separator>, position: Position) -> Self {
        Self { text, separator: separator.map_or(b'\n', Separator::byte), position }
    }

    /// The coming rows that are not empty, up to any that cannot be read.
    pub fn filled_rows(mut self) -> impl Iterator<Item = Record<'a>> {
        let mut record = Record::default();
        std::iter::from_fn(move || {
            while self.read(&mut record).ok()? {
                if record.reach() > 0 {
                    return Some(record.clone());
                }
            }
            None
        })
    }

    /// Reads the next row into `record`, and says whether there was one.
    pub fn read(&mut self, record: &mut Record<'a>) -> Result<bool, ReadError> {
        let bytes = self.text.as_bytes();
        let mut at = self.position.byte;
        if at >= bytes.len() {
            return Ok(false);
        }
        record.start = self.position;
        record.cells.clear();
        loop {
            let mut start = at;
            let mut quoted = None;
            if bytes.get(at).is_some_and(|&byte| byte <= b'"') {
                start = self.skip_padding(at);
                quoted = self.quoted(start)?;
            }
            let cell;
            (cell, at) = quoted.unwrap_or_else(|| self.bare(start));
            // Past the limit, one filled cell is enough to show that the row is too long.
            if record.cells.len() <= MAX_COLUMNS + usize::from(!cell.is_empty()) {
                record.cells.push(cell);
            }
            if self.separator == b' ' {
                at = self.skip_padding(at);
            }
            if matches!(bytes.get(at), None | Some(b'\n' | b'\r')) {
                break;
            }
            at += usize::from(self.separator != b' ');
        }
        record.raw = &self.text[record.start.byte..at];
        let line_end = if bytes[at..].starts_with(b"\r\n") { 2 } else { 1 };
        self.position = Position { byte: at + line_end, line: self.position.line + 1 };
        record.next = self.position;
        Ok(true)
    }

    #[inline]
    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.separator || byte == b'\n' || byte == b'\r' || (byte == b'\t' && self.separator == b' ')
    }

    fn skip_padding(&self, at: usize) -> usize {
        let is_padding = |&&byte: &&u8| {
            byte <= b' ' && (!self.ends_cell(byte) || (self.separator == b' ' && matches!(byte, b' ' | b'\t')))
        };
        at + self.text.as_bytes()[at..].iter().take_while(is_padding).count()
    }

    /// The cell that starts here, and where it ends.
    #[inline]
    fn bare(&self, start: usize) -> (Cow<'a, str>, usize) {
        let bytes = self.text.as_bytes();
        let end = start + bytes[start..].iter().take_while(|&&byte| !self.ends_cell(byte)).count();
        let mut last = end;
        while last > start && bytes[last - 1] <= b' ' {
            last -= 1;
        }
        (Cow::Borrowed(&self.text[start..last]), end)
    }

    /// Absent where no quote opens here, or where it is only part of the text: `"Big" Al`.
    fn quoted(&mut self, open: usize) -> Result<Option<(Cow<'a, str>, usize)>, ReadError> {
        let bytes = self.text.as_bytes();
        if bytes.get(open) != Some(&b'"') {
            return Ok(None);
        }
        let line = self.position.line;
        let (mut at, mut breaks, mut escape) = (open + 1, 0, None);
        loop {
            at += memchr::memchr3(b'"', b'\n', b'\r', &bytes[at..]).ok_or(ReadError::UnclosedQuote { line })? + 1;
            if bytes[at - 1] != b'"' {
                breaks += usize::from(!bytes[at - 1..].starts_with(b"\r\n"));
                continue;
            }
            let end = if self.separator == b' ' { at } else { self.skip_padding(at) };
            if bytes.get(end).is_none_or(|&byte| self.ends_cell(byte)) {
                self.position.line += breaks;
                let inside = self.text[open + 1..at - 1].trim_matches(|c| c <= ' ');
                return Ok(Some((escape.map_or(inside.into(), |escape| inside.replace(escape, "\"").into()), end)));
            } else if bytes[at - 2] == b'\\' && escape != Some("\"\"") && !bytes[at..].starts_with(b"\"\"") {
                escape = Some("\\\"");
            } else if bytes[at] == b'"' {
                (at, escape) = (at + 1, Some("\"\""));
            } else if breaks > 0 {
                return Err(ReadError::UnclosedQuote { line });
            } else {
                return Ok(None);
            }
        }
    }
}
