//! Picks the way to read a file.

use super::signature::{self, Signature};
use super::{Source, arff, encoding, orange, workbook};
use crate::message;
use crate::read::note::Note;
use crate::read::{Format, ReadError, ReadOptions, limits};

impl Source {
    pub async fn open(bytes: Vec<u8>, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Self, ReadError> {
        limits::check_size(bytes.len() as u64)?;
        match Signature::of(&bytes)? {
            Signature::Zip => return workbook::read_zipped(&bytes, options, notes).await,
            Signature::Compound => return workbook::read_compound(&bytes, options, notes).await,
            Signature::Text => {}
        }
        if options.sheet.is_some_and(|sheet| sheet > 0) {
            return Err(ReadError::BadCall(message!("read-no-sheets")));
        }
        let (text, encoding) = encoding::decode(bytes, options, notes)?;
        signature::check_text(&text)?;
        let source = match orange::read(&text) {
            Some(source) => source,
            None if arff::is_arff(&text) => arff::read(&text)?,
            None => Self { text, ..Self::default() },
        };
        Ok(Self { format: Format { encoding: Some(encoding.into()), ..Format::default() }, ..source })
    }
}
