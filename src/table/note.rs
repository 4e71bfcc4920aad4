//! What the reader tells the user about a file.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub text: String,
    /// Whether the tree could differ for it, so that it should be seen beside the tree.
    pub changes_result: bool,
    pub column: Option<usize>,
}

/// How many examples a note gives, and how many columns get a note each on one topic.
const SHOWN: usize = 3;

/// Notes by topic, so that the same thing in many columns makes one note.
#[derive(Default)]
pub(super) struct Notes {
    topics: Vec<(&'static str, Vec<Note>)>,
}

impl Notes {
    /// A note on something that could change the tree.
    pub fn warn(&mut self, topic: &'static str, column: Option<usize>, text: String) {
        self.add(topic, Note { text, changes_result: true, column });
    }

    pub fn tell(&mut self, topic: &'static str, column: Option<usize>, text: String) {
        self.add(topic, Note { text, changes_result: false, column });
    }

    fn add(&mut self, topic: &'static str, note: Note) {
        match self.topics.iter_mut().find(|(known, _)| *known == topic) {
            Some((_, notes)) => notes.push(note),
            None => self.topics.push((topic, vec![note])),
        }
    }

    pub fn finish(self, name_of: impl Fn(usize) -> String) -> Vec<Note> {
        let mut all = Vec::new();
        for (topic, notes) in self.topics {
            if notes.len() <= SHOWN {
                all.extend(notes);
                continue;
            }
            let others = list(notes[1..].iter().filter_map(|note| note.column).map(&name_of), notes.len() - 1);
            let text = format!("{} There are also {topic} in {others}.", notes[0].text);
            all.push(Note { text, changes_result: notes.iter().any(|note| note.changes_result), column: None });
        }
        all
    }
}

/// How often something happened, and the first few places.
#[derive(Debug, Clone, Default)]
pub(super) struct Instances {
    pub count: usize,
    first: Vec<String>,
}

impl Instances {
    pub fn add(&mut self, line: usize, text: &str) {
        self.add_with(|| format!("{} on line {line}", quote(text)));
    }

    pub fn add_with(&mut self, describe: impl FnOnce() -> String) {
        self.count += 1;
        if self.first.len() < SHOWN {
            self.first.push(describe());
        }
    }

    /// Such as `“x” on line 2, “y” on line 5, “x” on line 9 and 4 more`. Absent if it never happened.
    pub fn listed(&self) -> Option<String> {
        (self.count > 0).then(|| list(self.first.iter().cloned(), self.count))
    }
}

/// The first few of `count` items, in words.
pub(super) fn list(items: impl Iterator<Item = String>, count: usize) -> String {
    let mut items: Vec<String> = items.take(SHOWN).collect();
    let last =
        if count > items.len() { format!("{} more", count - items.len()) } else { items.pop().unwrap_or_default() };
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// The user's text inside a sentence: short, on one line, and with nothing that a terminal would obey.
pub(super) fn quote(text: &str) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let shown: String = chars.by_ref().take(60).collect();
    format!("“{}{}”", shown.trim(), if chars.next().is_some() { "…" } else { "" })
}

pub(super) fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
