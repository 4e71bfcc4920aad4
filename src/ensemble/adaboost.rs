//! AdaBoost: each member sees more weight on the rows that those before it got wrong.

use super::tally::scale_to_one;
use crate::learn::{Dataset, TIE_TOLERANCE};

/// A sample's weights must stay above 0, however often a row is right.
const LEAST_WEIGHT: f64 = 1e-300;

#[derive(Debug, Clone)]
pub struct AdaBoostWeights {
    /// By training row. They sum to 1.
    pub of_rows: Vec<f64>,
    /// How many classes the training rows have.
    pub classes: usize,
}

impl AdaBoostWeights {
    pub(super) fn equal(data: &Dataset, rows: &[u32]) -> Self {
        let mut is_present = vec![false; data.classes().len()];
        rows.iter().for_each(|&row| is_present[data.truth(row) as usize] = true);
        let classes = is_present.into_iter().filter(|&is_present| is_present).count();
        Self { of_rows: vec![1.0 / rows.len() as f64; rows.len()], classes }
    }

    pub(super) fn error(&self, is_wrong: &[bool]) -> f64 {
        self.of_rows.iter().zip(is_wrong).fold(0.0, |sum, (weight, &is_wrong)| sum + weight * f64::from(is_wrong))
    }

    /// Nothing for a member that is no better than chance.
    pub(super) fn say(&self, error: f64, rate: f64) -> Option<f64> {
        if error == 0.0 {
            return Some(1.0);
        }
        let classes = self.classes as f64;
        let say = rate * (libm::log((1.0 - error) / error) + libm::log(classes - 1.0));
        (error < 1.0 - 1.0 / classes - TIE_TOLERANCE).then_some(say.max(f64::MIN_POSITIVE))
    }

    /// Shrinking the right rows comes to the same as swelling the wrong ones, and cannot overflow.
    pub fn follow(&mut self, say: f64, is_wrong: &[bool]) {
        let factors = [libm::exp(-say), 1.0];
        self.of_rows.iter_mut().zip(is_wrong).for_each(|(weight, &is_wrong)| *weight *= factors[usize::from(is_wrong)]);
        scale_to_one(&mut self.of_rows);
        self.of_rows.iter_mut().filter(|weight| **weight < LEAST_WEIGHT).for_each(|weight| *weight = LEAST_WEIGHT);
    }
}
