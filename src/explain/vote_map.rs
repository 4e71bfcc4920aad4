//! What members predict all over the plane of two columns. Where one asks about a third, its vote is shared among the
//! children as its training rows were.

use std::rc::Rc;

use super::map::Axis;
use crate::ensemble::{Ensemble, Member, Tally};
use crate::tree::{Question, Test};

/// Each stretch of an axis is a bit of a `u128`.
pub const MOST_STRETCHES: usize = 127;
/// A smaller part of a vote is not shared out further, but goes to its node's own prediction.
const LEAST_SHARE: f64 = 1.0 / 256.0;
const MOST_NODES_SEARCHED: usize = 50_000;

pub struct VoteMap {
    pub axes: [Axis; 2],
    /// Row after row of the grid, each sum less that of its neighbours above and to the left. A box of any size is
    /// then added at its four corners.
    differences: Vec<f64>,
    /// Of no rows. It knows where a member's value goes.
    rule: Tally,
    width: usize,
    pub members_added: usize,
}

/// The thresholds that these members have for a column, or of very many the first.
pub fn thresholds(members: &[Rc<Member>], column: usize) -> Vec<f64> {
    let questions = members.iter().flat_map(|it| (0..it.tree.node_count()).map(|node| it.tree.question(node)));
    let threshold = |question| match question {
        Some(Question { column: own, test: Test::AtMost { threshold, .. } }) if own == column => Some(threshold),
        _ => None,
    };
    questions.take(MOST_NODES_SEARCHED).filter_map(threshold).collect()
}

fn stretches(set: u128) -> impl Iterator<Item = usize> {
    (set.trailing_zeros() as usize..128 - set.leading_zeros() as usize).filter(move |place| set >> place & 1 == 1)
}

/// Where each run of stretches begins, with +1, and where it ends, with −1.
fn borders(set: u128) -> Vec<(usize, f64)> {
    stretches(set ^ set << 1).map(|place| (place, if set >> place & 1 == 1 { 1.0 } else { -1.0 })).collect()
}

impl VoteMap {
    pub fn new(ensemble: &Ensemble, axes: [Axis; 2]) -> Self {
        let width = ensemble.start.len();
        let differences = vec![0.0; axes[0].edges.len() * axes[1].edges.len() * width];
        Self { axes, differences, rule: Tally::new(ensemble, 0), width, members_added: 0 }
    }

    pub fn add_member(&mut self, member: &Member) {
        let (tree, whole) = (&member.tree, self.axes.each_ref().map(|axis| (1 << axis.cells.len()) - 1));
        let mut stack: Vec<(usize, [u128; 2], f64)> = vec![(0, whole, 1.0)];
        while let Some((node, area, share)) = stack.pop() {
            let Some(question) = tree.question(node).filter(|_| share >= LEAST_SHARE) else {
                self.add(member, node, area, share);
                continue;
            };
            let children = tree.children(node);
            let Some(along) = self.axes.iter().position(|axis| axis.answers_to(&question)) else {
                let part = |child| share * f64::from(tree.rows_at(child)) / f64::from(tree.rows_at(node));
                stack.extend(children.map(|child| (child, area, part(child))));
                continue;
            };
            // The last is for the stretches that stay.
            let mut parts = vec![0; children.len() + 1];
            for stretch in stretches(area[along]) {
                let next = tree.step(node, self.axes[along].cells[stretch]);
                parts[next.unwrap_or(children.end) - children.start] |= 1 << stretch;
            }
            for (child, part) in (children.start..).zip(parts).filter(|&(_, part)| part != 0) {
                let area = if along == 0 { [part, area[1]] } else { [area[0], part] };
                if child < children.end {
                    stack.push((child, area, share))
                } else {
                    self.add(member, node, area, share)
                }
            }
        }
        self.members_added += 1;
    }

    fn add(&mut self, member: &Member, node: usize, area: [u128; 2], share: f64) {
        let ((slot, amount), [xs, ys]) = (self.rule.entry(member, member.tree.values[node]), area.map(borders));
        for (y, down) in ys {
            for &(x, across) in &xs {
                self.differences[(y * self.axes[0].edges.len() + x) * self.width + slot] +=
                    down * across * share * amount;
            }
        }
    }

    /// The stretches `x` and `y` have the place `y` × the edges across + `x`.
    pub fn tally(&self, ensemble: &Ensemble) -> Tally {
        let (mut sums, line) = (self.differences.clone(), self.axes[0].edges.len() * self.width);
        // The differences along a line add up to 0, so they may run on into the next.
        for stride in [self.width, line] {
            (stride..sums.len()).for_each(|place| sums[place] += sums[place - stride]);
        }
        Tally::of_sums(ensemble, &sums, self.members_added)
    }
}
