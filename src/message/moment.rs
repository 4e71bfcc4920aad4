//! Dates and times of day, which the catalogue words as its language does.

use serde::Serialize;
use time::{Date, Duration, UtcDateTime};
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

/// So many seconds after 1970 began, to the millisecond and within the calendar's range.
pub fn date_time(seconds: f64) -> UtcDateTime {
    UtcDateTime::UNIX_EPOCH.saturating_add(Duration::milliseconds((seconds * 1000.0).round() as i64))
}

pub fn seconds_at(moment: UtcDateTime) -> f64 {
    moment.unix_timestamp() as f64 + f64::from(moment.millisecond()) / 1000.0
}

/// The days from the start of 1970 to a date, if the calendar has it.
pub fn days_to(year: i32, month: u8, day: u8) -> Option<f64> {
    let date = Date::from_calendar_date(year, month.try_into().ok()?, day).ok()?;
    Some(f64::from(date.to_julian_day() - UtcDateTime::UNIX_EPOCH.to_julian_day()))
}

/// `2025-03-09`.
pub fn date_text(moment: UtcDateTime) -> String {
    format!("{:04}-{:02}-{:02}", moment.year(), u8::from(moment.month()), moment.day())
}

/// `09:05`, `09:05:30` or `09:05:30.25`.
pub fn time_text(moment: UtcDateTime) -> String {
    let whole =
        format!("{:02}:{:02}:{:02}.{:03}", moment.hour(), moment.minute(), moment.second(), moment.millisecond());
    let text = whole.trim_end_matches('0').trim_end_matches('.');
    text.strip_suffix(":00").unwrap_or(text).to_owned()
}
