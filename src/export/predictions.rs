//! A file of new rows, given back line for line and with its own marks, with a prediction for each row.

use std::borrow::Cow;
use std::collections::HashSet;

use super::Model;
use super::spreadsheet::as_text;
use super::vote_batch::VoteBatch;
use crate::budget::{Budget, Progress, Slice};
use crate::message;
use crate::message::figures::number_text;
use crate::message::{Joint, Message};
use crate::table::{Decimal, Matched, Note, ReadError, ReadOptions, key, read_like_in_slices};
use crate::tree::{Forecaster, OnForecast, Prediction, ROWS_TOGETHER};

/// Programs look for these names, so they are the same in every language.
const PREDICTION: &str = "prediction";
const PROBABILITY: &str = "probability";

const CELLS_PER_SLICE: usize = 20_000;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum PredictError {
    Read(#[from] ReadError),
    MissingColumns(Vec<String>),
    NoClasses,
    NoProbabilities,
}

impl PredictError {
    pub fn message(&self) -> Message {
        match self {
            Self::Read(error) => error.message(),
            Self::MissingColumns(names) => {
                let names = Message::list(Joint::Or, names.iter().map(|name| Message::from(name).quoted()));
                message!("predicted-lacks-columns", names)
            }
            Self::NoClasses => message!("predicted-no-classes"),
            Self::NoProbabilities => message!("predicted-no-probabilities"),
        }
    }
}

/// A model's work on one file: it reads all of it, and then writes it out a piece at a time.
pub struct FilePrediction {
    model: Model,
    /// The names of the columns that are added.
    added: Vec<String>,
    file: Matched,
    votes: Option<VoteBatch>,
    /// How many lines are written between two looks at the budget. It grows as far as the budget allows.
    stride: usize,
}

#[derive(Debug)]
pub struct Piece {
    pub csv: String,
    /// The line that the next piece starts at, and the share of the lines that come before it.
    pub next: Option<(usize, f64)>,
    /// How many rows of the whole file have a prediction. Lines that are not data, such as totals, come back without one.
    pub rows: usize,
    pub notes: Vec<Note>,
}

impl FilePrediction {
    pub async fn read(
        model: Model,
        bytes: &[u8],
        locale: Option<&str>,
        with_probabilities: bool,
        progress: &Progress,
    ) -> Result<Self, PredictError> {
        let classes = if with_probabilities { &model.target.classes[..] } else { &[] };
        if with_probabilities && classes.is_empty() {
            return Err(PredictError::NoClasses);
        } else if with_probabilities && !model.forecaster().gives_probabilities() {
            return Err(PredictError::NoProbabilities);
        }
        let added = classes.iter().map(|class| format!("{PROBABILITY} {class}")).chain([PREDICTION.into()]).collect();
        let options = ReadOptions { percent_as_fraction: model.is_version_1, ..ReadOptions::in_locale(locale) };
        let file = read_like_in_slices(bytes, &model.columns, &options, progress).await?;
        Self::new(model, added, file)
    }

    fn new(model: Model, added: Vec<String>, mut file: Matched) -> Result<Self, PredictError> {
        let (columns, asked) = (&model.columns, model.forecaster().asked_columns());
        let missing = asked.iter().filter(|&&column| file.columns[column].is_none());
        let missing: Vec<String> = missing.map(|&column| columns[column].name.clone()).collect();
        if !missing.is_empty() {
            return Err(PredictError::MissingColumns(missing));
        }
        let is_asked = |name: &String| asked.iter().any(|&column| columns[column].name == *name);
        let keeps_place = |name: &String| !is_asked(name) && columns.iter().any(|column| column.name == *name);
        file.notes.retain(|note| !note.column.is_some_and(|column| keeps_place(&file.header[column])));
        for name in &added {
            file.notes.extend(free_name(&mut file.header, &key(name)));
        }
        let stride = model.tree.rows_per_slice().min(CELLS_PER_SLICE.div_ceil(file.header.len() + added.len()));
        Ok(Self { model, added, file, votes: None, stride })
    }

    /// As many lines from `start` as the budget allows, and with line 0 the header. It pauses while the first of them
    /// waits for votes.
    pub fn piece(&mut self, start: usize, budget: Budget) -> Slice<Piece> {
        let file = &self.file;
        let mut writer = csv::WriterBuilder::new().delimiter(file.separator.byte()).from_writer(Vec::new());
        let mut write = |cells: &mut dyn Iterator<Item = Cow<str>>| {
            for cell in cells {
                writer.write_field(as_text(&cell).as_bytes()).expect("memory takes every write");
            }
            writer.write_record(None::<&str>).expect("every line has the header's length");
        };
        if start == 0 {
            write(&mut file.header.iter().chain(&self.added).map(Cow::from));
        }
        let (columns, count) = (file.columns.iter().map(Option::as_ref).collect::<Vec<_>>(), file.lines.count());
        let mut done = start;
        while done < count {
            let mut lines = done..count.min(done + self.stride);
            if let Some(ensemble) = &self.model.ensemble {
                self.votes.take_if(|votes| !votes.lines.contains(&done));
                let votes = self.votes.get_or_insert_with(|| VoteBatch::new(ensemble, &file.lines, done));
                match votes.advance(ensemble, &columns, budget) {
                    true => lines.end = lines.end.min(votes.lines.end),
                    false if done == start => return Slice::Paused(done as f64 / count as f64),
                    false => break,
                }
            }
            let rows = file.lines.rows_on(lines.clone());
            let mut said = Vec::with_capacity(rows.len() * self.added.len());
            let on_forecast: OnForecast = &mut |prediction, probabilities| {
                let probabilities = probabilities.iter().take(self.added.len() - 1);
                said.extend(probabilities.map(|&share| with_mark(number_text(share).into(), file.decimal)));
                said.push(self.prediction_cell(prediction, file.decimal));
            };
            match &self.votes {
                Some(votes) => votes.forecast(&rows, on_forecast),
                None => self.model.tree.forecast(&rows, &columns, on_forecast),
            }
            let mut said = said.into_iter();
            for line in lines.clone().map(|line| file.lines.get(line)) {
                let added = self.added.iter().map(|_| line.row().and_then(|_| said.next()).unwrap_or_default());
                write(&mut file.cells(line).chain(added));
            }
            let (is_first, is_spent) = (done == start, budget.is_spent());
            done += lines.len();
            if is_spent {
                self.stride = self.stride.div_ceil(if is_first { 2 } else { 1 });
                break;
            }
            self.stride = (2 * self.stride).min(ROWS_TOGETHER);
        }
        let csv = writer.into_inner().expect("memory takes every write");
        Slice::Done(Piece {
            csv: String::from_utf8(csv).expect("only text was written"),
            next: (done < count).then(|| (done, done as f64 / count as f64)),
            rows: file.rows,
            notes: file.notes.clone(),
        })
    }

    fn prediction_cell(&self, prediction: Prediction, decimal: Decimal) -> Cow<'_, str> {
        let target = &self.model.target;
        let text = match prediction {
            Prediction::Class(class) => Cow::from(&target.classes[class]),
            Prediction::Mean(_) => target.written(prediction, str::to_owned).into(),
        };
        if target.is_number { with_mark(text, decimal) } else { text }
    }
}

fn with_mark(number: Cow<str>, decimal: Decimal) -> Cow<str> {
    if decimal == Decimal::Comma { number.replace('.', ",").into() } else { number }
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
