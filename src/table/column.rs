//! One typed column, and the cells that it holds.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The code of a blank in a category column. It sorts after every category.
pub const BLANK: u32 = u32::MAX;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Number,
    Category,
}

#[derive(Debug, Clone)]
pub enum Values {
    /// Finite and never −0, or NaN for a blank.
    Numbers(Vec<f64>),
    /// Each code is an index into `labels`, or [`BLANK`].
    /// Labels are ordered by value where all are numbers, else by code point.
    Categories { codes: Vec<u32>, labels: Vec<String> },
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cell {
    Number(f64),
    Category(u32),
    Blank,
}

#[derive(Debug, Clone)]
pub struct Column {
    pub name: String,
    pub values: Values,
}

impl Column {
    /// A number column. Whatever is not finite is a blank.
    pub fn numbers(name: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        let tidy = |value: f64| if value.is_finite() { value + 0.0 } else { f64::NAN };
        Self { name: name.into(), values: Values::Numbers(values.into_iter().map(tidy).collect()) }
    }

    pub fn kind(&self) -> Kind {
        match self.values {
            Values::Numbers(_) => Kind::Number,
            Values::Categories { .. } => Kind::Category,
        }
    }

    /// Empty for a number column.
    pub fn labels(&self) -> &[String] {
        match &self.values {
            Values::Numbers(_) => &[],
            Values::Categories { labels, .. } => labels,
        }
    }

    #[inline]
    pub fn cell(&self, row: usize) -> Cell {
        match &self.values {
            Values::Numbers(values) if values[row].is_nan() => Cell::Blank,
            Values::Numbers(values) => Cell::Number(values[row]),
            Values::Categories { codes, .. } if codes[row] == BLANK => Cell::Blank,
            Values::Categories { codes, .. } => Cell::Category(codes[row]),
        }
    }
}
