//! Weighs the rows under the edge of each bin, in a sample with weights.
//!
//! The sums are exact. For the bounds they are also cut down to *units*, so few to the node that single precision holds
//! them as it holds counts. A tally in units is a little off, and [`super::bounds::Scale`] allows for that.

use wide::f32x4;

use super::binning::{BIN_LIMIT, BinsOfRow, bin_in};
use super::lanes::{LANES, by_lane};
use crate::learn::split::entry;
use crate::learn::split::rows::{Rows, lengthen};

const BITS_OF_UNITS: u32 = 23;

/// A unit is 2 to this power, in a node of this weight.
pub fn bits_of_unit(weight: i64) -> u32 {
    weight.ilog2().saturating_sub(BITS_OF_UNITS)
}

/// One strip of one node.
#[derive(Default)]
pub struct Weights {
    /// Under each edge, for one class after another.
    pub of_classes: Vec<[i64; LANES]>,
    /// Of all classes together.
    pub units: Vec<f32x4>,
}

/// What each class weighs in each bin, which is nothing between uses.
#[derive(Default)]
pub struct Weigher(Vec<[[i64; LANES]; BIN_LIMIT + 1]>);

impl Weigher {
    /// Also gives each of the `classes` its units under each edge, end to end.
    #[inline(never)]
    pub fn weigh(
        &mut self,
        (rows, bins): (Rows, &[BinsOfRow]),
        (classes, edges, bits): (&[usize], usize, u32),
        weights: &mut Weights,
        units_of_classes: &mut Vec<f32x4>,
    ) {
        lengthen(&mut self.0, classes[classes.len() - 1] + 1, || [[0; LANES]; BIN_LIMIT + 1]);
        lengthen(&mut weights.of_classes, classes.len() * edges, Default::default);
        lengthen(units_of_classes, classes.len() * edges, Default::default);
        weights.units.clear();
        weights.units.resize(edges, f32x4::ZERO);
        add_weights(rows, bins, &mut self.0);
        let lists = weights.of_classes.chunks_exact_mut(edges).zip(units_of_classes.chunks_exact_mut(edges));
        for (&class, (exact, units)) in classes.iter().zip(lists) {
            let mut sum = [0; LANES];
            let at_edges = exact.iter_mut().zip(units).zip(&mut weights.units);
            for (((exact, units), of_all), inside) in at_edges.zip(&mut self.0[class]) {
                (*exact, *units) = (sum, f32x4::from_array(by_lane(|lane| (sum[lane] >> bits) as i32 as f32)));
                *of_all += *units;
                sum = by_lane(|lane| sum[lane] + inside[lane]);
                *inside = by_lane(|_| 0);
            }
        }
    }
}

#[inline(never)]
fn add_weights(rows: Rows, bins: &[BinsOfRow], sums: &mut [[[i64; LANES]; BIN_LIMIT + 1]]) {
    for ((bins, &entry), weight) in bins.iter().zip(rows.entries).zip(rows.weights) {
        let sums = &mut sums[entry::class(entry)];
        sums[bin_in(bins, 0)][0] += weight;
        sums[bin_in(bins, 1)][1] += weight;
        sums[bin_in(bins, 2)][2] += weight;
        sums[bin_in(bins, 3)][3] += weight;
    }
}
