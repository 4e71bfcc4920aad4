//! Tells tables from other files by their first bytes.

use crate::read::ReadError;

pub enum Signature {
    Zip,
    /// The container of `.xls`, and of any workbook that has a password.
    Compound,
    Text,
}

const OTHER_FILES: [(&[u8], &str); 13] = [
    (b"\x89PNG", "picture"),
    (b"\xFF\xD8\xFF", "picture"),
    (b"GIF87a", "picture"),
    (b"GIF89a", "picture"),
    (b"II*\0", "picture"),
    (b"MM\0*", "picture"),
    (b"%PDF-", "pdf"),
    (b"\x1F\x8B", "archive"),
    (b"7z\xBC\xAF", "archive"),
    (b"Rar!\x1A", "archive"),
    (b"SQLite format 3\0", "database"),
    (b"PAR1\x15", "parquet"),
    (b"{\\rtf", "document"),
];

const OTHER_TEXTS: [(&str, &str); 8] = [
    ("<!doctypehtml", "web-page"),
    ("<html", "web-page"),
    ("<table", "web-page"),
    ("<svg", "picture"),
    ("<?xml", "xml"),
    ("{\"", "json"),
    ("[{", "json"),
    ("[[", "json"),
];

impl Signature {
    pub fn of(bytes: &[u8]) -> Result<Self, ReadError> {
        if let Some((_, what)) = OTHER_FILES.iter().find(|(start, _)| bytes.starts_with(start)) {
            Err(ReadError::NotATable { what })
        } else if matches!(bytes.get(8..12), Some(b"WEBP" | b"heic" | b"avif")) && bytes[..8].contains(&0) {
            Err(ReadError::NotATable { what: "picture" })
        } else if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
            Ok(Self::Zip)
        } else if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            Ok(Self::Compound)
        } else {
            Ok(Self::Text)
        }
    }
}

pub fn check_text(text: &str) -> Result<(), ReadError> {
    let start = &text.as_bytes()[..text.len().min(4096)];
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25 | 28..=31)).count();
    if controls > 2 && controls * 20 > start.len() {
        return Err(ReadError::NotATable { what: "binary" });
    }
    let start: Vec<u8> = start.iter().filter(|byte| **byte > b' ').take(16).map(u8::to_ascii_lowercase).collect();
    match OTHER_TEXTS.iter().find(|(mark, _)| start.starts_with(mark.as_bytes())) {
        Some((_, what)) => Err(ReadError::NotATable { what }),
        None => Ok(()),
    }
}
