//! The ways to test a tree, and which rows each holds out.

use std::collections::BTreeSet;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use tsify::Tsify;

use crate::learn::{Dataset, Sample, Target, Tool, rows_where};
use crate::message;
use crate::message::Message;
use crate::message::figures::exact;
use crate::table::limits::MAX_CLASSES;

#[derive(Debug, Clone, PartialEq, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Testing {
    None,
    /// Without `shuffle`, row i goes to fold i mod `count`.
    Folds {
        count: usize,
        shuffle: bool,
    },
    /// A share of the rows, between 0 and 1, is set aside. Without `shuffle` they are evenly spaced.
    Share {
        share: f64,
        shuffle: bool,
    },
    /// Rows set aside by number, from 1, as typed: "1-5, 9".
    Rows {
        rows: String,
    },
    /// A second file, loaded but not read.
    File {
        file: u32,
    },
}

/// Left to itself, serde would first copy the value to look for its kind, by code that slows every first fit.
impl<'de> Deserialize<'de> for Testing {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Fields {
            kind: String,
            count: Option<usize>,
            shuffle: Option<bool>,
            share: Option<f64>,
            rows: Option<String>,
            file: Option<u32>,
        }
        let Fields { kind, count, shuffle, share, rows, file } = Fields::deserialize(deserializer)?;
        let testing = || match kind.as_str() {
            "none" => Some(Self::None),
            "folds" => Some(Self::Folds { count: count?, shuffle: shuffle? }),
            "share" => Some(Self::Share { share: share?, shuffle: shuffle? }),
            "rows" => Some(Self::Rows { rows: rows? }),
            "file" => Some(Self::File { file: file? }),
            _ => None,
        };
        testing().ok_or_else(|| D::Error::custom("no such way of testing"))
    }
}

impl Default for Testing {
    fn default() -> Self {
        Self::Folds { count: 5, shuffle: true }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub enum TestingError {
    TooFewFolds(usize),
    Share(f64),
    RowList(String),
    NoSuchRow {
        row: usize,
        rows: usize,
    },
    /// The tool does not hold out rows in that way.
    NotAsTool(Tool),
    NoTestRows,
    NoTrainingRows,
    MissingColumn(String),
    BlankFile,
    TooManyClasses,
}

impl TestingError {
    pub fn message(&self) -> Message {
        match self {
            &Self::TooFewFolds(count) => message!("testing-too-few-folds", count),
            &Self::Share(share) => message!("testing-bad-share", share = exact(share)),
            Self::RowList(text) => message!("testing-bad-row-list", text),
            &Self::NoSuchRow { row, rows } => message!("testing-no-such-row", row, rows),
            Self::NotAsTool(tool) => message!("testing-not-as-tool", tool = tool.key()),
            Self::NoTestRows => message!("testing-no-test-rows"),
            Self::NoTrainingRows => message!("testing-no-training-rows"),
            Self::MissingColumn(column) => message!("testing-missing-column", column),
            Self::BlankFile => message!("testing-blank-file"),
            Self::TooManyClasses => message!("testing-too-many-classes", limit = MAX_CLASSES),
        }
    }

    pub fn is_bad_call(&self) -> bool {
        !matches!(self, Self::MissingColumn(_) | Self::BlankFile | Self::TooManyClasses)
    }
}

/// Which fold holds out each row of the table. Rows set aside are one fold.
#[derive(Debug, Clone, PartialEq)]
pub struct Folds {
    pub count: usize,
    /// Accuracy is that of all held-out rows together, as Weka has it, and not the mean of the folds'.
    pub pools_rows: bool,
    fold_of_row: Vec<u32>,
}

const NEVER: u32 = u32::MAX;

impl Folds {
    /// A table with one row has no folds, and no table has more folds than rows.
    pub fn draw(data: &Dataset, testing: &Testing, seed: u32) -> Result<Self, TestingError> {
        Self::draw_as(None, data, testing, seed)
    }

    /// Holds out the rows that a tool would, if one is named.
    #[inline(never)]
    pub fn draw_as(tool: Option<Tool>, data: &Dataset, testing: &Testing, seed: u32) -> Result<Self, TestingError> {
        let rows = data.rows.len();
        let mut folds =
            Self { count: 0, pools_rows: tool == Some(Tool::Weka), fold_of_row: vec![NEVER; data.table.rows] };
        let order = |shuffle: bool| if shuffle { stratified(data, seed) } else { data.rows.clone() };
        let mut hold_out = |row: u32, fold: usize| folds.fold_of_row[row as usize] = fold as u32;
        let count = match (testing, tool) {
            (&Testing::Folds { count, .. }, _) if count < 2 => return Err(TestingError::TooFewFolds(count)),
            (&Testing::Share { share, .. }, _) if !(share > 0.0 && share < 1.0) => {
                return Err(TestingError::Share(share));
            }
            (Testing::Rows { rows: list }, _) => {
                parse_ranges(list, data.table.rows)?.into_iter().for_each(|range| folds.fold_of_row[range].fill(0));
                1
            }
            (Testing::None | Testing::File { .. }, _) => 0,
            _ if rows == 1 => 0,
            (&Testing::Folds { count, shuffle }, None) => {
                order(shuffle).into_iter().enumerate().for_each(|(place, row)| hold_out(row, place % count));
                count.min(rows)
            }
            (&Testing::Folds { count, shuffle }, Some(tool)) => {
                let dealt = tool.folds(data, count.min(rows), shuffle.then_some(seed));
                folds.take_over(data, dealt.ok_or(TestingError::NotAsTool(tool))?)
            }
            (&Testing::Share { share, shuffle }, None) => {
                let (size, order) = (((share * rows as f64).round() as u64).clamp(1, rows as u64 - 1), order(shuffle));
                (0..size).for_each(|pick| hold_out(order[((2 * pick + 1) * rows as u64 / (2 * size)) as usize], 0));
                1
            }
            (&Testing::Share { share, shuffle }, Some(tool)) => {
                let places =
                    tool.set_aside(rows, share, shuffle.then_some(seed)).ok_or(TestingError::NotAsTool(tool))?;
                places.into_iter().for_each(|place| hold_out(data.rows[place], 0));
                1
            }
        };
        match (count == 1).then(|| folds.held_out(data, 0).len()) {
            Some(0) => Err(TestingError::NoTestRows),
            Some(held) if held == rows => Err(TestingError::NoTrainingRows),
            _ => Ok(Self { count, ..folds }),
        }
    }

    /// Gives how many folds there are. Where rows with a blank target are dealt too, one can be left with no row to test on.
    #[inline(never)]
    fn take_over(&mut self, data: &Dataset, dealt: Vec<usize>) -> usize {
        let filled = Vec::from_iter(BTreeSet::from_iter(dealt[..data.rows.len()].iter().copied()));
        for (row, fold) in data.rows.iter().copied().chain(data.rows_without_target()).zip(dealt) {
            filled.binary_search(&fold).into_iter().for_each(|fold| self.fold_of_row[row as usize] = fold as u32);
        }
        filled.len()
    }

    pub fn of(&self, row: u32) -> Option<usize> {
        Some(self.fold_of_row[row as usize]).filter(|&fold| fold != NEVER).map(|fold| fold as usize)
    }

    pub fn held_out(&self, data: &Dataset, fold: usize) -> Vec<u32> {
        rows_where(data.rows.iter().copied(), |row| self.fold_of_row[row as usize] as usize == fold)
    }

    /// What the tree that is tested on a fold learns from.
    pub fn sample(&self, data: &Dataset, fold: Option<usize>) -> Sample {
        let withheld = data.rows_without_target().filter(|&row| fold.is_some() && self.of(row) == fold).collect();
        Sample { withheld, ..Sample::of(data, self.training(data, fold)) }
    }

    /// All rows with a target, but for those of the fold, if one is given.
    pub fn training(&self, data: &Dataset, fold: Option<usize>) -> Vec<u32> {
        let Some(fold) = fold else { return data.rows.clone() };
        rows_where(data.rows.iter().copied(), |row| self.fold_of_row[row as usize] as usize != fold)
    }
}

/// Links hold a seed, so this must never change; `rand` does not promise that of its own.
pub fn shuffle(rows: &mut [u32], random: &mut Pcg64) {
    for last in (1..rows.len()).rev() {
        rows.swap(last, (random.next_u64() % (last as u64 + 1)) as usize);
    }
}

/// The rows in a random order, class after class, so that dealing them out spreads each class evenly.
#[inline(never)]
fn stratified(data: &Dataset, seed: u32) -> Vec<u32> {
    let mut rows = data.rows.clone();
    shuffle(&mut rows, &mut Pcg64::seed_from_u64(seed.into()));
    let Target::Classes { of_row, names, .. } = &data.target else { return rows };
    let mut by_class = vec![Vec::new(); names.len()];
    for row in rows {
        by_class[usize::from(of_row[row as usize])].push(row);
    }
    by_class.concat()
}

#[inline(never)]
fn parse_ranges(list: &str, rows: usize) -> Result<Vec<std::ops::Range<usize>>, TestingError> {
    let list = list.split(['-', '–']).map(str::trim).collect::<Vec<_>>().join("-");
    let range = |part: &str| {
        let number = |text: &str| match text.parse() {
            Ok(row) if (1..=rows).contains(&row) => Ok(row),
            Ok(row) => Err(TestingError::NoSuchRow { row, rows }),
            Err(_) => Err(TestingError::RowList(part.to_owned())),
        };
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let (first, last) = (number(first)?, number(last)?);
        Ok(first.min(last) - 1..first.max(last))
    };
    list.split([',', ';', ' ']).filter(|part| !part.is_empty()).map(range).collect()
}
