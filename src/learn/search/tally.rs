//! Counts a node's rows by category.

use crate::learn::Dataset;
use crate::learn::criterion::Scorer;
use crate::learn::entry::{self, Entry};
use crate::table::{BLANK, Values};

/// A node's rows, each known by its place among them.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub entries: &'a [Entry],
    /// From the node's mean. Empty for classes.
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

    /// Adds a row to a tally `times` times.
    #[inline(always)]
    pub fn add(self, tally: &mut [i64], place: usize, times: i64) {
        if self.distances.is_empty() {
            tally[entry::class(self.entries[place])] += times;
        } else {
            tally[0] += times;
            tally[1] += times * self.distances[place];
        }
    }
}

/// Runs a loop over tallies, in a copy of its own where they are two wide, as for two classes and for regression.
#[inline(always)]
pub fn with_width<T>(width: usize, mut run: impl FnMut(usize) -> T) -> T {
    if width == 2 { run(2) } else { run(width) }
}

/// A tally for each slot of each column with few categories, end to end.
pub type Tallies = Vec<i64>;

/// The columns with few categories, and where each starts in [`Tallies`].
#[derive(Debug, Default)]
pub struct Layout {
    pub columns: Vec<(usize, usize)>,
    pub length: usize,
}

impl Layout {
    /// Where the column's tallies start and end, unless it has too many categories.
    pub fn add(&mut self, data: &Dataset, column: usize) -> Option<(usize, usize)> {
        data.index.slots(&data.table, column)?;
        let start = self.length;
        self.columns.push((column, start));
        self.length += (data.table.columns[column].labels().len() + 1) * data.tally_width();
        Some((start, self.length))
    }

    #[inline(never)]
    pub fn count(&self, data: &Dataset, Rows { entries, distances }: Rows) -> Tallies {
        let mut tallies = vec![0; self.length];
        let width = data.tally_width();
        if distances.is_empty() {
            with_width(
                width,
                #[inline(always)]
                |width| {
                    let count = |start: usize, entry: Entry, _| tallies[start + entry::class(entry)] += 1;
                    self.each_cell(data, entries, width, count);
                },
            );
        } else {
            let (pairs, _) = tallies.as_chunks_mut::<2>();
            self.each_cell(
                data,
                entries,
                2,
                #[inline(always)]
                |start, _, place| {
                    let pair = &mut pairs[start / 2];
                    *pair = [pair[0] + 1, pair[1] + distances[place]];
                },
            );
        }
        tallies
    }

    /// Visits each entry once for each column, with where its tally starts and with its own place.
    #[inline(always)]
    fn each_cell(&self, data: &Dataset, entries: &[Entry], width: usize, mut visit: impl FnMut(usize, Entry, usize)) {
        let slots_of = |(column, start): (usize, usize)| (data.index.slots(&data.table, column).unwrap_or(&[]), start);
        let start = |(slots, start): (&[u8], usize), entry| start + usize::from(slots[entry::row(entry)]) * width;
        // Four columns at once, so that two rows with the same value do not wait for each other.
        let (fours, rest) = self.columns.as_chunks::<4>();
        for four in fours {
            let [a, b, c, d] = four.map(slots_of);
            for (place, &entry) in entries.iter().enumerate() {
                visit(start(a, entry), entry, place);
                visit(start(b, entry), entry, place);
                visit(start(c, entry), entry, place);
                visit(start(d, entry), entry, place);
            }
        }
        for column in rest.iter().copied().map(slots_of) {
            for (place, &entry) in entries.iter().enumerate() {
                visit(start(column, entry), entry, place);
            }
        }
    }
}

/// The categories that one node has in one column, in order, each with its tally.
#[derive(Debug, Default)]
pub struct Groups {
    /// A category's code, or [`BLANK`].
    pub codes: Vec<u32>,
    pub rows: Vec<i64>,
    tallies: Vec<i64>,
    width: usize,
    /// A bit for each slot, all clear between uses.
    seen: Vec<u64>,
    group_of_slot: Vec<u32>,
}

impl Groups {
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

    /// Takes the slots that are in use from one column's part of [`Tallies`].
    #[inline(never)]
    pub(super) fn read(&mut self, tallies: &[i64], scorer: &Scorer) {
        self.width = scorer.total.len();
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
                    (codes[used], rows[used]) = (slot, scorer.rows_of(tally));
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
    pub fn count(&mut self, data: &Dataset, column: usize, rows: Rows) {
        self.width = data.tally_width();
        self.resize(0);
        let Values::Categories { codes, labels } = &data.table.columns[column].values else { return };
        match data.index.slots(&data.table, column) {
            Some(slots) => self.count_slots(labels.len() + 1, |row| slots[row].into(), rows),
            None => self.count_slots(labels.len() + 1, |row| labels.len().min(codes[row] as usize), rows),
        }
    }

    fn count_slots(&mut self, slots: usize, slot_of: impl Fn(usize) -> usize, rows: Rows) {
        if self.group_of_slot.len() < slots {
            self.group_of_slot.resize(slots, 0);
            self.seen.resize(slots.div_ceil(64), 0);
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
