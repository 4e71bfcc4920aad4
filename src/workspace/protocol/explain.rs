//! Answers about why a node split as it did.

use serde::Serialize;
use tsify::Tsify;

use super::{Card, SurrogatesView};
use crate::learn::Choice;
use crate::message::Message;
use crate::table::notation::Tick;
use crate::words::{Merit, Working};

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Explanation {
    /// The rule that leads to the node, as a sentence.
    pub rule: Message,
    /// Each column's best question, best first; at most 200.
    pub rivals: Vec<Rival>,
    /// What the rivals are ranked by.
    pub merit: Merit,
    /// The question that the node asks, to try or to drag from.
    pub asked: Option<Choice>,
    /// Ties and the rule that broke them, why a leaf stopped, columns with nothing to ask.
    pub remarks: Vec<Message>,
    pub surrogates: Option<SurrogatesView>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Rival {
    pub column: usize,
    /// What follows the column's name: "≤ 43.35", "is Dream".
    pub condition: Message,
    /// Nothing for a question that divides nothing.
    pub choice: Option<Choice>,
    /// The impurity after the split.
    pub after: Message,
    /// Nothing under unweighted Gini, which has only its sum.
    pub gain: Option<Message>,
    /// The figure that it is ranked by.
    pub score: Message,
    /// The length of its bar, from 0 to 1.
    pub bar: f64,
    /// The algorithm picks this one.
    pub wins: bool,
    pub ties: bool,
    /// Under gain ratio, it gains less than the average and so cannot win.
    pub under_average: bool,
    /// The node of a forest did not draw its column. Such rivals come last.
    pub undrawn: bool,
    /// It is undrawn, and would have won otherwise.
    pub would_win: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum SweepView {
    Number {
        low: f64,
        high: f64,
        /// Where the column is not plain numbers, the values to label.
        ticks: Vec<Tick>,
        blanks: usize,
        merit: Merit,
        /// Every threshold in rising order, or in a large node the best of each of 1,000 stretches.
        cuts: Vec<CutView>,
        /// The rows, if there are at most 600 or the target is a number (then an even sample).
        dots: Vec<Dot>,
        /// Otherwise equal bins from `low` to `high`, each with its rows by class.
        bins: Vec<Vec<u32>>,
        /// Thresholds that tie, and what the picture leaves out.
        remarks: Vec<Message>,
    },
    Category {
        categories: Vec<CategoryView>,
    },
    /// Each of a column's several answers that divides the node, with the rows that gave it.
    Answers {
        categories: Vec<CategoryView>,
    },
}

#[derive(Debug, Serialize, Tsify)]
pub struct CutView {
    pub threshold: f64,
    pub score: f64,
    pub choice: Choice,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Dot {
    pub value: f64,
    /// The row's class, or its number.
    pub target: f64,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CategoryView {
    pub code: u32,
    /// As if the category were a leaf. Its `answer` is the category's name.
    pub card: Card,
}

/// What one question would do to a node.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TrialView {
    /// The same question with nothing left to search for, to keep as a decision.
    pub choice: Choice,
    /// "bill length ≤ 43.35".
    pub question: Message,
    /// "bill length ≤ 43.35?".
    pub whole_question: Message,
    pub threshold: Option<f64>,
    /// For a category column, the codes that go to each child.
    pub groups: Vec<Vec<u32>>,
    /// Their `node` is their place among the children.
    pub children: Vec<Card>,
    /// On the sweep's scale.
    pub score: f64,
    /// "gain 0.330" or, where only counts show, "11 mistakes".
    pub score_text: Message,
    /// The sums, with the node's own counts.
    pub arithmetic: Vec<Working>,
    /// Plain words for what puzzles: the same class on both sides, no gain, where blanks go.
    pub remarks: Vec<Message>,
}
