//! Adds members to an ensemble, a slice of work at a time. It can be asked for more later.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::{BoostingState, Ending, Ensemble, Member, Rounds};
use crate::budget::{Budget, Slice};
use crate::learn::{Dataset, EnsembleOptions, Growth, LearnError, Options};

/// About 600 MB.
pub const MAX_NODES_IN_ALL: usize = 20_000_000;
/// Rows times classes: 240 MB for each tally.
const MAX_SUMS: usize = 30_000_000;

pub struct EnsembleGrowth {
    rounds: Rounds,
    ensemble: Ensemble,
    growing: Option<Growth>,
    /// How many nodes each round has added.
    sizes: Vec<usize>,
    /// The number of its first member, where it grows only some for another engine.
    first: usize,
    /// The members that other engines were asked for, and those that have come.
    assigned: Range<usize>,
    arrived: BTreeMap<usize, Member>,
}

impl EnsembleGrowth {
    /// Refuses so many rows and classes that their tally would not fit, and class weights that do not suit the target,
    /// which boosting's trees never see.
    #[inline(never)]
    pub fn check(data: &Dataset, rows: usize, tree_options: &Options) -> Result<(), LearnError> {
        tree_options.class_weights.check(data.classes())?;
        let fits = rows.saturating_mul(data.classes().len()) <= MAX_SUMS;
        if fits { Ok(()) } else { Err(LearnError::TooManySums { limit: MAX_SUMS }) }
    }

    pub fn new(data: &Rc<Dataset>, rows: Vec<u32>, tree_options: &Options, options: EnsembleOptions) -> Self {
        let (rounds, ensemble) = Rounds::start(data, rows, tree_options, options);
        Self { rounds, ensemble, growing: None, sizes: Vec::new(), first: 0, assigned: 0..0, arrived: BTreeMap::new() }
    }

    /// Only where members draw their rows, and so need none of the others.
    pub fn starting_at(self, first: usize) -> Self {
        Self { first, ..self }
    }

    /// Members for one of so many `engines` to grow. They are taken from the end, and fewer as the two sides near each
    /// other. This one never waits for them: it grows whichever has not come when its turn does.
    pub fn assign_batch(&mut self, planned: usize, engines: usize) -> Range<usize> {
        const MOST: usize = 16;
        // About 6 MB, which the page copies on its way from one engine to the other.
        const MOST_NODES: usize = 200_000;
        let nodes = self.sizes.last().copied().unwrap_or(self.rounds.data.rows.len());
        let most = (MOST_NODES / nodes.max(1)).clamp(1, MOST);
        if self.assigned.end != planned {
            self.assigned = planned..planned;
        }
        let end = self.assigned.start;
        let free = end.saturating_sub(self.ensemble.members.len() + 1);
        self.assigned.start -= free.div_ceil(engines.max(1).saturating_mul(2)).min(most);
        self.assigned.start..end
    }

    pub fn adopt(&mut self, place: usize, member: Member) {
        if place >= self.ensemble.members.len() {
            self.arrived.insert(place, member);
        }
    }

    /// Its last round may be unfinished.
    pub fn so_far(&self) -> &Ensemble {
        &self.ensemble
    }

    /// Goes on until it has `wanted` rounds. Refuses as soon as it is plain that `planned` would have too many nodes.
    pub fn advance(&mut self, wanted: usize, planned: usize, budget: Budget) -> Result<Slice<Ensemble>, LearnError> {
        let members = wanted * self.ensemble.per_round;
        loop {
            check_size(&self.sizes[..wanted.min(self.sizes.len())], planned.max(wanted))?;
            let next = self.ensemble.members.len();
            if next >= members || self.ensemble.ending.is_some() {
                return Ok(Slice::Done(self.ensemble.first(wanted)));
            }
            let share = self.grow_next(budget)?;
            let is_whole = self.ensemble.members.len() == members;
            if self.growing.is_some() || (!is_whole && budget.is_spent()) {
                return Ok(Slice::Paused((next as f64 + share) / members as f64));
            }
        }
    }

    /// Gives the share of the member that is done.
    fn grow_next(&mut self, budget: Budget) -> Result<f64, LearnError> {
        let next = self.ensemble.members.len();
        let growing = self.growing.take();
        if let Some(member) = self.arrived.remove(&next) {
            self.add(member);
            return Ok(1.0);
        }
        let mut growth = growing.unwrap_or_else(|| self.rounds.growth(self.first + next));
        if matches!(&self.rounds.state, BoostingState::Sums(sums) if sums.has_diverged()) {
            return Err(LearnError::Diverged);
        }
        let mut tree = match growth.advance(budget)? {
            Slice::Done(tree) => growth.as_c45_prunes(tree, true)?,
            Slice::Paused(share) => {
                self.growing = Some(growth);
                return Ok(share);
            }
        };
        self.rounds.prune(&mut tree);
        match self.rounds.admit(next, &tree, &growth.into_sample()) {
            Ok(member) => self.add(member),
            Err(ending) => self.ensemble.ending = Some(ending),
        }
        Ok(1.0)
    }

    fn add(&mut self, member: Member) {
        let round = self.ensemble.rounds();
        self.sizes.resize(round + 1, 0);
        self.sizes[round] += member.tree.node_count();
        self.ensemble.ending = (member.error == Some(0.0)).then_some(Ending::Perfect);
        self.ensemble.members.push(Rc::new(member));
    }
}

/// Takes the rounds to come to be as small as the smallest so far, and trusts that more with each round.
fn check_size(sizes: &[usize], planned: usize) -> Result<(), LearnError> {
    let (mut nodes, mut smallest, limit) = (0.0, f64::MAX, MAX_NODES_IN_ALL as f64);
    for (done, &size) in (1..).zip(sizes) {
        (nodes, smallest) = (nodes + size as f64, smallest.min(size as f64));
        let foreseen = nodes + (planned - done) as f64 * smallest;
        if nodes > limit || foreseen > limit * (1.0 + 1.0 / (done * done) as f64) {
            return Err(LearnError::TooManyNodesInAll { limit: MAX_NODES_IN_ALL });
        }
    }
    Ok(())
}
