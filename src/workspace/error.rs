//! Why a request has no answer, or none yet.

use super::protocol::Problem;
use crate::evaluate::TestingError;
use crate::export::{ModelError, PredictError};
use crate::learn::LearnError;
use crate::message;
use crate::message::Message;
use crate::table::ReadError;
use crate::table::limits::MAX_BYTES;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum Error {
    Read(#[from] ReadError),
    ReadTestFile(ReadError),
    Learn(#[from] LearnError),
    Testing(#[from] TestingError),
    Model(#[from] ModelError),
    Predict(#[from] PredictError),
    /// Of a "file", "table", "node" or "column".
    NoSuch(&'static str),
    DividesNothing,
    NeedsTestRows,
    NothingHeldOut,
    NeedsEnsemble,
    NeedsOneTree,
    HandInEnsemble,
    TooLargeToExport,
    /// There are only so many.
    NoSuchMember(usize),
    /// It is about the validation rows or the inner folds.
    Validation(Box<Error>),
    ValidationWithFolds,
    /// The export would not predict as the tree does, for this reason.
    InexactExport(Message),
    NotInTool {
        tool: &'static str,
        option: Message,
    },
    ColumnInTool {
        tool: &'static str,
        column: Message,
    },
    HandInTool(&'static str),
    NoTool,
}

impl Error {
    pub(super) fn validation(error: impl Into<Self>) -> Self {
        Self::Validation(Box::new(error.into()))
    }

    pub fn message(&self) -> Message {
        match self {
            Self::Read(error) => error.message(),
            Self::ReadTestFile(error) => message!("testing-in-test-file", problem = error.message()),
            Self::Learn(error) => error.message(),
            Self::Testing(error) => error.message(),
            Self::Model(error) => error.message(),
            Self::Predict(error) => error.message(),
            &Self::NoSuch(thing) => message!("no-such", thing),
            Self::InexactExport(why) => why.clone(),
            Self::DividesNothing => message!("divides-nothing"),
            Self::NothingHeldOut => message!("shuffling-needs-held-out"),
            Self::NeedsTestRows => message!("testing-needs-test-rows"),
            Self::NeedsEnsemble => message!("needs-ensemble"),
            Self::NeedsOneTree => message!("needs-one-tree"),
            Self::HandInEnsemble => message!("hand-in-ensemble"),
            Self::TooLargeToExport => message!("too-large-to-export", megabytes = MAX_BYTES as usize / 1_000_000),
            &Self::NoSuchMember(count) => message!("no-such-member", count),
            Self::Validation(error) => match &**error {
                Self::Testing(TestingError::NoTestRows | TestingError::NoTrainingRows) => {
                    message!("validation-too-few-rows")
                }
                Self::ReadTestFile(error) => message!("validation-problem", problem = error.message()),
                error => message!("validation-problem", problem = error.message()),
            },
            Self::NotInTool { tool, option } => message!("tool-lacks-setting", tool = *tool, option),
            Self::ColumnInTool { tool, column } => message!("tool-lacks-answers", tool = *tool, column),
            &Self::HandInTool(tool) => message!("tool-lacks-hand", tool),
            Self::NoTool => message!("tool-none"),
            Self::ValidationWithFolds => message!("validation-with-folds"),
        }
    }
}

pub(super) enum Halt {
    Paused { doing: Message, share: f64 },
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
    pub fn within(self, doing: Message, part: usize, parts: usize) -> Self {
        match self {
            Self::Paused { share, .. } => Self::Paused { doing, share: (part as f64 + share) / parts as f64 },
            failed => failed,
        }
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (line, bad_call) = match if let Error::Validation(cause) = &error { cause } else { &error } {
            Error::Read(error) | Error::ReadTestFile(error) => (error.line(), error.is_bad_call()),
            Error::Learn(error) => (None, error.is_bad_call()),
            Error::Testing(error) => (None, error.is_bad_call()),
            Error::Predict(PredictError::Read(error)) => (error.line(), false),
            Error::Predict(PredictError::NoClasses) | Error::NothingHeldOut => (None, true),
            Error::NotInTool { .. } | Error::ColumnInTool { .. } | Error::HandInTool(_) | Error::NoTool => (None, true),
            Error::Validation(_) | Error::ValidationWithFolds => (None, true),
            Error::Model(_) | Error::Predict(_) | Error::TooLargeToExport => (None, false),
            Error::NoSuch(_) | Error::DividesNothing | Error::NeedsTestRows | Error::InexactExport(_) => (None, true),
            Error::NeedsEnsemble | Error::NeedsOneTree | Error::HandInEnsemble | Error::NoSuchMember(_) => (None, true),
        };
        let sheets = if let Error::Read(error) = &error { error.sheets().map(<[String]>::to_vec) } else { None };
        Self { message: error.message(), line, bad_call, sheets }
    }
}
