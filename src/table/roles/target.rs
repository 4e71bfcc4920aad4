//! Guesses the column to predict, and whether it holds classes.

use super::left_out::Reason;
use super::{Task, facts, names};
use crate::table::{Column, Kind, Table};

const MOST_NUMBER_CLASSES: usize = 20;

pub fn guess(table: &Table, reasons: &[Option<Reason>], ignored: &[usize], count_column: Option<usize>) -> usize {
    let columns = &table.columns;
    let allowed = || (0..columns.len()).filter(|column| !ignored.contains(column) && !columns[*column].origin.is_count);
    let could_be_named = |&column: &usize| match reasons[column] {
        Some(Reason::OneValue) => facts::filled(&columns[column]).next().is_some() || column + 1 == columns.len(),
        Some(Reason::AllDiffer) => column + 1 == columns.len(),
        _ => true,
    };
    let named =
        allowed().filter(could_be_named).map(|column| (names::target_rank(&columns[column].name), column)).max();
    if let Some((1.., column)) = named {
        return column;
    }
    // In a table of counts, everything else is a category and the count is no outcome.
    let is_tallied = |count: &usize| {
        allowed().all(|other| other == *count || reasons[other].is_some() || columns[other].kind() == Kind::Category)
    };
    let count_column = count_column.filter(is_tallied);
    let usable: Vec<usize> =
        allowed().filter(|&column| reasons[column].is_none() && Some(column) != count_column).collect();
    let (Some(&first), Some(&last)) = (usable.first(), usable.last()) else {
        return allowed().next_back().unwrap_or(columns.len() - 1);
    };
    // A last column of occasional remarks is no outcome.
    let is_used = |&column: &usize| facts::filled(&columns[column]).nth(table.rows / 10).is_some();
    let last = usable[1..].iter().copied().rfind(is_used).unwrap_or(last);
    let values = |column: usize, most| facts::distinct(&columns[column], most).len();
    let is_class_first = !table.format.header && values(first, 3) == 2 && values(last, 5) == 5;
    if is_class_first || is_one_hot(table, &usable) { first } else { last }
}

/// Whether the last usable column is one of several that spell out a single category.
fn is_one_hot(table: &Table, usable: &[usize]) -> bool {
    let last = &table.columns[usable[usable.len() - 1]];
    let Some(flags) = facts::flags(last) else { return false };
    let mut is_set: Vec<bool> = Vec::new();
    let mut first_flags = Some(flags);
    for (size, column) in (2..).zip(usable[1..].iter().rev().skip(1).map(|&column| &table.columns[column])) {
        let Some(flags) = facts::flags(column) else { return false };
        is_set.extend(first_flags.take().into_iter().flatten());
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
    if target.kind() == Kind::Category {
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
        names::is_like_count(&column.name) && column.kind() == Kind::Number && column.as_numbers().iter().all(is_count)
    };
    table.columns.iter().rposition(could_count).filter(|_| !table.columns.iter().any(|column| column.origin.is_count))
}
