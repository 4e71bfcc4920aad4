//! The rule that leads to a node, with all that is asked of one column told as one condition.

use std::rc::Rc;

use super::Names;
use crate::message;
use crate::message::figures::exact;
use crate::message::{Joint, Message};
use crate::tree::{Split, Test, Tree};

const EXCLUSIONS_NAMED: usize = 12;

/// What is known of one column on the way to a node.
enum Known {
    /// The bounds as they are shown.
    Range {
        over: Option<Message>,
        at_most: Option<Message>,
        or_blank: bool,
        strict: bool,
    },
    ZeroOrOne {
        value: usize,
        or_blank: bool,
    },
    IsBlank(bool),
    Among(Vec<u32>),
    Outside(Vec<u32>),
    /// The answers that are not included, and those that are.
    Answers([Vec<u32>; 2]),
}

/// What the answers on the way to a node say of each column, in the order in which they were first asked about.
#[derive(Clone, Default)]
pub struct Conditions(Vec<(usize, Rc<Known>)>);

impl Conditions {
    /// Adds the answer that leads to one of a split's children.
    pub fn narrow(&mut self, split: &Split, child: usize, names: &Names) {
        let column = split.question.column;
        match self.0.iter_mut().find(|known| known.0 == column) {
            Some((_, known)) => *known = Rc::new(narrowed(Some(known), split, child, names)),
            None => self.0.push((column, Rc::new(narrowed(None, split, child, names)))),
        }
    }

    /// Nothing at the root.
    pub fn message(&self, names: &Names) -> Option<Message> {
        let clauses = self.0.iter().map(|(column, known)| known.clause(*column, names));
        (!self.0.is_empty()).then(|| Message::list(Joint::Clauses, clauses))
    }
}

impl Names<'_> {
    pub fn rule(&self, tree: &Tree, node: usize) -> Message {
        let mut conditions = Conditions::default();
        for (ancestor, child) in tree.way_to(node) {
            tree.nodes[ancestor].split.iter().for_each(|split| conditions.narrow(split, child, self));
        }
        let node = &tree.nodes[node];
        let (target, prediction, record) = (self.target(), self.prediction(node.shown_prediction()), self.record(node));
        match conditions.message(self) {
            Some(conditions) => message!("rule-to-node", conditions, target, prediction, record),
            None => message!("rule-to-root", target, prediction, record),
        }
    }
}

fn narrowed(before: Option<&Known>, split: &Split, child: usize, names: &Names) -> Known {
    match (&split.question.test, before) {
        (&Test::AtMost { blanks, .. }, _) if names.parts_0_from_1(&split.question) => {
            Known::ZeroOrOne { value: child, or_blank: blanks == Some(child) }
        }
        (&Test::AtMost { threshold, blanks, strict }, _) => {
            let (mut over, mut at_most) = match before {
                Some(Known::Range { over, at_most, .. }) => (over.clone(), at_most.clone()),
                _ => (None, None),
            };
            *(if child == 0 { &mut at_most } else { &mut over }) =
                Some(names.threshold(split.question.column, threshold, split.gap, strict));
            Known::Range { over, at_most, or_blank: blanks == Some(child), strict }
        }
        (Test::IsBlank, Some(Known::Range { over, at_most, strict, .. })) if child == 0 => {
            Known::Range { over: over.clone(), at_most: at_most.clone(), or_blank: false, strict: *strict }
        }
        (Test::IsBlank, Some(&Known::ZeroOrOne { value, .. })) if child == 0 => {
            Known::ZeroOrOne { value, or_blank: false }
        }
        (Test::IsBlank, _) => Known::IsBlank(child == 1),
        (&Test::Is { category, .. }, None) if child == 0 => Known::Outside(vec![category]),
        (&Test::Is { category, .. }, Some(Known::Outside(earlier))) if child == 0 => {
            Known::Outside([earlier.as_slice(), &[category]].concat())
        }
        (&Test::Includes(answer), _) => {
            let mut answers = if let Some(Known::Answers(known)) = before { known.clone() } else { Default::default() };
            answers[child].push(answer);
            Known::Answers(answers)
        }
        // A node's categories are among those that the questions above it let through.
        (test, _) => Known::Among(test.group(child).unwrap_or_default().to_vec()),
    }
}

impl Known {
    fn clause(&self, column: usize, names: &Names) -> Message {
        let is = |value| names.statement(column, message!("is", value));
        match self {
            Self::Range { over, at_most, or_blank, strict } => {
                let side = |threshold: &Message, child| {
                    names.statement(
                        column,
                        names.with_verb(column, names.side(column, threshold.clone(), child, *strict)),
                    )
                };
                let range = match (over, at_most) {
                    (Some(over), Some(at_most)) => names.between(column, over.clone(), at_most.clone(), *strict),
                    (Some(threshold), None) => side(threshold, 1),
                    (None, Some(threshold)) => side(threshold, 0),
                    (None, None) => unreachable!("a range comes from a threshold"),
                };
                if *or_blank { message!("rule-or-is-blank", range) } else { range }
            }
            &Self::ZeroOrOne { value, or_blank: true } => is(message!("answer-or-blank", answer = exact(value as f64))),
            &Self::ZeroOrOne { value, .. } => is(exact(value as f64)),
            Self::IsBlank(true) => is(message!("blank")),
            Self::IsBlank(false) => names.statement(column, message!("is-not", value = message!("blank"))),
            Self::Among(codes) => is(names.categories(column, codes)),
            Self::Answers([lacking, included]) => {
                let list = |joint, answers: &[u32]| {
                    Message::list(joint, answers.iter().map(|&answer| names.one_answer(column, answer)))
                };
                let (with, without) = (list(Joint::And, included), list(Joint::Or, lacking));
                let condition = match (included.is_empty(), lacking.is_empty()) {
                    (false, false) => message!("includes-but-not", with, without),
                    (false, true) => message!("includes", answers = with),
                    (true, _) => message!("lacks", answers = without),
                };
                names.statement(column, condition)
            }
            Self::Outside(codes) => {
                let not = |&code: &u32| message!("rule-not", value = names.category(column, code));
                is(names.list(Joint::And, codes.iter().map(not), EXCLUSIONS_NAMED))
            }
        }
    }
}
