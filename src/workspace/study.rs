//! A spec, resolved: its dataset, its options, its held-out rows and its trees.

use std::rc::Rc;

use super::cache::Context;
use super::ensembles::Ensembles;
use super::error::{Error, Outcome};
use super::files::{Files, LoadedTable};
use super::fitted::{Fitted, FittedKey};
use super::holdout::Holdout;
use super::protocol::{Spec, WhichTree};
use super::scores::{Scores, scores, training_scores};
use super::setup::Setup;
use super::tune::Search;
use crate::budget::Budget;
use crate::ensemble::EnsembleGrowth;
use crate::learn::{Dataset, EnsembleOptions, Options};
use crate::words::Names;

#[derive(Clone)]
pub(super) struct Study<'a> {
    pub spec: &'a Spec,
    pub source: &'a LoadedTable,
    pub context: Context<'a>,
    pub data: Rc<Dataset>,
    pub options: Options,
    pub ensemble: Option<EnsembleOptions>,
    /// What the settings come to, even where [`Study::of_tree`] has changed `options`. A tuned option has the value
    /// that `search` chose for the tree that the spec names, and in `main_setup` that for the main tree.
    pub setup: Rc<Setup>,
    pub search: Option<Rc<Search>>,
    main_setup: Rc<Setup>,
    pub holdout: Holdout,
}

impl<'a> Study<'a> {
    pub fn new(files: &'a Files, spec: &'a Spec, budget: Budget<'a>) -> Outcome<Self> {
        let source = files.source(spec.file)?;
        let (context, holdout) = (Context { cache: &source.cache, budget }, Holdout::of(spec, files, budget)?);
        let data = Rc::clone(&holdout.data);
        let given = Setup::new(spec.settings.clone(), &data, spec.seed)?;
        if given.ensemble.is_some() {
            EnsembleGrowth::check(&data, data.rows.len().max(holdout.test_table().row_count()), &given.options)?;
            (!spec.hand.changes_tree()).then_some(()).ok_or(Error::HandInEnsemble)?;
        }
        let chosen = |search: &Option<Rc<Search>>| Rc::clone(search.as_ref().map_or(&given, |it| &it.best().setup));
        let main_setup = chosen(&holdout.search(context, holdout.main_fold())?);
        let search = holdout.search(context, own_fold(&holdout, spec.tree).or(holdout.main_fold()))?;
        let setup = chosen(&search);
        let (options, ensemble) = (setup.options.clone(), setup.ensemble);
        Ok(Self { spec, source, context, data, options, ensemble, setup, search, main_setup, holdout })
    }

    /// As the tree that the spec names sees it. A member of boosting has residuals for its target.
    pub fn of_tree(&self) -> Outcome<Self> {
        let own = || (Rc::clone(&self.data), self.options.clone());
        let (data, options) = self.fitted()?.residuals.clone().unwrap_or_else(own);
        Ok(Self { data, options, ..self.clone() })
    }

    /// With the settings of the tree that the spec names.
    pub fn ensembles(&self) -> Option<Ensembles> {
        self.key(self.spec.tree).ensembles()
    }

    pub fn names(&self) -> Names<'_> {
        Names { data: &self.data, criterion: self.options.criterion, wording: self.spec.wording, shortens: true }
    }

    /// A fold that there is not stands for the main tree.
    pub fn key(&self, which: WhichTree) -> FittedKey {
        let member = if let WhichTree::Member { member, .. } = which { member } else { 0 };
        match own_fold(&self.holdout, which) {
            Some(fold) => self.setup.key(&self.holdout, Some(fold), member),
            None => {
                let algorithms = self.main_setup.key(&self.holdout, self.holdout.main_fold(), member);
                FittedKey { hand: self.spec.hand.clone(), ..algorithms }
            }
        }
    }

    /// The tree that the spec names.
    pub fn fitted(&self) -> Outcome<Rc<Fitted>> {
        self.key(self.spec.tree).fitted(self.context)
    }

    /// The member that the spec asks for outright, which must exist.
    pub fn named_member(&self) -> Outcome<Option<usize>> {
        let WhichTree::Member { member, .. } = self.spec.tree else { return Ok(None) };
        let (ensembles, fold) = (self.ensembles().ok_or(Error::NeedsEnsemble)?, self.key(self.spec.tree).fold);
        let last = ensembles.at_most(self.context, fold, member)?;
        if last == member { Ok(Some(member)) } else { Err(Error::NoSuchMember(last + 1).into()) }
    }

    pub fn scores(&self) -> Outcome<Option<Rc<Scores>>> {
        scores(self.context, self.key(WhichTree::Main), 0)
    }

    /// On the training rows, or else on those held out.
    pub fn scores_on(&self, training: bool) -> Outcome<Option<Rc<Scores>>> {
        if training { training_scores(self.context, self.key(WhichTree::Main)).map(Some) } else { self.scores() }
    }
}

fn own_fold(holdout: &Holdout, which: WhichTree) -> Option<usize> {
    let (WhichTree::Fold { fold } | WhichTree::Member { fold: Some(fold), .. }) = which else { return None };
    (holdout.cross_validates && fold < holdout.fold_count()).then_some(fold)
}
