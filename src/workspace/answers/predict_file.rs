//! A file of new rows, read in slices and given back in pieces.

use std::rc::Rc;

use super::export::whole_model;
use crate::budget::{Budget, Job, Slice};
use crate::export::{FilePrediction, Model, Piece};
use crate::message;
use crate::workspace::cache::{Context, Key, Shared};
use crate::workspace::error::{Halt, Outcome};
use crate::workspace::files::Files;
use crate::workspace::holdout::Holdout;
use crate::workspace::protocol::{PredictedFile, Predictor, Spec};
use crate::workspace::study::Study;

/// Kept with the file that is predicted.
#[derive(Clone, PartialEq)]
struct PredictionKey {
    by: PredictedBy,
    locale: Option<String>,
    probabilities: bool,
}

#[derive(Clone, PartialEq)]
enum PredictedBy {
    Model(Shared<Vec<u8>>),
    Spec(Box<Spec>, Holdout),
}

enum ModelAtHand {
    Grown(Box<Model>),
    Json(Shared<Vec<u8>>),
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
    let mut prediction = match cache.take(&key) {
        Some(prediction) => prediction,
        None => key.read(files, Rc::clone(bytes), Context { cache, budget })?,
    };
    let slice = prediction.piece(start, budget);
    if !matches!(slice, Slice::Done(Piece { next: None, .. })) {
        cache.put(key, prediction);
    }
    let Piece { csv, next, rows, notes } = match slice {
        Slice::Done(piece) => piece,
        Slice::Paused(share) => return Err(Halt::Paused { doing: message!("doing-counting-votes"), share }),
    };
    Ok(PredictedFile {
        csv,
        next: next.map(|(line, _)| line),
        share: next.map_or(1.0, |(_, share)| share),
        rows,
        notes: notes.into_iter().map(|note| note.message).collect(),
    })
}

impl PredictionKey {
    fn read(&self, files: &Files, bytes: Rc<Vec<u8>>, context: Context) -> Outcome<FilePrediction> {
        context.prepare_and_run(self.clone(), message!("doing-reading"), |progress| {
            let Self { by, locale, probabilities } = self.clone();
            let model = match by {
                PredictedBy::Spec(spec, _) => {
                    ModelAtHand::Grown(Box::new(whole_model(&Study::new(files, &spec, context.budget)?)?))
                }
                PredictedBy::Model(json) => ModelAtHand::Json(json),
            };
            Ok(Job::new(async move {
                let model = match model {
                    ModelAtHand::Grown(model) => *model,
                    ModelAtHand::Json(json) => Model::from_json_in_slices(&json, &progress).await?,
                };
                Ok(FilePrediction::read(model, &bytes, locale.as_deref(), probabilities, &progress).await?)
            }))
        })?
    }
}
