//! Averages and midpoints that stay right for huge, tiny and adjacent doubles.

/// The threshold between two neighbouring values: `low ≤ threshold < high`, and short to write where it can be.
pub fn midpoint(low: f64, high: f64) -> f64 {
    let middle = f64::midpoint(low, high);
    [to_15_digits(middle), middle].into_iter().find(|threshold| (low..high).contains(threshold)).unwrap_or(low)
}

/// 42.35, not 42.349999999999994.
pub fn to_15_digits(value: f64) -> f64 {
    // Halves of whole numbers are most thresholds, and need no rounding.
    if value.abs() < 1e13 && (2.0 * value).fract() == 0.0 {
        return value + 0.0;
    }
    format!("{value:.14e}").parse().ok().filter(|rounded: &f64| rounded.is_finite()).unwrap_or(value)
}

/// The average of some values, summed with Neumaier's compensation.
pub fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    let scaled_mean = |scale: f64| {
        let (mut sum, mut lost, mut count) = (0.0f64, 0.0, 0.0);
        for value in values.clone().map(|value| value * scale) {
            let next = sum + value;
            let kept = next - sum;
            lost += (sum - (next - kept)) + (value - kept);
            (sum, count) = (next, count + 1.0);
        }
        (sum + lost) / count / scale
    };
    const AGAINST_OVERFLOW: f64 = 1.0 / (1u64 << 32) as f64;
    Some(scaled_mean(1.0)).filter(|mean| mean.is_finite()).unwrap_or_else(|| scaled_mean(AGAINST_OVERFLOW))
}

/// The lowest and the highest of some values.
pub fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let widen = |(low, high): (f64, f64), value| {
        (if value < low { value } else { low }, if value > high { value } else { high })
    };
    values.fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}

/// A whole number that sorts as the value does.
#[inline]
pub fn ordered_bits(value: f64) -> i64 {
    let bits = value.to_bits() as i64;
    bits ^ ((bits >> 63) & i64::MAX)
}
