use std::panic::{AssertUnwindSafe, catch_unwind};

use espalier::learn::Dataset;
use espalier::tree::{Prediction, Tree};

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

pub fn path_to(tree: &Tree, node: usize) -> Vec<usize> {
    tree.way_to(node).into_iter().map(|(_, child)| child).collect()
}

pub fn rows_through(data: &Dataset, tree: &Tree, rows: &[u32], node: usize) -> Vec<u32> {
    rows.iter().copied().filter(|&row| tree.walk(data.cells(row)).any(|passed| passed == node)).collect()
}

/// The class or the number that a tree predicts for a row.
pub fn guess(data: &Dataset, tree: &Tree, row: u32) -> f64 {
    match tree.predict(data.cells(row)) {
        Prediction::Class(class) => class as f64,
        Prediction::Mean(mean) => mean,
    }
}

/// Mistakes, or the sum of squared errors, row by row.
pub fn loss(data: &Dataset, tree: &Tree, rows: &[u32]) -> f64 {
    let misses = rows.iter().map(|&row| guess(data, tree, row) - data.truth(row));
    misses.map(|miss| if data.classes().is_empty() { miss * miss } else { f64::from(miss != 0.0) }).sum()
}
