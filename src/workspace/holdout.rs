//! A dataset, with the rows that its trees are grown on and tested on.

use std::rc::Rc;

use super::cache::{Context, Key, Shared};
use super::error::{Error, Halt, Outcome};
use super::files::Files;
use super::protocol::Spec;
use crate::budget::{Budget, may_pause};
use crate::evaluate::{Folds, PooledScore, TestSet, TestTable, Testing, TestingError};
use crate::learn::{Dataset, Index, Settings, Tool, Tunable, rows_where};
use crate::message;
use crate::table::{Column, ReadOptions, Roles, Table, read_like_in_slices};

#[derive(Clone, PartialEq)]
pub(super) struct Holdout {
    pub data: Shared<Dataset>,
    pub folds: Shared<Folds>,
    pub test_file: Option<Shared<TestSet>>,
    /// Each fold has a tree of its own. Otherwise the main tree is the one that is tested.
    pub cross_validates: bool,
    /// Where validation rows are set aside: all rows outside the test, with those as the one fold. `data` lacks them.
    pub validation: Option<Shared<Holdout>>,
    pub tune: Option<Tune>,
}

/// The option whose value is to be chosen, and how.
#[derive(Clone, PartialEq)]
pub(super) struct Tune {
    pub option: Tunable,
    /// Their value of the option gives the largest model that is tried.
    pub settings: Settings,
    pub inner: Testing,
    pub seed: u32,
}

impl Tune {
    #[inline(never)]
    fn of(spec: &Spec, option: Tunable) -> Self {
        let mut settings = spec.settings.clone();
        // The default depth suits a first picture, and is no limit that someone has chosen.
        if option == Tunable::MaxDepth {
            settings.options.entry(option.name().to_owned()).or_insert("none".to_owned());
        }
        Self { option, settings, inner: spec.validation.clone(), seed: spec.seed }
    }
}

#[derive(PartialEq)]
struct DatasetKey(Shared<Table>, Shared<Index>, Shared<Roles>);

impl Key for DatasetKey {
    type Value = Shared<Dataset>;
    const KEPT: usize = 2;
}

#[derive(PartialEq)]
struct FoldsKey {
    data: Shared<Dataset>,
    testing: Testing,
    seed: u32,
    tool: Option<Tool>,
}

impl Key for FoldsKey {
    type Value = Shared<Folds>;
    const KEPT: usize = 2;
}

#[derive(PartialEq)]
struct ValidationKey {
    whole: Holdout,
    validation: Testing,
    seed: u32,
    file: Option<Shared<TestSet>>,
}

impl Key for ValidationKey {
    type Value = Holdout;
    const KEPT: usize = 2;
}

impl ValidationKey {
    fn set_aside(&self) -> Result<Holdout, Error> {
        let whole = self.whole.clone();
        if whole.cross_validates {
            return Err(Error::ValidationWithFolds);
        }
        let inner =
            Holdout { test_file: self.file.clone(), ..whole.inner(whole.main_fold(), &self.validation, self.seed)? };
        // A row that is named for both stays a test row.
        let stays = |row: u32| inner.folds.of(row).is_none() || whole.folds.of(row).is_some();
        let data = Shared(whole.data.within(rows_where(whole.data.rows.iter().copied(), stays)));
        Ok(Holdout { data, validation: Some(Shared(Rc::new(inner))), ..whole })
    }
}

#[derive(Clone, PartialEq)]
struct TestFileKey {
    data: Shared<Dataset>,
    bytes: Shared<Vec<u8>>,
    locale: Option<String>,
}

impl Key for TestFileKey {
    type Value = Shared<TestSet>;
    const KEPT: usize = 2;
}

impl TestFileKey {
    fn read(&self, context: Context) -> Outcome<Shared<TestSet>> {
        let Self { data, bytes, locale } = self.clone();
        Ok(context.run(self.clone(), message!("doing-reading"), async move |progress| {
            let schemas: Vec<_> = data.table.columns.iter().map(Column::schema).collect();
            let matched =
                read_like_in_slices(&bytes, &schemas, &ReadOptions::in_locale(locale.as_deref()), &progress).await;
            may_pause().await;
            Ok::<_, Error>(Shared(Rc::new(TestSet::of_file(&data, matched.map_err(Error::ReadTestFile)?)?)))
        })??)
    }
}

impl Holdout {
    pub fn of(spec: &Spec, files: &Files, budget: Budget) -> Outcome<Self> {
        let source = files.source(spec.file)?;
        let key = DatasetKey(source.table_for(&spec.roles)?, source.index.clone(), source.roles(&spec.roles)?);
        let data = source.cache.get_or(key, |DatasetKey(table, index, roles)| {
            Dataset::sharing(Rc::clone(table), Rc::clone(index), roles).map(Shared)
        })?;
        let key =
            FoldsKey { data: data.clone(), testing: spec.testing.clone(), seed: spec.seed, tool: spec.shuffle_as };
        let folds = source
            .cache
            .get_or(key, |key| Folds::draw_as(key.tool, &key.data, &key.testing, key.seed).map(Rc::new).map(Shared))?;
        let cross_validates = matches!(spec.testing, Testing::Folds { .. });
        let mut holdout = Self { data, folds, test_file: None, cross_validates, validation: None, tune: None };
        if let Testing::File { file } = spec.testing {
            holdout.test_file = Some(holdout.read(file, spec, files, budget)?);
        }
        if !matches!(spec.validation, Testing::Folds { .. } | Testing::None) {
            holdout = holdout.with_validation(spec, files, budget)?;
        }
        holdout.tune = spec.tune.map(|option| Tune::of(spec, option));
        Ok(holdout)
    }

    /// The rows of a second file.
    #[inline(never)]
    fn read(&self, file: u32, spec: &Spec, files: &Files, budget: Budget) -> Outcome<Shared<TestSet>> {
        let (source, bytes) = (files.source(spec.file)?, Shared(Rc::clone(files.bytes(file)?)));
        let key = TestFileKey { data: self.data.clone(), bytes, locale: source.locale.clone() };
        let context = Context { cache: &source.cache, budget };
        context.get_or_pause(key, message!("doing-reading"), |key| key.read(context))
    }

    #[inline(never)]
    fn with_validation(self, spec: &Spec, files: &Files, budget: Budget) -> Outcome<Self> {
        let file = if let Testing::File { file } = spec.validation { Some(file) } else { None };
        let file = file.map(|file| self.read(file, spec, files, budget)).transpose().map_err(|halt| match halt {
            Halt::Failed(error) => Error::validation(error).into(),
            paused => paused,
        })?;
        let key = ValidationKey { whole: self, validation: spec.validation.clone(), seed: spec.seed, file };
        Ok(files.source(spec.file)?.cache.get_or(key, ValidationKey::set_aside)?)
    }

    /// The rows outside a fold, divided again as if they were the whole table.
    pub fn inner(&self, fold: Option<usize>, testing: &Testing, seed: u32) -> Result<Self, Error> {
        let data = Shared(self.data.within(self.folds.training(&self.data, fold)));
        let folds = Shared(Rc::new(Folds::draw(&data, testing, seed).map_err(Error::validation)?));
        if folds.count == 0 && !matches!(testing, Testing::File { .. }) {
            return Err(Error::validation(TestingError::NoTestRows));
        }
        Ok(Self { data, folds, test_file: None, cross_validates: true, validation: None, tune: None })
    }

    /// How many of the table's rows `data` lacks because they are validation rows.
    pub fn rows_validating(&self) -> usize {
        self.validation.as_ref().map_or(0, |inner| inner.folds.held_out(&inner.data, 0).len())
    }

    pub fn validation_set(&self) -> Option<Rc<TestSet>> {
        self.validation.as_ref().map(|inner| inner.test_set(0))
    }

    /// Rows set aside, or a test file, count as one fold.
    pub fn fold_count(&self) -> usize {
        if self.test_file.is_some() { 1 } else { self.folds.count }
    }

    /// The fold that the main tree does not see, if any.
    pub fn main_fold(&self) -> Option<usize> {
        (!self.cross_validates && self.fold_count() == 1).then_some(0)
    }

    pub fn empty_score(&self) -> PooledScore {
        PooledScore::new(self.data.task()).pooling_rows(self.folds.pools_rows)
    }

    pub fn test_table(&self) -> Rc<TestTable> {
        let own = || Rc::new(TestTable::Own(Rc::clone(&self.data)));
        self.test_file.as_ref().map_or_else(own, |file| Rc::clone(&file.table))
    }

    pub fn test_set(&self, fold: usize) -> Rc<TestSet> {
        let own = || Rc::new(TestSet { table: self.test_table(), rows: self.folds.held_out(&self.data, fold) });
        self.test_file.as_ref().map_or_else(own, |file| Rc::clone(file))
    }
}
