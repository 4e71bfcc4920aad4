//! A file's life: loaded in pieces, read in slices, and then a table.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::cache::{Cache, Key, Shared};
use super::error::{Error, Halt, Outcome};
use crate::budget::{Budget, Slice};
use crate::learn::{FastPaths, Index};
use crate::message;
use crate::table::mend::{Edits, Mended, Mender};
use crate::table::{ReadOptions, Reader, RoleChoices, Roles, Table, limits};

/// Each under a number of the caller's choosing.
#[derive(Default)]
pub(super) struct Files(BTreeMap<u32, File>);

enum File {
    /// With what was worked out from them.
    Bytes(Rc<Vec<u8>>, Cache),
    Reading(Box<Reader>),
    Read(Box<LoadedTable>),
}

/// A table, with all that was worked out from it.
pub(super) struct LoadedTable {
    pub table: Shared<Table>,
    pub index: Shared<Index>,
    pub locale: Option<String>,
    pub cache: Cache,
    mended: OnceCell<Rc<Mended>>,
    mender: OnceCell<RefCell<Mender>>,
}

impl Files {
    pub fn open(&mut self, file: u32, size: u64) -> Result<(), Error> {
        limits::check_size(size)?;
        self.close(file);
        self.0.insert(file, File::Bytes(Rc::new(Vec::with_capacity(size as usize)), Cache::default()));
        Ok(())
    }

    pub fn append(&mut self, file: u32, piece: &[u8]) -> Result<(), Error> {
        let Some(File::Bytes(bytes, _)) = self.0.get_mut(&file) else { return Err(Error::NoSuch("file")) };
        limits::check_size(bytes.len() as u64 + piece.len() as u64)?;
        Rc::make_mut(bytes).extend_from_slice(piece);
        Ok(())
    }

    pub fn close(&mut self, file: u32) {
        self.0.remove(&file);
    }

    /// A file that is loaded but not read.
    pub fn bytes(&self, file: u32) -> Result<&Rc<Vec<u8>>, Error> {
        Ok(self.bytes_and_cache(file)?.0)
    }

    pub fn bytes_and_cache(&self, file: u32) -> Result<(&Rc<Vec<u8>>, &Cache), Error> {
        let Some(File::Bytes(bytes, cache)) = self.0.get(&file) else { return Err(Error::NoSuch("file")) };
        Ok((bytes, cache))
    }

    pub fn source(&self, file: u32) -> Result<&LoadedTable, Error> {
        if let Some(File::Read(source)) = self.0.get(&file) { Ok(source) } else { Err(Error::NoSuch("table")) }
    }

    /// A file that cannot be read is closed.
    pub fn read(&mut self, file: u32, options: &ReadOptions, budget: Budget) -> Outcome<&LoadedTable> {
        let mut state = self.0.remove(&file).ok_or(Error::NoSuch("file"))?;
        if let File::Bytes(bytes, _) = state {
            state = File::Reading(Box::new(Reader::new(Rc::unwrap_or_clone(bytes), options.clone())?));
        }
        if let File::Reading(reader) = &mut state {
            match reader.advance(budget)? {
                Slice::Paused(share) => {
                    self.0.insert(file, state);
                    return Err(Halt::Paused { doing: message!("doing-reading"), share });
                }
                Slice::Done(table) => {
                    state = File::Read(Box::new(LoadedTable::new(Rc::new(table), options.locale.clone())))
                }
            }
        }
        self.0.insert(file, state);
        Ok(self.source(file)?)
    }

    pub fn mend(
        &mut self,
        file: u32,
        from: u32,
        edits: &Edits,
        options: &ReadOptions,
        budget: Budget,
    ) -> Outcome<&LoadedTable> {
        let slice = self.source(from)?.mender().borrow_mut().mend(edits, options, budget)?;
        let mended = match slice {
            Slice::Done(mended) => mended,
            Slice::Paused(share) => return Err(Halt::Paused { doing: message!("doing-mending"), share }),
        };
        let source = LoadedTable::new(Rc::clone(&mended.table), options.locale.clone());
        self.0.insert(file, File::Read(Box::new(LoadedTable { mended: Rc::new(mended).into(), ..source })));
        Ok(self.source(file)?)
    }
}

#[derive(PartialEq)]
struct RolesKey(Shared<Table>, RoleChoices);

impl Key for RolesKey {
    type Value = Shared<Roles>;
    const KEPT: usize = 2;
}

#[derive(PartialEq)]
struct TargetKey(Shared<Table>, Shared<Roles>);

impl Key for TargetKey {
    type Value = Shared<Table>;
    const KEPT: usize = 2;
}

impl LoadedTable {
    fn new(table: Rc<Table>, locale: Option<String>) -> Self {
        let index = Shared(Rc::new(Index::new(&table, FastPaths::default())));
        Self {
            table: Shared(table),
            index,
            locale,
            cache: Cache::default(),
            mended: OnceCell::new(),
            mender: OnceCell::new(),
        }
    }

    fn mender(&self) -> &RefCell<Mender> {
        self.mender.get_or_init(|| Mender::new(Rc::clone(&self.table)).into())
    }

    pub fn mended(&self) -> &Rc<Mended> {
        self.mended.get_or_init(|| Rc::new(self.mender().borrow().untouched()))
    }

    pub fn roles(&self, choices: &RoleChoices) -> Result<Shared<Roles>, Error> {
        let assign = |RolesKey(table, choices): &RolesKey| Ok(Shared(Rc::new(Roles::assign(table, choices)?)));
        self.cache.get_or(RolesKey(self.table.clone(), choices.clone()), assign)
    }

    /// The table with its target's classes as the file has them.
    pub fn table_for(&self, choices: &RoleChoices) -> Result<Shared<Table>, Error> {
        self.cache.get_or(TargetKey(self.table.clone(), self.roles(choices)?), |TargetKey(table, roles)| {
            Ok(table.for_target(roles).map_or_else(|| table.clone(), |table| Shared(Rc::new(table))))
        })
    }
}
