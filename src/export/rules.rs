//! The tree as one rule for each leaf.

use crate::message;
use crate::message::figures::rows;
use crate::tree::Tree;
use crate::words::Names;
use crate::words::rules::Conditions;

pub fn rules(tree: &Tree, names: &Names) -> String {
    let mut text = String::new();
    let mut pending = vec![(0, Conditions::default())];
    while let Some((index, conditions)) = pending.pop() {
        let node = &tree.nodes[index];
        let Some(split) = node.live_split() else {
            let (target, prediction, record) =
                (names.target(), names.prediction(node.shown_prediction()), names.record(node));
            let record =
                if node.counts.is_empty() { message!("rule-spread", record, rows = rows(node.size())) } else { record };
            let rule = match conditions.message(names) {
                Some(conditions) => message!("rule", conditions, target, prediction, record),
                None => message!("rule-always", target, prediction, record),
            };
            text += &(rule.to_string().replace(char::is_control, " ") + "\n");
            continue;
        };
        for (answer, child) in split.children.clone().enumerate().rev() {
            let mut narrowed = conditions.clone();
            narrowed.narrow(split, answer, names);
            pending.push((child, narrowed));
        }
    }
    if tree.has_surrogates() {
        text += &format!("\n{}\n", message!("rules-omit-surrogates"));
    }
    text
}
