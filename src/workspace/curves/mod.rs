//! Scores against depth, and along the cost-complexity path. One deep tree a fold gives both.

mod by_alpha;
mod by_depth;
mod subject;

use std::rc::Rc;

pub(super) use by_alpha::shrinkings;
use subject::{CurveInputs, TreeWithLosses};
pub(super) use subject::{Scored, levels_ahead};

use super::cache::{Context, Key};
use super::error::{Halt, Outcome};
use super::fitted::FittedKey;
use super::holdout::Holdout;
use crate::learn::GrowthRules;
use crate::message;

#[derive(Clone, Default)]
pub(super) struct Curves {
    pub depths: Vec<Scored>,
    pub alphas: Vec<Scored>,
    /// The main tree goes first, and then each fold's own.
    trees_done: usize,
    depths_done: usize,
    /// The deepest tree of the one that is being traced.
    deep: Option<Rc<TreeWithLosses>>,
}

#[derive(PartialEq)]
struct CurvesKey {
    holdout: Holdout,
    rules: GrowthRules,
    /// The paths that were cut by hand or by a verdict. Each point of the main tree has them cut too.
    cuts: Vec<Vec<usize>>,
}

impl Key for CurvesKey {
    type Value = Curves;
    const KEPT: usize = 2;
}

pub(super) fn curves(context: Context, main: FittedKey) -> Outcome<Curves> {
    let fitted = main.clone().fitted(context)?;
    let carried_out = fitted.verdicts.iter().take(main.hand.verdicts).filter(|verdict| verdict.prunes);
    let cuts = main.hand.cuts.iter().cloned().chain(carried_out.map(|verdict| fitted.tree.path_to(verdict.node)));
    let key = CurvesKey { cuts: cuts.collect(), rules: main.rules(), holdout: main.holdout };
    context.cache.resume(
        key,
        |_| Curves::default(),
        |key, curves| {
            let trees = 1 + if key.holdout.cross_validates { key.holdout.fold_count() } else { 0 };
            let doing = || message!("doing-other-depths");
            while curves.trees_done < trees {
                curves
                    .trace(&key.subject(context, curves.trees_done))
                    .map_err(|halt| halt.within(doing(), curves.trees_done, trees))?;
                (curves.trees_done, curves.depths_done, curves.deep) = (curves.trees_done + 1, 0, None);
                if curves.trees_done < trees && context.budget.is_spent() {
                    return Err(Halt::Paused { doing: doing(), share: curves.trees_done as f64 / trees as f64 });
                }
            }
            let mut curves = curves.clone();
            curves.depths.dedup_by_key(|point| point.setting);
            Ok(curves)
        },
    )
}

impl CurvesKey {
    fn subject<'a>(&'a self, context: Context<'a>, place: usize) -> CurveInputs<'a> {
        let holdout = &self.holdout;
        match place.checked_sub(1) {
            None => CurveInputs {
                context,
                holdout,
                fold: holdout.main_fold(),
                rules: self.rules.clone(),
                cuts: &self.cuts,
                is_main: true,
            },
            fold => CurveInputs {
                context,
                holdout,
                fold,
                rules: self.rules.options.clone().into(),
                cuts: &[],
                is_main: false,
            },
        }
    }
}

impl Curves {
    /// Adds one tree to both curves.
    fn trace(&mut self, subject: &CurveInputs) -> Outcome<()> {
        let deep = self.deep.clone().map_or_else(|| subject.deepest(), Ok)?;
        self.deep = Some(Rc::clone(&deep));
        if self.depths.is_empty() {
            self.depths = by_depth::points(subject, &deep);
        }
        by_depth::extend(subject, &deep, &mut self.depths);
        while let Some(point) = self.depths.get_mut(self.depths_done) {
            by_depth::trace(subject, &deep, point)?;
            self.depths_done += 1;
        }
        by_alpha::trace(subject, &subject.at_depth(&deep, subject.rules.options.max_depth)?, &mut self.alphas);
        Ok(())
    }
}
