//! Questions, answers and predictions by the names that the table gives them.

use std::borrow::Cow;

use super::Wording;
use super::figures::{count, list};
use crate::learn::{Criterion, Dataset, Impurity};
use crate::table::{BLANK, Cell, number_text};
use crate::tree::{Node, Prediction, Question, Test};

const CATEGORIES_NAMED: usize = 12;
/// Long enough for a survey's question. A cell can be a megabyte long.
const LONGEST_NAME: usize = 250;

/// The node's values on either side of a threshold.
type Gap = Option<(f64, f64)>;

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub data: &'a Dataset,
    pub criterion: Criterion,
    pub wording: Wording,
    /// A sentence shortens a very long name, which an export must keep whole.
    pub shortens: bool,
}

impl<'a> Names<'a> {
    pub fn whole(self) -> Self {
        Self { shortens: false, ..self }
    }

    /// Any of the user's text, for use in a sentence.
    pub fn text<'t>(&self, text: &'t str) -> Cow<'t, str> {
        match text.char_indices().nth(LONGEST_NAME) {
            Some((end, _)) if self.shortens => format!("{}…", &text[..end]).into(),
            _ => text.into(),
        }
    }

    pub fn column(&self, column: usize) -> Cow<'a, str> {
        self.text(&self.data.table.columns[column].name)
    }

    pub fn target(&self) -> Cow<'a, str> {
        self.column(self.data.target_column)
    }

    pub fn category(&self, column: usize, code: u32) -> Cow<'a, str> {
        self.text(if code == BLANK { "blank" } else { &self.data.table.columns[column].labels()[code as usize] })
    }

    pub fn categories(&self, column: usize, codes: &[u32]) -> String {
        list(codes.iter().map(|&code| self.category(column, code).into_owned()), "or", CATEGORIES_NAMED)
    }

    pub fn cell(&self, column: usize, cell: Cell) -> String {
        match cell {
            Cell::Number(value) => number_text(value),
            Cell::Category(code) => self.category(column, code).into_owned(),
            Cell::Blank => "blank".to_owned(),
        }
    }

    pub fn impurity(&self) -> &'static str {
        match self.criterion.impurity() {
            Impurity::Gini => "Gini",
            Impurity::Entropy => "entropy",
            Impurity::Error => "error",
            Impurity::Variance => "variance",
        }
    }

    /// What the criterion ranks a node's questions by.
    pub fn merit(&self) -> &'static str {
        match self.criterion {
            Criterion::GiniUnweighted => "sum of Gini",
            Criterion::GainRatio => "gain ratio",
            _ => "gain",
        }
    }

    pub fn prediction(&self, prediction: Prediction) -> String {
        match prediction {
            Prediction::Class(class) => self.text(&self.data.classes()[class]).into_owned(),
            Prediction::Mean(mean) => self.wording.amount(mean),
        }
    }

    /// "46 of 48 right", or the standard deviation.
    pub fn record(&self, node: &Node) -> String {
        match node.prediction {
            Prediction::Class(class) => {
                format!("{} of {} right", count(node.counts[class] as usize), count(node.rows as usize))
            }
            Prediction::Mean(_) => format!("± {}", self.wording.amount(node.impurity.sqrt())),
        }
    }

    fn is_yes_or_no(&self, question: &Question) -> bool {
        matches!(question.test, Test::AtMost { .. }) && self.data.is_yes_or_no(question.column)
    }

    /// What stands at the top of a node. The branches' answers complete it.
    pub fn title(&self, question: &Question) -> String {
        let name = self.column(question.column);
        match question.test {
            Test::IsBlank | Test::Is { category: BLANK, .. } => format!("is {name} blank?"),
            Test::Is { category, .. } => format!("{name} is {}?", self.category(question.column, category)),
            _ if self.is_yes_or_no(question) && !name.ends_with('?') => format!("{name}?"),
            _ => name.into_owned(),
        }
    }

    /// The label of a branch: "≤ 206.5 or blank", "no", "Dream or Torgersen".
    pub fn answer(&self, question: &Question, gap: Gap, child: usize) -> String {
        let no_or_yes = ["no", "yes"][child.min(1)];
        match question.test {
            Test::AtMost { threshold, blanks } => {
                let or_blank = if blanks == Some(child) { " or blank" } else { "" };
                match self.is_yes_or_no(question) {
                    true => format!("{no_or_yes}{or_blank}"),
                    false => format!("{} {}{or_blank}", ["≤", ">"][child], self.wording.threshold(threshold, gap)),
                }
            }
            Test::IsBlank | Test::Is { .. } => no_or_yes.to_owned(),
            Test::Subsets(_) | Test::Branches(_) => {
                self.categories(question.column, question.test.group(child).unwrap_or(&[]))
            }
        }
    }

    /// What holds of the rows in one child, to follow the column's name: "≤ 3 or blank", "is not Dream".
    pub fn holds(&self, question: &Question, gap: Gap, child: usize) -> String {
        let is = if child == 0 { "is not" } else { "is" };
        match question.test {
            Test::AtMost { .. } if !self.is_yes_or_no(question) => self.answer(question, gap, child),
            Test::IsBlank => format!("{is} blank"),
            Test::Is { category, .. } => format!("{is} {}", self.category(question.column, category)),
            _ => format!("is {}", self.answer(question, gap, child)),
        }
    }

    /// The question as a whole, to follow the column's name: "≤ 43.35", "is Dream".
    pub fn condition(&self, question: &Question, gap: Gap) -> String {
        match &question.test {
            Test::AtMost { .. } if self.is_yes_or_no(question) => "(no or yes)".to_owned(),
            &Test::AtMost { threshold, .. } => format!("≤ {}", self.wording.threshold(threshold, gap)),
            Test::Subsets([first, second]) => self.holds(question, gap, usize::from(second.len() < first.len())),
            Test::Branches(categories) => format!("({} branches)", count(categories.len())),
            Test::IsBlank | Test::Is { .. } => self.holds(question, gap, 1),
        }
    }

    /// "bill length ≤ 43.35".
    pub fn question(&self, question: &Question, gap: Gap) -> String {
        match question.test {
            Test::Branches(_) => self.title(question),
            _ if self.is_yes_or_no(question) => self.title(question),
            _ => format!("{} {}", self.column(question.column), self.condition(question, gap)),
        }
    }
}
