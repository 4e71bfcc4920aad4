//! Why a file cannot be used as a model.

use crate::message;
use crate::message::Message;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ModelError {
    NotAModel,
    Newer {
        version: u64,
        newest: u64,
    },
    TooManyNodes {
        limit: usize,
    },
    /// With what the JSON library found.
    Malformed(String),
    FormatZero,
    NoNodes,
    /// With the column's name.
    MisfitGroups(String),
    Node(usize, NodeFault),
    MisfitStart,
    /// From 1.
    Member(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NodeFault {
    Orphan,
    Circle,
    MisfitPrediction,
    HalfSplit,
    MissingColumn,
    MisfitQuestion,
    MissingChild,
    MisplacedChildren,
}

impl ModelError {
    pub fn message(&self) -> Message {
        match self {
            Self::NotAModel => message!("model-not-one"),
            &Self::Newer { version, newest } => message!("model-newer", version, newest),
            &Self::TooManyNodes { limit } => message!("model-too-many-nodes", limit),
            Self::Malformed(detail) => message!("model-malformed", detail),
            Self::FormatZero => message!("model-format-zero"),
            Self::NoNodes => message!("model-no-nodes"),
            Self::MisfitGroups(column) => message!("model-misfit-groups", column),
            Self::MisfitStart => message!("model-misfit-start"),
            &Self::Member(member) => message!("model-member", member),
            &Self::Node(node, fault) => match fault {
                NodeFault::Orphan => message!("model-node-orphan", node),
                NodeFault::Circle => message!("model-node-circle", node),
                NodeFault::MisfitPrediction => message!("model-node-prediction", node),
                NodeFault::HalfSplit => message!("model-node-half-split", node),
                NodeFault::MissingColumn => message!("model-node-column", node),
                NodeFault::MisfitQuestion => message!("model-node-question", node),
                NodeFault::MissingChild => message!("model-node-child", node),
                NodeFault::MisplacedChildren => message!("model-node-children", node),
            },
        }
    }
}
