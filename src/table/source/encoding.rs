//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::table::note::{Notes, quote};
use crate::table::{ReadError, ReadOptions};

/// The detector takes a third of a second for a megabyte, so it sees only this much.
const DETECTED_BYTES: usize = 16_384;

/// The text, and the name of its encoding. UTF-8 is not copied.
pub fn decode(
    mut bytes: Vec<u8>,
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<(String, &'static str), ReadError> {
    let mut encoding = options.encoding.as_deref().map(named).transpose()?;
    if let Some((marked, length)) = Encoding::for_bom(&bytes) {
        encoding = Some(marked);
        bytes.drain(..length);
    }
    if encoding.is_none_or(|encoding| encoding == UTF_8) {
        match String::from_utf8(bytes) {
            Ok(text) => return Ok((text, UTF_8.name())),
            Err(error) => bytes = error.into_bytes(),
        }
    }
    let encoding = encoding.unwrap_or_else(|| detect(&bytes, options.locale.as_deref()));
    let (text, had_errors): (Cow<str>, _) = encoding.decode_without_bom_handling(&bytes);
    if had_errors {
        let line = text.lines().position(|line| line.contains('\u{FFFD}')).unwrap_or(0) + 1;
        let name = encoding.name();
        let text =
            format!("Some bytes are not {name} text and are shown as �, first on line {line}. Try another encoding.");
        notes.warn("encoding", None, text);
    }
    Ok((text.into_owned(), encoding.name()))
}

fn named(label: &str) -> Result<&'static Encoding, ReadError> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
        ReadError::BadCall(format!("{} is not an encoding. Try utf-8, windows-1252, gbk or shift_jis.", quote(label)))
    })
}

/// Shows the detector the lines that are not ASCII, since the others tell it nothing.
fn detect(mut bytes: &[u8], locale: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut room = DETECTED_BYTES;
    while room > 0 && !bytes.is_empty() {
        let first = Encoding::ascii_valid_up_to(bytes);
        let end = memchr::memchr2(b'\n', b'\r', &bytes[first..]).map_or(bytes.len(), |length| first + length + 1);
        let piece = &bytes[first.saturating_sub(16)..end];
        detector.feed(&piece[..piece.len().min(room)], false);
        room = room.saturating_sub(piece.len());
        bytes = &bytes[end..];
    }
    detector.guess(locale.and_then(country).as_deref().map(str::as_bytes), Utf8Detection::Deny)
}

/// The detector takes its hint as a country's domain: `ja-JP`, `ja_JP.UTF-8` and `ja` give `jp`.
fn country(locale: &str) -> Option<String> {
    let locale = locale.to_ascii_lowercase();
    let mut codes = locale.split(['-', '_', '.']).filter(|part| part.len() == 2 && part.is_ascii());
    let language = codes.next()?;
    let home = match language {
        "ja" => "jp",
        "zh" => "cn",
        "ko" => "kr",
        "el" => "gr",
        "cs" => "cz",
        "uk" => "ua",
        "he" => "il",
        "ar" => "sa",
        "vi" => "vn",
        "sl" => "si",
        "et" => "ee",
        other => other,
    };
    Some(codes.next().unwrap_or(home).to_owned())
}
