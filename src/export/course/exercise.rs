//! What each tool's code is written from.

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

    /// A column of several answers, which J48 would weigh as so many rival columns.
    pub fn misfit_column(&self) -> Option<usize> {
        let is_misfit = |&column: &usize| self.data.table.columns[column].answers().is_some();
        self.data.features.iter().copied().find(is_misfit).filter(|_| self.tool.tool == Tool::Weka)
    }

    /// `name=value` in the tool's words, if there is a value.
    pub(super) fn argument(&self, option: &str, sign: &str, value: Option<String>) -> Option<String> {
        Some(format!("{}{sign}{}", self.tool.name_of(option)?, value?))
    }

    pub(super) fn has_target(&self, row: u32) -> bool {
        self.data.cells(row)(self.data.target_column) != Cell::Blank
    }

    pub(super) fn all_rows(&self) -> std::ops::Range<u32> {
        0..self.data.table.rows as u32
    }

    /// The rows that have a target, but that the tree is not grown on.
    pub(super) fn left_out(&self) -> Vec<u32> {
        self.all_rows().filter(|&row| self.has_target(row) && self.training.rows.binary_search(&row).is_err()).collect()
    }
}
