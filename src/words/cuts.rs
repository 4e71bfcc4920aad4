//! The two sides of a cut, as each kind of column is spoken of: "≤ 3", "before 20 Mar 2025", "after 21:45".

use super::Names;
use crate::message;
use crate::message::{Joint, Message};
use crate::table::notation::{DurationStyle, Notation, includes};

#[derive(Clone, Copy, PartialEq)]
enum CutWording {
    Signs,
    /// The bound is the first day or moment of the second side.
    Days,
    Moments,
    /// As days are, but many languages put an article before a day and not before a time.
    StrictTimes,
    /// The threshold itself goes with the higher values.
    StrictSigns,
}

impl Names<'_> {
    fn manner(&self, column: usize, strict: bool) -> CutWording {
        match self.data.table.columns[column].notation() {
            Some(Notation::Date(dates)) if dates.are_days() => CutWording::Days,
            Some(Notation::Date(_)) if strict => CutWording::Days,
            Some(Notation::Time { .. }) if strict => CutWording::StrictTimes,
            Some(Notation::Date(_) | Notation::Time { .. }) => CutWording::Moments,
            _ if strict => CutWording::StrictSigns,
            _ => CutWording::Signs,
        }
    }

    /// What stands for a threshold in a column that is not plain numbers.
    pub(super) fn notated_bound(&self, column: usize, threshold: f64) -> Option<Message> {
        let value = if self.manner(column, false) == CutWording::Days { threshold + 1.0 } else { threshold };
        self.notated(column, value)
    }

    pub(super) fn notated(&self, column: usize, value: f64) -> Option<Message> {
        Some(match self.data.table.columns[column].notation()?.message(value) {
            Message::Text(text) if text.is_empty() => message!("no-answers"),
            Message::Text(text) => self.text(&text),
            other => other,
        })
    }

    /// The label of a branch, given what [`Names::threshold`] made of its threshold.
    pub(super) fn side(&self, column: usize, threshold: Message, child: usize, strict: bool) -> Message {
        match (self.manner(column, strict), child) {
            (CutWording::StrictSigns, 0) => message!("under", threshold),
            (CutWording::StrictSigns, _) => message!("at-least", threshold),
            (CutWording::Signs, 0) => message!("at-most", threshold),
            (CutWording::Signs, _) => message!("over", threshold),
            (CutWording::Days, 0) => message!("before-day", day = threshold),
            (CutWording::Days, _) => message!("from-day", day = threshold),
            (CutWording::StrictTimes, 0) => message!("before-time", time = threshold),
            (CutWording::StrictTimes, _) => message!("from-time", time = threshold),
            (CutWording::Moments, 0) => message!("up-to-moment", moment = threshold),
            (CutWording::Moments, _) => message!("after-moment", moment = threshold),
        }
    }

    /// A branch's label, to follow the column's name. Words need a verb, which signs do not.
    pub(super) fn with_verb(&self, column: usize, side: Message) -> Message {
        if self.manner(column, false) == CutWording::Signs { side } else { message!("is-when", side) }
    }

    /// That the column lies between two thresholds.
    pub(super) fn between(&self, column: usize, over: Message, at_most: Message, strict: bool) -> Message {
        let (manner, column) = (self.manner(column, strict), self.column(column));
        match manner {
            CutWording::Signs => message!("rule-between", over, column, at_most),
            CutWording::StrictSigns => message!("rule-between-strict", at_least = over, column, under = at_most),
            CutWording::Days => message!("rule-between-days", column, first = over, end = at_most),
            CutWording::StrictTimes => message!("rule-between-times", column, first = over, end = at_most),
            CutWording::Moments => message!("rule-between-moments", column, after = over, last = at_most),
        }
    }

    /// A standard deviation of the target, where that is a time or a duration.
    pub(super) fn notated_spread(&self, seconds: f64) -> Option<Message> {
        let style = match self.data.table.columns[self.data.target_column].notation()? {
            _ if self.data.is_residual => return None,
            &Notation::Duration { style } => style,
            Notation::Time { .. } => DurationStyle::Units,
            _ => return None,
        };
        Some(Notation::Duration { style }.message(to_sensible_seconds(seconds)))
    }

    /// The target's mean, where it is not a plain number.
    pub(super) fn notated_mean(&self, mean: f64) -> Option<Message> {
        let target = Some(self.data.target_column).filter(|_| !self.data.is_residual)?;
        let is_seconds = self.data.table.columns[target].dates().is_none();
        self.notated(target, if is_seconds { to_sensible_seconds(mean) } else { mean })
    }

    /// "with Art and Sport" for a `set` of answers, or for an empty one "without" all that were `asked` about.
    pub fn some_answers(&self, column: usize, set: f64, asked: f64) -> Message {
        let (holds, count) = (set > 0.0, self.data.table.columns[column].named_values().len() as u32);
        let named = (0..count).filter(|&answer| includes(if holds { set } else { asked }, answer));
        let answer =
            Message::list(if holds { Joint::And } else { Joint::Or }, named.map(|it| self.one_answer(column, it)));
        message!("answer-includes", holds, answer)
    }

    /// One of the several answers of a column.
    pub fn one_answer(&self, column: usize, answer: u32) -> Message {
        self.text(&self.data.table.columns[column].named_values()[answer as usize])
    }
}

/// Whole seconds, or hundredths in what takes under ten minutes.
fn to_sensible_seconds(seconds: f64) -> f64 {
    if seconds < 600.0 { (seconds * 100.0).round() / 100.0 } else { seconds.round() }
}
