//! Tells workbooks from other files in the same containers.

use std::io::{BufReader, Cursor, Read};

use zip::ZipArchive;

use super::chooser::Chooser;
use super::{excel, ods};
use crate::budget::may_pause;
use crate::read::note::Note;
use crate::read::source::Source;
use crate::read::{ReadError, ReadOptions, limits};

const PIECE_BYTES: u64 = 1 << 18;
const MERGES_TAG: &[u8] = b"mergeCells";

pub async fn read_zipped(bytes: &[u8], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Source, ReadError> {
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
    let has_merges = survey(&mut archive).await?;
    let mut chooser = Chooser::new(options);
    if is_ods {
        ods::read(BufReader::new(archive.by_name("content.xml").map_err(ReadError::damaged)?), &mut chooser).await?;
    } else {
        excel::read_xlsx(bytes, has_merges.then_some(archive), &mut chooser).await?;
    }
    chooser.finish(notes).await
}

/// An archive can understate its size, so its parts are also unpacked and counted. Says whether any merges cells.
async fn survey(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<bool, ReadError> {
    limits::check_unpacked(archive.decompressed_size().map_or(0, |size| size.try_into().unwrap_or(u64::MAX)))?;
    let (mut size, mut has_merges, mut piece) = (0, false, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(ReadError::damaged)?;
        while let read @ 1.. = (&mut part).take(PIECE_BYTES).read_to_end(&mut piece).map_err(ReadError::damaged)? {
            size += read as u64;
            limits::check_unpacked(size)?;
            has_merges |= memchr::memmem::find(&piece, MERGES_TAG).is_some();
            piece.drain(..piece.len().saturating_sub(MERGES_TAG.len()));
            may_pause().await;
        }
    }
    Ok(has_merges)
}

pub async fn read_compound(bytes: &[u8], options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Source, ReadError> {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        memchr::memmem::find(bytes, &name).is_some()
    };
    let mut chooser = Chooser::new(options);
    match excel::read_xls(bytes, &mut chooser).await {
        Ok(()) => chooser.finish(notes).await,
        Err(ReadError::Damaged { .. }) if has_stream("EncryptedPackage") => Err(ReadError::Locked),
        Err(ReadError::Damaged { .. }) if has_stream("WordDocument") || has_stream("PowerPoint") => {
            Err(ReadError::NotATable { what: "document" })
        }
        Err(error) => Err(error),
    }
}
