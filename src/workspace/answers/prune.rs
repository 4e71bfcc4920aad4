//! The curves by depth and by alpha, and the next branch that each way of pruning would take.

use super::judge::score;
use crate::evaluate::PooledScore;
use crate::learn::prune;
use crate::message;
use crate::message::figures::rows;
use crate::message::{Joint, Message};
use crate::table::Task;
use crate::workspace::curves::{Scored, curves};
use crate::workspace::error::{Error, Outcome};
use crate::workspace::fitted::FittedKey;
use crate::workspace::protocol::{CurvePoint, CurvesView, VerdictView, WeakestLink, WhichTree};
use crate::workspace::study::Study;
use crate::workspace::trees::{grown, pruned};

#[inline(never)]
pub(super) fn curves_view(study: &Study) -> Outcome<CurvesView> {
    study.ensemble.is_none().then_some(()).ok_or(Error::NeedsOneTree)?;
    let (mut main, wording) = (study.key(WhichTree::Main), study.spec.wording);
    let is_held = main.hand.judged.take().is_some();
    let mut curves = curves(study.context, main.clone())?;
    let leaves = main.clone().fitted(study.context)?.tree.leaf_count();
    let pruned_to = curves.alphas.iter().position(|point| point.leaves <= leaves).unwrap_or(0);
    // Another alpha of the same range can prune the folds differently, and no tree may have two scores.
    if let (Some(point), Some(scores)) =
        (curves.alphas.get_mut(pruned_to).filter(|point| point.leaves == leaves && !is_held), study.scores()?)
    {
        (point.setting, point.held_out) = (study.options.ccp_alpha, scores.overall);
    }
    // Where folds tune for themselves, the same holds of the depth in force.
    let is_in_force = |point: &&mut Scored| main.options.max_depth.is_none_or(|depth| point.setting <= depth.into());
    if let (Some(point), Some(_)) = (curves.depths.iter_mut().rfind(is_in_force), &study.search) {
        point.held_out = study.scores()?.map_or(point.held_out, |scores| scores.overall);
    }
    let view = |point: &Scored| CurvePoint {
        setting: point.setting,
        least: point.least,
        leaves: point.leaves,
        training: score(wording, &point.training, point.training.rows),
        held_out: (point.held_out.folds > 0).then(|| score(wording, &point.held_out, point.held_out.rows)),
    };
    let tested = curves.depths.iter().filter(|point| point.held_out.folds > 0);
    let (depths, held_out): (Vec<f64>, Vec<PooledScore>) = tested.map(|point| (point.setting, point.held_out)).unzip();
    Ok(CurvesView {
        depths: curves.depths.iter().map(view).collect(),
        simplest_depth: PooledScore::first_near_best(&held_out).map(|place| depths[place]),
        pruning: curves.alphas.iter().map(view).collect(),
        pruned_to,
        weakest: weakest_link(study, &main)?,
    })
}

/// Alphas are those of the tree without its cuts, but a branch that has been cut does not go again.
fn weakest_link(study: &Study, main: &FittedKey) -> Outcome<Option<WeakestLink>> {
    let (rules, names, fitted) = (main.rules(), study.names(), main.clone().fitted(study.context)?);
    let tree = pruned(grown(study.context, &main.holdout, main.fold, &rules)?, rules.options.ccp_alpha);
    let link = prune::links(&tree).into_iter().find(|link| !rules.building && fitted.step_of[link.node] > 0);
    Ok(link.and_then(|link| {
        let question = tree.nodes[link.node].split.as_ref().map(|split| names.question(&split.question, split.gap))?;
        Some(WeakestLink {
            path: tree.path_to(link.node),
            sentence: message!("weakest-link", question, leaves = link.leaves),
            arithmetic: names.link_arithmetic(&tree, &link),
        })
    }))
}

pub(super) fn verdict_view(study: &Study) -> Outcome<VerdictView> {
    study.ensemble.is_none().then_some(()).ok_or(Error::NeedsOneTree)?;
    let (validation, stops_early) = (study.holdout.validation.is_some(), study.spec.hand.stops_early);
    if !validation && study.holdout.main_fold().is_none() {
        return Err(Error::NeedsTestRows.into());
    }
    let (fitted, names) = (study.fitted()?, study.names());
    let (total, next) = (fitted.verdicts.len(), fitted.verdicts.get(study.spec.hand.verdicts));
    let Some((verdict, split)) = next.and_then(|next| Some((next, fitted.tree.nodes[next.node].split.as_ref()?)))
    else {
        return Ok(VerdictView { total, node: None, prune: false, sentence: message!("verdict-all-judged") });
    };
    let question = names.question(&split.question, split.gap);
    let losses = match study.data.task() {
        Task::Classify => {
            let [branch, leaf] = [verdict.as_branch, verdict.as_leaf].map(rows);
            message!("verdict-mistakes", validation, early = stops_early, question, branch, leaf)
        }
        Task::Regress => {
            let [branch, leaf] = [verdict.as_branch, verdict.as_leaf].map(|loss| names.wording.amount(loss));
            message!("verdict-squared", validation, early = stops_early, question, branch, leaf)
        }
    };
    let ruling = match verdict.prunes {
        true => message!("verdict-goes"),
        false if verdict.ties() => message!("verdict-stays-on-tie"),
        false => message!("verdict-stays"),
    };
    let sentence = Message::list(Joint::Sentences, [losses, ruling]);
    Ok(VerdictView { total, node: Some(verdict.node), prune: verdict.prunes, sentence })
}
