//! The merged cells of an `.xlsx` sheet. They stand after all its rows, which `calamine` would pass with no pause.

use std::io::{BufReader, Cursor};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::ods::attribute;
use crate::budget::Pacer;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Nothing where the workbook is damaged, or its parts are not where spreadsheet programs put them.
pub async fn read(archive: &mut Archive<'_>, sheet: &str) -> Option<Vec<Dimensions>> {
    let (mut id, mut target, mut merges) = (None, None, Vec::new());
    visit(archive, "xl/workbook.xml", "sheet", &mut |tag| {
        if id.is_none() && attribute(tag, "name").as_deref() == Some(sheet) {
            id = attribute(tag, "r:id");
        }
    })
    .await?;
    visit(archive, "xl/_rels/workbook.xml.rels", "Relationship", &mut |tag| {
        if id.is_some() && attribute(tag, "Id") == id {
            target = attribute(tag, "Target");
        }
    })
    .await?;
    let target = target?;
    let part = target.strip_prefix('/').map_or_else(|| ["xl/", &target].concat(), String::from);
    visit(archive, &part, "mergeCell", &mut |tag| merges.push(attribute(tag, "ref").and_then(|it| range(&it)))).await?;
    merges.into_iter().collect()
}

/// Shows each element of this name in a part.
async fn visit(archive: &mut Archive<'_>, part: &str, name: &str, see: &mut dyn FnMut(&BytesStart)) -> Option<()> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(archive.by_name(part).ok()?));
    let (mut buffer, mut pacer) = (Vec::new(), Pacer::default());
    loop {
        match xml.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) | Event::Empty(tag) if tag.local_name().as_ref() == name => see(&tag),
            Event::Eof => return Some(()),
            _ => {}
        }
        buffer.clear();
        pacer.step().await;
    }
}

/// From `A1:C5`.
fn range(text: &str) -> Option<Dimensions> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    Some(Dimensions::new(position(first)?, position(last)?))
}

/// The row and the column, from 0.
fn position(cell: &str) -> Option<(u32, u32)> {
    let (letters, digits) = cell.split_at(cell.bytes().take(3).take_while(u8::is_ascii_uppercase).count());
    let column = letters.bytes().fold(0, |column, letter| 26 * column + u32::from(letter - b'A') + 1);
    Some((digits.parse::<u32>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
