//! Why a file could not be read.

use thiserror::Error;

#[derive(Debug, Clone, PartialEq, Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("The file is empty.")]
    Empty,
    #[error("The file has a header but no rows below it.")]
    NoRows,
    #[error("The file has only one column. A tree needs a column to predict and another to ask about.")]
    OneColumn,
    #[error("Line {line} has {found} cells where the table has {expected}.")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("The file is larger than the limit of 250 MB.")]
    TooLarge,
    #[error("The table has more rows than the limit of 2,000,000.")]
    TooManyRows,
    #[error("The table has more columns than the limit of 5,000.")]
    TooManyColumns,
    #[error("The table has more cells than the limit of 50,000,000.")]
    TooManyCells,
    /// An override that cannot be followed.
    #[error("{0}")]
    BadCall(String),
}

impl ReadError {
    /// The line of the file, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Ragged { line, .. } => Some(*line),
            _ => None,
        }
    }

    /// Whether the fault is in what was asked, as against in the file.
    pub fn is_bad_call(&self) -> bool {
        matches!(self, Self::BadCall(_))
    }
}
