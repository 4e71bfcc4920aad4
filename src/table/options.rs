//! What the user may say about a file, and what the reader settled on.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Kind;

/// Overrides of the reader's guesses. Whatever is absent is guessed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// An index into [`Format::sheets`].
    pub sheet: Option<usize>,
    /// A label of the WHATWG Encoding Standard, such as `windows-1252` or `gbk`.
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    pub decimal: Option<Decimal>,
    /// The user's locale, such as `de-DE`. It is only a hint for guessing the encoding.
    pub locale: Option<String>,
    pub columns: Vec<ColumnOptions>,
    /// A column that says how many rows each row stands for.
    pub count_column: Option<usize>,
    /// Keeps only the first of the rows that are alike in every column.
    pub drop_repeats: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ColumnOptions {
    pub column: usize,
    pub kind: Option<Kind>,
    /// Whether `NA` is a value here (Namibia, sodium) and not a blank.
    pub keep_na: bool,
    pub groups: Option<Groups>,
}

/// Named ranges of a number column. A value equal to a cut belongs to the group below it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Groups {
    /// Rising.
    pub cuts: Vec<f64>,
    /// From the lowest group up. A missing or empty name is made from the cuts.
    pub names: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Pipe,
    /// Runs of spaces and tabs.
    Whitespace,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Decimal {
    #[default]
    Point,
    Comma,
}

/// The guesses as they were used. Each is absent where it does not apply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Format {
    /// Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    pub sheet: Option<usize>,
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub header: bool,
    pub decimal: Option<Decimal>,
    /// The table came with its types, and nothing was guessed.
    pub is_snapshot: bool,
}
