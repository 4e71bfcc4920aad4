//! Finds the header among the first rows, and the first row of data.

use std::collections::HashSet;

use super::looks::{Body, Look, distinct_names, is_same};
use super::records::Record;
use super::sample::Sample;
use crate::table::ReadError;
use crate::table::typing::name_key;

/// How many rows may stand between the first that could be the header and the data.
const TOP_ROWS: usize = 100;
const DETAIL_ROWS: usize = 12;
const UNIT_ROWS: usize = 2;

/// What is known of a file beforehand, as [`name_key`]s.
#[derive(Default)]
pub struct Known {
    pub names: HashSet<String>,
    pub values: HashSet<String>,
}

/// Indices into the sample's rows. Those before `body`, other than the header, are not data.
pub struct Top {
    pub header: Option<usize>,
    pub body: usize,
}

pub fn find(sample: &Sample, wish: Option<bool>, known: &Known) -> Result<Top, ReadError> {
    let (rows, body) = (&sample.records[..], Body::new(sample));
    let first = rows.iter().position(|row| !body.is_title(row)).unwrap_or(0);
    let guess = || recognise(&rows[first..], known).unwrap_or_else(|| guess(&rows[first..], &body));
    let header = match wish {
        Some(false) => None,
        Some(true) => guess().or(Some(0)),
        None => guess(),
    };
    let Some(header) = header.map(|index| first + index) else {
        if let Some(row) = rows[..first].last().filter(|row| wish.is_none() && body.is_misfit_header(row)) {
            return Err(ReadError::HeaderLength { line: row.start.line, found: row.reach(), expected: sample.width });
        }
        return Ok(Top { header: None, body: first });
    };
    let units = rows[header + 1..].iter().take(UNIT_ROWS).take_while(|row| body.is_units(row)).count();
    Ok(Top { header: Some(header), body: header + 1 + units })
}

/// The header, or that there is none, where known names or values settle it.
fn recognise(rows: &[Record], known: &Known) -> Option<Option<usize>> {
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

fn guess(rows: &[Record], body: &Body) -> Option<usize> {
    let start = after_details(rows, body).unwrap_or(0);
    let is_names = |&index: &usize| match body.look(&rows[index]) {
        _ if body.is_title(&rows[index]) => false,
        Look::Unclear => !body.recurs(&rows[index]) && rows[start..index].iter().all(|row| body.is_sparse(row)),
        look => look == Look::Names,
    };
    let above_data = (start..rows.len()).take(TOP_ROWS).take_while(|&index| !body.is_full_data(&rows[index]));
    let mut candidates: Vec<usize> = above_data.filter(is_names).collect();
    // A row of group names or of units names fewer columns than the header does.
    let most = candidates.iter().map(|&index| distinct_names(&rows[index])).max()?;
    candidates.retain(|&index| distinct_names(&rows[index]) * 4 > most * 3);
    let is_passed_over = |pair: &[usize]| {
        body.could_be_title(&rows[pair[0]]) && !body.has_units(&rows[pair[1]]) && !body.recurs(&rows[pair[1]])
    };
    candidates.get(candidates.windows(2).take_while(|pair| is_passed_over(pair)).count()).copied()
}

/// The details of an export can look like data in a narrow table, but an empty line and a header follow them.
fn after_details(rows: &[Record], body: &Body) -> Option<usize> {
    (1..rows.len().min(DETAIL_ROWS)).find(|&index| {
        let (above, row) = (&rows[..index], &rows[index]);
        let is_table = || index > 1 && above[1..].iter().all(|row| body.is_full_data(row)) && index * 2 > rows.len();
        row.start.line > above[index - 1].start.line + 1
            && rows.get(index + 1).is_some_and(|next| next.start.line == row.start.line + 1)
            && !body.is_title(row)
            && match body.look(row) {
                Look::Names => !body.has_units(row) && body.names_every_number_column(row),
                Look::Unclear => !body.has_numbers() && !body.recurs(row) && above.iter().all(|row| !body.recurs(row)),
                Look::Data => false,
            }
            && !above.iter().any(|earlier| is_same(earlier, row))
            && !is_table()
    })
}
