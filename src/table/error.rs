//! Why a file could not be read.

use thiserror::Error;

use super::note::{plural, quote};

#[derive(Debug, Clone, PartialEq, Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file has a header but no rows below it.")]
    NoRows,
    #[error(
        "The file has only one column. A tree needs a column to predict and another to ask about, \
         with a comma, semicolon, tab, pipe or space between them."
    )]
    OneColumn,
    #[error("The file is {what}, not a table. Save the table as CSV or as a workbook (.xlsx).")]
    NotATable { what: &'static str },
    #[error("The workbook is locked with a password. Save a copy without one.")]
    Locked,
    #[error("The workbook is damaged and cannot be read ({cause}).")]
    Damaged { cause: String },
    #[error("{}", crate::message!("snapshot-damaged"))]
    DamagedSnapshot,
    #[error("A quote (\") opens on line {line} and is never closed. Close it or remove it.")]
    UnclosedQuote { line: usize },
    #[error(
        "Line {line} has {} where the table has {expected}, and {rows} of the {all} rows have the wrong length. \
         Look for a missing or extra separator.",
        plural(*found, "cell")
    )]
    Ragged { line: usize, found: usize, expected: usize, rows: usize, all: usize },
    #[error(
        "The header on line {line} has {found} names, but the rows have {expected} cells. \
         Look for a missing or extra separator, such as a decimal comma without quotes."
    )]
    HeaderLength { line: usize, found: usize, expected: usize },
    #[error("Line {line} of the ARFF file is not understood: expected {expected}.")]
    Arff { line: usize, expected: &'static str },
    #[error(
        "{} cannot say how many rows each row stands for: in row {row} it has {}, not a whole number from 0 up.",
        quote(column),
        if cell.is_empty() { "a blank".into() } else { quote(cell) }
    )]
    BadCount { column: String, row: usize, cell: String },
    #[error("The file is larger than the limit of 250 MB.")]
    TooLarge,
    #[error("The file unpacks to more than the limit of 250 MB.")]
    TooLargeUnpacked,
    #[error("The table has more rows than the limit of 2,000,000.")]
    TooManyRows,
    #[error("The table has more columns than the limit of 5,000.")]
    TooManyColumns,
    #[error("The table has more cells than the limit of 50,000,000.")]
    TooManyCells,
    #[error(
        "The workbook's sheets span more cells than the limit for an .xls file of its size. \
         Delete stray cells far from the table, or save it as .xlsx."
    )]
    TooSparse,
    /// An override that cannot be followed.
    #[error("{0}")]
    BadCall(String),
}

impl ReadError {
    /// The line of the file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::UnclosedQuote { line }
            | Self::Ragged { line, .. }
            | Self::HeaderLength { line, .. }
            | Self::Arff { line, .. } => Some(*line),
            _ => None,
        }
    }

    /// Whether the fault is in what was asked, as against in the file.
    pub fn is_bad_call(&self) -> bool {
        matches!(self, Self::BadCall(_))
    }

    pub(super) fn check_column(index: usize, width: usize) -> Result<(), Self> {
        if index < width {
            return Ok(());
        }
        Err(Self::BadCall(format!("There is no column {}: the table has {width}.", index.saturating_add(1))))
    }

    pub(super) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged { cause: cause.to_string() }
    }
}
