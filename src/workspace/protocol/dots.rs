//! The rows of a tree, as the dots that are drawn in it.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::learn::Choice;
use crate::message::Message;

#[derive(Debug, Clone, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WhichDots {
    Training,
    /// The rows that this tree is tested on. There are none for the main tree under cross-validation.
    HeldOut,
    /// The training dots that pass a node. Each one's `node` is the child, from 0, that this question sends it to.
    Tried {
        node: usize,
        choice: Choice,
    },
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DotsView {
    pub dots: Vec<RowDot>,
    /// How many rows a dot stands for.
    pub rows_per_dot: usize,
    /// For regression, the lowest and the highest target.
    pub axis: Option<(AxisEnd, AxisEnd)>,
    /// For held-out rows, how they fare in each node where some end.
    pub records: Vec<NodeRecord>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct RowDot {
    pub row: u32,
    /// Where it ends in the finished tree.
    pub node: usize,
    /// How much of the row ends there. A row whose blank is shared has a dot for each part.
    pub part: f64,
    /// Its class, or its number.
    pub truth: f64,
    /// Its class or, for regression, the shade × 255.
    pub tone: u32,
    /// In AdaBoost, how many times the usual area it has.
    pub size: Option<f64>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct AxisEnd {
    pub value: f64,
    pub text: Message,
}

#[derive(Debug, Serialize, Tsify)]
pub struct NodeRecord {
    pub node: usize,
    /// "9 of 10 right", or "RMSE 1.43".
    pub record: Message,
}
