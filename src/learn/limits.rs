//! How much growth takes on. A tree's own limit is `tree::MAX_NODES`.

pub const MAX_TREES: usize = 1000;
pub const MAX_LEARNING_RATE: u32 = 1000;
/// Shared blanks multiply the rows at each level. This many take about 500 MB.
pub const MAX_PARTS: usize = 40_000_000;
