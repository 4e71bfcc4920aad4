//! Scores in full the thresholds that the screen lets through.

use super::contest::{Ask, Contest};
use super::ruler::bin_in;
use super::screen::BinnedColumn;
use super::thresholds::{LAST, Placing, order, places_for_blanks};
use super::{Judge, Scratch};
use crate::learn::numbers::extreme_rows;
use crate::learn::sort::Point;

impl Judge<'_> {
    #[inline(never)]
    pub(super) fn screened_thresholds(
        &self,
        column: BinnedColumn,
        values: &[f64],
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) {
        let (scale, blank_rows) = (&column.screen.scale, self.rows.len() - column.filled());
        contest.expect(column.floor());
        // A tie with an earlier column is of no use.
        let needed = scale.needed(contest.bar().max(contest.lead() + scale.least_step));
        for &blanks in places_for_blanks(blank_rows) {
            column.promising(blanks == Some(0), needed, &mut scratch.bins);
            if !scratch.bins.is_empty() {
                let ahead = if blanks == Some(0) { blank_rows } else { 0 };
                scratch.sorter.sort_bins(column, &scratch.bins, self.rows, values);
                self.cuts_of_bins(column, values, Placing { blanks, ahead }, scratch, contest);
            }
        }
    }

    /// The cuts inside each promising bin, and the one at its end.
    #[inline(never)]
    fn cuts_of_bins(
        &self,
        column: BinnedColumn,
        values: &[f64],
        placing @ Placing { blanks, ahead }: Placing,
        scratch: &mut Scratch,
        contest: &mut Contest,
    ) {
        let Scratch { bins, sorter, first, .. } = scratch;
        let mut points = &sorter.points[..];
        self.tally_into(first, &[]);
        for (place, &bin) in bins.iter().enumerate() {
            let inside;
            (inside, points) = points.split_at(if column.is_lone(bin) { 0 } else { column.rows_in(bin) });
            if !inside.is_empty() {
                column.tally_under(bin, ahead > 0, first);
                self.cuts_within(inside, column.rows_under(bin), placing, first, contest);
            }
            let below = column.rows_under(bin + 1);
            column.tally_under(bin + 1, ahead > 0, first);
            let rows = (ahead + below) as i64;
            if below == column.filled() {
                return self.offer(contest, LAST, first, rows, || Ask::IsBlank);
            }
            self.offer(contest, order(below, blanks), first, rows, || {
                let next = bin + 1 + (bin + 1..).take_while(|&next| column.rows_in(next) == 0).count();
                let after = points.first().filter(|_| bins.get(place + 1) == Some(&next) && !column.is_lone(next));
                let row = |point: &Point| self.rows.row(point.place as usize);
                let low_row = inside.last().map_or_else(|| self.ends_of_bin(column, bin, values).1, row);
                let high_row = after.map_or_else(|| self.ends_of_bin(column, next, values).0, row);
                Ask::Between { low_row, high_row, below, blanks }
            });
        }
    }

    /// The rows with the lowest and the highest value in a bin that is not empty.
    #[inline(never)]
    fn ends_of_bin(&self, column: BinnedColumn, bin: usize, values: &[f64]) -> (usize, usize) {
        let places = column.bins_of_rows().iter().enumerate().filter(|(_, bins)| bin_in(bins, column.lane) == bin);
        let rows = places.map(|(place, _)| self.rows.row(place));
        extreme_rows(rows.take(if column.is_lone(bin) { 1 } else { column.rows_in(bin) }), values).unwrap_or_default()
    }
}
