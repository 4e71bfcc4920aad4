//! Bytes to rows of text.
//!
//! `source` makes delimited text of any file, and `layout` finds the header and the rows in it. `cell` says what one
//! cell's text looks like: a number, a blank or a word. `vocabulary` has the words that are known, in every language.

pub mod cell;
mod error;
mod format;
mod kinds;
pub mod layout;
pub mod limits;
mod lines;
pub mod note;
mod options;
pub mod source;
pub mod vocabulary;

pub use error::ReadError;
pub use format::{Decimal, Format, Separator};
pub use kinds::{ColumnKind, DateOrder, DatePart, Kind};
pub use lines::{Line, Lines};
pub use options::{ColumnOptions, NumberGroups, ReadOptions};
