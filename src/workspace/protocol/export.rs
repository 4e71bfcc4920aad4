//! Requests and answers about taking a tree elsewhere.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Spec;
use crate::blob::TextBlob;
use crate::message::Message;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Rules,
    Python,
    Sql,
    Dot,
    Model,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Exported {
    pub text: String,
    /// For a file's name: "py".
    pub extension: &'static str,
    /// About the table and the tree.
    pub notes: Vec<Message>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CourseCode {
    pub code: String,
    pub file_name: String,
    pub table: Option<TextBlob>,
}

#[derive(Debug, Clone, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Predictor {
    /// The tree that the spec names.
    Spec(Box<Spec>),
    /// An exported model, loaded but not read.
    Model(u32),
}

#[derive(Debug, Serialize, Tsify)]
pub struct PredictedFile {
    /// The file's rows with a last column `prediction`, or as many of them as the budget allowed.
    pub csv: String,
    /// Where the next piece starts, if there is one.
    pub next: Option<usize>,
    /// How much of the file has been given.
    pub share: f64,
    /// These two are of the whole file.
    pub rows: usize,
    pub notes: Vec<Message>,
}
