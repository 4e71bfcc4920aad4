//! The held-out scores.

use crate::evaluate::{PooledScore, Testing, share_with_twins};
use crate::message;
use crate::message::figures::Wording;
use crate::message::{Joint, Message};
use crate::table::Task;
use crate::thin::thin;
use crate::tree::Prediction;
use crate::words::scores::{self as words, FEW_ROWS};
use crate::workspace::curves::levels_ahead;
use crate::workspace::error::Outcome;
use crate::workspace::fitted::FittedKey;
use crate::workspace::protocol::{FoldView, Score, ScoresView, WhichTree};
use crate::workspace::scores::{Scores, fixed_guess, scores};
use crate::workspace::study::Study;

const ROWS_DRAWN: usize = 1000;

pub(super) fn score(wording: Wording, pool: &PooledScore, all_rows: usize) -> Score {
    Score { value: words::value(wording, pool), text: words::score(wording, pool, all_rows) }
}

#[inline(never)]
pub(super) fn scores_view(study: &Study, curves: bool) -> Outcome<Option<ScoresView>> {
    let (main, ahead) = (study.key(WhichTree::Main), if curves { levels_ahead(&study.options) } else { 0 });
    let Some(scores) = scores(study.context, main.clone(), ahead)? else { return Ok(None) };
    let (regresses, wording, tested) = (study.data.task() == Task::Regress, study.spec.wording, scores.overall.rows);
    let spread = |spread| {
        message!("plus-or-minus", amount = if regresses { wording.amount(spread) } else { wording.hundredths(spread) })
    };
    let all_rows: Vec<u32> = (0..study.data.table.rows as u32).collect();
    Ok(Some(ScoresView {
        measure: if regresses { message!("score-rmse") } else { message!("score-accuracy") },
        folds: scores
            .folds
            .iter()
            .map(|fold| FoldView { rows: fold.rows, score: score(wording, fold, tested) })
            .collect(),
        overall: score(wording, &scores.overall, tested),
        spread: scores.overall.spread().filter(|_| regresses || tested >= FEW_ROWS).map(spread),
        baseline: score(wording, &scores.baseline, tested),
        validation: validation_score(study, &main)?,
        baseline_name: match fixed_guess(study.context, &main)? {
            Prediction::Mean(_) => message!("baseline-mean"),
            class => message!("baseline-class", class = study.names().prediction(class)),
        },
        strip: thin(&all_rows, ROWS_DRAWN).map(|row| study.holdout.folds.of(row)).collect(),
        notes: score_notes(study, &scores),
        twins: on_twins(study, &scores),
    }))
}

fn validation_score(study: &Study, main: &FittedKey) -> Outcome<Option<Score>> {
    if study.holdout.validation.is_none() {
        return Ok(None);
    }
    let pooled = |(rows, loss)| score(study.spec.wording, &PooledScore::of(study.data.task(), rows, loss), rows);
    Ok(main.clone().fitted(study.context)?.validation_loss.map(pooled))
}

fn score_notes(study: &Study, scores: &Scores) -> Vec<Message> {
    let (mut notes, hand, folds) = (Vec::new(), &study.spec.hand, scores.folds.len());
    if scores.overall.rows < FEW_ROWS {
        notes.push(message!("note-few-rows", rows = scores.overall.rows));
    }
    if let Testing::Folds { count: asked, .. } = study.spec.testing {
        notes.extend((asked > folds).then(|| message!("note-leave-one-out", rows = folds)));
        notes.extend(on_rare_classes(study, folds));
        notes.extend(hand.changes_tree().then(|| message!("note-folds-ignore-hand")));
        notes.extend(study.spec.tune.map(|_| message!("note-folds-tune")));
    } else if study.holdout.validation.is_none() && (hand.verdicts > 0 || !hand.cuts.is_empty()) {
        notes.push(message!("note-pruned-on-test"));
    }
    let rows = study.holdout.rows_validating();
    notes.extend((rows > 0).then(|| message!("note-validation-rows", rows)));
    notes
}

fn on_rare_classes(study: &Study, folds: usize) -> Option<Message> {
    let (data, names) = (&study.data, study.names());
    if data.classes().is_empty() || folds == data.rows.len() {
        return None;
    }
    let mut sizes = vec![0; data.classes().len()];
    data.rows.iter().for_each(|&row| sizes[data.truth(row) as usize] += 1);
    let rare: Vec<_> = data.classes().iter().zip(sizes).filter(|(_, size)| (1..folds).contains(size)).collect();
    let classes = names.list(Joint::And, rare.iter().map(|(name, _)| names.text(name).quoted()), 3);
    (!rare.is_empty()).then(|| message!("note-rare-classes", count = rare.len(), classes))
}

fn on_twins(study: &Study, scores: &Scores) -> Option<Message> {
    let held_out: Vec<u32> = scores.held_out().map(|row| row as u32).collect();
    let share = share_with_twins(&study.data, &study.holdout.folds, &study.holdout.test_table(), &held_out)?;
    Some(message!("note-twins", share = Wording { decimals: 0, ..study.spec.wording }.percent(share)))
}
