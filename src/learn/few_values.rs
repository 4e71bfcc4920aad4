//! Finds the distinct values of a number column that has few.

use super::sort::{Point, sort};

const BLANK: u8 = u8::MAX;

pub struct FewValues {
    /// In the order in which they first appear.
    values: Vec<f64>,
    /// Each row's place in that order.
    pub arrivals: Vec<u8>,
}

impl FewValues {
    /// The values in rising order, each with its arrival.
    pub fn sorted(&self) -> Vec<Point> {
        let mut points: Vec<Point> = (0..).zip(&self.values).map(|(place, &value)| Point { value, place }).collect();
        sort(&mut points, &mut Default::default());
        points
    }

    /// For each arrival, its value's place in rising order.
    pub fn places(&self, of_blank: i16) -> [i16; 256] {
        let mut places = [of_blank; 256];
        for (place, same) in (0..).zip(self.sorted().chunk_by(|a, b| a.value == b.value)) {
            same.iter().for_each(|point| places[point.place as usize] = place);
        }
        places
    }
}

/// Nothing if there are more than `limit`, which is at most 255.
#[inline(never)]
pub fn few_values(column: &[f64], limit: usize) -> Option<FewValues> {
    const BUCKETS: usize = 2048;
    // No cell is infinite.
    const EMPTY: u64 = f64::INFINITY.to_bits();
    // An open-addressed table: the standard one takes five times as long here, and this runs for every cell.
    let mut bits_in = [EMPTY; BUCKETS];
    let mut arrival_in = [0; BUCKETS];
    let mut values: Vec<f64> = Vec::new();
    let mut arrivals = vec![0; column.len()];
    for (arrival, &value) in arrivals.iter_mut().zip(column) {
        let bits = value.to_bits();
        let mut bucket = ((bits ^ bits >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 53) as usize;
        while bits_in[bucket] != bits {
            if value.is_nan() && bits_in[bucket] == EMPTY {
                (bits_in[bucket], arrival_in[bucket]) = (bits, BLANK);
            } else if bits_in[bucket] != EMPTY {
                bucket = (bucket + 1) % BUCKETS;
            } else if values.len() < limit {
                (bits_in[bucket], arrival_in[bucket]) = (bits, values.len() as u8);
                values.push(value);
            } else {
                return None;
            }
        }
        *arrival = arrival_in[bucket];
    }
    Some(FewValues { values, arrivals })
}
