//! A node's rows in the order of each number column. A column is sorted once, and then handed down.

use std::cell::OnceCell;

use crate::learn::sort::{Point, sort};
use crate::learn::split::rows::Rows;

#[derive(Clone, Copy, Default)]
pub struct RankedRow {
    /// It compares as the row's value does.
    pub rank: u32,
    /// Among the node's rows.
    pub place: u32,
}

/// By column of the table. Blank rows are left out.
#[derive(Default)]
pub struct SortedColumns(Vec<OnceCell<Vec<RankedRow>>>);

impl SortedColumns {
    pub fn unsorted(columns: usize) -> Self {
        Self(vec![OnceCell::new(); columns])
    }

    pub fn of(&self, column: usize, rows: Rows, values: &[f64]) -> &[RankedRow] {
        self.0[column].get_or_init(|| ranked(rows, values))
    }

    /// For the two children, which have so many rows. `places` says where each of the node's rows went.
    pub fn hand_down(self, places: &[u32], sizes: [usize; 2]) -> [Self; 2] {
        let (mut children, mut spare) = ([Vec::new(), Vec::new()], vec![RankedRow::default(); sizes[1] + 1]);
        for column in self.0 {
            let [first, second] = column.into_inner().map_or_else(Default::default, |mut sorted| {
                let second = divide(&mut sorted, places, sizes.map(|size| size as u32), &mut spare);
                [sorted.into(), second.to_vec().into()]
            });
            children[0].push(first);
            children[1].push(second);
        }
        children.map(Self)
    }
}

#[inline(never)]
fn ranked(rows: Rows, values: &[f64]) -> Vec<RankedRow> {
    let mut points = Vec::with_capacity(rows.len());
    let point = |place: usize| Point { value: values[rows.row(place)], place: place as u32 };
    points.extend((0..rows.len()).map(point).filter(|point| !point.value.is_nan()));
    sort(&mut points, &mut Default::default());
    let (mut rank, mut last) = (0, f64::NEG_INFINITY);
    let ranked = |&Point { value, place }: &Point| {
        (rank, last) = (rank + u32::from(value > last), value);
        RankedRow { rank, place }
    };
    points.iter().map(ranked).collect()
}

/// Keeps the first child's rows, and returns the second's. Each is written to both and overwritten in one, so that no
/// branch is mispredicted.
#[inline(never)]
fn divide<'a>(
    sorted: &mut Vec<RankedRow>,
    places: &[u32],
    sizes: [u32; 2],
    spare: &'a mut [RankedRow],
) -> &'a [RankedRow] {
    let (rows, mut first, mut second) = (&mut sorted[..], 0, 0);
    for at in 0..rows.len() {
        let (rank, place) = (rows[at].rank, places[rows[at].place as usize]);
        rows[first] = RankedRow { rank, place };
        spare[second] = RankedRow { rank, place: place.wrapping_sub(sizes[0]) };
        first += usize::from(place < sizes[0]);
        second += usize::from(place.wrapping_sub(sizes[0]) < sizes[1]);
    }
    sorted.truncate(first);
    sorted.shrink_to_fit();
    &spare[..second]
}
