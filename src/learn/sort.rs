//! Sorts rows by value: deals them into buckets by where each lies in the range, and then mends the order of neighbours.
//!
//! That takes a third of the time of the standard sort, since it hardly ever compares.

use super::numbers::{WHOLE, extent};

#[derive(Debug, Clone, Copy, Default)]
pub struct Point {
    /// Never blank.
    pub value: f64,
    /// Which of some rows it is.
    pub place: u32,
}

#[derive(Debug, Default)]
pub struct SortBuffers {
    points: Vec<Point>,
    starts: Vec<u32>,
}

const SHORT_RUN: usize = 12;
/// A run that is still long after this many tries is spread too unevenly for buckets to help.
const TRIES: u32 = 4;

pub fn sort(points: &mut [Point], spare: &mut SortBuffers) {
    if points.len() > SHORT_RUN {
        nearly_sort(points, spare, TRIES);
    }
    insertion_sort(points);
}

/// Leaves each point within a short run of its place.
#[inline(never)]
fn nearly_sort(points: &mut [Point], spare: &mut SortBuffers, tries: u32) {
    let (low, high) = extent(points.iter().map(|point| point.value));
    if low == high {
        return;
    }
    let buckets = 2 * points.len();
    let scale = (buckets - 1) as f64 / (high - low);
    if tries == 0 || !scale.is_normal() {
        return points.sort_unstable_by(|a, b| a.value.total_cmp(&b.value));
    }
    // Rounding never swaps two values.
    let bucket = |point: &Point| ((point.value - low) * scale + WHOLE).to_bits() as u32 as usize;
    spare.points.clear();
    spare.points.extend_from_slice(points);
    spare.starts.clear();
    spare.starts.resize(buckets, 0);
    let starts = &mut spare.starts[..];
    for point in &*points {
        starts[bucket(point)] += 1;
    }
    let (mut start, mut long_runs) = (0, Vec::new());
    for count in &mut *starts {
        let end = start + std::mem::replace(count, start);
        if end - start > SHORT_RUN as u32 {
            long_runs.push(start as usize..end as usize);
        }
        start = end;
    }
    for point in &spare.points {
        let start = &mut starts[bucket(point)];
        points[*start as usize] = *point;
        *start += 1;
    }
    for run in long_runs {
        nearly_sort(&mut points[run], spare, tries - 1);
    }
}

#[inline(never)]
fn insertion_sort(points: &mut [Point]) {
    for next in 1..points.len() {
        let (point, mut place) = (points[next], next);
        while place > 0 && points[place - 1].value > point.value {
            points[place] = points[place - 1];
            place -= 1;
        }
        points[place] = point;
    }
}
