//! Round values to label an axis with.

use serde::Serialize;
use tsify::Tsify;

use super::{Dates, Notation};
use crate::message::Message;
use crate::message::figures::exact;
use crate::message::moment::{MomentStyle, date_time, days_to};
use crate::read::cell::stamp::SECONDS_A_DAY;
use crate::table::Column;

const MOST_GAPS: f64 = 5.0;
const SECONDS: [f64; 16] =
    [0.01, 0.1, 0.5, 1.0, 5.0, 10.0, 30.0, 60.0, 120.0, 300.0, 600.0, 1800.0, 3600.0, 7200.0, 10_800.0, 21_600.0];
const DAYS: [f64; 4] = [1.0, 2.0, 7.0, 14.0];
const MONTHS: [f64; 7] = [1.0, 2.0, 3.0, 6.0, 12.0, 24.0, 60.0];

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Tick {
    pub value: f64,
    pub label: Message,
}

/// The first of the `steps` that gives few enough ticks, or else the last one, doubled until it does.
fn step(steps: &[f64], span: f64) -> f64 {
    let doubled = (1..64).map(|times| steps[steps.len() - 1] * 2f64.powi(times));
    steps.iter().copied().chain(doubled).find(|step| span / step <= MOST_GAPS).unwrap_or(span)
}

fn multiples(step: f64, low: f64, high: f64) -> impl Iterator<Item = f64> {
    let first = (low / step).ceil();
    (0..=MOST_GAPS as u8).map(move |count| (first + f64::from(count)) * step).filter(move |&value| value <= high)
}

impl Column {
    /// None for plain numbers, which whoever draws them can label.
    pub fn ticks(&self, low: f64, high: f64) -> Vec<Tick> {
        self.notation().map_or_else(Vec::new, |notation| notation.ticks(low, high))
    }
}

impl Notation {
    fn ticks(&self, low: f64, high: f64) -> Vec<Tick> {
        let tick = |value| Tick { value, label: self.message(value) };
        match self {
            Self::Date(Dates { part: None, has_times, .. }) => date_ticks(low, high, *has_times),
            Self::Time { .. } | Self::Duration { .. } => {
                multiples(step(&SECONDS, high - low), low.max(0.0), high).map(tick).collect()
            }
            _ => multiples(step(&[1.0, 2.0, 5.0], high - low), low, high).map(tick).collect(),
        }
    }
}

fn date_ticks(low: f64, high: f64, has_times: bool) -> Vec<Tick> {
    let tick = |style: MomentStyle, value: f64| Tick { value, label: style.of(value * SECONDS_A_DAY) };
    let span = high - low;
    if has_times && span < 1.0 {
        let step = step(&SECONDS, span * SECONDS_A_DAY) / SECONDS_A_DAY;
        return multiples(step, low, high).map(|day| tick(MomentStyle::Time, day)).collect();
    }
    if span < 70.0 {
        return multiples(step(&DAYS, span), low, high).map(|day| tick(MomentStyle::Date, day)).collect();
    }
    let [first, last] = [low, high].map(|days| {
        let date = date_time(days * SECONDS_A_DAY);
        f64::from(date.year()) * 12.0 + f64::from(u8::from(date.month()) - 1)
    });
    let step = step(&MONTHS, last - first);
    let month_start = |months: f64| {
        let year = (months / 12.0) as i32;
        let tick = tick(MomentStyle::MonthAndYear, days_to(year, (months % 12.0) as u8 + 1, 1)?);
        Some(if step < 12.0 { tick } else { Tick { label: exact(year.into()), ..tick } })
    };
    multiples(step, first + 1.0, last).filter_map(month_start).collect()
}
