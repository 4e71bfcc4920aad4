//! Averages and midpoints that stay right for huge, tiny and adjacent doubles.

use std::ops::{Add, Sub};

use wide::f64x4;

/// Adding this to a number that is not negative rounds it, and leaves the whole number in the low bits.
pub(super) const WHOLE: f64 = (1u64 << 52) as f64;

/// The threshold between two neighbouring values: `low ≤ threshold < high`, and short to write where it can be.
pub fn midpoint(low: f64, high: f64) -> f64 {
    let middle = f64::midpoint(low, high);
    [to_15_digits(middle), middle].into_iter().find(|threshold| (low..high).contains(threshold)).unwrap_or(low)
}

pub fn geometric_mean(one: f64, other: f64) -> f64 {
    one.sqrt() * other.sqrt()
}

/// 42.35, not 42.349999999999994.
pub fn to_15_digits(value: f64) -> f64 {
    quickly_to_15_digits(value).unwrap_or_else(|| {
        format!("{value:.14e}").parse().ok().filter(|rounded: &f64| rounded.is_finite()).unwrap_or(value)
    })
}

/// Nothing for a value that is very large or small, or so near a half of its last digit that only its text can tell.
fn quickly_to_15_digits(value: f64) -> Option<f64> {
    // Powers of ten are exact up to here, so dividing by one is correctly rounded.
    const MOST_SCALE: f64 = 1e22;
    let mut scale = 1.0;
    while value.abs() * scale < 1e14 && scale < MOST_SCALE {
        scale *= 10.0;
    }
    let digits = (value * scale).round_ties_even();
    let has_15 = 1e14 < digits.abs() && digits.abs() < 1e15;
    (has_15 && (value * scale - digits).abs() < 0.4 || value == 0.0).then_some(digits / scale + 0.0)
}

/// The average of some values, summed with Neumaier's compensation.
pub fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let scaled_mean = |scale: f64| {
        let (mut sum, mut count) = ((0.0, 0.0), 0.0);
        for value in values.clone() {
            (sum, count) = (add(sum, value * scale), count + 1.0);
        }
        (sum.0 + sum.1) / count / scale
    };
    const AGAINST_OVERFLOW: f64 = 1.0 / (1u64 << 32) as f64;
    Some(scaled_mean(1.0)).filter(|mean| mean.is_finite()).unwrap_or_else(|| scaled_mean(AGAINST_OVERFLOW))
}

/// The [`mean`] and the [`extent`] of values whose sum cannot overflow, four at a time.
#[inline(never)]
pub(super) fn mean_and_extent(values: &[f64]) -> (f64, (f64, f64)) {
    let (fours, rest) = values.as_chunks::<4>();
    let (mut sum, mut range) = ((0.0, 0.0), extent(rest.iter().copied()));
    if let Some(&first) = fours.first() {
        let (mut sums, mut low, mut high) = ((f64x4::ZERO, f64x4::ZERO), f64x4::from_array(first), first.into());
        for &four in fours {
            let four = f64x4::from_array(four);
            (sums, low, high) = (add(sums, four), low.fast_min(four), four.fast_max(high));
        }
        for lane in 0..4 {
            sum = add((sum.0, sum.1 + sums.1.as_array()[lane]), sums.0.as_array()[lane]);
            range = widen(widen(range, low.as_array()[lane]), high.as_array()[lane]);
        }
    }
    let (sum, lost) = rest.iter().fold(sum, |sum, &value| add(sum, value));
    ((sum + lost) / values.len() as f64, range)
}

/// Adds to a sum, and to what its rounding has lost.
#[inline(always)]
fn add<T: Copy + Add<Output = T> + Sub<Output = T>>((sum, lost): (T, T), value: T) -> (T, T) {
    let next = sum + value;
    let kept = next - sum;
    (next, lost + ((sum - (next - kept)) + (value - kept)))
}

/// The highest power of two that is not above a value, and never so small that dividing by it overflows.
pub(super) fn power_of_two_under(value: f64) -> f64 {
    f64::from_bits(value.to_bits() & f64::INFINITY.to_bits()).max(f64::MIN_POSITIVE)
}

/// The lowest and the highest of some values.
pub fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}

#[inline(always)]
fn widen((low, high): (f64, f64), value: f64) -> (f64, f64) {
    (if value < low { value } else { low }, if value > high { value } else { high })
}

/// Of some rows, one with the lowest value and one with the highest.
pub fn extreme_rows(rows: impl Iterator<Item = usize>, values: &[f64]) -> Option<(usize, usize)> {
    rows.map(|row| (row, row)).reduce(|(low, high), (row, _)| {
        (if values[row] < values[low] { row } else { low }, if values[row] > values[high] { row } else { high })
    })
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;

    #[test]
    fn the_quick_rounding_agrees_with_the_text() {
        let mut random = rand_pcg::Pcg64::new(1, 1);
        for turn in 0..200_000 {
            let digits = random.next_u64() as i64 >> (turn % 60);
            let value: f64 = format!("{digits}e{}", turn % 37 - 30).parse().unwrap();
            for value in [value, value.next_up(), value.next_down()] {
                assert_eq!(to_15_digits(value), format!("{value:.14e}").parse::<f64>().unwrap(), "{value:e}");
            }
        }
    }
}
