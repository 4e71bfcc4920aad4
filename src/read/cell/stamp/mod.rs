//! A cell that holds a date, a time of day or a duration. Where it can be read in two ways, it gives both.

mod clock;
mod cursor;
mod date;
mod value;

use super::trim;
use cursor::Cursor;
pub use date::{lone_month, lone_weekday};
pub use value::{SECONDS_A_DAY, Stamp, StampShape};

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
