//! Reads a second file with the kinds and spellings of a first.

use super::{BLANK, Cell, Column, Kind, Note, ReadError, Schema, Values, reader::records};

#[derive(Debug, Clone)]
pub struct Matched {
    /// One for each schema; absent where the file lacks that column.
    /// Labels are the schema's, followed by those that it had not seen.
    pub columns: Vec<Option<Column>>,
    pub rows: usize,
    /// The names of all the file's columns, in its own order.
    pub header: Vec<String>,
    pub notes: Vec<Note>,
    texts: Vec<Vec<String>>,
}

impl Matched {
    /// A row's cells as the file has them, one for each name in `header`.
    pub fn row_texts(&self, row: usize) -> impl Iterator<Item = &str> {
        self.texts[row].iter().map(String::as_str)
    }
}

pub fn read_like(bytes: &[u8], schemas: &[Schema], _locale: Option<&str>) -> Result<Matched, ReadError> {
    let mut texts = records(bytes)?;
    let header = texts.remove(0);
    let column = |schema: &Schema| {
        let index = header.iter().position(|name| name.eq_ignore_ascii_case(&schema.name))?;
        let cells = texts.iter().map(|row| schema.cell(&row[index]));
        let values = match schema.kind {
            Kind::Number => {
                Values::Numbers(cells.map(|c| if let Cell::Number(n) = c { n } else { f64::NAN }).collect())
            }
            Kind::Category => Values::Categories {
                codes: cells.map(|c| if let Cell::Category(code) = c { code } else { BLANK }).collect(),
                labels: schema.labels.iter().cloned().chain(["unseen".to_owned()]).collect(),
            },
        };
        Some(Column::new(&schema.name, values))
    };
    let columns = schemas.iter().map(column).collect();
    Ok(Matched { columns, rows: texts.len(), header, notes: Vec::new(), texts })
}
