//! The columns in use as any tool reads them: plain numbers, and categories as they were merged.

use crate::blob::TextBlob;
use crate::budget::{Pacer, Progress};
use crate::export::spreadsheet::as_text;
use crate::learn::{Dataset, Target};
use crate::message::figures::number_text;
use crate::table::{Cell, Column};
use crate::tree::{Route, Test};

pub(super) struct Field<'a> {
    pub name: String,
    pub column: &'a Column,
    /// In order. Nothing for numbers.
    pub categories: Option<&'a [String]>,
    /// Each of a column's several answers is a field of 0 and 1.
    answer: Option<u32>,
    target: Option<&'a Target>,
}

impl Field<'_> {
    /// Nothing for a blank.
    pub fn text(&self, row: u32) -> Option<String> {
        let cell = self.column.cell(row as usize);
        Some(match (cell, self.answer, self.target.zip(self.categories)) {
            (_, Some(answer), _) => u8::from(Test::Includes(answer).route(cell) == Route::Child(1)).to_string(),
            (Cell::Blank, ..) => return None,
            (.., Some((target, classes))) => classes[target.truth(row) as usize].clone(),
            (Cell::Number(value), ..) => number_text(value),
            (Cell::Category(_), ..) => self.column.text(row as usize),
        })
    }
}

pub(super) fn target(data: &Dataset) -> Field<'_> {
    let (column, classes) = (&data.table.columns[data.target_column], Some(data.classes()));
    let categories = classes.filter(|classes| !classes.is_empty());
    Field { name: column.name.clone(), column, categories, answer: None, target: Some(&data.target) }
}

pub(super) fn features(data: &Dataset) -> Vec<Field<'_>> {
    let mut fields = Vec::new();
    for column in data.features.iter().map(|&column| &data.table.columns[column]) {
        let categories = Some(column.labels()).filter(|_| column.as_numbers().is_empty());
        let field = |name: String, answer| Field { name, column, categories, answer, target: None };
        match column.answers() {
            None => fields.push(field(column.name.clone(), None)),
            Some(answers) => fields
                .extend((0..).zip(&answers.names).map(|(at, name)| field(format!("{}={name}", column.name), Some(at)))),
        }
    }
    fields
}

/// Every row, so that rows keep their numbers, with the target last.
pub(super) async fn csv(data: &Dataset, progress: &Progress) -> TextBlob {
    let (mut fields, mut writer) = (features(data), csv::Writer::from_writer(TextBlob::default()));
    fields.push(target(data));
    let mut write = |cell: &dyn Fn(&Field) -> String| {
        let cells = fields.iter().map(|field| as_text(&cell(field)).into_owned());
        writer.write_record(cells).expect("memory takes every write");
    };
    write(&|field| field.name.clone());
    let mut pacer = Pacer::default();
    for row in 0..data.table.rows {
        write(&|field| field.text(row as u32).unwrap_or_default());
        progress.set(row as f64 / data.table.rows as f64);
        pacer.step().await;
    }
    writer.into_inner().expect("memory takes every write")
}
