//! The columns that a node of a random forest may ask about.

use std::rc::Rc;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// The draw of one node. It depends only on the root's and on the way from there, so it can be made again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ColumnDraw {
    pub seed: u64,
    pub per_split: usize,
}

/// Columns in a random order, as far as they have been drawn.
pub struct Drawing {
    random: Pcg32,
    columns: Vec<usize>,
    drawn: usize,
    per_split: usize,
}

impl ColumnDraw {
    pub fn of_child(self, child: usize) -> Self {
        Self { seed: Pcg32::seed_from_u64(self.seed.wrapping_add(child as u64 + 1)).next_u64(), ..self }
    }

    pub fn among(self, columns: &[usize]) -> Drawing {
        let random = Pcg32::seed_from_u64(self.seed);
        Drawing { random, columns: columns.to_vec(), drawn: 0, per_split: self.per_split }
    }
}

/// Gives `per_split` columns in rising order, and then, for a node that found no question, one more at a time.
impl Iterator for Drawing {
    type Item = Rc<[usize]>;

    fn next(&mut self) -> Option<Rc<[usize]>> {
        let start = self.drawn;
        self.drawn = self.columns.len().min(if start == 0 { self.per_split } else { start + 1 });
        for place in start..self.drawn {
            let other = place + below(&mut self.random, self.columns.len() - place);
            self.columns.swap(place, other);
        }
        let drawn = &mut self.columns[start..self.drawn];
        drawn.sort_unstable();
        (!drawn.is_empty()).then(|| drawn.into())
    }
}

/// Links hold a seed, so this must never change; `rand` does not promise that of its own.
pub fn below(random: &mut Pcg32, count: usize) -> usize {
    (random.next_u64() % count as u64) as usize
}
