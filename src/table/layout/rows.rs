//! Walks the lines below the header, and tells the rows of data from the rest.

use super::block::Block;
use super::footer::total_label;
use super::records::{Position, Record, Records};
use super::{Layout, sample::is_tolerable, skipped};
use crate::table::ReadError;
use crate::table::note::{Instances, Notes, plural};
use crate::table::typing::is_number;

#[derive(Default)]
pub struct Rows {
    pub position: Position,
    pub count: usize,
    is_last_optional: bool,
    /// Rows that fill the last column, and rows that lack it.
    with_last: usize,
    without_last: usize,
    /// Empty rows count only once a row of data follows them.
    pending_empty: Vec<usize>,
    pending_count: usize,
    empty: Instances,
    remarks: Instances,
    repeats: Instances,
    totals: Instances,
    swallowed: Instances,
    ragged: Instances,
    first_ragged: (usize, usize),
}

impl Rows {
    pub fn new(layout: &Layout) -> Self {
        Self { position: layout.body, is_last_optional: layout.is_last_optional, ..Self::default() }
    }

    /// Reads as many regular rows as come next and fit in `block`, which may be none.
    pub fn read_block(&mut self, text: &str, layout: &Layout, block: &mut Block) {
        block.fill(text, layout, &mut self.position);
        self.count += block.rows;
        self.with_last += block.with_last;
        if block.rows > 0 {
            self.count_empty_rows();
        }
    }

    fn count_empty_rows(&mut self) {
        for index in 0..std::mem::take(&mut self.pending_count) {
            self.empty.add_with(|| format!("line {}", self.pending_empty[index]));
        }
        self.pending_empty.clear();
    }

    /// Reads one line into `record`. Says whether it is a row of data, or nothing at the end of the text.
    /// `is_value` says whether a column has already held a text.
    pub fn read<'a>(
        &mut self,
        text: &'a str,
        layout: &Layout,
        record: &mut Record<'a>,
        is_value: impl Fn(usize, &str) -> bool,
    ) -> Result<Option<bool>, ReadError> {
        let mut records = Records::new(text, layout.separator, self.position);
        if !records.read(record)? {
            return Ok(None);
        }
        self.position = records.position;
        let (line, reach) = (record.start.line, record.reach());
        // In a file of one column, an empty line among the rows is a row with a blank.
        if reach == 0 && (layout.width > 1 || record.start.byte >= layout.end) {
            self.pending_count += 1;
            self.pending_empty.extend((self.pending_count <= 3).then_some(line));
        } else if is_header(layout, record) {
            self.repeats.add_with(|| format!("line {line}"));
        } else if record.start.byte >= layout.footer
            && let Some(column) = total_label(record, self.totals.count > 0)
            && (self.totals.count > 0 || !is_value(column, record.cell(column)))
            && self.count > 0
            && is_at_end(layout, records.clone(), true)
        {
            self.totals.add(line, record.cell(column));
        } else if self.is_remark(layout, record, &records) && !is_value(0, record.cell(0)) {
            self.remarks.add(line, record.raw.trim_end_matches([',', ';']));
        } else {
            self.with_last += usize::from(reach >= layout.core);
            self.without_last += usize::from(record.cells.len() + 1 == layout.core);
            if self.fits(layout, record) {
                self.accept(layout, record);
                return Ok(Some(true));
            }
            let found = if record.cells.len() > layout.width { reach } else { record.cells.len() };
            self.first_ragged = if self.ragged.count == 0 { (line, found) } else { self.first_ragged };
            self.ragged.add_with(|| format!("line {line} has {}", plural(found, "cell")));
        }
        Ok(Some(false))
    }

    fn fits(&self, layout: &Layout, record: &Record) -> bool {
        match record.cells.len() {
            length if length == layout.width => true,
            length if length > layout.width => record.reach() <= layout.core,
            length => record.reach() >= layout.core || (self.is_last_optional && length + 1 >= layout.core),
        }
    }

    fn accept(&mut self, layout: &Layout, record: &Record) {
        self.count += 1;
        self.count_empty_rows();
        // Two stray quotes make one cell of the rows between them.
        let (first, last) = (record.start.line, self.position.line - 1);
        if let Some(separator) = layout.separator.filter(|_| last > first && layout.width > 1) {
            let is_row = |line: &str| line.bytes().filter(|&byte| byte == separator.byte()).count() + 1 == layout.width;
            if record.raw.split(['\n', '\r']).filter(|line| !line.is_empty()).all(is_row) {
                self.swallowed.add_with(|| format!("lines {first} to {last}"));
            }
        }
    }

    /// A comment, a title above a repeat of the header, or words below the table.
    fn is_remark(&self, layout: &Layout, record: &Record, rest: &Records) -> bool {
        if layout.core < 2 || (record.reach() > 1 && record.cells.len() == layout.width) {
            return false;
        }
        let is_lone_text = record.reach() == 1 && !is_number(record.cell(0));
        let is_sentence = || record.cells.len() == 1 || layout.core > 2 || record.cell(0).contains(": ");
        let is_above_header = || ahead(rest.clone()).next().is_some_and(|next| is_header(layout, &next));
        if record.has_comment_mark() && !self.fits(layout, record) || (is_lone_text && record.raw.starts_with("# ")) {
            return true;
        }
        is_lone_text
            && (is_above_header()
                || (record.cell(0).contains([' ', ':'])
                    && is_sentence()
                    && is_at_end(layout, rest.clone(), self.totals.count > 0)))
    }

    /// Whether the whole file shows that the layout was wrong about its last column, in a way that matters.
    pub fn misjudged_last_column(&self) -> bool {
        self.without_last > 0 && self.is_last_optional != (self.with_last * 2 < self.count + self.ragged.count)
    }

    pub fn check(&self, layout: &Layout) -> Result<(), ReadError> {
        let (rows, all) = (self.ragged.count, self.count + self.ragged.count);
        if !is_tolerable(rows, all) {
            let (line, found) = self.first_ragged;
            return Err(ReadError::Ragged { line, found, expected: layout.core, rows, all });
        }
        if self.count == 0 { Err(ReadError::NoRows) } else { Ok(()) }
    }

    pub fn add_notes(&self, layout: &Layout, mentions_empty_rows: bool, notes: &mut Notes) {
        if let Some(listed) = self.ragged.listed() {
            let rows = plural(self.ragged.count, "row");
            notes.warn(
                "ragged",
                None,
                format!("Skipped {rows} of the wrong length: {listed}, where the table has {}.", layout.core),
            );
        }
        if let Some(listed) = self.swallowed.listed() {
            notes.warn(
                "quotes",
                None,
                format!("Quotes join {listed} into one row. If they are separate rows, remove the quotes."),
            );
        }
        if let Some(text) = skipped(&self.totals, "row", " of totals") {
            notes.warn("totals", None, text);
        }
        if let Some(text) = skipped(&self.remarks, "line", " of remarks") {
            notes.tell("remarks", None, text);
        }
        if let Some(text) = skipped(&self.repeats, "repeat", " of the header") {
            notes.tell("repeats", None, text);
        }
        if mentions_empty_rows && let Some(text) = skipped(&self.empty, "empty row", "") {
            notes.tell("empty", None, text);
        }
    }
}

fn is_at_end(layout: &Layout, rest: Records, mut is_below_total: bool) -> bool {
    let mut is_footer = |row: &Record| {
        let is_total = total_label(row, is_below_total).is_some();
        is_below_total |= is_total;
        is_total || (row.reach() == 1 && layout.core > 1) || row.has_comment_mark()
    };
    rest.position.byte >= layout.footer && ahead(rest).all(|row| is_footer(&row))
}

/// The coming lines that are not empty.
fn ahead(mut records: Records<'_>) -> impl Iterator<Item = Record<'_>> {
    let mut record = Record::default();
    std::iter::from_fn(move || {
        while records.read(&mut record).ok()? {
            if record.reach() > 0 {
                return Some(record.clone());
            }
        }
        None
    })
}

fn is_header(layout: &Layout, record: &Record) -> bool {
    layout.header.as_ref().is_some_and(|names| {
        names.len() == record.reach()
            && names
                .iter()
                .zip(&record.cells)
                .rev()
                .all(|(name, cell)| name.eq_ignore_ascii_case(cell.trim_start_matches('\u{FEFF}')))
            && !names.iter().all(|name| is_number(name))
    })
}
