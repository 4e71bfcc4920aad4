//! The tie rule: of the candidates within the tolerance of the best score, the first in order wins.

/// A question before the work of writing it out, which only a winner is worth.
#[derive(Debug, Clone, PartialEq)]
pub enum Ask {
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
    /// The rows of one child of a two-way split.
    pub rows: i64,
    pub ask: Ask,
}

#[derive(Debug)]
pub(super) struct Contest {
    tolerance: f64,
    bar: f64,
    /// The column whose candidates are entering.
    pub column: usize,
    /// Those that could still win. None scores as little as one that comes before it in order.
    contenders: Vec<Candidate>,
}

impl Contest {
    pub fn new(tolerance: f64) -> Self {
        Self { tolerance, bar: f64::NEG_INFINITY, column: 0, contenders: Vec::new() }
    }

    /// A contest that turns nobody away, to list every candidate.
    pub fn open() -> Self {
        Self::new(f64::INFINITY)
    }

    #[inline]
    pub fn bar(&self) -> f64 {
        self.bar
    }

    /// The score of a candidate that has entered and could still win.
    #[inline]
    pub fn lead(&self) -> f64 {
        self.contenders.last().map_or(f64::NEG_INFINITY, |contender| contender.score)
    }

    /// Notes a score that a candidate yet to enter is sure to reach.
    #[inline]
    pub fn expect(&mut self, score: f64) {
        if score - self.tolerance > self.bar {
            self.bar = score - self.tolerance;
            self.contenders.retain(|contender| contender.score >= self.bar);
        }
    }

    #[inline]
    pub fn admits(&self, order: usize, score: f64) -> bool {
        let outranks = |other: &Candidate| other.score >= score && (other.column, other.order) < (self.column, order);
        score >= self.bar && !(self.tolerance.is_finite() && self.contenders.iter().any(outranks))
    }

    pub fn enter(&mut self, order: usize, score: f64, rows: i64, ask: Ask) {
        if !self.admits(order, score) {
            return;
        }
        self.expect(score);
        self.contenders.push(Candidate { column: self.column, order, score, rows, ask });
    }

    /// Whether the leader stays the winner whatever follows it, given that no score passes `ceiling`.
    pub fn is_settled(&self, ceiling: f64) -> bool {
        let near = ceiling - self.tolerance / 2.0;
        !self.contenders.is_empty() && self.contenders.iter().all(|contender| contender.score >= near)
    }

    pub fn winner(self) -> Option<Candidate> {
        self.contenders.into_iter().min_by_key(|contender| (contender.column, contender.order))
    }

    pub fn in_order(mut self) -> Vec<Candidate> {
        self.contenders.sort_by_key(|contender| contender.order);
        self.contenders
    }
}
