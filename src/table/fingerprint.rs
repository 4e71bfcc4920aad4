//! Ways to know a table again, and a value in it, that hold none of its values. A link without the data carries these.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Cell, Column, Table};

/// Digests of all the cells. They are too short to work the cells out from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Fingerprint {
    pub in_any_order: u16,
    pub in_order: u16,
}

impl Fingerprint {
    pub fn of(table: &Table) -> Self {
        let rows = row_hashes(table, None);
        Self { in_any_order: unordered_digest(rows.iter().copied()), in_order: ordered_digest(&rows) }
    }
}

/// A value of a number column, named twice: its rank outlasts a sorting of the rows, and its row an edit of another cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Landmark {
    pub column: usize,
    pub row: usize,
    /// Its place among the column's values, from the lowest. Equal values share the middle one of their places.
    pub rank: usize,
    /// How many rows the table had.
    pub rows: usize,
    /// A digest of the column's values in any order. While it is the same, the rank is exact.
    pub values: u16,
    /// A digest of the other columns in order. While it is the same, the rows are where they were.
    pub others: u16,
}

/// How many places edits of other cells may have moved a value. Any further, and its own cell was edited.
const MOST_DRIFT: usize = 3;

impl Landmark {
    /// Nothing unless the cell holds a number.
    pub fn of(table: &Table, column: usize, row: usize) -> Option<Self> {
        let cells = table.columns.get(column)?;
        let (rank, rows) = (rank_of(cells.as_numbers(), row)?, table.rows);
        let others = ordered_digest(&row_hashes(table, Some(column)));
        Some(Self { column, row, rank, rows, values: unordered_digest(cell_hashes(cells)), others })
    }

    /// A row that holds the value, in a copy of the table that may have been sorted, edited or added to.
    pub fn find(&self, table: &Table) -> Option<usize> {
        let column = table.columns.get(self.column)?;
        let values = column.as_numbers();
        if unordered_digest(cell_hashes(column)) != self.values && self.is_in_its_row(table) {
            return Some(self.row);
        }
        let mut rows: Vec<usize> = (0..values.len()).filter(|&row| !values[row].is_nan()).collect();
        let rank = (self.rank as u64 * table.rows as u64).checked_div(self.rows as u64)? as usize;
        let rank = rank.min(rows.len().checked_sub(1)?);
        Some(*rows.select_nth_unstable_by(rank, |&a, &b| values[a].total_cmp(&values[b])).1)
    }

    fn is_in_its_row(&self, table: &Table) -> bool {
        let Some(values) = table.columns[self.column].as_numbers().get(..self.rows) else { return false };
        rank_of(values, self.row).is_some_and(|rank| rank.abs_diff(self.rank) <= MOST_DRIFT)
            && ordered_digest(&row_hashes(table, Some(self.column))[..self.rows]) == self.others
    }
}

fn rank_of(values: &[f64], row: usize) -> Option<usize> {
    let value = *values.get(row).filter(|value| !value.is_nan())?;
    let lower = values.iter().filter(|&&other| other < value).count();
    Some(lower + values.iter().filter(|&&other| other == value).count() / 2)
}

fn cell_hashes(column: &Column) -> impl Iterator<Item = u64> {
    let hash = |label: &String| label.bytes().fold(1, |hash, byte| mix(hash ^ u64::from(byte)));
    let labels: Vec<u64> = column.labels().iter().map(hash).collect();
    (0..column.len()).map(move |row| match column.cell(row) {
        Cell::Number(value) => value.to_bits(),
        Cell::Category(code) => labels[code as usize],
        Cell::Blank => u64::MAX,
    })
}

fn row_hashes(table: &Table, without_column: Option<usize>) -> Vec<u64> {
    let mut rows = vec![0; table.rows];
    for (_, column) in table.columns.iter().enumerate().filter(|&(place, _)| Some(place) != without_column) {
        rows.iter_mut().zip(cell_hashes(column)).for_each(|(row, cell)| *row = mix(*row ^ cell));
    }
    rows
}

fn ordered_digest(hashes: &[u64]) -> u16 {
    hashes.iter().fold(0, |digest, hash| mix(digest ^ hash)) as u16
}

fn unordered_digest(hashes: impl Iterator<Item = u64>) -> u16 {
    hashes.map(mix).fold(0, u64::wrapping_add) as u16
}

/// A step of SplitMix64. Links keep these digests, and a library's hash may change from one version to the next.
fn mix(bits: u64) -> u64 {
    let bits = bits.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
