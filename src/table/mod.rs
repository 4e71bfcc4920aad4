//! Bytes to typed columns.

mod column;

pub use column::{BLANK, Cell, Column, Kind, Values};

#[derive(Debug, Clone)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
}
