//! For two classes: what every cut-off on the probability would get right, and the area under that curve.

use serde::Deserialize;
use tsify::Tsify;

use crate::learn::{LeafTies, TIE_TOLERANCE};
use crate::message::figures::significant;

/// A row is taken for the positive class where that has at least this probability.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub struct CutOff {
    /// Class 0 or, as in scikit-learn, class 1.
    pub positive: usize,
    pub value: f64,
}

impl Default for CutOff {
    fn default() -> Self {
        Self { positive: 1, value: 0.5 }
    }
}

impl CutOff {
    pub fn positive_class(self) -> usize {
        self.positive.min(1)
    }

    /// The probability of the positive class, given that of the second.
    pub fn chance(self, of_second: f64) -> f64 {
        if self.positive == 0 { 1.0 - of_second } else { of_second }
    }

    /// At one half a tie goes as it does in a leaf, so that this cut-off gives the model's own predictions.
    pub fn class(self, of_second: f64, ties: LeafTies) -> usize {
        if self.is_tie(of_second) {
            return usize::from(ties == LeafTies::Last);
        }
        self.positive_class() ^ usize::from(self.chance(of_second) < self.value - TIE_TOLERANCE)
    }

    pub fn is_tie(self, of_second: f64) -> bool {
        self.value == 0.5 && (of_second - 0.5).abs() <= TIE_TOLERANCE
    }
}

/// The rows that were given one and the same probability.
#[derive(Debug, Clone, Copy)]
pub struct TiedRows {
    pub of_second: f64,
    /// By their real class.
    pub rows: [u32; 2],
}

#[derive(Debug, Clone)]
pub struct Roc {
    /// By rising probability of the second class.
    pub levels: Vec<TiedRows>,
    pub rows: [u32; 2],
}

/// What a cut-off takes for positive.
#[derive(Debug, Clone, Copy)]
pub struct Corner {
    /// By their real class.
    pub rows: [u32; 2],
    /// The last level that it takes, and the first that it leaves.
    between: [Option<f64>; 2],
}

impl Roc {
    /// Of each row, the probability that it was given of the second class, and whether it really is of that class.
    pub fn new(rows: &mut dyn Iterator<Item = (f64, bool)>) -> Self {
        // Numbers that are not negative sort as their bits do.
        let mut keys: Vec<u64> = rows.map(|(chance, is_second)| chance.to_bits() << 1 | u64::from(is_second)).collect();
        keys.sort_unstable();
        let level = |same: &[u64]| {
            let first = same.partition_point(|key| key & 1 == 0);
            TiedRows { of_second: f64::from_bits(same[0] >> 1), rows: [first as u32, (same.len() - first) as u32] }
        };
        let levels: Vec<TiedRows> = keys.chunk_by(|a, b| a >> 1 == b >> 1).map(level).collect();
        Self { rows: [0, 1].map(|class| levels.iter().map(|level| level.rows[class]).sum()), levels }
    }

    /// How often a row of one class outranks a row of the other, with ties as halves. It is the same whichever class
    /// is positive, and there is none unless both have rows.
    pub fn area(&self) -> Option<f64> {
        let (mut below, mut halves) = (0, 0);
        for [first, second] in self.levels.iter().map(|level| level.rows.map(u64::from)) {
            halves += second * (2 * below + first);
            below += first;
        }
        let pairs = f64::from(self.rows[0]) * f64::from(self.rows[1]);
        (pairs > 0.0).then(|| halves as f64 / 2.0 / pairs)
    }

    /// `matrix[actual][predicted]`.
    pub fn matrix(&self, cut_off: CutOff, ties: LeafTies) -> [[u32; 2]; 2] {
        let mut matrix = [[0; 2]; 2];
        for level in &self.levels {
            let predicted = cut_off.class(level.of_second, ties);
            matrix[0][predicted] += level.rows[0];
            matrix[1][predicted] += level.rows[1];
        }
        matrix
    }

    /// From taking no row to taking all. Of neighbours that lie closer than `grain` on both axes, only one is kept.
    pub fn corners(&self, positive: usize, grain: f64) -> Vec<Corner> {
        let count = self.levels.len();
        let level =
            |rank: usize| (rank < count).then(|| self.levels[if positive == 0 { rank } else { count - 1 - rank }]);
        let chance = |rank: usize| level(rank).map(|level| level.of_second);
        let mut corners = vec![Corner { rows: [0; 2], between: [None, chance(0)] }];
        let is_far = |from: [u32; 2], to: [u32; 2]| {
            (0..2).any(|class| f64::from(to[class] - from[class]) >= grain * f64::from(self.rows[class]))
        };
        let with =
            |rows: [u32; 2], rank: usize| level(rank).map_or(rows, |it| [rows[0] + it.rows[0], rows[1] + it.rows[1]]);
        let mut rows = [0; 2];
        for rank in 0..count {
            rows = with(rows, rank);
            if rank + 1 == count || is_far(corners[corners.len() - 1].rows, with(rows, rank + 1)) {
                corners.push(Corner { rows, between: [chance(rank), chance(rank + 1)] });
            }
        }
        corners
    }
}

impl Corner {
    /// A round cut-off that takes just these rows. None leaves out a row that was given a probability of 1.
    pub fn cut_off(self, positive: usize, ties: LeafTies) -> Option<f64> {
        let ([taken, left], at) = (self.between, |value| CutOff { positive, value });
        let Some(left) = left else { return Some(0.0) };
        let middle = (taken.map_or(1.0, |it| at(0.0).chance(it)) + at(0.0).chance(left)) / 2.0;
        let takes = |value: f64, of_second: f64| at(value).class(of_second, ties) == positive;
        let mut roundings = (1..16).map(|digits| significant(middle, digits));
        roundings.find(|&value| taken.is_none_or(|it| takes(value, it)) && !takes(value, left))
    }
}
