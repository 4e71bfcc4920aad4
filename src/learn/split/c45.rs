//! How C4.5 chooses a question, as Weka's J48 does it. `shared.rs` has what it does with blanks.

use super::candidate::{BestSoFar, Candidate, CandidateKind};
use super::entry;
use super::groups::Groups;
use super::node::PreparedNode;
use super::ranking::Ranked;
use super::running::RunningScore;
use super::scanner::Scanner;
use super::scorer::Scorer;
use super::splitter::Splitter;
use super::summary::Summary;
use super::thresholds::{BlankSide, order};
use crate::learn::c45::{CLOSE, exceeds, reaches};
use crate::learn::criterion::Impurity;
use crate::learn::dataset::Dataset;
use crate::learn::options::{Blanks, Categories, Thresholds};
use crate::learn::sample::Sample;
use crate::table::{BLANK, Values};
use crate::tree::Prediction;

/// No cut lies between values that are this close.
pub const NARROWEST_GAP: f64 = 1e-5;
/// Each side of a cut needs this share of the answered rows for each class, up to [`MOST_NEEDED`] rows.
const SHARE_NEEDED: f64 = 0.1;
const MOST_NEEDED: f64 = 25.0;
/// A column with this many categories for each training row has no say in the average gain.
const MANY_CATEGORIES: f64 = 0.3;
/// A question may gain this much less than the average.
const UNDER_AVERAGE: f64 = 1e-3;

/// What C4.5 takes from the table as a whole.
#[derive(Default)]
pub struct Totals {
    /// With those that are only declared.
    classes: usize,
    /// By column.
    is_averaged: Vec<bool>,
}

impl Totals {
    pub fn new(data: &Dataset, training: &Sample) -> Self {
        let (columns, rows) = (&data.table.columns, training.rows.len() + training.rows_without_target(data).count());
        let mut is_averaged = vec![false; columns.len()];
        for &column in &data.features {
            let categories = columns[column].declared_codes().len();
            is_averaged[column] = categories == 0 || exceeds(MANY_CATEGORIES * rows as f64, categories as f64);
        }
        if !is_averaged.contains(&true) {
            is_averaged.fill(true);
        }
        let classes = columns[data.target_column].declared_codes().len().max(training.target.classes().len());
        Self { classes, is_averaged }
    }
}

/// What a number column pays, in bits a row, for having tried so many cuts.
pub fn charge(cuts: usize, rows: f64) -> f64 {
    libm::log2(cuts.max(1) as f64) / rows
}

/// Holds a node's purity and prediction to C4.5's tolerance, and its ties to the declared order.
pub fn settle(summary: &mut Summary, ties: &[u8]) {
    let node = &mut summary.node;
    let scale = node.size() / node.weight;
    let weights: Vec<f64> = node.class_weights().map(|weight| weight * scale).collect();
    let classes = ties.iter().map(|&class| usize::from(class));
    let best = classes.reduce(|best, it| if exceeds(weights[it], weights[best]) { it } else { best }).unwrap_or(0);
    node.prediction = Prediction::Class(best);
    summary.is_pure |= reaches(weights[best], node.size());
}

/// Of the questions that gain about the average or more, the one with the best ratio wins.
pub fn rank(totals: &Totals, scorer: &Scorer, bests: Vec<Candidate>) -> Vec<Ranked> {
    let is_number = |it: &Candidate| matches!(it.kind, CandidateKind::Between { .. } | CandidateKind::AtMean { .. });
    let is_offered = |it: &Candidate| !is_number(it) || exceeds(it.score, 0.0);
    let averaged = || bests.iter().filter(|it| is_offered(it) && totals.is_averaged[it.column]);
    let least = averaged().map(|it| it.score).reduce(|sum, gain| sum + gain);
    let least = least.map_or(f64::INFINITY, |sum| sum / averaged().count() as f64 - UNDER_AVERAGE);
    let weigh = |candidate: Candidate| Ranked {
        merit: candidate.score.max(0.0) / candidate.split_entropy(scorer.weight).max(f64::MIN_POSITIVE),
        under_average: !is_offered(&candidate) || candidate.score < least,
        ties: false,
        candidate,
    };
    let mut ranked: Vec<Ranked> = bests.into_iter().map(weigh).collect();
    let (mut winner, mut best) = (ranked.len(), 0.0);
    for (place, one) in ranked.iter().enumerate().filter(|(_, one)| !one.under_average) {
        if exceeds(one.merit, best) {
            (winner, best) = (place, one.merit);
        }
    }
    ranked[winner..].iter_mut().for_each(|one| one.ties = !one.under_average && reaches(one.merit, best));
    ranked
}

impl Splitter {
    /// A column's best question, where C4.5 has a rule of its own for that kind of column.
    pub(super) fn best_by_c45(&mut self, node: &PreparedNode, column: usize) -> Option<Option<Candidate>> {
        let (options, asked) = (&self.scoring.options, &self.data.table.columns[column]);
        match &asked.values {
            Values::Numbers(_) if asked.answers().is_none() && options.thresholds != Thresholds::Mean => {
                let (best, cuts) = self.cuts_of_c45(node, column, None);
                Some(best.map(|best| Candidate { score: best.score - charge(cuts, node.size), ..best }))
            }
            Values::Categories { .. } if options.categories == Categories::Branches => {
                let scanner = self.scoring.scanner(&self.partition, node);
                let counted = node.histogram.as_deref().zip(self.histograms.range(column));
                self.groups.find(&self.data, column, &scanner, counted);
                Some(branches(&scanner, &self.groups, column, options.blanks == Blanks::Shared))
            }
            _ => None,
        }
    }

    /// The best cut of a number column before its charge, and how many were tried. `all` is offered each of them.
    #[inline(never)]
    pub(super) fn cuts_of_c45(
        &mut self,
        node: &PreparedNode,
        column: usize,
        mut all: Option<&mut BestSoFar>,
    ) -> (Option<Candidate>, usize) {
        let whole = self.scoring.scanner(&self.partition, node);
        let (rows, values) = (whole.rows, self.data.table.columns[column].as_numbers());
        let (points, blanks, first) = self.buffers.sorted(rows, values);
        let (together, shared) = if self.scoring.shares() { (&[][..], blanks) } else { (blanks, &[][..]) };
        let mut total = node.total.clone();
        shared.iter().for_each(|&place| rows.add(&mut total, place as usize, -1));
        let answered = Scanner { scorer: whole.scorer.of_part(&total), ..whole };
        let (scorer, size) = (&answered.scorer, answered.size(&total, (rows.len() - shared.len()) as i64));
        let share = scorer.weight as f64 / node.weight as f64;
        let needed = match SHARE_NEEDED * size / self.scoring.c45.classes as f64 {
            needed if exceeds(needed, whole.min_leaf as f64) => needed.min(MOST_NEEDED),
            _ => whole.min_leaf as f64,
        };
        let (mut best, mut cuts, mut bar) = (None, 0, f64::NEG_INFINITY);
        for side in BlankSide::each(together.len()).filter(|_| points.len() > 1) {
            answered.tally_into(first, &together[..side.in_first]);
            let (mut running, mut below_size) = (RunningScore::start(&answered, first), side.in_first as f64);
            for (below, [low, high]) in (1..).zip(points.array_windows::<2>()) {
                let (place, weight) = (low.place as usize, rows.weight(low.place as usize));
                let class = entry::class(rows.entries[place]);
                running.shift(first, class, weight);
                below_size += whole.rows_per_weight.get(class).map_or(1.0, |rows| rows * weight as f64);
                let is_tried = low.value + NARROWEST_GAP < high.value
                    && reaches(below_size, needed)
                    && reaches(size - below_size, needed);
                cuts += usize::from(is_tried);
                if is_tried
                    && running.may_reach(bar)
                    && let Some(gain) = scorer.two_way(first, scorer.weight_of(first), bar)
                {
                    let (low_row, high_row) = (rows.row(place), rows.row(high.place as usize));
                    let kind = CandidateKind::Between { low_row, high_row, below, blanks: side.child };
                    let (order, score, weight) = (order(below, side.child), gain * share, scorer.weight_of(first));
                    if let Some(all) = &mut all {
                        all.offer(order, score, weight, kind);
                    } else {
                        // Until a cut gains something, the first stands for the column and the bar stays at nothing.
                        bar = (if exceeds(score, 0.0) { score } else { 0.0 } + CLOSE) / share;
                        best =
                            Some(Candidate { column, order, score, weight, blanks: node.weight - scorer.weight, kind });
                    }
                }
            }
        }
        (best, cuts)
    }

    /// How many cuts C4.5 tries in a column.
    pub fn cuts_tried(&mut self, node: &PreparedNode, column: usize) -> usize {
        self.cuts_of_c45(node, column, None).1
    }
}

/// A branch for each category, if two of them have `min-leaf` rows.
fn branches(scanner: &Scanner, groups: &Groups, column: usize, shares: bool) -> Option<Candidate> {
    let count = groups.len() - usize::from(shares && groups.codes.last() == Some(&BLANK));
    let is_large =
        |&group: &usize| reaches(scanner.size(groups.tally(group), groups.rows[group]), scanner.min_leaf as f64);
    (0..count).filter(is_large).nth(1)?;
    let mut total = scanner.scorer.total.to_vec();
    (count..groups.len()).for_each(|blanks| _ = groups.add_to(&mut total, blanks, -1));
    let (answered, all) = (scanner.scorer.of_part(&total), scanner.scorer.weight);
    let score = answered.gain(groups.tallies().take(count)) * answered.weight as f64 / all as f64;
    let split_entropy = Impurity::Entropy.of_classes(groups.tallies().map(|tally| answered.weight_of(tally)), all);
    let (blanks, kind) = (all - answered.weight, CandidateKind::Branches { split_entropy });
    Some(Candidate { column, order: 0, score, weight: 0, blanks, kind })
}
