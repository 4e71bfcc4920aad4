//! A node's rows, as a search adds them to tallies.

use wide::i64x4;

use super::entry::{self, Entry};

/// Each row is known by its place among them.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub entries: &'a [Entry],
    /// In fixed point. Empty if every row weighs 1.
    pub weights: &'a [i64],
    /// From the node's mean, times the row's weight. Empty for classes.
    pub distances: &'a [i64],
}

impl Rows<'_> {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.entries.len()
    }

    /// In the table.
    #[inline(always)]
    pub fn row(self, place: usize) -> usize {
        entry::row(self.entries[place])
    }

    #[inline(always)]
    pub fn weight(self, place: usize) -> i64 {
        self.weights.get(place).copied().unwrap_or(1)
    }

    /// What a row adds to a tally that is two wide.
    #[inline(always)]
    pub fn pair(self, place: usize) -> [i64; 2] {
        let weight = self.weight(place);
        if self.distances.is_empty() {
            let second = weight * i64::from(self.entries[place] & 1);
            [weight - second, second]
        } else {
            [weight, self.distances[place]]
        }
    }

    /// Adds a row to a tally `times` times.
    #[inline(always)]
    pub fn add(self, tally: &mut [i64], place: usize, times: i64) {
        if self.distances.is_empty() {
            tally[entry::class(self.entries[place])] += times * self.weight(place);
        } else {
            tally[0] += times * self.weight(place);
            tally[1] += times * self.distances[place];
        }
    }
}

#[inline(never)]
pub fn sum(amounts: &[i64]) -> i64 {
    let (fours, rest) = amounts.as_chunks::<4>();
    let [a, b, c, d] = fours.iter().fold(i64x4::ZERO, |sums, &four| sums + i64x4::from_array(four)).to_array();
    rest.iter().fold(a + b + c + d, |sum, amount| sum + amount)
}

/// Runs a loop over tallies, in a copy of its own where they are two wide, as for two classes and for numbers.
#[inline(always)]
pub fn with_width<T>(width: usize, mut run: impl FnMut(usize) -> T) -> T {
    if width == 2 { run(2) } else { run(width) }
}

/// Scratch buffers only ever grow, so that no node pays to clear them.
#[inline(always)]
pub fn lengthen<T>(buffer: &mut Vec<T>, length: usize, fill: impl FnMut() -> T) {
    if buffer.len() < length {
        buffer.resize_with(length, fill);
    }
}
