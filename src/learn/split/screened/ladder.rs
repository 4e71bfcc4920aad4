//! Codes a column by where each value falls among some of its own. That is slower than `coding.rs`'s few ramps, but it
//! also spreads values that lie in tight clusters.

use super::code::{BLANK_CODE, Codes};
use super::lanes::LANES;
use crate::learn::sort::Point;

pub const RUNGS: usize = 256;
const CODES_A_RUNG: i32 = 124;
/// Of evenly spread codes, few of those at neighbouring rungs are this close.
const CLOSE: i16 = 8;

/// Whether the codes that these rows have so far, in rising order of value, are crowded together.
pub fn are_crowded(rungs: &[Point], codes: &[Codes], lane: usize) -> bool {
    let code = |point: &Point| codes[point.place as usize][lane];
    3 * rungs.array_windows().filter(|[low, high]| code(high) - code(low) < CLOSE).count() > rungs.len()
}

/// The `rungs` rise, and there are at most [`RUNGS`].
#[inline(never)]
pub fn code(rungs: &[Point], values: &[f64], codes: &mut [Codes], lane: usize) {
    let (mut starts, mut slopes) = ([f64::INFINITY; RUNGS], [0.0; RUNGS]);
    starts.iter_mut().zip(rungs).for_each(|(start, rung)| *start = rung.value);
    for (slope, [low, high]) in slopes.iter_mut().zip(rungs.array_windows()) {
        *slope = f64::from(CODES_A_RUNG) / (high.value - low.value);
    }
    for (codes, &value) in codes.iter_mut().zip(values) {
        let climb = |rung: usize, step: usize| rung + step * usize::from(starts[(rung + step) % RUNGS] <= value);
        let rung = climb(climb(climb(climb(climb(climb(climb(climb(0, 128), 64), 32), 16), 8), 4), 2), 1) % RUNGS;
        let above = (((value - starts[rung]) * slopes[rung]) as i32).clamp(0, CODES_A_RUNG - 1);
        codes[lane % LANES] = if value.is_nan() { BLANK_CODE } else { (rung as i32 * CODES_A_RUNG + above) as i16 };
    }
}
