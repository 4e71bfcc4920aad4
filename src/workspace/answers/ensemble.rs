//! An ensemble's members, and its scores against their number.

use super::judge::score;
use crate::ensemble::{Ending, Ensemble, Member};
use crate::evaluate::{PooledScore, shares_of_gain};
use crate::message;
use crate::message::Message;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{Batch, EncodedMembers, EnsemblePoint, EnsembleView, Importance, MemberSummary};
use crate::workspace::study::Study;

/// Of the tree, or of all the members.
pub(super) fn node_count(study: &Study) -> Outcome<usize> {
    match study.ensembles() {
        Some(ensembles) => Ok(ensembles.main(study.context)?.node_count()),
        None => Ok(study.fitted()?.tree.node_count()),
    }
}

pub(super) fn ensemble_view(study: &Study, rounds: Option<usize>, with_held_out: bool) -> Outcome<EnsembleView> {
    let (ensembles, context) = (study.ensembles().ok_or(Error::NeedsEnsemble)?, study.context);
    let rounds = rounds.unwrap_or(usize::MAX).min(ensembles.options.trees);
    let fold = study.key(study.spec.tree).fold;
    let (ensemble, wording) = (ensembles.grown(context, fold, rounds)?, study.spec.wording);
    let training = ensembles.training_curve(context, fold, ensemble.rounds())?;
    let out_of_bag = ensembles.out_of_bag_curve(context, fold, ensemble.rounds())?;
    let mut held_out =
        if with_held_out { ensembles.held_out_curve(context, fold, ensemble.rounds())? } else { Vec::new() };
    // Each fold tunes for itself, and the whole ensemble must not have a second score that flatters it.
    let is_whole = fold.is_none() && rounds == ensembles.options.trees;
    if let Some(last) = held_out.last_mut().filter(|_| is_whole && study.search.is_some()) {
        *last = study.scores()?.map_or(*last, |scores| scores.overall);
    }
    let worded = |pool: &PooledScore| score(wording, pool, pool.rows);
    let point = |(round, training): (usize, &PooledScore)| EnsemblePoint {
        training: worded(training),
        held_out: held_out.get(round).map(worded),
        out_of_bag: out_of_bag[round].as_ref().map(worded),
    };
    let importance = |(column, share)| Importance { column, share, percent: wording.percent(share) };
    Ok(EnsembleView {
        members: ensemble.members.iter().map(|member| summary(member)).collect(),
        per_round: ensemble.per_round,
        ending: on_ending(study, &ensemble),
        points: training.iter().enumerate().map(point).collect(),
        importances: shares_of_gain(ensemble.gains()).into_iter().map(importance).collect(),
    })
}

pub(super) fn assign_batch(
    study: &Study,
    engines: usize,
    done: Option<&(Batch, EncodedMembers)>,
) -> Outcome<Option<Batch>> {
    let ensembles = study.ensembles().ok_or(Error::NeedsEnsemble)?;
    done.iter().try_for_each(|(batch, bytes)| ensembles.adopt(study.context, *batch, &bytes.0))?;
    Ok(ensembles.assign_batch(study.context, engines))
}

pub(super) fn grow_batch(study: &Study, batch: Batch) -> Outcome<EncodedMembers> {
    study.ensembles().ok_or(Error::NeedsEnsemble)?.grow_batch(study.context, batch)
}

pub(super) fn summary(&Member { ref tree, say, error, class, .. }: &Member) -> MemberSummary {
    MemberSummary { size: tree.node_count(), error, say: error.map(|_| say), class }
}

pub(super) fn on_ending(study: &Study, ensemble: &Ensemble) -> Option<Message> {
    let trees = ensemble.members.len();
    Some(match ensemble.ending? {
        Ending::Perfect => message!("ending-perfect", trees),
        Ending::NoBetterThanChance { error } => {
            message!("ending-chance", trees, tree = trees + 1, error = study.spec.wording.measure(error))
        }
    })
}
