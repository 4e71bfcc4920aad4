//! How good a tree is. A *loss* is a count of mistakes or, for regression, a sum of squared errors.

mod losses;
mod measures;
mod roc;
mod score;
mod shared_rows;
mod shuffle_as;
mod test_set;
mod testing;
mod twins;

pub use losses::{Losses, Verdict};
pub use measures::{LEAST_PROBABILITY, log_loss, r_squared};
pub use roc::{Corner, CutOff, Roc};
pub use score::PooledScore;
pub use test_set::{TestSet, TestTable};
pub use testing::{Folds, Testing, TestingError, shuffle};
pub use twins::share_with_twins;

use crate::tree::Tree;

/// Each asked column's share of all that the splits gain, as scikit-learn has it. Most important first.
pub fn importances(tree: &Tree) -> Vec<(usize, f64)> {
    shares_of_gain(tree.gains())
}

pub fn shares_of_gain(gains: Vec<(usize, f64)>) -> Vec<(usize, f64)> {
    let total = gains.iter().map(|(_, gain)| gain).sum::<f64>().max(f64::MIN_POSITIVE);
    let mut shares: Vec<(usize, f64)> = gains.into_iter().map(|(column, gain)| (column, gain / total)).collect();
    tiny_sort::stable::sort_by(&mut shares, |a, b| b.1.total_cmp(&a.1));
    shares
}
