//! Tells workbooks from other files in the same containers.

use std::io::{self, BufReader, Cursor, Read};

use zip::ZipArchive;

use super::chooser::Chooser;
use super::{excel, ods};
use crate::read::note::Note;
use crate::read::source::Source;
use crate::read::{ReadError, ReadOptions, limits};

pub fn read_zipped(bytes: &[u8], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Source, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    let is_ods = has("content.xml");
    if has("word/document.xml") || has("ppt/presentation.xml") {
        return Err(ReadError::NotATable { what: "document" });
    } else if has("xl/workbook.bin") || has("Index/Document.iwa") {
        return Err(ReadError::NotATable { what: "own-format" });
    } else if !is_ods && !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(ReadError::NotATable { what: "zip" });
    }
    check_unpacked_size(&mut archive)?;
    let mut chooser = Chooser::new(options);
    if is_ods {
        ods::read(BufReader::new(archive.by_name("content.xml").map_err(ReadError::damaged)?), &mut chooser)?;
    } else {
        excel::read_xlsx(bytes, &mut chooser)?;
    }
    chooser.finish(notes)
}

/// An archive can understate its size, so its parts are also unpacked to nowhere and counted.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    limits::check_unpacked(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX)))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(ReadError::damaged)?;
        size += io::copy(&mut part.take(limits::MAX_BYTES + 1 - size), &mut io::sink()).map_err(ReadError::damaged)?;
        limits::check_unpacked(size)?;
    }
    Ok(())
}

pub fn read_compound(bytes: &[u8], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Source, ReadError> {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        memchr::memmem::find(bytes, &name).is_some()
    };
    let mut chooser = Chooser::new(options);
    match excel::read_xls(bytes, &mut chooser) {
        Ok(()) => chooser.finish(notes),
        Err(ReadError::Damaged { .. }) if has_stream("EncryptedPackage") => Err(ReadError::Locked),
        Err(ReadError::Damaged { .. }) if has_stream("WordDocument") || has_stream("PowerPoint") => {
            Err(ReadError::NotATable { what: "document" })
        }
        Err(error) => Err(error),
    }
}
