//! Finds the header among the first rows, and the first row of data.

use std::collections::HashSet;
use std::ops::Range;

use super::looks::{LaterRows, Look, distinct_names, is_same};
use super::preview::Preview;
use super::records::Record;
use super::{tiers, units};
use crate::message;
use crate::read::cell::name_key;
use crate::read::note::{Note, Remedy};
use crate::read::{ReadError, ReadOptions};

/// How many rows may stand between the first that could be the header and the data.
const TOP_ROWS: usize = 100;
const DETAIL_ROWS: usize = 12;
const UNIT_ROWS: usize = 2;
const MOST_TIERS: usize = 4;

/// What is known of a file beforehand, as [`name_key`]s.
#[derive(Default)]
pub struct KnownWords {
    pub names: HashSet<String>,
    pub values: HashSet<String>,
}

/// Indices into the preview's rows. Those before `body`, other than the header, are not data.
pub struct Top {
    /// Empty where there is none, and then at `body`.
    pub header: Range<usize>,
    pub body: usize,
}

pub fn find(
    preview: &Preview,
    options: &ReadOptions,
    known: &KnownWords,
    notes: &mut Vec<Note>,
) -> Result<Top, ReadError> {
    let (rows, later) = (&preview.records[..], &LaterRows::new(preview));
    let is_kept = |row: &Record| options.keep_lines.contains(&row.start.line);
    let with_header = |header: Range<usize>| {
        let units =
            rows[header.end..].iter().take(UNIT_ROWS).take_while(|row| units::is_units(row, later) && !is_kept(row));
        Top { body: header.end + units.count(), header }
    };
    if let Some([first, last]) = options.header_lines {
        return match rows.partition_point(|row| row.start.line <= last) {
            0 => Err(ReadError::BadCall(message!("read-no-such-header", first, last))),
            end => Ok(with_header(0..end)),
        };
    }
    let first = rows.iter().position(|row| !later.is_title(row)).unwrap_or(0);
    let guess = || recognise(&rows[first..], known).unwrap_or_else(|| guess(&rows[first..], later));
    let header = match options.header {
        Some(false) => None,
        Some(true) => guess().or(Some(0)),
        None => guess(),
    };
    let Some(header) = header.map(|index| first + index) else {
        if let Some(row) = rows[..first].last().filter(|row| options.header.is_none() && later.is_misfit_header(row)) {
            return Err(ReadError::HeaderLength { line: row.start.line, found: row.reach(), expected: preview.width });
        }
        let first = rows[..first].iter().position(is_kept).unwrap_or(first);
        return Ok(Top { header: first..first, body: first });
    };
    let row = &rows[header];
    if options.header.is_none() && known.names.is_empty() && later.look(row) == Look::Unclear && later.recurs(row) {
        let note = Note::remark(message!("note-header-has-values", line = row.start.line));
        notes.push(note.on_lines(&[row.start.line]).with_remedy(Remedy::ChooseHeader));
    }
    Ok(with_header(with_tiers(rows, header, later)))
}

/// Adds the rows of group names above a row of the header, and the rows of their parts below it.
fn with_tiers(rows: &[Record], header: usize, later: &LaterRows) -> Range<usize> {
    let is_lower_tier = |upper: &Record, lower: &Record| {
        let is_names = later.look(lower) == Look::Names && !units::has_answers(lower, later);
        tiers::has_groups(upper, lower) && (is_names || tiers::has_filler(lower) || tiers::repeats_parts(upper, lower))
    };
    let above =
        rows[..=header].windows(2).rev().take(MOST_TIERS).take_while(|pair| tiers::has_groups(&pair[0], &pair[1]));
    let below = rows[header..].windows(3).take(MOST_TIERS).take_while(|next| is_lower_tier(&next[0], &next[1]));
    header - above.count()..header + 1 + below.count()
}

/// The header, or that there is none, where known names or values settle it.
fn recognise(rows: &[Record], known: &KnownWords) -> Option<Option<usize>> {
    if known.names.is_empty() {
        return None;
    }
    let hits =
        |keys: &HashSet<String>, row: &Record| row.filled().filter(|cell| keys.contains(&name_key(cell))).count();
    let index = (0..rows.len().min(DETAIL_ROWS)).rev().max_by_key(|&index| hits(&known.names, &rows[index]))?;
    let names = hits(&known.names, &rows[index]);
    if names > 0 && names >= hits(&known.values, &rows[index]) {
        return Some(Some(index));
    }
    (hits(&known.values, &rows[0]) > 0).then_some(None)
}

fn guess(rows: &[Record], later: &LaterRows) -> Option<usize> {
    let start = after_details(rows, later).unwrap_or(0);
    let is_names = |&index: &usize| match later.look(&rows[index]) {
        _ if later.is_title(&rows[index]) => false,
        Look::Unclear => {
            (!later.recurs(&rows[index]) || later.stands_out(&rows[index]))
                && rows[start..index].iter().all(|row| later.is_sparse(row))
        }
        look => look == Look::Names,
    };
    let above_data = (start..rows.len()).take(TOP_ROWS).take_while(|&index| !later.is_full_data(&rows[index]));
    let mut candidates: Vec<usize> = above_data.filter(is_names).collect();
    // A row of group names or of units names fewer columns than the header does.
    let most = candidates.iter().map(|&index| distinct_names(&rows[index])).max()?;
    candidates.retain(|&index| distinct_names(&rows[index]) * 4 > most * 3);
    let is_passed_over = |pair: &[usize]| {
        let (upper, lower) = (&rows[pair[0]], &rows[pair[1]]);
        let names_more = named_columns(lower) > named_columns(upper) && units::describes(lower, later);
        (later.could_be_title(upper) || names_more) && !units::has_units(lower, later) && !later.recurs(lower)
    };
    candidates.get(candidates.windows(2).take_while(|pair| is_passed_over(pair)).count()).copied()
}

/// The details of an export can look like data in a narrow table, but an empty line and a header follow them.
fn after_details(rows: &[Record], later: &LaterRows) -> Option<usize> {
    (1..rows.len().min(DETAIL_ROWS)).find(|&index| {
        let (above, row) = (&rows[..index], &rows[index]);
        let is_table = || index > 1 && above[1..].iter().all(|row| later.is_full_data(row)) && index * 2 > rows.len();
        row.start.line > above[index - 1].start.line + 1
            && rows.get(index + 1).is_some_and(|next| next.start.line == row.start.line + 1)
            && !later.is_title(row)
            && match later.look(row) {
                Look::Names => !units::has_units(row, later) && later.names_every_number_column(row),
                Look::Unclear => {
                    !later.has_numbers() && !later.recurs(row) && above.iter().all(|row| !later.recurs(row))
                }
                Look::Data => false,
            }
            && !above.iter().any(|earlier| is_same(earlier, row))
            && !is_table()
    })
}

/// An index column has no name, so an empty first cell counts as one.
fn named_columns(row: &Record) -> usize {
    row.filled().count() + usize::from(row.cell(0).is_empty())
}
