//! An ensemble's part of a model file. A forest has millions of nodes, so each member is a few long lists.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::ModelError;
use super::json::json;
use super::question_entry::QuestionEntry;
use crate::budget::{Progress, may_pause};
use crate::ensemble::{Ensemble, Member};
use crate::learn::{LeafTies, Method};
use crate::table::{Schema, Task};
use crate::tree::{Packed, Question, Test};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnsembleEntry {
    method: Method,
    leaf_ties: LeafTies,
    /// Null for −∞.
    start: Vec<Option<f64>>,
    pub members: Vec<MemberEntry>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct MemberEntry {
    say: f64,
    class: Option<usize>,
    /// These two are by node.
    rows: Vec<u32>,
    values: Vec<f64>,
    /// These three are by split, in the order of [`Packed::splits`].
    splits: Vec<usize>,
    columns: Vec<usize>,
    thresholds: Vec<Option<f64>>,
    /// Of the splits that a threshold alone does not describe.
    questions: Vec<QuestionEntry>,
}

/// A field of the file's object, with a line for each member.
pub(super) async fn write(
    Ensemble { method, leaf_ties, start, members, .. }: &Ensemble,
    progress: &Progress,
) -> String {
    let (method, ties, start) = (json(method), json(leaf_ties), json(start));
    let mut text = format!(r#""ensemble": {{"method": {method}, "leafTies": {ties}, "start": {start}, "members": ["#);
    for (place, member) in members.iter().enumerate() {
        text += if place == 0 { "\n    " } else { ",\n    " };
        text += &json(&MemberEntry::new(member));
        progress.reach(place as f64 / members.len() as f64).await;
    }
    text + "\n  ]}"
}

impl EnsembleEntry {
    /// `classes` is 0 for regression.
    pub async fn read(self, columns: &[Schema], classes: usize) -> Result<Ensemble, ModelError> {
        let Self { method, leaf_ties, start, members: entries } = self;
        let start: Vec<f64> = start.into_iter().map(|sum| sum.unwrap_or(f64::NEG_INFINITY)).collect();
        let is_boosted = method == Method::Boosting;
        let starts_well =
            if is_boosted { start.iter().any(|it| it.is_finite()) } else { start.iter().all(|&it| it == 0.0) };
        if start.len() != classes.max(1) || !starts_well {
            return Err(ModelError::MisfitStart);
        }
        if entries.is_empty() && method != Method::AdaBoost || method == Method::AdaBoost && classes == 0 {
            return Err(ModelError::NoNodes);
        }
        let mut members = Vec::new();
        for (number, entry) in (1..).zip(entries) {
            members.push(Rc::new(entry.read(columns, classes, is_boosted).ok_or(ModelError::Member(number))?));
            may_pause().await;
        }
        let task = if classes == 0 { Task::Regress } else { Task::Classify };
        Ok(Ensemble { method, task, leaf_ties, start, per_round: 1, members, ending: None })
    }
}

impl MemberEntry {
    fn new(&Member { ref tree, say, class, .. }: &Member) -> Self {
        let mut entry = Self { say, class, rows: tree.rows().into(), values: tree.values.clone(), ..Self::default() };
        for (node, Question { column, test }) in tree.splits() {
            let threshold =
                if let Test::AtMost { threshold, blanks: None, strict: false } = test { Some(threshold) } else { None };
            entry.splits.push(node);
            entry.columns.push(column);
            entry.thresholds.push(threshold);
            entry.questions.extend(threshold.is_none().then(|| QuestionEntry::new(&test)));
        }
        entry
    }

    fn read(self, schemas: &[Schema], classes: usize, is_boosted: bool) -> Option<Member> {
        let Self { say, class, rows, values, splits, columns, thresholds, questions } = self;
        let votes = classes > 0 && !is_boosted;
        let is_class = |value: &f64| *value == f64::from(*value as u8) && (*value as usize) < classes;
        let is_sound = say > 0.0
            && class.map_or(votes || classes == 0, |class| is_boosted && class < classes)
            && (!votes || values.iter().all(is_class))
            && [columns.len(), thresholds.len()] == [splits.len(); 2];
        is_sound.then_some(())?;
        let (mut questions, mut all, mut asked) = (questions.into_iter(), Vec::new(), BTreeSet::new());
        for ((node, column), threshold) in splits.into_iter().zip(columns).zip(thresholds) {
            let question = threshold.map(|threshold| QuestionEntry::AtMost { threshold, blanks: None });
            let test = question.or_else(|| questions.next())?.test(schemas.get(column)?)?;
            all.push((node, Question { column, test }));
            asked.insert(column);
        }
        let gains = asked.into_iter().map(|column| (column, 0.0)).collect();
        Some(Member { tree: Packed::of_splits(rows, values, votes, &all)?, say, error: None, class, gains })
    }
}
