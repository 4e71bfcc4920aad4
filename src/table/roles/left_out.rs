//! Columns that would fake accuracy or say nothing.

use super::{facts, forms, names};
use crate::table::{Column, Flag, Kind, Table};

/// From the column that would say least, if it were the only one, to that which would say most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    OneValue,
    Flagged,
    Margin,
    Form,
    FreeText,
    Id,
    Name,
    AllDiffer,
    CountsRows,
    MostDiffer,
    IsCount,
    Chosen,
}

impl Reason {
    pub const GUESSED: [Self; 10] = [
        Self::CountsRows,
        Self::Id,
        Self::Name,
        Self::Form,
        Self::FreeText,
        Self::AllDiffer,
        Self::MostDiffer,
        Self::Margin,
        Self::Flagged,
        Self::OneValue,
    ];

    /// Selects its wording.
    pub fn key(self) -> &'static str {
        match self {
            Self::OneValue => "one-value",
            Self::Flagged => "flagged",
            Self::Margin => "margin",
            Self::Form => "form",
            Self::FreeText => "free-text",
            Self::Id => "id",
            Self::Name => "name",
            Self::AllDiffer => "all-differ",
            Self::CountsRows => "counts-rows",
            Self::MostDiffer => "most-differ",
            Self::IsCount => "count",
            Self::Chosen => "chosen",
        }
    }

    pub fn could_change_tree(self) -> bool {
        !matches!(self, Self::OneValue | Self::IsCount | Self::Chosen)
    }
}

pub fn reasons(table: &Table) -> Vec<Option<Reason>> {
    let (is_from_form, margin) = (forms::added_columns(&table.columns), margin_start(table));
    let reason = |(index, column): (usize, &Column)| match () {
        () if column.origin.is_count => Some(Reason::IsCount),
        () if column.origin.flag == Some(Flag::Unused) => Some(Reason::Flagged),
        () if facts::has_one_value(column) => Some(Reason::OneValue),
        () if index >= margin => Some(Reason::Margin),
        () if column.notation().is_some() => is_from_form[index].then_some(Reason::Form),
        () if index == 0 && counts_rows(column) => Some(Reason::CountsRows),
        () if is_id(column, index == 0 && table.format.header) => Some(Reason::Id),
        () if is_from_form[index] => Some(Reason::Form),
        () if column.labels().is_empty() || column.origin.groups.is_some() => None,
        () => text_reason(column),
    };
    table.columns.iter().enumerate().map(reason).collect()
}

#[inline(never)]
fn text_reason(column: &Column) -> Option<Reason> {
    let values = column.labels().len();
    let has_fewer_rows_a_value = |rows: usize| facts::filled(column).nth(rows * values - 1).is_none();
    let words = |label: &str| label.split(' ').count();
    let is_prose = || column.labels().iter().filter(|label| words(label) > 4).count() * 2 > values;
    match () {
        () if names::is_like_comments(column) => Some(Reason::FreeText),
        () if names::is_like_open_question(column) && column.labels().iter().any(|it| words(it) > 2) => {
            Some(Reason::FreeText)
        }
        () if values < 5 => None,
        () if names::is_like_name(column) && facts::most_differ(column) => Some(Reason::Name),
        () if is_prose() && has_fewer_rows_a_value(2) => Some(Reason::FreeText),
        () if facts::filled(column).nth(values).is_none() => Some(Reason::AllDiffer),
        () if (values > 10 && has_fewer_rows_a_value(2)) || (values > 100 && has_fewer_rows_a_value(5)) => {
            Some(Reason::MostDiffer)
        }
        () => None,
    }
}

/// The first of the last columns that hold only notes or a summary beside the table, or else the table's width.
/// They are past the header's last name or past an empty column, and mostly empty.
fn margin_start(table: &Table) -> usize {
    let columns = &table.columns;
    let is_sparse = |column: &&Column| facts::filled_count(column) <= (table.rows / 2).max(1);
    let is_unnamed = |column: &&Column| table.format.header && column.origin.is_unnamed;
    let has_blanks = |column: &&Column| facts::filled_count(column) < table.rows;
    let start_of = |is_in: &dyn Fn(&&Column) -> bool| columns.len() - columns.iter().rev().take_while(is_in).count();
    let past_names = start_of(&|column| is_unnamed(column) && is_sparse(column));
    let could_start = start_of(&|column| is_sparse(column) || (is_unnamed(column) && has_blanks(column)));
    (could_start.max(2)..past_names).find(|&index| columns[index].origin.follows_gap).unwrap_or(past_names)
}

fn is_whole(column: &Column) -> bool {
    column.as_numbers().iter().all(|value| value.is_nan() || value.fract() == 0.0)
}

/// `is_first` is whether it is the first column below a header, where an index has no name.
fn is_id(column: &Column, is_first: bool) -> bool {
    let are_all_over = |least: f64| column.as_numbers().iter().all(|value| value.is_nan() || *value >= least);
    let is_number = column.kind() == Kind::Number && column.origin.unit.is_none();
    let has_digits = || is_number || column.labels().iter().all(|label| label.contains(|c: char| c.is_ascii_digit()));
    let seems_so = names::is_like_id(column)
        || (names::is_like_serial(column) && are_all_over(1000.0) && has_digits())
        || (is_number && is_first && column.origin.is_unnamed)
        || (is_number && are_all_over(1e8) && has_one_length(column) && !names::is_like_measure(column));
    seems_so && is_whole(column) && facts::most_differ(column)
}

/// Ten or more numbers that have the same number of digits, which counts and amounts of that size seldom do.
#[inline(never)]
fn has_one_length(column: &Column) -> bool {
    let lengths = || column.as_numbers().iter().filter(|value| !value.is_nan()).map(|value| value.log10() as u32);
    lengths().count() >= 10 && lengths().min() == lengths().max()
}

fn counts_rows(column: &Column) -> bool {
    let is_id = names::is_like_id(column);
    let is_measure = names::is_like_measure(column) || column.origin.unit.is_some();
    let is_index =
        (is_id || column.origin.is_unnamed) && column.as_numbers().first().is_some_and(|&first| first <= 1.0);
    (column.len() >= 10 || is_index) && (is_id || !is_measure) && facts::counts_up(column)
}

/// Where every column but the target would be left out, keeps the one that says most.
pub fn spare_one(reasons: &mut [Option<Reason>], target: usize) {
    let others = || (0..reasons.len()).filter(|&column| column != target && reasons[column] != Some(Reason::IsCount));
    if others().all(|column| reasons[column].is_some())
        && let Some(column) = others().max_by_key(|&column| reasons[column])
    {
        reasons[column] = None;
    }
}
