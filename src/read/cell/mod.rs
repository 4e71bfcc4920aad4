//! What one cell's text looks like: a number, a blank or a word.

mod numeral;
pub mod plain;
pub mod stamp;
mod text;
mod unit;

pub use numeral::{Numeral, Suffix, could_be_thousands, is_currency, is_number};
pub use text::{
    BLANKS, SPREADSHEET_ERRORS, cased_key, is_blank, is_blank_number, is_blank_unless_kept, is_spreadsheet_error,
    is_tick, key, name_key, tidy, trim, truth_of,
};
pub use unit::{is_known_unit, unit_key};
