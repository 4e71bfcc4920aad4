//! Any file as delimited text, in which each row keeps the line number that the user would look for.

mod arff;
mod encoding;
mod grid;
mod ods;
mod signature;
mod workbook;

use super::note::Notes;
use super::{Format, Kind, ReadError, ReadOptions, Separator, limits};
use signature::Signature;

#[derive(Default)]
pub struct Source {
    pub text: String,
    pub format: Format,
    /// Present where the text was written here, and so needs no guess.
    pub separator: Option<Separator>,
    /// Each column's kind, where the file declares its columns.
    pub kinds: Vec<Kind>,
}

impl Source {
    pub fn open(bytes: Vec<u8>, options: &ReadOptions, notes: &mut Notes) -> Result<Self, ReadError> {
        limits::check_size(bytes.len() as u64)?;
        match Signature::of(&bytes)? {
            Signature::Zip => return workbook::read_zipped(&bytes, options, notes),
            Signature::Compound => return workbook::read_xls(&bytes, options, notes),
            Signature::Text => {}
        }
        if options.sheet.is_some_and(|sheet| sheet > 0) {
            return Err(ReadError::BadCall("The file is not a workbook, so it has no sheets to choose from.".into()));
        }
        let (text, encoding) = encoding::decode(bytes, options, notes)?;
        signature::check_text(&text)?;
        let source = if arff::is_arff(&text) { arff::read(&text)? } else { Self { text, ..Self::default() } };
        Ok(Self { format: Format { encoding: Some(encoding.into()), ..Format::default() }, ..source })
    }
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

fn check_unpacked(bytes: u64) -> Result<(), ReadError> {
    limits::check_size(bytes).map_err(|_| ReadError::TooLargeUnpacked)
}
