//! How much the reader takes. Each check comes before the memory is taken.

use super::ReadError;

pub const MAX_BYTES: u64 = 250_000_000;
pub const MAX_ROWS: usize = 2_000_000;
pub const MAX_COLUMNS: usize = 5_000;
pub const MAX_CELLS: usize = 50_000_000;
pub const MAX_CLASSES: usize = 200;

/// Lets a caller refuse a file before loading it.
pub fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

pub(crate) fn check_unpacked(bytes: u64) -> Result<(), ReadError> {
    check_size(bytes).map_err(|_| ReadError::TooLargeUnpacked)
}

pub(crate) fn check_shape(rows: usize, columns: usize) -> Result<(), ReadError> {
    if columns > MAX_COLUMNS {
        Err(ReadError::TooManyColumns)
    } else if rows > MAX_ROWS {
        Err(ReadError::TooManyRows)
    } else if rows.saturating_mul(columns) > MAX_CELLS {
        Err(ReadError::TooManyCells)
    } else {
        Ok(())
    }
}
