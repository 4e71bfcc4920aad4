//! Answers about pessimistic pruning, and about a row whose blank is shared.

use serde::Serialize;
use tsify::Tsify;

use crate::learn::c45::Ruling;
use crate::message::Message;

/// Pessimistic pruning, where `hand.judged` holds it.
#[derive(Debug, Serialize, Tsify)]
pub struct PessimisticView {
    /// How many judgements there are in all.
    pub total: usize,
    /// Nothing once all are carried out.
    pub next: Option<JudgementView>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct JudgementView {
    pub node: usize,
    pub question: Message,
    /// As a leaf, with its heaviest child raised if that splits, and as it is.
    pub forms: Vec<FormView>,
    pub ruling: Ruling,
    pub sentence: Message,
}

/// One form that a node could take.
#[derive(Debug, Serialize, Tsify)]
pub struct FormView {
    /// The ruling that gives it this form.
    pub ruling: Ruling,
    pub name: Message,
    /// Those that it makes on the training rows, and those that it is expected to.
    pub mistakes: Message,
    pub estimate: Message,
    /// The leaves that these are the sums of, if they are few.
    pub leaves: Vec<FormLeaf>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FormLeaf {
    pub name: Message,
    pub mistakes: Message,
    pub estimate: Message,
}

/// A node that answers for a part of a row.
#[derive(Debug, Serialize, Tsify)]
pub struct RowPart {
    pub node: usize,
    pub sentence: Message,
}
