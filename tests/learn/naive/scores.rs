//! The formulas, on a plain list of classes or numbers.

use espalier::learn::Criterion;

/// Rows' classes or numbers, each with the row's weight.
pub type Weighed = [(f64, f64)];

pub fn weight(rows: &Weighed) -> f64 {
    rows.iter().map(|(_, weight)| weight).sum()
}

pub fn impurity(criterion: Criterion, rows: &Weighed) -> f64 {
    let all = weight(rows);
    if criterion == Criterion::Variance {
        let offset = mean_offset(rows);
        return rows.iter().map(|(truth, weight)| weight * (truth - rows[0].0 - offset).powi(2)).sum::<f64>() / all;
    }
    let mut weights = [0.0; 32];
    rows.iter().for_each(|&(class, weight)| weights[class as usize] += weight);
    let all: f64 = weights.iter().sum();
    let shares = weights.iter().filter(|&&weight| weight > 0.0).map(|weight| weight / all);
    match criterion {
        Criterion::Entropy | Criterion::GainRatio | Criterion::C45 => entropy(shares),
        Criterion::Error => 1.0 - shares.fold(0.0, f64::max),
        _ => shares.map(|share| share * (1.0 - share)).sum(),
    }
}

pub fn entropy(shares: impl Iterator<Item = f64>) -> f64 {
    shares.map(|share| -share * share.log2()).sum()
}

/// The mean, measured from the first value so that large, close values lose nothing.
pub fn mean_offset(rows: &Weighed) -> f64 {
    rows.iter().map(|(value, weight)| weight * (value - rows[0].0)).sum::<f64>() / weight(rows)
}

fn to_15_digits(value: f64) -> f64 {
    Some(format!("{value:.14e}").parse::<f64>().unwrap()).filter(|short| short.is_finite()).unwrap_or(value)
}

pub fn midpoint(low: f64, high: f64) -> f64 {
    let middle = low.midpoint(high);
    [to_15_digits(middle), middle].into_iter().find(|cut| (low..high).contains(cut)).unwrap_or(low)
}

/// Neumaier's sum, scaled down where it would overflow.
pub fn average(values: &[f64]) -> f64 {
    let scale = if values.iter().any(|value| value.abs() > 1e300) { 65536.0 } else { 1.0 };
    let (mut sum, mut lost) = (0.0f64, 0.0);
    for value in values.iter().map(|value| value / scale) {
        let next = sum + value;
        lost += if sum.abs() >= value.abs() { sum - next + value } else { value - next + sum };
        sum = next;
    }
    to_15_digits((sum + lost) / values.len() as f64 * scale)
}
