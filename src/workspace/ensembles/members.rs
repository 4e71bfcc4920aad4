//! One member as people see it. An ensemble keeps only what its trees predict, so the member is grown again.

use std::rc::Rc;

use super::{Ensembles, MemberInputs};
use crate::budget::Slice;
use crate::ensemble::Rounds;
use crate::evaluate::Losses;
use crate::learn::{Growth, Method};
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

#[derive(PartialEq)]
struct MemberKey(MemberInputs, Holdout, usize);

impl Key for MemberKey {
    type Value = Rc<Fitted>;
    const KEPT: usize = 3;
}

#[derive(PartialEq)]
struct RegrowthKey(MemberInputs, usize);

impl Key for RegrowthKey {
    type Value = Growth;
    const KEPT: usize = 2;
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
        context.cache.get_or(MemberKey(self.member_inputs(fold), self.holdout.clone(), member), |_| {
            let (rounds, key) =
                (self.rounds_before(context, fold, member)?, RegrowthKey(self.member_inputs(fold), member));
            let mut growth = context.cache.take(&key).unwrap_or_else(|| rounds.growth(member));
            let mut tree = match growth.advance(context.budget)? {
                Slice::Done(tree) => growth.as_c45_prunes(tree, true)?,
                Slice::Paused(share) => {
                    context.cache.put(key, growth);
                    return Err(Halt::Paused { doing: message!("doing-growing"), share });
                }
            };
            rounds.prune(&mut tree);
            // A tree of residuals has nothing to say of a held-out row's own target.
            let test_set = fold.filter(|_| self.options.method != Method::Boosting).map(|it| self.holdout.test_set(it));
            test_set.iter().try_for_each(|test_set| test_set.check(&self.holdout.data, &tree))?;
            let test = test_set.map(|test_set| Losses::on(&tree, &test_set, &test_set.ends(&tree)));
            let mut fitted = Fitted::new(&rounds.data, Rc::new(tree), rounds.sample(member), test);
            fitted.draw = rounds.column_draw(member);
            if self.options.method == Method::Boosting {
                let data = rounds.data.of_residuals(fitted.training.target.clone());
                fitted.residuals = Some((Rc::new(data), rounds.tree_options.clone()));
                fitted.values = rounds.values(member, &fitted.tree);
            }
            Ok(Rc::new(fitted))
        })
    }
}
