//! A mended table as a file for a spreadsheet.

use super::spreadsheet::as_text;
use crate::blob::TextBlob;
use crate::budget::Progress;
use crate::table::mend::{GridCell, Mark, Mended};
use crate::table::{Decimal, Table};

const ROWS_AT_ONCE: usize = 512;

/// Cells stand as typed, unless they were merged or replaced. A row that a count column repeats stands once.
/// `values` is the table with its target's classes as written.
pub async fn mended_csv(mended: &Mended, values: &Table, progress: &Progress) -> TextBlob {
    let separator = if values.format.decimal == Some(Decimal::Comma) { b';' } else { b',' };
    let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(TextBlob::default());
    let mut write = |cells: Vec<&str>| {
        writer.write_record(cells.into_iter().map(|cell| as_text(cell).into_owned())).expect("memory takes every write")
    };
    write(values.columns.iter().map(|column| column.name.as_str()).collect());
    let (columns, mut last) = (Vec::from_iter(0..values.columns.len()), None);
    for start in (0..values.rows).step_by(ROWS_AT_ONCE) {
        for row in mended.grid(values, start..start + ROWS_AT_ONCE, &columns) {
            if last.replace(row.id) != Some(row.id) {
                write(row.cells.iter().map(mended_text).collect());
            }
        }
        progress.reach(start as f64 / values.rows as f64).await;
    }
    writer.into_inner().expect("memory takes every write")
}

fn mended_text(cell: &GridCell) -> &str {
    if matches!(cell.mark, Some(Mark::Merged | Mark::Replaced)) { &cell.value } else { &cell.text }
}
