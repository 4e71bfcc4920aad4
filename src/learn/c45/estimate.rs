//! The pessimistic estimate of a leaf's mistakes: the top of a confidence interval around those that it makes.

use std::f64::consts::SQRT_2;

use super::CLOSE;

#[derive(Debug, Clone, Copy)]
pub struct ErrorEstimator {
    confidence: f64,
    /// A normal variable passes this with a chance of `confidence`.
    z: f64,
}

impl ErrorEstimator {
    /// `confidence` is above 0 and at most 0.5.
    pub fn new(confidence: f64) -> Self {
        let (low, _) = (0..64).fold((0.0, 40.0), |(low, high), _| {
            let z = f64::midpoint(low, high);
            if libm::erfc(z / SQRT_2) / 2.0 > confidence { (z, high) } else { (low, z) }
        });
        Self { confidence, z: low }
    }

    /// Of a leaf of weight `n` that gets `e` wrong. At a confidence of 0.25, 0 of 6 gives 1.238, and 1 of 16 gives 2.476.
    pub fn mistakes(self, n: f64, e: f64) -> f64 {
        if n < CLOSE {
            0.0
        } else if e < 1.0 {
            (1.0 - e) * n * (1.0 - libm::pow(self.confidence, 1.0 / n)) + e * self.by_normal(n, 1.0).max(1.0)
        } else {
            self.by_normal(n, e)
        }
    }

    fn by_normal(self, n: f64, e: f64) -> f64 {
        if e + 0.5 >= n {
            return n;
        }
        let (f, z) = ((e + 0.5) / n, self.z);
        n * (f + z * z / (2.0 * n) + z * (f * (1.0 - f) / n + z * z / (4.0 * n * n)).sqrt()) / (1.0 + z * z / n)
    }
}
