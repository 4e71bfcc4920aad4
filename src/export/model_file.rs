//! A model as versioned JSON. Reading checks all that routing a row relies on, so a damaged file cannot panic or loop.

use serde::{Deserialize, Serialize};

use super::ensemble_file::{self, EnsembleEntry};
use super::json::json;
use super::model::ModelTarget;
use super::question_entry::QuestionEntry;
use super::{Model, ModelError, NodeFault};
use crate::budget::{Progress, at_once, may_pause};
use crate::json_list::JsonCursor;
use crate::table::notation::Notation;
use crate::table::{Kind, Schema};
use crate::tree::{MAX_NODES, Node, Prediction, Question, Sharing, Split, Stop, Surrogate, Surrogates, Tree};

const FORMAT: &str = "espalier-model";
const VERSION: u64 = 2;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ModelFile {
    format: String,
    version: u64,
    target: String,
    /// Format 1 has none.
    target_kind: Option<Kind>,
    target_notation: Option<Notation>,
    classes: Vec<String>,
    columns: Vec<Schema>,
    #[serde(default)]
    nodes: Vec<NodeEntry>,
    /// In place of `nodes`.
    ensemble: Option<EnsembleEntry>,
}

#[derive(Serialize, Deserialize)]
struct NodeEntry {
    rows: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    class: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    mean: Option<f64>,
    /// What its rows of each class weigh. Format 1 has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    weights: Vec<f64>,
    /// What its rows weigh, where they are fractions and have no classes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    weight: Option<f64>,
    /// Present where a blank takes every branch.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sharing: Option<Box<Sharing>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    question: Option<QuestionEntry>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    children: Vec<usize>,
    /// Even an empty list changes where a blank goes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    surrogates: Option<Vec<SurrogateEntry>>,
}

#[derive(Serialize, Deserialize)]
struct SurrogateEntry {
    column: usize,
    question: QuestionEntry,
    crosses: bool,
}

impl Model {
    /// With a line for each column and each node.
    pub async fn to_json(&self, progress: &Progress) -> String {
        let lines = |lines: Vec<String>| lines.iter().map(|line| format!("\n    {line}")).collect::<Vec<_>>().join(",");
        let body = match &self.ensemble {
            Some(ensemble) => ensemble_file::write(ensemble, progress).await,
            None => format!(
                "\"nodes\": [{}\n  ]",
                lines(self.tree.nodes.iter().map(|node| json(&NodeEntry::new(node))).collect())
            ),
        };
        let version = if self.is_version_1 { 1 } else { VERSION };
        format!(
            r#"{{
  "format": "{FORMAT}",
  "version": {version},
  "target": {},
  "targetKind": {},{}
  "classes": {},
  "columns": [{}
  ],
  {}
}}
"#,
            json(&self.target.name),
            json(&if self.target.is_number { Kind::Number } else { Kind::Category }),
            self.target
                .notation
                .as_ref()
                .map_or_else(String::new, |it| format!("\n  \"targetNotation\": {},", json(it))),
            json(&self.target.classes),
            lines(self.columns.iter().map(json).collect()),
            body,
        )
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, ModelError> {
        at_once(Self::from_json_in_slices(bytes, &Progress::default()))
    }

    pub async fn from_json_in_slices(bytes: &[u8], progress: &Progress) -> Result<Self, ModelError> {
        // A shell's `>` on Windows writes UTF-16, with a byte-order mark.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        may_pause().await;
        let file = match ModelFile::parse_in_slices(&text, progress).await {
            Some(file) => file,
            None => ModelFile::parse(&text)?,
        };
        file.into_model().await
    }
}

impl ModelFile {
    /// Reads its one long list first, and then the rest. Nothing unless the file is sound, and starts that list as
    /// [`Model::to_json`] does.
    async fn parse_in_slices(text: &str, progress: &Progress) -> Option<Self> {
        let end_of = |key: &str| Some(memchr::memmem::find(text.as_bytes(), key.as_bytes())? + key.len());
        let of_members = end_of(r#""members": "#);
        let (head, list) = text.split_at(of_members.or_else(|| end_of(r#""nodes": "#))?);
        let (mut json, mut members, mut nodes) = (JsonCursor(list), Vec::new(), Vec::new());
        json.list(&mut |json| {
            progress.set(1.0 - json.0.len() as f64 / text.len() as f64);
            match of_members {
                Some(_) => members.push(json.value()?),
                None => nodes.push(json.value()?),
            }
            Some(())
        })
        .await?;
        let mut file = Self::parse(&[head, "[]", json.0].concat()).ok()?;
        match &mut file.ensemble {
            Some(ensemble) if ensemble.members.is_empty() && of_members.is_some() => ensemble.members = members,
            None if file.nodes.is_empty() && of_members.is_none() => file.nodes = nodes,
            _ => return None,
        }
        Some(file)
    }

    fn parse(text: &str) -> Result<Self, ModelError> {
        let damaged = |error: serde_json::Error| ModelError::Malformed(error.to_string());
        // A forest is large, so a sound file is read only once.
        let file = match serde_json::from_str::<Self>(text) {
            Ok(file) if file.format == FORMAT && (1..=VERSION).contains(&file.version) => return Ok(file),
            file => file,
        };
        let header: Header = serde_json::from_str(text)
            .map_err(|error| if text.contains(FORMAT) { damaged(error) } else { ModelError::NotAModel })?;
        match header {
            Header { format, .. } if format != FORMAT => Err(ModelError::NotAModel),
            Header { version: 1..=VERSION, .. } => file.map_err(damaged),
            Header { version: 0, .. } => Err(ModelError::FormatZero),
            Header { version, .. } => Err(ModelError::Newer { version, newest: VERSION }),
        }
    }

    async fn into_model(mut self) -> Result<Model, ModelError> {
        if let Some(column) = self.columns.iter().find(|column| !is_sound(column)) {
            return Err(ModelError::MisfitGroups(column.name.clone()));
        }
        let ensemble = match self.ensemble.take() {
            Some(entry) => Some(entry.read(&self.columns, self.classes.len()).await?),
            None => None,
        };
        let tree = ensemble.as_ref().map_or_else(|| self.tree(), |ensemble| Ok(ensemble.first_tree()))?;
        let is_number = self.target_kind.map_or(self.classes.is_empty(), |kind| kind == Kind::Number);
        let target =
            ModelTarget { name: self.target, classes: self.classes, is_number, notation: self.target_notation };
        Ok(Model { tree, ensemble, columns: self.columns, target, is_version_1: self.version == 1 })
    }

    fn tree(&self) -> Result<Tree, ModelError> {
        let fault = ModelError::Node;
        match self.nodes.len() {
            0 => return Err(ModelError::NoNodes),
            count if count > MAX_NODES => return Err(ModelError::TooManyNodes { limit: MAX_NODES }),
            _ => {}
        }
        let nodes = self.nodes.iter().enumerate().map(|(index, entry)| self.node(entry).map_err(|it| fault(index, it)));
        let mut nodes = nodes.collect::<Result<Vec<Node>, _>>()?;
        for index in 0..nodes.len() {
            if index > 0 && nodes[index].parent.is_none() {
                return Err(fault(index, NodeFault::Orphan));
            }
            let depth = nodes[index].depth + 1;
            for child in nodes[index].children() {
                if child <= index || nodes[child].parent.replace(index).is_some() {
                    return Err(fault(index, NodeFault::Circle));
                }
                nodes[child].depth = depth;
            }
        }
        Ok(Tree { nodes })
    }

    fn node(&self, entry: &NodeEntry) -> Result<Node, NodeFault> {
        let prediction = match (entry.class, entry.mean) {
            (Some(class), None) if class < self.classes.len() => Prediction::Class(class),
            (None, Some(mean)) if self.classes.is_empty() => Prediction::Mean(mean),
            _ => return Err(NodeFault::MisfitPrediction),
        };
        let split = match (entry.column, &entry.question, entry.children.is_empty()) {
            (None, None, true) => None,
            (Some(column), Some(asked), false) => Some(self.split(column, asked, entry)?),
            _ => return Err(NodeFault::HalfSplit),
        };
        let classes = self.classes.len();
        let fits = |it: &Sharing| it.ties.len() == classes && it.ties.iter().all(|&class| usize::from(class) < classes);
        if entry.sharing.as_ref().is_some_and(|sharing| !fits(sharing)) || entry.weight.is_some_and(|it| it <= 0.0) {
            return Err(NodeFault::MisfitPrediction);
        }
        // Prediction asks only whether a node stops, never why.
        let stop = split.is_none().then_some(Stop::Open);
        let node = Node {
            split,
            stop,
            weight: entry.weight.unwrap_or(entry.rows.into()),
            ..Node::new(entry.rows, prediction)
        };
        let (weights, weight) = (&entry.weights, entry.weights.iter().sum::<f64>());
        if weights.is_empty() {
            return Ok(node);
        }
        let is_weighed = weight.is_finite() && (weight > 0.0 || entry.rows == 0) && weights.iter().all(|&it| it >= 0.0);
        if weights.len() != self.classes.len() || !is_weighed {
            return Err(NodeFault::MisfitPrediction);
        }
        Ok(Node { counts: vec![0; weights.len()], weight, weight_by_class: weights.clone(), ..node })
    }

    fn question(&self, column: usize, asked: &QuestionEntry, needs_two_ways: bool) -> Result<Question, NodeFault> {
        let test = asked.test(self.columns.get(column).ok_or(NodeFault::MissingColumn)?);
        let test = test.filter(|test| !needs_two_ways || test.child_count() == 2).ok_or(NodeFault::MisfitQuestion)?;
        Ok(Question { column, test })
    }

    fn surrogates(&self, entries: &[SurrogateEntry]) -> Result<Box<Surrogates>, NodeFault> {
        let mut surrogates = Box::<Surrogates>::default();
        for SurrogateEntry { column, question, crosses } in entries {
            let question = self.question(*column, question, true)?;
            surrogates.list.push(Surrogate { question, gap: None, crosses: *crosses, agreement: 0.0 });
        }
        Ok(surrogates)
    }

    fn split(&self, column: usize, asked: &QuestionEntry, entry: &NodeEntry) -> Result<Split, NodeFault> {
        let (question, children) = (self.question(column, asked, entry.surrogates.is_some())?, &entry.children);
        let surrogates = entry.surrogates.as_deref().map(|entries| self.surrogates(entries)).transpose()?;
        if children.iter().any(|&child| child >= self.nodes.len()) {
            return Err(NodeFault::MissingChild);
        }
        let range = children[0]..children[0] + question.test.child_count();
        if !children.iter().copied().eq(range.clone()) {
            return Err(NodeFault::MisplacedChildren);
        }
        Ok(Split { surrogates, sharing: entry.sharing.clone(), ..Split::new(question, range) })
    }
}

fn is_sound(column: &Schema) -> bool {
    let fit = |cuts: &[f64]| cuts.is_sorted_by(|low, high| low < high) && column.labels.len() == cuts.len() + 1;
    (column.origin.notation.is_none() || column.kind == Kind::Number)
        && column.origin.groups.as_ref().is_none_or(|groups| column.kind == Kind::Category && fit(&groups.cuts))
}

impl NodeEntry {
    fn new(node: &Node) -> Self {
        let question = node.live_split().map(|split| &split.question);
        let (class, mean) = match node.prediction {
            Prediction::Class(class) => (Some(class), None),
            Prediction::Mean(mean) => (None, Some(mean)),
        };
        let column = question.map(|question| question.column);
        let question = question.map(|question| QuestionEntry::new(&question.test));
        let entry = |Surrogate { question, crosses, .. }: &Surrogate| SurrogateEntry {
            column: question.column,
            question: QuestionEntry::new(&question.test),
            crosses: *crosses,
        };
        let surrogates = node.live_split().and_then(|split| split.surrogates.as_ref());
        let surrogates = surrogates.map(|surrogates| surrogates.list.iter().map(entry).collect());
        let weights = node.class_weights().collect();
        Self {
            rows: node.rows,
            class,
            mean,
            weights,
            weight: mean.and(node.fractions.as_ref()).map(|_| node.weight),
            sharing: node.live_split().and_then(|split| split.sharing.clone()),
            column,
            question,
            children: node.children().collect(),
            surrogates,
        }
    }
}
