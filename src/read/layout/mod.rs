//! Where the table is in a text: its separator, its header, and which lines are its rows.

mod block;
mod body;
mod find;
mod footer;
mod header;
mod looks;
mod names;
mod preview;
mod records;
mod rows;
mod separator;
mod skipped;
mod tiers;
mod units;

pub use block::{Block, Span};
pub use body::Body;
pub use header::KnownWords;
pub use names::unique_names;
use records::Position;
pub use records::Record;
pub use rows::RowScanner;
use skipped::Skipped;
pub use skipped::{SkipReason, SkippedLine};

use super::Separator;

pub struct Layout {
    /// Absent where each line is one cell.
    pub separator: Option<Separator>,
    /// Each row of the header as the file has it.
    header_rows: Vec<Vec<String>>,
    /// Those rows joined, with an empty name for a column that they do not name.
    names: Vec<String>,
    /// The lines above the body that are neither header nor data.
    skipped: Skipped,
    body: Position,
    /// No total or closing remark starts before this byte.
    footer: usize,
    /// The lines at the end whose numbers are the sums or the means of their columns.
    computed_lines: Vec<usize>,
    /// Lines that are data, whatever they look like.
    kept_lines: Vec<usize>,
    /// The file's format allows nothing but data below the header.
    is_all_data: bool,
    /// Only white space follows this byte.
    end: usize,
    /// Only empty rows follow this byte.
    end_of_cells: usize,
    /// The usual number of cells in a row.
    pub width: usize,
    /// `width` less the cells that only separators at the end of each row make.
    pub core: usize,
    /// How many cells a row usually fills.
    usually_filled: usize,
    /// Whether the last of the `core` columns is mostly empty, so that a row may lack it.
    pub is_last_optional: bool,
}

impl Layout {
    pub fn has_header(&self) -> bool {
        !self.header_rows.is_empty()
    }

    /// Empty where the file gives the column no name.
    pub fn name(&self, column: usize) -> &str {
        self.names.get(column).map_or("", String::as_str)
    }
}
