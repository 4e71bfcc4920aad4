//! How a file was saved.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::ReadError;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Separator {
    Comma,
    Semicolon,
    Tab,
    Pipe,
    /// Runs of spaces and tabs.
    Whitespace,
}

impl Separator {
    pub fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Pipe => b'|',
            Self::Whitespace => b' ',
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Decimal {
    #[default]
    Point,
    Comma,
}

/// The guesses as they were used. Each is absent where it does not apply.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Format {
    /// Empty unless the file is a workbook.
    pub sheets: Vec<String>,
    pub sheet: Option<usize>,
    pub encoding: Option<String>,
    pub separator: Option<Separator>,
    pub header: bool,
    /// The header's first and last line, counted from 1.
    pub header_lines: Option<[usize; 2]>,
    pub decimal: Option<Decimal>,
    /// The table came with its types, and nothing was guessed.
    pub is_snapshot: bool,
}

impl Format {
    /// In a workbook, says which sheet the error is about, and which others there are to try.
    pub(crate) fn locate(&self, error: ReadError) -> ReadError {
        match self.sheet {
            Some(sheet) => ReadError::InSheet { sheet, sheets: self.sheets.clone(), cause: Box::new(error) },
            None => error,
        }
    }
}
