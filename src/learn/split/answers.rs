//! The candidates of a column of several answers: for each answer, the rows that gave it against the rest.

use super::candidate::{BestSoFar, CandidateKind};
use super::scanner::Scanner;

impl Scanner<'_> {
    /// `sets` has a bit for each of `count` answers. Returns whether any of them divides the rows.
    #[inline(never)]
    pub fn each_answer(&self, sets: &[f64], count: usize, best: &mut BestSoFar) -> bool {
        let width = self.scorer.total.len();
        let (mut tallies, mut rows) = (vec![0; count * width], vec![0; count]);
        for place in 0..self.rows.len() {
            let mut set = sets[self.rows.row(place)] as u64;
            while let Some(rows) = rows.get_mut(set.trailing_zeros() as usize) {
                self.rows.add(&mut tallies[set.trailing_zeros() as usize * width..], place, 1);
                *rows += 1;
                set &= set - 1;
            }
        }
        for (answer, (tally, &rows)) in tallies.chunks_exact(width).zip(&rows).enumerate() {
            self.offer(best, answer, tally, rows, || CandidateKind::Is(answer as u32));
        }
        rows.iter().any(|&rows| (1..self.rows.len() as i64).contains(&rows))
    }
}
