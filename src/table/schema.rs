//! How one column was read, so that other files and typed values can be read the same way.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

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
    pub fn cell(&self, text: &str) -> Cell {
        let text = text.trim();
        match self.kind {
            _ if text.is_empty() => Cell::Blank,
            Kind::Number => text.parse().ok().filter(|value: &f64| value.is_finite()).map_or(Cell::Blank, Cell::Number),
            Kind::Category => {
                Cell::Category(self.labels.iter().position(|label| label == text).unwrap_or(self.labels.len()) as u32)
            }
        }
    }
}
