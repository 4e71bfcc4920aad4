//! Guesses the column to predict, and whether it holds classes.

use super::left_out::Reason;
use super::{Task, facts, names};
use crate::table::limits::MAX_CLASSES;
use crate::table::{Column, ColumnKind, Flag, Table};

const MOST_NUMBER_CLASSES: usize = 20;

/// The columns worth predicting, the likeliest first. What the user leaves out has no say in the order.
pub fn likely(table: &Table, reasons: &[Option<Reason>], count_column: Option<usize>) -> impl Iterator<Item = usize> {
    let columns = &table.columns;
    let has_few_classes = |column: usize| columns[column].labels().len() <= MAX_CLASSES;
    let rank = |column: usize| match reasons[column] {
        _ if columns[column].origin.flag == Some(Flag::Target) => 3,
        Some(Reason::IsCount | Reason::Flagged) => 0,
        Some(Reason::OneValue) if facts::filled(&columns[column]).next().is_none() && column + 1 < columns.len() => 0,
        Some(Reason::AllDiffer) if column + 1 < columns.len() => 0,
        _ if has_few_classes(column) => names::target_rank(&columns[column]),
        _ => 0,
    };
    let mut named: Vec<(usize, usize)> =
        (0..columns.len()).map(|it| (rank(it), it)).filter(|(rank, _)| *rank > 0).collect();
    tiny_sort::stable::sort(&mut named);
    let mut preferred: Vec<usize> = named.into_iter().rev().map(|(_, column)| column).collect();

    let usable: Vec<usize> =
        (0..columns.len()).filter(|&it| reasons[it].is_none() && Some(it) != count_column).collect();
    let is_worth_it = move |&column: &usize| {
        let is_outcome = !matches!(columns[column].column_kind(), ColumnKind::Date | ColumnKind::Answers);
        is_outcome && has_few_classes(column) && has_outcomes(&columns[column])
    };
    if let (Some(first), Some(last)) = (usable.first().copied(), usable.iter().copied().rfind(is_worth_it)) {
        let values = |column: usize, most| facts::distinct(&columns[column], most).len();
        let is_class_first = !table.format.header && values(first, 3) == 2 && values(last, 5) == 5;
        if !preferred.contains(&first) && (is_class_first || is_one_hot(table, &usable)) {
            preferred.push(first);
        }
    }
    let others = usable.into_iter().rev().filter(is_worth_it);
    preferred.clone().into_iter().chain(others.filter(move |column| !preferred.contains(column)))
}

/// Where no column is worth predicting.
pub fn last_resorts(reasons: &[Option<Reason>]) -> impl Iterator<Item = usize> {
    let from_last = || (0..reasons.len()).rev();
    let usable = from_last().filter(|&column| reasons[column].is_none());
    usable.chain(from_last().filter(|&column| reasons[column] != Some(Reason::IsCount)))
}

/// Whether it is mostly filled with more than one value, or is ticked or left empty.
fn has_outcomes(column: &Column) -> bool {
    let is_mostly_filled = || facts::filled_count(column) > column.len().saturating_sub(1) / 2;
    (facts::distinct(column, 2).len() == 2 && is_mostly_filled()) || column.is_ticked_or_blank()
}

/// Whether the last usable column is one of several that spell out a single category.
fn is_one_hot(table: &Table, usable: &[usize]) -> bool {
    let last = &table.columns[usable[usable.len() - 1]];
    let others = || usable[1..].iter().rev().skip(1).map(|&column| &table.columns[column]);
    others().next().and_then(facts::flags).is_some() && exclude_each_other(last, &mut others())
}

#[inline(never)]
fn exclude_each_other(last: &Column, others: &mut dyn Iterator<Item = &Column>) -> bool {
    let Some(mut is_set) = facts::flags(last).map(Vec::from_iter) else { return false };
    for (size, column) in (2..).zip(others) {
        let Some(flags) = facts::flags(column) else { return false };
        for (is_set, flag) in is_set.iter_mut().zip(flags) {
            if flag && *is_set {
                return false;
            }
            *is_set |= flag;
        }
        let is_named_alike = !column.origin.is_unnamed && names::share_stem(&column.name, &last.name);
        if is_named_alike || (size > 2 && !is_set.contains(&false)) {
            return true;
        }
    }
    false
}

pub fn task(target: &Column) -> Task {
    if !target.is_measure() {
        return Task::Classify;
    }
    let values = facts::distinct(target, MOST_NUMBER_CLASSES + 1);
    let are_classes = values.len() <= MOST_NUMBER_CLASSES
        && values.iter().all(|&bits| f64::from_bits(bits).fract() == 0.0)
        && facts::filled(target).take(2 * values.len()).count() == 2 * values.len();
    if are_classes { Task::Classify } else { Task::Regress }
}

/// A column that is named like a count and could be one, unless the rows have been repeated already.
pub fn count_column(table: &Table) -> Option<usize> {
    let is_count = |value: &f64| *value >= 0.0 && value.fract() == 0.0;
    let could_count = |column: &Column| {
        names::is_like_count(column)
            && column.column_kind() == ColumnKind::Number
            && column.as_numbers().iter().all(is_count)
    };
    table.columns.iter().rposition(could_count).filter(|_| !table.columns.iter().any(|column| column.origin.is_count))
}
