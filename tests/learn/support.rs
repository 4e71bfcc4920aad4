use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::random::Dice;

/// Runs a check on `count` seeds from `first`, and names the seeds that fail.
pub fn for_seeds(first: u64, count: u64, check: impl Fn(&mut Dice)) {
    let effort: u64 = std::env::var("ESPALIER_EFFORT").map_or(1, |text| text.parse().unwrap());
    let fails = |seed: &u64| catch_unwind(AssertUnwindSafe(|| check(&mut Dice::new(*seed)))).is_err();
    let failed: Vec<u64> = (first..first + count * effort).filter(fails).take(3).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
}

/// Whether two numbers agree to ten digits of `scale`.
pub fn near(a: f64, b: f64, scale: f64) -> bool {
    (a - b).abs() <= 1e-10 * scale.abs()
}
