//! What the reader tells the user about a file.

use serde::Serialize;
use tsify::Tsify;

use crate::message;
use crate::message::{Joint, Message};

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub message: Message,
    /// Whether the tree could differ for it, so that it should be seen beside the tree.
    pub changes_result: bool,
    pub column: Option<usize>,
    /// The first few lines of the file that it is about, counted from 1.
    pub lines: Vec<usize>,
    pub remedy: Option<Remedy>,
}

/// The choice that overrules what a note reports, or that it suggests.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Remedy {
    ChooseSheet,
    ChooseEncoding,
    ChooseHeader,
    ChooseDateOrder,
    ChooseDecimal,
    ChooseKind,
    KeepLines,
    KeepNa,
    MakeBlank { value: f64 },
}

impl Note {
    /// A note on something that could change the tree.
    pub fn warning(message: Message) -> Self {
        Self { changes_result: true, ..Self::remark(message) }
    }

    pub fn remark(message: Message) -> Self {
        Self { message, changes_result: false, column: None, lines: Vec::new(), remedy: None }
    }

    pub fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    pub fn on_lines(self, lines: &[usize]) -> Self {
        Self { lines: lines.to_vec(), ..self }
    }

    pub fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }

    /// The id of its message.
    pub fn topic(&self) -> &'static str {
        if let Message::Sentence { id, .. } = self.message { id } else { "" }
    }
}

/// How many examples a note gives, and how many columns get a note each on one topic.
const SHOWN: usize = 3;
const MOST_LINES: usize = 100;

/// Makes one note of those that say the same of many columns.
pub fn condense(notes: Vec<Note>, names: &[String]) -> Vec<Note> {
    let mut topics: Vec<Vec<Note>> = Vec::new();
    for note in notes {
        match topics.iter_mut().find(|alike| alike[0].topic() == note.topic()) {
            Some(alike) => alike.push(note),
            None => topics.push(vec![note]),
        }
    }
    for alike in topics.iter_mut().filter(|alike| alike.len() > SHOWN) {
        let others = alike[1..].iter().filter_map(|note| note.column).map(|column| quote(&names[column]));
        let message = message!("note-and-others", note = &alike[0].message, columns = list(others, alike.len() - 1));
        *alike = vec![Note { changes_result: alike.iter().any(|note| note.changes_result), ..Note::remark(message) }];
    }
    topics.concat()
}

/// How often something happened, and the first few places.
#[derive(Debug, Clone, Default)]
pub struct Instances {
    pub count: usize,
    pub lines: Vec<usize>,
    first: Vec<Message>,
}

impl Instances {
    pub fn add(&mut self, line: usize, text: &str) {
        self.add_with(Some(line), || on_line(text, line));
    }

    pub fn add_with(&mut self, line: Option<usize>, describe: impl FnOnce() -> Message) {
        self.count += 1;
        self.lines.extend(line.filter(|_| self.count <= MOST_LINES));
        if self.first.len() < SHOWN {
            self.first.push(describe());
        }
    }

    /// Gives `word` a list such as `“x” on line 2, “y” on line 5, “x” on line 9 and 4 more`. Absent if it never happened.
    pub fn note(&self, word: impl FnOnce(Message) -> Note) -> Option<Note> {
        (self.count > 0).then(|| word(list(self.first.iter().cloned(), self.count)).on_lines(&self.lines))
    }
}

/// The first few of `count` items.
pub fn list(items: impl Iterator<Item = Message>, count: usize) -> Message {
    Message::short_list(Joint::And, items, SHOWN, count)
}

pub fn on_line(text: &str, line: usize) -> Message {
    message!("text-on-line", text = quote(text), line)
}

/// The user's text inside a sentence: short, on one line, and with nothing that a terminal would obey.
pub fn quote(text: &str) -> Message {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = chars.by_ref().take(60).collect();
    Message::from(format!("{}{}", shown.trim(), if chars.next().is_some() { "…" } else { "" })).quoted()
}
