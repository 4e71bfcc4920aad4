//! A tree with what it takes to read new rows, and none of the rows that grew it.

use std::collections::BTreeSet;

use crate::ensemble::Ensemble;
use crate::table::notation::Notation;
use crate::table::{Column, ColumnKind, Kind, Origin, Schema};
use crate::tree::{Forecaster, Prediction, Stop, Test, Tree};

#[derive(Debug, Clone, PartialEq)]
pub struct Model {
    /// It has no ghosts, and its questions' columns are indices into `columns`.
    pub(super) tree: Tree,
    /// Where there is one, it predicts, and `tree` is only its first member.
    pub(super) ensemble: Option<Ensemble>,
    /// The columns that the tree asks about. Where they have no names the others stand between them, to keep their places.
    pub(super) columns: Vec<Schema>,
    pub(super) target: ModelTarget,
    /// Such a model took a workbook's 55% as 0.55.
    pub(super) is_version_1: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct ModelTarget {
    pub name: String,
    /// Empty for regression.
    pub classes: Vec<String>,
    /// Its predictions are numbers, even where they are classes, and so take a file's decimal mark.
    pub is_number: bool,
    /// How a mean is written, where it is a date or a time.
    pub notation: Option<Notation>,
}

impl Model {
    /// `columns` are those of the table that the tree was grown on. `classes` is empty for regression.
    pub fn new(tree: &Tree, columns: &[Column], target: usize, classes: &[String]) -> Self {
        Self::asking(&tree.asked_columns(), tree, columns, target, classes).0
    }

    pub fn of_ensemble(ensemble: &Ensemble, columns: &[Column], target: usize, classes: &[String]) -> Self {
        let (model, kept) = Self::asking(&ensemble.asked_columns(), &ensemble.first_tree(), columns, target, classes);
        Self { ensemble: Some(ensemble.renumbered(&|column| kept.partition_point(|&it| it < column))), ..model }
    }

    /// It predicts plain numbers, however the target column is written.
    pub fn of_residuals(self) -> Self {
        Self { target: ModelTarget { is_number: true, notation: None, ..self.target }, ..self }
    }

    /// With the columns that it keeps.
    fn asking(
        asked: &BTreeSet<usize>,
        tree: &Tree,
        columns: &[Column],
        target: usize,
        classes: &[String],
    ) -> (Self, Vec<usize>) {
        let keeps_place = |column: usize| column != target && columns[column].origin.headerless_width.is_some();
        let kept: Vec<usize> = (0..columns.len()).filter(|&it| asked.contains(&it) || keeps_place(it)).collect();
        let schema = |index: &usize| {
            let Column { name, origin, .. } = &columns[*index];
            if asked.contains(index) {
                return Schema {
                    origin: Origin { declared: Vec::new(), ..origin.clone() },
                    ..columns[*index].schema()
                };
            }
            let origin = Origin { headerless_width: origin.headerless_width, ..Origin::default() };
            Schema { name: name.clone(), kind: Kind::Category, labels: Vec::new(), origin }
        };
        let mut nodes = vec![tree.nodes[0].clone()];
        let mut next = 0;
        while next < nodes.len() {
            let first_child = nodes.len();
            // A row that finds no branch gets the node's own prediction, just as from an empty one.
            let is_filled: Vec<bool> =
                nodes[next].children().map(|it| tree.nodes[it].stop != Some(Stop::Empty)).collect();
            for (child, _) in nodes[next].children().zip(&is_filled).filter(|it| *it.1) {
                nodes.push(tree.nodes[child].clone());
                nodes.last_mut().expect("just pushed").parent = Some(next);
            }
            let children = first_child..nodes.len();
            let node = &mut nodes[next];
            node.split = node.split.take().filter(|_| !children.is_empty());
            if let Some(split) = &mut node.split {
                split.children = children;
                if let Test::Branches(codes) = &mut split.question.test {
                    *codes = codes
                        .iter()
                        .zip(is_filled)
                        .filter_map(|(&code, is_filled)| is_filled.then_some(code))
                        .collect();
                }
                let surrogates = split.surrogates.iter_mut().flat_map(|surrogates| &mut surrogates.list);
                for question in surrogates.map(|surrogate| &mut surrogate.question).chain([&mut split.question]) {
                    question.column = kept.partition_point(|&column| column < question.column);
                }
            }
            next += 1;
        }
        let model = Self {
            tree: Tree { nodes },
            ensemble: None,
            is_version_1: false,
            columns: kept.iter().map(schema).collect(),
            target: ModelTarget {
                name: columns[target].name.clone(),
                classes: classes.to_vec(),
                is_number: columns[target].column_kind() == ColumnKind::Number,
                notation: columns[target].notation().filter(|_| classes.is_empty()).cloned(),
            },
        };
        (model, kept)
    }

    /// What predicts for a file. Its questions' columns are indices into `columns`.
    pub(super) fn forecaster(&self) -> &dyn Forecaster {
        self.ensemble.as_ref().map_or(&self.tree, |ensemble| ensemble)
    }

    /// All that it asks about a column.
    pub(super) fn tests_of(&self, column: usize) -> Vec<Test> {
        let own = self.tree.nodes.iter().filter_map(|node| Some(node.live_split()?.question.clone()));
        let members = self.ensemble.iter().flat_map(|ensemble| &ensemble.members);
        let questions = own.chain(members.flat_map(|member| member.tree.splits()).map(|(_, question)| question));
        questions.filter(|question| question.column == column).map(|question| question.test).collect()
    }

    /// What a node predicts, as code: its class in the language's own quotes, or its mean to the last bit.
    pub(super) fn prediction(&self, node: usize, quote: impl Fn(&str) -> String) -> String {
        self.target.written(self.tree.nodes[node].prediction, quote)
    }
}

impl ModelTarget {
    pub fn written(&self, prediction: Prediction, quote: impl Fn(&str) -> String) -> String {
        match prediction {
            Prediction::Class(class) => quote(&self.classes[class]),
            Prediction::Mean(mean) => {
                self.notation.as_ref().map_or_else(|| format!("{mean:?}"), |it| quote(&it.text(mean)))
            }
        }
    }
}
