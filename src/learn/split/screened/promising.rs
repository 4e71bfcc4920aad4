//! Scores in full the thresholds that the screen lets through.

use super::binning::bin_in;
use super::sorter::BinSorter;
use super::strip::BinnedColumn;
use crate::learn::numbers::extreme_rows;
use crate::learn::sort::Point;
use crate::learn::split::candidate::{BestSoFar, CandidateKind};
use crate::learn::split::rows::Rows;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::thresholds::{BlankSide, LAST, order};

#[derive(Default)]
pub struct PromisingBuffers {
    bins: Vec<usize>,
    pub sorter: BinSorter,
    /// The tally of the first child.
    first: Vec<i64>,
}

pub fn offer_promising(
    scanner: &Scanner,
    column: BinnedColumn,
    (values, needed): (&[f64], f32),
    buffers: &mut PromisingBuffers,
    best: &mut BestSoFar,
) {
    for side in BlankSide::each(scanner.rows.len() - column.filled()) {
        column.promising(side.in_first > 0, needed, &mut buffers.bins);
        if !buffers.bins.is_empty() {
            buffers.sorter.sort_bins(column, &buffers.bins, scanner.rows, values);
            offer_cuts_of_bins(scanner, column, values, side, buffers, best);
        }
    }
}

/// The cuts inside each promising bin, and the one at its end.
#[inline(never)]
fn offer_cuts_of_bins(
    scanner: &Scanner,
    column: BinnedColumn,
    values: &[f64],
    side: BlankSide,
    buffers: &mut PromisingBuffers,
    best: &mut BestSoFar,
) {
    let PromisingBuffers { bins, sorter, first } = buffers;
    let mut points = &sorter.points[..];
    scanner.tally_into(first, &[]);
    for (place, &bin) in bins.iter().enumerate() {
        let inside;
        (inside, points) = points.split_at(if column.is_lone(bin) { 0 } else { column.rows_in(bin) });
        if !inside.is_empty() {
            column.tally_under(bin, side.in_first > 0, first);
            scanner.cuts_within(inside, column.rows_under(bin), side, first, best);
        }
        let below = column.rows_under(bin + 1);
        column.tally_under(bin + 1, side.in_first > 0, first);
        let rows = (side.in_first + below) as i64;
        if below == column.filled() {
            return scanner.offer(best, LAST, first, rows, || CandidateKind::IsBlank);
        }
        scanner.offer(best, order(below, side.child), first, rows, || {
            let next = bin + 1 + (bin + 1..).take_while(|&next| column.rows_in(next) == 0).count();
            let after = points.first().filter(|_| bins.get(place + 1) == Some(&next) && !column.is_lone(next));
            let row = |point: &Point| scanner.rows.row(point.place as usize);
            let low_row = inside.last().map_or_else(|| ends_of_bin(scanner.rows, column, bin, values).1, row);
            let high_row = after.map_or_else(|| ends_of_bin(scanner.rows, column, next, values).0, row);
            CandidateKind::Between { low_row, high_row, below, blanks: side.child }
        });
    }
}

/// The rows with the lowest and the highest value in a bin that is not empty.
#[inline(never)]
fn ends_of_bin(rows: Rows, column: BinnedColumn, bin: usize, values: &[f64]) -> (usize, usize) {
    let places = column.bins_of_rows().iter().enumerate().filter(|(_, bins)| bin_in(bins, column.lane) == bin);
    let rows = places.map(|(place, _)| rows.row(place));
    extreme_rows(rows.take(if column.is_lone(bin) { 1 } else { column.rows_in(bin) }), values).unwrap_or_default()
}
