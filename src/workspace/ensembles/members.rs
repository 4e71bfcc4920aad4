//! One member as people see it. An ensemble keeps only what its trees predict, so the member is grown again.

use std::rc::Rc;

use super::{Ensembles, MemberInputs};
use crate::budget::{Budget, Job, Progress, Slice, may_pause};
use crate::ensemble::Rounds;
use crate::evaluate::{Losses, TestSet};
use crate::learn::Method;
use crate::message;
use crate::workspace::cache::{Context, Key};
use crate::workspace::error::{Halt, Outcome};
use crate::workspace::fitted::Fitted;
use crate::workspace::holdout::Holdout;

/// Goes through the members that were made, to learn again what each saw.
#[derive(PartialEq)]
struct ReplayKey(MemberInputs);

impl Key for ReplayKey {
    /// With the number of members passed.
    type Value = (Rc<Rounds>, usize);
    const KEPT: usize = 2;
}

#[derive(Clone, PartialEq)]
struct MemberKey(MemberInputs, Holdout, usize);

impl Key for MemberKey {
    type Value = Rc<Fitted>;
    const KEPT: usize = 3;
}

impl Ensembles {
    /// This member or, if there are not so many, the last. Where the very first was dropped, it is that one.
    pub fn at_most(&self, context: Context, fold: Option<usize>, member: usize) -> Outcome<usize> {
        if self.options.method.draws_rows() || member == 0 {
            return Ok(member.min(self.options.trees - 1));
        }
        let round = (member / self.so_far(context, fold).per_round).min(self.options.trees - 1);
        Ok(member.min(self.grown(context, fold, round + 1)?.members.len().saturating_sub(1)))
    }

    /// The weights or the sums that a member saw. It may be the one after the last.
    pub fn rounds_before(&self, context: Context, fold: Option<usize>, member: usize) -> Outcome<Rc<Rounds>> {
        let mut earlier = Vec::new();
        if !self.options.method.draws_rows() {
            earlier = self.grown(context, fold, member.div_ceil(self.so_far(context, fold).per_round))?.members;
            earlier.truncate(member);
        }
        let start = |ReplayKey(it): &ReplayKey| {
            (Rc::new(Rounds::start(&it.data, it.rows(), &it.tree_options, it.options).0), 0)
        };
        context.cache.resume(ReplayKey(self.member_inputs(fold)), start, |key, replay| {
            if replay.1 > earlier.len() {
                *replay = start(key);
            }
            let (rounds, passed) = replay;
            while let Some(next) = earlier.get(*passed) {
                Rc::make_mut(rounds).pass(next);
                *passed += 1;
                if *passed < earlier.len() && context.budget.is_spent() {
                    let share = *passed as f64 / earlier.len() as f64;
                    return Err(Halt::Paused { doing: message!("doing-growing"), share });
                }
            }
            Ok(Rc::clone(rounds))
        })
    }

    pub fn member(&self, context: Context, fold: Option<usize>, member: usize) -> Outcome<Rc<Fitted>> {
        let (key, doing) =
            (MemberKey(self.member_inputs(fold), self.holdout.clone(), member), || message!("doing-growing"));
        context.get_or_pause(key, doing(), |key| {
            context.prepare_and_run(key.clone(), doing(), |progress| {
                let rounds = self.rounds_before(context, fold, member)?;
                // A tree of residuals has nothing to say of a held-out row's own target.
                let is_boosted = self.options.method == Method::Boosting;
                let test_set = fold.filter(|_| !is_boosted).map(|fold| self.holdout.test_set(fold));
                Ok(Job::new(grow_again(rounds, member, is_boosted, test_set, progress)))
            })?
        })
    }
}

async fn grow_again(
    rounds: Rc<Rounds>,
    member: usize,
    is_boosted: bool,
    test_set: Option<Rc<TestSet>>,
    progress: Progress,
) -> Outcome<Rc<Fitted>> {
    let mut growth = rounds.growth(member);
    let mut tree = loop {
        match growth.advance(Budget::SPENT)? {
            Slice::Done(tree) => break growth.as_c45_prunes(tree, true)?,
            Slice::Paused(share) => progress.reach(share).await,
        }
    };
    rounds.prune(&mut tree);
    may_pause().await;
    test_set.iter().try_for_each(|test_set| test_set.check(&rounds.data, &tree))?;
    let test = Losses::in_slices(&tree, test_set).await;
    let mut fitted = Fitted::new(&rounds.data, Rc::new(tree), rounds.sample(member), test);
    fitted.draw = rounds.column_draw(member);
    if is_boosted {
        let data = rounds.data.of_residuals(fitted.training.target.clone());
        fitted.residuals = Some((Rc::new(data), rounds.tree_options.clone()));
        fitted.values = rounds.values(member, &fitted.tree);
    }
    Ok(Rc::new(fitted))
}
