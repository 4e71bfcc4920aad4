//! Shared blanks: a row with no answer takes every branch, each for its share of the training weight, and the
//! leaves that it reaches answer together.

use serde::{Deserialize, Serialize};

use super::{Route, Test};
use crate::table::Cell;

/// How a split shares its blanks.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sharing {
    /// A value that is less than this above the threshold counts as equal to it.
    pub slack: f64,
    /// The classes, in the order in which they win a tie.
    pub ties: Vec<u8>,
    /// How many of the node's training rows were blank.
    #[serde(skip)]
    pub blanks: f64,
}

impl Sharing {
    /// A blank stays, to be shared out from here.
    pub fn route(&self, test: &Test, cell: Cell) -> Route {
        match (test, cell) {
            (_, Cell::Blank) => Route::Stay,
            (&Test::AtMost { threshold, .. }, Cell::Number(value)) if (value - threshold).abs() < self.slack => {
                test.route(Cell::Number(threshold))
            }
            _ => test.route(cell),
        }
    }
}
