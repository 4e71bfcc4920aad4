//! Answers about choosing a setting without the test rows.

use serde::Serialize;
use tsify::Tsify;

use super::Score;
use crate::message::Message;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TuningView {
    pub sets: RowSets,
    /// From the smallest model to the largest. Empty if nothing is tuned.
    pub tried: Vec<TriedView>,
    /// The place among those of the value that won.
    pub chosen: usize,
}

/// How many rows play each part. Where folds take turns, those of one turn.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowSets {
    pub training: usize,
    pub validation: usize,
    pub test: usize,
    /// How many inner folds take turns as the validation rows: 1 for rows set aside, and 0 if there are none.
    pub turns: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct TriedView {
    pub value: f64,
    /// In few digits.
    pub text: Message,
    /// On the validation rows.
    pub score: Score,
}
