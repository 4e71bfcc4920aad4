//! How good a tree is. A *loss* is a count of mistakes or, for regression, a sum of squared errors.

mod losses;
mod score;
mod shuffle_as;
mod test_set;
mod testing;
mod twins;

pub use losses::{Losses, Verdict};
pub use score::Pool;
pub use shuffle_as::Tool;
pub use test_set::{TestSet, TestTable};
pub use testing::{Folds, Testing, TestingError};
pub use twins::share_with_twins;

use crate::tree::Tree;

/// Each asked column's share of all that the splits gain, as scikit-learn has it. Most important first.
pub fn importances(tree: &Tree) -> Vec<(usize, f64)> {
    let mut gains = std::collections::BTreeMap::new();
    for node in tree.depth_first().map(|node| &tree.nodes[node]) {
        if let Some(split) = node.live_split() {
            *gains.entry(split.question.column).or_insert(0.0) += split.gain * node.weight;
        }
    }
    let total = gains.values().sum::<f64>().max(f64::MIN_POSITIVE);
    let mut shares: Vec<(usize, f64)> = gains.into_iter().map(|(column, gain)| (column, gain / total)).collect();
    tiny_sort::stable::sort_by(&mut shares, |a, b| b.1.total_cmp(&a.1));
    shares
}
