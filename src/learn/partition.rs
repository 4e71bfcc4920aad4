//! A tree's rows with their codes, and how a split reorders them so that each child owns one range.
//!
//! Every partition is stable, so a node's rows stay in the table's order.

use std::ops::Range;

use super::codes::Codes;
use super::entry::{self, Entry};
use super::{Dataset, Target};

/// Rows of codes after the last, so that any range can be read four at a time.
const PADDING: usize = 3;

pub(super) struct Lists {
    pub rows: Vec<Entry>,
    /// For regression. These and the lists below are in step with `rows`.
    pub targets: Vec<f64>,
    /// One for each strip that was asked for.
    pub strips: Vec<Vec<Codes>>,
    /// The child that each row is about to go to, and then its place within the node.
    pub moves: Vec<u32>,
    spare: Vec<u64>,
}

impl Lists {
    pub fn new(data: &Dataset, rows: &[u32], strips: &[usize]) -> Self {
        let (entries, targets) = match &data.target {
            Target::Classes { of_row, .. } => (entries(rows, |row| of_row[row]), Vec::new()),
            Target::Numbers(values) => (entries(rows, |_| 0), rows.iter().map(|&row| values[row as usize]).collect()),
        };
        let strips = strips.iter().map(|&strip| select(&data.index.strip(&data.table, strip).codes, rows)).collect();
        Self { rows: entries, targets, strips, moves: vec![0; rows.len()], spare: vec![0; rows.len()] }
    }

    /// `children` are the ranges that the node's own is cut into.
    pub fn partition_rows(&mut self, children: &[Range<usize>]) {
        let node = whole(children);
        let moves = &mut self.moves[node.clone()];
        match children {
            [first, _] => places_in_two(moves, first.len() as u32),
            _ => places_in_many(moves, children.iter().map(|child| (child.start - node.start) as u32).collect()),
        }
        if let Some(targets) = self.targets.get_mut(node.clone()) {
            reorder(targets, moves, bytemuck::cast_slice_mut(&mut self.spare));
        }
        reorder(&mut self.rows[node], moves, bytemuck::cast_slice_mut(&mut self.spare));
    }

    /// Makes the codes follow the rows.
    pub fn partition_strips(&mut self, children: &[Range<usize>]) {
        let node = whole(children);
        for strip in &mut self.strips {
            reorder(&mut strip[node.clone()], &self.moves[node.clone()], bytemuck::cast_slice_mut(&mut self.spare));
        }
    }
}

fn whole(children: &[Range<usize>]) -> Range<usize> {
    children[0].start..children[children.len() - 1].end
}

#[inline(never)]
fn entries(rows: &[u32], class: impl Fn(usize) -> u8) -> Vec<Entry> {
    rows.iter().map(|&row| entry::entry(row, class(row as usize))).collect()
}

#[inline(never)]
fn select(codes: &[Codes], rows: &[u32]) -> Vec<Codes> {
    let mut selected = vec![Codes::default(); rows.len() + PADDING];
    for (selected, &row) in selected.iter_mut().zip(rows) {
        *selected = codes[row as usize];
    }
    selected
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
fn reorder<T: Copy>(list: &mut [T], places: &[u32], spare: &mut [T]) {
    let spare = &mut spare[..list.len()];
    for (&item, &place) in list.iter().zip(places) {
        spare[place as usize] = item;
    }
    list.copy_from_slice(spare);
}
