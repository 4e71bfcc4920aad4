//! What a person decided for a node. Decisions name everything by position, so they hold none of the table's text.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Decision {
    /// The children taken from the root to the node.
    pub path: Vec<usize>,
    pub choice: Choice,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Choice {
    /// Without a class, or with one that the target lacks, it predicts what any leaf would.
    Leaf {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        class: Option<usize>,
    },
    /// The column's own best question.
    Best {
        column: usize,
    },
    /// The node's midpoint just above the value that this row of the table has, so that it stays where it is when
    /// other rows are set aside. `blanks` is the child that takes the blanks.
    Cut {
        column: usize,
        row: usize,
        blanks: usize,
    },
    IsBlank {
        column: usize,
    },
    /// The codes of the categories on one side.
    Subset {
        column: usize,
        categories: Vec<u32>,
    },
    /// In a column of several answers, whether a row includes this one.
    Is {
        column: usize,
        category: u32,
    },
    Branches {
        column: usize,
    },
}

impl Choice {
    pub fn column(&self) -> Option<usize> {
        match *self {
            Self::Leaf { .. } => None,
            Self::Best { column }
            | Self::Cut { column, .. }
            | Self::IsBlank { column }
            | Self::Subset { column, .. }
            | Self::Is { column, .. }
            | Self::Branches { column } => Some(column),
        }
    }
}
