//! The number formats of an `.xls` file's cells, which `calamine` does not give. The records are those of [MS-XLS].

use std::collections::HashMap;
use std::io::{Cursor, Read};

use super::cell_text::NumberFormat;

const FORMULA: u16 = 0x0006;
const END_OF_SHEET: u16 = 0x000A;
const BOUND_SHEET: u16 = 0x0085;
const MUL_RK: u16 = 0x00BD;
const XF: u16 = 0x00E0;
const NUMBER: u16 = 0x0203;
const RK: u16 = 0x027E;
const FORMAT: u16 = 0x041E;

#[derive(Default)]
pub struct XlsFormats {
    stream: Vec<u8>,
    /// The format of each cell style.
    styles: Vec<NumberFormat>,
    /// Where each sheet starts in `stream`.
    sheets: Vec<usize>,
}

impl XlsFormats {
    /// Absent for a file from before Excel 97.
    pub fn read(file: &[u8]) -> Option<Self> {
        let mut stream = Vec::new();
        // Borrowed as `calamine` borrows it, so that the page holds the container's code once.
        let reader = &mut Cursor::new(file);
        let mut container = cfb::CompoundFile::open(reader).ok()?;
        container.open_stream("Workbook").ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;
        let built_in = [(9, NumberFormat::Percent), (10, NumberFormat::Percent)];
        let mut formats: HashMap<u16, NumberFormat> =
            built_in.into_iter().chain([18, 19, 20, 21, 45, 47].map(|id| (id, NumberFormat::Clock))).collect();
        let (mut styles, mut sheets) = (Vec::new(), Vec::new());
        for (kind, data) in records(&stream) {
            match kind {
                FORMAT => drop(formats.insert(word(data, 0)?, NumberFormat::of(&text(data.get(4..)?)?))),
                XF => styles.push(formats.get(&word(data, 2)?).copied().unwrap_or_default()),
                BOUND_SHEET => sheets.push(u32::from_le_bytes(*data.first_chunk()?) as usize),
                _ => {}
            }
        }
        Some(Self { stream, styles, sheets })
    }

    /// By row and column. General cells are absent.
    pub fn of_sheet(&self, sheet: usize) -> HashMap<(u32, u32), NumberFormat> {
        let sheet = self.sheets.get(sheet).and_then(|&start| self.stream.get(start..)).unwrap_or_default();
        let mut formats = HashMap::new();
        for (kind, data) in records(sheet) {
            let cells = match kind {
                NUMBER | RK | FORMULA => 1,
                MUL_RK => data.len().saturating_sub(6) / 6,
                _ => 0,
            };
            formats.extend((0..cells).filter_map(|index| {
                let position = (word(data, 0)?.into(), u32::from(word(data, 2)?) + index as u32);
                let format = *self.styles.get(usize::from(word(data, 4 + 6 * index)?))?;
                (format != NumberFormat::General).then_some((position, format))
            }));
        }
        formats
    }
}

/// Each record's type and data, up to the end of the sheet or of the part before the sheets.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, length) = (word(stream, 0).filter(|&kind| kind != END_OF_SHEET)?, word(stream, 2)?);
        let (data, rest) = stream[4..].split_at_checked(length.into())?;
        stream = rest;
        Some((kind, data))
    })
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    data.get(at..)?.first_chunk().copied().map(u16::from_le_bytes)
}

/// A flag says whether each character takes one byte or two.
fn text(data: &[u8]) -> Option<String> {
    let (flags, characters) = data.split_first()?;
    let encoding = if flags & 1 == 0 { encoding_rs::WINDOWS_1252 } else { encoding_rs::UTF_16LE };
    Some(encoding.decode_without_bom_handling(characters).0.into_owned())
}
