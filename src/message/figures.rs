//! How numbers are rounded for people to read. The catalogue only gives them their decimal mark.

use serde::Deserialize;
use tsify::Tsify;

use super::Message;
use crate::message;

#[derive(Debug, Clone, Copy, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase", default)]
pub struct Wording {
    /// Of impurities and gains, 3 unless given. Means show one fewer, and percentages two fewer.
    pub decimals: u8,
    /// Speak of rows and mistakes only, for pupils who have not met impurity.
    pub counts_only: bool,
    /// Scores of classes count the rows that are wrong, not those that are right.
    pub errors: bool,
}

impl Default for Wording {
    fn default() -> Self {
        Self { decimals: 3, counts_only: false, errors: false }
    }
}

/// A number in full, in as few digits as tell it from every other.
pub fn exact(value: f64) -> Message {
    Message::Figure { digits: number_text(value) }
}

/// A number of rows, which is a fraction where blanks were shared: to two decimals, but never 0 for some.
pub fn rounded_rows(rows: f64) -> f64 {
    if rows < 1e-9 { 0.0 } else { (rows * 100.0).round().max(1.0) / 100.0 }
}

pub fn rows(rows: f64) -> Message {
    Message::Count(rounded_rows(rows))
}

pub fn number_text(value: f64) -> String {
    match value {
        _ if f64::from(value as i32) == value => (value as i32).to_string(),
        _ if (1e-7..1e21).contains(&value.abs()) => value.to_string(),
        _ => format!("{value:e}"),
    }
}

pub fn significant(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits.saturating_sub(1)).parse().unwrap_or(value)
}

/// To so many decimals, but never 0.000 for what is not zero. Halves round up, as on a calculator.
fn fixed(value: f64, decimals: usize) -> String {
    let scale = 10f64.powi(decimals as i32);
    let rounded = (significant(value * scale, 15)).round() / scale + 0.0;
    match () {
        () if value.abs() >= 1e12 => format!("{value:.*e}", decimals.max(1)),
        () if rounded == 0.0 && value != 0.0 => number_text(significant(value, decimals.clamp(1, 2))),
        () => format!("{rounded:.decimals$}"),
    }
}

impl Wording {
    fn places(self) -> usize {
        self.decimals.min(12).into()
    }

    /// An impurity or a gain.
    pub fn measure(self, value: f64) -> Message {
        Message::Figure { digits: fixed(value, self.places()) }
    }

    /// What a reader would type into a calculator for [`Self::measure`].
    pub fn as_typed(self, value: f64) -> f64 {
        fixed(value, self.places()).parse().unwrap_or(f64::NAN)
    }

    /// A value of the target, or an error in its units.
    pub fn amount(self, value: f64) -> Message {
        let places = self.places().saturating_sub(1);
        let leading_zeros = if value != 0.0 && value.abs() < 0.1 { (-value.abs().log10()) as usize } else { 0 };
        if leading_zeros > 4 {
            exact(significant(value, places.max(2)))
        } else {
            Message::Figure { digits: fixed(value, places + leading_zeros) }
        }
    }

    /// A share in hundredths, and never 100 for less than all.
    pub fn hundredths(self, share: f64) -> Message {
        let text = |places: usize| fixed(100.0 * share, places);
        let places = self.places().saturating_sub(2);
        let is_honest = |text: &String| share >= 1.0 - 1e-12 || !text.starts_with("100");
        Message::Figure { digits: (places..places + 8).map(text).find(is_honest).unwrap_or_else(|| text(places)) }
    }

    pub fn percent(self, share: f64) -> Message {
        message!("percent", number = self.hundredths(share))
    }

    /// A long threshold is shortened and marked ≈, but only as far as stays within `gap`, so that it divides alike.
    pub fn threshold(self, threshold: f64, gap: Option<(f64, f64)>, strict: bool) -> Message {
        // An unrounded middle just under 42.35 sends every value that people would type as 42.35 itself would.
        let threshold = if strict {
            threshold.max(significant(threshold, 15).min(gap.map_or(threshold, |it| it.1)))
        } else {
            threshold
        };
        let least = self.places() + 1;
        let Some((low, high)) = gap.filter(|_| significant(threshold, least.max(7)) != threshold) else {
            return exact(threshold);
        };
        let whole_digits = if (1.0..1e9).contains(&threshold.abs()) { threshold.abs().log10() as usize + 1 } else { 0 };
        let mut roundings = (least.max(whole_digits)..17).map(|digits| significant(threshold, digits));
        match roundings.find(|&short| if strict { low < short && short <= high } else { (low..high).contains(&short) })
        {
            Some(short) if short != threshold => message!("roughly", number = exact(short)),
            _ => exact(threshold),
        }
    }
}
