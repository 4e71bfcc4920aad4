//! The fixed point in which a node tallies a numeric target.

/// A row's distance is its target less `origin`, in `unit`s, times `scale` and its weight.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FixedPoint {
    pub origin: f64,
    /// A power of two, which keeps the arithmetic from overflowing.
    pub unit: f64,
    pub scale: f64,
}

impl FixedPoint {
    #[inline(never)]
    pub fn distances(self, targets: &[f64], weights: &[i64]) -> Vec<i64> {
        let per_unit = 1.0 / self.unit;
        let scaled = targets.iter().map(|target| (target - self.origin) * per_unit * self.scale);
        match weights {
            [] => scaled.map(|distance| distance as i64).collect(),
            _ => scaled.zip(weights).map(|(distance, &weight)| (distance * weight as f64) as i64).collect(),
        }
    }
}
