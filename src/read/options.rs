//! What the user may say about a file.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{ColumnKind, DateOrder, DatePart, Decimal, Separator};

/// Overrides of the reader's guesses. Whatever is absent is guessed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    /// An index into the workbook's sheets.
    pub sheet: Option<usize>,
    /// A label of the WHATWG Encoding Standard, such as `windows-1252` or `gbk`.
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    /// The header's first and last line, counted from 1. Several lines are joined.
    pub header_lines: Option<[usize; 2]>,
    /// Lines that are rows of data, although they would be skipped.
    pub keep_lines: Vec<usize>,
    pub decimal: Option<Decimal>,
    /// The user's locale, such as `de-DE`. Its region is a hint for guessing the encoding.
    pub locale: Option<String>,
    /// Reads a workbook's 55% as 0.55, which is what a model of version 1 was trained on.
    pub percent_as_fraction: bool,
    /// Takes no column for dates, times or several answers unless told to, as stored work of format 1 did not.
    pub dates_as_categories: bool,
    pub columns: Vec<ColumnOptions>,
    /// A column that says how many rows each row stands for.
    pub count_column: Option<usize>,
    /// Keeps only the first of the rows that are alike in every column.
    pub drop_repeats: bool,
    /// The table keeps its cells as they were typed, for showing and mending them.
    pub keeps_text: bool,
    /// For each of the file's columns, the categories that come first, in place of their order by code point. Ties go by
    /// that order, so with it a translated table gives the tree of its original.
    pub label_orders: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ColumnOptions {
    pub column: usize,
    pub kind: Option<ColumnKind>,
    pub date_order: Option<DateOrder>,
    /// Takes the place of the date.
    pub date_part: Option<DatePart>,
    /// Categories from the lowest up. They are then cut like numbers.
    pub order: Option<Vec<String>>,
    /// Whether `NA` is a value here (Namibia, sodium) and not a blank.
    pub keep_na: bool,
    pub groups: Option<NumberGroups>,
}

impl ColumnOptions {
    /// The kind that the column is first read as, given all that is asked of it.
    pub fn implied_kind(&self) -> Option<ColumnKind> {
        match () {
            () if self.groups.is_some() => Some(ColumnKind::Number),
            () if self.order.is_some() => Some(ColumnKind::Category),
            () => self.kind.or((self.date_order.is_some() || self.date_part.is_some()).then_some(ColumnKind::Date)),
        }
    }
}

/// Named ranges of a number column. A value equal to a cut belongs to the group below it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct NumberGroups {
    /// Rising.
    pub cuts: Vec<f64>,
    /// From the lowest group up. A missing or empty name is made from the cuts.
    pub names: Vec<String>,
}
