//! Works out the layout from the first rows.

use super::header::{self, KnownWords, Top};
use super::preview::{Preview, is_tolerable};
use super::records::{Position, Record, Records};
use super::skipped::{SkipReason, Skipped};
use super::{Layout, footer, separator, tiers};
use crate::message;
use crate::read::cell::{is_number, name_key};
use crate::read::note::{Note, Remedy};
use crate::read::source::Source;
use crate::read::{ReadError, ReadOptions, Separator, limits};

impl Layout {
    #[inline(never)]
    pub fn find(
        source: &mut Source,
        options: &ReadOptions,
        known: &KnownWords,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ReadError> {
        let (separator, start) = choose_separator(source, options, known, notes)?;
        let mut skipped = Skipped::default();
        let preview_start = start_of_header(&source.text, options).unwrap_or(start);
        let above = Records::new(&source.text[..preview_start.byte], separator, start);
        above.filled_rows().for_each(|row| skipped.add(SkipReason::Title, &row, 0));
        let preview = Preview::take(&source.text, separator, preview_start);
        let rows = &preview.records;
        if rows.is_empty() && options.header_lines.is_none() {
            return Err(preview.error.unwrap_or(ReadError::Empty));
        }
        let is_all_data = !source.declared.is_empty();
        let top =
            if is_all_data { Top { header: 0..1, body: 1 } } else { header::find(&preview, options, known, notes)? };
        let (header, body) = (&rows[top.header.clone()], &rows[top.body..]);
        let named = header.iter().map(Record::reach).max().unwrap_or(0);
        limits::check_shape(0, named)?;
        let Some(first) = body.first() else { return Err(preview.error.unwrap_or(ReadError::NoRows)) };
        rows[..top.header.start].iter().for_each(|row| skipped.add(SkipReason::Title, row, 0));
        rows[top.header.end..top.body].iter().for_each(|row| skipped.add(SkipReason::Units, row, 0));

        let usual: Vec<usize> = body.iter().filter(|row| row.cells.len() == preview.width).map(Record::reach).collect();
        let are_rows_full = usual.iter().filter(|&&reach| reach >= preview.width).count() * 2 > usual.len();
        let mut names = tiers::join(header);
        if let ([row], true) = (header, are_rows_full && !is_all_data)
            && row.cells.len() + 1 == preview.width
        {
            names.insert(0, String::new());
            let line = row.start.line;
            notes.push(Note::warning(message!("note-short-header", line)).in_column(0).on_lines(&[line]));
        }
        let header_lines = header.first().zip(header.last()).map(|(first, last)| [first.start.line, last.start.line]);
        if let Some([first, last]) = header_lines.filter(|_| header.len() > 1) {
            let note = Note::remark(message!("note-joined-header", first, last));
            notes.push(note.on_lines(&[first, last]).with_remedy(Remedy::ChooseHeader));
        }
        let has_remarks = header.is_empty() && are_rows_full && has_column_of_remarks(body, preview.width);
        let core = usual.iter().copied().fold(named, usize::max).max(1) + usize::from(has_remarks);
        limits::check_shape(0, core)?;
        let mut filled: Vec<usize> = body.iter().map(|row| row.filled().count()).collect();
        filled.sort_unstable();
        let layout = Self {
            separator,
            header_rows: header
                .iter()
                .map(|row| row.cells[..row.reach()].iter().map(|it| it.to_string()).collect())
                .collect(),
            names,
            skipped,
            body: if header.is_empty() { first.start } else { rows[top.body - 1].next },
            footer: footer::earliest_start(&source.text),
            computed_lines: if preview.is_whole { footer::computed_lines(body) } else { Vec::new() },
            kept_lines: options
                .keep_lines
                .iter()
                .copied()
                .chain(footer::ordinary_line(body).filter(|_| preview.is_whole))
                .collect(),
            is_all_data,
            end_of_cells: footer::without_empty_rows(&source.text).len(),
            end: source.text.trim_end().len(),
            width: preview.width.max(core).min(limits::MAX_COLUMNS),
            core,
            usually_filled: filled[filled.len() / 2],
            is_last_optional: body.iter().filter(|row| row.reach() >= core).count() * 2 < body.len(),
        };
        (source.format.header, source.format.header_lines) = (layout.has_header(), header_lines);
        Ok(layout)
    }
}

/// Without a header, a last column that most rows lack shows only in the few that have it.
fn has_column_of_remarks(body: &[Record], width: usize) -> bool {
    let longer = body.iter().filter(|row| row.reach() == width + 1).count();
    let fits_columns = |row: &Record| (0..width).all(|at| is_number(row.cell(at)) == is_number(body[0].cell(at)));
    !is_tolerable(longer, body.len())
        && body[0].filled().any(is_number)
        && body.iter().filter(|row| row.reach() > width).all(|row| fits_columns(row) && !is_number(row.cell(width)))
}

/// Where the user has named the header's lines, what stands above them has no say in any guess.
fn start_of_header(text: &str, options: &ReadOptions) -> Option<Position> {
    let ([line, _], bytes) = (options.header_lines?, text.as_bytes());
    let mut ends = memchr::memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    let byte = line.checked_sub(2).map_or(0, |breaks| ends.nth(breaks).map_or(text.len(), |end| end + 1));
    Some(Position { byte, line: line.max(1) })
}

fn choose_separator(
    source: &mut Source,
    options: &ReadOptions,
    known: &KnownWords,
    notes: &mut Vec<Note>,
) -> Result<(Option<Separator>, Position), ReadError> {
    let declared = separator::declared(&source.text);
    let start = declared.map_or(Position::default(), |(_, start)| start);
    if source.separator.is_some() {
        return Ok((source.separator, start));
    }
    let mut separator = options.separator.or(declared.map(|(separator, _)| separator));
    let guess = |text: &str| separator::guess(text, start_of_header(text, options).unwrap_or(start));
    // A file of one known column is not split, even at the commas of `1,52`.
    let first_line = source.text.trim_start().split(['\n', '\r']).next().unwrap_or_default();
    if separator.is_none() && (known.names.is_empty() || !known.names.contains(&name_key(first_line.trim_matches('"'))))
    {
        if let Some(text) = separator::undouble_tabs(&source.text, start) {
            notes.push(Note::remark(message!("note-doubled-tabs")));
            source.text = text;
        }
        separator = guess(&source.text);
        if separator.is_none()
            && let Some(lines) = separator::unwrap_lines(&source.text, start)?
        {
            notes.push(Note::remark(message!("note-quoted-lines")));
            separator = guess(&lines);
            source.text = lines;
        }
    }
    source.format.separator = separator;
    Ok((separator, start))
}
