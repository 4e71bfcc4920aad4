//! A tree for use elsewhere: as rules, code, a drawing or a model, and its predictions for a file.

mod course;
mod dot;
mod ensemble_file;
mod extract;
mod iso_dates;
mod json;
mod mended_csv;
mod model;
mod model_error;
mod model_file;
mod predictions;
mod python;
mod question_entry;
mod replacements;
mod rules;
mod spellings;
mod spreadsheet;
mod sql;
mod vote_batch;
mod ways;

pub use course::Exercise;
pub use dot::dot;
pub use extract::{Extract, Usage, extract_test};
pub use mended_csv::mended_csv;
pub use model::Model;
pub use model_error::{ModelError, NodeFault};
pub use predictions::{FilePrediction, Piece, PredictError};
pub use python::python;
pub use rules::rules;
pub use sql::sql;
