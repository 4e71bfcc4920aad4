//! The lists of entries, and how a split reorders them so that each child owns one range of each.
//!
//! Every partition is stable, so a list that was sorted stays sorted within each node.

use std::ops::Range;

use bytemuck::cast;
use wide::u8x16;

use super::entry::{self, Entry};
use super::index::Indexed;
use super::{Dataset, Target};

/// In place of the class of a row that the tree does not grow on.
const ABSENT: u8 = u8::MAX;

pub(super) struct Lists {
    /// In the table's order.
    pub rows: Vec<Entry>,
    /// One for each sorted column that was asked for.
    pub sorted: Vec<Vec<Entry>>,
    pub sides: Sides,
}

/// The child that each row of the table is about to go to.
pub(super) struct Sides {
    /// For two-way splits, 0 or 1: bytes stay in the cache.
    of_two: Vec<u8>,
    of_many: Vec<u32>,
    spare: Vec<Entry>,
}

impl Lists {
    pub fn new(data: &Dataset, rows: &[u32], sorted_columns: &[usize]) -> Self {
        let class = |row: u32| match &data.target {
            Target::Classes { of_row, .. } => of_row[row as usize],
            Target::Numbers(_) => 0,
        };
        let mut class_of_row = vec![ABSENT; data.table.rows];
        rows.iter().for_each(|&row| class_of_row[row as usize] = class(row));
        let select = |&column: &usize| match data.index.column(&data.table, column) {
            Indexed::Sorted(order) => select(order, &class_of_row, rows.len()),
            _ => Vec::new(),
        };
        Self {
            rows: rows.iter().map(|&row| entry::entry(row, class(row))).collect(),
            sorted: sorted_columns.iter().map(select).collect(),
            sides: Sides { of_two: vec![0; data.table.rows], of_many: Vec::new(), spare: vec![0; rows.len()] },
        }
    }

    /// `children` are the ranges that the node's own is cut into.
    pub fn partition_rows(&mut self, children: &[Range<usize>]) {
        self.sides.partition(&mut self.rows, children);
    }

    pub fn partition_sorted(&mut self, children: &[Range<usize>]) {
        for list in &mut self.sorted {
            self.sides.partition(list, children);
        }
    }
}

/// The entries of the `count` rows that are not absent, in the given order.
#[inline(never)]
fn select(order: &[u32], class_of_row: &[u8], count: usize) -> Vec<Entry> {
    let mut list = vec![0; count + 1];
    let mut kept = 0;
    for &row in order {
        let class = class_of_row[row as usize];
        list[kept] = entry::entry(row, class);
        kept += usize::from(class != ABSENT);
    }
    list.truncate(kept);
    list
}

impl Sides {
    /// Marks each entry's child, and tells `also` of it.
    #[inline(always)]
    pub fn mark(
        &mut self,
        entries: &[Entry],
        children: usize,
        child_of: impl Fn(usize) -> usize,
        mut also: impl FnMut(Entry, usize),
    ) {
        if children > 2 {
            self.of_many.resize(self.of_two.len(), 0);
        }
        for &entry in entries {
            let child = child_of(entry::row(entry));
            match children {
                2 => self.of_two[entry::row(entry)] = child as u8,
                _ => self.of_many[entry::row(entry)] = child as u32,
            }
            also(entry, child);
        }
    }

    fn partition(&mut self, list: &mut [Entry], children: &[Range<usize>]) {
        let start = children[0].start;
        let list = &mut list[start..children[children.len() - 1].end];
        let spare = &mut self.spare[..list.len()];
        if children.len() == 2 {
            return partition_in_two(list, &self.of_two, spare);
        }
        let mut next: Vec<usize> = children.iter().map(|child| child.start - start).collect();
        for &entry in &*list {
            let place = &mut next[self.of_many[entry::row(entry)] as usize];
            spare[*place] = entry;
            *place += 1;
        }
        list.copy_from_slice(spare);
    }
}

/// For each set of four entries, as bits: the shuffle of bytes that packs those entries at the front.
static PACK: [[u8; 16]; 16] = {
    let mut table = [[0; 16]; 16];
    let mut byte = 0;
    while byte < 256 {
        let (set, from) = (byte / 16, byte % 16);
        if set >> (from / 4) & 1 == 1 {
            let earlier = (set & ((1usize << (from / 4)) - 1)).count_ones() as usize;
            table[set][4 * earlier + from % 4] = from as u8;
        }
        byte += 1;
    }
    table
};

/// Takes four entries at a time. Each goes to both sides and only one side moves on, so there is no branch to mispredict.
#[inline(never)]
fn partition_in_two(list: &mut [Entry], side_of_row: &[u8], spare: &mut [Entry]) {
    let side = |entry: Entry| usize::from(side_of_row[entry::row(entry)]);
    let (fours, mut second) = (list.len() / 4 * 4, 0);
    for read in (0..fours).step_by(4) {
        let four: [Entry; 4] = std::array::from_fn(|place| list[..fours][read..read + 4][place]);
        let set = (side(four[0]) | side(four[1]) << 1 | side(four[2]) << 2 | side(four[3]) << 3) & 15;
        let pack = |set: usize| -> [Entry; 4] { cast(cast::<_, u8x16>(four).shuffle(cast::<_, u8x16>(PACK[set]))) };
        list[read - second..][..4].copy_from_slice(&pack(set ^ 15));
        spare[second..][..4].copy_from_slice(&pack(set));
        second += set.count_ones() as usize;
    }
    for read in fours..list.len() {
        let entry = list[read];
        list[read - second] = entry;
        spare[second] = entry;
        second += side(entry);
    }
    let first = list.len() - second;
    list[first..].copy_from_slice(&spare[..second]);
}
