//! What an ensemble predicts.

use std::collections::BTreeSet;

use super::{Ensemble, Tally};
use crate::table::Column;
use crate::tree::{Forecaster, Node, OnForecast, ROWS_TOGETHER, Stop, Tree};

impl Ensemble {
    /// The first member or, where even that was dropped, a leaf that predicts as the ensemble does.
    pub fn first_tree(&self) -> Tree {
        let leaf = || Node { stop: Some(Stop::Open), ..Node::new(0, Tally::new(self, 1).prediction(0)) };
        self.members.first().map_or_else(|| Tree { nodes: vec![leaf()] }, |member| member.tree.unpack())
    }

    /// What all members say of some rows. An absent column counts as blank.
    pub fn tally(&self, rows: &[u32], columns: &[Option<&Column>]) -> Tally {
        let mut tally = Tally::new(self, rows.len());
        self.members.iter().for_each(|member| tally.add(member, &member.tree.predict(rows, columns)));
        tally
    }
}

impl Forecaster for Ensemble {
    fn forecast(&self, rows: &[u32], columns: &[Option<&Column>], on_forecast: OnForecast) {
        rows.chunks(ROWS_TOGETHER).for_each(|rows| self.tally(rows, columns).forecast(on_forecast));
    }

    fn asked_columns(&self) -> BTreeSet<usize> {
        self.members.iter().flat_map(|member| &member.gains).map(|&(column, _)| column).collect()
    }

    fn rows_per_slice(&self) -> usize {
        let levels: usize = self.members.iter().map(|member| member.tree.node_count().ilog2() as usize + 2).sum();
        (2_000_000 / (levels + 20 * self.start.len())).max(16)
    }
}
