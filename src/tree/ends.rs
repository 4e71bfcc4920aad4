//! Sends many rows down a tree at once.

use super::{Node, Packed, Split, Tree};
use crate::table::{Cell, Column};

impl Tree {
    /// The node that predicts for each row. An absent column counts as blank.
    pub fn ends(&self, rows: &[u32], columns: &[Option<&Column>]) -> Vec<usize> {
        let is_plain = |split: &Split| split.surrogates.is_none() && split.sharing.is_none();
        let can_be_packed =
            self.nodes.iter().all(|node| node.fractions.is_none() && node.live_split().is_none_or(is_plain));
        if !can_be_packed || rows.len() < self.nodes.len() / 8 {
            return self.ends_unpacked(rows, columns);
        }
        let indices: Vec<f64> = (0..self.nodes.len()).map(|node| node as f64).collect();
        Packed::new(self, &indices).predict(rows, columns).into_iter().map(|node| node as usize).collect()
    }

    /// Many rows go down a level at a time, so that they wait for their cells together and not in turn.
    fn ends_unpacked(&self, rows: &[u32], columns: &[Option<&Column>]) -> Vec<usize> {
        const TOGETHER: usize = 256;
        let asked = |node: &Node| columns[node.live_split()?.question.column];
        let asked: Vec<Option<&Column>> = self.nodes.iter().map(asked).collect();
        let mut ends = vec![0; rows.len()];
        for (rows, nodes) in rows.chunks(TOGETHER).zip(ends.chunks_mut(TOGETHER)) {
            let mut moving: Vec<(usize, Cell)> = (0..rows.len()).map(|place| (place, Cell::Blank)).collect();
            while !moving.is_empty() {
                self.descend(rows, (&asked, columns), nodes, &mut moving);
            }
        }
        ends
    }

    /// Takes the moving rows one level down, and drops those that stay.
    #[inline(never)]
    fn descend(
        &self,
        rows: &[u32],
        (asked, columns): (&[Option<&Column>], &[Option<&Column>]),
        nodes: &mut [usize],
        moving: &mut Vec<(usize, Cell)>,
    ) {
        for (place, cell) in moving.iter_mut() {
            *cell = asked[nodes[*place]].map_or(Cell::Blank, |column| column.cell(rows[*place] as usize));
        }
        let mut kept = 0;
        for at in 0..moving.len() {
            let (place, cell) = moving[at];
            let other = |column: usize| columns[column].map_or(Cell::Blank, |it| it.cell(rows[place] as usize));
            if let Some(next) = self.nodes[nodes[place]].live_split().and_then(|it| self.next_at(it, cell, &other)) {
                (moving[kept].0, nodes[place]) = (place, next);
                kept += 1;
            }
        }
        moving.truncate(kept);
    }
}
