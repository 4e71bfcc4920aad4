//! Cells' text to numbers and categories.

mod collector;
mod number;
mod numbers;
mod plain;
mod spelling;
mod tally;
mod text;

pub use collector::{Collector, Place};
pub use number::{Numeral, could_be_thousands, is_number};
pub use tally::{NumberStyle, Plan, Wish, is_blank_number, plan_columns};
pub use text::{BLANKS, cased_key, is_blank, is_blank_unless_kept, key, name_key, tidy, trim};
