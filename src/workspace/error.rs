//! Why a request has no answer, or none yet.

use super::protocol::Problem;
use crate::evaluate::TestingError;
use crate::export::{ModelError, PredictError};
use crate::learn::LearnError;
use crate::table::ReadError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("In the test file: {0}")]
    ReadSecond(ReadError),
    #[error(transparent)]
    Learn(#[from] LearnError),
    #[error(transparent)]
    Testing(#[from] TestingError),
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    Predict(#[from] PredictError),
    #[error("There is no such {0}.")]
    NoSuch(&'static str),
    #[error("That question sends all these rows the same way.")]
    DividesNothing,
    #[error("This needs rows set aside, or a second file to test on.")]
    NeedsExam,
}

pub(super) enum Halt {
    Paused { doing: &'static str, share: f64 },
    Failed(Error),
}

pub(super) type Outcome<T> = Result<T, Halt>;

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl Halt {
    /// Tells a pause in one of `parts` equal parts as a pause in the whole.
    pub fn within(self, doing: &'static str, part: usize, parts: usize) -> Self {
        match self {
            Self::Paused { share, .. } => Self::Paused { doing, share: (part as f64 + share) / parts as f64 },
            failed => failed,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (line, bad_call) = match &error {
            Error::Read(error) | Error::ReadSecond(error) => (error.line(), error.is_bad_call()),
            Error::Learn(error) => (None, error.is_bad_call()),
            Error::Testing(error) => (None, error.is_bad_call()),
            Error::Predict(PredictError::Read(error)) => (error.line(), false),
            Error::Model(_) | Error::Predict(_) => (None, false),
            Error::NoSuch(_) | Error::DividesNothing | Error::NeedsExam => (None, true),
        };
        Self { message: error.to_string(), line, bad_call }
    }
}
