//! Numbers as people read them.

use super::Wording;
use crate::evaluate::Pool;
use crate::table::{Task, number_text};

/// Under this many rows, a score is told as a count.
pub const FEW_ROWS: usize = 30;

/// 1372, and 100,000.
pub fn count(number: usize) -> String {
    let digits = number.to_string();
    if number < 10_000 {
        return digits;
    }
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// "1 leaf", "2 leaves".
pub fn counted(number: usize, one: &str, many: &str) -> String {
    format!("{} {}", count(number), if number == 1 { one } else { many })
}

pub fn rows(number: usize) -> String {
    counted(number, "row", "rows")
}

/// "a, b or c", cut short after `most` items.
pub fn list(items: impl ExactSizeIterator<Item = String>, last_word: &str, most: usize) -> String {
    let total = items.len();
    let mut items: Vec<String> = items.take(if total > most + 1 { most } else { total }).collect();
    if items.len() < total {
        items.push(format!("{} more", count(total - items.len())));
    }
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {last_word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

fn significant(value: f64, digits: usize) -> f64 {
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
    pub fn measure(self, value: f64) -> String {
        fixed(value, self.places())
    }

    /// A value of the target, or an error in its units.
    pub fn amount(self, value: f64) -> String {
        let places = self.places().saturating_sub(1);
        let leading_zeros = if value != 0.0 && value.abs() < 0.1 { (-value.abs().log10()) as usize } else { 0 };
        if leading_zeros > 4 {
            number_text(significant(value, places.max(2)))
        } else {
            fixed(value, places + leading_zeros)
        }
    }

    /// Never 100% for less than all.
    pub fn percent(self, share: f64) -> String {
        let text = |places: usize| fixed(100.0 * share, places);
        let places = self.places().saturating_sub(2);
        let is_honest = |text: &String| share >= 1.0 - 1e-12 || !text.starts_with("100");
        format!("{}%", (places..places + 8).map(text).find(is_honest).unwrap_or_else(|| text(places)))
    }

    /// `all_rows` are those that were tested in all folds together.
    pub fn score(self, pool: &Pool, all_rows: usize) -> String {
        match pool.task {
            Task::Regress => self.amount(pool.score()),
            Task::Classify if all_rows < FEW_ROWS => format!("{} of {}", pool.rows - pool.loss as usize, pool.rows),
            Task::Classify => self.percent(pool.score()),
        }
    }

    /// "21 of 344 wrong (6.1%)".
    pub fn loss(self, task: Task, rows: usize, loss: f64) -> String {
        let mean = loss / rows as f64;
        match task {
            Task::Classify => format!("{} of {} wrong ({})", count(loss as usize), count(rows), self.percent(mean)),
            Task::Regress => {
                let [sum, mean, root] = [loss, mean, mean.sqrt()].map(|value| self.amount(value));
                format!("squared error {sum} (MSE {mean}, RMSE {root})")
            }
        }
    }

    pub fn brief_loss(self, task: Task, rows: usize, loss: f64) -> String {
        match task {
            Task::Classify => self.loss(task, rows, loss),
            Task::Regress => format!("RMSE {}", self.amount((loss / rows as f64).sqrt())),
        }
    }

    /// A long threshold is shortened and marked ≈, but only as far as stays within `gap`, so that it divides alike.
    pub fn threshold(self, threshold: f64, gap: Option<(f64, f64)>) -> String {
        let least = self.places() + 1;
        let Some((low, high)) = gap.filter(|_| significant(threshold, least.max(7)) != threshold) else {
            return number_text(threshold);
        };
        let whole_digits = if (1.0..1e9).contains(&threshold.abs()) { threshold.abs().log10() as usize + 1 } else { 0 };
        let mut roundings = (least.max(whole_digits)..17).map(|digits| significant(threshold, digits));
        match roundings.find(|short| (low..high).contains(short)) {
            Some(short) if short != threshold => format!("≈{}", number_text(short)),
            _ => number_text(threshold),
        }
    }
}
