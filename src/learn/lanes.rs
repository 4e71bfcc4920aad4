//! Four number columns are searched at once, each in one lane of a vector.

use bytemuck::cast;
use wide::{f32x4, i16x8};

pub const LANES: usize = 4;

/// A build for size would fill the library's `splat` in a loop.
#[inline(always)]
pub fn every(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// Likewise for `std::array::from_fn`.
#[inline(always)]
pub fn by_lane<T>(of_lane: impl Fn(usize) -> T) -> [T; LANES] {
    [of_lane(0), of_lane(1), of_lane(2), of_lane(3)]
}

/// The same lanes for two rows.
#[inline(always)]
pub fn twice(lanes: [i16; LANES]) -> i16x8 {
    cast([lanes, lanes])
}
