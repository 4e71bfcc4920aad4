//! Bytes to typed columns.
//!
//! `source` makes delimited text of any file, `layout` finds the rows in it, `typing` makes values of their cells, and
//! `scan` drives the three. `roles` then says which column is predicted and which are asked about.

mod column;
mod error;
mod fingerprint;
mod groups;
mod layout;
pub mod limits;
mod lines;
mod matching;
mod note;
mod options;
mod profile;
mod reader;
mod repeats;
mod roles;
mod scan;
mod scanned;
mod schema;
pub mod snapshot;
mod source;
mod typing;

pub use column::{BLANK, Cell, Column, Kind, Values, number_text};
pub use error::ReadError;
pub use fingerprint::{Fingerprint, Landmark};
pub use lines::{Line, Lines};
pub use matching::{Matched, read_like};
pub use note::Note;
pub use options::{ColumnOptions, Decimal, Format, Groups, ReadOptions, Separator};
pub use profile::{CategoryCount, Picture, Profile};
pub use reader::{Reader, read};
pub use repeats::uncounted_rows;
pub use roles::{RoleChoices, Roles, Task};
pub use schema::{Codes, Origin, Schema};
pub use typing::{BLANKS, cased_key, is_blank, key};

#[derive(Debug, Clone)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    pub format: Format,
    pub notes: Vec<Note>,
}

impl Table {
    /// A table made in memory.
    ///
    /// # Panics
    /// If the columns differ in length.
    pub fn new(columns: Vec<Column>) -> Self {
        let rows = columns.first().map_or(0, Column::len);
        assert!(columns.iter().all(|column| column.len() == rows), "the columns differ in length");
        Self { columns, rows, format: Format { header: true, ..Format::default() }, notes: Vec::new() }
    }
}
