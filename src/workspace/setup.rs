//! Settings, with the options that they come to for one dataset.

use std::rc::Rc;

use super::fitted::FittedKey;
use super::holdout::Holdout;
use super::protocol::Hand;
use crate::learn::{Dataset, EnsembleOptions, LearnError, Options, Settings};

pub(super) struct Setup {
    pub settings: Settings,
    pub options: Options,
    pub ensemble: Option<EnsembleOptions>,
}

impl Setup {
    pub fn new(settings: Settings, data: &Dataset, seed: u32) -> Result<Rc<Self>, LearnError> {
        let (options, ensemble) =
            (settings.options(data.task())?, settings.ensemble(data.task(), data.features.len(), seed)?);
        Ok(Rc::new(Self { settings, options, ensemble }))
    }

    /// The algorithm's tree, or this member of its ensemble.
    pub fn key(&self, holdout: &Holdout, fold: Option<usize>, member: usize) -> FittedKey {
        let (options, ensemble) = (self.options.clone(), self.ensemble.map(|options| (options, member)));
        FittedKey { holdout: holdout.clone(), fold, options, hand: Hand::default(), ensemble }
    }
}
