//! A tree's rows, and how a split reorders them so that each child owns one range.
//!
//! Every partition is stable, so a node's rows stay in the table's order.

use std::ops::Range;

use bytemuck::Pod;

use super::entry::{self, Entry};
use crate::learn::dataset::Target;
use crate::learn::sample::Sample;

pub struct Partition {
    pub entries: Vec<Entry>,
    /// Empty for classes. These and the lists below are in step with `entries`.
    pub targets: Vec<f64>,
    /// The sample's own, before class weights. Empty if it has none.
    pub weights: Vec<f64>,
    /// The child that each row is about to go to, and then its place within the node.
    pub moves: Vec<u32>,
    spare: Vec<u64>,
}

impl Partition {
    #[inline(never)]
    pub fn new(sample: &Sample) -> Self {
        Self { moves: vec![0; sample.rows.len()], spare: vec![0; sample.rows.len()], ..Self::of_entries(sample) }
    }

    /// One that can be searched, but not split.
    pub fn of_entries(Sample { rows, weights, target, .. }: &Sample) -> Self {
        let (entries, targets) = match target {
            Target::Classes { of_row, .. } => {
                (rows.iter().map(|&row| entry::entry(row, of_row[row as usize])).collect(), Vec::new())
            }
            Target::Numbers(values) => (
                rows.iter().map(|&row| entry::entry(row, 0)).collect(),
                rows.iter().map(|&row| values[row as usize]).collect(),
            ),
        };
        Self { entries, targets, weights: weights.clone(), moves: Vec::new(), spare: Vec::new() }
    }

    /// Moves each row of a node to the child that `moves` names. `children` are the ranges that `node` is cut into.
    pub fn split(&mut self, node: Range<usize>, children: &[Range<usize>]) {
        let moves = &mut self.moves[node.clone()];
        match children {
            [first, _] => places_in_two(moves, first.len() as u32),
            _ => places_in_many(moves, children.iter().map(|child| (child.start - node.start) as u32).collect()),
        }
        for list in [&mut self.targets, &mut self.weights].into_iter().filter(|list| !list.is_empty()) {
            reorder(&mut list[node.clone()], moves, &mut self.spare);
        }
        reorder(&mut self.entries[node], moves, &mut self.spare);
    }

    /// Makes another list follow the rows of a node that has just been split.
    pub fn reorder_alike<T: Pod>(&mut self, node: Range<usize>, list: &mut [T]) {
        reorder(&mut list[node.clone()], &self.moves[node], &mut self.spare);
    }
}

/// Has no branch to mispredict.
#[inline(never)]
fn places_in_two(moves: &mut [u32], mut second: u32) {
    let mut first = 0;
    for child in moves {
        let is_second = *child;
        *child = first ^ (first ^ second) & is_second.wrapping_neg();
        first += 1 - is_second;
        second += is_second;
    }
}

fn places_in_many(moves: &mut [u32], mut next: Vec<u32>) {
    for child in moves {
        let place = &mut next[*child as usize];
        *child = *place;
        *place += 1;
    }
}

#[inline(never)]
fn reorder<T: Pod>(list: &mut [T], places: &[u32], spare: &mut [u64]) {
    let spare = &mut bytemuck::cast_slice_mut(spare)[..list.len()];
    for (&item, &place) in list.iter().zip(places) {
        spare[place as usize] = item;
    }
    list.copy_from_slice(spare);
}
