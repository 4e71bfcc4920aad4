//! A workbook's numbers, dates and times as text.

use calamine::{Data, ExcelDateTime};

use crate::message::figures::number_text;
use crate::read::cell::{could_be_thousands, is_blank};
use crate::read::{Decimal, ReadOptions};

const DAY: f64 = 86_400.0;
/// The day after 9999-12-31.
const END_OF_DATES: f64 = 2_958_466.0;

/// The part of a cell's number format that changes what the cell says.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum NumberFormat {
    #[default]
    General,
    Percent,
    /// At least so many digits, as in `00000`.
    Padded(usize),
    /// A time without its date.
    Clock,
}

impl NumberFormat {
    /// From one of Excel's format codes.
    pub fn of(code: &str) -> Self {
        // Text in quotes or brackets, or after a backslash, is no part of the number.
        let mut chars = code.chars();
        let mut marks = String::new();
        while let Some(c) = chars.next().filter(|&c| c != ';') {
            match c {
                '"' => drop(chars.find(|&c| c == '"')),
                '[' => drop(chars.find(|&c| c == ']')),
                '\\' | '_' | '*' => drop(chars.next()),
                '-' | ' ' => {}
                _ => marks.push(c.to_ascii_lowercase()),
            }
        }
        if marks.contains('%') {
            Self::Percent
        } else if marks.len() > 1 && marks.bytes().all(|mark| mark == b'0') {
            Self::Padded(marks.len())
        } else if marks.contains(':') && !marks.contains(['d', 'y']) {
            Self::Clock
        } else {
            Self::General
        }
    }
}

pub fn of_excel(value: &Data, format: NumberFormat, options: &ReadOptions) -> String {
    match value {
        Data::Float(value) => number(*value, format, options),
        Data::Int(value) => number(*value as f64, format, options),
        Data::Bool(is_true) => is_true.to_string().to_ascii_uppercase(),
        Data::DateTime(moment) => date(moment, format),
        Data::DateTimeIso(text) => iso_date(text),
        Data::Error(cause) => error(cause.to_string()),
        other => other.to_string(),
    }
}

/// Text that can be read in only one way, to the 15 digits that a spreadsheet shows.
pub fn number(value: f64, format: NumberFormat, options: &ReadOptions) -> String {
    let (value, sign) = match format {
        NumberFormat::Padded(digits) if value >= 0.0 && value.fract() == 0.0 && digits < 100 => {
            return format!("{value:0digits$}");
        }
        NumberFormat::Percent if !options.percent_as_fraction => (value * 100.0, "%"),
        _ => (value, ""),
    };
    let mut text = number_text(value);
    if text.len() > 15 {
        text = number_text(format!("{value:.14e}").parse().unwrap_or(value));
    }
    if could_be_thousands(&text) {
        text.push('0');
    }
    (if options.decimal == Some(Decimal::Comma) { text.replace('.', ",") } else { text }) + sign
}

/// Text that is read as a blank, whichever error it is.
pub fn error(text: String) -> String {
    if is_blank(&text) { text } else { "#ERROR!".into() }
}

/// `2025-03-23`, or `2025-03-23 09:05:00` where the time is not midnight.
pub fn iso_date(text: &str) -> String {
    text.trim_end_matches('Z').trim_end_matches("T00:00:00").replace('T', " ")
}

fn date(moment: &ExcelDateTime, format: NumberFormat) -> String {
    let days = moment.as_f64();
    if moment.is_duration() || days < 1.0 {
        return time(days * DAY);
    } else if format == NumberFormat::Clock {
        return time(days.fract() * DAY);
    } else if days >= END_OF_DATES {
        return error(days.to_string());
    }
    let (year, month, day, hour, minute, second, milli) = moment.to_ymd_hms_milli();
    let seconds = f64::from(hour) * 3600.0 + f64::from(minute) * 60.0 + f64::from(second) + f64::from(milli) / 1000.0;
    iso_date(&format!("{year:04}-{month:02}-{day:02}T{}", time(seconds)))
}

/// A time of day or a duration: `09:05:00`, `26:00:00` or `00:00:11.13`.
pub fn time(seconds: f64) -> String {
    let millis = (seconds.abs() * 1000.0).round() as u64;
    let (sign, whole) = (if seconds < 0.0 { "-" } else { "" }, millis / 1000);
    let fraction = format!(".{:03}", millis % 1000);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{sign}{:02}:{:02}:{:02}{fraction}", whole / 3600, whole / 60 % 60, whole % 60)
}
