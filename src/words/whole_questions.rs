//! A question as one would ask it aloud, with "yes" and "no" for answers, and long lists of answers in brief.

use super::Names;
use super::questions::Gap;
use crate::message;
use crate::message::Message;
use crate::message::figures::exact;
use crate::table::truth_of;
use crate::tree::{Question, Test};

/// A list with more categories than this, or more letters, is told by its length.
const LISTED: usize = 4;
const LETTERS_LISTED: usize = 48;

impl Names<'_> {
    fn label(&self, column: usize, code: u32) -> &str {
        self.data.table.columns[column].label(code)
    }

    /// "5 of 12 answers", where a child's categories are too many to read at a glance.
    pub fn counted_answers(&self, question: &Question, child: usize) -> Option<Message> {
        let Test::Subsets(groups) = &question.test else { return None };
        let group = &groups[child];
        let letters = || group.iter().map(|&code| self.label(question.column, code).chars().count()).sum::<usize>();
        let is_long = group.len() > LISTED || (group.len() > 1 && letters() > LETTERS_LISTED);
        (self.shortens && is_long)
            .then(|| message!("answer-some", count = group.len(), total = groups[0].len() + groups[1].len()))
    }

    pub fn brief_answer(&self, question: &Question, gap: Gap, child: usize) -> Message {
        self.counted_answers(question, child).unwrap_or_else(|| self.answer(question, gap, child))
    }

    /// A survey's column is a question already, and a second one around it would only confuse.
    fn is_a_question(&self, column: usize) -> bool {
        self.data.table.columns[column].name.contains(['?', '？', '؟'])
    }

    /// The child that "yes" leads to; `None` where the branches keep their own answers.
    pub(super) fn yes_child(&self, question: &Question) -> Option<usize> {
        let says_yes_or_no = |&code: &u32| truth_of(self.label(question.column, code)).is_some();
        match &question.test {
            Test::Includes(_) => Some(1),
            _ if self.is_a_question(question.column) => None,
            Test::AtMost { .. } => Some(usize::from(self.parts_0_from_1(question))),
            Test::Subsets(groups) if groups.iter().flatten().any(says_yes_or_no) => None,
            Test::Subsets([first, second]) => Some(usize::from(second.len() < first.len())),
            _ => None,
        }
    }

    /// "bill length ≤ 43.35?", "island is Biscoe?", "Outlook?".
    pub fn whole_question(&self, question: &Question, gap: Gap) -> Message {
        let (column, title) = (self.column(question.column), self.title(question));
        let condition = match self.yes_child(question) {
            Some(_) if self.parts_0_from_1(question) => message!("is", value = exact(1.0)),
            Some(_) if title != column => return title,
            Some(_) => self.condition(question, gap),
            None if title != column || self.is_a_question(question.column) => return title,
            None => return message!("whole-question-open", column),
        };
        message!("whole-question", column, condition)
    }

    pub(super) fn branch_name(&self, question: &Question, gap: Gap, child: usize, replies: bool) -> Message {
        if replies { self.reply(question, gap, child) } else { self.answer(question, gap, child) }
    }

    /// The label of a branch under [`Self::whole_question`].
    pub fn reply(&self, question: &Question, gap: Gap, child: usize) -> Message {
        let Some(yes) = self.yes_child(question) else { return self.brief_answer(question, gap, child) };
        let answer = if child == yes { message!("answer-yes") } else { message!("answer-no") };
        match question.test {
            Test::AtMost { blanks, .. } if blanks == Some(child) => message!("answer-or-blank", answer),
            _ => answer,
        }
    }
}
