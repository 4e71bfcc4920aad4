//! The logistic function of many sums at once. `libm` takes three times as long, and the vector library's own may round
//! differently from one machine to the next.

use std::f64::consts::LOG2_E;

use bytemuck::cast;
use wide::{f64x4, u64x4};

/// Turns each sum into 1 ÷ (1 + exp(−sum)).
#[inline(never)]
pub(super) fn logistic(sums: &mut [f64]) {
    let (fours, rest) = sums.as_chunks_mut::<4>();
    let mut last = [[0.0; 4]];
    last[0][..rest.len()].copy_from_slice(rest);
    for four in fours.iter_mut().chain(&mut last) {
        let sums = f64x4::from_array(*four);
        let smaller = exp(-sums.abs());
        *four = (sums.simd_lt(f64x4::ZERO).select(smaller, f64x4::ONE) / (f64x4::ONE + smaller)).to_array();
    }
    rest.copy_from_slice(&last[0][..rest.len()]);
}

/// For powers up to 0. It takes out whole powers of two, and sums Taylor's series for the rest.
#[inline(always)]
fn exp(powers: f64x4) -> f64x4 {
    /// Adding this rounds a number, and leaves in its low bits the exponent that 2 to that power has.
    const ROUNDER: f64 = (3u64 << 51) as f64 + 1023.0;
    /// The first part ends in zeros, so that its multiples are exact.
    const LN_2: (f64, f64) = (0.693_147_180_369_123_8, 1.908_214_929_270_587_7e-10);
    const LEAST: f64 = -708.0;
    let every = |value: f64| f64x4::from_array([value, value, value, value]);
    let rounded = powers * every(LOG2_E) + every(ROUNDER);
    let halvings = rounded - every(ROUNDER);
    let x = powers - halvings * every(LN_2.0) - halvings * every(LN_2.1);
    let (x2, x4) = (x * x, (x * x) * (x * x));
    // The terms from n to n + 3, over the first one's power of x.
    let four = |n: f64, factorial: f64| {
        let over = |more: f64| every(1.0 / (factorial * more));
        (over(1.0) + x * over(n + 1.0))
            + x2 * (over((n + 1.0) * (n + 2.0)) + x * over((n + 1.0) * (n + 2.0) * (n + 3.0)))
    };
    let series = f64x4::ONE + (x + x2 * (four(2.0, 2.0) + x4 * (four(6.0, 720.0) + x4 * four(10.0, 3_628_800.0))));
    (series * cast::<_, f64x4>(cast::<_, u64x4>(rounded) << 52_u32)) & powers.simd_gt(every(LEAST))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_library_to_the_last_digit_or_so() {
        let sums: Vec<f64> = (-7000..=7000).map(|step| f64::from(step).powi(3) / 5e8).chain([-1e300, 1e300]).collect();
        let mut found = sums.clone();
        logistic(&mut found);
        for (sum, found) in sums.into_iter().zip(found) {
            let exact = 1.0 / (1.0 + libm::exp(-sum));
            assert!((found - exact).abs() <= 3.0 * f64::EPSILON * exact, "the logistic of {sum} is not {found}");
        }
    }
}
