//! What is read from a date, a time of day or a duration, and the shape that it was written in.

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
