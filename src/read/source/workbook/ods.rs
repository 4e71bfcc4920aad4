//! The cells of an OpenDocument spreadsheet.
//!
//! `calamine` lays out every repeated row and column of such a file before its size can be checked, and a file of a
//! few hundred bytes can ask for gigabytes. So the cells are taken straight from the XML.

use std::io::BufRead;

use calamine::Dimensions;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::cell_text::{self, NumberFormat};
use super::chooser::Chooser;
use super::grid::Grid;
use crate::budget::Pacer;
use crate::read::{ReadError, ReadOptions, limits};

struct Xml<R> {
    reader: quick_xml::Reader<R>,
    buffer: Vec<u8>,
}

impl<R: BufRead> Xml<R> {
    fn next(&mut self) -> Result<Event<'_>, ReadError> {
        self.buffer.clear();
        match self.reader.read_event_into(&mut self.buffer).map_err(ReadError::damaged)? {
            Event::Eof => Err(ReadError::damaged("unexpected end of file")),
            event => Ok(event),
        }
    }
}

pub async fn read(content: impl BufRead, chooser: &mut Chooser<'_>) -> Result<(), ReadError> {
    let mut xml = Xml { reader: quick_xml::Reader::from_reader(content), buffer: Vec::new() };
    xml.reader.config_mut().expand_empty_elements = true;
    let (options, mut style, mut hidden_styles) = (chooser.options, None, Vec::new());
    loop {
        match xml.next()? {
            Event::Start(tag) if tag.name().0 == "style:style" => style = attribute(&tag, "style:name"),
            Event::Start(tag) if tag.name().0 == "style:table-properties" => {
                hidden_styles
                    .extend(style.take().filter(|_| attribute(&tag, "table:display").is_some_and(|it| it == "false")));
            }
            Event::Start(tag) if tag.name().0 == "table:table" => {
                let is_hidden = attribute(&tag, "table:style-name").is_some_and(|style| hidden_styles.contains(&style));
                let name = attribute(&tag, "table:name").unwrap_or_default();
                chooser.offer(&name, !is_hidden, async |grid| read_sheet(&mut xml, grid, options).await).await?;
            }
            Event::End(tag) if tag.name().0 == "office:spreadsheet" => return Ok(()),
            Event::Start(tag) if matches!(tag.name().0, "office:text" | "office:presentation" | "office:drawing") => {
                return Err(ReadError::NotATable { what: "document" });
            }
            _ => {}
        }
    }
}

async fn read_sheet(xml: &mut Xml<impl BufRead>, grid: &mut Grid, options: &ReadOptions) -> Result<(), ReadError> {
    let (mut row, mut column, mut copies) = (0_u32, 0_u32, 1);
    let mut cells: Vec<(u32, String)> = Vec::new();
    let (mut row_bytes, mut pacer) = (0, Pacer::default());
    loop {
        pacer.step().await;
        match xml.next()? {
            Event::Start(tag) if tag.name().0 == "table:table-row" => {
                (column, copies) = (0, repeats(&tag, "table:number-rows-repeated"));
            }
            Event::Start(tag) if matches!(tag.name().0, "table:table-cell" | "table:covered-table-cell") => {
                let end = column.saturating_add(repeats(&tag, "table:number-columns-repeated"));
                let (tag, shown) = (tag.into_owned(), shown_text(xml)?);
                let text = stored_text(&tag, &shown, options).unwrap_or(shown);
                let spanned = |name, start: u32| start.saturating_add(repeats(&tag, name) - 1);
                let last = (spanned("table:number-rows-spanned", row), spanned("table:number-columns-spanned", column));
                grid.merges.extend((last != (row, column)).then(|| Dimensions::new((row, column), last)));
                if !text.trim().is_empty() {
                    limits::check_shape(0, cells.len().saturating_add((end - column) as usize))?;
                    row_bytes += u64::from(end - column) * text.len() as u64;
                    limits::check_unpacked(row_bytes)?;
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
                    limits::check_unpacked(row_bytes * u64::from(copies))?;
                    for row in row..end {
                        cells.iter().try_for_each(|(column, text)| grid.add((row, *column), text))?;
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

/// Absent where the text that the cell shows is all there is.
fn stored_text(cell: &BytesStart, shown: &str, options: &ReadOptions) -> Option<String> {
    let number = |format| Some(cell_text::number(attribute(cell, "office:value")?.parse().ok()?, format, options));
    if attribute(cell, "calcext:value-type").is_some_and(|kind| kind == "error") {
        return Some(cell_text::error(shown.to_owned()));
    }
    match attribute(cell, "office:value-type")?.as_str() {
        "float" if shown.bytes().all(|byte| byte.is_ascii_digit()) => number(NumberFormat::Padded(shown.len())),
        "float" | "currency" => number(NumberFormat::General),
        "percentage" => number(NumberFormat::Percent),
        "date" => Some(cell_text::iso_date(&attribute(cell, "office:date-value")?)),
        "time" => seconds(&attribute(cell, "office:time-value")?).map(cell_text::time),
        "boolean" => Some(attribute(cell, "office:boolean-value")?.to_ascii_uppercase()),
        _ => attribute(cell, "office:string-value").filter(|text| !text.is_empty()),
    }
}

/// From `PT26H30M00.5S`.
fn seconds(duration: &str) -> Option<f64> {
    let (sign, duration) = duration.strip_prefix('-').map_or((1.0, duration), |rest| (-1.0, rest));
    let (hours, rest) = duration.strip_prefix("PT")?.split_once('H')?;
    let (minutes, seconds) = rest.strip_suffix('S')?.split_once('M')?;
    let [hours, minutes, seconds] = [hours, minutes, seconds].map(|part| part.parse::<f64>().ok());
    Some(sign * (hours? * 3600.0 + minutes? * 60.0 + seconds?))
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

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(unescape(&tag.try_get_attribute(name).ok()??.value).ok()?.into_owned())
}

fn repeats(tag: &BytesStart, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
