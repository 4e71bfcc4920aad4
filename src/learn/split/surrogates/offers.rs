//! Each column's offer to stand in for a winner: its question that sends most answered weight the winner's way.

use std::cmp::Reverse;

use super::blocks::{BlockSums, block_size, sums_of};
use super::sorted::Sorted;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::rows::Rows;
use crate::table::notation::includes;
use crate::table::{Cell, Column};
use crate::tree::Test;

/// The answered rows that each side of a surrogate needs. Of categories, so many must go wrong.
const FEWEST_ROWS: usize = 2;

/// Where the winner sends a node's rows.
pub struct Ways<'a> {
    pub rows: Rows<'a>,
    /// Each row's weight: positive in the first child, negative in the second, and 0 if it is not answered.
    pub signed: &'a [i64],
    /// The same if every row weighed 1.
    pub signs: &'a [i64],
    /// Weights that differ by no more than this tie.
    pub slack: i64,
    /// The child that rpart calls right.
    pub right: usize,
}

pub struct Offer {
    pub asks: Asks,
    pub crosses: bool,
    pub agreement: i64,
}

pub enum Asks {
    /// A cut between these two values.
    Between(f64, f64),
    Other(Test),
}

impl Ways<'_> {
    /// Nothing unless it agrees on more than `to_beat`. Rows that are not answered weigh nothing, but still have their
    /// midpoints. The lowest of equal cuts wins.
    #[inline(never)]
    pub fn of_numbers(&self, sorted: Sorted, mut to_beat: i64) -> Option<Offer> {
        let (places, size) = (sorted.places, block_size(sorted.places.len()));
        let answered = || (0..places.len()).filter(|&at| self.signed[places[at] as usize] != 0);
        let allowed = answered().nth(FEWEST_ROWS - 1)?..answered().nth_back(FEWEST_ROWS - 1)?;
        let is_cut = |at: usize| allowed.contains(&at) && sorted.rises_after(at);
        let blocks: Vec<BlockSums> = places.chunks(size).map(|places| sums_of(self.signed, places)).collect();
        let [first, second] = [0, 1].map(|child| blocks.iter().map(|block| block.parts()[child]).sum::<i64>());
        // `lead` is how much more of the weight under a cut went to the first child than to the second.
        let agreement = |lead: i64| (second + lead).max(first - lead);
        let (mut lead, mut assured) = (0, 0);
        for (end, block) in (1..).map(|count| count * size).zip(&blocks) {
            lead += block.signed;
            if agreement(lead) > assured.max(to_beat) && is_cut(end - 1) {
                assured = agreement(lead);
            }
        }
        let (mut under, mut offer) = (0, None);
        to_beat = to_beat.max(assured - 2 * self.slack - 1);
        for ((start, places), block) in (0..).step_by(size).zip(places.chunks(size)).zip(&blocks) {
            let (mut lead, [rise, fall]) = (under, block.parts());
            under += block.signed;
            if agreement(lead + rise).max(agreement(lead - fall)) <= to_beat + self.slack {
                continue;
            }
            for (at, &place) in (start..).zip(places) {
                lead += self.signed[place as usize];
                if agreement(lead) > to_beat + self.slack && is_cut(at) {
                    to_beat = agreement(lead);
                    let asks = Asks::Between(sorted.value(at), sorted.value(at + 1));
                    offer = Some(Offer { asks, crosses: to_beat > second + lead, agreement: to_beat });
                }
            }
        }
        offer
    }

    /// `slots` are the column's codes in a byte, if it has those. `sums` is all zeros before and after.
    pub fn of_categories(
        &self,
        column: &Column,
        slots: Option<&[u8]>,
        sums: &mut [Vec<BlockSums>; 2],
    ) -> Option<Offer> {
        let (blank, entries, is_weighted) = (column.labels().len(), self.rows.entries, !self.rows.weights.is_empty());
        let slot = |row: usize| if let Cell::Category(code) = column.cell(row) { code as usize } else { blank };
        for (amounts, sums) in [self.signed, self.signs].into_iter().zip(&mut *sums).take(1 + usize::from(is_weighted))
        {
            sums.resize(sums.len().max(blank + 1), BlockSums::default());
            match slots {
                Some(slots) => sum_by_slot(entries, amounts, |row| slots[row].into(), sums),
                None => sum_by_slot(entries, amounts, slot, sums),
            }
            sums[blank] = BlockSums::default();
        }
        // A small node does not go through a long list of categories.
        let mut codes: Vec<u32> = match blank > entries.len() {
            true => entries.iter().map(|&entry| slot(entry::row(entry)) as u32).collect(),
            false => (0..blank as u32).collect(),
        };
        codes.sort_unstable();
        codes.dedup();
        codes.retain(|&code| sums[0][code as usize].sizes > 0);
        let lead: i64 = codes.iter().map(|&code| sums[0][code as usize].signed).sum();
        let side = |lead: i64| (lead.abs() > self.slack).then_some(usize::from(lead < 0));
        let (mut groups, mut agreement, mut wrong) = ([Vec::new(), Vec::new()], 0, 0);
        for code in codes {
            let weights = std::mem::take(&mut sums[0][code as usize]);
            let rows = if is_weighted { std::mem::take(&mut sums[1][code as usize]) } else { weights };
            let child = side(weights.signed).or(side(lead)).unwrap_or(self.right);
            groups[child].push(code);
            (agreement, wrong) = (agreement + weights.parts()[child], wrong + rows.parts()[1 - child] as usize);
        }
        (wrong >= FEWEST_ROWS).then_some(Offer { asks: Asks::Other(Test::Subsets(groups)), crosses: false, agreement })
    }

    /// Each of a column's several answers is tried as a column of 0 and 1 would be.
    pub fn of_answers(&self, column: &Column) -> Option<Offer> {
        let offer = |answer: u32| {
            let [weights, rows] = [self.signed, self.signs].map(|amounts| {
                let mut sides = [BlockSums::default(); 2];
                let side = |row: usize| usize::from(includes(column.as_numbers()[row], answer));
                sum_by_slot(self.rows.entries, amounts, side, &mut sides);
                sides
            });
            let [straight, crossed] = [0, 1].map(|child| weights[0].parts()[child] + weights[1].parts()[1 - child]);
            let (asks, crosses) = (Asks::Other(Test::Includes(answer)), crossed > straight);
            let has_rows = rows.iter().all(|side| side.sizes as usize >= FEWEST_ROWS);
            has_rows.then_some(Offer { asks, crosses, agreement: straight.max(crossed) })
        };
        (0..column.named_values().len() as u32).filter_map(offer).min_by_key(|offer| Reverse(offer.agreement))
    }
}

#[inline(never)]
fn sum_by_slot(entries: &[Entry], amounts: &[i64], slot_of_row: impl Fn(usize) -> usize, sums: &mut [BlockSums]) {
    for (&entry, &amount) in entries.iter().zip(amounts) {
        sums[slot_of_row(entry::row(entry))].add(amount);
    }
}
