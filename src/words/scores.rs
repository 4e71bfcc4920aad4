//! Scores and losses as people read them.

use crate::evaluate::PooledScore;
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, rows};
use crate::table::Task;

/// Under this many rows, a score is told as a count.
pub const FEW_ROWS: usize = 30;

/// `all_rows` are those that were tested in all folds together.
pub fn score(wording: Wording, pool: &PooledScore, all_rows: usize) -> Message {
    match pool.task {
        Task::Regress => wording.amount(pool.score()),
        Task::Classify if all_rows < FEW_ROWS => {
            message!("score-as-count", count = counted(wording, pool.rows, pool.loss as usize), rows = pool.rows)
        }
        Task::Classify => wording.percent(value(wording, pool)),
    }
}

/// The number that a score stands for: accuracy, the share of mistakes, or RMSE.
pub fn value(wording: Wording, pool: &PooledScore) -> f64 {
    if wording.errors && pool.task == Task::Classify { 1.0 - pool.score() } else { pool.score() }
}

/// The rows that a score counts: those that are right, or those that are wrong.
fn counted(wording: Wording, rows: usize, wrong: usize) -> usize {
    if wording.errors { wrong } else { rows - wrong }
}

/// "46 of 48 right".
pub fn record(wording: Wording, all: f64, wrong: f64) -> Message {
    let count = rows(if wording.errors { wrong } else { all - wrong });
    message!("record", count, rows = rows(all), errors = wording.errors)
}

/// "323 of 344 right (93.9%)".
pub fn loss(wording: Wording, task: Task, rows: usize, loss: f64) -> Message {
    match task {
        Task::Classify => {
            let share = wording.percent(counted(wording, rows, loss as usize) as f64 / rows as f64);
            message!("loss-classes", record = record(wording, rows as f64, loss), share)
        }
        Task::Regress => {
            let mean = loss / rows as f64;
            let [sum, mean, root] = [loss, mean, mean.sqrt()].map(|value| wording.amount(value));
            message!("loss-squared", sum, mean, root)
        }
    }
}

/// The same, short enough to set beside another.
pub fn brief_loss(wording: Wording, task: Task, rows: usize, total: f64) -> Message {
    match task {
        Task::Classify => loss(wording, task, rows, total),
        Task::Regress => message!("loss-rmse", root = wording.amount((total / rows as f64).sqrt())),
    }
}
