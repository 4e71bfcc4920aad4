//! Tallies a node's rows by category.

use std::ops::Range;

use super::entry;
use super::rows::{Rows, with_width};
use super::scanner::Scanner;
use super::scorer::Scorer;
use crate::learn::dataset::Dataset;
use crate::table::{BLANK, Values};

const ROWS_A_SLOT: usize = 2;

/// The categories that one node has in one column, in order, each with its tally.
#[derive(Debug, Default)]
pub struct Groups {
    /// A category's code, or [`BLANK`].
    pub codes: Vec<u32>,
    pub rows: Vec<i64>,
    tallies: Vec<i64>,
    width: usize,
    /// A bit for each slot (a category's code, or the next number for blank), all clear between uses.
    seen: Vec<u64>,
    group_of_slot: Vec<u32>,
}

impl Groups {
    /// For tallies of so many numbers.
    pub fn new(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    /// Takes a column's groups from its range of the node's histogram, if it has one, or else from the rows.
    #[inline(never)]
    pub fn find(&mut self, data: &Dataset, column: usize, scanner: &Scanner, counted: Option<(&[i64], Range<usize>)>) {
        match counted {
            Some((histogram, range)) => self.read(&histogram[range], &scanner.scorer),
            None => self.count(data, column, scanner.rows),
        }
    }

    pub fn drop_blank(&mut self) {
        self.resize(self.len() - usize::from(self.codes.last() == Some(&BLANK)));
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    #[inline]
    pub fn tally(&self, group: usize) -> &[i64] {
        &self.tallies[group * self.width..][..self.width]
    }

    pub fn tallies(&self) -> impl Iterator<Item = &[i64]> {
        self.tallies.chunks_exact(self.width)
    }

    /// Adds a group to a tally `times` times, and returns the rows added.
    #[inline(always)]
    pub fn add_to(&self, tally: &mut [i64], group: usize, times: i64) -> i64 {
        let parts = &self.tallies[group * tally.len()..][..tally.len()];
        for (sum, part) in tally.iter_mut().zip(parts) {
            *sum += times * part;
        }
        times * self.rows[group]
    }

    /// Keeps the tallies that are not empty. They are of unweighted rows, and the last is that of the blanks.
    #[inline(never)]
    fn read(&mut self, tallies: &[i64], scorer: &Scorer) {
        let slots = tallies.len() / self.width;
        self.resize(slots);
        let (codes, rows, kept) = (&mut self.codes[..], &mut self.rows[..], &mut self.tallies[..]);
        let used = with_width(
            self.width,
            #[inline(always)]
            |width| {
                let mut used = 0;
                // Every slot is written and an empty one overwritten, since a branch here could not be predicted.
                for (slot, tally) in (0..).zip(tallies.chunks_exact(width)) {
                    (codes[used], rows[used]) = (slot, scorer.weight_of(tally));
                    kept[used * width..][..width].copy_from_slice(tally);
                    used += usize::from(rows[used] > 0);
                }
                used
            },
        );
        self.resize(used);
        self.codes.last_mut().filter(|code| **code as usize == slots - 1).into_iter().for_each(|code| *code = BLANK);
    }

    fn resize(&mut self, groups: usize) {
        self.codes.resize(groups, 0);
        self.rows.resize(groups, 0);
        self.tallies.resize(groups * self.width, 0);
    }

    /// Counts one column straight from the rows, in time that hardly depends on how many categories the column has.
    #[inline(never)]
    fn count(&mut self, data: &Dataset, column: usize, rows: Rows) {
        self.resize(0);
        let Values::Categories { codes, labels } = &data.table.columns[column].values else { return };
        match data.index.slots(&data.table, column) {
            Some(slots) => self.count_slots(labels.len() + 1, |row| slots[row].into(), rows),
            None => self.count_slots(labels.len() + 1, |row| labels.len().min(codes[row] as usize), rows),
        }
    }

    /// In one pass, for a node that has most of the categories.
    #[inline(never)]
    fn count_every_slot(&mut self, slots: usize, slot_of: impl Fn(usize) -> usize, rows: Rows) {
        self.resize(slots);
        let (counts, tallies, width) = (&mut self.rows[..], &mut self.tallies[..], self.width);
        for (place, &entry) in rows.entries.iter().enumerate() {
            let slot = slot_of(entry::row(entry));
            counts[slot] += 1;
            if rows.distances.is_empty() {
                tallies[slot * width + entry::class(entry)] += rows.weight(place);
            } else {
                rows.add(&mut tallies[slot * width..], place, 1);
            }
        }
        let mut used = 0;
        for slot in 0..slots {
            (self.codes[used], counts[used]) = (if slot == slots - 1 { BLANK } else { slot as u32 }, counts[slot]);
            (0..width).for_each(|at| tallies[used * width + at] = tallies[slot * width + at]);
            used += usize::from(counts[used] > 0);
        }
        self.resize(used);
    }

    fn count_slots(&mut self, slots: usize, slot_of: impl Fn(usize) -> usize, rows: Rows) {
        if self.group_of_slot.len() < slots {
            self.group_of_slot.resize(slots, 0);
            self.seen.resize(slots.div_ceil(64), 0);
        }
        if rows.len() >= ROWS_A_SLOT * slots {
            return self.count_every_slot(slots, slot_of, rows);
        }
        for slot in rows.entries.iter().map(|&entry| slot_of(entry::row(entry))) {
            self.seen[slot / 64] |= 1 << (slot % 64);
        }
        for (word, seen) in self.seen[..slots.div_ceil(64)].iter_mut().enumerate() {
            while *seen != 0 {
                let slot = 64 * word + seen.trailing_zeros() as usize;
                *seen &= *seen - 1;
                self.group_of_slot[slot] = self.codes.len() as u32;
                self.codes.push(if slot == slots - 1 { BLANK } else { slot as u32 });
            }
        }
        self.resize(self.len());
        for (place, &entry) in rows.entries.iter().enumerate() {
            let group = self.group_of_slot[slot_of(entry::row(entry))] as usize;
            self.rows[group] += 1;
            rows.add(&mut self.tallies[group * self.width..], place, 1);
        }
    }
}
