//! How one column was read, so that other files and typed values can be read the same way.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::typing::{NumberStyle, Numeral, cased_key, is_blank_unless_kept, is_number, key};
use super::{Cell, Column, Decimal, Groups, Kind};

/// How a column's text became its values.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Origin {
    pub decimal: Decimal,
    /// What stood beside each number, such as `cm`, `%` or `$`.
    pub unit: Option<String>,
    pub groups: Option<Groups>,
    pub keep_na: bool,
    /// The file gave the column no name.
    pub is_unnamed: bool,
    /// The column said how many rows each row stands for.
    pub is_count: bool,
    /// How many columns its file had, if that file had no header.
    pub headerless_width: Option<usize>,
    /// The file's other spellings of the labels. Only generated code needs them, so they are not stored.
    #[serde(skip)]
    pub merged_spellings: Vec<String>,
}

/// A column without its rows.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Schema {
    pub name: String,
    pub kind: Kind,
    #[serde(default)]
    pub labels: Vec<String>,
    #[serde(default)]
    pub origin: Origin,
}

impl Column {
    pub fn schema(&self) -> Schema {
        Schema {
            name: self.name.clone(),
            kind: self.kind(),
            labels: self.labels().to_vec(),
            origin: self.origin.clone(),
        }
    }
}

impl Schema {
    /// Reads one typed value. An unseen category is `Cell::Category(labels.len())`.
    /// A column that was cut into groups takes a group's name or a number.
    pub fn cell(&self, text: &str) -> Cell {
        if self.kind == Kind::Number {
            return self.number(text).map_or(Cell::Blank, Cell::Number);
        }
        if let Some(code) = self.codes().find(text) {
            return Cell::Category(code);
        }
        let group = self.origin.groups.as_ref().zip(self.number(text)).map(|(groups, value)| groups.code(value));
        match group {
            _ if is_blank_unless_kept(text, self.origin.keep_na) => Cell::Blank,
            Some(code) => Cell::Category(code.min(self.labels.len() as u32)),
            None => Cell::Category(self.labels.len() as u32),
        }
    }

    fn number(&self, text: &str) -> Option<f64> {
        let unit = self.origin.unit.as_deref().map(str::to_lowercase);
        NumberStyle { decimal: self.origin.decimal, is_strict: false, unit }.value(&Numeral::parse(text)?)
    }

    pub fn codes(&self) -> Codes {
        let index = |key: &dyn Fn(&str) -> Option<String>| {
            self.labels.iter().enumerate().rev().filter_map(|(code, label)| Some((key(label)?, code as u32))).collect()
        };
        Codes { by_key: KEYS.map(|key| index(&key)) }
    }
}

/// From the strictest to the most forgiving: `Aa` is not `aa` where both are labels, and `1,50` is `1.5`.
const KEYS: [fn(&str) -> Option<String>; 3] = [|text| Some(cased_key(text)), |text| Some(key(text)), value_key];

fn value_key(text: &str) -> Option<String> {
    Some(Numeral::parse(text).filter(|_| is_number(text))?.likely_value(Decimal::Point)?.to_string())
}

/// Finds a schema's category from any spelling of it.
pub struct Codes {
    by_key: [HashMap<String, u32>; 3],
}

impl Codes {
    pub fn find(&self, text: &str) -> Option<u32> {
        KEYS.iter().zip(&self.by_key).find_map(|(key, codes)| codes.get(&key(text)?).copied())
    }
}
