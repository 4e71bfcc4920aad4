//! How well an ensemble does after each round: on its training rows, out of the bag, and on held-out rows.

use std::rc::Rc;

use super::{Ensembles, MemberInputs};
use crate::ensemble::{Ensemble, Tally, draws};
use crate::evaluate::{PooledScore, TestSet, TestTable};
use crate::learn::rows_where;
use crate::message;
use crate::workspace::cache::{Context, Key, Shared};
use crate::workspace::error::{Halt, Outcome};

/// Enough for the training, out-of-bag and held-out rows of the largest tally.
const SUMS_KEPT: usize = 90_000_000;
/// A member that is grown in full takes some milliseconds for these.
const ROWS_AT_ONCE: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum ScoredRows {
    Training,
    /// Each training row is predicted only by the members that never drew it.
    OutOfBag,
    HeldOut,
}

/// Some rows' tally, and their score after each round that it has ever had.
#[derive(Clone)]
pub(in crate::workspace) struct Trace {
    pub rows: Rc<TestSet>,
    pub tally: Tally,
    members_heard: usize,
    /// How many rows have heard the next member too and, out of the bag, how often it drew each row.
    rows_heard: usize,
    drawn: Vec<u32>,
    /// From round 0. Out of the bag, a pool may have no rows.
    pools: Vec<PooledScore>,
}

#[derive(PartialEq)]
struct TraceKey(MemberInputs, ScoredRows, Option<Shared<TestSet>>);

impl Key for TraceKey {
    type Value = Rc<Trace>;
    const KEPT: usize = 24;
}

#[derive(PartialEq)]
struct CurveKey(Ensembles, usize);

impl Key for CurveKey {
    /// With the number of folds that are done.
    type Value = (Vec<PooledScore>, usize);
    const KEPT: usize = 3;
}

impl Ensembles {
    /// An ensemble's score on its own rows, after each of so many rounds.
    pub fn training_curve(&self, context: Context, fold: Option<usize>, rounds: usize) -> Outcome<Vec<PooledScore>> {
        self.curve(context, fold, ScoredRows::Training, rounds)
    }

    /// Nothing while every row was drawn by every member, or where members draw no rows.
    pub fn out_of_bag_curve(
        &self,
        context: Context,
        fold: Option<usize>,
        rounds: usize,
    ) -> Outcome<Vec<Option<PooledScore>>> {
        if !self.options.method.draws_rows() {
            return Ok(vec![None; rounds]);
        }
        let pools = self.curve(context, fold, ScoredRows::OutOfBag, rounds)?;
        Ok(pools.into_iter().map(|pool| (pool.rows > 0).then_some(pool)).collect())
    }

    /// The score of one fold, or of all together, after each of so many rounds. Empty where nothing is held out.
    pub fn held_out_curve(&self, context: Context, fold: Option<usize>, rounds: usize) -> Outcome<Vec<PooledScore>> {
        if fold.is_some() {
            return self.curve(context, fold, ScoredRows::HeldOut, rounds);
        }
        let count = self.holdout.fold_count();
        let start = |_: &CurveKey| (vec![self.holdout.empty_score(); if count > 0 { rounds } else { 0 }], 0);
        context.cache.resume(CurveKey(self.clone(), rounds), start, |_, (pools, done)| {
            while *done < count {
                let curve = self.curve(context, Some(*done), ScoredRows::HeldOut, rounds);
                let curve = curve.map_err(|halt| halt.within(message!("doing-testing"), *done, count))?;
                pools.iter_mut().zip(curve).for_each(|(all, fold)| all.add(fold.rows, fold.loss));
                *done += 1;
                if *done < count && context.budget.is_spent() {
                    return Err(Halt::Paused { doing: message!("doing-testing"), share: *done as f64 / count as f64 });
                }
            }
            Ok(pools.clone())
        })
    }

    /// What a fold's whole ensemble says of the fold's rows.
    pub fn tested(&self, context: Context, fold: usize) -> Outcome<Rc<Trace>> {
        self.trace(context, Some(fold), ScoredRows::HeldOut, self.options.trees, true)
    }

    /// An ensemble that ends early keeps its last score.
    fn curve(
        &self,
        context: Context,
        fold: Option<usize>,
        scored: ScoredRows,
        rounds: usize,
    ) -> Outcome<Vec<PooledScore>> {
        let pools = &self.trace(context, fold, scored, rounds, false)?.pools;
        Ok((1..=rounds).map(|round| pools[round.min(pools.len() - 1)]).collect())
    }

    /// With `is_exact`, the tally is that of these very rounds. Otherwise it may be of any.
    fn trace(
        &self,
        context: Context,
        fold: Option<usize>,
        scored: ScoredRows,
        rounds: usize,
        is_exact: bool,
    ) -> Outcome<Rc<Trace>> {
        let key = TraceKey(self.member_inputs(fold), scored, self.holdout.test_file.clone());
        let known = context.cache.take(&key).inspect(|known| {
            context.cache.put(TraceKey(key.0.clone(), scored, key.2.clone()), Rc::clone(known));
        });
        if let Some(known) = known.filter(|known| !is_exact && known.pools.len() > rounds) {
            return Ok(known);
        }
        let ensemble = self.grown(context, fold, rounds)?;
        let start = |TraceKey(inputs, ..): &TraceKey| {
            let own = || TestSet { table: Rc::new(TestTable::Own(Rc::clone(&inputs.data))), rows: inputs.rows() };
            let held_out = fold.filter(|_| scored == ScoredRows::HeldOut).map(|fold| self.holdout.test_set(fold));
            Rc::new(Trace::new(&ensemble, held_out.unwrap_or_else(|| Rc::new(own())), scored))
        };
        context.cache.trim(SUMS_KEPT, |_: &TraceKey, trace| trace.rows.rows.len() * ensemble.start.len());
        context.cache.resume(key, start, |TraceKey(inputs, ..), trace| {
            if scored == ScoredRows::HeldOut && self.holdout.test_file.is_some() {
                trace.rows.check(&inputs.data, &ensemble)?;
            }
            if (trace.members_heard, trace.rows_heard) > (ensemble.members.len(), 0) {
                let trace = Rc::make_mut(trace);
                (trace.tally, trace.members_heard, trace.rows_heard) =
                    (Tally::new(&ensemble, trace.rows.rows.len()), 0, 0);
            }
            while trace.members_heard < ensemble.members.len() {
                Rc::make_mut(trace).hear_next(&ensemble, scored, inputs.options.seed);
                if context.budget.is_spent() {
                    let share = trace.members_heard as f64 / ensemble.members.len() as f64;
                    return Err(Halt::Paused { doing: message!("doing-counting-votes"), share });
                }
            }
            Ok(Rc::clone(trace))
        })
    }
}

impl Trace {
    fn new(ensemble: &Ensemble, rows: Rc<TestSet>, scored: ScoredRows) -> Self {
        let mut trace = Self {
            tally: Tally::new(ensemble, rows.rows.len()),
            rows,
            members_heard: 0,
            rows_heard: 0,
            drawn: Vec::new(),
            pools: Vec::new(),
        };
        trace.score(ensemble, scored);
        trace
    }

    /// Has some more rows hear the next member.
    fn hear_next(&mut self, ensemble: &Ensemble, scored: ScoredRows, seed: u32) {
        let (member, rows) = (&ensemble.members[self.members_heard], &self.rows.rows);
        let (columns, places) =
            (self.rows.table.columns(), self.rows_heard..rows.len().min(self.rows_heard + ROWS_AT_ONCE));
        self.rows_heard = places.end;
        if scored == ScoredRows::OutOfBag {
            if places.start == 0 {
                self.drawn = draws(seed, self.members_heard, rows.len());
            }
            let places = rows_where(places.start as u32..places.end as u32, |place| self.drawn[place as usize] == 0);
            let undrawn: Vec<u32> = places.iter().map(|&place| rows[place as usize]).collect();
            self.tally
                .add_at(member, places.iter().map(|&it| it as usize).zip(&member.tree.predict(&undrawn, &columns)));
        } else {
            self.tally.add_at(member, places.clone().zip(&member.tree.predict(&rows[places], &columns)));
        }
        if self.rows_heard < rows.len() {
            return;
        }
        (self.members_heard, self.rows_heard, self.drawn) = (self.members_heard + 1, 0, Vec::new());
        if self.members_heard == self.pools.len() * ensemble.per_round {
            self.score(ensemble, scored);
        }
    }

    fn score(&mut self, ensemble: &Ensemble, scored: ScoredRows) {
        let (mut count, mut loss) = (0, 0.0);
        for (place, &row) in self.rows.rows.iter().enumerate() {
            if scored != ScoredRows::OutOfBag || self.tally.has_members(place) {
                (count, loss) = (count + 1, loss + self.rows.table.loss(row, self.tally.prediction(place)));
            }
        }
        self.pools.push(PooledScore::of(ensemble.task, count, loss));
    }
}
