//! A spec, resolved: its dataset, its options and its held-out rows.

use std::rc::Rc;

use super::curves::Curves;
use super::files::Source;
use super::protocol::Spec;
use super::recent::Recent;
use super::scores::Scores;
use super::shown::Shown;
use super::trees::{Grown, Seedling};
use super::{Error, Workspace};
use crate::budget::Budget;
use crate::evaluate::{Exam, Folds, Sheet, Testing};
use crate::learn::{Dataset, Growth, Options};
use crate::table::{Column, Note, RoleChoices, Roles, read_like};
use crate::words::figures::counted;
use crate::words::{Names, Wording};

/// All that is kept of the work on one table.
#[derive(Default)]
pub(super) struct Cache {
    roles: Recent<RoleChoices, Rc<Roles>, 2>,
    datasets: Recent<RoleChoices, Rc<Dataset>, 2>,
    folds: Recent<(RoleChoices, Testing, u32), Rc<Folds>, 2>,
    second_files: Recent<(RoleChoices, u32), Rc<Exam>, 1>,
    pub growing: Recent<(Seedling, Option<u32>), Growth, 2>,
    pub grown: Recent<Seedling, Rc<Grown>, 24>,
    pub shown: Recent<Spec, Rc<Shown>, 3>,
    pub node_rows: Recent<(Spec, usize), Rc<Vec<u32>>, 1>,
    pub scores: Recent<Spec, Rc<Scores>, 3>,
    pub curves: Recent<Spec, Curves, 2>,
}

pub(super) struct Study<'a> {
    pub spec: &'a Spec,
    pub cache: &'a Cache,
    pub budget: Budget<'a>,
    pub data: Rc<Dataset>,
    pub options: Options,
    pub folds: Rc<Folds>,
    second_file: Option<Rc<Exam>>,
    source: &'a Source,
}

impl Source {
    pub fn roles(&self, choices: &RoleChoices) -> Result<Rc<Roles>, Error> {
        self.cache.roles.get_or(choices.clone(), || Ok(Rc::new(Roles::assign(&self.table, choices)?)))
    }
}

impl Workspace {
    pub(super) fn study<'a>(&'a self, spec: &'a Spec, budget: Budget<'a>) -> Result<Study<'a>, Error> {
        let source = self.source(spec.file)?;
        let (cache, roles) = (&source.cache, source.roles(&spec.roles)?);
        let options = spec.settings.options(roles.task)?;
        let dataset = || Dataset::sharing(Rc::clone(&source.table), Rc::clone(&source.index), &roles);
        let data = cache.datasets.get_or(spec.roles.clone(), dataset)?;
        let draw = || Folds::draw(&data, &spec.testing, spec.seed).map(Rc::new);
        let folds = cache.folds.get_or((spec.roles.clone(), spec.testing.clone(), spec.seed), draw)?;
        let read_second = |file: u32| {
            let schemas: Vec<_> = source.table.columns.iter().map(Column::schema).collect();
            let matched =
                read_like(self.bytes(file)?, &schemas, source.locale.as_deref()).map_err(Error::ReadSecond)?;
            Ok::<_, Error>(Rc::new(Exam::of_file(&data, matched)?))
        };
        let second_file = match spec.testing {
            Testing::File { file } => {
                Some(cache.second_files.get_or((spec.roles.clone(), file), || read_second(file))?)
            }
            _ => None,
        };
        Ok(Study { spec, cache, budget, data, options, folds, second_file, source })
    }
}

impl Study<'_> {
    pub fn names(&self) -> Names<'_> {
        Names { data: &self.data, criterion: self.options.criterion, wording: self.spec.wording, shortens: true }
    }

    /// The spec without what changes only the words.
    pub fn key(&self) -> Spec {
        Spec { wording: Wording::default(), ..self.spec.clone() }
    }

    /// Each fold has a tree of its own. Otherwise the tree on screen is the one that is tested.
    pub fn cross_validates(&self) -> bool {
        matches!(self.spec.testing, Testing::Folds { .. })
    }

    /// Rows set aside, or a second file, count as one fold.
    pub fn fold_count(&self) -> usize {
        if self.second_file.is_some() { 1 } else { self.folds.count }
    }

    /// The fold that the main tree does not see, if any.
    pub fn main_fold(&self) -> Option<usize> {
        (!self.cross_validates() && self.fold_count() == 1).then_some(0)
    }

    pub fn sheet(&self) -> Rc<Sheet> {
        self.second_file
            .as_ref()
            .map_or_else(|| Rc::new(Sheet::Own(Rc::clone(&self.data))), |exam| Rc::clone(&exam.sheet))
    }

    pub fn exam(&self, fold: usize) -> Rc<Exam> {
        let own = || Rc::new(Exam { sheet: self.sheet(), rows: self.folds.held_out(&self.data, fold) });
        self.second_file.clone().unwrap_or_else(own)
    }

    /// The notes on reading the table and choosing its columns.
    pub fn table_notes(&self) -> Result<Vec<Note>, Error> {
        Ok([self.source.table.notes.clone(), self.source.roles(&self.spec.roles)?.notes.clone()].concat())
    }

    /// The notes on rows that the tree or its test leaves out.
    pub fn row_notes(&self) -> Vec<Note> {
        let blank = |rows: usize, place: &str| {
            let (rows, target) = (counted(rows, "row", "rows"), self.names().target());
            format!("Left out {rows}{place} with a blank target, “{target}”.")
        };
        let mut texts = Vec::new();
        texts.extend(
            Some(self.data.table.rows - self.data.rows.len()).filter(|&rows| rows > 0).map(|rows| blank(rows, "")),
        );
        if let Some(exam) = &self.second_file
            && let Sheet::Second { file, .. } = &*exam.sheet
        {
            texts.extend(
                Some(file.rows - exam.rows.len()).filter(|&rows| rows > 0).map(|rows| blank(rows, " of the test file")),
            );
            texts.extend(
                file.notes.iter().filter(|note| note.changes_result).map(|note| format!("Test file: {}", note.text)),
            );
        }
        texts.into_iter().map(|text| Note { text, changes_result: true, column: None }).collect()
    }
}
