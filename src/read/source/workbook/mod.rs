//! One sheet of an `.xlsx`, `.xls` or `.ods` file, as the text that a spreadsheet would export.

mod cell_text;
mod chooser;
mod excel;
mod grid;
mod ods;
mod open;
mod xls_formats;
mod xlsx_merges;

pub use open::{read_compound, read_zipped};
