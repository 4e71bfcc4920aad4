//! Importance by shuffling: how much worse the held-out rows are predicted once a column's cells have changed places
//! among them. Cells move across folds, so that a fold of one row is shuffled too, and each row keeps its own model.

use std::rc::Rc;

use rand_core::SeedableRng;
use rand_pcg::Pcg64;

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::fitted::FittedKey;
use super::scores::Scores;
use crate::evaluate::{TestSet, shuffle};
use crate::message;
use crate::table::Column;
use crate::tree::Forecaster;

const MOST_REPEATS: usize = 20;
/// A longer table is shuffled less often, since one shuffle of it already tells much.
const ROWS_IN_ALL: usize = 20_000;
const CELLS_PER_SLICE: usize = 200_000;

#[derive(PartialEq)]
struct ShuffledKey(FittedKey, u32);

impl Key for ShuffledKey {
    type Value = Shuffling;
    const KEPT: usize = 2;
}

pub(super) struct Shuffled {
    pub repeats: usize,
    /// For each column that some model asks about, what shuffling it adds to the loss, on average.
    pub added_loss: Vec<(usize, f64)>,
}

struct Shuffling {
    held_out: Vec<u32>,
    /// For each repeat, the row that lends its cell to each of those.
    lenders: Vec<Vec<u32>>,
    /// By column, over all repeats.
    added_loss: Vec<Option<f64>>,
    folds_done: usize,
    fold: Option<FoldUnderway>,
}

struct FoldUnderway {
    model: Rc<dyn Forecaster>,
    test_set: Rc<TestSet>,
    asked: Vec<usize>,
    stride: usize,
    rows_done: usize,
    /// Of the rows that come next: their cells, and how many pairs of a column and a repeat are done.
    cells: Vec<Option<Column>>,
    trials_done: usize,
}

/// `scores` are those of `main`.
pub(super) fn shuffled(context: Context, main: FittedKey, scores: &Scores, seed: u32) -> Outcome<Shuffled> {
    let start =
        |ShuffledKey(main, seed): &ShuffledKey| Shuffling::new(scores, main.holdout.data.table.columns.len(), *seed);
    context.cache.resume(ShuffledKey(main.as_tested(), seed), start, |ShuffledKey(main, _), job| {
        let (count, doing) = (main.holdout.fold_count(), || message!("doing-shuffling"));
        while job.folds_done < count {
            let done = job.folds_done;
            let mut fold = match job.fold.take() {
                Some(fold) => fold,
                None => FoldUnderway::new(context, main, done).map_err(|halt| halt.within(doing(), done, count))?,
            };
            let share = job.try_next(&mut fold, scores);
            if share < 1.0 {
                job.fold = Some(fold);
            } else {
                job.folds_done += 1;
            }
            if context.budget.is_spent() {
                return Err(Halt::Paused { doing: doing(), share: (done as f64 + share) / count as f64 });
            }
        }
        let repeats = job.lenders.len();
        let mean = |(column, loss): (usize, &Option<f64>)| Some((column, (*loss)? / repeats as f64));
        Ok(Shuffled { repeats, added_loss: job.added_loss.iter().enumerate().filter_map(mean).collect() })
    })
}

impl FoldUnderway {
    fn new(context: Context, main: &FittedKey, fold: usize) -> Outcome<Self> {
        let (model, test_set) = (main.model_for(context, fold)?, main.holdout.test_set(fold));
        let is_there = |&column: &usize| test_set.table.column(column).is_some();
        let asked: Vec<usize> = model.asked_columns().into_iter().filter(is_there).collect();
        let stride = model.rows_per_slice().min(CELLS_PER_SLICE.div_ceil(asked.len().max(1)));
        Ok(Self { model, test_set, asked, stride, rows_done: 0, cells: Vec::new(), trials_done: 0 })
    }
}

impl Shuffling {
    fn new(scores: &Scores, columns: usize, seed: u32) -> Self {
        let held_out: Vec<u32> = scores.held_out().map(|row| row as u32).collect();
        // The folds were drawn with the seed itself.
        let mut random = Pcg64::seed_from_u64(!u64::from(seed));
        let lend = |_| {
            let mut rows = held_out.clone();
            shuffle(&mut rows, &mut random);
            rows
        };
        let lenders = (0..(ROWS_IN_ALL / held_out.len().max(1)).clamp(1, MOST_REPEATS)).map(lend).collect();
        Self { held_out, lenders, added_loss: vec![None; columns], folds_done: 0, fold: None }
    }

    /// Predicts some rows with one column shuffled once. Gives the share of the fold that is done.
    fn try_next(&mut self, fold: &mut FoldUnderway, scores: &Scores) -> f64 {
        let (TestSet { table, rows: all }, repeats) = (&*fold.test_set, self.lenders.len());
        let Some(&column) = fold.asked.get(fold.trials_done / repeats) else { return 1.0 };
        let rows = &all[fold.rows_done..all.len().min(fold.rows_done + fold.stride)];
        if fold.trials_done == 0 {
            fold.cells = vec![None; table.column_count()];
            fold.asked.iter().for_each(|&it| fold.cells[it] = table.column(it).map(|cells| cells.cells_at(rows)));
        }
        let (lenders, mut place) = (&self.lenders[fold.trials_done % repeats], 0);
        let lender = |&row: &u32| {
            place += self.held_out[place..].partition_point(|&it| it < row);
            lenders[place]
        };
        let lent: Vec<u32> = rows.iter().map(lender).collect();
        let lent = table.column(column).map(|cells| cells.cells_at(&lent));
        let mut columns: Vec<Option<&Column>> = fold.cells.iter().map(Option::as_ref).collect();
        columns[column] = lent.as_ref();

        let (places, mut rows_to_come): (Vec<u32>, _) = ((0..rows.len() as u32).collect(), rows.iter());
        let added = self.added_loss[column].get_or_insert(0.0);
        fold.model.forecast(&places, &columns, &mut |prediction, _| {
            let Some(&row) = rows_to_come.next() else { return };
            *added += table.loss(row, prediction) - table.loss(row, scores.prediction(row as usize));
        });
        fold.trials_done = (fold.trials_done + 1) % (fold.asked.len() * repeats);
        fold.rows_done += if fold.trials_done == 0 { rows.len() } else { 0 };
        fold.rows_done as f64 / all.len() as f64
    }
}
