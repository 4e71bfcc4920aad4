//! A dataset, with the rows that its trees are grown on and tested on.

use std::rc::Rc;

use super::cache::{Key, Shared};
use super::error::Error;
use super::files::Files;
use super::protocol::Spec;
use crate::evaluate::{Folds, Pool, TestSet, TestTable, Testing, Tool};
use crate::learn::{Dataset, Index};
use crate::table::{Column, Roles, Table, read_like};

#[derive(Clone, PartialEq)]
pub(super) struct Holdout {
    pub data: Shared<Dataset>,
    pub folds: Shared<Folds>,
    pub test_file: Option<Shared<TestSet>>,
    /// Each fold has a tree of its own. Otherwise the main tree is the one that is tested.
    pub cross_validates: bool,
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
    #[inline(never)]
    fn read(&self) -> Result<Shared<TestSet>, Error> {
        let schemas: Vec<_> = self.data.table.columns.iter().map(Column::schema).collect();
        let matched = read_like(&self.bytes, &schemas, self.locale.as_deref()).map_err(Error::ReadTestFile)?;
        Ok(Shared(Rc::new(TestSet::of_file(&self.data, matched)?)))
    }
}

impl Holdout {
    pub fn of(spec: &Spec, files: &Files) -> Result<Self, Error> {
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
        let test_file = match spec.testing {
            Testing::File { file } => {
                let bytes = Shared(Rc::clone(files.bytes(file)?));
                let key = TestFileKey { data: data.clone(), bytes, locale: source.locale.clone() };
                Some(source.cache.get_or(key, TestFileKey::read)?)
            }
            _ => None,
        };
        Ok(Self { data, folds, test_file, cross_validates: matches!(spec.testing, Testing::Folds { .. }) })
    }

    /// Rows set aside, or a test file, count as one fold.
    pub fn fold_count(&self) -> usize {
        if self.test_file.is_some() { 1 } else { self.folds.count }
    }

    /// The fold that the main tree does not see, if any.
    pub fn main_fold(&self) -> Option<usize> {
        (!self.cross_validates && self.fold_count() == 1).then_some(0)
    }

    pub fn empty_pool(&self) -> Pool {
        Pool::new(self.data.task()).pooling_rows(self.folds.pools_rows)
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
