//! How C4.5 chooses a question, as Weka's J48 does it. `c45_cuts.rs` searches a number column, and `shared.rs`
//! has what it does with blanks.

use super::c45_cuts::{charge, without_rounding};
use super::c45_totals::Totals;
use super::candidate::{Candidate, CandidateKind};
use super::groups::Groups;
use super::node::PreparedNode;
use super::ranking::Ranked;
use super::scanner::Scanner;
use super::scorer::Scorer;
use super::splitter::Splitter;
use super::summary::Summary;
use crate::learn::c45::{exceeds, reaches};
use crate::learn::options::{Blanks, Categories, Thresholds};
use crate::table::{BLANK, Values};
use crate::tree::Prediction;

/// A question may gain this much less than the average.
const UNDER_AVERAGE: f64 = 1e-3;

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
}

/// A branch for each category, if two of them have `min-leaf` rows.
#[inline(never)]
fn branches(scanner: &Scanner, groups: &Groups, column: usize, shares: bool) -> Option<Candidate> {
    let count = groups.len() - usize::from(shares && groups.codes.last() == Some(&BLANK));
    let Scorer { total, weight: all, n_log_n, .. } = scanner.scorer;
    // Each is a sum of w log₂ w: over the branches, over the classes in each, and over the classes of all together.
    let (mut of_branches, mut within, mut of_classes, mut known, mut large) = (0.0, 0.0, 0.0, 0, 0);
    for (tally, &rows) in groups.tallies().zip(&groups.rows).take(count) {
        let mut weight = 0;
        for &part in tally {
            (weight, within) = (weight + part, within + n_log_n.of(part));
        }
        (known, of_branches) = (known + weight, of_branches + n_log_n.of(weight));
        large += usize::from(large < 2 && reaches(scanner.size(tally, rows), scanner.min_leaf as f64));
    }
    (large == 2).then_some(())?;
    for (class, &weight) in total.iter().enumerate() {
        of_classes += n_log_n.of(weight - if count < groups.len() { groups.tally(count)[class] } else { 0 });
    }
    let score = without_rounding((n_log_n.of(known) - of_classes - (of_branches - within)) / all as f64);
    let split_entropy = (n_log_n.of(all) - of_branches - n_log_n.of(all - known)) / all as f64;
    let (blanks, kind) = (all - known, CandidateKind::Branches { split_entropy });
    Some(Candidate { column, order: 0, score, weight: 0, blanks, kind })
}
