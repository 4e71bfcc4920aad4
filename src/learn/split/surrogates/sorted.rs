//! A node's rows in the order of each number column. A column is sorted once, and then handed down.

use std::cell::OnceCell;

use crate::learn::sort::{Point, sort};
use crate::learn::split::rows::Rows;

/// By column of the table: the places of the node's rows, without the blank ones.
#[derive(Default)]
pub struct SortedColumns(Vec<OnceCell<Vec<u32>>>);

/// One of those columns.
#[derive(Clone, Copy)]
pub struct Sorted<'a> {
    pub places: &'a [u32],
    rows: Rows<'a>,
    values: &'a [f64],
}

impl Sorted<'_> {
    #[inline(always)]
    pub fn value(&self, at: usize) -> f64 {
        self.values[self.rows.row(self.places[at] as usize)]
    }

    /// Whether a cut can follow the row at this point.
    #[inline(always)]
    pub fn rises_after(&self, at: usize) -> bool {
        self.value(at) < self.value(at + 1)
    }
}

impl SortedColumns {
    pub fn unsorted(columns: usize) -> Self {
        Self(vec![OnceCell::new(); columns])
    }

    pub fn of<'a>(&'a self, column: usize, rows: Rows<'a>, values: &'a [f64]) -> Sorted<'a> {
        Sorted { places: self.0[column].get_or_init(|| sorted_places(rows, values)), rows, values }
    }

    /// For the two children, which have so many rows. `moves` says where each of the node's rows went.
    #[inline(never)]
    pub fn hand_down(self, moves: &[u32], sizes: [usize; 2]) -> [Self; 2] {
        let (mut children, mut spare) = ([Vec::new(), Vec::new()], vec![0; sizes[1] + 1]);
        for column in self.0 {
            let [first, second] = column.into_inner().map_or_else(Default::default, |mut places| {
                let [first, second] = divide(&mut places, moves, sizes.map(|size| size as u32), &mut spare);
                places.truncate(first);
                places.shrink_to_fit();
                [places.into(), spare[..second].to_vec().into()]
            });
            children[0].push(first);
            children[1].push(second);
        }
        children.map(Self)
    }
}

#[inline(never)]
fn sorted_places(rows: Rows, values: &[f64]) -> Vec<u32> {
    let (mut points, mut count) = (vec![Point::default(); rows.len()], 0);
    for place in 0..rows.len() {
        points[count] = Point { value: values[rows.row(place)], place: place as u32 };
        count += usize::from(!points[count].value.is_nan());
    }
    sort(&mut points[..count], &mut Default::default());
    points[..count].iter().map(|point| point.place).collect()
}

/// Leaves the first child's rows at the start of `places` and the second's in `spare`, and counts them. Each is written
/// to both and overwritten in one, so that no branch is mispredicted.
#[inline(never)]
fn divide(places: &mut [u32], moves: &[u32], sizes: [u32; 2], spare: &mut [u32]) -> [usize; 2] {
    let (mut first, mut second) = (0, 0);
    for at in 0..places.len() {
        let place = moves[places[at] as usize];
        (places[first], spare[second]) = (place, place.wrapping_sub(sizes[0]));
        first += usize::from(place < sizes[0]);
        second += usize::from(place.wrapping_sub(sizes[0]) < sizes[1]);
    }
    [first, second]
}
