//! Answers about the members of an ensemble: what each saw, and what each says.

use serde::Serialize;
use tsify::Tsify;

use super::Bulk;
use crate::message::Message;
use crate::words::Working;

/// What the map of an ensemble has in place of regions and cuts. The lists are by point.
#[derive(Debug, Default, Serialize, Tsify)]
pub struct Vote {
    /// Six numbers a box: left, right, top and bottom out of 4,096, its tone, and how clear the vote is out of 100.
    /// In a staircase the boxes have no height.
    pub patches: Bulk,
    /// How many times the usual area each has. 0 is a row that the member never drew.
    pub sizes: Vec<f64>,
    /// In AdaBoost, whether the member gets it wrong.
    pub wrong: Vec<bool>,
    /// In a staircase of boosting, its sum so far.
    pub predicted: Vec<f64>,
    /// What the colours and the sizes mean.
    pub notes: Vec<Message>,
}

/// What one member predicts over the map.
#[derive(Debug, Serialize, Tsify)]
pub struct Thumbnail {
    pub patches: Bulk,
    pub staircase: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MemberView {
    /// What it learnt from and how it did, in a sentence or two.
    pub story: Message,
    /// What the rest is about.
    pub lead: Message,
    /// In boosting, the leaf whose value is worked out, and whose rows are listed.
    pub leaf: Option<usize>,
    pub arithmetic: Vec<Working>,
    pub remarks: Vec<Message>,
    /// For bagging and forests.
    pub draws: Vec<Draws>,
    /// For the two kinds of boosting, a table of which `rows` is a part.
    pub headings: Vec<Message>,
    pub rows: Vec<MemberRow>,
    pub total: usize,
}

/// The rows that a member drew so many times.
#[derive(Debug, Serialize, Tsify)]
pub struct Draws {
    pub times: usize,
    pub count: usize,
    /// The first 200.
    pub rows: Vec<u32>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MemberRow {
    pub row: u32,
    pub cells: Vec<Message>,
    pub wrong: bool,
}

/// What the first `rounds` of an ensemble say of one row.
#[derive(Debug, Serialize, Tsify)]
pub struct VotesView {
    pub rounds: usize,
    pub prediction: Message,
    /// Those of the last members. The `unlisted` ones come before them.
    pub voices: Vec<Voice>,
    pub unlisted: usize,
    /// The class that wins, and then its nearest rivals.
    pub totals: Vec<ClassTotal>,
    /// Where members are added up: the number, or the winner's probability, after each round.
    pub trail: Vec<f64>,
    pub arithmetic: Vec<Working>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Voice {
    /// The class that it votes for, or whose sum it adds to.
    pub class: Option<usize>,
    /// Its say, its number, or what it adds. Nothing for a plain vote.
    pub amount: Option<Message>,
    /// The two together.
    pub says: Message,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ClassTotal {
    pub class: usize,
    pub share: f64,
    /// "18 votes (72.0%)".
    pub text: Message,
}
