//! Tells tables from other files by their first bytes.

use crate::table::ReadError;

pub enum Signature {
    Zip,
    /// The container of `.xls`, and of any workbook that has a password.
    Compound,
    Text,
}

const OTHER_FILES: [(&[u8], &str); 13] = [
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"II*\0", "a picture"),
    (b"MM\0*", "a picture"),
    (b"%PDF-", "a PDF"),
    (b"\x1F\x8B", "a compressed archive"),
    (b"7z\xBC\xAF", "a compressed archive"),
    (b"Rar!\x1A", "a compressed archive"),
    (b"SQLite format 3\0", "a database"),
    (b"PAR1\x15", "Parquet data"),
    (b"{\\rtf", "a rich-text document"),
];

const OTHER_TEXTS: [(&str, &str); 8] = [
    ("<!doctypehtml", "a web page"),
    ("<html", "a web page"),
    ("<table", "a web page"),
    ("<svg", "a picture"),
    ("<?xml", "XML"),
    ("{\"", "JSON"),
    ("[{", "JSON"),
    ("[[", "JSON"),
];

impl Signature {
    pub fn of(bytes: &[u8]) -> Result<Self, ReadError> {
        if let Some((_, what)) = OTHER_FILES.iter().find(|(start, _)| bytes.starts_with(start)) {
            Err(ReadError::NotATable { what })
        } else if matches!(bytes.get(8..12), Some(b"WEBP" | b"heic" | b"avif")) && bytes[..8].contains(&0) {
            Err(ReadError::NotATable { what: "a picture" })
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
        return Err(ReadError::NotATable { what: "binary data (or UTF-16 text without its byte-order mark)" });
    }
    let start: Vec<u8> = start.iter().filter(|byte| **byte > b' ').take(16).map(u8::to_ascii_lowercase).collect();
    match OTHER_TEXTS.iter().find(|(mark, _)| start.starts_with(mark.as_bytes())) {
        Some((_, what)) => Err(ReadError::NotATable { what }),
        None => Ok(()),
    }
}
