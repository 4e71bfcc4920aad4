//! Walks the lines below the header, and tells the rows of data from the rest.

use super::Layout;
use super::block::Block;
use super::body::Run;
use super::footer::total_label;
use super::preview::is_tolerable;
use super::records::{Position, Record, Records};
use super::skipped::{SkipReason, Skipped, SkippedLine};
use crate::message;
use crate::read::ReadError;
use crate::read::cell::is_number;
use crate::read::note::{Instances, Note};

/// Says whether a column has already held a text.
type IsValue<'a> = &'a dyn Fn(usize, &str) -> bool;

#[derive(Default)]
pub struct RowScanner {
    position: Position,
    pub count: usize,
    pub runs: Vec<Run>,
    is_last_optional: bool,
    /// Rows that fill the last column, and rows that lack it.
    with_last: usize,
    without_last: usize,
    /// Whether a total or a closing remark has been passed.
    is_below_table: bool,
    last_empty_line: Option<usize>,
    skipped: Skipped,
    swallowed: Instances,
    /// The line of the first row of the wrong length, and that length.
    first_ragged: (usize, usize),
}

impl RowScanner {
    pub fn new(layout: &Layout) -> Self {
        let Layout { body, is_last_optional, .. } = *layout;
        Self { position: body, is_last_optional, skipped: layout.skipped.clone(), ..Self::default() }
    }

    /// How far into the text they have been read.
    pub fn byte(&self) -> usize {
        self.position.byte
    }

    /// Reads as many regular rows as come next and fit in `block`, which may be none.
    pub fn read_block(&mut self, text: &str, layout: &Layout, block: &mut Block) {
        let run = Run { first_row: self.count, start: self.position };
        block.fill(text, layout, &mut self.position);
        self.runs.extend((block.rows > 0).then_some(run));
        self.count += block.rows;
        self.with_last += block.with_last;
    }

    /// Reads one line into `record`. Says whether it is a row of data, or nothing at the end of the text.
    pub fn read<'a>(
        &mut self,
        text: &'a str,
        layout: &Layout,
        record: &mut Record<'a>,
        is_value: IsValue,
    ) -> Result<Option<bool>, ReadError> {
        let mut records = Records::new(text, layout.separator, self.position);
        if !records.read(record)? {
            return Ok(None);
        }
        self.position = records.position;
        let is_kept = layout.kept_lines.contains(&record.start.line);
        let reason = if is_kept { None } else { self.reason_to_skip(layout, record, &records, is_value) };
        match reason {
            None => self.accept(layout, record),
            Some(SkipReason::Empty) if layout.is_all_data || record.start.byte >= layout.end_of_cells => {}
            Some(reason) => self.skipped.add(reason, record, self.count),
        }
        Ok(Some(reason.is_none()))
    }

    /// `rest` are the lines that follow.
    fn reason_to_skip(
        &mut self,
        layout: &Layout,
        record: &Record,
        rest: &Records,
        is_value: IsValue,
    ) -> Option<SkipReason> {
        // In a file of one column, an empty line among the rows is a row with a blank.
        if record.reach() == 0 && (layout.width > 1 || record.start.byte >= layout.end) {
            self.last_empty_line = Some(record.start.line);
            return Some(SkipReason::Empty);
        } else if layout.is_all_data {
        } else if is_header(layout, record) {
            return Some(SkipReason::RepeatedHeader);
        } else if let Some(reason) = self.reason_in_footer(layout, record, rest, is_value) {
            self.is_below_table = true;
            return Some(reason);
        } else if self.is_inner_remark(layout, record, rest) && !is_value(0, record.cell(0)) {
            return Some(SkipReason::Remark);
        }
        self.with_last += usize::from(record.reach() >= layout.core);
        self.without_last += usize::from(record.cells.len() + 1 == layout.core);
        if self.fits(layout, record) {
            return None;
        } else if self.skipped.count(SkipReason::WrongLength) == 0 {
            let found = if record.cells.len() > layout.width { record.reach() } else { record.cells.len() };
            self.first_ragged = (record.start.line, found);
        }
        Some(SkipReason::WrongLength)
    }

    fn fits(&self, layout: &Layout, record: &Record) -> bool {
        match record.cells.len() {
            length if length == layout.width => true,
            length if length > layout.width => record.reach() <= layout.core,
            length => record.reach() >= layout.core || (self.is_last_optional && length + 1 >= layout.core),
        }
    }

    fn accept(&mut self, layout: &Layout, record: &Record) {
        self.runs.push(Run { first_row: self.count, start: record.start });
        self.count += 1;
        // Two stray quotes make one cell of the rows between them.
        let (first, last) = (record.start.line, self.position.line - 1);
        if let Some(separator) = layout.separator.filter(|_| last > first && layout.width > 1) {
            let is_row = |line: &str| line.bytes().filter(|&byte| byte == separator.byte()).count() + 1 == layout.width;
            if record.raw.split(['\n', '\r']).filter(|line| !line.is_empty()).all(is_row) {
                self.swallowed.add_with(Some(first), || message!("line-range", first, last));
            }
        }
    }

    /// A total or a remark that no row of data follows.
    fn reason_in_footer(
        &self,
        layout: &Layout,
        record: &Record,
        rest: &Records,
        is_value: IsValue,
    ) -> Option<SkipReason> {
        if record.start.byte < layout.footer || self.count == 0 {
            return None;
        }
        let mut is_below_total = self.skipped.count(SkipReason::Total) > 0;
        // Where empty lines stand between rows too, they set nothing apart.
        let follows_gap =
            self.last_empty_line == Some(record.start.line - 1) && self.skipped.count(SkipReason::Empty) <= 3;
        let is_apart = self.is_below_table || follows_gap;
        let mut reason_of = |row: &Record| {
            let is_new = |column: usize| row.cell(column).is_empty() || !is_value(column, row.cell(column));
            let is_total = layout.computed_lines.contains(&row.start.line)
                || total_label(row, is_below_total).is_some_and(|column| is_below_total || is_new(column));
            is_below_total |= is_total;
            let is_remark = (is_loose_text(layout, row, is_apart) && (0..row.reach()).all(is_new))
                || (row.has_comment_mark() && (is_below_total || !self.fits(layout, row)));
            if is_total { Some(SkipReason::Total) } else { is_remark.then_some(SkipReason::Remark) }
        };
        let reason = reason_of(record)?;
        let below: Vec<Record> = rest.clone().filled_rows().collect();
        // A last row with a single word, such as a pupil's name, is data.
        let is_sentence = |row: &Record| {
            let is_set_apart = row.cells.len() == 1 || layout.core > 2 || row.cell(0).contains(": ");
            is_set_apart && row.filled().any(|cell| cell.contains([' ', ':']))
        };
        let is_sure =
            reason == SkipReason::Total || self.is_below_table || below.iter().chain([record]).any(is_sentence);
        (is_sure && below.iter().all(|row| reason_of(row).is_some())).then_some(reason)
    }

    /// A comment, or a title above a repeat of the header.
    fn is_inner_remark(&self, layout: &Layout, record: &Record, rest: &Records) -> bool {
        if layout.core < 2 || (record.reach() > 1 && record.cells.len() == layout.width) {
            return false;
        }
        let is_lone_text = record.reach() == 1 && !is_number(record.cell(0));
        let is_above_header = || rest.clone().filled_rows().next().is_some_and(|next| is_header(layout, &next));
        (record.has_comment_mark() && !self.fits(layout, record))
            || (is_lone_text && (record.raw.starts_with("# ") || is_above_header()))
    }

    /// Whether the whole file shows that the layout was wrong about its last column, in a way that matters.
    pub fn misjudged_last_column(&self) -> bool {
        let all = self.count + self.skipped.count(SkipReason::WrongLength);
        self.without_last > 0 && self.is_last_optional != (self.with_last * 2 < all)
    }

    pub fn check(&self, layout: &Layout) -> Result<(), ReadError> {
        let rows = self.skipped.count(SkipReason::WrongLength);
        let ((line, found), all) = (self.first_ragged, self.count + rows);
        if !is_tolerable(rows, all) {
            return Err(ReadError::Ragged { line, found, expected: layout.core, rows, all });
        }
        if self.count == 0 { Err(ReadError::NoRows) } else { Ok(()) }
    }

    /// Gives the lines that were skipped.
    pub fn finish(self, layout: &Layout, notes: &mut Vec<Note>) -> Vec<SkippedLine> {
        notes.extend(self.swallowed.note(|lines| Note::warning(message!("note-joined-by-quotes", lines))));
        notes.extend(self.skipped.notes(layout.core));
        self.skipped.lines
    }
}

/// Words in far fewer cells than a row has, or after a label such as `Source:`. Apart from the table, a number may follow.
fn is_loose_text(layout: &Layout, row: &Record, is_apart: bool) -> bool {
    let twice_filled = row.filled().count() * 2;
    let is_sparse = row.reach() == 1 || twice_filled < layout.usually_filled || row.cell(0).ends_with(':');
    let is_labelled =
        is_apart && twice_filled <= layout.usually_filled && row.filled().take(1).all(|cell| !is_number(cell));
    layout.core > 1 && (is_labelled || (is_sparse && !row.filled().any(is_number)))
}

fn is_header(layout: &Layout, record: &Record) -> bool {
    let is_same = |(name, cell): (&String, &str)| name.eq_ignore_ascii_case(cell.trim_start_matches('\u{FEFF}'));
    layout.header_rows.iter().any(|names| {
        names.len() == record.reach()
            && names.iter().zip(record.cells.iter().map(|cell| &**cell)).rev().all(is_same)
            && !names.iter().all(|name| is_number(name))
    })
}
