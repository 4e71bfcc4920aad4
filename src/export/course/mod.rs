//! The lines that grow the same tree in a course's tool, and the table that they read.

mod r;
mod scikit_learn;
mod table;
mod weka;

use super::python::literal::string;
use super::spreadsheet::as_text;
use crate::budget::Progress;
use crate::evaluate::Testing;
use crate::learn::{Dataset, Options, Sample, Tool, ToolInfo};
use crate::table::Cell;

/// A tree to be grown elsewhere.
pub struct Exercise<'a> {
    pub tool: &'static ToolInfo,
    pub data: &'a Dataset,
    pub options: &'a Options,
    pub training: &'a Sample,
    /// The way of testing and its seed, where the tool itself would hold out those very rows.
    pub own_split: Option<(&'a Testing, u32)>,
    /// What the table's file is called, without its extension.
    pub stem: &'a str,
}

impl Exercise<'_> {
    /// It goes into a shell's command, so it has only letters, digits and dashes.
    pub fn file_name(&self) -> String {
        let stem: String = self.stem.chars().map(|it| if it.is_alphanumeric() { it } else { '-' }).collect();
        let extension = if self.tool.tool == Tool::Weka { "arff" } else { "csv" };
        format!("{}.{extension}", stem.trim_start_matches('-'))
    }

    /// Fails with an option whose value the tool does not take.
    pub fn code(&self) -> Result<String, &'static str> {
        let lines = match self.tool.tool {
            Tool::ScikitLearn => scikit_learn::lines(self)?,
            Tool::R => r::lines(self)?,
            Tool::Weka => vec![weka::command(self)?],
        };
        Ok(lines.join("\n") + "\n")
    }

    /// A column of several answers, which J48 would weigh as so many rival columns.
    pub fn misfit_column(&self) -> Option<usize> {
        let is_misfit = |&column: &usize| self.data.table.columns[column].answers().is_some();
        self.data.features.iter().copied().find(is_misfit).filter(|_| self.tool.tool == Tool::Weka)
    }

    pub async fn table(&self, progress: &Progress) -> String {
        if self.tool.tool == Tool::Weka {
            weka::arff(self, progress).await
        } else {
            table::csv(self.data, progress).await
        }
    }

    /// `name=value` in the tool's words, if there is a value.
    fn argument(&self, option: &str, sign: &str, value: Option<String>) -> Option<String> {
        Some(format!("{}{sign}{}", self.tool.name_of(option)?, value?))
    }

    fn has_target(&self, row: u32) -> bool {
        self.data.cells(row)(self.data.target_column) != Cell::Blank
    }

    fn all_rows(&self) -> std::ops::Range<u32> {
        0..self.data.table.rows as u32
    }

    /// The rows that have a target, but that the tree is not grown on.
    fn left_out(&self) -> Vec<u32> {
        self.all_rows().filter(|&row| self.has_target(row) && self.training.rows.binary_search(&row).is_err()).collect()
    }
}

/// A name or a category as the saved table has it. Python and R read the same literals.
fn literal(text: &str) -> String {
    string(&as_text(text))
}

/// Over several lines if they are many, since R's console cuts a long one short.
fn listed(items: &mut dyn Iterator<Item = String>) -> String {
    const WIDTH: usize = 80;
    let (mut list, mut line_start) = (String::new(), 0);
    for item in items {
        if list.len() - line_start > WIDTH {
            list += ",\n    ";
            line_start = list.len();
        } else if !list.is_empty() {
            list += ", ";
        }
        list += &item;
    }
    list
}
