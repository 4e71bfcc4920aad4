//! Cells' text to numbers and categories.

mod census;
mod collector;
mod context;
mod infer;
mod near_misses;
mod number_notes;
mod numbers;
mod retype;
mod shapes;
mod spelling;
mod stamps;
mod style;
mod texts;

pub use collector::Collector;
pub use context::{ColumnNotes, ColumnOverride, FileHabits, NotationChoice};
pub use infer::infer_types;
pub use retype::Retyping;
pub use stamps::restamp;
pub use style::{ColumnType, NumberStyle};
