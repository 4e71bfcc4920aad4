//! What is written on the nodes of a tree.

use std::rc::Rc;

use crate::evaluate::CutOff;
use crate::learn::numbers::extent;
use crate::message;
use crate::message::Message;
use crate::message::figures::rounded_rows;
use crate::tree::{Node, Prediction, Question, Stop, Test};
use crate::words::{Gap, Names, scores, story};
use crate::workspace::error::{Error, Outcome};
use crate::workspace::fitted::Fitted;
use crate::workspace::protocol::{Branch, Card, Running, Story};
use crate::workspace::study::Study;

/// Up to this many categories that no row of a node has get a faint branch each. More share one.
const FAINT_BRANCHES: usize = 3;
const ANSWERS_LISTED: usize = 100;

/// A branch that no training row took. In the outline these follow the tree's own nodes.
pub(super) struct EmptyBranch {
    pub parent: usize,
    answer: Message,
}

/// Writes the cards of one tree.
pub(super) struct Cards<'a> {
    study: &'a Study<'a>,
    pub names: Names<'a>,
    pub fitted: Rc<Fitted>,
    /// The lowest and the highest mean of any node.
    pub scale: (f64, f64),
}

pub(super) fn cards(study: &Study, nodes: &[usize]) -> Outcome<Vec<Card>> {
    let cards = Cards::of(study)?;
    let faint =
        if nodes.iter().any(|&node| node >= cards.fitted.tree.nodes.len()) { cards.faint() } else { Vec::new() };
    Ok(nodes.iter().map(|&node| cards.any_card(node, &faint).ok_or(Error::NoSuch("node"))).collect::<Result<_, _>>()?)
}

/// The class or, for a number, its shade × 255 on a scale.
pub(super) fn tone_of((low, high): (f64, f64), prediction: Prediction) -> u32 {
    match prediction {
        Prediction::Class(class) => class as u32,
        Prediction::Mean(mean) if low < high => (255.0 * ((mean - low) / (high - low)).clamp(0.0, 1.0)).round() as u32,
        Prediction::Mean(_) => 128,
    }
}

impl<'a> Cards<'a> {
    pub fn of(study: &'a Study) -> Outcome<Self> {
        let fitted = study.fitted()?;
        let mean = |node: &Node| if let Prediction::Mean(mean) = node.prediction { Some(mean) } else { None };
        Ok(Self { study, names: study.names(), scale: extent(fitted.tree.nodes.iter().map_while(mean)), fitted })
    }

    pub fn tone(&self, prediction: Prediction) -> u32 {
        tone_of(self.scale, prediction)
    }

    /// The spec's cut-off, where there is one for this node, and its probability of the second class.
    fn cut_off(&self, node: &Node) -> Option<(CutOff, f64)> {
        let cut_off = self.study.spec.cut_off.filter(|_| node.counts.len() == 2 && node.rows > 0)?;
        Some((cut_off, node.probabilities().last()?))
    }

    pub fn prediction(&self, node: &Node) -> Prediction {
        let asked = node.parent.filter(|_| node.rows == 0).map_or(node, |parent| &self.fitted.tree.nodes[parent]);
        let class = |(cut_off, of_second): (CutOff, f64)| cut_off.class(of_second, self.study.options.leaf_ties);
        self.cut_off(asked).map(class).map_or(node.shown_prediction(), Prediction::Class)
    }

    /// Under a cut-off, the probability that is compared with it.
    fn record(&self, node: &Node) -> Message {
        let Some((cut_off, of_second)) = self.cut_off(node) else { return self.names.record(node) };
        let class = self.names.prediction(Prediction::Class(cut_off.positive_class()));
        message!("leaf-probability", share = self.names.wording.percent(cut_off.chance(of_second)), class)
    }

    /// The card of a node that need not be in the tree.
    pub fn loose_card(&self, index: usize, node: &Node, answer: Option<Message>) -> Card {
        Card {
            node: index,
            rows: rounded_rows(node.size()),
            counts: node.class_sizes().map(rounded_rows).collect(),
            tone: self.tone(self.prediction(node)),
            prediction: self.names.prediction(self.prediction(node)),
            mean: if let Prediction::Mean(mean) = node.prediction { Some(mean) } else { None },
            record: self.record(node),
            impurity: self.names.impurity_of(node).filter(|_| node.rows > 0),
            question: node.split.as_ref().map(|split| self.names.title(&split.question)),
            whole_question: node.split.as_ref().map(|split| self.names.whole_question(&split.question, split.gap)),
            answer,
            branch: None,
            reason: node.stop.and_then(|stop| story::reason(stop, self.names.data.task())),
            open: node.stop == Some(Stop::Open),
            by_hand: node.split.as_ref().map_or(node.stop == Some(Stop::ByHand), |split| split.by_hand),
            story: None,
        }
    }

    /// The card of a question's child.
    pub fn child_card(&self, index: usize, node: &Node, question: &Question, gap: Gap, child: usize) -> Card {
        let names = self.names;
        let codes = names.counted_answers(question, child).and(question.test.group(child)).unwrap_or_default();
        let listed = codes.iter().take(ANSWERS_LISTED).map(|&code| names.category(question.column, code));
        let more = (codes.len() > ANSWERS_LISTED)
            .then(|| message!("answer-other-values", count = codes.len() - ANSWERS_LISTED));
        let branch = Branch {
            brief: names.brief_answer(question, gap, child),
            counted: listed.chain(more).collect(),
            reply: names.reply(question, gap, child),
        };
        Card { branch: Some(branch), ..self.loose_card(index, node, Some(names.answer(question, gap, child))) }
    }

    pub fn card(&self, index: usize) -> Card {
        let nodes = &self.fitted.tree.nodes;
        let above = nodes[index].parent.and_then(|parent| nodes[parent].split.as_ref());
        let card = match above {
            Some(split) => {
                self.child_card(index, &nodes[index], &split.question, split.gap, index - split.children.start)
            }
            None => self.loose_card(index, &nodes[index], None),
        };
        let step = self.fitted.step_of[index] as usize;
        let story = nodes[index].split.as_ref().filter(|_| step > 0).map(|split| {
            let children = &nodes[split.children.clone()];
            Story {
                sentence: self.names.step(&nodes[index], split, children, self.fitted.draw.map(|draw| draw.per_split)),
                leaves: self.names.new_leaves(split, children, &self.study.options),
                running: self.running(step),
            }
        });
        Card { story, ..card }
    }

    pub fn any_card(&self, index: usize, faint: &[EmptyBranch]) -> Option<Card> {
        let Some(extra) = index.checked_sub(self.fitted.tree.nodes.len()) else { return Some(self.card(index)) };
        let EmptyBranch { parent, answer } = faint.get(extra)?;
        let parent = &self.fitted.tree.nodes[*parent];
        let empty = Node {
            counts: vec![0; parent.counts.len()],
            depth: parent.depth,
            impurity: parent.impurity,
            stop: parent.stop,
            ..Node::new(0, self.prediction(parent))
        };
        let card = self.loose_card(index, &empty, Some(answer.clone()));
        Some(Card { record: message!("record-no-rows"), reason: Some(message!("reason-no-rows")), ..card })
    }

    pub fn running(&self, step: usize) -> Running {
        let (wording, task) = (self.names.wording, self.names.data.task());
        let loss = |rows: usize, losses: &[f64]| {
            let loss = losses[step];
            (scores::loss(wording, task, rows, loss), scores::brief_loss(wording, task, rows, loss))
        };
        let (training, brief_training) = loss(self.fitted.training.rows.len(), &self.fitted.training_loss);
        let (test, brief_test) = self.fitted.test_loss.as_ref().map(|(rows, losses)| loss(*rows, losses)).unzip();
        let leaves = message!("leaves", count = self.fitted.leaves[step]);
        Running { leaves, training, test, brief: (brief_training, brief_test) }
    }

    pub fn faint(&self) -> Vec<EmptyBranch> {
        let mut known = std::collections::BTreeMap::new();
        let mut faint = Vec::new();
        for &parent in &self.fitted.steps {
            let Some(split) = &self.fitted.tree.nodes[parent].split else { continue };
            let (Test::Branches(present), column) = (&split.question.test, split.question.column) else { continue };
            if self.study.options.is_c45() {
                continue;
            }
            let known = known
                .entry(column)
                .or_insert_with(|| self.names.data.categories_in(column, &self.fitted.training.rows));
            if known.len() - present.len() > FAINT_BRANCHES {
                faint.push(EmptyBranch {
                    parent,
                    answer: message!("answer-other-values", count = known.len() - present.len()),
                });
            } else {
                let absent = known.iter().filter(|code| present.binary_search(code).is_err());
                faint.extend(absent.map(|&code| EmptyBranch { parent, answer: self.names.category(column, code) }));
            }
        }
        faint
    }
}
