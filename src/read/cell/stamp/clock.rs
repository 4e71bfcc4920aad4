//! Times of day and durations.

use super::cursor::{Cursor, is_one_of};
use super::{SECONDS_A_DAY, Stamp, StampShape};

const UNITS: [(f64, &[&str]); 3] = [
    (3600.0, &["h", "hr", "hrs", "hour", "hours"]),
    (60.0, &["m", "min", "mins", "minute", "minutes"]),
    (1.0, &["s", "sec", "secs", "second", "seconds"]),
];

pub fn alone(mut cursor: Cursor) -> Option<Stamp> {
    clock(&mut cursor).filter(|_| cursor.is_at_end())
}

/// The share of a day that follows a date: 0 if nothing does. A time zone is ignored, so the time is the writer's own.
pub fn after_date(mut cursor: Cursor) -> Option<f64> {
    if cursor.is_at_end() {
        return Some(0.0);
    }
    if !cursor.eat(b'T') {
        cursor.skip(b", ");
    }
    let [seconds, _] = clock(&mut cursor)?.readings;
    cursor.skip(b" ");
    cursor.take_while(|byte| byte.is_ascii_uppercase());
    if cursor.eat(b'+') || cursor.eat(b'-') {
        cursor.take_while(|byte| byte.is_ascii_digit() || byte == b':');
    }
    (cursor.is_at_end() && seconds <= SECONDS_A_DAY).then_some(seconds / SECONDS_A_DAY)
}

fn clock(cursor: &mut Cursor) -> Option<Stamp> {
    let first = f64::from(cursor.digits()?.value);
    let mut sixtieths = || match cursor.0 {
        [b':', tens @ b'0'..=b'5', ones @ b'0'..=b'9', rest @ ..] => {
            cursor.0 = rest;
            Some(f64::from((tens - b'0') * 10 + (ones - b'0')))
        }
        _ => None,
    };
    let (second, third) = (sixtieths(), sixtieths());
    let fraction = second.map_or(0.0, |_| cursor.fraction());
    let as_hours = first * 3600.0 + second.unwrap_or(0.0) * 60.0 + third.map_or(0.0, |third| third + fraction);
    if let Some(is_pm) = half_of_day(cursor) {
        let seconds = as_hours % 43_200.0 + if is_pm { 43_200.0 } else { 0.0 };
        return (first <= 12.0).then_some(Stamp { shape: StampShape::TwelveHour, readings: [seconds; 2] });
    }
    let as_minutes = first * 60.0 + second? + fraction;
    Some(match third {
        Some(_) => Stamp { shape: StampShape::Triple, readings: [as_hours; 2] },
        None if fraction > 0.0 => Stamp { shape: StampShape::Pair, readings: [as_minutes; 2] },
        None => Stamp { shape: StampShape::Pair, readings: [as_hours, as_minutes] },
    })
}

/// Takes `am` or `p.m.`, and says whether it is the afternoon.
fn half_of_day(cursor: &mut Cursor) -> Option<bool> {
    let mut ahead = *cursor;
    ahead.eat(b' ');
    let [half @ (b'a' | b'A' | b'p' | b'P'), rest @ ..] = ahead.0 else { return None };
    let ([b'm' | b'M', rest @ ..] | [b'.', b'm' | b'M', b'.', rest @ ..]) = rest else { return None };
    cursor.0 = rest;
    Some(half.eq_ignore_ascii_case(&b'p'))
}

/// `2h 50m`, `1 hour 5 minutes` or `2h50`.
pub fn in_units(mut cursor: Cursor) -> Option<Stamp> {
    let (mut seconds, mut parts, mut smaller) = (0.0, 0, &UNITS[..]);
    while !cursor.is_at_end() {
        let amount = f64::from(cursor.digits()?.value) + cursor.fraction();
        cursor.skip(b" ");
        let word = cursor.word();
        let is_implied = parts > 0 && word.is_empty() && cursor.is_at_end();
        let unit = smaller.iter().position(|(_, names)| is_implied || is_one_of(word, names))?;
        (seconds, parts, smaller) = (seconds + amount * smaller[unit].0, parts + 1, &smaller[unit + 1..]);
        cursor.skip(b" ,");
    }
    let shape = if parts > 1 { StampShape::Units } else { StampShape::OneUnit };
    (parts > 0).then_some(Stamp { shape, readings: [seconds; 2] })
}
