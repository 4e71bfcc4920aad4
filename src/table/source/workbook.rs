//! Opens `.xlsx`, `.xls` and `.ods`, and picks a sheet.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::grid::{Grid, date_text};
use super::{Source, check_unpacked, ods};
use crate::table::note::{Notes, quote};
use crate::table::{Format, ReadError, ReadOptions, Separator, limits};

/// Keeps the sheet that was asked for, or else the fullest visible one so far.
pub struct Chooser<'a> {
    options: &'a ReadOptions,
    names: Vec<String>,
    best: Option<(usize, bool, Grid)>,
    sheets_with_cells: usize,
}

impl<'a> Chooser<'a> {
    fn new(options: &'a ReadOptions) -> Self {
        Self { options, names: Vec::new(), best: None, sheets_with_cells: 0 }
    }

    /// Calls `fill` unless another sheet was asked for.
    pub fn offer(
        &mut self,
        name: &str,
        is_visible: bool,
        fill: impl FnOnce(&mut Grid) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let index = self.names.len();
        self.names.push(name.to_owned());
        if self.options.sheet.is_some_and(|sheet| sheet != index) {
            return Ok(());
        }
        let mut grid = Grid::new(self.options.decimal.unwrap_or_default());
        fill(&mut grid)?;
        self.sheets_with_cells += usize::from(grid.filled() > 0);
        let rank = |is_visible: bool, grid: &Grid| (is_visible && grid.filled() > 0, grid.filled());
        if self.best.as_ref().is_none_or(|(_, was_visible, best)| rank(is_visible, &grid) > rank(*was_visible, best)) {
            self.best = Some((index, is_visible, grid));
        }
        Ok(())
    }

    fn finish(self, notes: &mut Notes) -> Result<Source, ReadError> {
        let Some((sheet, _, grid)) = self.best else {
            let sheets = self.names.len();
            let missing = |_| ReadError::BadCall(format!("There is no such sheet: the workbook has {sheets}."));
            return Err(self.options.sheet.map_or(ReadError::Empty, missing));
        };
        if self.sheets_with_cells > 1 {
            notes.tell(
                "sheet",
                None,
                format!("Read the sheet {}, which has the largest table.", quote(&self.names[sheet])),
            );
        }
        let format = Format { sheets: self.names, sheet: Some(sheet), ..Format::default() };
        Ok(Source { text: grid.into_text()?, format, separator: Some(Separator::Comma), kinds: Vec::new() })
    }
}

pub fn read_zipped(bytes: &[u8], options: &ReadOptions, notes: &mut Notes) -> Result<Source, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    let is_ods = has("content.xml");
    if has("word/document.xml") || has("ppt/presentation.xml") {
        return Err(ReadError::NotATable { what: "a document" });
    } else if has("xl/workbook.bin") || has("Index/Document.iwa") {
        return Err(ReadError::NotATable { what: "in a program's own format (.xlsb or Numbers)" });
    } else if !is_ods && !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(ReadError::NotATable { what: "a zip archive" });
    }
    check_unpacked_size(&mut archive)?;
    let mut chooser = Chooser::new(options);
    if is_ods {
        ods::read(BufReader::new(archive.by_name("content.xml").map_err(ReadError::damaged)?), &mut chooser)?;
    } else {
        read_xlsx(bytes, &mut chooser)?;
    }
    chooser.finish(notes)
}

/// An archive can understate its size, so its parts are also unpacked to nowhere and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    check_unpacked(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX)))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(ReadError::damaged)?;
        size += io::copy(&mut part.take(limits::MAX_BYTES + 1 - size), &mut io::sink()).map_err(ReadError::damaged)?;
        check_unpacked(size)?;
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8], chooser: &mut Chooser) -> Result<(), ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    for (name, is_visible) in worksheets(workbook.sheets_metadata()) {
        chooser.offer(&name, is_visible, |grid| {
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(ReadError::damaged)?;
            while let Some(cell) = cells.next_cell().map_err(ReadError::damaged)? {
                add(grid, cell.get_position(), &cell.get_value().clone().into())?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

pub fn read_xls(bytes: &[u8], options: &ReadOptions, notes: &mut Notes) -> Result<Source, ReadError> {
    // The library stores every cell between a sheet's corners, and a filled cell takes at least six bytes of the file.
    let mut xls_options = XlsOptions::default();
    xls_options.max_cells = bytes.len().clamp(2_000_000, limits::MAX_CELLS);
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        memchr::memmem::find(bytes, &name).is_some()
    };
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), xls_options).map_err(|error| match error {
        XlsError::Password => ReadError::Locked,
        XlsError::CellLimitExceeded { .. } => ReadError::TooSparse,
        _ if has_stream("EncryptedPackage") => ReadError::Locked,
        _ if has_stream("WordDocument") || has_stream("PowerPoint") => ReadError::NotATable { what: "a document" },
        error => ReadError::damaged(error),
    })?;
    let mut chooser = Chooser::new(options);
    for (name, is_visible) in worksheets(workbook.sheets_metadata()) {
        chooser.offer(&name, is_visible, |grid| {
            let range = workbook.worksheet_range(&name).map_err(ReadError::damaged)?;
            let top = range.start().map_or(0, |(row, _)| row);
            range.used_cells().try_for_each(|(row, column, value)| add(grid, (top + row as u32, column as u32), value))
        })?;
    }
    chooser.finish(notes)
}

fn worksheets(sheets: &[calamine::Sheet]) -> Vec<(String, bool)> {
    let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible)).collect()
}

fn add(grid: &mut Grid, position: (u32, u32), value: &Data) -> Result<(), ReadError> {
    match value {
        Data::String(text) => grid.add_text(position, text),
        Data::Float(number) => grid.add_text(position, &grid.number(*number)),
        Data::Bool(is_true) => grid.add_text(position, if *is_true { "TRUE" } else { "FALSE" }),
        Data::DateTime(moment) => grid.add_text(position, &date_text(moment)),
        other => grid.add_text(position, &other.to_string()),
    }
}
