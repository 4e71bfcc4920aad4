//! The tree as one rule for each leaf, with all that is asked of one column told as one condition.

use std::rc::Rc;

use crate::tree::{Split, Test, Tree};
use crate::words::Names;
use crate::words::figures::{list, rows};

/// What is known of one column on the way to a node.
#[derive(Clone)]
enum Known {
    /// The bounds as they are shown.
    Range {
        over: Option<String>,
        at_most: Option<String>,
        or_blank: bool,
    },
    Among(Vec<u32>),
    Outside(Vec<u32>),
    /// In the branch's own words: "is blank", "is yes".
    Told(String),
}

/// In the order in which the columns were first asked about.
type ByColumn = Vec<(usize, Rc<Known>)>;

pub fn rules(tree: &Tree, names: &Names) -> String {
    let mut text = String::new();
    let mut pending: Vec<(usize, ByColumn)> = vec![(0, Vec::new())];
    while let Some((index, known)) = pending.pop() {
        let node = &tree.nodes[index];
        let Some(split) = node.live_split() else {
            let conditions: Vec<String> = known.iter().map(|(column, known)| known.words(*column, names)).collect();
            let opening =
                if known.is_empty() { "Always,".into() } else { format!("If {}, then", conditions.join(", and ")) };
            let size = if node.counts.is_empty() { format!(", {}", rows(node.rows as usize)) } else { String::new() };
            let (target, prediction) = (names.target(), names.prediction(node.prediction));
            let rule = format!("{opening} {target} is {prediction} ({}{size}).", names.record(node));
            text += &(rule.replace(char::is_control, " ") + "\n");
            continue;
        };
        let place = known.iter().position(|&(column, _)| column == split.question.column);
        for (answer, child) in split.children.clone().enumerate().rev() {
            let narrowed = Rc::new(narrow(place.map(|place| &*known[place].1), split, answer, names));
            let mut known = known.clone();
            match place {
                Some(place) => known[place].1 = narrowed,
                None => known.push((split.question.column, narrowed)),
            }
            pending.push((child, known));
        }
    }
    text
}

fn narrow(before: Option<&Known>, split: &Split, answer: usize, names: &Names) -> Known {
    let (question, gap) = (&split.question, split.gap);
    match (&question.test, before) {
        (&Test::AtMost { threshold, blanks }, _) if !names.data.is_yes_or_no(question.column) => {
            let (mut over, mut at_most) = match before {
                Some(Known::Range { over, at_most, .. }) => (over.clone(), at_most.clone()),
                _ => (None, None),
            };
            *(if answer == 0 { &mut at_most } else { &mut over }) = Some(names.wording.threshold(threshold, gap));
            Known::Range { over, at_most, or_blank: blanks == Some(answer) }
        }
        (Test::IsBlank, Some(Known::Range { over, at_most, .. })) if answer == 0 => {
            Known::Range { over: over.clone(), at_most: at_most.clone(), or_blank: false }
        }
        // Of a 0/1 column that was "no or blank", what is not blank is "no".
        (Test::IsBlank, Some(Known::Told(told))) if answer == 0 => Known::Told(told.replace(" or blank", "")),
        (Test::AtMost { .. } | Test::IsBlank, _) => Known::Told(names.holds(question, gap, answer)),
        (&Test::Is { category, .. }, None) if answer == 0 => Known::Outside(vec![category]),
        (&Test::Is { category, .. }, Some(Known::Outside(earlier))) if answer == 0 => {
            Known::Outside([earlier.as_slice(), &[category]].concat())
        }
        // A node's categories are among those that the questions above it let through.
        (test, _) => Known::Among(test.group(answer).unwrap_or_default().to_vec()),
    }
}

impl Known {
    fn words(&self, column: usize, names: &Names) -> String {
        let name = names.column(column);
        let all = |codes: &[u32], before: &str, last_word: &str| {
            list(codes.iter().map(|&code| format!("{before}{}", names.category(column, code))), last_word, codes.len())
        };
        match self {
            Self::Range { over, at_most, or_blank } => {
                let range = match (over, at_most) {
                    (Some(over), Some(at_most)) => format!("{over} < {name} ≤ {at_most}"),
                    (Some(over), None) => format!("{name} > {over}"),
                    (None, at_most) => format!("{name} ≤ {}", at_most.as_deref().unwrap_or_default()),
                };
                if *or_blank { format!("{range} or is blank") } else { range }
            }
            Self::Among(codes) => format!("{name} is {}", all(codes, "", "or")),
            Self::Outside(codes) => format!("{name} is {}", all(codes, "not ", "and")),
            Self::Told(told) => format!("{name} {told}"),
        }
    }
}
