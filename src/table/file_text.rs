//! What a table keeps of its file, so that it can be shown as typed and mended without being read again.

use super::typing::ColumnOverride;
use super::{Decimal, Note};
use crate::read::layout::Body;

#[derive(Debug)]
pub struct FileText {
    pub(super) body: Body,
    /// For each column, its place among the cells of a row.
    pub(super) places: Vec<usize>,
    /// What the file itself says of each column.
    pub(super) declared: Vec<ColumnOverride>,
    /// The mark that the file as a whole shows or was given.
    pub(super) decimal: Option<Decimal>,
    /// Before those on many columns were made one.
    pub(super) notes: Vec<Note>,
}
