//! The losses on rows whose blanks are shared. Several leaves answer for such a row together, so its loss belongs to
//! no one node.

use super::TestSet;
use crate::table::Cell;
use crate::tree::{Blend, Tree, Visit};

/// A row's cell in each column.
type CellOf<'a> = &'a dyn Fn(usize) -> Cell;

#[derive(Debug, Clone)]
pub struct SharedRows(pub TestSet);

impl SharedRows {
    fn each(&self, visit: &mut dyn FnMut(f64, CellOf)) {
        let TestSet { table, rows } = &self.0;
        rows.iter().for_each(|&row| visit(table.truth(row), &table.cells(row)));
    }

    pub fn loss(&self, tree: &Tree) -> f64 {
        let mut loss = 0.0;
        self.each(&mut |truth, cell| loss += tree.predict(cell).loss(truth));
        loss
    }

    /// Tells of each node that a row reaches, with what the node would lose on that part of the row.
    pub fn in_parts(&self, tree: &Tree, on_visit: &mut dyn FnMut(Visit, f64)) {
        self.each(&mut |truth, cell| {
            tree.visits(0, cell).for_each(|it| on_visit(it, it.part * tree.nodes[it.node].prediction.loss(truth)));
        });
    }

    /// The loss of the root alone, and after each of some stages. `stage_of` a split is from 1, and none comes before
    /// its parent's.
    pub fn by_stage(&self, tree: &Tree, stages: usize, stage_of: &dyn Fn(usize) -> usize) -> Vec<f64> {
        let mut changes = vec![0.0; stages + 1];
        self.each(&mut |truth, cell| {
            // A part of the row comes to a node, or leaves it, at a stage.
            let mut moves = Vec::new();
            for Visit { node, part, ends } in tree.visits(0, cell) {
                moves.push((tree.nodes[node].parent.map_or(0, stage_of), node, part));
                moves.extend((!ends).then(|| (stage_of(node), node, -part)));
            }
            tiny_sort::stable::sort_by_key(&mut moves, |it| it.0);
            let fork = tree.walk(cell).last().unwrap_or(0);
            let shared_from = if tree.is_shared_at(fork, cell) { stage_of(fork) } else { usize::MAX };
            let (mut blend, mut before) = (Blend::new(tree, fork), 0.0);
            for moves in moves.chunk_by(|a, b| a.0 == b.0) {
                moves.iter().for_each(|&(_, node, part)| blend.add(node, part));
                let (stage, last, _) = moves[moves.len() - 1];
                let prediction = if stage < shared_from { tree.nodes[last].prediction } else { blend.prediction() };
                changes[stage] += prediction.loss(truth) - std::mem::replace(&mut before, prediction.loss(truth));
            }
        });
        (1..=stages).for_each(|stage| changes[stage] = (changes[stage] + changes[stage - 1]).max(0.0));
        changes
    }
}
