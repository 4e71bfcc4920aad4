//! Cells' text to numbers and categories.

mod census;
mod collector;
mod context;
mod infer;
mod near_misses;
mod number_notes;
mod numbers;
mod spelling;
mod style;
mod texts;

pub use collector::Collector;
pub use context::{ColumnNotes, ColumnOverride, FileHabits};
pub use infer::infer_types;
pub use style::{ColumnType, NumberStyle};
