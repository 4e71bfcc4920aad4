//! A node's rival questions, its threshold sweep and what any question would do to it, by the search that grew it.

pub mod map;
pub mod vote_map;

use std::rc::Rc;

use crate::budget::may_pause;
use crate::learn::c45::CLOSE;
use crate::learn::numbers::midpoint;
use crate::learn::split::{
    AskedAbove, Candidate, CandidateKind, Division, NodeQuestion, NodeSearch, PreparedNode, Ranked, Splitter,
};
use crate::learn::{Blanks, Choice, ColumnDraw, Dataset, Options, Sample, TIE_TOLERANCE, Thresholds};
use crate::table::Cell;
use crate::tree::{Node, Sharing, Surrogates, Test, Tree};

const CELLS_FOR_TIES: usize = 1_000_000;

/// The part of a tree's training sample that reaches a node, ghost or not.
pub fn sample_at(data: &Dataset, tree: &Tree, training: &Sample, node: usize) -> Sample {
    let mut sample = training.clone();
    for (ancestor, child) in tree.way_to(node) {
        let Some(split) = &tree.nodes[ancestor].split else { continue };
        let column = &data.table.columns[split.question.column];
        let (taken, cell) = (split.children.start + child, |row: u32| column.cell(row as usize));
        let share = tree.shares(split).find(|&(child, share)| child == taken && share > CLOSE).map(|it| it.1);
        let is_shared = |row: u32| share.is_some() && split.shares(cell(row));
        let child_of = |row: u32| match &split.sharing {
            Some(_) => tree.next_at(split, cell(row), &data.cells(row)).map(|next| next - split.children.start),
            None => split.question.child_in_growth(split.surrogates.as_deref(), &data.cells(row)),
        };
        sample.retain(|row| is_shared(row) || child_of(row) == Some(child));
        if let Some(share) = share.filter(|_| sample.rows.iter().any(|&row| is_shared(row))) {
            sample.weights.resize(sample.rows.len(), 1.0);
            sample.weights.iter_mut().zip(&sample.rows).filter(|it| is_shared(*it.1)).for_each(|it| *it.0 *= share);
        }
    }
    sample
}

/// Explains one node of a tree, from the rows that it was decided on.
pub struct Explainer<'a> {
    pub data: &'a Rc<Dataset>,
    pub options: &'a Options,
    pub tree: &'a Tree,
    pub training: &'a Sample,
    pub node: usize,
    /// As [`sample_at`] gives it.
    pub sample: &'a Sample,
    /// The root's, in a forest.
    pub draw: Option<ColumnDraw>,
}

/// A column's best question. Scores are in the target's own units.
pub struct ColumnBest {
    pub ranked: Ranked,
    /// Nothing if it divides nothing.
    pub asked: Option<NodeQuestion>,
    pub wins: bool,
}

/// What a question does to a node.
pub struct Trial {
    pub asked: NodeQuestion,
    pub children: Vec<Node>,
    pub gain: f64,
    pub score: f64,
    /// Those that it takes to send the node's own rows on.
    pub surrogates: Option<Box<Surrogates>>,
    pub sharing: Option<Box<Sharing>>,
    /// For a number column under C4.5, how many cuts it pays for.
    pub cuts: Option<usize>,
    /// Where some rows follow surrogates or are shared, the others as a node, and what the question does to them. That makes its score.
    pub answered: Option<Box<(Node, Trial)>>,
}

async fn finished(splitter: &mut Splitter, node: &PreparedNode, mut search: NodeSearch) -> NodeSearch {
    while !splitter.go_on(node, &mut search) {
        if splitter.is_due_a_pause() {
            may_pause().await;
        }
    }
    search
}

impl Explainer<'_> {
    async fn prepare(&self, columns: &[usize]) -> (Splitter, PreparedNode) {
        let mut splitter = Splitter::new(self.data, self.options, columns, self.training, self.sample);
        let node = splitter.prepare(&mut splitter.root());
        may_pause().await;
        (splitter, node)
    }

    /// Best first: the winner, those that tie with it in the table's order, and then the rest.
    pub async fn column_bests(&self) -> Vec<ColumnBest> {
        self.bests_among(&self.data.features).await
    }

    /// In a forest, the columns that the node drew, in rising order, and the best question of each that has one.
    pub async fn drawn_bests(&self) -> Option<(Vec<usize>, Vec<ColumnBest>)> {
        let draw = self.tree.path_to(self.node).into_iter().fold(self.draw?, ColumnDraw::of_child);
        let (mut drawn, mut bests) = (Vec::new(), Vec::new());
        for columns in draw.among(&self.data.features) {
            drawn.extend_from_slice(&columns);
            bests = self.bests_among(&columns).await;
            if !bests.is_empty() {
                break;
            }
        }
        drawn.sort_unstable();
        Some((drawn, bests))
    }

    async fn bests_among(&self, columns: &[usize]) -> Vec<ColumnBest> {
        let (mut splitter, node) = self.prepare(columns).await;
        let above = AskedAbove::node(self.tree, self.node, self.options);
        let search = splitter.start_search(&node, splitter.columns(), above.clone());
        let mut search = finished(&mut splitter, &node, search).await;
        let mut winner = None;
        let is_by_column = search.is_by_column();
        if !is_by_column {
            winner = splitter.winner(&node, search);
            may_pause().await;
            let by_column = splitter.start(&node, splitter.columns(), above, true);
            search = finished(&mut splitter, &node, by_column).await;
        }
        let rivals = splitter.ranked(&node, search);
        if is_by_column {
            winner = rivals.iter().find(|ranked| ranked.ties).map(|ranked| ranked.candidate.clone());
        }
        let mut column_bests = Vec::new();
        for mut ranked in rivals {
            let winner = winner.as_ref().filter(|winner| winner.column == ranked.candidate.column);
            ranked.candidate = winner.cloned().unwrap_or(ranked.candidate);
            let asked = splitter.question_of(&node, &ranked.candidate);
            (ranked.candidate.score, ranked.merit) =
                (node.in_units(ranked.candidate.score), node.in_units(ranked.merit));
            column_bests.push(ColumnBest { ranked, asked, wins: winner.is_some() });
            may_pause().await;
        }
        let standing = |one: &ColumnBest| (!one.wins, !one.ranked.ties, one.ranked.under_average);
        let merit = |one: &ColumnBest| if one.ranked.ties { 0.0 } else { one.ranked.merit };
        tiny_sort::stable::sort_by(&mut column_bests, |a, b| {
            standing(a).cmp(&standing(b)).then(merit(b).total_cmp(&merit(a)))
        });
        column_bests
    }

    /// Whether another column ties with the winner, where each category or answer counts as a column of its own.
    pub async fn ties_as_one_hot(&self, column_bests: &[ColumnBest]) -> bool {
        let Some(ColumnBest { asked: Some(won), .. }) = column_bests.first() else { return false };
        if column_bests.iter().any(|one| one.ranked.ties && !one.wins) {
            return true;
        }
        let column = won.question.column;
        let rivals = match won.question.test {
            Test::Is { ref others, .. } => others.clone(),
            Test::Includes(own) => {
                (0..self.data.table.columns[column].named_values().len() as u32).filter(|&it| it != own).collect()
            }
            _ => Vec::new(),
        };
        let score = async |choice: Choice| self.trial(&choice).await.map(|trial| trial.score);
        let tolerance = TIE_TOLERANCE * self.tree.nodes[self.node].impurity;
        let to_tie = score(self.choice(won)).await.map(|best| best - tolerance);
        // Each takes a pass over the rows.
        for category in rivals.into_iter().take(CELLS_FOR_TIES.div_ceil(self.training.rows.len())) {
            if score(Choice::Is { column, category }).await >= to_tie {
                return true;
            }
        }
        false
    }

    /// Every midpoint of a number column that `min-leaf` allows, each with the blanks on their better side.
    pub async fn sweep(&self, column: usize) -> Vec<Candidate> {
        let (mut splitter, node) = self.prepare(&[column]).await;
        let cuts = splitter.every_threshold(&node, column);
        may_pause().await;
        let tolerance = TIE_TOLERANCE * self.tree.nodes[self.node].impurity;
        // By how many values lie below it, a threshold has a cut for each side that the blanks can take.
        let mut by_threshold: Vec<Option<&Candidate>> = vec![None; self.sample.rows.len()];
        for cut in &cuts {
            let CandidateKind::Between { below, .. } = cut.kind else { continue };
            let other = by_threshold[below].unwrap_or(cut);
            let (earlier, later) = if cut.order < other.order { (cut, other) } else { (other, cut) };
            let is_later_better = node.in_units(later.score) > node.in_units(earlier.score) + tolerance;
            by_threshold[below] = Some(if is_later_better { later } else { earlier });
        }
        may_pause().await;
        let mut best = Vec::with_capacity(by_threshold.len().min(cuts.len()));
        best.extend(
            by_threshold.into_iter().flatten().map(|cut| Candidate { score: node.in_units(cut.score), ..cut.clone() }),
        );
        best
    }

    /// Nothing if the choice does not divide the node.
    pub async fn trial(&self, choice: &Choice) -> Option<Trial> {
        let column =
            choice.column().filter(|column| self.data.features.contains(column) && !self.sample.rows.is_empty())?;
        let cells = &self.data.table.columns[column];
        let is_answered = |row: u32| cells.cell(row as usize) != Cell::Blank;
        let needs_surrogates = self.options.blanks == Blanks::Surrogates
            && !matches!(choice, Choice::Branches { .. } | Choice::IsBlank { .. })
            && cells.answers().is_none()
            && !self.sample.rows.iter().all(|&row| is_answered(row));
        let own = [column];
        let (mut splitter, node) = self.prepare(if needs_surrogates { &self.data.features } else { &own }).await;
        let asked = splitter.question_of_choice(&node, choice)?;
        for &column in self.data.features.iter().filter(|_| needs_surrogates) {
            may_pause().await;
            splitter.sort_for_surrogates(&node, column);
        }
        may_pause().await;
        let is_charged = self.options.is_c45() && self.options.thresholds != Thresholds::Mean && asked.gap.is_some();
        let cuts = is_charged.then(|| splitter.cuts_tried(&node, column));
        let mut division = splitter.divide(node, asked);
        let children =
            splitter.children(&mut division, |_| false).into_iter().map(|child| child.summary.node).collect();
        let Division { asked, gain, score, surrogates, sharing, .. } = division;
        let has_blanks = needs_surrogates || sharing.as_ref().is_some_and(|sharing| sharing.blanks > 0.0);
        let mut answered = None;
        if has_blanks {
            let mut sample = self.sample.clone();
            sample.retain(is_answered);
            let part = Explainer { sample: &sample, ..*self };
            let node = part.prepare(&[]).await.0.root().summary.node;
            answered = Box::pin(part.trial(&self.choice(&asked))).await.map(|trial| Box::new((node, trial)));
        }
        Some(Trial { asked, children, gain, score, surrogates, sharing, cuts, answered })
    }

    /// What a cut between each of these pairs of values is named by.
    pub fn thresholds(&self, column: usize, gaps: impl Iterator<Item = (f64, f64)>) -> Vec<f64> {
        let splitter = Splitter::new(self.data, self.options, &[], self.training, self.sample);
        gaps.map(|(low, high)| splitter.observed(column, low, high).unwrap_or_else(|| midpoint(low, high))).collect()
    }

    /// The node's first row with each of these values, which rise.
    pub fn first_rows(&self, column: usize, values: &[f64]) -> Vec<usize> {
        let mut first = vec![0; values.len()];
        for row in self.sample.rows.iter().rev().map(|&row| row as usize) {
            let Cell::Number(value) = self.data.table.columns[column].cell(row) else { continue };
            let place = values.partition_point(|&other| other < value);
            if values.get(place) == Some(&value) {
                first[place] = row;
            }
        }
        first
    }

    /// The choice that asks this question of this node.
    pub fn choice(&self, asked: &NodeQuestion) -> Choice {
        let column = asked.question.column;
        // A rounded average can have no value on one side.
        let middle = asked
            .gap
            .filter(|gap| gap.0.is_finite() && gap.1.is_finite())
            .and_then(|gap| self.options.on_threshold.between(&self.data.table.columns[column], gap, None).limit());
        // A raised threshold was worked out for other rows.
        let is_raised =
            self.tree.nodes[self.node].split.as_ref().is_some_and(|it| it.raised && it.question == asked.question);
        let is_cut = middle.is_some() && (is_raised || self.options.thresholds == Thresholds::Observed);
        match &asked.question.test {
            test @ &Test::AtMost { threshold, blanks, .. } if middle == test.limit() || is_cut => {
                let low = asked.gap.map_or(threshold, |gap| gap.0);
                Choice::Cut { column, row: self.first_rows(column, &[low])[0], blanks: blanks.unwrap_or(1) }
            }
            Test::AtMost { .. } => Choice::Best { column },
            Test::IsBlank => Choice::IsBlank { column },
            Test::Subsets([first, _]) => Choice::Subset { column, categories: first.clone() },
            &Test::Is { category, .. } | &Test::Includes(category) => Choice::Is { column, category },
            Test::Branches(_) => Choice::Branches { column },
        }
    }
}
