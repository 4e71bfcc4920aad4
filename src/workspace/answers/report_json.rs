//! What `espalier train --json` prints.

use std::ops::Range;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::ensemble::summary;
use super::report_ensemble::importances;
use super::report_findings::Findings;
use crate::learn::ClassWeights;
use crate::learn::rpart::cp::CpLine;
use crate::table::{BLANK, Column};
use crate::tree::{Prediction, Question, Surrogate, Test, Tree};
use crate::workspace::protocol::{MemberSummary, MistakesView};
use crate::workspace::study::Study;

#[derive(Serialize)]
struct JsonOpening<'a> {
    target: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    classes: &'a [String],
}

/// What follows the nodes.
#[derive(Serialize)]
struct JsonClosing<'a> {
    folds: Vec<JsonFold>,
    /// By fold, the numbers of its rows from 1.
    #[serde(rename = "heldOut")]
    held_out: Vec<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    baseline: Option<f64>,
    #[serde(flatten)]
    mistakes: Option<JsonMistakes<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    training: Option<JsonMistakes<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tuned: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tried: Vec<JsonTried>,
    importances: Vec<JsonImportance<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shuffled: Option<Vec<JsonShuffled<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    members: Option<Vec<JsonMember<'a>>>,
    #[serde(rename = "outOfBag", skip_serializing_if = "Option::is_none")]
    out_of_bag: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<&'a [u32]>,
    #[serde(rename = "cpTable", skip_serializing_if = "<[_]>::is_empty")]
    cp_table: &'a [CpLine],
}

#[derive(Serialize)]
struct JsonNode<'a> {
    rows: JsonCount,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    counts: Vec<JsonCount>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    weights: &'a [f64],
    prediction: JsonPrediction<'a>,
    #[serde(flatten)]
    question: Option<JsonQuestion<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    surrogates: Option<Vec<JsonSurrogate<'a>>>,
    children: Vec<usize>,
}

#[derive(Serialize)]
struct JsonSurrogate<'a> {
    #[serde(flatten)]
    question: JsonQuestion<'a>,
    crosses: bool,
    agreement: f64,
}

#[derive(Serialize)]
struct JsonQuestion<'a> {
    column: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    threshold: Option<f64>,
    /// A value on the threshold goes to the second child.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    blanks: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    groups: Vec<Vec<Option<&'a str>>>,
    /// The answer that the second child's rows include.
    #[serde(skip_serializing_if = "Option::is_none")]
    includes: Option<&'a str>,
    /// The threshold as its column writes it, for dates and times.
    #[serde(rename = "thresholdText", skip_serializing_if = "Option::is_none")]
    threshold_text: Option<String>,
}

impl<'a> JsonQuestion<'a> {
    fn new(Question { column, test }: &Question, columns: &'a [Column]) -> Self {
        let asked = &columns[*column];
        let (threshold, blanks, strict) = match *test {
            Test::AtMost { threshold, blanks, strict } => (Some(threshold), blanks, strict),
            _ => (None, None, false),
        };
        let group = |child: usize| {
            if let Some((steps, threshold)) = asked.steps().zip(threshold) {
                let sides: [_; 2] = steps.split_at(threshold as usize + 1).into();
                return Some(sides[child].iter().map(|step| Some(step.as_str())).collect());
            }
            let label = |&code: &u32| (code != BLANK).then(|| asked.label(code));
            Some(test.group(child)?.iter().map(label).collect())
        };
        Self {
            column: &asked.name,
            threshold,
            strict,
            blanks,
            groups: (0..test.child_count()).filter_map(group).collect(),
            includes: if let &Test::Includes(it) = test { Some(&asked.named_values()[it as usize]) } else { None },
            threshold_text: asked.notation().zip(threshold).map(|(notation, it)| notation.text(it)),
        }
    }
}

/// A whole number is written without a point.
struct JsonCount(f64);

impl Serialize for JsonCount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_u32(self.0 as u32) } else { serializer.serialize_f64(self.0) }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonPrediction<'a> {
    Class(&'a str),
    Mean(f64),
}

#[derive(Serialize)]
struct JsonMember<'a> {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    say: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'a str>,
}

#[derive(Serialize)]
struct JsonFold {
    rows: usize,
    score: f64,
}

/// `confusion`, and each measure under its name.
struct JsonMistakes<'a>(&'a MistakesView);

impl Serialize for JsonMistakes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if let MistakesView::Classes { matrix, .. } = self.0 {
            map.serialize_entry("confusion", matrix)?;
        }
        self.0.measures().iter().try_for_each(|measure| map.serialize_entry(measure.name, &measure.value))?;
        map.end()
    }
}

#[derive(Serialize)]
struct JsonShuffled<'a> {
    column: &'a str,
    worse: f64,
}

#[derive(Serialize)]
struct JsonTried {
    value: f64,
    score: f64,
}

#[derive(Serialize)]
struct JsonImportance<'a> {
    column: &'a str,
    share: f64,
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Up to the first node.
pub(super) fn opening(Study { data, .. }: &Study) -> String {
    let object = json(&JsonOpening { target: &data.table.columns[data.target_column].name, classes: data.classes() });
    [object.strip_suffix('}').unwrap_or_default(), r#","nodes":["#].concat()
}

/// Those at these places, depth first.
#[inline(never)]
pub(super) fn nodes(study: &Study, tree: &Tree, places: Range<usize>) -> String {
    let columns = &study.data.table.columns;
    let mut listed_at = vec![0; tree.nodes.len()];
    tree.depth_first().enumerate().for_each(|(place, node)| listed_at[node] = place);
    let node = |node: usize| {
        let node = &tree.nodes[node];
        let surrogate = |&Surrogate { ref question, crosses, agreement, .. }: &Surrogate| JsonSurrogate {
            question: JsonQuestion::new(question, columns),
            crosses,
            agreement,
        };
        let surrogates = node.live_split().and_then(|split| split.surrogates.as_ref());
        JsonNode {
            rows: JsonCount(node.size()),
            counts: node.class_sizes().map(JsonCount).collect(),
            weights: if study.options.class_weights == ClassWeights::None && node.fractions.is_some() {
                &[]
            } else {
                &node.weight_by_class
            },
            prediction: match node.prediction {
                Prediction::Class(class) => JsonPrediction::Class(&study.data.classes()[class]),
                Prediction::Mean(mean) => JsonPrediction::Mean(mean),
            },
            question: node.live_split().map(|split| JsonQuestion::new(&split.question, columns)),
            surrogates: surrogates.map(|surrogates| surrogates.list.iter().map(surrogate).collect()),
            children: node.children().map(|child| listed_at[child]).collect(),
        }
    };
    let mut text = String::new();
    for index in tree.depth_first().take(places.end).skip(places.start) {
        text += if index == 0 { "" } else { "," };
        text += &json(&node(index));
    }
    text
}

/// From after the last node.
#[inline(never)]
pub(super) fn closing(study: &Study, tree: &Tree, findings: &Findings) -> String {
    let (many, scores, cp_table) = (findings.many.as_ref(), findings.scores.as_ref(), &findings.cp_table);
    let (findings, name) = (&findings.mistakes, |column: usize| study.data.table.columns[column].name.as_str());
    let folds = scores.iter().flat_map(|scores| &scores.folds);
    let member = |MemberSummary { size, error, say, class }| JsonMember {
        size,
        error,
        say,
        class: class.map(|class| study.data.classes()[class].as_str()),
    };
    let tried = study.search.iter().flat_map(|search| &search.tried);
    let closing = JsonClosing {
        folds: folds.map(|fold| JsonFold { rows: fold.rows, score: fold.score.value }).collect(),
        held_out: held_out(study),
        score: scores.map(|scores| scores.overall.value),
        baseline: scores.map(|scores| scores.baseline.value),
        mistakes: findings.held_out.as_ref().map(JsonMistakes),
        training: findings.training.as_ref().map(JsonMistakes),
        shuffled: findings.shuffled.as_ref().map(|view| {
            view.columns.iter().map(|it| JsonShuffled { column: name(it.column), worse: it.worse }).collect()
        }),
        members: many.map(|many| many.ensemble.members.iter().map(|it| member(summary(it))).collect()),
        out_of_bag: many.and_then(|many| many.out_of_bag.as_ref()).map(|score| score.value),
        drawn: many.and_then(|many| many.drawn.as_deref()),
        tuned: study.search.as_ref().map(|search| search.best().value),
        tried: tried.map(|tried| JsonTried { value: tried.value, score: tried.score.score() }).collect(),
        cp_table,
        importances: importances(tree, many)
            .into_iter()
            .map(|(column, share)| JsonImportance { column: name(column), share })
            .collect(),
    };
    ["],", json(&closing).strip_prefix('{').unwrap_or_default()].concat()
}

fn held_out(Study { holdout, data, .. }: &Study) -> Vec<Vec<u32>> {
    let mut folds = vec![Vec::new(); holdout.fold_count()];
    match &holdout.test_file {
        Some(file) => folds[0].extend(file.rows.iter().map(|row| row + 1)),
        None => {
            data.rows.iter().for_each(|&row| holdout.folds.of(row).iter().for_each(|&fold| folds[fold].push(row + 1)))
        }
    }
    folds
}
