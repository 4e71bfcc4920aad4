//! Reads a file in slices.

use super::{Column, Decimal, Format, ReadError, ReadOptions, Separator, Table, limits};
use crate::budget::{Budget, Slice};

pub struct Reader {
    bytes: Vec<u8>,
    options: ReadOptions,
}

pub fn read(bytes: Vec<u8>, options: &ReadOptions) -> Result<Table, ReadError> {
    let mut reader = Reader::new(bytes, options.clone())?;
    loop {
        if let Slice::Done(table) = reader.advance(Budget::UNLIMITED)? {
            return Ok(table);
        }
    }
}

pub(super) fn records(bytes: &[u8]) -> Result<Vec<Vec<String>>, ReadError> {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(bytes);
    let cells = |record: csv::ByteRecord| record.iter().map(|c| String::from_utf8_lossy(c).trim().to_owned()).collect();
    let rows: Vec<Vec<String>> = reader.byte_records().flatten().map(cells).collect();
    let expected = rows.first().ok_or(ReadError::Empty)?.len();
    limits::check_shape(rows.len(), expected)?;
    match rows.iter().position(|row| row.len() != expected) {
        Some(row) => Err(ReadError::Ragged { line: row + 1, found: rows[row].len(), expected }),
        None => Ok(rows),
    }
}

impl Reader {
    pub fn new(bytes: Vec<u8>, options: ReadOptions) -> Result<Self, ReadError> {
        limits::check_size(bytes.len() as u64)?;
        Ok(Self { bytes, options })
    }

    pub fn advance(&mut self, _budget: Budget) -> Result<Slice<Table>, ReadError> {
        let records = records(&std::mem::take(&mut self.bytes))?;
        let header = self.options.header.unwrap_or_else(|| records[0].iter().all(|cell| cell.parse::<f64>().is_err()));
        let rows = &records[usize::from(header)..];
        if rows.is_empty() {
            return Err(ReadError::NoRows);
        } else if rows[0].len() < 2 {
            return Err(ReadError::OneColumn);
        }
        let column = |index: usize| {
            let name = if header { records[0][index].clone() } else { format!("column {}", index + 1) };
            let cells = rows.iter().map(|row| Some(row[index].as_str()).filter(|cell| !["", "NA", "?"].contains(cell)));
            match cells.clone().map(|cell| cell.map_or(Ok(f64::NAN), str::parse)).collect::<Result<Vec<f64>, _>>() {
                Ok(values) => Column::numbers(name, values),
                Err(_) => Column::categories(name, cells),
            }
        };
        let format = Format {
            encoding: Some("UTF-8".into()),
            separator: Some(Separator::Comma),
            header,
            decimal: Some(Decimal::Point),
            ..Format::default()
        };
        Ok(Slice::Done(Table { format, ..Table::new((0..rows[0].len()).map(column).collect()) }))
    }
}
