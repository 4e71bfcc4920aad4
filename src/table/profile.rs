//! A small picture of a column's values.

use serde::Serialize;
use tsify::Tsify;

use super::notation::{Notation, includes};
use super::{BLANK, Column, Values};
use crate::message::Message;

const BINS: usize = 16;
const COMMONEST: usize = 8;

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    pub blanks: usize,
    pub picture: Picture,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Picture {
    /// Rows in bins of equal width from `min` to `max`. Whole numbers in a short range get a bin each.
    /// `ends` are the two in words, where they are dates or times.
    Histogram { min: f64, max: f64, bins: Vec<usize>, ends: Option<[Message; 2]> },
    /// The commonest first, unless they have an order, and how many categories there are in all.
    Categories { commonest: Vec<CategoryCount>, categories: usize },
    /// Every cell is blank.
    Empty,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CategoryCount {
    pub label: String,
    pub count: usize,
}

impl Profile {
    pub fn of(column: &Column) -> Self {
        let (filled, picture) = match &column.values {
            Values::Numbers(values) if !column.named_values().is_empty() => named(values, column),
            Values::Numbers(values) => histogram(values, column.notation()),
            Values::Categories { codes, labels } => commonest(codes, labels),
        };
        Self { blanks: column.len() - filled, picture: if filled == 0 { Picture::Empty } else { picture } }
    }
}

fn histogram(values: &[f64], notation: Option<&Notation>) -> (usize, Picture) {
    let filled = || values.iter().copied().filter(|value| !value.is_nan());
    let (min, max) = ends(values);
    let is_short_range = min == max || (max - min < BINS as f64 && filled().all(|value| value.fract() == 0.0));
    let mut bins = vec![0; if is_short_range { (max - min) as usize + 1 } else { BINS }];
    count_into(&mut bins, values, (min, max));
    let ends = notation.map(|notation| [min, max].map(|end| notation.message(end)));
    (bins.iter().sum(), Picture::Histogram { min, max, bins, ends })
}

/// A blank is neither lower nor higher than anything.
#[inline(never)]
fn ends(values: &[f64]) -> (f64, f64) {
    let (mut min, mut max) = (f64::INFINITY, f64::NEG_INFINITY);
    for &value in values {
        (min, max) = (if value < min { value } else { min }, if value > max { value } else { max });
    }
    (min, max)
}

#[inline(never)]
fn count_into(bins: &mut [usize], values: &[f64], (min, max): (f64, f64)) {
    let last = bins.len() - 1;
    for value in values.iter().filter(|value| !value.is_nan()) {
        // In halves, since the range itself can overflow.
        let share = (value / 2.0 - min / 2.0) / (max / 2.0 - min / 2.0);
        bins[((share * (last + 1) as f64) as usize).min(last)] += 1;
    }
}

/// Of ordered categories, or of single answers.
fn named(values: &[f64], column: &Column) -> (usize, Picture) {
    let has_answers = column.answers().is_some();
    let entry = |(place, label): (u32, &String)| {
        let is_it = |&&value: &&f64| if has_answers { includes(value, place) } else { value == f64::from(place) };
        CategoryCount { label: label.clone(), count: values.iter().filter(is_it).count() }
    };
    let mut commonest: Vec<CategoryCount> = (0..).zip(column.named_values()).map(entry).collect();
    if has_answers {
        tiny_sort::stable::sort_by_key(&mut commonest, |answer| std::cmp::Reverse(answer.count));
    }
    commonest.truncate(COMMONEST);
    let filled = values.iter().filter(|value| !value.is_nan()).count();
    (filled, Picture::Categories { commonest, categories: column.named_values().len() })
}

fn commonest(codes: &[u32], labels: &[String]) -> (usize, Picture) {
    let mut counts = vec![0; labels.len()];
    for &code in codes.iter().filter(|&&code| code != BLANK) {
        counts[code as usize] += 1;
    }
    let mut order: Vec<usize> = (0..labels.len()).collect();
    tiny_sort::stable::sort_by(&mut order, |&a, &b| counts[b].cmp(&counts[a]).then(a.cmp(&b)));
    let entry = |&code: &usize| CategoryCount { label: labels[code].clone(), count: counts[code] };
    let commonest = order.iter().take(COMMONEST).map(entry).collect();
    (counts.iter().sum(), Picture::Categories { commonest, categories: labels.len() })
}
