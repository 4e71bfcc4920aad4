//! Weka's cross-validation: it shuffles with Java's generator, gathers each class, and deals the rows out.

use crate::learn::Dataset;
use crate::table::Task;

/// `java.util.Random`.
struct JavaRandom(u64);

impl JavaRandom {
    const MULTIPLIER: u64 = 0x5_DEEC_E66D;

    fn next_int(&mut self, bound: u64) -> u64 {
        loop {
            self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(11) % (1 << 48);
            let bits = self.0 >> 17;
            if bound.is_power_of_two() {
                return (bound * bits) >> 31;
            }
            if bits - bits % bound + bound <= 1 << 31 {
                return bits % bound;
            }
        }
    }
}

/// Rows with a blank target are dealt too, as one more class, and so move the others. Their folds come last.
pub fn folds(data: &Dataset, count: usize, seed: u32) -> Vec<usize> {
    let mut classes = vec![None; data.table.rows];
    data.rows.iter().for_each(|&row| classes[row as usize] = Some(data.truth(row) as usize));
    let mut rows: Vec<usize> = (0..data.table.rows).collect();
    let mut random = JavaRandom(u64::from(seed) ^ JavaRandom::MULTIPLIER);
    for last in (1..rows.len()).rev() {
        rows.swap(last, random.next_int(last as u64 + 1) as usize);
    }
    let mut gathered = 0;
    while data.task() == Task::Classify && gathered < rows.len() {
        let (first, class) = (gathered, classes[rows[gathered]]);
        for later in first..rows.len() {
            if classes[rows[later]] == class {
                rows.swap(gathered, later);
                gathered += 1;
            }
        }
    }
    let mut folds = vec![0; rows.len()];
    rows.into_iter().enumerate().for_each(|(position, row)| folds[row] = position % count);
    data.rows.iter().copied().chain(data.rows_without_target()).map(|row| folds[row as usize]).collect()
}
