//! Cuts a number column into named groups.

use super::column::number_text;
use super::{BLANK, Column, NumberGroups, ReadError, Values, Verbatim};
use crate::message;
use crate::read::note::quote;

impl NumberGroups {
    /// A name for each group, from the lowest up. Models and files hold these as values, so they are never translated.
    pub fn labels(&self) -> Vec<String> {
        let label = |group: usize| {
            let cut = |index: usize| self.cuts.get(index).map(|&cut| number_text(cut));
            match (self.names.get(group).map(|name| name.trim()), group.checked_sub(1).and_then(cut), cut(group)) {
                (Some(name), ..) if !name.is_empty() => name.to_owned(),
                (_, Some(low), Some(high)) => format!("over {low} up to {high}"),
                (_, Some(low), None) => format!("over {low}"),
                (_, None, Some(high)) => format!("up to {high}"),
                (_, None, None) => "all".to_owned(),
            }
        };
        (0..=self.cuts.len()).map(label).collect()
    }

    pub(super) fn code(&self, value: f64) -> u32 {
        if value.is_nan() { BLANK } else { self.cuts.partition_point(|&cut| cut < value) as u32 }
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        let mut labels = self.labels();
        tiny_sort::stable::sort(&mut labels);
        let fault = if !self.cuts.iter().all(|cut| cut.is_finite()) || !self.cuts.is_sorted_by(|a, b| a < b) {
            message!("groups-not-rising")
        } else if self.names.len() > labels.len() {
            message!("groups-too-many-names", names = self.names.len(), groups = labels.len())
        } else if let Some(pair) = labels.windows(2).find(|pair| pair[0] == pair[1]) {
            message!("groups-same-name", name = quote(&pair[0]))
        } else {
            return Ok(());
        };
        Err(ReadError::BadCall(fault))
    }

    pub(super) fn apply(&self, column: &mut Column) -> Result<(), ReadError> {
        match &column.values {
            Values::Numbers(values) if values.iter().any(|value| !value.is_nan()) => {
                let codes = values.iter().map(|&value| self.code(value)).collect();
                column.values = Values::Categories { codes, labels: self.labels() };
                column.origin.groups = Some(self.clone());
                column.verbatim = Verbatim::default();
                Ok(())
            }
            _ => Err(ReadError::BadCall(message!("groups-no-numbers", column = quote(&column.name)))),
        }
    }
}
