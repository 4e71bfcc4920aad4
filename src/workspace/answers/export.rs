//! The tree as text for use elsewhere.

use std::rc::Rc;

use super::ensemble::on_ending;
use super::notes::all_notes;
use crate::budget::{Progress, at_once};
use crate::ensemble::Ensemble;
use crate::export::{Model, dot, python, rules, sql};
use crate::learn::Dataset;
use crate::message;
use crate::table::limits::check_size;
use crate::tree::Tree;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{ExportFormat, Exported};
use crate::workspace::study::Study;

pub(super) fn export(study: &Study, format: ExportFormat, step: Option<usize>) -> Outcome<Exported> {
    if matches!(format, ExportFormat::Python | ExportFormat::Model)
        && let Some(ensemble) = whole_ensemble(study)?
    {
        return export_ensemble(study, &ensemble, format);
    }
    let mut notes = all_notes(study)?;
    if study.named_member()?.is_none() {
        notes.extend(study.ensemble.map(|_| message!("note-first-member-only")));
    }
    let study = &study.of_tree()?;
    let tree = study.fitted()?.with_values();
    let earlier = step.map(|step| tree.after_steps(step));
    let tree = earlier.as_ref().unwrap_or(&tree);
    notes.extend((format == ExportFormat::Rules && tree.shares_blanks()).then(|| message!("note-rules-share-blanks")));
    let (text, extension) = match format {
        ExportFormat::Python | ExportFormat::Sql if tree.shares_blanks() => {
            return Err(Error::InexactExport(message!("export-shares-blanks")).into());
        }
        ExportFormat::Python | ExportFormat::Sql if tree.has_surrogates() => {
            return Err(Error::InexactExport(message!("export-has-surrogates")).into());
        }
        ExportFormat::Rules => (rules(tree, &study.names().whole()), "txt"),
        ExportFormat::Python => (at_once(python(&model(study, tree), &Progress::default())), "py"),
        ExportFormat::Sql => (sql(&model(study, tree)), "sql"),
        ExportFormat::Dot => (dot(tree, &study.names().whole()), "dot"),
        ExportFormat::Model => (at_once(model(study, tree).to_json(&Progress::default())), "json"),
    };
    Ok(Exported { text, extension, notes })
}

/// Nothing for one tree, or where the spec names a member.
fn whole_ensemble(study: &Study) -> Outcome<Option<Ensemble>> {
    let (None, Some(ensembles)) = (study.named_member()?, study.ensembles()) else { return Ok(None) };
    ensembles.grown(study.context, study.key(study.spec.tree).fold, ensembles.options.trees).map(Some)
}

fn export_ensemble(study: &Study, ensemble: &Ensemble, format: ExportFormat) -> Outcome<Exported> {
    // A node takes at least this many bytes, so most refusals need not wait for the text.
    let (is_python, least_bytes) = if format == ExportFormat::Python { (true, 60) } else { (false, 12) };
    let check = |bytes: usize| check_size(bytes as u64).map_err(|_| Error::TooLargeToExport);
    check(ensemble.node_count() * least_bytes)?;
    let notes = all_notes(study)?.into_iter().chain(on_ending(study, ensemble)).collect();
    let (data, ensemble) = (Rc::clone(&study.data), ensemble.clone());
    let inputs = (study.ensembles(), study.key(study.spec.tree).fold, is_python);
    let (text, extension) = study.context.run(inputs, message!("doing-counting-votes"), async move |progress| {
        let model = ensemble_model(&data, &ensemble);
        if is_python { (python(&model, &progress).await, "py") } else { (model.to_json(&progress).await, "json") }
    })?;
    check(text.len())?;
    Ok(Exported { text, extension, notes })
}

/// What predicts for a file.
pub(super) fn whole_model(study: &Study) -> Outcome<Model> {
    Ok(match whole_ensemble(study)? {
        Some(ensemble) => ensemble_model(&study.data, &ensemble),
        None => model(&study.of_tree()?, &study.fitted()?.with_values()),
    })
}

fn ensemble_model(data: &Dataset, ensemble: &Ensemble) -> Model {
    Model::of_ensemble(ensemble, &data.table.columns, data.target_column, data.classes())
}

fn model(study: &Study, tree: &Tree) -> Model {
    let model = Model::new(tree, &study.data.table.columns, study.data.target_column, study.data.classes());
    if study.data.is_residual { model.of_residuals() } else { model }
}
