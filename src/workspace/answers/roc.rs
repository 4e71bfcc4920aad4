//! The ROC curve of the held-out rows, and what one cut-off on it comes to.

use super::mistakes::confusion;
use crate::evaluate::Corner;
use crate::message;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{RocPoint, RocView};
use crate::workspace::study::Study;

/// Finer than a pixel, as a share of an axis.
const GRAIN: f64 = 1.0 / 400.0;

#[inline(never)]
pub(super) fn roc_view(study: &Study) -> Outcome<Option<RocView>> {
    let Some(scores) = study.scores()? else { return Ok(None) };
    let Some((roc, area)) = scores.roc().and_then(|roc| Some((roc, roc.area()?))) else { return Ok(None) };
    let (cut_off, ties, wording) =
        (study.spec.cut_off.unwrap_or_default(), study.options.leaf_ties, study.spec.wording);
    let (positive, matrix) = (cut_off.positive_class(), roc.matrix(cut_off, ties));
    let point = |rows: [u32; 2], cut_off| {
        let share = |class: usize| f64::from(rows[class]) / f64::from(roc.rows[class]);
        RocPoint { false_alarms: share(1 - positive), found: share(positive), cut_off }
    };
    let corner = |corner: Corner| point(corner.rows, corner.cut_off(positive, ties));
    let (tied, side) = (roc.levels.iter().filter(|level| cut_off.is_tie(level.of_second)), cut_off.class(0.5, ties));
    let (count, classes): (u32, _) = (tied.flat_map(|level| level.rows).sum(), study.data.classes());
    Ok(Some(RocView {
        curve: roc.corners(positive, GRAIN).into_iter().map(corner).collect(),
        area: wording.measure(area),
        point: point(matrix.map(|row| row[positive]), Some(cut_off.value)),
        cut_off: wording.percent(cut_off.value),
        mistakes: confusion(wording, classes, matrix.map(Vec::from).into(), Vec::new()),
        note: (count > 0 && side != positive)
            .then(|| message!("roc-tied", count, class = study.names().text(&classes[side]))),
    }))
}
