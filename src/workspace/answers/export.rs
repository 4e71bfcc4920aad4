//! The tree as text for use elsewhere, and its predictions for a file.

use super::notes::all_notes;
use crate::budget::Budget;
use crate::export::{Model, dot, python, rules, sql};
use crate::tree::Tree;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::files::Files;
use crate::workspace::protocol::{ExportFormat, Exported, PredictedFile, Predictor};
use crate::workspace::study::Study;

pub(super) fn export(study: &Study, format: ExportFormat, step: Option<usize>) -> Outcome<Exported> {
    if matches!(format, ExportFormat::Python | ExportFormat::Model) {
        one_tree(study)?;
    }
    study.named_member()?;
    let study = &study.of_tree()?;
    let tree = study.fitted()?.with_values();
    let earlier = step.map(|step| tree.after_steps(step));
    let tree = earlier.as_ref().unwrap_or(&tree);
    let (text, extension) = match format {
        ExportFormat::Rules => (rules(tree, &study.names().whole()), "txt"),
        ExportFormat::Python => (python(&model(study, tree)), "py"),
        ExportFormat::Sql => (sql(&model(study, tree)), "sql"),
        ExportFormat::Dot => (dot(tree, &study.names().whole()), "dot"),
        ExportFormat::Model => (model(study, tree).to_json(), "json"),
    };
    Ok(Exported { text, extension, notes: all_notes(study)? })
}

fn one_tree(study: &Study) -> Outcome<()> {
    let is_one = study.named_member()?.is_some() || study.ensemble.is_none();
    if is_one { Ok(()) } else { Err(Error::NeedsOneTree.into()) }
}

fn model(study: &Study, tree: &Tree) -> Model {
    Model::new(tree, &study.data.table.columns, study.data.target_column, study.data.classes())
}

pub(super) fn predict_file(
    files: &Files,
    by: &Predictor,
    file: u32,
    locale: Option<&str>,
    budget: Budget,
) -> Outcome<PredictedFile> {
    let model = match by {
        Predictor::Model(model) => Model::from_json(files.bytes(*model)?)?,
        Predictor::Spec(spec) => {
            let study = Study::new(files, spec, budget)?;
            one_tree(&study)?;
            model(&study.of_tree()?, &study.fitted()?.with_values())
        }
    };
    let predicted = model.predict_file(files.bytes(file)?, locale)?;
    let notes = predicted.notes.into_iter().map(|note| note.message).collect();
    Ok(PredictedFile { csv: predicted.csv, rows: predicted.rows, notes })
}
