//! Goes through all divisions of a few categories, by branch and bound.
//!
//! One category stays on side 0, and the others are placed from the last to the first. Placing those that remain
//! cannot gain more than giving each a branch of its own would, so most divisions are ruled out unseen. The rest come in
//! Gray-code order, which settles ties: division m has on side 1 the categories at the 1 bits of m xor (m >> 1).

use super::grouping::Grouping;
use crate::learn::split::groups::Groups;
use crate::learn::split::scanner::Scanner;

/// The group that `stays` is the first or the last. Below, groups are numbered from it, round the end.
pub fn try_every_division(scanner: &Scanner, groups: &Groups, stays: usize, best: &mut Grouping) {
    let order: Vec<usize> = (stays..groups.len()).chain(0..stays).collect();
    let share = |group: usize| scanner.scorer.rough_share(groups.tally(order[group]));
    let mut shares_up_to = vec![0.0; groups.len()];
    (1..groups.len()).for_each(|group| shares_up_to[group] = shares_up_to[group - 1] + share(group));
    let tallies = [groups.tally(stays).to_vec(), vec![0; groups.tally(0).len()]];
    let mut search = Exhaustive { scanner, groups, order: &order, shares_up_to, tallies, best, best_members: 0 };
    search.place(groups.len() - 1, 0, Placed { shares: [share(0), 0.0], rows: 0, members: 0 });
    let members = search.best_members;
    if members != 0 {
        best.side = (0..groups.len()).filter(|group| members >> group & 1 == 1).map(|group| order[group]).collect();
    }
}

struct Exhaustive<'a> {
    scanner: &'a Scanner<'a>,
    groups: &'a Groups,
    order: &'a [usize],
    /// What the groups from the second up to each would add to the score as branches of their own.
    shares_up_to: Vec<f64>,
    /// Of the groups placed so far, on each side.
    tallies: [Vec<i64>; 2],
    best: &'a mut Grouping,
    best_members: u32,
}

/// The groups placed so far.
#[derive(Clone, Copy)]
struct Placed {
    /// Each side's part of the score.
    shares: [f64; 2],
    /// The rows on side 1, and a bit for each group there.
    rows: i64,
    members: u32,
}

impl Exhaustive<'_> {
    /// Tries a group on both sides. `bit_above` is the bit of m for the group placed before it.
    fn place(&mut self, group: usize, bit_above: usize, placed: Placed) {
        if group == 0 {
            if let Some(score) = self.scanner.score(&self.tallies[1], placed.rows, self.best.bar) {
                self.best.raise(score);
                self.best_members = placed.members;
            }
            return;
        }
        for bit in 0..2 {
            let (side, mut next, scorer) = (bit ^ bit_above, placed, &self.scanner.scorer);
            next.rows += side as i64 * self.groups.add_to(&mut self.tallies[side], self.order[group], 1);
            next.members |= (side as u32) << group;
            next.shares[side] = scorer.rough_share(&self.tallies[side]);
            if scorer.ceiling(next.shares[0] + next.shares[1] + self.shares_up_to[group - 1]) >= self.best.bar {
                self.place(group - 1, bit, next);
            }
            self.groups.add_to(&mut self.tallies[side], self.order[group], -1);
        }
    }
}
