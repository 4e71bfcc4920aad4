//! Columns that would fake accuracy or say nothing.

use super::{facts, names};
use crate::table::{Column, Kind, Table};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Reason {
    CountsRows,
    Id,
    AllDiffer,
    MostDiffer,
    Margin,
    OneValue,
    IsCount,
    Chosen,
}

impl Reason {
    pub const GUESSED: [Self; 6] =
        [Self::CountsRows, Self::Id, Self::AllDiffer, Self::MostDiffer, Self::Margin, Self::OneValue];

    pub fn words(self) -> &'static str {
        match self {
            Self::CountsRows => "it only numbers the rows",
            Self::Id => "it looks like an id",
            Self::AllDiffer => "every row has its own value",
            Self::MostDiffer => "it has so many values that few rows share one",
            Self::Margin => "it has no name and is nearly empty, like notes beside the table",
            Self::OneValue => "it is the same in every row",
            Self::IsCount => "it says how many rows each row stands for",
            Self::Chosen => "you left it out",
        }
    }
}

pub fn reason(table: &Table, index: usize) -> Option<Reason> {
    let column = &table.columns[index];
    let is_like_id = names::is_like_id(&column.name);
    let is_index = index == 0 && column.origin.is_unnamed && table.format.header;
    let values =
        if column.kind() == Kind::Category && column.origin.groups.is_none() { column.labels().len() } else { 0 };
    if column.origin.is_count {
        Some(Reason::IsCount)
    } else if facts::has_one_value(column) {
        Some(Reason::OneValue)
    } else if is_margin(table, index) {
        Some(Reason::Margin)
    } else if index == 0 && (table.rows >= 10 || is_like_id || column.origin.is_unnamed) && counts_rows(column) {
        Some(Reason::CountsRows)
    } else if (is_like_id || (is_index && is_whole(column))) && facts::most_differ(column) {
        Some(Reason::Id)
    } else if values >= 5 && facts::all_differ(column) {
        Some(Reason::AllDiffer)
    } else if values > 10 && facts::filled(column).nth(2 * values - 1).is_none() {
        Some(Reason::MostDiffer)
    } else {
        None
    }
}

/// Past the last name of the header, and filled in at most a tenth of the rows or in a single one.
fn is_margin(table: &Table, index: usize) -> bool {
    table.format.header
        && table.columns[index..].iter().all(|column| column.origin.is_unnamed)
        && facts::filled(&table.columns[index]).nth((table.rows / 10).max(1)).is_none()
}

fn is_whole(column: &Column) -> bool {
    column.kind() == Kind::Number && column.as_numbers().iter().all(|value| value.fract() == 0.0)
}

/// Up to one number in twenty may be missing, since as many rows may have been skipped.
fn counts_rows(column: &Column) -> bool {
    let values @ [first, .., last] = column.as_numbers() else { return false };
    (*first == 0.0 || *first == 1.0)
        && last - first < (values.len() + values.len() / 20) as f64
        && values.is_sorted_by(|a, b| a < b)
        && is_whole(column)
}

/// Where every column but the target would be left out, keeps the one that says most.
pub fn spare_one(reasons: &mut [Option<Reason>], target: usize) {
    let others = || (0..reasons.len()).filter(|&column| column != target && reasons[column] != Some(Reason::IsCount));
    if others().all(|column| reasons[column].is_some()) {
        let rank =
            |&column: &usize| (reasons[column] != Some(Reason::OneValue), reasons[column].map(|reason| reason as u8));
        if let Some(column) = others().max_by_key(rank) {
            reasons[column] = None;
        }
    }
}
