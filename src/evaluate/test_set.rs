//! Rows that a tree is tested on: some of its own table's, or those of a second file.

use std::rc::Rc;

use super::TestingError;
use crate::learn::{Dataset, Target};
use crate::table::limits::MAX_CLASSES;
use crate::table::{Cell, Column, Matched};
use crate::tree::{Forecaster, Prediction, Tree};

/// Where the rows come from.
#[derive(Debug)]
pub enum TestTable {
    Own(Rc<Dataset>),
    /// `truths` are NaN where the target is blank. `classes` are the tree's, and then any others that the file has.
    File {
        file: Box<Matched>,
        truths: Vec<f64>,
        classes: Vec<String>,
    },
}

#[derive(Debug, Clone)]
pub struct TestSet {
    pub table: Rc<TestTable>,
    pub rows: Vec<u32>,
}

impl TestSet {
    /// `file` has been matched with every column of the dataset's table.
    #[inline(never)]
    pub fn of_file(data: &Dataset, file: Matched) -> Result<Self, TestingError> {
        let missing = || TestingError::MissingColumn(data.table.columns[data.target_column].name.clone());
        let target = file.columns[data.target_column].as_ref().ok_or_else(missing)?;
        let mut classes = data.classes().to_vec();
        let mut known = if let Target::Classes { cells, .. } = &data.target { cells.to_vec() } else { Vec::new() };
        let mut truth = |row: usize| match (target.cell(row), &data.target) {
            (Cell::Blank, _) => Ok(f64::NAN),
            (Cell::Number(value), Target::Numbers(_)) => Ok(value),
            (cell, _) => match known.iter().position(|&class| class == cell) {
                Some(class) => Ok(class as f64),
                None if known.len() >= MAX_CLASSES => Err(TestingError::TooManyClasses),
                None => {
                    known.push(cell);
                    classes.push(target.text(row));
                    Ok(known.len() as f64 - 1.0)
                }
            },
        };
        let truths: Vec<f64> = (0..file.rows).map(&mut truth).collect::<Result<_, _>>()?;
        let rows: Vec<u32> = (0..file.rows as u32).filter(|&row| !truths[row as usize].is_nan()).collect();
        if rows.is_empty() {
            return Err(TestingError::BlankFile);
        }
        Ok(Self { table: Rc::new(TestTable::File { file: Box::new(file), truths, classes }), rows })
    }

    /// The node that predicts for each row.
    pub fn ends(&self, tree: &Tree) -> Vec<usize> {
        tree.ends(&self.rows, &self.table.columns())
    }

    /// A second file needs only the columns that the model asks about.
    pub fn check(&self, data: &Dataset, model: &dyn Forecaster) -> Result<(), TestingError> {
        match model.asked_columns().into_iter().find(|&column| self.table.column(column).is_none()) {
            Some(column) => Err(TestingError::MissingColumn(data.table.columns[column].name.clone())),
            None => Ok(()),
        }
    }
}

impl TestTable {
    #[inline]
    pub fn column(&self, column: usize) -> Option<&Column> {
        match self {
            Self::Own(data) => data.table.columns.get(column),
            Self::File { file, .. } => file.columns.get(column)?.as_ref(),
        }
    }

    pub fn columns(&self) -> Vec<Option<&Column>> {
        (0..self.column_count()).map(|column| self.column(column)).collect()
    }

    /// A row's cell in each column, as [`Tree::walk`] takes it.
    pub fn cells(&self, row: u32) -> impl Fn(usize) -> Cell + '_ {
        move |column| self.column(column).map_or(Cell::Blank, |column| column.cell(row as usize))
    }

    pub fn column_count(&self) -> usize {
        match self {
            Self::Own(data) => data.table.columns.len(),
            Self::File { file, .. } => file.columns.len(),
        }
    }

    pub fn row_count(&self) -> usize {
        match self {
            Self::Own(data) => data.table.rows,
            Self::File { file, .. } => file.rows,
        }
    }

    pub fn classes(&self) -> &[String] {
        match self {
            Self::Own(data) => data.classes(),
            Self::File { classes, .. } => classes,
        }
    }

    /// The row's class, or its number.
    #[inline]
    pub fn truth(&self, row: u32) -> f64 {
        match self {
            Self::Own(data) => data.truth(row),
            Self::File { truths, .. } => truths[row as usize],
        }
    }

    #[inline]
    pub fn loss(&self, row: u32, prediction: Prediction) -> f64 {
        prediction.loss(self.truth(row))
    }
}
