//! The part of a table that some trees use, for handing out.
//!
//! Other columns are dropped. Other rows are emptied but keep their places, so that every row keeps its number.

use std::collections::HashSet;

use crate::budget::may_pause;
use crate::learn::{Choice, Decision};
use crate::table::{BLANK, Cell, Column, RoleChoices, Roles, Table, Values, select_rows, uncounted_rows};

/// What one tree takes from a table.
pub struct Usage<'a> {
    pub file: u32,
    pub table: &'a Table,
    /// The same table before any column was cut into groups.
    pub ungrouped: &'a Table,
    pub roles: &'a Roles,
    /// The rows that it is grown or tested on, unless it reads all.
    pub rows: Option<&'a [u32]>,
}

impl Usage<'_> {
    fn count_column(&self) -> Option<usize> {
        self.table.columns.iter().position(|column| column.origin.is_count)
    }

    /// How a column is read can depend on whether it is the target.
    pub fn has_table_of(&self, other: &Usage) -> bool {
        let aim = |usage: &Usage| (usage.file, usage.roles.target, usage.roles.task);
        std::ptr::eq(self.table, other.table) || aim(self) == aim(other)
    }

    pub fn column_names(&self) -> impl Iterator<Item = &str> {
        let columns = self.roles.features.iter().copied().chain([self.roles.target]).chain(self.count_column());
        columns.map(|column| self.table.columns[column].name.as_str())
    }

    /// With numbers in place of groups, so that whoever gets them can cut them again.
    pub fn ungrouped_columns(&self) -> impl Iterator<Item = &Column> {
        self.table.columns.iter().enumerate().map(|(place, column)| {
            let numbers = self.ungrouped.columns.get(place).filter(|numbers| numbers.len() == column.len());
            numbers.filter(|_| column.origin.groups.is_some()).unwrap_or(column)
        })
    }
}

pub struct Extract {
    /// A row that a count column repeats stands once.
    pub columns: Vec<Column>,
    /// Where each column stood in the whole table.
    pub places: Vec<usize>,
}

impl Extract {
    /// The named columns of the table of `first`, in the rows that it or any of the `others` uses.
    pub async fn new(first: &Usage<'_>, others: &[&Usage<'_>], names: &HashSet<&str>) -> Self {
        let mut is_used = vec![false; first.table.rows];
        for rows in others.iter().map(|other| other.rows).chain([first.rows]) {
            match rows {
                Some(rows) => rows.iter().for_each(|&row| is_used[row as usize] = true),
                None => is_used.fill(true),
            }
        }
        let named = first.ungrouped_columns().enumerate().filter(|(_, column)| names.contains(column.name.as_str()));
        let (mut places, mut columns) = (Vec::new(), Vec::new());
        for (place, column) in named {
            places.push(place);
            columns.push(only_rows(column, |row| is_used[row] || column.origin.is_count));
            may_pause().await;
        }
        if let Some(rows) = uncounted_rows(&columns) {
            select_rows(&mut columns, &rows).await;
        }
        Self { columns, places }
    }

    fn place_of(&self, column: usize) -> Option<usize> {
        self.places.binary_search(&column).ok()
    }

    /// The same roles in the extract, with nothing left to guess.
    pub fn roles(&self, usage: &Usage) -> RoleChoices {
        let Roles { target, task, features, .. } = usage.roles;
        let is_spare = |column: &usize| {
            column != target && features.binary_search(column).is_err() && Some(*column) != usage.count_column()
        };
        RoleChoices {
            target: self.place_of(*target),
            task: Some(*task),
            keep: features.iter().filter_map(|&column| self.place_of(column)).collect(),
            ignore: (0..self.places.len()).filter(|&place| is_spare(&self.places[place])).collect(),
        }
    }

    /// The same decision in the extract. Nothing if it asks about what is gone, in which case it had no effect.
    pub fn decision(&self, usage: &Usage, decision: &Decision) -> Option<Decision> {
        let Some(old) = decision.choice.column() else { return Some(decision.clone()) };
        let (column, before) = (self.place_of(old)?, usage.table.columns.get(old)?);
        let remaining: HashSet<&String> = self.columns[column].labels().iter().collect();
        let stays = |label: &&String| before.origin.groups.is_some() || remaining.contains(label);
        let code = |code: u32| match before.labels().get(code as usize) {
            Some(label) => stays(&label).then(|| before.labels()[..code as usize].iter().filter(stays).count() as u32),
            None => (code == BLANK).then_some(BLANK),
        };
        let choice = match decision.choice {
            Choice::Leaf { class } => Choice::Leaf { class },
            Choice::Best { .. } => Choice::Best { column },
            Choice::Cut { row, blanks, .. } => Choice::Cut { column, row, blanks },
            Choice::IsBlank { .. } => Choice::IsBlank { column },
            Choice::Subset { ref categories, .. } => {
                Choice::Subset { column, categories: categories.iter().copied().filter_map(code).collect() }
            }
            Choice::Is { category, .. } if before.answers().is_some() => Choice::Is { column, category },
            Choice::Is { category, .. } => Choice::Is { column, category: code(category)? },
            Choice::Branches { .. } => Choice::Branches { column },
        };
        Some(Decision { path: decision.path.clone(), choice })
    }
}

/// The named columns of a test file, in the rows that have one of the `targets`. Where the file was read in several
/// ways, each column comes from the first that makes sense of the most cells.
pub fn extract_test(readings: &[Column], names: &HashSet<&str>, targets: &[&str]) -> Vec<Column> {
    let filled = |column: &Column| (0..column.len()).filter(|&row| column.cell(row) != Cell::Blank).count();
    let rows = readings.first().map_or(0, Column::len);
    let mut columns: Vec<&Column> = Vec::new();
    for column in readings.iter().filter(|column| names.contains(column.name.as_str()) && column.len() == rows) {
        match columns.iter_mut().find(|other| other.name == column.name) {
            Some(other) if filled(column) > filled(other) => *other = column,
            Some(_) => {}
            None => columns.push(column),
        }
    }
    let answers: Vec<_> = columns.iter().filter(|column| targets.contains(&column.name.as_str())).collect();
    let has_answer = |row| answers.iter().any(|column| column.cell(row) != Cell::Blank);
    columns.iter().map(|column| only_rows(column, has_answer)).collect()
}

/// The column with blanks in all other rows, and without the categories that only those rows had.
fn only_rows(column: &Column, is_kept: impl Fn(usize) -> bool) -> Column {
    let mut emptied = column.clone();
    let others = (0..column.len()).filter(|&row| !is_kept(row));
    match &mut emptied.values {
        Values::Numbers(values) => others.for_each(|row| values[row] = f64::NAN),
        Values::Categories { codes, .. } => others.for_each(|row| codes[row] = BLANK),
    }
    emptied.select(&Vec::from_iter(0..column.len() as u32))
}
