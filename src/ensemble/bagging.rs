//! The rows and the columns that a member of a bag or a forest draws.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::learn::{ColumnDraw, EnsembleOptions, below};

/// The seed of a member's columns, and the generator of its rows.
fn generator(seed: u32, member: usize) -> (u64, Pcg32) {
    let mut random = Pcg32::seed_from_u64(u64::from(seed) << 32 | member as u64);
    (random.next_u64(), random)
}

/// How often a member draws each of so many training rows.
#[inline(never)]
pub fn draws(seed: u32, member: usize, rows: usize) -> Vec<u32> {
    let (mut times, (_, mut random)) = (vec![0; rows], generator(seed, member));
    (0..rows).for_each(|_| times[below(&mut random, rows)] += 1);
    times
}

/// Each row as often as the member draws it.
#[inline(never)]
pub(super) fn bootstrap(seed: u32, member: usize, rows: &[u32]) -> Vec<u32> {
    // Writing too many, for the next row to overwrite, spares a branch that could not be predicted.
    const USUAL_MOST: usize = 4;
    let (mut copies, mut count) = (vec![0; rows.len() + USUAL_MOST], 0);
    for (&row, times) in rows.iter().zip(draws(seed, member, rows.len())) {
        copies[count..].first_chunk_mut().into_iter().for_each(|next| *next = [row, row, row, row]);
        if times as usize > USUAL_MOST {
            copies[count..][..times as usize].fill(row);
        }
        count += times as usize;
    }
    copies.truncate(count);
    copies
}

pub(super) fn column_draw(options: &EnsembleOptions, member: usize) -> Option<ColumnDraw> {
    Some(ColumnDraw { per_split: options.columns_per_split?, seed: generator(options.seed, member).0 })
}
