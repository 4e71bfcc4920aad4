//! Bytes to text, by `chardetng`'s guess and `encoding_rs`'s decoder.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::message;
use crate::read::note::{Note, Remedy, quote};
use crate::read::{ReadError, ReadOptions};

/// The detector takes a third of a second for a megabyte, so it gets only this much, from where the ASCII ends.
const DETECTED_BYTES: usize = 32_768;

/// The text, and the name of its encoding.
pub fn decode(
    mut bytes: Vec<u8>,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<(String, &'static str), ReadError> {
    let chosen = options.encoding.as_deref().map(named).transpose()?;
    let encoding = chosen.unwrap_or_else(|| guess(&bytes, options.locale.as_deref()));
    // UTF-8 is text already, and a file can be too large to copy.
    if encoding == UTF_8 {
        match String::from_utf8(bytes) {
            Ok(mut text) => {
                text.drain(..Encoding::for_bom(text.as_bytes()).map_or(0, |(_, length)| length));
                return Ok((text, UTF_8.name()));
            }
            Err(error) => bytes = error.into_bytes(),
        }
    }
    let (text, used, had_errors) = encoding.decode(&bytes);
    let encoding = used.name();
    if had_errors {
        let line = text.lines().position(|line| line.contains('\u{FFFD}')).unwrap_or(0) + 1;
        let note = Note::warning(message!("note-bad-bytes", encoding, line));
        notes.push(note.on_lines(&[line]).with_remedy(Remedy::ChooseEncoding));
    } else if chosen.is_none() && used.output_encoding() != UTF_8 {
        notes.push(Note::warning(message!("note-encoding", encoding)).with_remedy(Remedy::ChooseEncoding));
    }
    Ok((text.into_owned(), encoding))
}

fn named(label: &str) -> Result<&'static Encoding, ReadError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| ReadError::BadCall(message!("read-no-such-encoding", label = quote(label))))
}

fn guess(bytes: &[u8], locale: Option<&str>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The standard library tells ASCII several times as fast, but not where it ends.
    let ascii: usize = bytes.chunks(1 << 12).take_while(|part| part.is_ascii()).map(<[u8]>::len).sum();
    let start = (ascii + Encoding::ascii_valid_up_to(&bytes[ascii..])).saturating_sub(2);
    detector.feed(&bytes[start..bytes.len().min(start + DETECTED_BYTES)], false);
    let region = locale.and_then(|tag| tag.split(['-', '_', '.']).rfind(|part| part.len() == 2 && part.is_ascii()));
    detector.guess(region.map(str::to_ascii_lowercase).as_deref().map(str::as_bytes), Utf8Detection::Allow)
}
