//! Owns the loaded files and all that was worked out from them, and answers requests.

mod answers;
mod curves;
mod error;
mod files;
pub mod protocol;
mod recent;
mod scores;
mod shown;
mod study;
mod trees;

use std::collections::BTreeMap;

pub use error::Error;
use error::{Halt, Outcome};
use protocol::{Answer, Reply, Request};

use crate::budget::Budget;
use crate::learn::CATALOG;

#[derive(Default)]
pub struct Workspace {
    files: BTreeMap<u32, files::File>,
}

impl Workspace {
    pub fn ask(&mut self, request: &Request, budget: Budget) -> Reply {
        match self.answer(request, budget) {
            Ok(answer) => Reply::Done { answer },
            Err(Halt::Paused { doing, share }) => Reply::Paused { doing, share },
            Err(Halt::Failed(error)) => Reply::Failed { problem: error.into() },
        }
    }

    fn answer(&mut self, request: &Request, budget: Budget) -> Outcome<Answer> {
        Ok(match request {
            Request::Catalog => Answer::Catalog(CATALOG),
            Request::Read { file, options } => Answer::Read(self.read(*file, options, budget)?),
            Request::Table { spec } => Answer::Table(self.table_view(spec)?),
            Request::Profiles { spec, start, count } => Answer::Profiles(self.profiles(spec, *start, *count)?),
            Request::Rows { spec, which, columns, start, count } => {
                Answer::Rows(self.rows_view(spec, which, columns, *start..start.saturating_add(*count), budget)?)
            }
            Request::Fit { spec } => Answer::Fit(self.study(spec, budget)?.shown()?.tree.node_count()),
            Request::Tree { spec } => Answer::Tree(Box::new(self.study(spec, budget)?.tree_view()?)),
            Request::Cards { spec, nodes } => Answer::Cards(self.study(spec, budget)?.cards(nodes)?),
            Request::Explain { spec, node } => Answer::Explain(self.study(spec, budget)?.explanation(*node)?),
            Request::Sweep { spec, node, column } => Answer::Sweep(self.study(spec, budget)?.sweep(*node, *column)?),
            Request::Trial { spec, node, choice } => Answer::Trial(self.study(spec, budget)?.trial(*node, choice)?),
            Request::Regions { spec, step, x, y } => Answer::Regions(self.study(spec, budget)?.regions(*step, *x, *y)?),
            Request::Scores { spec, curves } => Answer::Scores(self.study(spec, budget)?.scores_view(*curves)?),
            Request::Curves { spec } => Answer::Curves(self.study(spec, budget)?.curves_view()?),
            Request::Mistakes { spec } => Answer::Mistakes(self.study(spec, budget)?.mistakes_view()?),
            Request::Verdict { spec } => Answer::Verdict(self.study(spec, budget)?.verdict_view()?),
            Request::Compare { spec, other } => {
                Answer::Compare(self.study(spec, budget)?.difference(&self.study(other, budget)?)?)
            }
            Request::Predict { spec, cells } => Answer::Predict(Box::new(self.study(spec, budget)?.prediction(cells)?)),
            Request::Report { spec, json } => Answer::Report(self.study(spec, budget)?.report(*json)?),
            Request::Export { spec, format, step } => Answer::Export(self.study(spec, budget)?.export(*format, *step)?),
            Request::PredictFile { by, file, locale } => {
                Answer::PredictFile(self.predict_file(by, *file, locale.as_deref(), budget)?)
            }
            Request::Snapshot { trees, test, also } => Answer::Snapshot(self.snapshot(trees, *test, also, budget)?),
            Request::Fingerprint { file } => Answer::Fingerprint(self.fingerprint(*file)?),
            Request::Landmark { file, column, row } => Answer::Landmark(self.landmark(*file, *column, *row)?),
            Request::Locate { file, landmarks } => Answer::Locate(self.locate(*file, landmarks)?),
        })
    }
}
