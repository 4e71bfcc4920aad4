//! The texts that a category may have once pandas or a database has loaded its table.

use std::collections::HashSet;

use super::iso_dates::iso_forms;
use crate::message::figures::number_text;
use crate::table::{Schema, key};

/// The words that are loaded as booleans, the true one first.
const BOOLEANS: [[&str; 2]; 4] = [["true", "false"], ["yes", "no"], ["t", "f"], ["y", "n"]];

/// For each category, its label and then its other spellings. No spelling belongs to two.
pub(super) fn spellings(column: &Schema) -> Vec<Vec<String>> {
    let codes = column.codes();
    let mut taken: HashSet<String> = column.labels.iter().cloned().collect();
    let mut spellings: Vec<Vec<String>> = column.labels.iter().map(|label| vec![label.clone()]).collect();
    // Where the engine knows a text, its category wins over the one that the text was made from.
    let mut add = |text: String, made_from: Option<usize>| {
        if let Some(code) = codes.find(&text).map(|code| code as usize).or(made_from)
            && taken.insert(text.clone())
        {
            spellings[code].push(text);
        }
    };
    for text in &column.origin.merged_spellings {
        add(text.clone(), None);
        add(text.trim().to_owned(), None);
    }
    let is_boolean = column.labels.iter().all(|label| !as_boolean(label).is_empty());
    for (code, label) in column.labels.iter().enumerate() {
        letter_cases(label).into_iter().for_each(|text| add(text, None));
        as_boolean(label).iter().filter(|_| is_boolean).for_each(|&text| add(text.to_owned(), Some(code)));
        as_number(label).into_iter().for_each(|text| add(text, Some(code)));
    }
    iso_forms(&column.labels).into_iter().for_each(|(code, text)| add(text, Some(code)));
    spellings
}

/// Whether `YES` is read as `Yes` in this column. It is not where only letter case tells categories apart.
pub(super) fn ignores_case(column: &Schema) -> bool {
    column.labels.iter().map(|label| key(label)).collect::<HashSet<_>>().len() == column.labels.len()
}

/// `été`, `Été` and `ÉTÉ`.
pub(super) fn letter_cases(text: &str) -> [String; 3] {
    let lower = text.to_lowercase();
    let (first, rest) = lower.split_at(lower.ceil_char_boundary(1));
    [lower.clone(), first.to_uppercase() + rest, text.to_uppercase()]
}

/// A boolean's text is `true`, except in SQLite, which stores it as 1.
fn as_boolean(label: &str) -> &'static [&'static str] {
    match BOOLEANS.iter().find_map(|words| words.iter().position(|word| word.eq_ignore_ascii_case(label))) {
        Some(0) => &["true", "1", "1.0"],
        Some(_) => &["false", "0", "0.0"],
        None => &[],
    }
}

/// `007` is loaded as 7, or as 7.0 in a column that has blanks.
pub(super) fn as_number(label: &str) -> Vec<String> {
    let value = label.parse::<f64>().ok().filter(|value| value.is_finite());
    value.into_iter().flat_map(|value| [number_text(value), format!("{value:?}")]).collect()
}
