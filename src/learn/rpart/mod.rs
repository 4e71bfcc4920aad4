//! The rules of R's rpart, but for those of the search: `split/surrogates/` and `split/subsets/dividing.rs`.

pub mod cp;
mod left;
mod on_threshold;

pub(super) use left::left_child;

use super::{Blanks, ClassWeights, Dataset, Options, Sample};
use crate::table::Cell;

/// Under surrogates, takes out the rows that could answer no question at all, unless that is all of them. As in R,
/// they stay where classes have weights.
pub fn drop_silent_rows(data: &Dataset, options: &Options, sample: &mut Sample) {
    if options.blanks == Blanks::Surrogates && options.class_weights == ClassWeights::None {
        keep_answering_rows(data, sample);
    }
}

#[inline(never)]
fn keep_answering_rows(data: &Dataset, sample: &mut Sample) {
    let answers = |row: u32| data.features.iter().any(|&column| data.cells(row)(column) != Cell::Blank);
    if sample.rows.iter().any(|&row| answers(row)) {
        sample.retain(answers);
    }
}
