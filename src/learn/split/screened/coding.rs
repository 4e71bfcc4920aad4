//! Gives each number its code, without a sort.
//!
//! How evenly the codes are spread changes only the speed of a search, never its result.

use bytemuck::cast;
use wide::{f32x4, f64x4};

use super::code::{BLANK_CODE, Codes, ExactCodes, NO_CODE, Strip};
use super::ladder;
use super::lanes::{LANES, SINGLE_WHOLE, by_lane, every};
use crate::learn::few_values::few_values;
use crate::learn::numbers::WHOLE;
use crate::learn::sort::{Point, sort};
use crate::thin::thinned_places;

impl Strip {
    /// Takes one to four columns. One with at most `most_values` values gets a code for each.
    pub fn new(columns: &[&[f64]], most_values: usize) -> Self {
        let quantiles: Vec<Quantiles> = columns.iter().copied().map(Quantiles::of).collect();
        let or_last = |lane: usize| lane.min(columns.len() - 1);
        let lanes: ([_; LANES], [_; LANES]) =
            (by_lane(|lane| columns[or_last(lane)]), by_lane(|lane| &quantiles[or_last(lane)]));
        let mut codes = vec![Codes::default(); columns[0].len()];
        let mut exact = ExactCodes { is_exact: [false; LANES], commonest: [NO_CODE; LANES] };
        if lanes.1.iter().all(|column| column.is_whole(most_values)) {
            exact.is_exact = code_whole_numbers(lanes.0, by_lane(|lane| lanes.1[lane].quantile(0.0)), &mut codes);
        }
        if exact.is_exact.contains(&false) {
            exact.is_exact = code_any_numbers(columns, lanes, most_values, &mut codes);
        }
        for (lane, column) in quantiles.iter().enumerate() {
            column.commonest.iter().for_each(|commonest| exact.commonest[lane] = codes[commonest.place as usize][lane]);
        }
        Self { codes, exact }
    }
}

/// Codes each number by its distance from its lane's `lowest`, or from somewhat under that.
/// Says which lanes held only whole numbers within reach.
#[inline(never)]
fn code_whole_numbers(columns: [&[f64]; LANES], lowest: [f64; LANES], codes: &mut [Codes]) -> [bool; LANES] {
    const MARGIN: f64 = 256.0;
    let vector = |of_lane: &dyn Fn(f64) -> f64| f64x4::from_array(by_lane(|lane| of_lane(lowest[lane])));
    let (from, to) = (vector(&|low| low - MARGIN), vector(&|low| low + 2.0 * MARGIN));
    let shift = vector(&|low| WHOLE - (low - MARGIN));
    let (columns, mut are_whole) = (columns.map(|column| &column[..codes.len()]), !f64x4::ZERO);
    for (row, codes) in codes.iter_mut().enumerate() {
        let values = f64x4::from_array(by_lane(|lane| columns[lane][row]));
        let (shifted, is_blank) = (values.fast_max(from).fast_min(to) + shift, values.is_nan());
        are_whole &= (shifted - shift).simd_eq(values) | is_blank;
        let bits: [i16; 4 * LANES] = cast(shifted | is_blank);
        *codes = by_lane(|lane| bits[4 * lane]);
    }
    by_lane(|lane| are_whole.to_bitmask() >> lane & 1 == 1)
}

/// Says which lanes have a code for each value.
fn code_any_numbers(
    columns: &[&[f64]],
    (lanes, quantiles): ([&[f64]; LANES], [&Quantiles; LANES]),
    most_values: usize,
    codes: &mut [Codes],
) -> [bool; LANES] {
    let few: Vec<_> = columns.iter().map(|column| few_values(column, most_values)).collect();
    if few.iter().any(Option::is_none) {
        Ramps::through(quantiles).code(lanes, codes);
    }
    for (lane, few) in few.iter().enumerate() {
        if few.is_none() && ladder::are_crowded(&quantiles[lane].points, codes, lane) {
            ladder::code(&quantiles[lane].points, lanes[lane], codes, lane);
        }
        match (few, quantiles[lane].commonest) {
            (Some(few), _) => copy_places(&few.arrivals, &few.places(BLANK_CODE), codes, lane),
            (None, Some(commonest)) => set_apart(commonest.value, lanes[lane], codes, lane),
            (None, None) => {}
        }
    }
    by_lane(|lane| few.get(lane).is_some_and(Option::is_some))
}

#[inline(never)]
fn copy_places(arrivals: &[u8], places: &[i16; 256], codes: &mut [Codes], lane: usize) {
    for (codes, &arrival) in codes.iter_mut().zip(arrivals) {
        codes[lane % LANES] = places[usize::from(arrival)];
    }
}

/// Leaves one value a code of its own.
#[inline(never)]
fn set_apart(apart: f64, values: &[f64], codes: &mut [Codes], lane: usize) {
    for (codes, &value) in codes.iter_mut().zip(values) {
        codes[lane % LANES] += i16::from(value >= apart) + i16::from(value > apart);
    }
}

/// The values of a few rows from all over a column.
struct Quantiles {
    /// Rising, with no value twice.
    points: Vec<Point>,
    commonest: Option<Point>,
}

impl Quantiles {
    fn of(values: &[f64]) -> Self {
        let size = (values.len() / 32).clamp(32, ladder::RUNGS).min(values.len());
        let points = thinned_places(values.len(), size).map(|row| Point { value: values[row], place: row as u32 });
        let mut points: Vec<Point> = points.filter(|point| !point.value.is_nan()).collect();
        sort(&mut points, &mut Default::default());
        let longest = points.chunk_by(|a, b| a.value == b.value).max_by_key(|run| run.len());
        let commonest = longest.filter(|run| run.len() > 1 + size / 16).map(|run| run[0]);
        points.dedup_by(|a, b| a.value == b.value);
        Self { points, commonest }
    }

    /// Whether the values are at most so many whole numbers, with few gaps between them.
    fn is_whole(&self, most_values: usize) -> bool {
        let range = self.quantile(1.0) - self.quantile(0.0);
        range < most_values.min(self.points.len() * 3 / 2) as f64
            && self.points.iter().all(|point| point.value.fract() == 0.0 && point.value.abs() < 1e9)
    }

    fn quantile(&self, share: f64) -> f64 {
        let place = share * self.points.len().saturating_sub(1) as f64;
        self.points.get(place as usize).map_or(0.0, |point| point.value)
    }
}

const RAMPS: usize = 8;
const CODES_A_RAMP: f32 = 3600.0;
/// For the values beyond each outer knot, however far.
const CODES_A_TAIL: f32 = 1800.0;
/// Closer together at the ends, where a few rows can sway a score the most.
const KNOTS: [f64; RAMPS + 1] = [0.0, 0.04, 0.15, 0.31, 0.5, 0.69, 0.85, 0.96, 1.0];

/// A code is the sum of ramps that rise between the knots, and of two tails. Each step of that is monotonic, however it is rounded.
struct Ramps {
    centres: [f64; LANES],
    /// As distances from the centres.
    knots: [f32x4; RAMPS + 1],
    slopes: [f32x4; RAMPS],
    /// How far under the first knot, and over the last, half of a tail's codes are used up: one over that.
    tails: [f32x4; 2],
}

impl Ramps {
    fn through(quantiles: [&Quantiles; LANES]) -> Self {
        const FAR: f64 = 1e36;
        let centres = by_lane(|lane| quantiles[lane].quantile(0.5));
        let knot = |share| by_lane(|lane| (quantiles[lane].quantile(share) - centres[lane]).clamp(-FAR, FAR) as f32);
        let knots = KNOTS.map(|share| f32x4::from_array(knot(share)));
        let over = |amount: f32, from: usize, to: usize| {
            let slope = every(amount) / (knots[to] - knots[from]);
            slope & slope.is_finite()
        };
        let tails = [over(2.0, 0, 1), over(2.0, RAMPS - 1, RAMPS)];
        Self { centres, knots, slopes: std::array::from_fn(|ramp| over(CODES_A_RAMP, ramp, ramp + 1)), tails }
    }

    #[inline(never)]
    fn code(&self, columns: [&[f64]; LANES], codes: &mut [Codes]) {
        let columns = columns.map(|column| &column[..codes.len()]);
        for (row, codes) in codes.iter_mut().enumerate() {
            let values = f32x4::from_array(by_lane(|lane| (columns[lane][row] - self.centres[lane]) as f32));
            let ramp = |ramp: usize| {
                let (from, to) = (self.knots[ramp], self.knots[ramp + 1]);
                (values.fast_max(from).fast_min(to) - from) * self.slopes[ramp]
            };
            let sum = (ramp(0) + ramp(1)) + (ramp(2) + ramp(3)) + ((ramp(4) + ramp(5)) + (ramp(6) + ramp(7)));
            // A slope of 0 times an infinite distance would be no number.
            let near = values.fast_max(every(-1e37)).fast_min(every(1e37));
            let (under, over) = (self.knots[0] - near, near - self.knots[RAMPS]);
            let beyond = (under * self.tails[0]).fast_max(over * self.tails[1]).fast_max(f32x4::ZERO);
            let unused = every(CODES_A_TAIL) / (f32x4::ONE + beyond);
            let sum = sum + over.simd_gt(f32x4::ZERO).select(every(2.0 * CODES_A_TAIL) - unused, unused);
            let bits: [i32; LANES] = cast((sum + every(SINGLE_WHOLE)) | values.is_nan());
            *codes = by_lane(|lane| bits[lane] as i16);
        }
    }
}
