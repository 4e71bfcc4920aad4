//! Many trees that predict together. Each is grown by [`crate::learn::Growth`] from a sample that [`Rounds`] sets it.
//!
//! - A *member* is one of the trees.
//! - A *round* adds one member or, in boosting with more than two classes, one for each class.
//! - A member's *say* is what its vote counts for, or what its leaves' values are multiplied by.

mod adaboost;
mod bagging;
mod boosting;
pub mod encoding;
mod forecast;
mod growth;
mod logistic;
mod rounds;
mod tally;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use adaboost::AdaBoostWeights;
pub use bagging::draws;
pub use boosting::Sums;
pub use growth::{EnsembleGrowth, MAX_NODES_IN_ALL};
pub use rounds::{BoostingState, Rounds};
pub use tally::Tally;

use crate::learn::{LeafTies, Method};
use crate::table::Task;
use crate::tree::Packed;

/// Its clones share their members.
#[derive(Debug, Clone, PartialEq)]
pub struct Ensemble {
    pub method: Method,
    pub task: Task,
    pub leaf_ties: LeafTies,
    /// What a row's tally starts at: a number for each class, or just one. In boosting with two classes only the
    /// second has trees, and a class with no training rows starts at −∞.
    pub start: Vec<f64>,
    /// How many members a round adds.
    pub per_round: usize,
    pub members: Vec<Rc<Member>>,
    /// Why there can be no more members.
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    /// In boosting its values are those of the leaves, before the learning rate.
    pub tree: Packed,
    pub say: f64,
    /// In AdaBoost, the weight of the rows that it got wrong.
    pub error: Option<f64>,
    /// In boosting with classes, the one whose sum it adds to.
    pub class: Option<usize>,
    /// As [`crate::tree::Tree::gains`] gives them.
    pub gains: Vec<(usize, f64)>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Ending {
    /// The last member makes no mistake.
    Perfect,
    /// The next member had this error, and was dropped.
    NoBetterThanChance { error: f64 },
}

impl Ensemble {
    pub fn rounds(&self) -> usize {
        self.members.len() / self.per_round
    }

    /// As it stood after so many rounds.
    pub fn first(&self, rounds: usize) -> Self {
        let ending = self.ending.filter(|_| rounds > self.rounds());
        let members = self.members[..rounds.min(self.rounds()) * self.per_round].to_vec();
        Self { members, ending, start: self.start.clone(), ..*self }
    }

    pub fn node_count(&self) -> usize {
        self.members.iter().map(|member| member.tree.node_count()).sum()
    }

    /// For a table in which each column has another place.
    pub fn renumbered(&self, place: &dyn Fn(usize) -> usize) -> Self {
        let member = |member: &Rc<Member>| {
            let gains = member.gains.iter().map(|&(column, gain)| (place(column), gain)).collect();
            Rc::new(Member { tree: member.tree.renumbered(place), gains, ..**member })
        };
        Self { members: self.members.iter().map(member).collect(), start: self.start.clone(), ..*self }
    }

    /// What each column gains in all, as scikit-learn has it: a member that votes counts for its say, however much it
    /// gains.
    pub fn gains(&self) -> Vec<(usize, f64)> {
        let mut gains = BTreeMap::new();
        for member in &self.members {
            let total = member.gains.iter().map(|(_, gain)| gain).sum::<f64>().max(f64::MIN_POSITIVE);
            for &(column, gain) in &member.gains {
                let part = if self.method == Method::Boosting { gain } else { gain / total * member.say };
                *gains.entry(column).or_insert(0.0) += part;
            }
        }
        gains.into_iter().collect()
    }
}
