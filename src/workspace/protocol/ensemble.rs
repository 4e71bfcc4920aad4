//! Answers about an ensemble as a whole.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Importance, Score};
use crate::message::Message;

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EnsembleView {
    pub members: Vec<MemberSummary>,
    /// How many members a round adds: 1, or in boosting with more than two classes one for each.
    pub per_round: usize,
    /// Why there are fewer members than were asked for.
    pub ending: Option<Message>,
    /// One for each round that it has.
    pub points: Vec<EnsemblePoint>,
    /// Of all members together, most important first.
    pub importances: Vec<Importance>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct MemberSummary {
    /// In nodes.
    pub size: usize,
    /// These two are AdaBoost's. The say is scikit-learn's, twice what most books print for two classes.
    pub error: Option<f64>,
    pub say: Option<f64>,
    /// In boosting, the class whose sum it adds to.
    pub class: Option<usize>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct EnsemblePoint {
    pub training: Score,
    pub held_out: Option<Score>,
    pub out_of_bag: Option<Score>,
}

/// Members of a bag or a forest that another engine can grow meanwhile.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Batch {
    /// The one that their ensemble does not see.
    pub fold: Option<usize>,
    pub first: usize,
    pub count: usize,
}

/// The members of a batch, as `ensemble::encoding` writes them.
#[derive(Debug, Clone, Serialize, Deserialize, Tsify)]
#[tsify(type = "Uint8Array")]
pub struct EncodedMembers(#[serde(with = "serde_bytes")] pub Vec<u8>);
