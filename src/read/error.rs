//! Why a file could not be read.

use super::note::quote;
use crate::message;
use crate::message::Message;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum ReadError {
    Empty,
    NoRows,
    OneColumn,
    /// `what` selects the wording, such as `picture` or `pdf`.
    NotATable {
        what: &'static str,
    },
    Locked,
    /// `cause` is the library's own account.
    Damaged {
        cause: String,
    },
    DamagedSnapshot,
    /// The program that wrote the workbook left its formulas uncomputed.
    UnsavedFormulas {
        line: usize,
    },
    UnclosedQuote {
        line: usize,
    },
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
        rows: usize,
        all: usize,
    },
    HeaderLength {
        line: usize,
        found: usize,
        expected: usize,
    },
    /// `expected` selects the wording, such as `attribute` or `quote`.
    Arff {
        line: usize,
        expected: &'static str,
    },
    BadCount {
        column: String,
        row: usize,
        cell: String,
    },
    TooLarge,
    TooLargeUnpacked,
    TooManyRows,
    TooManyColumns,
    TooManyCells,
    TooSparse,
    /// `sheet` is an index into `sheets`.
    InSheet {
        sheet: usize,
        sheets: Vec<String>,
        cause: Box<ReadError>,
    },
    /// An override that cannot be followed.
    BadCall(Message),
}

impl ReadError {
    pub fn message(&self) -> Message {
        match *self {
            Self::Empty => message!("read-empty"),
            Self::NoRows => message!("read-no-rows"),
            Self::OneColumn => message!("read-one-column"),
            Self::NotATable { what } => message!("read-not-a-table", what),
            Self::Locked => message!("read-locked"),
            Self::Damaged { ref cause } => message!("read-damaged", cause),
            Self::DamagedSnapshot => message!("snapshot-damaged"),
            Self::UnsavedFormulas { line } => message!("read-unsaved-formulas", line),
            Self::UnclosedQuote { line } => message!("read-unclosed-quote", line),
            Self::Ragged { line, found, expected, rows, all } => {
                message!("read-ragged", line, found, expected, rows, all)
            }
            Self::HeaderLength { line, found, expected } => message!("read-header-length", line, found, expected),
            Self::Arff { line, expected } => message!("read-arff", line, expected),
            Self::BadCount { ref column, row, ref cell } if cell.is_empty() => {
                message!("read-blank-count", column = quote(column), row)
            }
            Self::BadCount { ref column, row, ref cell } => {
                message!("read-bad-count", column = quote(column), row, cell = quote(cell))
            }
            Self::TooLarge => message!("read-too-large"),
            Self::TooLargeUnpacked => message!("read-too-large-unpacked"),
            Self::TooManyRows => message!("read-too-many-rows"),
            Self::TooManyColumns => message!("read-too-many-columns"),
            Self::TooManyCells => message!("read-too-many-cells"),
            Self::TooSparse => message!("read-too-sparse"),
            Self::InSheet { sheet, ref sheets, ref cause } => match **cause {
                Self::Empty => message!("read-empty-sheet", sheet = quote(&sheets[sheet])),
                _ => message!("read-in-sheet", sheet = quote(&sheets[sheet]), cause = cause.message()),
            },
            Self::BadCall(ref message) => message.clone(),
        }
    }

    /// The line of the file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::UnclosedQuote { line }
            | Self::UnsavedFormulas { line }
            | Self::Ragged { line, .. }
            | Self::HeaderLength { line, .. }
            | Self::Arff { line, .. } => Some(*line),
            Self::InSheet { cause, .. } => cause.line(),
            _ => None,
        }
    }

    /// The workbook's sheets, where one of them was refused and another may do.
    pub fn sheets(&self) -> Option<&[String]> {
        if let Self::InSheet { sheets, .. } = self { Some(sheets) } else { None }
    }

    /// Whether the fault is in what was asked, as against in the file.
    pub fn is_bad_call(&self) -> bool {
        match self {
            Self::InSheet { cause, .. } => cause.is_bad_call(),
            _ => matches!(self, Self::BadCall(_)),
        }
    }

    pub(crate) fn check_column(index: usize, width: usize) -> Result<(), Self> {
        if index < width {
            return Ok(());
        }
        Err(Self::BadCall(message!("read-no-such-column", column = index.saturating_add(1), width)))
    }

    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged { cause: cause.to_string() }
    }
}
