//! Columns that the search sees as numbers, but that people write otherwise: dates, times, ordered categories and sets
//! of answers. A [`Notation`] goes from a cell's text to its number and back.

mod answers;
mod calendar;
mod duration;
mod order;
mod rewrite;
mod ticks;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::message::moment::{MomentStyle, date_time, time_text};
use crate::read::cell::stamp::{SECONDS_A_DAY, Stamp, StampShape};
use crate::read::cell::{cased_key, is_blank, key};
use crate::read::{ColumnKind, DatePart};
pub use answers::{Answers, includes};
pub use calendar::Dates;
pub use duration::DurationStyle;
pub use ticks::Tick;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Notation {
    /// Days since 1970, or the number of a date's part.
    Date(Dates),
    /// Seconds since midnight. A time before `day_start` counts as the next day's, so that 00:30 can follow 23:45.
    Time { day_start: f64 },
    /// Seconds.
    Duration { style: DurationStyle },
    /// The place of a category among the `steps`.
    Ranks { steps: Vec<String> },
    /// A bit for each answer.
    Answers(Answers),
}

impl Notation {
    pub fn kind(&self) -> ColumnKind {
        match self {
            Self::Date(_) => ColumnKind::Date,
            Self::Time { .. } => ColumnKind::Time,
            Self::Duration { .. } => ColumnKind::Duration,
            Self::Ranks { .. } => ColumnKind::Category,
            Self::Answers(_) => ColumnKind::Answers,
        }
    }

    /// The steps or the answers; nothing for the others.
    pub fn names(&self) -> &[String] {
        match self {
            Self::Ranks { steps } => steps,
            Self::Answers(answers) => &answers.names,
            _ => &[],
        }
    }

    /// Whether its numbers measure something, so that they have a mean.
    pub fn is_measure(&self) -> bool {
        match self {
            Self::Date(dates) => matches!(dates.part, None | Some(DatePart::Year)),
            Self::Time { .. } | Self::Duration { .. } => true,
            Self::Ranks { .. } | Self::Answers(_) => false,
        }
    }

    /// Nothing for a blank, or for a text that is not written so.
    pub fn read(&self, text: &str) -> Option<f64> {
        match self {
            Self::Ranks { steps } => {
                let place = |key: fn(&str) -> String| steps.iter().position(|step| key(step) == key(text));
                place(cased_key).or_else(|| place(key)).map(|place| place as f64)
            }
            _ if is_blank(text) => None,
            Self::Answers(answers) => Some(answers.read(text)),
            Self::Date(dates) => dates.read_part(text).or_else(|| self.value(&Stamp::parse(text)?)),
            Self::Time { .. } | Self::Duration { .. } => self.value(&Stamp::parse(text)?),
        }
    }

    pub(super) fn value(&self, stamp @ Stamp { shape, readings }: &Stamp) -> Option<f64> {
        match self {
            Self::Date(dates) if StampShape::DATES.contains(shape) => dates.value(stamp),
            &Self::Time { day_start } if StampShape::TIMES.contains(shape) && readings[0] <= SECONDS_A_DAY => {
                let seconds = if readings[0] == SECONDS_A_DAY { 0.0 } else { readings[0] };
                Some(if seconds < day_start { seconds + SECONDS_A_DAY } else { seconds })
            }
            Self::Duration { style } if StampShape::DURATIONS.contains(shape) => {
                Some(readings[usize::from(*style != DurationStyle::Units)])
            }
            _ => None,
        }
    }

    /// Text that [`Notation::read`] gives back as the same value, in any language.
    pub fn text(&self, value: f64) -> String {
        match self {
            Self::Date(dates) => dates.text(value),
            Self::Time { .. } => time_text(date_time(value)),
            Self::Duration { style } => style.text(value),
            Self::Ranks { steps } => steps.get(value as usize).cloned().unwrap_or_default(),
            Self::Answers(answers) => answers.text(value),
        }
    }

    /// A value as people read it. One that lies between two days or two steps shows as the lower.
    pub fn message(&self, value: f64) -> Message {
        match self {
            Self::Date(dates) => dates.message(value),
            Self::Time { .. } => MomentStyle::Time.of(value),
            _ => self.text(value).into(),
        }
    }
}
