//! Finds held-out rows that the tree has in effect seen, as when a table was pasted in twice.

use foldhash::HashMap;

use super::{Folds, TestTable};
use crate::learn::Dataset;
use crate::thin::thin;

const ROWS_LOOKED_AT: usize = 1000;
/// Fewer twins than this move a score by less than its own noise.
const LEAST_SHARE: f64 = 0.05;
/// A survey of a few questions repeats itself honestly, so the twins must be this many times what chance would give.
const TIMES_CHANCE: f64 = 10.0;

/// About what share of the held-out rows equal a training row in every column, where that is no accident.
pub fn share_with_twins(data: &Dataset, folds: &Folds, table: &TestTable, held_out: &[u32]) -> Option<f64> {
    // Each row goes with the number of its group: the rows that agree with it in all columns so far.
    let mut tested: Vec<(u32, usize)> = thin(held_out, ROWS_LOOKED_AT).map(|row| (row, 0)).collect();
    let mut training: Vec<(u32, usize)> = data.rows.iter().map(|&row| (row, 0)).collect();
    let mut twins_by_chance = data.rows.len() as f64;
    for (place, own) in data.table.columns.iter().enumerate() {
        let Some(column) = table.column(place) else { continue };
        let mut groups = HashMap::default();
        for (row, group) in &mut tested {
            let next = groups.len();
            *group = *groups.entry((*group, column.identity(*row as usize))).or_insert(next);
        }
        training.retain_mut(|(row, group)| {
            groups.get(&(*group, own.identity(*row as usize))).map(|&next| *group = next).is_some()
        });
        let themselves = if matches!(table, TestTable::Own(_)) { groups.len() } else { 0 };
        if training.len() == themselves {
            return None;
        }
        twins_by_chance *= chance_of_agreeing(tested.iter().map(|&(row, _)| column.identity(row as usize)));
    }
    // Two different folds of a group are enough to tell whether one of them is not a row's own.
    let mut folds_of = vec![Vec::new(); tested.len()];
    for (row, group) in training {
        if folds_of[group].len() < 2 && !folds_of[group].contains(&folds.of(row)) {
            folds_of[group].push(folds.of(row));
        }
    }
    let has_twin = |&&(row, group): &&(u32, usize)| match table {
        TestTable::Own(_) => folds_of[group].iter().any(|&fold| fold != folds.of(row)),
        TestTable::File { .. } => !folds_of[group].is_empty(),
    };
    let share = tested.iter().filter(has_twin).count() as f64 / tested.len() as f64;
    (share >= LEAST_SHARE.max(TIMES_CHANCE * twins_by_chance)).then_some(share)
}

fn chance_of_agreeing(values: impl ExactSizeIterator<Item = Option<u64>>) -> f64 {
    let (total, mut counts) = (values.len() as f64, HashMap::<_, f64>::default());
    values.for_each(|value| *counts.entry(value).or_default() += 1.0);
    counts.values().map(|count| count * count).sum::<f64>() / (total * total)
}
