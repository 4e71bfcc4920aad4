//! Reads a second file with the kinds, spellings, decimal marks and units of a first.

use std::borrow::Cow;

use super::conform::{conform, override_of};
use super::pairing::{known_words, pair};
use super::scan::Scan;
use super::scanned::Scanned;
use super::typing::{ColumnNotes, ColumnOverride, Retyping};
use super::{
    Column, ColumnKind, Decimal, Kind, Line, Lines, Note, ReadError, ReadOptions, Schema, Separator, limits, snapshot,
};
use crate::budget::{Progress, at_once, may_pause};
use crate::read::note::condense;

#[derive(Debug, Clone)]
pub struct Matched {
    /// One for each schema; absent where the file lacks that column.
    /// Labels are the schema's, followed by those that it had not seen.
    pub columns: Vec<Option<Column>>,
    pub rows: usize,
    /// The names of all the file's columns, in its own order.
    pub header: Vec<String>,
    /// Their `column` is an index into `header`.
    pub notes: Vec<Note>,
    /// The file's separator and decimal mark, for writing it out again.
    pub separator: Separator,
    pub decimal: Decimal,
    pub lines: Lines,
    /// For each name in `header`, its place among the cells of a line.
    pub places: Vec<usize>,
}

impl Matched {
    /// A line's cells as the file has them, one for each name in `header`. Of a line that is too long, the last holds all the rest.
    pub fn cells<'a>(&'a self, line: Line<'a>) -> impl Iterator<Item = Cow<'a, str>> {
        self.places.iter().map(move |&place| match self.places.last() == Some(&place) && line.reach() > place + 1 {
            true => {
                let rest: Vec<&str> = (place..line.reach()).map(|place| line.cell(place)).collect();
                rest.join(&char::from(self.separator.byte()).to_string()).into()
            }
            false => line.cell(place).into(),
        })
    }
}

/// Reads a whole file at once.
pub fn read_like(bytes: &[u8], schemas: &[Schema], locale: Option<&str>) -> Result<Matched, ReadError> {
    at_once(read_like_in_slices(bytes, schemas, &ReadOptions::in_locale(locale), &Progress::default()))
}

/// Columns are matched by name, in any order, or by place where neither file has a header. The options are followed
/// about the file as a whole, and the schemas say how to read its columns.
pub async fn read_like_in_slices(
    bytes: &[u8],
    schemas: &[Schema],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Matched, ReadError> {
    limits::check_size(bytes.len() as u64)?;
    if snapshot::is_snapshot(bytes) {
        return match_snapshot(bytes, schemas, progress).await;
    }
    let mut scan = Scan::start(copied(bytes).await, options.clone(), known_words(schemas)).await?;
    let (has_header, mut lines) = (scan.format().header, scan.empty_lines());
    let overrides = |names: &[String]| {
        let mut overrides = vec![ColumnOverride::default(); names.len()];
        for (schema, index) in schemas.iter().zip(pair(schemas, names, has_header)) {
            index.into_iter().for_each(|index| overrides[index] = override_of(schema));
        }
        overrides
    };
    while !scan.advance(&overrides, Some(&mut |record, is_data| lines.push(record, is_data)))? {
        progress.reach(scan.progress()).await;
    }
    let mut scanned = scan.into_scanned(&overrides);
    let (pairs, mut columns) = (pair(schemas, &scanned.names, has_header), vec![None; schemas.len()]);
    for index in 0..scanned.names.len() {
        progress.reach(1.0).await;
        let Some(place) = pairs.iter().position(|&paired| paired == Some(index)) else {
            scanned.skip_column();
            continue;
        };
        let column = match schemas[place].origin.replacements[..] {
            [] => scanned.next_column(true).await,
            _ => Some(next_with_replacements(&mut scanned, index, &lines, &schemas[place], options)),
        };
        columns[place] = column.map(|column| conform(column, &schemas[place], index, &mut scanned.notes));
    }
    let (separator, decimal) = marks(&scanned);
    let Scanned { rows, notes, names: header, places, .. } = scanned;
    Ok(Matched { columns, rows, notes: condense(notes, &header), header, separator, decimal, lines, places })
}

async fn copied(bytes: &[u8]) -> Vec<u8> {
    const BYTES_BETWEEN_PAUSES: usize = 1 << 22;
    let mut copy = Vec::with_capacity(bytes.len());
    for part in bytes.chunks(BYTES_BETWEEN_PAUSES) {
        copy.extend_from_slice(part);
        may_pause().await;
    }
    copy
}

fn next_with_replacements(
    scanned: &mut Scanned,
    index: usize,
    lines: &Lines,
    schema: &Schema,
    options: &ReadOptions,
) -> Column {
    scanned.skip_column();
    let (given, habits, origin) = (override_of(schema), scanned.habits(true), schema.origin.clone());
    let rows = (0..scanned.rows).map(|row| lines.of_row(row));
    let cells = rows.map(|line| (line.cell(scanned.places[index]), line.number())).collect();
    let mut notes = ColumnNotes { index, name: &scanned.names[index], all: &mut scanned.notes };
    Retyping { given, habits, chosen_decimal: options.decimal, origin }.column(cells, &mut notes)
}

async fn match_snapshot(bytes: &[u8], schemas: &[Schema], progress: &Progress) -> Result<Matched, ReadError> {
    let (found, mut notes) = (snapshot::read(bytes, &ReadOptions::default(), progress).await?, Vec::new());
    let header: Vec<String> = found.iter().map(|column| column.name.clone()).collect();
    let mut columns = Vec::new();
    for schema in schemas {
        columns.push(header.iter().position(|name| *name == schema.name).map(|index| {
            let mut column = found[index].clone();
            if schema.origin.groups.is_none() && schema.origin.notation.is_none() {
                let kind = if schema.kind == Kind::Number { ColumnKind::Number } else { ColumnKind::Category };
                snapshot::convert(&mut column, kind, None);
            }
            conform(column, schema, index, &mut notes)
        }));
        may_pause().await;
    }
    Ok(Matched {
        columns,
        rows: found[0].len(),
        notes: condense(notes, &header),
        header,
        separator: Separator::Comma,
        decimal: Decimal::Point,
        lines: Lines::default(),
        places: Vec::new(),
    })
}

/// Where the file shows only one of its separator and its decimal mark, the other is what spreadsheets pair with it.
fn marks(Scanned { format, shown_decimal, .. }: &Scanned) -> (Separator, Decimal) {
    let decimal = shown_decimal.unwrap_or(match format.separator {
        Some(Separator::Comma) => Decimal::Point,
        Some(Separator::Semicolon) => Decimal::Comma,
        _ => format.decimal.unwrap_or_default(),
    });
    let paired = if decimal == Decimal::Comma { Separator::Semicolon } else { Separator::Comma };
    (format.separator.unwrap_or(paired), decimal)
}
