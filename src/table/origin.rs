//! What a column keeps of the way its file had it.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Replacement;
use super::notation::Notation;
use crate::read::source::Flag;
use crate::read::{Decimal, NumberGroups};

/// How a column's text became its values.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Origin {
    pub decimal: Decimal,
    /// What stood beside each number, such as `cm`, `%` or `$`.
    pub unit: Option<String>,
    pub groups: Option<NumberGroups>,
    pub keep_na: bool,
    /// What its numbers stand for, if they are not plain numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notation: Option<Notation>,
    /// The file gave the column no name.
    pub is_unnamed: bool,
    /// An empty column parts it from those to its left.
    #[serde(skip_serializing_if = "Not::not")]
    pub follows_gap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flag: Option<Flag>,
    /// It is a target that is ticked or left empty, and its first class stands for the empty cells.
    #[serde(skip_serializing_if = "Not::not")]
    pub is_ticked: bool,
    /// The column said how many rows each row stands for.
    pub is_count: bool,
    /// How many columns its file had, if that file had no header.
    pub headerless_width: Option<usize>,
    /// What the file calls a column that was renamed. Later files may go by either name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_in_file: Option<String>,
    /// Later files get these too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replacements: Vec<Replacement>,
    /// The categories that an ARFF file lists for it, in that order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub declared: Vec<String>,
    /// The file's other spellings of the labels. Only generated code needs them, so they are not stored.
    #[serde(skip)]
    pub merged_spellings: Vec<String>,
}
