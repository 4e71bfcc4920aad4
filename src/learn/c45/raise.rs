//! Raising: a child's branch takes its parent's place. It keeps its questions, and takes all the parent's rows.

use std::collections::BTreeMap;
use std::ops::Range;

use super::pruner::Pruner;
use super::reaches;
use super::row_buffer::Divided;
use crate::learn::numbers::extent;
use crate::table::{BLANK, Cell};
use crate::tree::{Node, Stop, Test};

impl Pruner {
    pub(super) fn raise(&mut self, node: usize, child: usize, rows: Range<usize>) {
        self.draft.nodes[node].split = self.draft.nodes[child].split.take();
        self.draft.children[node] = std::mem::take(&mut self.draft.children[child]);
        self.pour(node, rows, &mut Self::refill);
    }

    fn summary(&mut self, rows: Range<usize>) -> Node {
        let summary = self.splitter.summary_of(self.buffer.sample(rows, &self.target));
        Node { stop: Some(if summary.is_pure { Stop::Pure } else { Stop::Raised }), ..summary.node }
    }

    /// Gives the children of a node in a raised branch their new rows, and makes its question cover them.
    fn refill(&mut self, node: usize, _: Range<usize>, divided: Option<&Divided>) -> Vec<usize> {
        let Some((divided, mut split)) = divided.zip(self.draft.nodes[node].split.take()) else { return Vec::new() };
        let mut children = std::mem::take(&mut self.draft.children[node]);
        let mut after = 0.0;
        for (place, rows) in divided.ranges.iter().enumerate() {
            let fresh =
                if rows.is_empty() { self.draft.nodes[node].empty_branch() } else { self.summary(rows.clone()) };
            after += fresh.impurity * fresh.weight / self.draft.nodes[node].weight;
            match children.get(place).map(|&child| &mut self.draft.nodes[child]) {
                None => children.push(self.draft.add(fresh)),
                Some(old) if old.stop.is_none() => *old = Node { split: old.split.take(), stop: None, ..fresh },
                Some(old) if reaches(old.size(), fresh.size()) => *old = Node { stop: old.stop, ..fresh },
                Some(old) => *old = fresh,
            }
        }
        (split.raised, split.ratio, split.gain) = (true, None, (self.draft.nodes[node].impurity - after).max(0.0));
        split.sharing.iter_mut().for_each(|sharing| sharing.blanks = divided.blanks);
        let column = &self.data.table.columns[split.question.column];
        let cells = |child: usize| {
            self.buffer.parts[divided.ranges[child].clone()].iter().map(|it| column.cell(it.row as usize))
        };
        let numbers = |child| cells(child).filter_map(|cell| if let Cell::Number(it) = cell { Some(it) } else { None });
        split.gap = split.gap.map(|_| (extent(numbers(0)).1, extent(numbers(1)).0));
        for child in 0..2 {
            let unshared = cells(child).filter(|&cell| split.sharing.is_none() || cell != Cell::Blank);
            unshared.for_each(|cell| cover(&mut split.question.test, child, cell));
        }
        self.draft.children[node].clone_from(&children);
        if let Test::Branches(codes) = &mut split.question.test {
            let all = codes.iter().chain(&divided.new_categories).copied().zip(children.iter().copied());
            (*codes, self.draft.children[node]) = all.collect::<BTreeMap<_, _>>().into_iter().unzip();
        }
        self.draft.nodes[node].split = Some(split);
        children
    }
}

/// Makes a two-way test name a cell that has gone to this child.
fn cover(test: &mut Test, child: usize, cell: Cell) {
    let code = if let Cell::Category(code) = cell { code } else { BLANK };
    let group = match test {
        Test::AtMost { blanks, .. } if cell == Cell::Blank => return *blanks = Some(child),
        Test::Subsets(groups) => &mut groups[child],
        Test::Is { others, .. } if child == 0 => others,
        _ => return,
    };
    if let Err(place) = group.binary_search(&code) {
        group.insert(place, code);
    }
}
