//! A node's rival questions, its threshold sweep and what any question would do to it, by the search that grew it.

pub mod regions;

use std::rc::Rc;

use crate::learn::numbers::midpoint;
use crate::learn::search::{Ask, Asked, Candidate, Posed, Ranked, Searcher, Site};
use crate::learn::{Choice, Dataset, Options, TIE_TOLERANCE, Thresholds};
use crate::order::sort_by;
use crate::table::Cell;
use crate::tree::{Node, Route, Test, Tree};

/// The training rows that reach a node, ghost or not.
pub fn rows_in(data: &Dataset, tree: &Tree, training: &[u32], node: usize) -> Vec<u32> {
    let mut rows = training.to_vec();
    for (ancestor, child) in tree.way_to(node) {
        let Some(split) = &tree.nodes[ancestor].split else { continue };
        let column = &data.table.columns[split.question.column];
        rows.retain(|&row| split.question.test.route(column.cell(row as usize)) == Route::Child(child));
    }
    rows
}

/// One node of a tree, with the rows that it was decided on.
pub struct Scene<'a> {
    pub data: &'a Rc<Dataset>,
    pub options: &'a Options,
    pub tree: &'a Tree,
    pub training: &'a [u32],
    pub node: usize,
    pub rows: &'a [u32],
}

/// A column's best question. Scores are in the target's own units.
pub struct Contender {
    pub ranked: Ranked,
    /// Nothing if it divides nothing.
    pub posed: Option<Posed>,
    pub wins: bool,
}

/// What a question does to a node.
pub struct Trial {
    pub posed: Posed,
    pub children: Vec<Node>,
    pub gain: f64,
    pub score: f64,
}

impl Scene<'_> {
    fn search(&self, options: &Options, columns: &[usize]) -> (Searcher, Site) {
        let mut searcher = Searcher::new(self.data, options, columns, self.training, self.rows);
        let site = searcher.site(&mut searcher.root());
        (searcher, site)
    }

    /// Best first: the winner, those that tie with it in the table's order, and then the rest.
    pub fn contenders(&self) -> Vec<Contender> {
        let (mut searcher, site) = self.search(self.options, &self.data.features);
        let asked = Asked::above(self.tree, self.node, self.options);
        let winner = searcher.winner(&site, asked.as_ref());
        let rivals = searcher.rivals(&site, asked.as_ref());
        let contender = |mut ranked: Ranked| {
            let winner = winner.as_ref().filter(|winner| winner.column == ranked.candidate.column);
            ranked.candidate = winner.cloned().unwrap_or(ranked.candidate);
            let posed = searcher.pose(&site, &ranked.candidate);
            (ranked.candidate.score, ranked.merit) =
                (site.in_units(ranked.candidate.score), site.in_units(ranked.merit));
            Contender { ranked, posed, wins: winner.is_some() }
        };
        let mut contenders: Vec<Contender> = rivals.into_iter().map(contender).collect();
        let standing = |one: &Contender| (!one.wins, !one.ranked.ties, one.ranked.under_average);
        let merit = |one: &Contender| if one.ranked.ties { 0.0 } else { one.ranked.merit };
        sort_by(&mut contenders, |a, b| standing(a).cmp(&standing(b)).then(merit(b).total_cmp(&merit(a))));
        contenders
    }

    /// Every midpoint of a number column that `min-leaf` allows, each with the blanks on their better side.
    pub fn sweep(&self, column: usize) -> Vec<Candidate> {
        let (mut searcher, site) =
            self.search(&Options { thresholds: Thresholds::Midpoints, ..*self.options }, &[column]);
        let mut cuts = searcher.candidates(&site, column);
        let below = |cut: &Candidate| if let Ask::Between { below, .. } = cut.ask { Some(below) } else { None };
        cuts.retain(|cut| below(cut).is_some());
        cuts.iter_mut().for_each(|cut| cut.score = site.in_units(cut.score));
        let tolerance = TIE_TOLERANCE * self.tree.nodes[self.node].impurity;
        cuts.dedup_by(|later, earlier| {
            let is_same_threshold = below(later) == below(earlier);
            if is_same_threshold && later.score > earlier.score + tolerance {
                std::mem::swap(later, earlier);
            }
            is_same_threshold
        });
        cuts
    }

    /// Nothing if the choice does not divide the node.
    pub fn trial(&self, choice: &Choice) -> Option<Trial> {
        let searched = if let Choice::Best { column } = choice { std::slice::from_ref(column) } else { &[] };
        choice.column().filter(|column| self.data.features.contains(column))?;
        let (mut searcher, mut site) = self.search(self.options, searched);
        let posed = searcher.pose_choice(&site, choice)?;
        let mut division = searcher.divide(&mut site, posed);
        let children = searcher.children(&mut division, |_| false).into_iter().map(|part| part.summary.node).collect();
        Some(Trial { posed: division.posed, children, gain: division.gain, score: division.score })
    }

    /// The node's first row with each of these values, which rise.
    pub fn first_rows(&self, column: usize, values: &[f64]) -> Vec<usize> {
        let mut first = vec![0; values.len()];
        for row in self.rows.iter().rev().map(|&row| row as usize) {
            let Cell::Number(value) = self.data.table.columns[column].cell(row) else { continue };
            let place = values.partition_point(|&other| other < value);
            if values.get(place) == Some(&value) {
                first[place] = row;
            }
        }
        first
    }

    /// The choice that asks this question of this node.
    pub fn choice(&self, posed: &Posed) -> Choice {
        let column = posed.question.column;
        // A rounded average can have no value on one side.
        let middle = posed.gap.filter(|gap| gap.0.is_finite() && gap.1.is_finite()).map(|gap| midpoint(gap.0, gap.1));
        match &posed.question.test {
            &Test::AtMost { threshold, blanks } if middle == Some(threshold) => {
                let low = posed.gap.map_or(threshold, |gap| gap.0);
                Choice::Cut { column, row: self.first_rows(column, &[low])[0], blanks: blanks.unwrap_or(1) }
            }
            Test::AtMost { .. } => Choice::Best { column },
            Test::IsBlank => Choice::IsBlank { column },
            Test::Subsets([first, _]) => Choice::Subset { column, categories: first.clone() },
            &Test::Is { category, .. } => Choice::Is { column, category },
            Test::Branches(_) => Choice::Branches { column },
        }
    }
}
