//! What a model says of some rows. Scores, ROC curves and predicted files ask only this, whatever the model is.

use std::collections::BTreeSet;

use super::{Node, Prediction, Tree};
use crate::table::{Cell, Column};

/// Is called for each row in turn with its prediction, and the probability of each class; none for a number.
pub type OnForecast<'a> = &'a mut dyn FnMut(Prediction, &[f64]);

pub trait Forecaster {
    /// An absent column counts as blank.
    fn forecast(&self, rows: &[u32], columns: &[Option<&Column>], on_forecast: OnForecast);

    /// The columns that it cannot do without.
    fn asked_columns(&self) -> BTreeSet<usize>;

    /// How many rows make a few milliseconds of work.
    fn rows_per_slice(&self) -> usize;

    fn gives_probabilities(&self) -> bool {
        true
    }
}

impl Forecaster for Tree {
    fn forecast(&self, rows: &[u32], columns: &[Option<&Column>], on_forecast: OnForecast) {
        self.forecast_from(&self.ends(rows, columns), rows, columns, on_forecast);
    }

    fn asked_columns(&self) -> BTreeSet<usize> {
        self.depth_first().filter_map(|node| self.nodes[node].live_split()).flat_map(|split| split.columns()).collect()
    }

    fn rows_per_slice(&self) -> usize {
        let visits = if self.shares_blanks() { self.nodes.len() / 4 } else { self.depth() as usize };
        (500_000 / (visits + 20)).max(16)
    }

    /// The tree of an old model knows only each node's class.
    fn gives_probabilities(&self) -> bool {
        self.nodes.iter().all(|node| !node.counts.is_empty())
    }
}

impl Tree {
    /// For rows whose [`Tree::ends`] are known.
    pub fn forecast_from(&self, ends: &[usize], rows: &[u32], columns: &[Option<&Column>], on_forecast: OnForecast) {
        let mut probabilities = Vec::new();
        for (&end, &row) in ends.iter().zip(rows) {
            let cell = |column: usize| columns[column].map_or(Cell::Blank, |column| column.cell(row as usize));
            if let Some(blend) = self.blend(end, &cell) {
                on_forecast(blend.prediction(), blend.probabilities());
                continue;
            }
            probabilities.clear();
            probabilities.extend(self.probabilities(end));
            on_forecast(self.nodes[end].prediction, &probabilities);
        }
    }

    /// A branch that no row took answers as its parent does.
    pub fn probabilities(&self, node: usize) -> impl Iterator<Item = f64> + '_ {
        let node = &self.nodes[node];
        node.parent.filter(|_| node.rows == 0).map_or(node, |parent| &self.nodes[parent]).probabilities()
    }
}

impl Node {
    /// Each class's share of its weight.
    pub fn probabilities(&self) -> impl Iterator<Item = f64> + '_ {
        let total = self.class_weights().sum::<f64>().max(f64::MIN_POSITIVE);
        self.class_weights().map(move |weight| weight / total)
    }
}
