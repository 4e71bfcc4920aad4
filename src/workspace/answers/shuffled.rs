//! Each column's importance by shuffling, in the units of the score.

use crate::evaluate::PooledScore;
use crate::table::Task;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{ShuffledColumn, ShuffledView, WhichTree};
use crate::workspace::shuffled::shuffled;
use crate::workspace::study::Study;

#[inline(never)]
pub(super) fn shuffled_view(study: &Study) -> Outcome<Option<ShuffledView>> {
    let Some(scores) = study.scores()? else { return Ok(None) };
    let found = shuffled(study.context, study.key(WhichTree::Main), &scores, study.spec.seed)?;
    let (PooledScore { task, rows, loss, .. }, wording) = (scores.overall, study.spec.wording);
    let rmse = |loss: f64| PooledScore::of(task, rows, loss.max(0.0)).score();
    let worsening = |(column, added): (usize, f64)| {
        let worse = if task == Task::Classify { added / rows as f64 } else { rmse(loss + added) - rmse(loss) };
        let text = if task == Task::Classify { wording.hundredths(worse) } else { wording.amount(worse) };
        ShuffledColumn { column, worse, text }
    };
    let mut columns: Vec<ShuffledColumn> = found.added_loss.into_iter().map(worsening).collect();
    tiny_sort::stable::sort_by(&mut columns, |a, b| b.worse.total_cmp(&a.worse));
    Ok(Some(ShuffledView { repeats: found.repeats, columns }))
}
