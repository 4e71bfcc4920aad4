//! Scores beyond accuracy, as scikit-learn has them. Each is of all the rows together.

/// A probability counts as at least this, or one row could make the log loss infinite.
pub const LEAST_PROBABILITY: f64 = f64::EPSILON;

/// From the probability that each row's own class was given. The logarithm is the natural one.
pub fn log_loss(likelihoods: &[f64]) -> f64 {
    // Unlike the system's own, `libm` gives the same bits on every machine.
    let surprise = |&likelihood: &f64| -libm::log(likelihood.clamp(LEAST_PROBABILITY, 1.0));
    likelihoods.iter().map(surprise).sum::<f64>() / likelihoods.len() as f64 + 0.0
}

/// The share of the truths' spread around their own mean that the predictions account for. Nothing if they have none.
pub fn r_squared(truths: &[f64], squared_error: f64) -> Option<f64> {
    let mean = truths[0] + truths.iter().map(|truth| truth - truths[0]).sum::<f64>() / truths.len() as f64;
    let spread: f64 = truths.iter().map(|truth| (truth - mean).powi(2)).sum();
    Some(1.0 - squared_error / spread).filter(|share| share.is_finite())
}
