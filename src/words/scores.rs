//! Scores and losses as people read them.

use crate::evaluate::Pool;
use crate::message;
use crate::message::Message;
use crate::message::figures::Wording;
use crate::table::Task;

/// Under this many rows, a score is told as a count.
pub const FEW_ROWS: usize = 30;

/// `all_rows` are those that were tested in all folds together.
pub fn score(wording: Wording, pool: &Pool, all_rows: usize) -> Message {
    match pool.task {
        Task::Regress => wording.amount(pool.score()),
        Task::Classify if all_rows < FEW_ROWS => {
            message!("score-as-count", right = pool.rows - pool.loss as usize, rows = pool.rows)
        }
        Task::Classify => wording.percent(pool.score()),
    }
}

/// "21 of 344 wrong (6.1%)".
pub fn loss(wording: Wording, task: Task, rows: usize, loss: f64) -> Message {
    let mean = loss / rows as f64;
    match task {
        Task::Classify => message!("loss-mistakes", wrong = loss as usize, rows, share = wording.percent(mean)),
        Task::Regress => {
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
