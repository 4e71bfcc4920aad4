//! Sums up some rows as a node.

use wide::f64x4;

use super::entry::{self, Entry};
use super::fixed_point::FixedPoint;
use super::present_classes::PresentClasses;
use super::rows::sum;
use crate::learn::criterion::TIE_TOLERANCE;
use crate::learn::numbers::{mean_and_extent, power_of_two_under};
use crate::learn::options::{LeafTies, Options};
use crate::tree::{Node, Prediction};

/// Sums in fixed point are scaled to about this, which leaves room for their rounding in an `i64`.
const FULL_SCALE: f64 = (1u64 << 60) as f64;
/// A node of so many unweighted rows rounds its fixed point. A large child then often has its parent's, and can use its tallies.
const ROWS_FOR_ROUND_SCALE: i64 = 256;

fn power_of_four_under(value: f64) -> f64 {
    f64::from_bits(value.to_bits() & (f64::INFINITY.to_bits() - f64::MIN_POSITIVE.to_bits()))
}

/// The weights of a node's rows as whole numbers.
#[derive(Default)]
pub struct FixedWeights {
    /// Each is at least 1. Empty if every row weighs 1.
    pub of_rows: Vec<i64>,
    /// The weight that 1 stands for: a power of two, so that whole weights stay exact.
    unit: f64,
}

impl FixedWeights {
    #[inline(never)]
    pub fn new(weights: impl Iterator<Item = f64> + Clone) -> Self {
        let unit = power_of_two_under(weights.clone().sum::<f64>() / FULL_SCALE);
        Self { of_rows: weights.map(|weight| ((weight / unit).round_ties_even() as i64).max(1)).collect(), unit }
    }
}

#[derive(Debug, Clone)]
pub struct Summary {
    /// With no place in a tree yet.
    pub node: Node,
    pub is_pure: bool,
    /// For a numeric target: a power of two near its range, and its variance in that unit, which cannot underflow.
    unit: f64,
    relative_variance: f64,
}

impl Summary {
    /// Of unweighted rows, so many in each class.
    pub(super) fn of_counts(options: &Options, present: &PresentClasses, counts: &[i64]) -> Self {
        Self::of_tally(options, present, counts, counts)
    }

    #[inline(never)]
    pub(super) fn of_classes(options: &Options, classes: usize, entries: &[Entry], weights: &FixedWeights) -> Self {
        let mut counts = vec![0; classes];
        entries.iter().for_each(|&entry| counts[entry::class(entry)] += 1);
        if weights.of_rows.is_empty() {
            return Self::of_counts(options, &PresentClasses::default(), &counts);
        }
        let mut tally = vec![0; classes];
        entries.iter().zip(&weights.of_rows).for_each(|(&entry, weight)| tally[entry::class(entry)] += weight);
        let mut summary = Self::of_tally(options, &PresentClasses::default(), &counts, &tally);
        summary.node.weight *= weights.unit;
        summary.node.weight_by_class = tally.iter().map(|&weight| weight as f64 * weights.unit).collect();
        summary
    }

    fn of_tally(options: &Options, present: &PresentClasses, counts: &[i64], tally: &[i64]) -> Self {
        let classes = || present.of(tally.len()).iter().map(|&class| usize::from(class));
        let (mut own_counts, mut rows, mut weight, mut heaviest, mut kinds) = (vec![0; counts.len()], 0, 0, 0, 0);
        for class in classes() {
            own_counts[class] = counts[class] as u32;
            (rows, weight) = (rows + counts[class], weight + tally[class]);
            (heaviest, kinds) = (tally[class].max(heaviest), kinds + usize::from(counts[class] > 0));
        }
        // Weights that should be equal, as balanced ones are at the root, can differ by their rounding.
        let ties = |&class: &usize| tally[class] >= heaviest - (TIE_TOLERANCE * weight as f64) as i64;
        let class = match options.leaf_ties {
            LeafTies::First => classes().find(ties),
            LeafTies::Last => classes().rfind(ties),
        };
        let mut node = Node::new(rows as u32, Prediction::Class(class.unwrap_or(0)));
        node.impurity = options.criterion.impurity().of_classes(classes().map(|class| tally[class]), weight);
        (node.counts, node.weight) = (own_counts, weight as f64);
        Self { node, is_pure: kinds <= 1, unit: 0.0, relative_variance: 0.0 }
    }

    #[inline(never)]
    pub(super) fn of_numbers(values: &[f64], weights: &FixedWeights) -> Self {
        let (mean, (low, high)) = mean_and_extent(values);
        let (unit, is_weighted) = (power_of_two_under(high - low), !weights.of_rows.is_empty());
        let spread_around = |centre: f64| spread(values, &weights.of_rows, centre, unit);
        let mut mean = mean.clamp(low, high);
        if is_weighted {
            mean = (mean + spread_around(mean).0 * unit).clamp(low, high);
        }
        let (offset, mut relative_variance) = spread_around(mean);
        // Among adjacent doubles the mean can round to a rare one, and distances from that would overflow their sums.
        if offset * offset > relative_variance {
            mean = (mean + offset * unit).clamp(low, high);
            relative_variance = spread_around(mean).1;
        }
        let mut node = Node::new(values.len() as u32, Prediction::Mean(mean));
        node.impurity = relative_variance * unit * unit;
        if is_weighted {
            node.weight = sum(&weights.of_rows) as f64 * weights.unit;
        }
        Self { node, is_pure: low == high, unit, relative_variance }
    }

    /// As fine as the rows' sums allow, with their variance in it. Nothing for classes. `weight` is that of all the
    /// rows, in fixed point.
    #[inline(never)]
    pub(super) fn fixed_point(&self, weight: i64) -> Option<(FixedPoint, f64)> {
        let Prediction::Mean(mean) = self.node.prediction else { return None };
        // The distances' sizes add up to at most about the weight × the standard deviation.
        let deviation = self.relative_variance.sqrt();
        let scale = if self.is_pure { 1.0 } else { FULL_SCALE / (weight as f64 * deviation) };
        let mut fixed_point = FixedPoint { origin: mean, unit: self.unit, scale };
        if weight == i64::from(self.node.rows) && weight >= ROWS_FOR_ROUND_SCALE && deviation * self.unit > 1e-150 {
            let step = power_of_two_under(deviation * self.unit);
            let unit = power_of_four_under(step);
            let scale = power_of_four_under(scale * (unit / self.unit));
            fixed_point = FixedPoint { origin: (mean / step).round_ties_even() * step, unit, scale };
        }
        let scale = fixed_point.scale * (self.unit / fixed_point.unit);
        Some((fixed_point, self.relative_variance * scale * scale))
    }
}

/// How far the weighted mean lies from `centre`, and the variance, both in the given unit.
#[inline(never)]
fn spread(values: &[f64], weights: &[i64], centre: f64, unit: f64) -> (f64, f64) {
    let (per_unit, mut all, mut sum, mut squares) = (1.0 / unit, 0.0, 0.0, 0.0);
    let fours = if weights.is_empty() && values.len() >= 16 { values.as_chunks::<4>().0 } else { &[] };
    if !fours.is_empty() {
        let [centre, per_unit] = [centre, per_unit].map(|it| f64x4::from_array([it, it, it, it]));
        let (mut sums, mut sums_of_squares) = (f64x4::ZERO, f64x4::ZERO);
        for &four in fours {
            let distances = (f64x4::from_array(four) - centre) * per_unit;
            (sums, sums_of_squares) = (sums + distances, sums_of_squares + distances * distances);
        }
        let total = |[a, b, c, d]: [f64; 4]| (a + b) + (c + d);
        (all, sum, squares) = ((4 * fours.len()) as f64, total(sums.to_array()), total(sums_of_squares.to_array()));
    }
    for (place, value) in values.iter().enumerate().skip(4 * fours.len()) {
        let (distance, weight) = ((value - centre) * per_unit, weights.get(place).map_or(1.0, |&it| it as f64));
        (all, sum, squares) = (all + weight, sum + weight * distance, squares + weight * distance * distance);
    }
    (sum / all, (squares - sum * sum / all) / all)
}
