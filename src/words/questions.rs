//! Questions, answers and predictions by the names that the table gives them.

use serde::Serialize;
use tsify::Tsify;

use crate::learn::{Criterion, Dataset, Impurity};
use crate::message;
use crate::message::figures::{Wording, exact};
use crate::message::{Joint, Message};
use crate::table::{BLANK, Cell, is_currency};
use crate::tree::{Node, Prediction, Question, Test};

const CATEGORIES_NAMED: usize = 12;
/// Long enough for a survey's question. A cell can be a megabyte long.
const LONGEST_NAME: usize = 250;

/// The node's values on either side of a threshold.
pub type Gap = Option<(f64, f64)>;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub data: &'a Dataset,
    pub criterion: Criterion,
    pub wording: Wording,
    /// A sentence shortens a very long name or list, which an export must keep whole.
    pub shortens: bool,
}

/// What a criterion ranks a node's questions by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Merit {
    Gain,
    GainRatio,
    /// Less is better.
    SumOfGini,
}

impl Merit {
    pub fn name(self) -> Message {
        match self {
            Self::Gain => message!("measure-gain"),
            Self::GainRatio => message!("measure-gain-ratio"),
            Self::SumOfGini => message!("measure-sum-of-gini"),
        }
    }
}

impl Names<'_> {
    pub fn whole(self) -> Self {
        Self { shortens: false, ..self }
    }

    /// Any of the user's text, for use in a sentence.
    pub fn text(&self, text: &str) -> Message {
        match text.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) if self.shortens => format!("{}…", &text[..end]).into(),
            _ => text.into(),
        }
    }

    /// Cut short after `most` items, unless only one more would follow.
    pub fn list(&self, joint: Joint, items: impl ExactSizeIterator<Item = Message>, most: usize) -> Message {
        let total = items.len();
        Message::short_list(joint, items, if self.shortens && total > most + 1 { most } else { total }, total)
    }

    pub fn column(&self, column: usize) -> Message {
        self.text(&self.data.table.columns[column].name)
    }

    pub fn target(&self) -> Message {
        if self.data.is_residual { message!("the-residual") } else { self.column(self.data.target_column) }
    }

    pub fn category(&self, column: usize, code: u32) -> Message {
        match code {
            BLANK => message!("blank"),
            _ => message!("category", text = self.text(self.data.table.columns[column].label(code))),
        }
    }

    pub fn categories(&self, column: usize, codes: &[u32]) -> Message {
        self.list(Joint::Or, codes.iter().map(|&code| self.category(column, code)), CATEGORIES_NAMED)
    }

    pub fn cell(&self, column: usize, cell: Cell) -> Message {
        match cell {
            Cell::Number(value) => self.notated(column, value).unwrap_or_else(|| self.with_unit(column, exact(value))),
            Cell::Category(code) => self.category(column, code),
            Cell::Blank => message!("blank"),
        }
    }

    pub fn threshold(&self, column: usize, threshold: f64, gap: Gap, strict: bool) -> Message {
        let number = || self.with_unit(column, self.wording.threshold(threshold, gap, strict));
        self.notated_bound(column, threshold).unwrap_or_else(number)
    }

    /// "152 cm", "55%" or "$1200", where the column's cells were written so.
    fn with_unit(&self, column: usize, number: Message) -> Message {
        match self.data.table.columns[column].origin.unit.as_deref() {
            None => number,
            Some("%") => message!("percent", number),
            Some(sign) if is_currency(sign) => message!("with-currency", sign, number),
            Some(unit) => message!("with-unit", number, unit),
        }
    }

    pub fn impurity(&self) -> Message {
        match self.criterion.impurity() {
            Impurity::Gini => message!("measure-gini"),
            Impurity::Entropy => message!("measure-entropy"),
            Impurity::Error => message!("measure-error"),
            Impurity::Variance => message!("measure-variance"),
        }
    }

    /// "Gini 0.427"; nothing when only counts show.
    pub fn impurity_of(&self, node: &Node) -> Option<Message> {
        let measured = || message!("measured", measure = self.impurity(), value = self.wording.measure(node.impurity));
        (!self.wording.counts_only).then(measured)
    }

    pub fn merit(&self) -> Merit {
        match self.criterion {
            Criterion::GiniUnweighted => Merit::SumOfGini,
            Criterion::GainRatio | Criterion::C45 => Merit::GainRatio,
            _ => Merit::Gain,
        }
    }

    pub fn prediction(&self, prediction: Prediction) -> Message {
        match prediction {
            Prediction::Class(class) => self.text(&self.data.classes()[class]),
            Prediction::Mean(mean) => self.notated_mean(mean).unwrap_or_else(|| self.wording.amount(mean)),
        }
    }

    /// "46 of 48 right", or the standard deviation.
    pub fn record(&self, node: &Node) -> Message {
        match node.prediction {
            _ if node.rows == 0 => message!("record-no-rows"),
            Prediction::Class(_) => super::scores::record(self.wording, node.size(), node.training_loss()),
            Prediction::Mean(_) => {
                let spread = node.impurity.sqrt();
                message!(
                    "plus-or-minus",
                    amount = self.notated_spread(spread).unwrap_or_else(|| self.wording.amount(spread))
                )
            }
        }
    }

    /// A column of 0s and 1s is cut between them, and is told by its two values and not by the threshold.
    pub(super) fn parts_0_from_1(&self, question: &Question) -> bool {
        matches!(question.test, Test::AtMost { .. }) && self.data.is_yes_or_no(question.column)
    }

    /// What stands at the top of a node. The branches' answers complete it.
    pub fn title(&self, question: &Question) -> Message {
        let column = self.column(question.column);
        match question.test {
            Test::IsBlank | Test::Is { category: BLANK, .. } => message!("title-is-blank", column),
            Test::Is { category, .. } => message!("title-is", column, value = self.category(question.column, category)),
            Test::Includes(answer) => {
                message!("title-includes", column, answer = self.one_answer(question.column, answer))
            }
            _ => column,
        }
    }

    /// The label of a branch: "≤ 206.5 or blank", "no", "Dream or Torgersen".
    pub fn answer(&self, question: &Question, gap: Gap, child: usize) -> Message {
        match question.test {
            Test::AtMost { threshold, blanks, strict } => {
                let answer = match self.parts_0_from_1(question) {
                    true => exact(child as f64),
                    false => self.side(
                        question.column,
                        self.threshold(question.column, threshold, gap, strict),
                        child,
                        strict,
                    ),
                };
                if blanks == Some(child) { message!("answer-or-blank", answer) } else { answer }
            }
            Test::Includes(answer) => {
                message!("answer-includes", holds = child == 1, answer = self.one_answer(question.column, answer))
            }
            Test::IsBlank | Test::Is { .. } if child == 0 => message!("answer-no"),
            Test::IsBlank | Test::Is { .. } => message!("answer-yes"),
            Test::Subsets(_) | Test::Branches(_) => {
                self.categories(question.column, question.test.group(child).unwrap_or(&[]))
            }
        }
    }

    /// What holds of the rows in one child, to follow the column's name: "≤ 3 or blank", "is not Dream".
    pub fn holds(&self, question: &Question, gap: Gap, child: usize) -> Message {
        let is = |value| if child == 0 { message!("is-not", value) } else { message!("is", value) };
        match question.test {
            Test::AtMost { .. } if !self.parts_0_from_1(question) => {
                self.with_verb(question.column, self.answer(question, gap, child))
            }
            Test::Includes(answer) if child == 0 => {
                message!("lacks", answers = self.one_answer(question.column, answer))
            }
            Test::Includes(answer) => message!("includes", answers = self.one_answer(question.column, answer)),
            Test::IsBlank => is(message!("blank")),
            Test::Is { category, .. } => is(self.category(question.column, category)),
            _ => message!("is", value = self.answer(question, gap, child)),
        }
    }

    /// The question as a whole, to follow the column's name: "≤ 43.35", "is Dream".
    pub fn condition(&self, question: &Question, gap: Gap) -> Message {
        match &question.test {
            Test::AtMost { .. } if self.parts_0_from_1(question) => message!("condition-0-or-1"),
            &Test::AtMost { threshold, strict, .. } => {
                let threshold = self.threshold(question.column, threshold, gap, strict);
                self.with_verb(question.column, self.side(question.column, threshold, 0, strict))
            }
            Test::Subsets([first, second]) => {
                let fewer = usize::from(second.len() < first.len());
                let among = |answers| message!("is-among", answers);
                self.counted_answers(question, fewer).map_or_else(|| self.holds(question, gap, fewer), among)
            }
            Test::Branches(categories) => message!("condition-branches", count = categories.len()),
            Test::IsBlank | Test::Is { .. } | Test::Includes(_) => self.holds(question, gap, 1),
        }
    }

    /// A column's name, and what is asked or holds of it.
    pub fn statement(&self, column: usize, condition: Message) -> Message {
        message!("statement", column = self.column(column), condition)
    }

    /// "bill length ≤ 43.35".
    pub fn question(&self, question: &Question, gap: Gap) -> Message {
        match matches!(question.test, Test::Branches(_)) || self.parts_0_from_1(question) {
            true => self.title(question),
            false => self.statement(question.column, self.condition(question, gap)),
        }
    }
}
