//! What one tree learns from.

use super::dataset::{Dataset, Target};

/// Some rows of a dataset, with their weights and what is to be predicted of them.
///
/// Copies and weights differ. Shares, impurities, gains and predictions go by both, but limits such as `min-leaf`
/// count a row once for each copy, whatever it weighs.
#[derive(Debug, Clone)]
pub struct Sample {
    /// In the table's order, and not empty. A row that stands k times is k copies of it.
    pub rows: Vec<u32>,
    /// One for each of `rows`, finite and above 0. Empty if every row weighs 1.
    pub weights: Vec<f64>,
    /// The dataset's own, or another such as residuals. It has a value for every row of the table.
    pub target: Target,
    /// The rows with a blank target that are held out, in rising order. C4.5 counts all the others.
    pub withheld: Vec<u32>,
}

impl Sample {
    /// These rows, each of weight 1, with the dataset's own target, which none of them may lack.
    pub fn of(data: &Dataset, rows: Vec<u32>) -> Self {
        Self::new(rows, Vec::new(), &data.target)
    }

    pub fn new(rows: Vec<u32>, weights: Vec<f64>, target: &Target) -> Self {
        Self { rows, weights, target: target.clone(), withheld: Vec::new() }
    }

    /// The rows that would be in it, but for their blank target.
    pub fn rows_without_target<'a>(&'a self, data: &'a Dataset) -> impl Iterator<Item = u32> + 'a {
        data.rows_without_target().filter(|row| self.withheld.binary_search(row).is_err())
    }

    pub fn retain(&mut self, is_kept: impl Fn(u32) -> bool) {
        let mut rows = self.rows.iter();
        self.weights.retain(|_| rows.next().is_some_and(|&row| is_kept(row)));
        self.rows.retain(|&row| is_kept(row));
    }
}
