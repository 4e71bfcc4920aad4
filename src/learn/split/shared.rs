//! Shared blanks. A column is scored on the rows that answer it, times their share of the node, and a blank goes on to
//! every child as a fraction of a row. Siblings then overlap, so each node owns its rows and lends them to the splitter.

use super::asked::AskedAbove;
use super::c45;
use super::c45_cuts::NARROWEST_GAP;
use super::candidate::{Candidate, CandidateKind};
use super::divide::Division;
use super::entry;
use super::node::{NodeRows, PreparedNode};
use super::partition::Partition;
use super::presorted::{Move, Moves, Presorted, SHARED};
use super::question::NodeQuestion;
use super::splitter::{Scoring, Splitter};
use super::summary::Summary;
use crate::learn::c45::CLOSE;
use crate::learn::criterion::{Criterion, Impurity};
use crate::learn::options::{Blanks, Thresholds};
use crate::learn::sample::Sample;
use crate::table::{Cell, Column};
use crate::tree::{Fractions, Route, Sharing};

impl Scoring {
    pub fn shares(&self) -> bool {
        self.options.blanks == Blanks::Shared
    }

    /// Whether a cut between these values takes those within C4.5's tolerance for equal to its threshold, as Weka does.
    pub fn has_slack(&self, low: f64, high: f64) -> bool {
        self.shares()
            && self.options.is_c45()
            && self.options.thresholds == Thresholds::Observed
            && low + NARROWEST_GAP < high
    }
}

/// A blank among several answers means that none was given.
fn is_unanswered(column: &Column, row: usize) -> bool {
    column.cell(row) == Cell::Blank && column.answers().is_none()
}

impl Splitter {
    /// Sums up some rows as growth would.
    pub fn summary_of(&mut self, sample: Sample) -> Summary {
        self.node_rows(sample, Presorted::default()).summary
    }

    /// A node that owns these rows.
    fn node_rows(&mut self, sample: Sample, sorted: Presorted) -> NodeRows {
        let outer = std::mem::replace(&mut self.partition, Partition::of_entries(&sample));
        let rows = self.root();
        self.partition = outer;
        NodeRows { own: Some(Box::new((sample, sorted))), ..rows }
    }

    /// Counts each row of a node for the part of it that is there.
    pub(super) fn amend(&self, summary: &mut Summary, range: std::ops::Range<usize>) {
        let Partition { entries, weights, .. } = &self.partition;
        if self.scoring.shares() && !weights.is_empty() {
            let mut fractions = Fractions { rows: 0.0, counts: vec![0.0; summary.node.counts.len()] };
            for (&entry, part) in entries[range.clone()].iter().zip(&weights[range]) {
                fractions.rows += part;
                fractions.counts.get_mut(entry::class(entry)).into_iter().for_each(|count| *count += part);
            }
            summary.node.fractions = Some(Box::new(fractions));
        }
        if self.scoring.options.is_c45() {
            c45::settle(summary, &self.scoring.ties);
        }
    }

    /// For each number of a node's tallies, how many rows 1 stands for. Empty where rows are whole.
    pub(super) fn rows_per_weight(summary: &Summary, total: &[i64]) -> Vec<f64> {
        let Some(Fractions { rows, counts }) = summary.node.fractions.as_deref() else { return Vec::new() };
        let sizes = if counts.is_empty() { &[*rows, 0.0][..] } else { counts };
        sizes.iter().zip(total).map(|(size, &weight)| size / weight.max(1) as f64).collect()
    }

    /// Some of a node's rows, by their places in it, each times a share.
    fn sample_of(&self, node: &PreparedNode, parts: &[(u32, f64)]) -> Sample {
        let (entries, weights) = (&self.partition.entries[node.range.clone()], &self.partition.weights);
        let weight =
            |&(place, share): &(u32, f64)| share * weights.get(node.range.start + place as usize).unwrap_or(&1.0);
        let is_whole = parts.iter().all(|part| weight(part) == 1.0);
        let rows = parts.iter().map(|part| entry::row(entries[part.0 as usize]) as u32).collect();
        Sample::new(rows, if is_whole { Vec::new() } else { parts.iter().map(weight).collect() }, &self.scoring.target)
    }

    /// Looks at the rows of a node that answer a column, as a node of their own. Gives also their share of its weight.
    pub(super) fn on_answered<T>(
        &mut self,
        node: &PreparedNode,
        column: usize,
        look: impl FnOnce(&mut Self, &PreparedNode, f64) -> T,
    ) -> Option<T> {
        let (rows, asked) = (node.rows(&self.partition), &self.data.table.columns[column]);
        let places = (0..rows.len()).filter(|&place| !(self.scoring.shares() && is_unanswered(asked, rows.row(place))));
        let parts: Vec<(u32, f64)> = places.map(|place| (place as u32, 1.0)).collect();
        if parts.len() == rows.len() {
            return Some(look(self, node, 1.0));
        }
        let share = parts.iter().map(|part| rows.weight(part.0 as usize)).sum::<i64>() as f64 / node.weight as f64;
        let sample = (!parts.is_empty()).then(|| self.sample_of(node, &parts))?;
        let outer = std::mem::replace(&mut self.partition, Partition::of_entries(&sample));
        let answered = self.in_fixed_point(&mut self.root());
        let seen = look(self, &answered, share);
        self.partition = outer;
        Some(seen)
    }

    /// A column's best question, under C4.5 or with shared blanks.
    #[inline(never)]
    pub(super) fn best_apart(
        &mut self,
        node: &PreparedNode,
        column: usize,
        asked: Option<AskedAbove>,
    ) -> Option<Candidate> {
        let is_c45 = self.scoring.options.is_c45();
        if is_c45 && let Some(best) = self.best_by_c45(node, column) {
            return best;
        }
        self.on_answered(node, column, |this, answered, share| {
            let best = this.best_of_all_rows(answered, column, asked.filter(|_| !is_c45))?;
            Some(in_whole_node(best, answered, node, share))
        })?
    }

    /// A winner's gain ratio, where a charge or shared blanks may be part of it.
    pub fn ratio_of(&self, node: &PreparedNode, winner: &Candidate) -> Option<f64> {
        let options = &self.scoring.options;
        let has_ratio = options.is_c45() || (options.criterion == Criterion::GainRatio && self.scoring.shares());
        has_ratio.then(|| winner.score / winner.split_entropy(node.weight))
    }

    /// As [`Splitter::divide`], but each child owns its rows.
    #[inline(never)]
    pub(super) fn divide_apart(&mut self, mut node: PreparedNode, asked: NodeQuestion) -> Division {
        let (rows, test) = (node.rows(&self.partition), &asked.question.test);
        let (column, width) = (&self.data.table.columns[asked.question.column], self.scoring.width);
        let mut sharing = (self.scoring.shares() && column.answers().is_none()).then(|| self.sharing(&asked));
        // The blanks come last, as if they were one more child.
        let count = test.child_count();
        let (mut marks, mut tallies) = (Vec::with_capacity(rows.len()), vec![0; (count + 1) * width]);
        for place in 0..rows.len() {
            let cell = column.cell(rows.row(place));
            let route = sharing.as_ref().map_or_else(|| test.route(cell), |sharing| sharing.route(test, cell));
            let child = if let Route::Child(child) = route { child } else { count };
            marks.push(if child < count { child as u32 } else { SHARED });
            rows.add(&mut tallies[child * width..], place, 1);
        }
        let scanner = self.scoring.scanner(&self.partition, &node);
        let blanks = marks.iter().filter(|&&mark| mark == SHARED).count();
        let (of_children, of_blanks) = tallies.split_at(count * width);
        sharing.iter_mut().for_each(|sharing| sharing.blanks = scanner.size(of_blanks, blanks as i64));
        let total: Vec<i64> = node.total.iter().zip(of_blanks).map(|(all, blanks)| all - blanks).collect();
        let answered = scanner.scorer.of_part(&total);
        let share = answered.weight as f64 / node.weight as f64;
        let score = share * node.in_units(answered.score(of_children.chunks_exact(width)));
        let share_of = |tally: &[i64]| answered.weight_of(tally) as f64 / answered.weight as f64;
        let (parts, moves) = deal(&marks, &of_children.chunks_exact(width).map(share_of).collect::<Vec<_>>());
        let sizes: Vec<usize> = parts.iter().map(Vec::len).collect();
        let sorted = std::mem::take(&mut node.presorted).into_children(moves, &sizes);
        let child = |(parts, sorted): (&Vec<_>, _)| self.node_rows(self.sample_of(&node, parts), sorted);
        let children: Vec<NodeRows> = parts.iter().zip(sorted).map(child).collect();
        self.work = self.work.saturating_add(node.range.len());
        let weighted =
            |of: fn(&NodeRows) -> f64| children.iter().map(|it| of(it) * it.summary.node.weight).sum::<f64>();
        let after = weighted(|child| child.summary.node.impurity) / weighted(|_| 1.0);
        let gain = if blanks == 0 { score } else { (node.in_units(node.impurity) - after).max(0.0) };
        let mut division = Division::among(children, asked, gain, score);
        division.sharing = sharing;
        division
    }

    fn sharing(&self, asked: &NodeQuestion) -> Box<Sharing> {
        let has_slack = asked.gap.is_some_and(|(low, high)| self.scoring.has_slack(low, high));
        Box::new(Sharing { slack: if has_slack { CLOSE } else { 0.0 }, ties: self.scoring.ties.clone(), blanks: 0.0 })
    }
}

/// Each child's rows, by their places in the node and with the share of each that it takes. `marks` name their children.
#[inline(never)]
fn deal(marks: &[u32], shares: &[f64]) -> (Vec<Vec<(u32, f64)>>, Moves) {
    let mut parts = vec![Vec::new(); shares.len()];
    let sharers: Vec<u32> = (0..).zip(shares).filter_map(|(child, &share)| (share > CLOSE).then_some(child)).collect();
    let mut moves = Moves { of_rows: Vec::with_capacity(marks.len()), of_shared: Vec::new(), sharers: sharers.len() };
    for (place, &mark) in (0..).zip(marks) {
        let mut send = |child: u32, share: f64| {
            parts[child as usize].push((place, share));
            Move { child, place: parts[child as usize].len() as u32 - 1 }
        };
        if mark == SHARED {
            moves.of_rows.push(Move { child: SHARED, place: moves.of_shared.len() as u32 });
            moves.of_shared.extend(sharers.iter().map(|&child| send(child, shares[child as usize])));
        } else {
            moves.of_rows.push(send(mark, 1.0));
        }
    }
    (parts, moves)
}

/// A candidate of the rows that answer its column, as one of the whole node, of which they are this share.
pub(super) fn in_whole_node(mut one: Candidate, answered: &PreparedNode, node: &PreparedNode, share: f64) -> Candidate {
    if share < 1.0 {
        let known = (share * node.weight as f64) as i64;
        one.score *= share * answered.unit / node.unit;
        one.weight = ((one.weight as f64 / answered.weight as f64 * known as f64).round() as i64).min(known);
        one.blanks = node.weight - known;
        if let CandidateKind::Branches { split_entropy } = &mut one.kind {
            *split_entropy =
                share * *split_entropy + Impurity::Entropy.of_classes([known, one.blanks].into_iter(), node.weight);
        }
    }
    one
}
