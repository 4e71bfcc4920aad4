//! The best division of some categories so far.

pub struct Grouping {
    /// The groups on one side. Empty until a division has reached the bar.
    pub side: Vec<usize>,
    pub score: f64,
    /// What another must score to replace it. A tie does not, or rounding would choose among equals.
    pub bar: f64,
    tolerance: f64,
}

impl Grouping {
    pub fn new(bar: f64, tolerance: f64) -> Self {
        Self { side: Vec::new(), score: 0.0, bar, tolerance }
    }

    /// Takes a better score. Its side is for the caller to fill in, once no better one follows.
    pub fn raise(&mut self, score: f64) {
        (self.score, self.bar) = (score, (score + self.tolerance).next_up());
    }
}
