//! The tree as text for use elsewhere, and its predictions for a file.

use crate::budget::Budget;
use crate::export::{Model, dot, python, rules, sql};
use crate::tree::Tree;
use crate::workspace::protocol::{ExportFormat, Exported, PredictedFile, Predictor};
use crate::workspace::study::Study;
use crate::workspace::{Outcome, Workspace};

impl Study<'_> {
    pub fn export(&self, format: ExportFormat, step: Option<usize>) -> Outcome<Exported> {
        let shown = self.shown()?;
        let earlier = step.map(|step| shown.tree.after_steps(step));
        let tree = earlier.as_ref().unwrap_or(&shown.tree);
        let (text, extension) = match format {
            ExportFormat::Rules => (rules(tree, &self.names().whole()), "txt"),
            ExportFormat::Python => (python(&self.model(tree)), "py"),
            ExportFormat::Sql => (sql(&self.model(tree)), "sql"),
            ExportFormat::Dot => (dot(tree, &self.names().whole()), "dot"),
            ExportFormat::Model => (self.model(tree).to_json(), "json"),
        };
        let notes = self.table_notes()?.into_iter().chain(self.tree_notes()).map(|note| note.text).collect();
        Ok(Exported { text, extension, notes })
    }

    fn model(&self, tree: &Tree) -> Model {
        Model::new(tree, &self.data.table.columns, self.data.target_column, self.data.classes())
    }
}

impl Workspace {
    pub(in crate::workspace) fn predict_file(
        &self,
        by: &Predictor,
        file: u32,
        locale: Option<&str>,
        budget: Budget,
    ) -> Outcome<PredictedFile> {
        let model = match by {
            Predictor::Model(model) => Model::from_json(self.bytes(*model)?)?,
            Predictor::Spec(spec) => {
                let study = self.study(spec, budget)?;
                study.model(&study.shown()?.tree)
            }
        };
        let predicted = model.predict_file(self.bytes(file)?, locale)?;
        let notes = predicted.notes.into_iter().map(|note| note.text).collect();
        Ok(PredictedFile { csv: predicted.csv, rows: predicted.rows, notes })
    }
}
