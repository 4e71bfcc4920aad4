//! The map: the rows over two columns, and the tree's cuts between them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Vote;
use crate::learn::Choice;
use crate::message::Message;
use crate::table::notation::Tick;

#[derive(Debug, Clone, Default, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct MapOptions {
    /// An axis left unnamed comes from the tree's first questions.
    pub x: Option<usize>,
    /// With a number target here, the picture is a staircase.
    pub y: Option<usize>,
    /// The axes must not tell of questions that the steps have not reached.
    pub guessing: bool,
    /// What both axes cover, however few the rows.
    pub span: Option<(f64, f64)>,
    pub trial: Option<MapTrial>,
    /// The one training row to place, instead of the sample.
    pub only_row: Option<u32>,
    /// The map is of what so many rounds of an ensemble predict together, and not of one tree.
    pub rounds: Option<usize>,
}

/// A question to draw in place of a node's own. The regions of its children count as the node's.
#[derive(Debug, Clone, Deserialize, Tsify)]
pub struct MapTrial {
    pub node: usize,
    pub choice: Choice,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MapView {
    pub x: MapAxis,
    pub y: MapAxis,
    /// `y` is the target, and each region is a level line.
    pub staircase: bool,
    pub regions: Vec<MapRegion>,
    pub cuts: Vec<MapCut>,
    /// The training rows that have a place on both axes.
    pub points: Vec<MapPoint>,
    /// How many training rows there are.
    pub rows: usize,
    /// They are too many, so the points are an even sample.
    pub thinned: bool,
    #[tsify(optional)]
    pub vote: Option<Vote>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MapAxis {
    pub column: usize,
    pub low: f64,
    pub high: f64,
    /// For a category column: category i lies from i to i + 1.
    pub categories: Vec<Message>,
    /// For dates and times, the values to label.
    pub ticks: Vec<Tick>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MapRegion {
    pub node: usize,
    pub tone: u32,
    pub x: (f64, f64),
    pub y: (f64, f64),
    /// Here the tree goes on to ask about this column, which is on neither axis. So `tone` is not its prediction.
    pub asks: Option<usize>,
}

/// A line between two of a node's children.
#[derive(Debug, Serialize, Tsify)]
pub struct MapCut {
    pub node: usize,
    pub column: usize,
    /// Where it crosses that column's axis.
    pub at: f64,
    /// Its ends on the other axis.
    pub ends: (f64, f64),
}

#[derive(Debug, Serialize, Tsify)]
pub struct MapPoint {
    pub row: u32,
    pub x: f64,
    pub y: f64,
    pub tone: u32,
}
