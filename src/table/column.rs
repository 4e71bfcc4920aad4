//! One typed column, and the cells that it holds.

use super::{Origin, Verbatim};
use crate::budget::may_pause;
pub use crate::message::figures::number_text;
use crate::read::Kind;
use crate::read::cell::{cased_key, is_tick};

/// The code of a blank in a category column. It sorts after every category.
pub const BLANK: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub enum Values {
    /// Finite and never −0, or NaN for a blank.
    Numbers(Vec<f64>),
    /// Each code is an index into `labels`, or [`BLANK`].
    /// Labels are ordered by value where all are numbers, else by code point. Groups keep their own order.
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
    pub origin: Origin,
    pub verbatim: Verbatim,
}

impl Column {
    pub fn new(name: impl Into<String>, values: Values) -> Self {
        Self { name: name.into(), values, origin: Origin::default(), verbatim: Verbatim::default() }
    }

    /// A number column. Whatever is not finite is a blank.
    pub fn numbers(name: impl Into<String>, values: impl IntoIterator<Item = f64>) -> Self {
        let tidy = |value: f64| if value.is_finite() { value + 0.0 } else { f64::NAN };
        Self::new(name, Values::Numbers(values.into_iter().map(tidy).collect()))
    }

    /// A category column whose labels are taken exactly as given. `None` is a blank.
    pub fn categories<'a>(name: impl Into<String>, cells: impl IntoIterator<Item = Option<&'a str>>) -> Self {
        let cells: Vec<_> = cells.into_iter().collect();
        let mut labels: Vec<&str> = cells.iter().flatten().copied().collect();
        tiny_sort::stable::sort(&mut labels);
        labels.dedup();
        let mut codes: Vec<u32> =
            cells.iter().map(|cell| cell.map_or(BLANK, |text| labels.partition_point(|&l| l < text) as u32)).collect();
        let (labels, places) = order_labels(labels.into_iter().map(String::from).collect(), |text| text.parse().ok());
        recode(&mut codes, &places);
        Self::new(name, Values::Categories { codes, labels })
    }

    pub fn len(&self) -> usize {
        match &self.values {
            Values::Numbers(values) => values.len(),
            Values::Categories { codes, .. } => codes.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The cell as it is shown: empty for a blank, and a number in the fewest digits that give it back.
    pub fn text(&self, row: usize) -> String {
        match self.cell(row) {
            Cell::Number(value) => self.notation().map_or_else(|| number_text(value), |it| it.text(value)),
            Cell::Category(code) => self.labels()[code as usize].clone(),
            Cell::Blank => String::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        match self.values {
            Values::Numbers(_) => Kind::Number,
            Values::Categories { .. } => Kind::Category,
        }
    }

    /// The same for equal cells of this column. Absent for a blank.
    #[inline]
    pub fn identity(&self, row: usize) -> Option<u64> {
        match self.cell(row) {
            Cell::Number(value) => Some(value.to_bits()),
            Cell::Category(code) => Some(code.into()),
            Cell::Blank => None,
        }
    }

    /// Whether some cells have one and the same tick, such as `x` or 1, and the others are blank.
    pub fn is_ticked_or_blank(&self) -> bool {
        let Some(first) = (0..self.len()).find(|&row| self.cell(row) != Cell::Blank) else { return false };
        let cells = || (0..self.len()).map(|row| self.cell(row));
        cells().all(|cell| cell == Cell::Blank || cell == self.cell(first))
            && cells().any(|cell| cell == Cell::Blank)
            && is_tick(&self.text(first))
    }

    /// Whether it has from two to ten different numbers, all of them whole.
    pub fn has_few_whole_numbers(&self) -> bool {
        let mut seen = Vec::new();
        let mut values = self.as_numbers().iter().filter(|value| !value.is_nan());
        let are_few = values.all(|&value| {
            if !seen.contains(&value) {
                seen.push(value);
            }
            value.fract() == 0.0 && seen.len() <= 10
        });
        are_few && seen.len() > 1 && self.notation().is_none() && self.origin.notation.is_none()
    }

    pub fn has_merged_case(&self) -> bool {
        let spellings = &self.origin.merged_spellings;
        !spellings.is_empty() && self.answers().is_none() && {
            let labels: std::collections::HashSet<String> =
                self.named_values().iter().map(|it| cased_key(it)).collect();
            spellings.iter().any(|spelling| !labels.contains(&cased_key(spelling)))
        }
    }

    /// These rows, in this order. A category that none of them has is gone, unless it is a group.
    pub fn select(&self, rows: &[u32]) -> Self {
        let values = match &self.values {
            Values::Numbers(values) => Values::Numbers(rows.iter().map(|&row| values[row as usize]).collect()),
            Values::Categories { codes, labels } => {
                let (mut codes, mut labels) =
                    (rows.iter().map(|&row| codes[row as usize]).collect::<Vec<_>>(), labels.clone());
                if self.origin.groups.is_none() {
                    drop_unused(&mut codes, &mut labels);
                }
                Values::Categories { codes, labels }
            }
        };
        Self { name: self.name.clone(), values, origin: self.origin.clone(), verbatim: self.verbatim.select(rows) }
            .forgetting_since(self)
    }

    /// The bare cells of these rows, with their codes but without labels: enough for a model to predict from.
    pub fn cells_at(&self, rows: &[u32]) -> Self {
        let values = match &self.values {
            Values::Numbers(values) => Values::Numbers(rows.iter().map(|&row| values[row as usize]).collect()),
            Values::Categories { codes, .. } => {
                Values::Categories { codes: rows.iter().map(|&row| codes[row as usize]).collect(), labels: Vec::new() }
            }
        };
        Self::new("", values)
    }

    /// Puts these categories first, in this order.
    pub(super) fn lead_with(&mut self, first: Option<&Vec<String>>) {
        let (Values::Categories { codes, labels }, Some(first)) = (&mut self.values, first) else { return };
        let others = labels.iter().filter(|label| !first.contains(label));
        let sorted: Vec<String> = first.iter().filter(|label| labels.contains(label)).chain(others).cloned().collect();
        let place = |label: &String| sorted.iter().position(|other| other == label).unwrap_or_default() as u32;
        recode(codes, &labels.iter().map(place).collect::<Vec<_>>());
        *labels = sorted;
    }

    /// Empty for a category column.
    #[inline]
    pub fn as_numbers(&self) -> &[f64] {
        if let Values::Numbers(values) = &self.values { values } else { &[] }
    }

    /// Empty for a number column.
    pub fn labels(&self) -> &[String] {
        match &self.values {
            Values::Numbers(_) => &[],
            Values::Categories { labels, .. } => labels,
        }
    }

    #[inline(always)]
    pub fn cell(&self, row: usize) -> Cell {
        match &self.values {
            Values::Numbers(values) if values[row].is_nan() => Cell::Blank,
            Values::Numbers(values) => Cell::Number(values[row]),
            Values::Categories { codes, .. } if codes[row] == BLANK => Cell::Blank,
            Values::Categories { codes, .. } => Cell::Category(codes[row]),
        }
    }
}

/// Leaves each column with these rows, in this order.
pub async fn select_rows(columns: &mut [Column], rows: &[u32]) {
    for column in columns {
        *column = column.select(rows);
        may_pause().await;
    }
}

/// Sorts labels by value where all are numbers, else by code point. Also gives each label's new place.
pub(super) fn order_labels(mut labels: Vec<String>, value: impl Fn(&str) -> Option<f64>) -> (Vec<String>, Vec<u32>) {
    let values: Option<Vec<f64>> = labels.iter().map(|label| value(label).filter(|v| v.is_finite())).collect();
    // Most comparisons end at the key, without a look at the text.
    let key = |index: usize| match &values {
        Some(values) => {
            let bits = values[index].to_bits();
            u128::from(if bits >> 63 == 0 { bits | 1 << 63 } else { !bits })
        }
        None => labels[index].bytes().chain([0; 16]).take(16).fold(0, |key, byte| key << 8 | u128::from(byte)),
    };
    let mut order: Vec<(u128, usize)> = (0..labels.len()).map(|index| (key(index), index)).collect();
    order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| labels[a.1].cmp(&labels[b.1])));
    let mut places = vec![0; labels.len()];
    for (place, &(_, old)) in order.iter().enumerate() {
        places[old] = place as u32;
    }
    (order.iter().map(|&(_, old)| std::mem::take(&mut labels[old])).collect(), places)
}

/// Replaces each code by its entry in `new_codes`. Blanks stay.
pub(super) fn recode(codes: &mut [u32], new_codes: &[u32]) {
    for code in codes {
        *code = new_codes.get(*code as usize).copied().unwrap_or(BLANK);
    }
}

fn drop_unused(codes: &mut [u32], labels: &mut Vec<String>) {
    let mut new_codes = vec![BLANK; labels.len()];
    codes.iter().filter(|&&code| code != BLANK).for_each(|&code| new_codes[code as usize] = 0);
    let mut is_used = new_codes.iter().map(|&code| code != BLANK);
    labels.retain(|_| is_used.next() == Some(true));
    new_codes.iter_mut().filter(|code| **code != BLANK).zip(0..).for_each(|(code, new)| *code = new);
    recode(codes, &new_codes);
}
