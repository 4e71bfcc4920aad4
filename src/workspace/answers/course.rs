//! The lines that grow a study's tree in the tool of its recipe, or why there are none.

use std::rc::Rc;

use super::tree::why_idle;
use crate::export::Exercise;
use crate::learn::{CATALOG, Settings};
use crate::message;
use crate::words::Names;
use crate::workspace::cache::Shared;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::CourseCode;
use crate::workspace::study::Study;

#[inline(never)]
pub(super) fn course_code(study: &Study, stem: &str, with_table: bool) -> Outcome<CourseCode> {
    let Study { spec, data, options, holdout, setup, .. } = study;
    let (tool, key) = (spec.settings.tool().ok_or(Error::NoTool)?, study.key(spec.tree));
    study.ensemble.is_none().then_some(()).ok_or(Error::NeedsOneTree)?;
    (!key.hand.changes_tree()).then_some(()).ok_or(Error::HandInTool(tool.title))?;
    let (values, fixed) = (setup.settings.values(data.task())?, Settings::recipe(tool.recipe).values(data.task())?);
    let departs = |at: &usize| {
        let (name, value) = &values[*at];
        let is_same = *value == fixed[*at].1 || value.parse::<f64>().is_ok_and(|it| fixed[*at].1.parse() == Ok(it));
        !is_same && tool.name_of(name).is_none() && why_idle(study, name).is_none()
    };
    let refusal = move |name: &str| {
        let option = CATALOG.options.iter().find(|option| option.name == name);
        Error::NotInTool { tool: tool.title, option: option.map_or(name.into(), |option| option.label.clone()) }
    };
    if let Some(at) = (0..values.len()).find(departs) {
        return Err(refusal(values[at].0).into());
    }
    // A tuned value was chosen on rows that the tool's folds would test on.
    let is_own = spec.shuffle_as == Some(tool.tool)
        && holdout.validation.is_none()
        && key.fold == holdout.main_fold()
        && !(holdout.cross_validates && spec.tune.is_some());
    let own_split = is_own.then(|| (spec.testing.clone(), spec.seed));
    let (data, folds, stem) = (Shared(Rc::clone(data)), holdout.folds.clone(), stem.to_owned());
    let inputs = (data, folds, key.fold, options.clone(), own_split, stem, with_table, tool.tool, spec.wording);
    study.context.run(inputs.clone(), message!("doing-reading"), async move |progress| {
        let (data, folds, fold, options, own_split, stem, with_table, _, wording) = &inputs;
        let (training, own_split) = (&folds.sample(data, *fold), own_split.as_ref().map(|it| (&it.0, it.1)));
        let exercise = Exercise { tool, data, options, training, own_split, stem };
        if let Some(column) = exercise.misfit_column() {
            let names = Names { data, criterion: options.criterion, wording: *wording, shortens: true };
            return Err(Error::ColumnInTool { tool: tool.title, column: names.column(column) }.into());
        }
        let code = exercise.code().map_err(refusal)?;
        let table = if *with_table { Some(exercise.table(&progress).await) } else { None };
        Ok(CourseCode { code, file_name: exercise.file_name(), table })
    })?
}
