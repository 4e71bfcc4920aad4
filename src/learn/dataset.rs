//! A table with its target and the columns that a tree may ask about.

use std::cell::OnceCell;
use std::rc::Rc;

use super::error::LearnError;
use super::few_values::few_values;
use super::index::Index;
use crate::table::limits::{MAX_CLASSES, MAX_ROWS};
use crate::table::{BLANK, Cell, Column, Roles, Table, Task, Values};

#[derive(Debug, Clone)]
pub struct Dataset {
    pub table: Rc<Table>,
    pub index: Rc<Index>,
    pub target_column: usize,
    pub target: Target,
    /// In rising order.
    pub features: Vec<usize>,
    /// The rows whose target is not blank, in rising order. [`Dataset::within`] leaves out more.
    pub rows: Vec<u32>,
    /// The target is what boosting still gets wrong of the target column, and not that column itself.
    pub is_residual: bool,
    is_yes_or_no: Vec<OnceCell<bool>>,
}

/// What is to be predicted of each row of a table. Its clones share their values.
#[derive(Debug, Clone)]
pub enum Target {
    /// `cells` are the classes as the target column holds them. A row with a blank target counts as class 0.
    Classes {
        names: Rc<[String]>,
        cells: Rc<[Cell]>,
        of_row: Rc<[u8]>,
    },
    Numbers(Rc<[f64]>),
}

impl Target {
    pub fn task(&self) -> Task {
        match self {
            Self::Classes { .. } => Task::Classify,
            Self::Numbers(_) => Task::Regress,
        }
    }

    /// Empty for numbers.
    pub fn classes(&self) -> &[String] {
        match self {
            Self::Classes { names, .. } => names,
            Self::Numbers(_) => &[],
        }
    }

    /// The row's class, or its number.
    pub fn truth(&self, row: u32) -> f64 {
        match self {
            Self::Classes { of_row, .. } => of_row[row as usize].into(),
            Self::Numbers(values) => values[row as usize],
        }
    }
}

impl Dataset {
    pub fn new(table: Table, roles: &Roles) -> Result<Rc<Self>, LearnError> {
        let table = table.for_target(roles).unwrap_or(table);
        let index = Rc::new(Index::new(&table, Default::default()));
        Self::sharing(Rc::new(table), index, roles)
    }

    /// Datasets of one table share its index, so that no column is coded twice.
    #[inline(never)]
    pub fn sharing(table: Rc<Table>, index: Rc<Index>, roles: &Roles) -> Result<Rc<Self>, LearnError> {
        if table.rows > MAX_ROWS {
            return Err(LearnError::TooManyRows);
        }
        let column = &table.columns[roles.target];
        let rows = rows_where(0..table.rows as u32, |row| column.cell(row as usize) != Cell::Blank);
        if rows.is_empty() {
            return Err(LearnError::BlankTarget(column.name.clone()));
        }
        let target = match (&column.values, roles.task) {
            (Values::Numbers(values), Task::Regress) if values.iter().any(|value| value.abs() > 1e150) => {
                return Err(LearnError::HugeTarget(column.name.clone()));
            }
            (Values::Numbers(values), Task::Regress) => Target::Numbers(values[..].into()),
            _ => classes(column, &rows)?,
        };
        let (features, is_yes_or_no) = (roles.features.clone(), vec![OnceCell::new(); table.columns.len()]);
        Ok(Rc::new(Self {
            table,
            index,
            target_column: roles.target,
            target,
            features,
            rows,
            is_residual: false,
            is_yes_or_no,
        }))
    }

    pub fn of_residuals(&self, target: Target) -> Self {
        Self { target, is_residual: true, ..self.clone() }
    }

    /// The same with only these of its rows, so that nothing can be learnt from the others.
    pub fn within(&self, rows: Vec<u32>) -> Rc<Self> {
        Rc::new(Self { rows, ..self.clone() })
    }

    pub fn task(&self) -> Task {
        self.target.task()
    }

    /// Empty for regression.
    pub fn classes(&self) -> &[String] {
        self.target.classes()
    }

    /// The row's class, or its number.
    pub fn truth(&self, row: u32) -> f64 {
        self.target.truth(row)
    }

    /// A row's cell in each column, as [`crate::tree::Tree::walk`] takes it.
    pub fn cells(&self, row: u32) -> impl Fn(usize) -> Cell + '_ {
        move |column| self.table.columns[column].cell(row as usize)
    }

    pub fn rows_without_target(&self) -> impl Iterator<Item = u32> + '_ {
        let rows = if self.rows.len() < self.table.rows { self.table.rows as u32 } else { 0 };
        (0..rows).filter(|&row| self.table.columns[self.target_column].cell(row as usize) == Cell::Blank)
    }

    /// Whether a column holds only 0, 1 and blanks.
    pub fn is_yes_or_no(&self, column: usize) -> bool {
        *self.is_yes_or_no[column].get_or_init(|| match &self.table.columns[column].values {
            _ if self.table.columns[column].notation().is_some() => false,
            Values::Numbers(values) => values.iter().all(|&value| value == 0.0 || value == 1.0 || value.is_nan()),
            Values::Categories { .. } => false,
        })
    }

    /// The codes that some rows have in a column, in order; none for a number column.
    pub fn categories_in(&self, column: usize, rows: &[u32]) -> Vec<u32> {
        let Values::Categories { codes, labels } = &self.table.columns[column].values else { return Vec::new() };
        let mut seen = vec![false; labels.len() + 1];
        rows.iter().for_each(|&row| seen[labels.len().min(codes[row as usize] as usize)] = true);
        (0..labels.len() as u32).chain([BLANK]).zip(seen).filter_map(|(code, seen)| seen.then_some(code)).collect()
    }
}

/// A filter with no branch to mispredict.
#[inline(never)]
pub fn rows_where(rows: impl ExactSizeIterator<Item = u32>, is_kept: impl Fn(u32) -> bool) -> Vec<u32> {
    let (mut kept, mut count) = (vec![0; rows.len()], 0);
    for row in rows {
        kept[count] = row;
        count += usize::from(is_kept(row));
    }
    kept.truncate(count);
    kept.shrink_to_fit();
    kept
}

#[inline(never)]
fn distinct_count(values: &[f64], rows: &[u32]) -> usize {
    let mut distinct: Vec<u64> = rows.iter().map(|&row| values[row as usize].to_bits()).collect();
    distinct.sort_unstable();
    distinct.dedup();
    distinct.len()
}

fn classes(column: &Column, rows: &[u32]) -> Result<Target, LearnError> {
    let too_many = |count| LearnError::TooManyClasses { name: column.name.clone(), count };
    match &column.values {
        Values::Categories { labels, .. } if labels.len() > MAX_CLASSES => Err(too_many(labels.len())),
        Values::Categories { codes, labels } => Ok(Target::Classes {
            names: labels[..].into(),
            cells: (0..labels.len() as u32).map(Cell::Category).collect(),
            of_row: codes.iter().map(|&code| if code == BLANK { 0 } else { code as u8 }).collect(),
        }),
        Values::Numbers(values) => {
            let few = few_values(values, MAX_CLASSES).ok_or_else(|| too_many(distinct_count(values, rows)))?;
            let classes = few.places(0);
            let example = |class: &f64| values.iter().position(|value| value == class).unwrap_or_default();
            let distinct: Vec<f64> = few.sorted().iter().map(|point| point.value).collect();
            Ok(Target::Classes {
                names: distinct.iter().map(|class| column.text(example(class))).collect(),
                of_row: few.arrivals.iter().map(|&arrival| classes[usize::from(arrival)] as u8).collect(),
                cells: distinct.into_iter().map(Cell::Number).collect(),
            })
        }
    }
}
