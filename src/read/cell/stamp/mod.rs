//! A cell that holds a date, a time of day or a duration. Where it can be read in two ways, it gives both.

mod clock;
mod cursor;
mod date;

use super::trim;
use cursor::Cursor;
pub use date::{lone_month, lone_weekday};

pub const SECONDS_A_DAY: f64 = 86_400.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stamp {
    pub shape: StampShape,
    /// For a date, the days since 1970 with the day first and with the month first, or NaN where there is no such day.
    /// Otherwise seconds, with `1:30` as hours and minutes and as minutes and seconds.
    pub readings: [f64; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StampShape {
    /// `2025-03-23` or `23 Mar 2025`.
    PlainDate,
    /// `23/3/2025` or `3-23-2025`.
    SlashedDate,
    /// `23.3.2025`.
    DottedDate,
    /// `9:30 pm`.
    TwelveHour,
    /// `26:30`.
    Pair,
    /// `0:07:30`.
    Triple,
    /// `2h 50m`.
    Units,
    /// `50m`, which is a duration only among others.
    OneUnit,
}

impl StampShape {
    pub const COUNT: usize = 8;
    pub const DATES: [Self; 3] = [Self::PlainDate, Self::SlashedDate, Self::DottedDate];
    pub const TIMES: [Self; 4] = [Self::TwelveHour, Self::Pair, Self::Triple, Self::Units];
    pub const DURATIONS: [Self; 4] = [Self::Pair, Self::Triple, Self::Units, Self::OneUnit];
}

impl Stamp {
    pub fn parse(text: &str) -> Option<Self> {
        let is_bare = |byte: &u8| byte.is_ascii_alphanumeric();
        let bytes = text.as_bytes();
        let bytes = if is_bare(bytes.first()?) && is_bare(bytes.last()?) { bytes } else { trim(text).as_bytes() };
        // Browsers and phones put a narrow space before `PM`.
        Self::of(Cursor(bytes)).or_else(|| {
            let spaced = (!text.is_ascii()).then(|| trim(text).replace(char::is_whitespace, " "))?;
            let is_chinese = spaced.contains('日');
            let plain = if is_chinese { spaced.replace(['年', '月'], "-").replace('日', " ") } else { spaced };
            Self::of(Cursor(plain.trim_end().as_bytes()))
        })
    }

    fn of(cursor: Cursor) -> Option<Self> {
        date::in_digits(cursor)
            .or_else(|| clock::alone(cursor))
            .or_else(|| clock::in_units(cursor))
            .or_else(|| date::in_words(cursor))
    }
}
