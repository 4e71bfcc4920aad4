//! Answers about the table.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::table::{ColumnKind, DateOrder, DatePart, Decimal, Format, Note, SkippedLine, Task};

#[derive(Debug, Serialize, Tsify)]
pub struct ReadView {
    pub rows: usize,
    pub names: Vec<String>,
    pub format: Format,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub rows: usize,
    pub format: Format,
    pub columns: Vec<ColumnView>,
    pub target: usize,
    pub target_is_guess: bool,
    /// A few columns worth predicting, the likeliest first.
    pub likely_targets: Vec<usize>,
    pub task: Task,
    /// A column that is named like a count of rows.
    pub count_suggestion: Option<usize>,
    pub notes: Vec<Note>,
    pub skipped: Vec<SkippedLine>,
    /// Stored work of format 1 could have had another table or other roles from the same file.
    pub may_differ_from_format_1: bool,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ColumnView {
    pub name: String,
    pub kind: ColumnKind,
    /// Absent unless the file writes dates like `3/4/2025`.
    pub date_order: Option<DateOrder>,
    pub date_part: Option<DatePart>,
    /// Its categories were given an order.
    pub ordered: bool,
    pub suggested_order: Option<Vec<String>>,
    /// What stands between several answers in a cell.
    pub answer_separator: Option<char>,
    /// The mark that a typed number is read with.
    pub decimal: Decimal,
    /// The first 200 categories, or the single answers of a column of several.
    pub categories: Vec<String>,
    /// The tree may ask about it.
    pub used: bool,
    pub left_out: Option<Message>,
    /// It is a copy or a recoding of the target.
    pub gives_away: bool,
    /// It holds numbers that could well be codes for categories.
    pub has_few_whole_numbers: bool,
    /// Spellings that differ in letter case were taken for one category.
    pub has_merged_case: bool,
}

#[derive(Debug, Clone, PartialEq, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WhichRows {
    All,
    /// The training rows of a node.
    Node {
        node: usize,
    },
    /// The rows that a fold held out; fold 0 is the rows set aside, or the second file.
    Fold {
        fold: usize,
    },
    /// The held-out rows, or the training rows, in a cell of the confusion matrix.
    Judged {
        actual: usize,
        predicted: usize,
        #[serde(default)]
        training: bool,
    },
    /// For regression, those rows from the largest error down.
    Misses {
        #[serde(default)]
        training: bool,
    },
    /// One held-out row, by its index.
    HeldOut {
        row: usize,
    },
}

#[derive(Debug, Serialize, Tsify)]
pub struct RowsView {
    pub total: usize,
    pub rows: Vec<RowView>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct RowView {
    /// From 0. People are shown one more.
    pub index: usize,
    /// Empty for a blank.
    pub cells: Vec<String>,
    /// For a held-out row, the fold that held it out and what was predicted for it.
    pub fold: Option<usize>,
    pub predicted: Option<Message>,
    /// In a node where some rows are only in part, how much of it is there.
    pub part: Option<Message>,
}

/// What `espalier train` prints.
#[derive(Debug, Serialize, Tsify)]
pub struct Report {
    /// Text for people, or a JSON object.
    pub text: String,
    /// Where the next piece starts, if there is one. The notes come with the last.
    pub next: Option<usize>,
    pub notes: Vec<Message>,
}
