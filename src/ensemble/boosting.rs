//! Gradient boosting: each member learns what the sum of those before it still gets wrong.

use std::rc::Rc;

use super::logistic::logistic;
use super::tally::softmax;
use super::{Ensemble, Member, Tally};
use crate::learn::numbers::mean;
use crate::learn::{Dataset, Options, Target};
use crate::table::Task;
use crate::tree::Tree;

/// A leaf whose divisor is under this, for each unit of its weight, has the value 0. It is scikit-learn's figure.
const NEARLY_ZERO: f64 = 1e-150;
/// The square of a larger residual would overflow.
const LARGEST_RESIDUAL: f64 = 1e151;

/// Wasm would convert it by a branch, which a row's class makes impossible to predict.
#[inline(always)]
fn one_if(is_so: bool) -> f64 {
    static ZERO_AND_ONE: [f64; 2] = [0.0, 1.0];
    ZERO_AND_ONE[usize::from(is_so)]
}

/// All lists are by training row.
#[derive(Debug, Clone)]
pub struct Sums {
    pub tally: Tally,
    /// The classes that have trees, in the order of a round. Empty for a number.
    pub classes: Vec<usize>,
    /// Those of the rows' classes. Empty if every row weighs 1.
    pub weights: Vec<f64>,
    truths: Vec<f64>,
    /// By class, the rows' probabilities as the round began. Empty for a class that has no trees.
    probabilities: Vec<Vec<f64>>,
    /// The training rows have two classes, and the sum of the first stays 0.
    is_logistic: bool,
}

impl Sums {
    /// Also tells an ensemble with no members where its sums start, and how many members a round has.
    pub(super) fn start(data: &Dataset, rows: &[u32], options: &Options, ensemble: &mut Ensemble) -> Self {
        let truths: Vec<f64> = rows.iter().map(|&row| data.truth(row)).collect();
        let by_class = options.class_weights.by_class(&data.target, rows);
        let weights: Vec<f64> = truths.iter().map_while(|&class| by_class.get(class as usize).copied()).collect();
        let mut classes = Vec::new();
        if data.task() == Task::Regress {
            ensemble.start = vec![mean(truths.iter().copied())];
        } else {
            let mut totals = vec![0.0; data.classes().len()];
            truths.iter().for_each(|&class| totals[class as usize] += by_class.get(class as usize).unwrap_or(&1.0));
            classes.extend((0..totals.len()).filter(|&class| totals[class] > 0.0));
            let whole = if classes.len() == 2 { totals[classes.remove(0)] } else { totals.iter().sum() };
            ensemble.start = totals.iter().map(|total| libm::log(total / whole)).collect();
            ensemble.per_round = classes.len();
        }
        let tally = Tally::new(ensemble, rows.len());
        let mut probabilities = vec![Vec::new(); data.classes().len()];
        classes.iter().for_each(|&class| probabilities[class] = vec![0.0; rows.len()]);
        let is_logistic = classes.len() == 1 && ensemble.start.iter().filter(|start| start.is_finite()).count() == 2;
        let mut sums = Self { tally, classes, weights, truths, probabilities, is_logistic };
        sums.begin_round();
        sums
    }

    pub fn class_of(&self, member: usize) -> Option<usize> {
        Some(self.classes[member.checked_rem(self.classes.len())?])
    }

    /// A row's probability of a class as the round began.
    #[inline(always)]
    pub fn probability(&self, place: usize, class: usize) -> f64 {
        self.probabilities[class][place]
    }

    #[inline(always)]
    pub fn residual(&self, place: usize, class: Option<usize>) -> f64 {
        match class {
            Some(class) => one_if(self.truths[place] == class as f64) - self.probability(place, class),
            None => self.truths[place] - self.tally.all_sums()[place],
        }
    }

    /// Rows that do not train have 0.
    #[inline(never)]
    pub(super) fn residuals(&self, data: &Dataset, rows: &[u32], member: usize) -> Target {
        let (mut residuals, class): (Rc<[f64]>, _) =
            (std::iter::repeat_n(0.0, data.table.rows).collect(), self.class_of(member));
        let by_row = Rc::make_mut(&mut residuals);
        for (place, &row) in rows.iter().enumerate() {
            by_row[row as usize] = self.residual(place, class);
        }
        Target::Numbers(residuals)
    }

    /// Each node's step of Newton's method on its rows. `ends` are the nodes at which the training rows end.
    #[inline(never)]
    pub(super) fn values(&self, tree: &Tree, ends: &[usize], class: usize) -> Vec<f64> {
        let mut totals = vec![[0.0; 3]; tree.nodes.len()];
        let add = |total: &mut [f64; 3], [a, b, c]: [f64; 3]| *total = [total[0] + a, total[1] + b, total[2] + c];
        for (place, &end) in ends.iter().enumerate() {
            let (weight, p) = (*self.weights.get(place).unwrap_or(&1.0), self.probability(place, class));
            add(&mut totals[end], [weight * self.residual(place, Some(class)), weight * p * (1.0 - p), weight]);
        }
        let count = self.classes.len() as f64;
        let factor = if count > 1.0 { (count - 1.0) / count } else { 1.0 };
        for node in (1..totals.len()).rev() {
            let parts = totals[node];
            add(&mut totals[tree.nodes[node].parent.unwrap_or(0)], parts);
        }
        let value = |&[residuals, divisor, weight]: &[f64; 3]| {
            if divisor > NEARLY_ZERO * weight { factor * residuals / divisor } else { 0.0 }
        };
        totals.iter().map(value).collect()
    }

    pub(super) fn follow(&mut self, member: &Member, values: &[f64]) {
        self.tally.add(member, values);
        if member.class == self.classes.last().copied() {
            self.begin_round();
        }
    }

    /// A rate above 2 overshoots by more each round.
    pub(super) fn has_diverged(&self) -> bool {
        self.classes.is_empty() && self.tally.all_sums().iter().any(|sum| sum.abs() > LARGEST_RESIDUAL)
    }

    #[inline(never)]
    fn begin_round(&mut self) {
        let Some(&first) = self.classes.first() else { return };
        let rows = self.tally.all_sums().chunks_exact(self.probabilities.len());
        if self.is_logistic {
            let probabilities = &mut self.probabilities[first];
            probabilities.iter_mut().zip(rows).for_each(|(p, sums)| *p = sums[first]);
            return logistic(probabilities);
        }
        let mut shares = vec![0.0; self.probabilities.len()];
        for (place, sums) in rows.enumerate() {
            shares.iter_mut().zip(sums).for_each(|(share, sum)| *share = *sum);
            softmax(&mut shares);
            self.classes.iter().for_each(|&class| self.probabilities[class][place] = shares[class]);
        }
    }
}
