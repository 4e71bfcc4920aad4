//! A tree's rows, and how a split reorders them so that each child owns one range.
//!
//! Every partition is stable, so a node's rows stay in the table's order.

use std::ops::Range;

use bytemuck::Pod;
use wide::u32x8;

use super::entry::{self, Entry};
use crate::learn::dataset::Target;
use crate::learn::sample::Sample;

/// With so many rows for each of the smaller child's, moving the runs between those beats moving each row.
const ROWS_A_STRAY: usize = 32;

pub struct Partition {
    pub entries: Vec<Entry>,
    /// Empty for classes. These and the lists below are in step with `entries`.
    pub targets: Vec<f64>,
    /// The sample's own, before class weights. Empty if it has none.
    pub weights: Vec<f64>,
    /// The child that each row is about to go to, and then its place within the node.
    pub moves: Vec<u32>,
    /// After a very lopsided split, the places that the smaller child's rows had, and whether it is the first.
    strays: (Vec<u32>, bool),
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
        Self {
            entries,
            targets,
            weights: weights.clone(),
            moves: Vec::new(),
            strays: Default::default(),
            spare: Vec::new(),
        }
    }

    /// Moves each row of a node to the child that `moves` names. `children` are the ranges that `node` is cut into.
    /// Unless it is asked to, it may not give their places.
    pub fn split(&mut self, node: Range<usize>, children: &[Range<usize>], gives_places: bool) {
        let Self { entries, targets, weights, moves, strays, spare } = self;
        let moves = &mut moves[node.clone()];
        strays.0.clear();
        match children {
            [first, second]
                if !gives_places && (1..=node.len() / ROWS_A_STRAY).contains(&first.len().min(second.len())) =>
            {
                strays.1 = first.len() < second.len();
                list_marked(moves, u32::from(!strays.1), &mut strays.0);
            }
            [first, _] => places_in_two(moves, first.len() as u32),
            _ => places_in_many(moves, children.iter().map(|child| (child.start - node.start) as u32).collect()),
        }
        for list in [targets, weights].into_iter().filter(|list| !list.is_empty()) {
            follow(&mut list[node.clone()], moves, strays, spare);
        }
        follow(&mut entries[node], moves, strays, spare);
    }

    /// Makes another list follow the rows of a node that has just been split.
    pub fn reorder_alike<T: Pod>(&mut self, node: Range<usize>, list: &mut [T]) {
        follow(&mut list[node.clone()], &self.moves[node], &self.strays, &mut self.spare);
    }
}

#[inline(always)]
fn follow<T: Pod>(list: &mut [T], places: &[u32], (strays, go_first): &(Vec<u32>, bool), spare: &mut [u64]) {
    let spare = &mut bytemuck::cast_slice_mut(spare)[..list.len()];
    if strays.is_empty() { reorder(list, places, spare) } else { close_ranks(list, strays, *go_first, spare) }
}

#[inline(never)]
fn list_marked(marks: &[u32], mark: u32, places: &mut Vec<u32>) {
    let (wanted, (eights, rest)) =
        (u32x8::from_array([mark, mark, mark, mark, mark, mark, mark, mark]), marks.as_chunks::<8>());
    let mut list = |start: usize, marks: &[u32]| {
        places.extend((start as u32..).zip(marks).filter(|it| *it.1 == mark).map(|it| it.0))
    };
    for (at, eight) in eights.iter().enumerate() {
        if u32x8::from_array(*eight).simd_eq(wanted).any() {
            list(8 * at, eight);
        }
    }
    list(8 * eights.len(), rest);
}

/// Takes a few items out to one end, and moves the runs between them whole.
#[inline(never)]
fn close_ranks<T: Pod>(list: &mut [T], strays: &[u32], go_first: bool, spare: &mut [T]) {
    let (count, place) = (strays.len(), |stray: usize| strays.get(stray).map(|&place| place as usize));
    spare.iter_mut().zip(strays).for_each(|(spare, &place)| *spare = list[place as usize]);
    for step in 0..count {
        let run = if go_first { count - 1 - step } else { step + 1 };
        let start = place(run.wrapping_sub(1)).map_or(0, |before| before + 1);
        let end = place(run).unwrap_or(list.len());
        list.copy_within(start..end, start - run + if go_first { count } else { 0 });
    }
    let start = if go_first { 0 } else { list.len() - count };
    list[start..][..count].copy_from_slice(&spare[..count]);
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
fn reorder<T: Pod>(list: &mut [T], places: &[u32], spare: &mut [T]) {
    let ((fours, rest), (places, last_places)) = (list.as_chunks::<4>(), places.as_chunks::<4>());
    for (items, places) in fours.iter().zip(places) {
        spare[places[0] as usize] = items[0];
        spare[places[1] as usize] = items[1];
        spare[places[2] as usize] = items[2];
        spare[places[3] as usize] = items[3];
    }
    for (&item, &place) in rest.iter().zip(last_places) {
        spare[place as usize] = item;
    }
    list.copy_from_slice(spare);
}
