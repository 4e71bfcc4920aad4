//! The cells of an OpenDocument spreadsheet.
//!
//! `calamine` lays out every repeated row and column of such a file before its size can be checked, and a file of a
//! few hundred bytes can ask for gigabytes. So the cells are taken straight from the XML.

use std::io::BufRead;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::check_unpacked;
use super::grid::Grid;
use super::workbook::Chooser;
use crate::table::{ReadError, limits};

struct Xml<R> {
    reader: quick_xml::Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Xml<R> {
    fn next(&mut self) -> Result<Event<'_>, ReadError> {
        self.buffer.clear();
        match self.reader.read_event_into(&mut self.buffer).map_err(ReadError::damaged)? {
            Event::Eof => Err(ReadError::damaged("it ends too soon")),
            event => Ok(event),
        }
    }
}

pub fn read(content: impl BufRead, chooser: &mut Chooser) -> Result<(), ReadError> {
    let mut xml = Xml { reader: quick_xml::Reader::from_reader(content), buffer: Vec::new() };
    xml.reader.config_mut().expand_empty_elements = true;
    loop {
        match xml.next()? {
            Event::Start(tag) if tag.name().0 == "table:table" => {
                let name = attribute(&tag, "table:name").unwrap_or_default();
                chooser.offer(&name, true, |grid| read_sheet(&mut xml, grid))?;
            }
            Event::End(tag) if tag.name().0 == "office:spreadsheet" => return Ok(()),
            Event::Start(tag) if matches!(tag.name().0, "office:text" | "office:presentation" | "office:drawing") => {
                return Err(ReadError::NotATable { what: "a document" });
            }
            _ => {}
        }
    }
}

fn read_sheet(xml: &mut Xml<impl BufRead>, grid: &mut Grid) -> Result<(), ReadError> {
    let (mut row, mut column, mut copies) = (0_u32, 0_u32, 1);
    let mut cells: Vec<(u32, String)> = Vec::new();
    let mut row_bytes = 0;
    loop {
        match xml.next()? {
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                (column, copies) = (0, repeats(&tag, "table:number-rows-repeated"));
            }
            Event::Start(tag) if matches!(tag.name().0, "table:table-cell" | "table:covered-table-cell") => {
                let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                let stored = stored_value(&tag, grid);
                let shown = shown_text(xml)?;
                let text = stored.unwrap_or(shown);
                if !text.trim().is_empty() {
                    limits::check_shape(0, cells.len().saturating_add((end - column) as usize))?;
                    row_bytes += u64::from(end - column) * text.len() as u64;
                    check_unpacked(row_bytes)?;
                    cells.extend((column..end).map(|column| (column, text.clone())));
                }
                column = end;
            }
            Event::End(tag) if tag.name().0 == "table:table-row" => {
                let end = row.saturating_add(copies);
                if !cells.is_empty() {
                    limits::check_shape(
                        (copies as usize).saturating_add(grid.filled() / cells.len()) - 1,
                        cells.len(),
                    )?;
                    check_unpacked(row_bytes * u64::from(copies))?;
                    for row in row..end {
                        cells.iter().try_for_each(|(column, text)| grid.add_text((row, *column), text))?;
                    }
                }
                (row, row_bytes) = (end, 0);
                cells.clear();
            }
            Event::End(tag) if tag.name().0 == "table:table" => return Ok(()),
            _ => {}
        }
    }
}

fn stored_value(cell: &BytesStart, grid: &Grid) -> Option<String> {
    match attribute(cell, "office:value-type")?.as_str() {
        "float" | "percentage" | "currency" => Some(grid.number(attribute(cell, "office:value")?.parse().ok()?)),
        "date" => Some(attribute(cell, "office:date-value")?.trim_end_matches("T00:00:00").replace('T', " ")),
        "boolean" => Some(attribute(cell, "office:boolean-value")?.to_ascii_uppercase()),
        _ => attribute(cell, "office:string-value").filter(|text| !text.is_empty()),
    }
}

/// Reads to the end of a cell. Only its own paragraphs count, not those of a comment or a drawing on it.
fn shown_text(xml: &mut Xml<impl BufRead>) -> Result<String, ReadError> {
    let mut text = String::new();
    let (mut depth, mut is_own) = (0_usize, false);
    loop {
        match xml.next()? {
            Event::Start(tag) => {
                is_own = if depth == 0 { tag.name().0 == "text:p" } else { is_own };
                depth += 1;
                if is_own
                    && !text.is_empty()
                    && matches!(tag.name().0, "text:p" | "text:s" | "text:tab" | "text:line-break")
                {
                    text.push(' ');
                }
            }
            Event::End(_) if depth == 0 => return Ok(text),
            Event::End(_) => depth -= 1,
            Event::Text(part) if is_own && depth > 0 => text.push_str(&part),
            Event::GeneralRef(name) if is_own && depth > 0 => {
                text.push_str(&unescape(&format!("&{};", &*name)).map_err(ReadError::damaged)?);
            }
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
