//! How one column was read, so that other files and typed values can be read the same way.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::typing::NumberStyle;
use super::{Cell, Column, Kind, Origin};
use crate::read::Decimal;
use crate::read::cell::{Numeral, Suffix, cased_key, is_blank_unless_kept, is_number, key};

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
        if let Some(notation) = &self.origin.notation {
            return notation.read(text);
        }
        NumberStyle { decimal: self.origin.decimal, is_strict: false, unit: self.unit_word() }
            .value(&Numeral::parse(text)?)
    }

    /// Its unit, unless that is a sign such as `$` or `%`, which may stand beside any number.
    pub(super) fn unit_word(&self) -> Option<String> {
        let is_word = |unit: &String| {
            matches!(Numeral::parse(&format!("0 {unit}")).and_then(|it| it.suffix), Some(Suffix::Unit(_)))
        };
        self.origin.unit.clone().filter(is_word)
    }

    pub fn codes(&self) -> CategoryLookup {
        let index = |key: &dyn Fn(&str) -> Option<String>| {
            self.labels.iter().enumerate().rev().filter_map(|(code, label)| Some((key(label)?, code as u32))).collect()
        };
        CategoryLookup { by_key: KEYS.map(|key| index(&key)) }
    }
}

/// From the strictest to the most forgiving: `Aa` is not `aa` where both are labels, and `1,50` is `1.5`.
const KEYS: [fn(&str) -> Option<String>; 3] = [|text| Some(cased_key(text)), |text| Some(key(text)), value_key];

fn value_key(text: &str) -> Option<String> {
    Some(Numeral::parse(text).filter(|_| is_number(text))?.likely_value(Decimal::Point)?.to_string())
}

/// Finds a schema's category from any spelling of it.
pub struct CategoryLookup {
    by_key: [HashMap<String, u32>; 3],
}

impl CategoryLookup {
    pub fn find(&self, text: &str) -> Option<u32> {
        KEYS.iter().zip(&self.by_key).find_map(|(key, codes)| codes.get(&key(text)?).copied())
    }
}
