//! The tie rule: of the candidates within the tolerance of the best score, the first in order wins.

use crate::learn::criterion::Impurity;

/// What a candidate asks, in brief. Only a winner is written out as a full question.
#[derive(Debug, Clone, PartialEq)]
pub enum CandidateKind {
    /// A threshold between the neighbouring values of two rows, with `below` values at or under it.
    Between {
        low_row: usize,
        high_row: usize,
        below: usize,
        blanks: Option<usize>,
    },
    /// The node's average, which lies between `low` and `high`.
    AtMean {
        mean: f64,
        low: f64,
        high: f64,
        blanks: Option<usize>,
    },
    IsBlank,
    /// The categories on one side.
    Subset(Vec<u32>),
    /// One category against the rest, or one of several answers.
    Is(u32),
    /// With the entropy of the children's shares, where gain ratio needs it.
    Branches {
        split_entropy: f64,
    },
    /// A question that all rows answer alike: about this category, under `one-hot`.
    Nothing(Option<u32>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    pub column: usize,
    /// Its place among the column's candidates.
    pub order: usize,
    pub score: f64,
    /// Of one child of a two-way split, in the units of the node's tallies.
    pub weight: i64,
    /// The weight of the blanks, where they are shared and so in neither child.
    pub blanks: i64,
    pub kind: CandidateKind,
}

impl Candidate {
    /// The entropy of the children's shares of a node of this weight. Shared blanks count as one more child.
    pub fn split_entropy(&self, whole: i64) -> f64 {
        if let CandidateKind::Branches { split_entropy } = self.kind {
            return split_entropy;
        }
        Impurity::Entropy.of_classes([self.weight, whole - self.weight - self.blanks, self.blanks].into_iter(), whole)
    }
}

#[derive(Debug)]
pub struct BestSoFar {
    tolerance: f64,
    bar: f64,
    /// The column whose candidates are being offered.
    pub column: usize,
    /// Those that could still win. None scores as little as one that comes before it in order.
    leaders: Vec<Candidate>,
}

impl BestSoFar {
    pub fn new(tolerance: f64) -> Self {
        Self { tolerance, bar: f64::NEG_INFINITY, column: 0, leaders: Vec::new() }
    }

    /// Turns none away, so as to list every candidate of a column.
    pub fn keeping_all(column: usize) -> Self {
        Self { column, ..Self::new(f64::INFINITY) }
    }

    #[inline]
    pub fn bar(&self) -> f64 {
        self.bar
    }

    /// The score of a candidate that was offered and could still win.
    #[inline]
    pub fn lead(&self) -> f64 {
        self.leaders.last().map_or(f64::NEG_INFINITY, |leader| leader.score)
    }

    /// Notes a score that a candidate yet to be offered is sure to reach.
    #[inline]
    pub fn expect(&mut self, score: f64) {
        if score - self.tolerance > self.bar {
            self.bar = score - self.tolerance;
            self.leaders.retain(|leader| leader.score >= self.bar);
        }
    }

    #[inline]
    pub fn admits(&self, order: usize, score: f64) -> bool {
        let outranks = |other: &Candidate| other.score >= score && (other.column, other.order) < (self.column, order);
        score >= self.bar && !(self.tolerance.is_finite() && self.leaders.iter().any(outranks))
    }

    pub fn offer(&mut self, order: usize, score: f64, weight: i64, kind: CandidateKind) {
        if !self.admits(order, score) {
            return;
        }
        self.expect(score);
        self.leaders.push(Candidate { column: self.column, order, score, weight, blanks: 0, kind });
    }

    /// Whether the leader stays the winner whatever follows it, given that no score passes `ceiling`.
    pub fn is_settled(&self, ceiling: f64) -> bool {
        let near = ceiling - self.tolerance / 2.0;
        !self.leaders.is_empty() && self.leaders.iter().all(|leader| leader.score >= near)
    }

    /// Starts afresh.
    pub fn take_winner(&mut self) -> Option<Candidate> {
        self.bar = f64::NEG_INFINITY;
        self.leaders.drain(..).min_by_key(|leader| (leader.column, leader.order))
    }

    pub fn in_order(mut self) -> Vec<Candidate> {
        if !self.leaders.is_sorted_by_key(|leader| leader.order) {
            tiny_sort::stable::sort_by_key(&mut self.leaders, |leader| leader.order);
        }
        self.leaders
    }

    pub fn into_offered(self) -> Vec<Candidate> {
        self.leaders
    }
}
