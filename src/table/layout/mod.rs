//! Where the table is in a text: its separator, its header, and which lines are its rows.

mod block;
mod footer;
mod header;
mod looks;
mod names;
mod records;
mod rows;
mod sample;
mod separator;

pub use block::{Block, Span};
pub use header::Known;
pub use names::unique_names;
use records::Position;
pub use records::Record;
pub use rows::Rows;

use super::note::{Instances, Notes, plural};
use super::source::Source;
use super::typing::{is_number, name_key};
use super::{ReadError, ReadOptions, Separator, limits};
use sample::Sample;

pub struct Layout {
    /// Absent where each line is one cell.
    pub separator: Option<Separator>,
    /// The header's cells as the file has them.
    pub header: Option<Vec<String>>,
    /// The header is one cell short, so its first name belongs to the second column.
    pub is_header_short: bool,
    pub body: Position,
    /// No total or closing remark starts before this byte.
    pub footer: usize,
    /// Only white space follows this byte.
    pub end: usize,
    /// The usual number of cells in a row.
    pub width: usize,
    /// `width` less the cells that only separators at the end of each row make.
    pub core: usize,
    /// Whether the last of the `core` columns is mostly empty, so that a row may lack it.
    pub is_last_optional: bool,
}

impl Layout {
    #[inline(never)]
    pub fn find(
        source: &mut Source,
        options: &ReadOptions,
        known: &Known,
        notes: &mut Notes,
    ) -> Result<Self, ReadError> {
        let (separator, start) = choose_separator(source, options, known, notes)?;
        let sample = Sample::take(&source.text, separator, start);
        let rows = &sample.records;
        if rows.is_empty() {
            return Err(sample.error.unwrap_or(ReadError::Empty));
        }
        let top = if source.kinds.is_empty() {
            header::find(&sample, options.header, known)?
        } else {
            header::Top { header: Some(0), body: 1 }
        };
        let Some(first) = rows.get(top.body) else {
            limits::check_shape(0, rows[top.header.unwrap_or(0)].reach())?;
            return Err(sample.error.unwrap_or(ReadError::NoRows));
        };
        note_skipped(&rows[..top.header.unwrap_or(top.body)], "line", " above the table", notes);
        note_skipped(
            &rows[top.header.map_or(top.body, |header| header + 1)..top.body],
            "row",
            " of units or remarks below the header",
            notes,
        );

        let (header, body) = (top.header.map(|header| &rows[header]), &rows[top.body..]);
        let usual: Vec<usize> = body.iter().filter(|row| row.cells.len() == sample.width).map(Record::reach).collect();
        let mostly_reach = |length: usize| usual.iter().filter(|&&reach| reach >= length).count() * 2 > usual.len();
        let is_header_short = source.kinds.is_empty()
            && header.is_some_and(|row| row.cells.len() + 1 == sample.width)
            && mostly_reach(sample.width);
        if is_header_short {
            let line = header.map_or(0, |row| row.start.line);
            notes.warn(
                "header",
                Some(0),
                format!("The header on line {line} is one name short, so the first column has none."),
            );
        }
        let named = header.map_or(0, Record::reach);
        let mut core = usual.iter().copied().fold(named, usize::max).max(1);
        // Without a header, a last column that most rows lack shows only in the few that have it.
        let longer = body.iter().filter(|row| row.reach() == sample.width + 1).count();
        if header.is_none() && !sample::is_tolerable(longer, body.len()) && mostly_reach(sample.width) {
            let fits_columns =
                |row: &Record| (0..sample.width).all(|i| is_number(row.cell(i)) == is_number(first.cell(i)));
            let are_remarks = body
                .iter()
                .filter(|row| row.reach() > sample.width)
                .all(|row| fits_columns(row) && !is_number(row.cell(sample.width)));
            core += usize::from(are_remarks && first.filled().any(is_number));
        }
        limits::check_shape(0, core)?;
        Ok(Self {
            separator,
            header: header.map(|row| row.cells[..named].iter().map(|cell| cell.to_string()).collect()),
            is_header_short,
            body: if top.header.is_some() { rows[top.body - 1].next } else { first.start },
            end: source.text.trim_end().len(),
            footer: footer::earliest_start(&source.text),
            width: sample.width.max(core).min(limits::MAX_COLUMNS),
            core,
            is_last_optional: body.iter().filter(|row| row.reach() >= core).count() * 2 < body.len(),
        })
    }

    /// Empty where the file gives the column no name.
    pub fn name(&self, column: usize) -> &str {
        let index = column.checked_sub(usize::from(self.is_header_short));
        self.header.as_ref().zip(index).and_then(|(names, index)| names.get(index)).map_or("", String::as_str)
    }
}

fn choose_separator(
    source: &mut Source,
    options: &ReadOptions,
    known: &Known,
    notes: &mut Notes,
) -> Result<(Option<Separator>, Position), ReadError> {
    let declared = separator::declared(&source.text);
    let start = declared.map_or(Position::default(), |(_, start)| start);
    if source.separator.is_some() {
        return Ok((source.separator, start));
    }
    let mut separator = options.separator.or(declared.map(|(separator, _)| separator));
    // A file of one known column is not split, even at the commas of `1,52`.
    let first_line = source.text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    if separator.is_none() && (known.names.is_empty() || !known.names.contains(&name_key(first_line.trim_matches('"'))))
    {
        separator = separator::guess(&source.text, start);
        if separator.is_none()
            && let Some(lines) = separator::unwrap_lines(&source.text, start)?
        {
            notes.tell("quotes", None, "Each whole line was in quotes, from line 1 on. They were taken off.".into());
            separator = separator::guess(&lines, start);
            source.text = lines;
        }
    }
    source.format.separator = separator;
    Ok((separator, start))
}

#[inline(never)]
fn skipped(lines: &Instances, noun: &str, place: &str) -> Option<String> {
    let listed = lines.listed()?;
    Some(format!("Skipped {}{place}: {listed}.", plural(lines.count, noun)))
}

fn note_skipped(rows: &[Record], noun: &'static str, place: &str, notes: &mut Notes) {
    let mut lines = Instances::default();
    rows.iter().for_each(|row| lines.add(row.start.line, row.raw.trim_end_matches([',', ';'])));
    let Some(text) = skipped(&lines, noun, place) else { return };
    let could_be_data = |row: &Record| !row.has_comment_mark() && row.filled().count() > 2;
    if rows.iter().any(could_be_data) { notes.warn(noun, None, text) } else { notes.tell(noun, None, text) }
}
