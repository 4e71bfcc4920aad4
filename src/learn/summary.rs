//! Sums up some rows as a node, and as the tally that the search starts from.

use super::entry::{self, Entry};
use super::numbers::{extent, mean};
use super::{Dataset, LeafTies, Options, Target};
use crate::tree::{Node, Prediction};

#[derive(Debug, Clone)]
pub struct Summary {
    /// With no place in a tree yet.
    pub node: Node,
    pub is_pure: bool,
    /// For regression: the range of the targets, and their variance in units of that range, which cannot underflow.
    span: f64,
    relative_variance: f64,
}

/// A node as the search sees it.
pub(super) struct Total {
    pub tally: Vec<i64>,
    pub impurity: f64,
    /// What a score of 1 is in the target's own units.
    pub unit: f64,
}

impl Summary {
    pub(super) fn of(data: &Dataset, options: &Options, entries: &[Entry]) -> Self {
        match &data.target {
            Target::Classes { names, .. } => {
                let mut counts = vec![0; names.len()];
                entries.iter().for_each(|&entry| counts[entry::class(entry)] += 1);
                Self::of_classes(options, &counts)
            }
            Target::Numbers(values) => Self::of_numbers(entries.iter().map(|&entry| values[entry::row(entry)])),
        }
    }

    pub(super) fn of_classes(options: &Options, counts: &[i64]) -> Self {
        let rows = counts.iter().sum();
        let most = counts.iter().copied().max().unwrap_or(0);
        let class = match options.leaf_ties {
            LeafTies::First => counts.iter().position(|&count| count == most),
            LeafTies::Last => counts.iter().rposition(|&count| count == most),
        };
        let impurity = options.criterion.impurity().of_classes(counts.iter().copied(), rows);
        let mut node = unplaced(rows as usize, Prediction::Class(class.unwrap_or(0)), impurity);
        node.counts = counts.iter().map(|&count| count as u32).collect();
        Self { node, is_pure: most == rows, span: 0.0, relative_variance: 0.0 }
    }

    fn of_numbers(values: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let (low, high) = extent(values.clone());
        let (mean, span, rows) = (mean(values.clone()).clamp(low, high), high - low, values.len());
        let mut relative_variance = 0.0;
        if span > 0.0 {
            let distances = values.map(|value| (value - mean) / span);
            let (sum, squares) = distances.fold((0.0, 0.0), |(sum, squares), far| (sum + far, squares + far * far));
            // The sum is not zero where the true mean lies between two doubles.
            relative_variance = (squares - sum * sum / rows as f64) / rows as f64;
        }
        let node = unplaced(rows, Prediction::Mean(mean), relative_variance * span * span);
        Self { node, is_pure: span == 0.0, span, relative_variance }
    }

    /// For regression this also writes each row's distance from the mean, as finely as sums of them allow.
    pub(super) fn total(&self, data: &Dataset, entries: &[Entry], distances: &mut [i64]) -> Total {
        let (Target::Numbers(values), Prediction::Mean(mean)) = (&data.target, self.node.prediction) else {
            let tally = self.node.counts.iter().map(|&count| count.into()).collect();
            return Total { tally, impurity: self.node.impurity, unit: 1.0 };
        };
        // The distances add up to at most about rows × their standard deviation, which this brings to 2⁶⁰.
        let scale = (1u64 << 60) as f64 / (entries.len() as f64 * self.relative_variance.sqrt());
        let scale = if self.is_pure { 1.0 } else { scale };
        let mut sum = 0;
        for row in entries.iter().map(|&entry| entry::row(entry)) {
            distances[row] = ((values[row] - mean) / self.span * scale) as i64;
            sum += distances[row];
        }
        let impurity = self.relative_variance * scale * scale;
        Total { tally: vec![entries.len() as i64, sum], impurity, unit: (self.span / scale) * (self.span / scale) }
    }
}

fn unplaced(rows: usize, prediction: Prediction, impurity: f64) -> Node {
    Node {
        parent: None,
        depth: 0,
        rows: rows as u32,
        counts: Vec::new(),
        prediction,
        impurity,
        split: None,
        stop: None,
    }
}
