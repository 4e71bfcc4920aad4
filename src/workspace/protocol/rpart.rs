//! Answers about surrogates and the cp table.

use serde::Serialize;
use tsify::Tsify;

use super::Score;
use crate::message::Message;

#[derive(Debug, Serialize, Tsify)]
pub struct SurrogatesView {
    /// How to read the list, or why it is empty.
    pub lead: Message,
    /// Best first.
    pub list: Vec<SurrogateView>,
    /// How many of the node's rows do not answer its question.
    pub blanks: usize,
    /// What became of those that answer no surrogate either.
    pub rest: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct SurrogateView {
    /// What holds of the rows that it sends to the first child.
    pub condition: Message,
    pub agreement: Message,
    /// The training rows that it sent on.
    pub rows: usize,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CpTableView {
    /// From the root alone. Of more than 40, the first ones and some of the rest.
    pub lines: Vec<CpLineView>,
    pub total: usize,
    /// The line that the present `cp` gives. It has that setting.
    pub current: Option<usize>,
    /// The first line whose held-out score is within one standard error of the best.
    pub simplest: Option<usize>,
    /// Where the present tree is not quite that of its line.
    pub caveat: Option<Message>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CpLineView {
    /// The `cp` that gives this tree and this score.
    pub setting: f64,
    /// The least that gives this tree.
    pub cp: Message,
    pub splits: usize,
    /// The loss on the training rows and on the held-out ones, each as a share of the root's.
    pub training: Message,
    pub held_out: Option<Message>,
    pub score: Option<Score>,
}
