//! What there is to say of the rows that cannot answer a question, under `blanks surrogates`.

use super::Names;
use crate::message;
use crate::message::{Joint, Message};
use crate::table::Cell;
use crate::tree::{Split, Surrogate, Tree};

impl Names<'_> {
    /// What holds of the rows that a surrogate sends to its split's first child: "fare > 12.3".
    pub fn surrogate(&self, Surrogate { question, gap, crosses, .. }: &Surrogate) -> Message {
        self.statement(question.column, self.holds(question, *gap, usize::from(*crosses)))
    }

    /// Why a row goes where it does, if it cannot answer the question of a node with surrogates. `text` is what was
    /// typed for a column.
    pub fn turn_without_answer<'t>(
        &self,
        tree: &Tree,
        node: usize,
        cell: &dyn Fn(usize) -> Cell,
        text: &dyn Fn(usize) -> &'t str,
        replies: bool,
    ) -> Option<Message> {
        let Split { question, gap, children, surrogates, .. } = tree.nodes[node].live_split()?;
        let own = cell(question.column);
        let surrogates = surrogates.as_ref().filter(|_| question.test.answer(own).is_none())?;
        let value = |column: usize| message!("category", text = self.text(text(column).trim()));
        let (column, is_blank) = (self.column(question.column), own == Cell::Blank);
        let lack = message!("turn-unanswered", column, is_blank, value = value(question.column));
        let answer =
            tree.next(node, cell).map(|child| self.branch_name(question, *gap, child - children.start, replies));
        let outcome = match (surrogates.follow(cell), answer) {
            (Some((surrogate, _)), Some(answer)) => {
                let other = surrogate.question.column;
                let value = if cell(other) == Cell::Blank { message!("blank") } else { value(other) };
                message!("turn-by-surrogate", column = self.column(other), value, answer)
            }
            (None, Some(answer)) => message!("turn-no-surrogate", answer),
            (_, None) => message!("turn-no-surrogate-stays"),
        };
        Some(Message::list(Joint::Sentences, [lack, outcome]))
    }
}
