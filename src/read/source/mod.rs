//! Any file as delimited text, in which each row keeps the line number that the user would look for.

mod arff;
mod encoding;
mod open;
mod orange;
mod signature;
mod workbook;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Format, Kind, Separator};

#[derive(Default)]
pub struct Source {
    pub text: String,
    pub format: Format,
    /// Present where the file's format settles it, so that it needs no guess.
    pub separator: Option<Separator>,
    /// Where the file declares its columns, its first row is the header and every other is data.
    pub declared: Vec<Declared>,
}

/// What a file says about one of its columns.
#[derive(Clone, Default)]
pub struct Declared {
    pub kind: Option<Kind>,
    pub flag: Option<Flag>,
    /// Its categories, if they are listed.
    pub values: Vec<String>,
}

/// The role that a file gives a column.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    Target,
    Unused,
}

/// Appends a cell to comma-separated text. Line breaks become spaces, so that lines and rows stay in step.
fn write_cell(text: &mut String, cell: &str) {
    if cell.bytes().any(|byte| matches!(byte, b',' | b'"' | b'\n' | b'\r')) {
        text.push('"');
        text.push_str(&cell.replace('"', "\"\"").replace(['\n', '\r'], " "));
        text.push('"');
    } else {
        text.push_str(cell);
    }
}
