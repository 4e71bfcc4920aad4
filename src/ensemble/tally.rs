//! The votes or the sums of some rows, as members are added one by one.

use std::ops::Range;

use super::{Ensemble, Member};
use crate::learn::{LeafTies, Method, TIE_TOLERANCE};
use crate::table::Task;
use crate::tree::{OnForecast, Prediction};

/// Each row is known by its place among them.
#[derive(Debug, Clone)]
pub struct Tally {
    is_boosted: bool,
    task: Task,
    leaf_ties: LeafTies,
    width: usize,
    /// Row after row.
    sums: Vec<f64>,
    /// By row: how many members have been added.
    member_counts: Vec<u32>,
}

impl Tally {
    pub fn new(ensemble: &Ensemble, rows: usize) -> Self {
        let Ensemble { method, task, leaf_ties, ref start, .. } = *ensemble;
        let (sums, member_counts) = (start.repeat(rows), vec![0; rows]);
        Self { is_boosted: method == Method::Boosting, task, leaf_ties, width: start.len(), sums, member_counts }
    }

    /// `values` are what the member's tree predicts for each row.
    pub fn add(&mut self, member: &Member, values: &[f64]) {
        self.add_at(member, values.iter().enumerate());
    }

    /// The same for only some rows, each with its place.
    #[inline(never)]
    pub fn add_at<'a>(&mut self, member: &Member, values: impl Iterator<Item = (usize, &'a f64)>) {
        for (place, &value) in values {
            let (slot, amount) = self.entry(member, value);
            self.sums[place * self.width + slot] += amount;
            self.member_counts[place] += 1;
        }
    }

    /// Which of a row's sums a member's value goes to, and what it adds there.
    #[inline]
    pub fn entry(&self, member: &Member, value: f64) -> (usize, f64) {
        let votes = self.task == Task::Classify && !self.is_boosted;
        if votes { (value as usize, member.say) } else { (member.class.unwrap_or(0), member.say * value) }
    }

    /// Of rows to whose sums so many members have `added` this much.
    pub fn of_sums(ensemble: &Ensemble, added: &[f64], members: usize) -> Self {
        let mut tally = Self::new(ensemble, added.len() / ensemble.start.len());
        tally.sums.iter_mut().zip(added).for_each(|(sum, added)| *sum += added);
        tally.member_counts.fill(members as u32);
        tally
    }

    /// By class: the votes, the total say or boosting's sum. For a number there is only one.
    pub fn sums(&self, place: usize) -> &[f64] {
        &self.sums[place * self.width..][..self.width]
    }

    pub fn has_members(&self, place: usize) -> bool {
        self.member_counts[place] > 0
    }

    pub fn prediction(&self, place: usize) -> Prediction {
        let sums = self.sums(place);
        if self.task == Task::Regress {
            return Prediction::Mean(if self.is_boosted {
                sums[0]
            } else {
                sums[0] / f64::from(self.member_counts[place])
            });
        }
        let most = largest(sums);
        let ties = |&sum: &f64| sum >= most - TIE_TOLERANCE * most.abs();
        let class = match self.leaf_ties {
            LeafTies::First => sums.iter().position(ties),
            LeafTies::Last => sums.iter().rposition(ties),
        };
        Prediction::Class(class.unwrap_or(0))
    }

    /// By class.
    pub fn probabilities(&self, place: usize) -> Vec<f64> {
        let mut shares = self.sums(place).to_vec();
        self.to_shares(place, &mut shares);
        shares
    }

    /// Row by row.
    pub fn forecast(&self, on_forecast: OnForecast) {
        self.forecast_at(0..self.member_counts.len(), on_forecast);
    }

    pub fn forecast_at(&self, places: Range<usize>, on_forecast: OnForecast) {
        let mut shares = Vec::new();
        for place in places {
            if self.task == Task::Classify {
                self.sums(place).clone_into(&mut shares);
                self.to_shares(place, &mut shares);
            }
            on_forecast(self.prediction(place), &shares);
        }
    }

    fn to_shares(&self, place: usize, sums: &mut [f64]) {
        if self.is_boosted || !self.has_members(place) { softmax(sums) } else { scale_to_one(sums) }
    }

    #[inline]
    pub(super) fn all_sums(&self) -> &[f64] {
        &self.sums
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(f64::NEG_INFINITY, |most, &value| if value > most { value } else { most })
}

/// Of 0 and one sum, this gives the logistic function of that sum.
pub(super) fn softmax(sums: &mut [f64]) {
    let most = largest(sums);
    // Unlike the system's own, `libm` gives the same bits on every machine.
    sums.iter_mut().for_each(|sum| *sum = if *sum == most { 1.0 } else { libm::exp(*sum - most) });
    scale_to_one(sums);
}

pub(super) fn scale_to_one(values: &mut [f64]) {
    let total: f64 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= total);
}
