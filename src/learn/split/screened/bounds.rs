//! Estimates, from the tallies at the edges of bins, the score at each edge and the most that a cut inside each bin can score.
//!
//! The first child takes the rows under a cut and, on a second pass, the blanks too. Estimates are in single precision
//! and on a scale of their own, and [`Scale`] allows for both. Where rows have weights, read units for rows.

use std::f64::consts::LN_2;

use wide::f32x4;

use super::bins::{Bins, Counter};
use super::lanes::{LANES, by_lane, every, ln_of_ratio};
use crate::learn::criterion::{Criterion, Impurity};
use crate::learn::split::scorer::Scorer;

/// Any other criterion is searched without a screen. The least weight can sway a plain sum of Gini, so units fail it.
pub fn exist_for(criterion: Criterion, is_weighted: bool) -> bool {
    use Criterion::{Entropy, Error, GainRatio, Gini, GiniUnweighted, Variance};
    [Gini, Entropy, GainRatio, Error, Variance].contains(&criterion) || (criterion == GiniUnweighted && !is_weighted)
}

pub const NEVER: f32x4 = f32x4::NEG_INFINITY;

/// For one bin.
#[derive(Clone, Copy, Default)]
pub struct Bound {
    pub at_end: f32x4,
    /// Inside it or at its end.
    pub ceiling: f32x4,
}

/// Turns estimates into scores and back, always on the safe side.
#[derive(Default)]
pub struct Scale {
    unit: f64,
    zero: f64,
    slack: f64,
    /// Two scores that truly differ do so by more than this.
    pub least_step: f64,
}

/// Several times what rounding can do to a sum over the most classes.
const SLACK_OF_ESTIMATE: f64 = 1e-4;
/// Twice what it can do to an estimate near zero: four roundings of a product, each by 2⁻²⁴. Much more would hide the
/// faint gains of a million rows, and let every bin through.
const SLACK_OF_IMPURITY: f64 = 5e-7;

/// For each class, the units by which the tallies of two children and their node can be off in all.
const UNITS_OFF: f64 = 8.0;

impl Scale {
    /// An estimate times `unit` is a score, give or take `slack`.
    pub fn new(unit: f64, slack: f64) -> Self {
        Self { unit, slack, ..Self::default() }
    }

    pub fn of(scorer: &Scorer, counter: &Counter) -> Self {
        let (all, impurity, classes) = (f64::from(counter.units), scorer.impurity, counter.present.len());
        let unit_weight = (1i64 << counter.bits_of_unit) as f64;
        // `sway` is the most that one unit changes a score, times all the units.
        let (unit, magnitude, sway) = match scorer.criterion.impurity() {
            Impurity::Gini if scorer.criterion == Criterion::GiniUnweighted => (1.0, impurity, f64::INFINITY),
            Impurity::Gini => (if classes == 2 { 2.0 } else { 1.0 } / (all * all), impurity, 2.0),
            Impurity::Entropy => (1.0 / (all * LN_2), impurity.max(1.0), 26.0),
            Impurity::Error => (1.0 / all, 0.0, 2.0),
            Impurity::Variance => {
                (unit_weight.powi(-2), impurity, 2.0 * (f64::from(counter.reach) / unit_weight).powi(2))
            }
        };
        let is_exact = counter.bits_of_unit == 0;
        let of_units = if is_exact { 0.0 } else { sway * UNITS_OFF * classes.max(1) as f64 / all };
        Self {
            unit,
            zero: if scorer.criterion == Criterion::GiniUnweighted { impurity - 2.0 } else { 0.0 },
            slack: SLACK_OF_IMPURITY * magnitude + of_units,
            least_step: if is_exact && scorer.criterion == Criterion::Error { 0.5 / all } else { 0.0 },
        }
    }

    /// A cut with this estimate scores at least so much.
    pub fn surely(&self, estimate: f32) -> f64 {
        f64::from(estimate) * self.unit * (1.0 - SLACK_OF_ESTIMATE) + self.zero - self.slack
    }

    /// A cut with this estimate scores at most so much.
    #[inline]
    pub fn at_most(&self, estimate: f32) -> f64 {
        f64::from(estimate) * self.unit * (1.0 + SLACK_OF_ESTIMATE) + self.zero + self.slack
    }

    /// A cut with this score has at least such an estimate.
    pub fn needed(&self, score: f64) -> f32 {
        (((score - self.zero - self.slack) / self.unit * (1.0 - SLACK_OF_ESTIMATE)) as f32).max(f32::MIN)
    }
}

/// One pass over the bins of a strip.
pub struct Pass<'a> {
    pub scorer: &'a Scorer<'a>,
    pub counter: &'a Counter,
    pub bins: &'a Bins,
    pub blanks_first: bool,
}

impl Pass<'_> {
    /// Fills a bound for each bin.
    pub fn estimate(&self, bounds: &mut [Bound]) {
        let (criterion, present) = (self.scorer.criterion, &self.counter.present);
        match criterion {
            Criterion::Variance => return self.variance(bounds),
            Criterion::Error => return self.error(bounds),
            _ => bounds.fill(Bound::default()),
        }
        // Two classes mirror each other.
        let mirrored = usize::from(criterion == Criterion::Gini && present.len() == 2);
        let all = every(self.counter.units);
        let some = |rows: f32x4| rows.fast_max(f32x4::ONE);
        for (place, &class) in present.iter().enumerate().skip(mirrored) {
            let total = every((self.scorer.total[class] >> self.counter.bits_of_unit) as f32);
            match criterion {
                Criterion::Gini => self.add_class(place, bounds, move |count, rows| {
                    let excess = count * (all - rows) - (total - count) * rows;
                    excess * excess / some(rows * (all - rows))
                }),
                Criterion::GiniUnweighted => {
                    let squared_share = move |count: f32x4, rows: f32x4| count * count / some(rows * rows);
                    self.add_class(place, bounds, squared_share);
                    self.add_class(place, bounds, move |count, rows| squared_share(total - count, all - rows));
                }
                _ => self.add_class(place, bounds, move |count, rows| {
                    nats(count, all, total * rows) + nats(total - count, all, total * (all - rows))
                }),
            }
        }
    }

    /// What the first child has from the start.
    #[inline]
    pub fn ahead(&self, under: &[f32x4]) -> f32x4 {
        if self.blanks_first { under[self.bins.count() + 1] - under[self.bins.count()] } else { f32x4::ZERO }
    }

    /// Adds one class's part of a score, which `term` gives from the class's count and the rows in the first child.
    /// A term has no peak inside a bin: it is highest at an edge, or where the class's rows all come first or all last.
    #[inline(never)]
    fn add_class(&self, place: usize, bounds: &mut [Bound], term: impl Fn(f32x4, f32x4) -> f32x4) {
        let (counts, rows) = (self.bins.class(place), self.bins.units());
        let ahead = (self.ahead(counts), self.ahead(rows));
        let (mut start, mut at_start) = (ahead, term(ahead.0, ahead.1));
        for ((bound, &count), &rows) in bounds.iter_mut().zip(&counts[1..]).zip(&rows[1..]) {
            let end = (count + ahead.0, rows + ahead.1);
            let (inside, at_end) = (end.0 - start.0, term(end.0, end.1));
            let at_corner = term(end.0, start.1 + inside).fast_max(term(start.0, end.1 - inside));
            bound.at_end += at_end;
            bound.ceiling += at_corner.fast_max(at_start.fast_max(at_end));
            (start, at_start) = (end, at_end);
        }
    }

    /// The mistakes saved: in each child, by how much another class outnumbers the node's commonest.
    #[inline(never)]
    fn error(&self, bounds: &mut [Bound]) {
        let present = &self.counter.present;
        let heaviest = self.scorer.majority();
        let majority = present.iter().position(|&class| class == heaviest).unwrap_or(0);
        let children = |place: usize, edge: usize| {
            let counts = self.bins.class(place);
            let first = counts[edge] + self.ahead(counts);
            (first, counts[self.bins.count() + 1] - first)
        };
        for (bin, bound) in bounds.iter_mut().enumerate() {
            let (usual_start, usual_end) = (children(majority, bin), children(majority, bin + 1));
            let (mut first, mut second, mut second_before) = (f32x4::ZERO, f32x4::ZERO, f32x4::ZERO);
            for place in (0..present.len()).filter(|&place| place != majority) {
                let end = children(place, bin + 1);
                (first, second) = (first.fast_max(end.0), second.fast_max(end.1));
                second_before = second_before.fast_max(children(place, bin).1);
            }
            let lead = |other: f32x4, usual: f32x4| (other - usual).fast_max(f32x4::ZERO);
            bound.at_end = lead(first, usual_end.0) + lead(second, usual_end.1);
            bound.ceiling = lead(first, usual_start.0) + lead(second_before, usual_end.1);
        }
    }

    /// The gain is the first child's sum, squared, over the product of the children's rows. Within a bin the sum strays
    /// furthest if the rows above the mean all come first, or all last. To get that far from either edge takes some rows.
    #[inline(never)]
    fn variance(&self, bounds: &mut [Bound]) {
        let (Bins { sums, sizes, .. }, count, rows) = (self.bins, self.bins.count(), self.bins.units());
        let (all, rows_ahead) = (every(self.counter.units), self.ahead(rows));
        let ahead: [i64; LANES] =
            by_lane(|lane| i64::from(self.blanks_first) * (sums[count + 1][lane] - sums[count][lane]));
        let product = |rows: f32x4| (rows * (all - rows)).fast_max(all - f32x4::ONE);
        let mut start: (f32x4, f32x4) = (f32x4::from_array(by_lane(|lane| ahead[lane] as f32)), rows_ahead);
        let (mut at_start, per_reach) = (start.0 * start.0 / product(start.1), every(1.0 / self.counter.reach));
        for (((bound, sums), &rows), &size) in bounds.iter_mut().zip(&sums[1..]).zip(&rows[1..]).zip(sizes) {
            let end: (f32x4, f32x4) =
                (f32x4::from_array(by_lane(|lane| (sums[lane] + ahead[lane]) as f32)), rows + rows_ahead);
            let furthest = (size + (start.0 + end.0).abs()) * f32x4::HALF;
            let rows_from = |sum: f32x4| ((furthest - sum.abs()) * per_reach).floor().fast_max(f32x4::ONE);
            let least_product = product(start.1 + rows_from(start.0)).fast_min(product(end.1 - rows_from(end.0)));
            bound.at_end = end.0 * end.0 / product(end.1);
            bound.ceiling = bound.at_end.fast_max(at_start).fast_max(furthest * furthest / least_product);
            at_start = bound.at_end;
            start = end;
        }
    }
}

/// count × ln(count ÷ expected), where `expected_of_all` ÷ `all` is the count that the node's own mix would give.
#[inline(always)]
fn nats(count: f32x4, all: f32x4, expected_of_all: f32x4) -> f32x4 {
    count * ln_of_ratio((count * all).fast_max(f32x4::ONE), expected_of_all.fast_max(f32x4::ONE))
}
