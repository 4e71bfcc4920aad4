//! A fast path for nodes that own their rows: a number column is sorted once, and children inherit its order.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use super::rows::Rows;
use super::thresholds::ThresholdBuffers;
use crate::learn::sort::Point;

/// About 200 MB. Past it, a node sorts afresh.
const MOST_POINTS: usize = 12_000_000;
/// A smaller node is as quick to sort.
const FEWEST_ROWS: usize = 16;

/// How many points the nodes of one tree hold.
pub type PointsHeld = Rc<Cell<usize>>;

/// By column: a node's rows in rising order, and then its blanks, which are NaN.
#[derive(Default)]
pub struct Presorted(Vec<OnceCell<Held>>);

struct Held(Vec<Point>, PointsHeld);

impl Held {
    fn new(points: Vec<Point>, held: &PointsHeld) -> Self {
        held.set(held.get() + points.len());
        Self(points, Rc::clone(held))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.1.set(self.1.get() - self.0.len());
    }
}

/// Where a row of a node has gone: its child, and its place there. A shared row has one in each child that shares.
#[derive(Clone, Copy)]
pub struct Move {
    pub child: u32,
    pub place: u32,
}

/// The `child` of a shared row, whose `place` is then that of its first move among those of all shared rows.
pub const SHARED: u32 = u32::MAX;

pub struct Moves {
    pub of_rows: Vec<Move>,
    pub of_shared: Vec<Move>,
    /// How many children take a shared row.
    pub sharers: usize,
}

impl Presorted {
    pub fn unsorted(columns: usize) -> Self {
        Self(std::iter::repeat_with(OnceCell::new).take(columns).collect())
    }

    /// The rows that have a value, and the blank ones.
    pub fn of<'a>(
        &'a self,
        column: usize,
        (rows, values): (Rows, &[f64]),
        buffers: &'a mut ThresholdBuffers,
        held: &PointsHeld,
    ) -> (&'a [Point], &'a [Point]) {
        let slot = self.0.get(column);
        let points = match slot.and_then(OnceCell::get) {
            Some(known) => &known.0,
            None => {
                let points = buffers.sorted_with_blanks(rows, values);
                if let Some(slot) = slot.filter(|_| rows.len() >= FEWEST_ROWS && held.get() + rows.len() <= MOST_POINTS)
                {
                    slot.get_or_init(|| Held::new(points.to_vec(), held));
                }
                points
            }
        };
        points.split_at(points.partition_point(|point| !point.value.is_nan()))
    }

    /// One for each child, which has so many rows.
    pub fn into_children(self, moves: &Moves, sizes: &[usize]) -> Vec<Self> {
        let unsorted = |&rows: &usize| Self::unsorted(if rows >= FEWEST_ROWS { self.0.len() } else { 0 });
        let children: Vec<Self> = sizes.iter().map(unsorted).collect();
        let (mut dealt, total) = (Vec::new(), sizes.iter().sum::<usize>());
        for (column, own) in self.0.into_iter().enumerate() {
            let Some(own) = own.into_inner().filter(|own| own.1.get() - own.0.len() + total <= MOST_POINTS) else {
                continue;
            };
            dealt.resize(total, Point::default());
            deal(&own.0, moves, sizes, &mut dealt);
            let mut rest = &dealt[..];
            for (child, &rows) in children.iter().zip(sizes) {
                let points = rest.split_off(..rows).unwrap_or_default();
                child.0.get(column).map(|slot| slot.get_or_init(|| Held::new(points.to_vec(), &own.1)));
            }
        }
        children
    }
}

/// Lays the children's points end to end.
#[inline(never)]
fn deal(points: &[Point], moves: &Moves, sizes: &[usize], dealt: &mut [Point]) {
    let mut next: Vec<usize> = sizes.iter().scan(0, |end, rows| Some(std::mem::replace(end, *end + rows))).collect();
    let (next, of_rows) = (&mut next[..], &moves.of_rows[..]);
    for &Point { value, place } in points {
        let to = of_rows[place as usize];
        if to.child != SHARED {
            dealt[next[to.child as usize]] = Point { value, place: to.place };
            next[to.child as usize] += 1;
            continue;
        }
        for to in &moves.of_shared[to.place as usize..][..moves.sharers] {
            dealt[next[to.child as usize]] = Point { value, place: to.place };
            next[to.child as usize] += 1;
        }
    }
}
