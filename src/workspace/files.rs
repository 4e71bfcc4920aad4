//! A file's life: loaded in pieces, read in slices, and then a table.

use std::rc::Rc;

use super::protocol::ReadView;
use super::study::Cache;
use super::{Error, Halt, Outcome, Workspace};
use crate::budget::{Budget, Slice};
use crate::learn::{Index, Tuning};
use crate::table::{ReadOptions, Reader, Table, limits};

pub(super) enum File {
    Bytes(Vec<u8>),
    Reading(Box<Reader>),
    Read(Box<Source>),
}

pub(super) struct Source {
    pub table: Rc<Table>,
    pub index: Rc<Index>,
    pub locale: Option<String>,
    pub cache: Cache,
}

impl Workspace {
    /// Starts an empty file with room for `size` bytes.
    pub fn open(&mut self, file: u32, size: u64) -> Result<(), Error> {
        limits::check_size(size)?;
        self.close(file);
        self.files.insert(file, File::Bytes(Vec::with_capacity(size as usize)));
        Ok(())
    }

    pub fn append(&mut self, file: u32, piece: &[u8]) -> Result<(), Error> {
        let Some(File::Bytes(bytes)) = self.files.get_mut(&file) else { return Err(Error::NoSuch("file")) };
        limits::check_size(bytes.len() as u64 + piece.len() as u64)?;
        bytes.extend_from_slice(piece);
        Ok(())
    }

    pub fn close(&mut self, file: u32) {
        self.files.remove(&file);
    }

    /// A file that is loaded but not read.
    pub(super) fn bytes(&self, file: u32) -> Result<&[u8], Error> {
        if let Some(File::Bytes(bytes)) = self.files.get(&file) { Ok(bytes) } else { Err(Error::NoSuch("file")) }
    }

    pub(super) fn source(&self, file: u32) -> Result<&Source, Error> {
        if let Some(File::Read(source)) = self.files.get(&file) { Ok(source) } else { Err(Error::NoSuch("table")) }
    }

    /// A file that cannot be read is closed.
    pub(super) fn read(&mut self, file: u32, options: &ReadOptions, budget: Budget) -> Outcome<ReadView> {
        const DOING: &str = "Reading the file";
        let mut state = self.files.remove(&file).ok_or(Error::NoSuch("file"))?;
        if let File::Bytes(bytes) = state {
            state = File::Reading(Box::new(Reader::new(bytes, options.clone())?));
        }
        if let File::Reading(reader) = &mut state {
            match reader.advance(budget)? {
                Slice::Paused(share) => {
                    self.files.insert(file, state);
                    return Err(Halt::Paused { doing: DOING, share });
                }
                Slice::Done(table) => {
                    let (index, locale) = (Rc::new(Index::new(&table, Tuning::default())), options.locale.clone());
                    state =
                        File::Read(Box::new(Source { table: Rc::new(table), index, locale, cache: Cache::default() }));
                }
            }
        }
        self.files.insert(file, state);
        let table = &self.source(file)?.table;
        let names = table.columns.iter().map(|column| column.name.clone()).collect();
        Ok(ReadView { rows: table.rows, names, format: table.format.clone() })
    }
}
