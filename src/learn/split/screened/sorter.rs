//! Sorts the rows of the bins that the screen lets through.

use super::binning::{BIN_LIMIT, BinsOfRow, bin_in};
use super::lanes::LANES;
use super::strip::BinnedColumn;
use crate::learn::sort::{Point, SortBuffers, sort};
use crate::learn::split::rows::{Rows, lengthen};

/// In a larger node, most rows share their code with another.
const MOST_ROWS_BY_CODES: usize = 2000;

#[derive(Default)]
pub struct BinSorter {
    /// Their values may be stand-ins, which compare as the true ones do within a bin.
    pub points: Vec<Point>,
    /// How many rows it has sorted since this was last taken.
    pub sorted: usize,
    spare: SortBuffers,
    /// For each bin: whether its rows are to be sorted, which is false between uses, and where the next one goes.
    is_wanted: Vec<bool>,
    next: Vec<u32>,
    picked: Vec<u32>,
}

impl BinSorter {
    /// Starts `points` with the rows of those bins that may have a cut inside.
    #[inline(never)]
    pub fn sort_bins(&mut self, column: BinnedColumn, bins: &[usize], rows: Rows, values: &[f64]) {
        lengthen(&mut self.is_wanted, BIN_LIMIT, bool::default);
        lengthen(&mut self.next, BIN_LIMIT, u32::default);
        let mut count = 0;
        for &bin in bins.iter().filter(|&&bin| !column.is_lone(bin)) {
            (self.is_wanted[bin], self.next[bin]) = (true, count as u32);
            count += column.rows_in(bin);
        }
        if count == 0 {
            return;
        }
        self.sorted += count;
        lengthen(&mut self.points, count, Point::default);
        lengthen(&mut self.picked, count + 8, u32::default);
        pick(&column.bins_of_rows()[..rows.len().next_multiple_of(4)], column.lane, &self.is_wanted, &mut self.picked);
        deal(column, &self.picked[..count], &mut self.next, &mut self.points);
        let is_exact = column.exact().is_exact[column.lane];
        // Sorting by codes spares most looks at the values, which are seldom in the cache.
        let by_codes = is_exact || rows.len() <= MOST_ROWS_BY_CODES;
        if !by_codes {
            fetch_values(&mut self.points[..count], rows, values);
        }
        let mut start = 0;
        for &bin in bins.iter().filter(|&&bin| std::mem::take(&mut self.is_wanted[bin])) {
            let end = self.next[bin] as usize;
            let points = &mut self.points[std::mem::replace(&mut start, end)..end];
            sort(points, &mut self.spare);
            if by_codes && !is_exact {
                let are_copies =
                    |run: &[Point]| run.iter().all(|it| rows.row(it.place as usize) == rows.row(run[0].place as usize));
                let shared =
                    points.chunk_by_mut(|a, b| a.value == b.value).filter(|run| run.len() > 1 && !are_copies(run));
                shared.for_each(|run| order_within_code(run, rows, values, &mut self.spare));
            }
        }
    }
}

/// Lists the rows in the wanted bins. Each is written and an unwanted one overwritten, so no branch is mispredicted.
/// Up to three rows past the node's own may follow them in the list.
#[inline(never)]
fn pick(bins: &[BinsOfRow], lane: usize, is_wanted: &[bool], picked: &mut [u32]) {
    let (is_wanted, mut count) = (&is_wanted[..BIN_LIMIT], 0);
    for (place, four) in (0..).step_by(4).zip(bins.as_chunks::<4>().0) {
        let (next, mut found) = (&mut picked[count..][..4], 0);
        let mut look = |row: usize| {
            next[found % 4] = place + row as u32;
            found += usize::from(is_wanted[bin_in(&four[row], lane)]);
        };
        look(0);
        look(1);
        look(2);
        look(3);
        count += found;
    }
}

/// Gives each row a point among its bin's, with its code for a value.
#[inline(never)]
fn deal(column: BinnedColumn, places: &[u32], next: &mut [u32], points: &mut [Point]) {
    let (lane, bins, next) = (column.lane % LANES, column.bins_of_rows(), &mut next[..BIN_LIMIT]);
    for &place in places {
        let next = &mut next[bin_in(&bins[place as usize], lane)];
        points[*next as usize] = Point { value: column.codes[place as usize][lane].into(), place };
        *next += 1;
    }
}

#[inline(never)]
fn fetch_values(points: &mut [Point], rows: Rows, values: &[f64]) {
    for point in points {
        point.value = values[rows.row(point.place as usize)];
    }
}

/// Sorts the points of one code by their rows' values, and spreads those that differ over the step to the next code.
#[inline(never)]
fn order_within_code(run: &mut [Point], rows: Rows, values: &[f64], spare: &mut SortBuffers) {
    const STEP: f64 = 1.0 / (1u64 << 32) as f64;
    let mut spread = run[0].value;
    fetch_values(run, rows, values);
    sort(run, spare);
    let mut last = run[0].value;
    for point in run {
        spread += STEP * f64::from(u8::from(point.value > last));
        last = std::mem::replace(&mut point.value, spread);
    }
}
