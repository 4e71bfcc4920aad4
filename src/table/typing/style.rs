//! How a column's cells are to be read.

use crate::read::Decimal;
use crate::read::cell::{Numeral, Suffix, unit_key};

#[derive(Debug, Clone, PartialEq)]
pub enum ColumnType {
    Numbers(NumberStyle),
    Categories,
    /// Dates, times of day or durations.
    Stamps,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct NumberStyle {
    pub decimal: Decimal,
    /// A cell with the other mark is no number.
    pub is_strict: bool,
    /// As the file writes it.
    pub unit: Option<String>,
}

impl NumberStyle {
    /// Absent for a stray.
    pub fn value(&self, numeral: &Numeral) -> Option<f64> {
        let value = if self.is_strict { numeral.value(self.decimal) } else { numeral.likely_value(self.decimal) }?;
        match (&numeral.suffix, &self.unit) {
            (None | Some(Suffix::Label), _) => Some(value),
            (Some(Suffix::Unit(unit)), Some(own)) => (unit == own || unit_key(unit) == unit_key(own)).then_some(value),
            // Through text, since 1.1 × 1000 is not quite 1100.
            (Some(Suffix::Scale(power)), None) => {
                format!("{value}e{power}").parse().ok().filter(|it: &f64| it.is_finite())
            }
            (Some(Suffix::Unit(_)), None) | (Some(Suffix::Scale(_)), Some(_)) => None,
        }
    }
}
