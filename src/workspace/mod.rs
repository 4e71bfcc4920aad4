//! Owns the loaded files and all that was worked out from them, and answers requests.

mod answers;
mod c45;
mod cache;
mod curves;
mod ensembles;
mod error;
mod files;
mod fitted;
mod holdout;
mod models;
mod node_sample;
pub mod protocol;
mod scores;
mod setup;
mod shuffled;
mod study;
mod trees;
mod tune;
mod unpruned;

pub use error::Error;
use error::Halt;
use protocol::{Reply, Request};

use crate::budget::Budget;

#[derive(Default)]
pub struct Workspace {
    files: files::Files,
}

impl Workspace {
    /// Starts an empty file with room for `size` bytes, under a number of the caller's choosing.
    pub fn open(&mut self, file: u32, size: u64) -> Result<(), Error> {
        self.files.open(file, size)
    }

    pub fn append(&mut self, file: u32, piece: &[u8]) -> Result<(), Error> {
        self.files.append(file, piece)
    }

    pub fn close(&mut self, file: u32) {
        self.files.close(file);
    }

    pub fn ask(&mut self, request: &Request, budget: Budget) -> Reply {
        match answers::answer(&mut self.files, request, budget) {
            Ok(answer) => Reply::Done { answer: Box::new(answer) },
            Err(Halt::Paused { doing, share }) => Reply::Paused { doing, share },
            Err(Halt::Failed(error)) => Reply::Failed { problem: error.into() },
        }
    }
}
