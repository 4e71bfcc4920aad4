//! A file of new rows, read in slices and given back in pieces.

use std::rc::Rc;

use super::export::whole_model;
use crate::budget::{Budget, Slice};
use crate::export::{FilePrediction, Model, Piece};
use crate::message;
use crate::workspace::cache::{Key, Shared};
use crate::workspace::error::{Halt, Outcome};
use crate::workspace::files::Files;
use crate::workspace::holdout::Holdout;
use crate::workspace::protocol::{PredictedFile, Predictor, Spec};
use crate::workspace::study::Study;

/// Kept with the file that is predicted.
#[derive(PartialEq)]
struct PredictionKey {
    by: PredictedBy,
    locale: Option<String>,
    probabilities: bool,
}

#[derive(PartialEq)]
enum PredictedBy {
    Model(Shared<Vec<u8>>),
    Spec(Box<Spec>, Holdout),
}

impl Key for PredictionKey {
    type Value = FilePrediction;
    const KEPT: usize = 1;
}

pub(super) fn predict_file(
    files: &Files,
    by: &Predictor,
    file: u32,
    locale: Option<&str>,
    probabilities: bool,
    start: usize,
    budget: Budget,
) -> Outcome<PredictedFile> {
    let by = match by {
        Predictor::Model(model) => PredictedBy::Model(Shared(Rc::clone(files.bytes(*model)?))),
        Predictor::Spec(spec) => PredictedBy::Spec(spec.clone(), Holdout::of(spec, files, budget)?),
    };
    let (key, (bytes, cache)) =
        (PredictionKey { by, locale: locale.map(String::from), probabilities }, files.bytes_and_cache(file)?);
    let mut job = match (cache.take(&key), &key.by) {
        (Some(job), _) => job,
        (None, PredictedBy::Model(bytes)) => FilePrediction::new(Model::from_json(bytes)?, locale, probabilities)?,
        (None, PredictedBy::Spec(spec, _)) => {
            FilePrediction::new(whole_model(&Study::new(files, spec, budget)?)?, locale, probabilities)?
        }
    };
    let slice = job.piece(bytes, start, budget)?;
    if !matches!(slice, Slice::Done(Piece { next: None, .. })) {
        cache.put(key, job);
    }
    match slice {
        Slice::Paused(share) => Err(Halt::Paused { doing: message!("doing-reading"), share }),
        Slice::Done(Piece { csv, next, rows, notes }) => Ok(PredictedFile {
            csv,
            next: next.map(|(line, _)| line),
            share: next.map_or(1.0, |(_, share)| share),
            rows,
            notes: notes.into_iter().map(|note| note.message).collect(),
        }),
    }
}
