//! Questions, sentences and sums as people read them, for the page and the command alike.

mod arithmetic;
pub mod figures;
mod questions;
mod remarks;
pub mod story;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use questions::Names;

use crate::learn::TIE_TOLERANCE;
use crate::tree::Node;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Wording {
    /// Of impurities and gains, 3 unless given. Means show one fewer, and percentages two fewer.
    pub decimals: u8,
    /// Speak of rows and mistakes only, for pupils who have not met impurity.
    pub counts_only: bool,
}

impl Default for Wording {
    fn default() -> Self {
        Self { decimals: 3, counts_only: false }
    }
}

/// A piece of a sentence.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Phrase {
    pub text: String,
    pub strong: bool,
}

/// How a tree stands.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Running {
    /// "3 leaves".
    pub leaves: String,
    /// "21 of 344 wrong (6.1%)".
    pub training: String,
    /// The same of the rows that this tree never saw, where there are any.
    pub test: Option<String>,
    /// The same two, short enough to set side by side: "RMSE 1.43".
    pub brief: (String, Option<String>),
}

/// One line of arithmetic: "`label` = `terms`".
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Working {
    pub label: String,
    pub terms: Vec<Term>,
    /// It works out one child's impurity, and may be folded away.
    pub detail: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Term {
    Number {
        text: String,
    },
    Operator {
        text: &'static str,
    },
    Fraction {
        over: String,
        under: String,
    },
    /// (over / under)².
    Squared {
        over: String,
        under: String,
    },
    /// log₂(over / under).
    Log {
        over: String,
        under: String,
    },
    /// What the line comes to. It follows an equals sign.
    Result {
        text: String,
    },
}

/// The children's impurities, each weighted by its share of the rows.
fn impurity_after(node: &Node, children: &[Node]) -> f64 {
    children.iter().map(|child| child.impurity * f64::from(child.rows)).sum::<f64>() / f64::from(node.rows)
}

fn is_no_gain(node: &Node, gain: f64) -> bool {
    gain.abs() <= TIE_TOLERANCE * node.impurity
}

/// What rounding leaves of a zero is shown as zero.
pub fn tidy_gain(node: &Node, gain: f64) -> f64 {
    if is_no_gain(node, gain) { 0.0 } else { gain }
}
