//! Each column's offer to stand in for a winner: its question that sends most answered weight the winner's way.

use std::cmp::Reverse;

use super::sorted::RankedRow;
use crate::learn::split::rows::Rows;
use crate::table::notation::includes;
use crate::table::{BLANK, Column};
use crate::tree::Test;

/// The answered rows that each side of a surrogate needs. Of categories, so many must go wrong.
const FEWEST_ROWS: i64 = 2;

/// Where the winner sends a node's rows.
pub struct Ways<'a> {
    pub rows: Rows<'a>,
    /// Each row's weight: positive in the first child, negative in the second, and 0 if it is not answered.
    pub signed: &'a [i64],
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
    /// A cut between the values at these two places.
    Between(u32, u32),
    Other(Test),
}

impl Ways<'_> {
    /// Rows that are not answered weigh nothing, but still have their midpoints. The lowest of equal cuts wins.
    #[inline(never)]
    pub fn of_numbers(&self, sorted: &[RankedRow]) -> Option<Offer> {
        let signed = |row: &RankedRow| self.signed[row.place as usize];
        let answered = || sorted.iter().enumerate().filter(|(_, row)| signed(row) != 0).map(|(at, _)| at);
        let (start, end) = (answered().nth(FEWEST_ROWS as usize - 1)?, answered().nth_back(FEWEST_ROWS as usize - 1)?);
        let sums = |rows: &[RankedRow]| rows.iter().map(signed).fold((0, 0), |sum, it| (sum.0 + it, sum.1 + it.abs()));
        // How much more of the weight under a cut went to the first child than to the second.
        let (mut lead, mut weight) = sums(&sorted[..start]);
        let (mut highest, mut lowest) = ((i64::MIN / 2, usize::MAX), (i64::MAX / 2, usize::MAX));
        for (at, [low, high]) in (start..).zip(sorted.get(start..=end)?.array_windows::<2>()) {
            let signed = signed(low);
            (lead, weight) = (lead + signed, weight + signed.abs());
            if lead > highest.0 + self.slack && low.rank < high.rank {
                highest = (lead, at);
            }
            if lead < lowest.0 - self.slack && low.rank < high.rank {
                lowest = (lead, at);
            }
        }
        let rest = sums(&sorted[end..]);
        let (lead, weight) = (lead + rest.0, weight + rest.1);
        let (straight, crossed) = ((weight - lead) / 2 + highest.0, (weight + lead) / 2 - lowest.0);
        let crosses = if (straight - crossed).abs() <= self.slack { lowest.1 < highest.1 } else { crossed > straight };
        let (agreement, at) = if crosses { (crossed, lowest.1) } else { (straight, highest.1) };
        Some(Offer { asks: Asks::Between(sorted.get(at)?.place, sorted[at + 1].place), crosses, agreement })
    }

    /// `tallies` is all zeros before and after, and has room for the column's categories.
    #[inline(never)]
    pub fn of_categories(&self, codes: &[u32], tallies: &mut [Sides]) -> Option<Offer> {
        let mut seen = Vec::new();
        for (place, &signed) in self.signed.iter().enumerate() {
            let code = codes[self.rows.row(place)];
            if signed != 0 && code != BLANK {
                if tallies[code as usize].rows == [0, 0] {
                    seen.push(code);
                }
                tallies[code as usize].add(signed);
            }
        }
        seen.sort_unstable();
        let lead: i64 = seen.iter().map(|&code| tallies[code as usize].lead()).sum();
        let side = |lead: i64| (lead.abs() > self.slack).then_some(usize::from(lead < 0));
        let (mut groups, mut agreement, mut wrong) = ([Vec::new(), Vec::new()], 0, 0);
        for code in seen {
            let tally = std::mem::take(&mut tallies[code as usize]);
            let child = side(tally.lead()).or(side(lead)).unwrap_or(self.right);
            groups[child].push(code);
            (agreement, wrong) = (agreement + tally.weights[child], wrong + tally.rows[1 - child]);
        }
        (wrong >= FEWEST_ROWS).then_some(Offer { asks: Asks::Other(Test::Subsets(groups)), crosses: false, agreement })
    }

    /// Each of a column's several answers is tried as a column of 0 and 1 would be.
    pub fn of_answers(&self, column: &Column) -> Option<Offer> {
        let offer = |answer: u32| {
            let mut sides = [Sides::default(); 2];
            for (place, &signed) in self.signed.iter().enumerate().filter(|it| *it.1 != 0) {
                sides[usize::from(includes(column.as_numbers()[self.rows.row(place)], answer))].add(signed);
            }
            let [straight, crossed] = [0, 1].map(|child| sides[0].weights[child] + sides[1].weights[1 - child]);
            let (asks, crosses) = (Asks::Other(Test::Includes(answer)), crossed > straight);
            let has_rows = sides.iter().all(|side| side.rows[0] + side.rows[1] >= FEWEST_ROWS);
            has_rows.then_some(Offer { asks, crosses, agreement: straight.max(crossed) })
        };
        (0..column.named_values().len() as u32).filter_map(offer).min_by_key(|offer| Reverse(offer.agreement))
    }
}

/// Some answered rows, by the child that the winner sends them to.
#[derive(Clone, Copy, Default)]
pub struct Sides {
    rows: [i64; 2],
    weights: [i64; 2],
}

impl Sides {
    #[inline(always)]
    fn add(&mut self, signed: i64) {
        self.rows[usize::from(signed < 0)] += 1;
        self.weights[usize::from(signed < 0)] += signed.abs();
    }

    fn lead(&self) -> i64 {
        self.weights[0] - self.weights[1]
    }
}
