//! Compares each column's best question: by score or, for gain ratio, by Quinlan's rule.

use super::candidate::{Candidate, CandidateKind};
use super::scorer::Scorer;
use crate::learn::criterion::Criterion;

#[derive(Debug, Clone, PartialEq)]
pub struct Ranked {
    pub candidate: Candidate,
    /// The candidate's score, or its gain ratio.
    pub merit: f64,
    /// Under gain ratio it gains less than the average, and so cannot win.
    pub under_average: bool,
    /// It is within the tolerance of the best. The first such wins.
    pub ties: bool,
}

pub(super) fn rank(scorer: &Scorer, bests: Vec<Candidate>) -> Vec<Ranked> {
    let by_ratio = scorer.criterion == Criterion::GainRatio;
    let dividing = || bests.iter().filter(|best| !matches!(best.kind, CandidateKind::Nothing(_)));
    let average = dividing().map(|best| best.score).sum::<f64>() / dividing().count().max(1) as f64;
    let weigh = |candidate: Candidate| {
        let merit = match candidate.kind {
            _ if !by_ratio => candidate.score,
            CandidateKind::Nothing(_) => 0.0,
            _ => candidate.score / candidate.split_entropy(scorer.weight),
        };
        let under_average = by_ratio && candidate.score < average - scorer.tolerance();
        Ranked { candidate, merit, under_average, ties: false }
    };
    let mut ranked: Vec<Ranked> = bests.into_iter().map(weigh).collect();
    let best = ranked.iter().filter(|one| !one.under_average).map(|one| one.merit).fold(f64::NEG_INFINITY, f64::max);
    ranked.iter_mut().for_each(|one| one.ties = !one.under_average && one.merit >= best - scorer.tolerance());
    ranked
}
