//! Values that were replaced or made blank before training. Generated code does the same, as a predicted file does.

use super::spellings::{as_number, ignores_case};
use super::ways::{Reading, without_order};
use crate::table::notation::Dates;
use crate::table::{Schema, key};

pub(super) struct Replacements<'a> {
    /// Each text that is sought, with what takes its place. The first that matches counts.
    pub pairs: Vec<(String, &'a str)>,
    pub ignore_case: bool,
    /// A cell also matches if this gives it the text's value, so that -999 takes -999.0 along.
    pub by_value: Option<Reading<'a>>,
}

impl<'a> Replacements<'a> {
    pub fn of(column: &'a Schema) -> Option<Self> {
        let (all, named) = (&column.origin.replacements, without_order(column));
        let (mut pairs, mut ignore_case) = (Vec::new(), ignores_case(&named));
        for replacement in all {
            let (from, to) = (&replacement.from, &replacement.to[..]);
            let loaded = as_number(from).into_iter().filter(|text| !named.labels.contains(text));
            pairs.push((from.clone(), to));
            pairs.extend(loaded.filter(|text| text != from).map(|text| (text, to)));
            ignore_case &= !named.labels.iter().any(|label| label != from && label != to && key(label) == key(from));
        }
        let by_value = match Reading::of(column) {
            Reading::Category | Reading::Answers(_) => None,
            Reading::Group(_) => Some(Reading::Number),
            // To replace one date is not to replace all of its weekday.
            Reading::Date(dates) => Some(Reading::Date(Dates { part: None, ..dates })),
            other => Some(other),
        };
        (!all.is_empty()).then_some(Self { pairs, ignore_case, by_value })
    }
}
