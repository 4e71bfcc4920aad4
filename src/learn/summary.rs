//! Sums up some rows as a node, and as the tally that the search starts from.

use super::entry::{self, Entry};
use super::numbers::{extent, mean};
use super::{LeafTies, Options};
use crate::tree::{Node, Prediction};

#[derive(Debug, Clone)]
pub struct Summary {
    /// With no place in a tree yet.
    pub node: Node,
    pub is_pure: bool,
    /// For regression: a power of two near the range of the targets, and their variance in that unit, which cannot underflow.
    unit: f64,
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
    #[inline(never)]
    pub(super) fn of_entries(options: &Options, classes: usize, entries: &[Entry]) -> Self {
        let mut counts = vec![0; classes];
        entries.iter().for_each(|&entry| counts[entry::class(entry)] += 1);
        Self::of_classes(options, &counts)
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
        Self { node, is_pure: most == rows, unit: 0.0, relative_variance: 0.0 }
    }

    #[inline(never)]
    pub(super) fn of_numbers(values: &[f64]) -> Self {
        let (low, high) = extent(values.iter().copied());
        let mut mean = mean(values.iter().copied()).clamp(low, high);
        let unit = f64::from_bits((high - low).to_bits() & f64::INFINITY.to_bits()).max(f64::MIN_POSITIVE);
        let (offset, mut relative_variance) = spread(values, mean, unit);
        // Among adjacent doubles the mean can round to a rare one, and distances from that would overflow their sums.
        if offset * offset > relative_variance {
            mean = (mean + offset * unit).clamp(low, high);
            relative_variance = spread(values, mean, unit).1;
        }
        let node = unplaced(values.len(), Prediction::Mean(mean), relative_variance * unit * unit);
        Self { node, is_pure: low == high, unit, relative_variance }
    }

    /// For regression this also lists each target's distance from the mean, as finely as sums of them allow.
    #[inline(never)]
    pub(super) fn total(&self, targets: &[f64], distances: &mut Vec<i64>) -> Total {
        let Prediction::Mean(mean) = self.node.prediction else {
            let tally = self.node.counts.iter().map(|&count| count.into()).collect();
            return Total { tally, impurity: self.node.impurity, unit: 1.0 };
        };
        // The distances add up to at most about rows × their standard deviation, which this brings to 2⁶⁰.
        let scale = (1u64 << 60) as f64 / (targets.len() as f64 * self.relative_variance.sqrt());
        let (scale, per_unit, mut sum) = (if self.is_pure { 1.0 } else { scale }, 1.0 / self.unit, 0);
        distances.clear();
        distances.extend(targets.iter().map(|target| ((target - mean) * per_unit * scale) as i64));
        for distance in &*distances {
            sum += distance;
        }
        let impurity = self.relative_variance * scale * scale;
        Total { tally: vec![targets.len() as i64, sum], impurity, unit: (self.unit / scale) * (self.unit / scale) }
    }
}

/// How far the true mean lies from `mean`, and the variance, both in the given unit.
fn spread(values: &[f64], mean: f64, unit: f64) -> (f64, f64) {
    let (per_unit, rows, mut sum, mut squares) = (1.0 / unit, values.len() as f64, 0.0, 0.0);
    for value in values {
        let distance = (value - mean) * per_unit;
        (sum, squares) = (sum + distance, squares + distance * distance);
    }
    (sum / rows, (squares - sum * sum / rows) / rows)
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
