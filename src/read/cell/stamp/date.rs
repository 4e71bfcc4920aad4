//! Dates, in digits or with the month's name.

use super::cursor::{Cursor, Digits, is_one_of};
use super::{Stamp, StampShape, clock};
use crate::message::moment::days_to;
use crate::read::cell::key;
use crate::read::vocabulary::{CHINESE_MONTHS, MONTHS, OTHER_WEEKDAYS, WEEKDAYS};

const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "er", "of", "de"];

fn shortens(word: &[u8], name: &str) -> bool {
    word.len() >= 3 && name.as_bytes().get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

/// From 1.
fn month_named(word: &[u8]) -> Option<u32> {
    let in_english = MONTHS.iter().position(|names| shortens(word, names[0]));
    let month = in_english.or_else(|| MONTHS.iter().position(|names| names.iter().any(|name| shortens(word, name))));
    month.map(|month| month as u32 + 1)
}

/// Monday is 1.
fn weekday_named(word: &[u8]) -> Option<u32> {
    WEEKDAYS.iter().position(|name| shortens(word, name)).map(|day| day as u32 + 1)
}

/// A month that is all of its cell.
pub fn lone_month(text: &str) -> Option<u32> {
    let key = key(text);
    month_named(key.trim_end_matches('.').as_bytes()).or_else(|| Some(CHINESE_MONTHS.place(&key)? as u32 + 1))
}

/// A weekday that is all of its cell. In a date, `mardi` could not be told from `mars` by exported SQL.
pub fn lone_weekday(text: &str) -> Option<u32> {
    let key = key(text);
    let word = key.trim_end_matches('.');
    weekday_named(word.as_bytes()).or_else(|| Some(OTHER_WEEKDAYS.place(word)? as u32 + 1))
}

/// Since 1970, or NaN.
fn days(year: Digits, month: u32, day: u32) -> f64 {
    let year = match (year.length, year.value) {
        (4, year @ 1000..) => year,
        (2, year @ ..69) => year + 2000,
        (2, year) => year + 1900,
        _ => return f64::NAN,
    };
    if !(1..=12).contains(&month) || day > 31 {
        return f64::NAN;
    }
    days_to(year as i32, month as u8, day as u8).unwrap_or(f64::NAN)
}

fn stamp(shape: StampShape, days: [f64; 2], rest: Cursor) -> Option<Stamp> {
    let clock = clock::after_date(rest).filter(|_| !days[0].is_nan() || !days[1].is_nan())?;
    Some(Stamp { shape, readings: days.map(|days| days + clock) })
}

pub fn in_digits(mut cursor: Cursor) -> Option<Stamp> {
    let first = cursor.digits()?;
    let mark = cursor.peek().filter(|mark| matches!(mark, b'-' | b'/' | b'.'))?;
    cursor.eat(mark);
    let second = cursor.digits()?;
    if cursor.is_at_end() && (first.length, mark, second.length) == (4, b'-', 2) {
        return stamp(StampShape::PlainDate, [days(first, second.value, 1); 2], cursor);
    }
    let third = cursor.eat(mark).then(|| cursor.digits())??;
    if first.length == 4 {
        return stamp(StampShape::PlainDate, [days(first, second.value, third.value); 2], cursor);
    }
    // `1.2.10` is a version, and `4-3-21` a code.
    if third.length == 2 && mark != b'/' && (first.length, second.length) != (2, 2) {
        return None;
    }
    let shape = if mark == b'.' { StampShape::DottedDate } else { StampShape::SlashedDate };
    stamp(shape, [days(third, second.value, first.value), days(third, first.value, second.value)], cursor)
}

/// `23-Mar-25`, `Sunday, March 23rd, 2025` or `March 2025`.
pub fn in_words(mut cursor: Cursor) -> Option<Stamp> {
    let (mut month, mut numbers, mut count) = (None, [Digits::default(); 2], 0);
    while !cursor.is_at_end() && (month.is_none() || count < 2) {
        cursor.skip(b" ,.-/");
        if let Some(digits) = cursor.digits() {
            *numbers.get_mut(count)? = digits;
            count += 1;
            continue;
        }
        let word = cursor.word();
        match month_named(word) {
            Some(named) if month.is_none() => month = Some(named),
            _ if is_one_of(word, &FILLERS) || weekday_named(word).is_some() => {}
            _ => return None,
        }
    }
    let days = match (numbers, count) {
        ([year, _], 1) if year.length == 4 => days(year, month?, 1),
        ([year, day], 2) if year.length == 4 => days(year, month?, day.value),
        ([day, year], 2) => days(year, month?, day.value),
        _ => return None,
    };
    stamp(StampShape::PlainDate, [days; 2], cursor)
}
