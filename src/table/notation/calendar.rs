//! Dates, and their weekdays, months and years.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::message::Message;
use crate::message::figures::exact;
use crate::message::moment::{MomentStyle, date_text, date_time, time_text};
use crate::read::cell::stamp::{SECONDS_A_DAY, Stamp, lone_month, lone_weekday};
use crate::read::cell::trim;
use crate::read::vocabulary::{MONTHS, WEEKDAYS};
use crate::read::{DateOrder, DatePart};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct Dates {
    /// Absent where no cell was written like `3/4/2025`.
    pub order: Option<DateOrder>,
    /// Whether the time of day counts, as a fraction of the day.
    pub has_times: bool,
    /// Weekdays count from Monday as 1, and months from January as 1.
    pub part: Option<DatePart>,
}

impl Dates {
    /// Whether its values are whole days, so that a cut falls before a day.
    pub fn are_days(self) -> bool {
        self.part.is_none() && !self.has_times
    }

    pub(super) fn value(self, stamp: &Stamp) -> Option<f64> {
        let days = stamp.readings[usize::from(self.order == Some(DateOrder::MonthFirst))];
        (!days.is_nan()).then(|| self.of_days(days))
    }

    pub(super) fn of_days(self, days: f64) -> f64 {
        let date = || date_time(days * SECONDS_A_DAY);
        match self.part {
            None if self.has_times => days,
            None => days.floor(),
            Some(DatePart::Weekday) => date().weekday().number_from_monday().into(),
            Some(DatePart::Month) => u8::from(date().month()).into(),
            Some(DatePart::Year) => date().year().into(),
        }
    }

    /// The part alone: `Tue`, `March` or `2025`.
    pub(super) fn read_part(self, text: &str) -> Option<f64> {
        let number = match self.part? {
            DatePart::Weekday => lone_weekday(text),
            DatePart::Month => lone_month(text),
            DatePart::Year => trim(text).parse().ok().filter(|year| (1000..10_000).contains(year)),
        };
        number.map(f64::from)
    }

    pub(super) fn text(self, value: f64) -> String {
        let moment = date_time(value * SECONDS_A_DAY);
        match self.part {
            None if self.has_times => format!("{} {}", date_text(moment), time_text(moment)),
            None => date_text(moment),
            Some(DatePart::Weekday) => WEEKDAYS[(value as usize).clamp(1, 7) - 1].into(),
            Some(DatePart::Month) => MONTHS[(value as usize).clamp(1, 12) - 1][0].into(),
            Some(DatePart::Year) => value.floor().to_string(),
        }
    }

    pub(super) fn message(self, value: f64) -> Message {
        let on_day = |style: MomentStyle, day: f64| style.of(day * SECONDS_A_DAY);
        match self.part {
            None if self.has_times => on_day(MomentStyle::DateAndTime, value),
            None => on_day(MomentStyle::Date, value.floor()),
            // Day 4 of 1970 was a Monday, and its day 30 × n − 15 lies in month n.
            Some(DatePart::Weekday) => on_day(MomentStyle::Weekday, value.floor() + 3.0),
            Some(DatePart::Month) => on_day(MomentStyle::Month, value.floor() * 30.0 - 15.0),
            Some(DatePart::Year) => exact(value.floor()),
        }
    }
}
