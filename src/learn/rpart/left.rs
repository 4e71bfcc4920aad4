//! Which child rpart calls left. That settles its ties, though children here keep the order of their answers.

use crate::learn::TIE_TOLERANCE;
use crate::tree::Test;

/// The child with the lower mean, where a class counts as its number. Of equals, that of the last value or category.
pub fn left_child(test: &Test, [first, second]: [f64; 2]) -> usize {
    if (first - second).abs() > TIE_TOLERANCE * first.abs().max(second.abs()) {
        return usize::from(second < first);
    }
    let last = |child: usize| test.group(child).and_then(<[u32]>::last);
    usize::from(last(1) >= last(0))
}
