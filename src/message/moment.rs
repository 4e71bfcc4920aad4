//! Dates and times of day, which the catalogue words as its language does.

use jiff::civil::DateTime;
use jiff::{SignedDuration, civil};
use serde::Serialize;
use tsify::Tsify;

/// Which parts of a moment are shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum MomentStyle {
    Date,
    DateAndTime,
    /// With seconds only if there are any.
    Time,
    Weekday,
    Month,
    MonthAndYear,
}

pub const EPOCH: DateTime = civil::datetime(1970, 1, 1, 0, 0, 0, 0);

/// So many seconds after 1970 began, to the millisecond and within the calendar's range.
pub fn date_time(seconds: f64) -> DateTime {
    EPOCH.saturating_add(SignedDuration::from_millis((seconds * 1000.0).round() as i64))
}

pub fn seconds_at(moment: DateTime) -> f64 {
    moment.duration_since(EPOCH).as_secs_f64()
}

/// `09:05`, `09:05:30` or `09:05:30.25`.
pub fn time_text(moment: DateTime) -> String {
    let whole =
        format!("{:02}:{:02}:{:02}.{:03}", moment.hour(), moment.minute(), moment.second(), moment.millisecond());
    let text = whole.trim_end_matches('0').trim_end_matches('.');
    text.strip_suffix(":00").unwrap_or(text).to_owned()
}
