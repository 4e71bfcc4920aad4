//! What was got wrong, on the held-out rows or the training rows, and the scores beyond accuracy.

use crate::evaluate::{LEAST_PROBABILITY, log_loss, r_squared};
use crate::message;
use crate::message::figures::Wording;
use crate::table::Task;
use crate::thin::thin;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{Measure, MistakesView, Predicted, Score};
use crate::workspace::scores::Scores;
use crate::workspace::study::Study;

const ROWS_DRAWN: usize = 1000;

#[inline(never)]
pub(super) fn mistakes_view(study: &Study, training: bool) -> Outcome<Option<MistakesView>> {
    let Some(scores) = study.scores_on(training)? else { return Ok(None) };
    let (rows, wording): (Vec<usize>, _) = (scores.held_out().collect(), study.spec.wording);
    let predicted =
        |row: usize| Predicted { row, actual: scores.table.truth(row as u32), predicted: scores.predictions[row] };
    let (classes, measures) = (scores.table.classes(), measures(wording, &scores, &rows));
    if classes.is_empty() {
        return Ok(Some(MistakesView::Numbers { points: thin(&rows, ROWS_DRAWN).map(predicted).collect(), measures }));
    }
    let mut matrix = vec![vec![0; classes.len()]; classes.len()];
    rows.into_iter().map(predicted).for_each(|one| matrix[one.actual as usize][one.predicted as usize] += 1);
    Ok(Some(confusion(wording, classes, matrix, measures)))
}

pub(super) fn confusion(
    wording: Wording,
    classes: &[String],
    matrix: Vec<Vec<u32>>,
    measures: Vec<Measure>,
) -> MistakesView {
    let share = |class: usize, of: u32| {
        let value = f64::from(matrix[class][class]) / f64::from(of);
        (of > 0).then(|| Score { value, text: wording.percent(value) })
    };
    let precision = (0..classes.len()).map(|class| share(class, matrix.iter().map(|row| row[class]).sum())).collect();
    let recall = (0..classes.len()).map(|class| share(class, matrix[class].iter().sum())).collect();
    MistakesView::Classes { classes: classes.to_vec(), matrix, precision, recall, measures }
}

fn measures(wording: Wording, scores: &Scores, rows: &[usize]) -> Vec<Measure> {
    let measure = |name, value| Measure { name, value, text: wording.measure(value), note: None };
    let by_row = |value: &dyn Fn(usize) -> f64| rows.iter().map(|&row| value(row)).collect::<Vec<f64>>();
    if scores.overall.task == Task::Regress {
        let (truths, loss) = (by_row(&|row| scores.table.truth(row as u32)), scores.overall.loss);
        let mean = loss / rows.len() as f64;
        let mse = Measure { text: wording.amount(mean), ..measure("mse", mean) };
        return [mse].into_iter().chain(r_squared(&truths, loss).map(|share| measure("r2", share))).collect();
    }
    let likelihoods = by_row(&|row| scores.likelihoods[row]);
    let count = likelihoods.iter().filter(|&&it| it < LEAST_PROBABILITY).count();
    let note = (count > 0).then(|| message!("log-loss-ruled-out", count, loss = wording.measure(log_loss(&[0.0]))));
    let area = scores.roc().and_then(|roc| roc.area()).map(|area| measure("auc", area));
    [Measure { note, ..measure("logLoss", log_loss(&likelihoods)) }].into_iter().chain(area).collect()
}
