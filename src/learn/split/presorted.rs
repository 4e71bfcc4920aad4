//! A fast path for nodes that own their rows: a number column is sorted once, and children inherit its order.

use std::cell::{Cell, OnceCell, RefCell};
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
pub struct Presorted {
    columns: Vec<OnceCell<Held>>,
    /// With which of the children this node is.
    parent: Option<(Rc<Handover>, usize)>,
}

/// A parent's columns. Each is dealt when a child first needs it, so that growth can pause between them.
struct Handover {
    moves: Moves,
    /// By child: how many rows it has.
    sizes: Vec<usize>,
    /// These two are by column. The second is then by child.
    whole: Vec<Cell<Option<Held>>>,
    dealt: Vec<RefCell<Vec<Option<Held>>>>,
}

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
        Self { columns: std::iter::repeat_with(OnceCell::new).take(columns).collect(), parent: None }
    }

    fn inherit(&self, column: usize) -> Option<Held> {
        self.parent.as_ref().and_then(|(parent, child)| parent.take(column, *child))
    }

    /// The rows that have a value, and the blank ones.
    pub fn of<'a>(
        &'a self,
        column: usize,
        (rows, values): (Rows, &[f64]),
        buffers: &'a mut ThresholdBuffers,
        held: &PointsHeld,
    ) -> (&'a [Point], &'a [Point]) {
        let slot = self.columns.get(column);
        if let Some((slot, inherited)) = slot.zip(self.inherit(column)) {
            slot.get_or_init(|| inherited);
        }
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
    pub fn into_children(mut self, moves: Moves, sizes: &[usize]) -> Vec<Self> {
        let columns = std::mem::take(&mut self.columns).into_iter().enumerate();
        let whole: Vec<_> =
            columns.map(|(column, own)| Cell::new(own.into_inner().or_else(|| self.inherit(column)))).collect();
        let dealt = whole.iter().map(|_| RefCell::default()).collect();
        let handover = Rc::new(Handover { moves, sizes: sizes.into(), whole, dealt });
        let child = |(child, &rows): (usize, &usize)| match rows >= FEWEST_ROWS {
            true => Self { parent: Some((Rc::clone(&handover), child)), ..Self::unsorted(handover.whole.len()) },
            false => Self::default(),
        };
        sizes.iter().enumerate().map(child).collect()
    }
}

impl Handover {
    fn take(&self, column: usize, child: usize) -> Option<Held> {
        let mut dealt = self.dealt.get(column)?.borrow_mut();
        let fits = |own: &Held| own.1.get() - own.0.len() + self.sizes.iter().sum::<usize>() <= MOST_POINTS;
        if let Some(Held(points, held)) = &self.whole[column].take().filter(fits) {
            let keep = |points: Vec<Point>| (points.len() >= FEWEST_ROWS).then(|| Held::new(points, held));
            *dealt = deal(points, &self.moves, &self.sizes).into_iter().map(keep).collect();
        }
        dealt.get_mut(child)?.take()
    }
}

/// By child.
#[inline(never)]
fn deal(points: &[Point], moves: &Moves, sizes: &[usize]) -> Vec<Vec<Point>> {
    let mut dealt: Vec<Vec<Point>> = sizes.iter().map(|&rows| Vec::with_capacity(rows)).collect();
    let (children, of_rows) = (&mut dealt[..], &moves.of_rows[..]);
    for &Point { value, place } in points {
        let to = of_rows[place as usize];
        if to.child != SHARED {
            children[to.child as usize].push(Point { value, place: to.place });
            continue;
        }
        for to in &moves.of_shared[to.place as usize..][..moves.sharers] {
            children[to.child as usize].push(Point { value, place: to.place });
        }
    }
    dealt
}
