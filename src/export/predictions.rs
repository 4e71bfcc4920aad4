//! A file of new rows, given back as CSV with a prediction for each.

use std::borrow::Cow;

use super::Model;
use super::model::asked_columns;
use crate::table::{Note, ReadError, read_like};
use crate::tree::Prediction;

#[derive(Debug, thiserror::Error)]
pub enum PredictError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("The file has no column named {}, which the tree asks about.", quoted(.0))]
    MissingColumns(Vec<String>),
}

fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("“{name}”")).collect::<Vec<_>>().join(" or ")
}

#[derive(Debug)]
pub struct Predictions {
    pub csv: String,
    pub rows: usize,
    pub notes: Vec<Note>,
}

impl Model {
    pub fn predict_file(&self, bytes: &[u8], locale: Option<&str>) -> Result<Predictions, PredictError> {
        let file = read_like(bytes, &self.columns, locale)?;
        let asked = asked_columns(&self.tree);
        let missing = asked.iter().filter(|&&column| file.columns[column].is_none());
        let missing: Vec<String> = missing.map(|&column| self.columns[column].name.clone()).collect();
        if !missing.is_empty() {
            return Err(PredictError::MissingColumns(missing));
        }
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::with_capacity(bytes.len()));
        write_row(&mut writer, file.header.iter().map(String::as_str), "prediction");
        let rows: Vec<u32> = (0..file.rows as u32).collect();
        for (row, end) in
            self.tree.ends(&rows, &file.columns.iter().map(Option::as_ref).collect::<Vec<_>>()).into_iter().enumerate()
        {
            let prediction = match self.tree.nodes[end].prediction {
                Prediction::Class(class) => Cow::from(&self.classes[class]),
                Prediction::Mean(mean) => format!("{mean:?}").into(),
            };
            write_row(&mut writer, file.row_texts(row), &prediction);
        }
        let is_asked = |name: &String| asked.iter().any(|&column| self.columns[column].name == *name);
        let keeps_place = |name: &String| !is_asked(name) && self.columns.iter().any(|column| column.name == *name);
        let mut notes = file.notes;
        notes.retain(|note| !note.column.is_some_and(|column| keeps_place(&file.header[column])));
        let written = writer.into_inner().expect("memory takes every write");
        Ok(Predictions { csv: String::from_utf8(written).expect("only text was written"), rows: file.rows, notes })
    }
}

fn write_row<'a>(writer: &mut csv::Writer<Vec<u8>>, cells: impl Iterator<Item = &'a str>, last: &'a str) {
    let bytes = |cell: &'a str| {
        if runs_as_formula(cell) { format!("'{cell}").into_bytes().into() } else { Cow::from(cell.as_bytes()) }
    };
    writer.write_record(cells.chain([last]).map(bytes)).expect("memory takes every write");
}

/// A spreadsheet runs a cell that starts with one of a few signs, unless it is a number such as `-1,5` or `+3%`.
fn runs_as_formula(cell: &str) -> bool {
    let mut characters = cell.trim_start().chars();
    match characters.next() {
        Some('=' | '@' | '＝' | '＠' | '＋' | '－') => true,
        Some('+' | '-') => {
            let rest = characters.as_str();
            if rest.starts_with(|c: char| c.is_ascii_digit())
                && rest.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
            {
                return false;
            }
            let digits = rest.strip_prefix(['$', '€', '£']).unwrap_or(rest).trim_end_matches('%');
            let digits = digits.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
            let is_number = digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
            !rest.is_empty() && !is_number
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::runs_as_formula;

    #[test]
    fn formulas_are_told_from_numbers() {
        for cell in ["=1+1", " =A1", "\t=A1", "@SUM(A1)", "+A1", "-1+1", "-inf", "-e1", "+1e", "-2-cmd", "＝1"] {
            assert!(runs_as_formula(cell), "{cell}");
        }
        for cell in ["", "-", "-1", "+1", "-1.5e-3", "-1,5", "-.5", "-1,200.50", "-$3", "+13.5%", "a=b"] {
            assert!(!runs_as_formula(cell), "{cell}");
        }
    }
}
