//! The three sets of rows, and the values that were tried.

use super::judge::score;
use crate::message;
use crate::message::Message;
use crate::message::figures::{exact, significant};
use crate::workspace::error::Outcome;
use crate::workspace::holdout::Holdout;
use crate::workspace::protocol::{RowSets, TriedView, TuningView};
use crate::workspace::study::Study;
use crate::workspace::tune::Tried;

#[inline(never)]
pub(super) fn tuning_view(study: &Study) -> Outcome<TuningView> {
    let view = |tried: &Tried| TriedView {
        value: tried.value,
        text: exact(if tried.value.fract() == 0.0 { tried.value } else { significant(tried.value, 2) }),
        score: score(study.spec.wording, &tried.score, tried.score.rows),
    };
    let (tried, chosen) =
        study.search.as_ref().map(|it| (it.tried.iter().map(view).collect(), it.best_place())).unwrap_or_default();
    Ok(TuningView { sets: row_sets(study)?, tried, chosen })
}

/// The tree on all rows has no test rows of its own, so the first fold's stand for those of its score.
fn row_sets(study: &Study) -> Outcome<RowSets> {
    let Study { holdout, data, .. } = study;
    let fold = study.key(study.spec.tree).fold.or((holdout.fold_count() > 0).then_some(0));
    let search = holdout.search(study.context, fold)?;
    let inner = search.as_ref().map(|search| &search.inner).or(holdout.validation.as_deref().map(|inner| &**inner));
    let held_out = |holdout: &Holdout, fold: usize| holdout.test_set(fold).rows.len();
    Ok(RowSets {
        training: inner
            .map_or_else(|| holdout.folds.training(data, fold), |it| it.folds.training(&it.data, Some(0)))
            .len(),
        validation: inner.map_or(0, |inner| held_out(inner, 0)),
        test: fold.map_or(0, |fold| held_out(holdout, fold)),
        turns: inner.map_or(0, Holdout::fold_count),
    })
}

/// What the command says of the choice.
pub(super) fn tuned_line(study: &Study) -> Option<Message> {
    let (option, search) = study.spec.tune.zip(study.search.as_ref())?;
    let Tried { value, score: pool, .. } = search.best();
    Some(message!(
        "report-tuned",
        option = option.name(),
        value = exact(*value),
        values = search.tried.len(),
        folds = pool.folds,
        score = score(study.spec.wording, pool, pool.rows).text
    ))
}
