//! A file of new rows, given back line for line and with its own marks, with a prediction for each row.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Model;
use super::spreadsheet::as_text;
use crate::message;
use crate::message::{Joint, Message};
use crate::table::{Decimal, Line, Matched, Note, ReadError, ReadOptions, key, read_like_with};
use crate::tree::Prediction;

/// Programs look for this name, so it is the same in every language.
const PREDICTION: &str = "prediction";

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PredictError {
    Read(#[from] ReadError),
    MissingColumns(Vec<String>),
}

impl PredictError {
    pub fn message(&self) -> Message {
        match self {
            Self::Read(error) => error.message(),
            Self::MissingColumns(names) => {
                let names = Message::list(Joint::Or, names.iter().map(|name| Message::from(name).quoted()));
                message!("predicted-lacks-columns", names)
            }
        }
    }
}

#[derive(Debug)]
pub struct Predictions {
    pub csv: String,
    /// How many rows have a prediction. Lines that are not data, such as totals, come back without one.
    pub rows: usize,
    pub notes: Vec<Note>,
}

impl Model {
    pub fn predict_file(&self, bytes: &[u8], locale: Option<&str>) -> Result<Predictions, PredictError> {
        let (locale, percent_as_fraction) = (locale.map(String::from), self.is_version_1);
        let options = ReadOptions { locale, percent_as_fraction, ..ReadOptions::default() };
        let mut file = read_like_with(bytes, &self.columns, &options)?;
        let asked = self.forecaster().asked_columns();
        let missing = asked.iter().filter(|&&column| file.columns[column].is_none());
        let missing: Vec<String> = missing.map(|&column| self.columns[column].name.clone()).collect();
        if !missing.is_empty() {
            return Err(PredictError::MissingColumns(missing));
        }
        let is_asked = |name: &String| asked.iter().any(|&column| self.columns[column].name == *name);
        let keeps_place = |name: &String| !is_asked(name) && self.columns.iter().any(|column| column.name == *name);
        let mut notes = std::mem::take(&mut file.notes);
        notes.retain(|note| !note.column.is_some_and(|column| keeps_place(&file.header[column])));
        notes.extend(free_name(&mut file.header, PREDICTION));

        let rows: Vec<u32> = (0..file.rows as u32).collect();
        let (columns, mut predictions) = (file.columns.iter().map(Option::as_ref).collect::<Vec<_>>(), Vec::new());
        self.forecaster().forecast(&rows, &columns, &mut |prediction, _| predictions.push(prediction));
        let csv = with_column(&file, PREDICTION, |row| self.prediction_cell(predictions[row], file.decimal));
        Ok(Predictions { csv, rows: file.rows, notes })
    }

    fn prediction_cell(&self, prediction: Prediction, decimal: Decimal) -> Cow<'_, str> {
        let text = match prediction {
            Prediction::Class(class) => Cow::from(&self.target.classes[class]),
            Prediction::Mean(_) => self.target.written(prediction, str::to_owned).into(),
        };
        if self.target.is_number && decimal == Decimal::Comma { text.replace('.', ",").into() } else { text }
    }
}

/// Renames the file's own columns that have the name of one to be added.
fn free_name(header: &mut [String], name: &str) -> Vec<Note> {
    let taken: HashSet<String> = header.iter().map(|name| key(name)).collect();
    let free_copies = (2..).filter(|copy| !taken.contains(&format!("{name} ({copy})")));
    let clashes = header.iter_mut().enumerate().filter(|(_, own)| key(own) == name);
    let rename = |((column, own), copy): ((usize, &mut String), usize)| {
        let old = std::mem::replace(own, format!("{own} ({copy})"));
        Note::remark(message!("predicted-renamed", old, new = &*own)).in_column(column)
    };
    clashes.zip(free_copies).map(rename).collect()
}

fn with_column<'a>(file: &'a Matched, name: &'a str, cell_of: impl Fn(usize) -> Cow<'a, str>) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(file.separator.byte()).from_writer(Vec::new());
    let mut write = |cells: &mut dyn Iterator<Item = Cow<'a, str>>| {
        for cell in cells {
            writer.write_field(as_text(&cell).as_bytes()).expect("memory takes every write");
        }
        writer.write_record(None::<&str>).expect("every line has the header's length");
    };
    write(&mut file.header.iter().map(Cow::from).chain([name.into()]));
    for line in file.lines.iter() {
        write(&mut cells(file, line).chain([line.row().map(&cell_of).unwrap_or_default()]));
    }
    String::from_utf8(writer.into_inner().expect("memory takes every write")).expect("only text was written")
}

/// One for each name in the header. Of a line that is too long, the last holds all the rest.
fn cells<'a>(file: &'a Matched, line: Line<'a>) -> impl Iterator<Item = Cow<'a, str>> {
    file.places.iter().map(move |&place| match file.places.last() == Some(&place) && line.reach() > place + 1 {
        true => {
            let rest: Vec<&str> = (place..line.reach()).map(|place| line.cell(place)).collect();
            rest.join(&char::from(file.separator.byte()).to_string()).into()
        }
        false => line.cell(place).into(),
    })
}
