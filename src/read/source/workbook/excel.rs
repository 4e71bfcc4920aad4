//! `.xlsx` and `.xls`, through `calamine`.

use std::io::Cursor;

use calamine::{DataRef, Reader, Sheet, SheetType, SheetVisible, Style, Xls, XlsError, XlsOptions, Xlsx};

use super::cell_text::{self, NumberFormat};
use super::chooser::Chooser;
use super::xls_formats::XlsFormats;
use super::xlsx_merges::{self, Archive};
use crate::budget::Pacer;
use crate::read::{ReadError, limits};

/// `with_merges` is the same file, if any of its sheets merges cells.
pub async fn read_xlsx(
    bytes: &[u8],
    with_merges: Option<Archive<'_>>,
    chooser: &mut Chooser<'_>,
) -> Result<(), ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let (options, mut has_empty_cells, mut pacer) = (chooser.options, false, Pacer::default());
    for (_, name, is_visible) in worksheets(workbook.sheets_metadata()) {
        chooser
            .offer(&name, is_visible, async |grid| {
                let mut cells = workbook.worksheet_cells_reader(&name).map_err(ReadError::damaged)?;
                let format = |style: &Style| style.number_format.as_ref().map(|it| NumberFormat::of(&it.format_code));
                let formats: Vec<Option<NumberFormat>> = cells.styles().iter().map(format).collect();
                while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(ReadError::damaged)? {
                    has_empty_cells |= *cell.get_value() == DataRef::Empty;
                    let format = formats.get(style).copied().flatten().unwrap_or_default();
                    grid.add(
                        cell.get_position(),
                        &cell_text::of_excel(&cell.get_value().clone().into(), format, options),
                    )?;
                    pacer.step().await;
                }
                Ok(())
            })
            .await?;
    }
    // Each of these takes another pass over a sheet, so only the chosen one gets them.
    let Some((name, grid)) = chooser.chosen() else { return Ok(()) };
    if let Some(mut archive) = with_merges {
        grid.merges = match xlsx_merges::read(&mut archive, name).await {
            Some(merges) => merges,
            None => workbook.merge_cells_by_sheet_name(name).map_err(ReadError::damaged)?,
        };
    }
    if has_empty_cells {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(ReadError::damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(ReadError::damaged)? {
            if cell.formula.is_some() && cell.value == DataRef::Empty {
                grid.add_unsaved(cell.pos.0);
            }
            pacer.step().await;
        }
    }
    Ok(())
}

pub async fn read_xls(bytes: &[u8], chooser: &mut Chooser<'_>) -> Result<(), ReadError> {
    // The library stores every cell between a sheet's corners, and a filled cell takes at least six bytes of the file.
    let mut xls_options = XlsOptions::default();
    xls_options.max_cells = bytes.len().clamp(2_000_000, limits::MAX_CELLS);
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), xls_options).map_err(|error| match error {
        XlsError::Password => ReadError::Locked,
        XlsError::CellLimitExceeded { .. } => ReadError::TooSparse,
        error => ReadError::damaged(error),
    })?;
    let (options, all_formats) = (chooser.options, XlsFormats::read(bytes).unwrap_or_default());
    for (index, name, is_visible) in worksheets(workbook.sheets_metadata()) {
        chooser
            .offer(&name, is_visible, async |grid| {
                let range = workbook.worksheet_range(&name).map_err(ReadError::damaged)?;
                let ((top, left), formats) = (range.start().unwrap_or_default(), all_formats.of_sheet(index));
                grid.merges = workbook.merge_cells_by_sheet_name(&name).map_err(ReadError::damaged)?;
                let mut pacer = Pacer::default();
                for (row, column, value) in range.used_cells() {
                    let position = (top + row as u32, left + column as u32);
                    let format = formats.get(&position).copied().unwrap_or_default();
                    grid.add(position, &cell_text::of_excel(value, format, options))?;
                    pacer.step().await;
                }
                Ok(())
            })
            .await?;
    }
    Ok(())
}

/// Each one's index among all sheets, its name, and whether it is visible.
fn worksheets(sheets: &[Sheet]) -> Vec<(usize, String, bool)> {
    let sheets = sheets.iter().enumerate().filter(|(_, sheet)| sheet.typ == SheetType::WorkSheet);
    sheets.map(|(index, sheet)| (index, sheet.name.clone(), sheet.visible == SheetVisible::Visible)).collect()
}
