//! Four number columns are searched at once, each in one lane of a vector.

use bytemuck::cast;
use wide::{f32x4, i16x8, i32x4, u64x2};

pub const LANES: usize = 4;
/// Adding this to a number that is not negative rounds it, and leaves the whole number in the low bits.
pub const SINGLE_WHOLE: f32 = (1 << 23) as f32;

/// A build for size would fill the library's `splat` in a loop.
#[inline(always)]
pub fn every(value: f32) -> f32x4 {
    f32x4::from_array([value, value, value, value])
}

/// It would leave `std::array::from_fn` as a loop too.
#[inline(always)]
pub fn by_lane<T>(of_lane: impl Fn(usize) -> T) -> [T; LANES] {
    [of_lane(0), of_lane(1), of_lane(2), of_lane(3)]
}

/// The same lanes for two rows.
#[inline(always)]
pub fn twice(lanes: [i16; LANES]) -> i16x8 {
    cast([lanes, lanes])
}

/// One lane of some counts. A cast would check for overflow, which is slow in wasm.
#[inline(always)]
pub fn whole(counts: &f32x4, lane: usize) -> usize {
    ((counts.as_array()[lane % LANES] + SINGLE_WHOLE).to_bits() - SINGLE_WHOLE.to_bits()) as usize
}

/// One lane of four rows.
#[inline(always)]
pub fn lane_of_four(four: [[i16; LANES]; 4], lane: usize) -> i32x4 {
    let to_top = |two: u64x2| cast::<_, [i32; 4]>(two << (48 - 16 * lane as u32));
    let [first, second]: [u64x2; 2] = cast(four);
    let (first, second) = (to_top(first), to_top(second));
    i32x4::from_array([first[1], first[3], second[1], second[3]]) >> 16_u32
}

/// For numbers from 1 to 10¹⁵, to within a millionth of the result. The library's takes three times as long over other cases.
#[inline(always)]
pub fn ln_of_ratio(above: f32x4, below: f32x4) -> f32x4 {
    const FRACTION_BITS: u32 = 23;
    let bits: fn(f32x4) -> i32x4 = cast;
    // Doubling one of them brings the ratio near enough to 1 for a short series.
    let doublings = (bits(above) - bits(below) + const { i32x4::splat(1 << (FRACTION_BITS - 1)) }) >> FRACTION_BITS;
    let below: f32x4 = cast(bits(below) + (doublings << FRACTION_BITS));
    let gap = (above - below) / (above + below);
    let square = gap * gap;
    let series = every(2.0) + square * (every(2.0 / 3.0) + square * (every(2.0 / 5.0) + square * every(2.0 / 7.0)));
    gap * series + f32x4::from_i32x4(doublings) * f32x4::LN_2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_as_close_as_the_bounds_assume() {
        let numbers = || (0..3000).map(|step| 1.0115f32.powi(step));
        for (above, below) in numbers().flat_map(|above| numbers().step_by(7).map(move |below| (above, below))) {
            let exact = (f64::from(above) / f64::from(below)).ln();
            let found = f64::from(ln_of_ratio(every(above), every(below)).to_array()[0]);
            assert!((found - exact).abs() <= 1e-6 * exact.abs(), "ln({above} / {below}) is not {found}");
        }
    }
}
