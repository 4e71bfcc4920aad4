//! The tree as Python. Each question is a function that returns the next one, so no depth of tree nests the code.

mod cells;
mod literal;

use super::Model;
use super::ways::{Values, Way, ways};
use crate::message;
use cells::Cells;
use literal::{comment, string, strings};

pub fn python(model: &Model) -> String {
    let tree = &model.tree;
    let cells = Cells::new(model);
    let outcome = |node: usize| match tree.nodes[node].live_split() {
        Some(_) => format!("question_{node}"),
        None => model.prediction(node, string),
    };
    let mut code = comment(message!("python-title", target = string(&model.target.name)));
    code += &format!(
        "
import math
import re
import unicodedata


{}def predict(row):
    answer = {}
    while callable(answer):
        answer = answer(row)
    return answer
",
        comment(message!("python-predict")),
        outcome(0)
    );
    for node in tree.depth_first() {
        let Some(split) = tree.nodes[node].live_split() else { continue };
        let column = split.question.column;
        code += &format!("\n\ndef question_{node}(row):\n    value = {}\n", cells.value(column));
        let ways = ways(tree, &model.columns, node);
        for (place, way) in ways.iter().enumerate() {
            let answer = if way.node == node { model.prediction(node, string) } else { outcome(way.node) };
            if place + 1 < ways.len() {
                code += &format!("    if {}:\n    ", condition(way, &model.columns[column].labels));
            }
            code += &format!("    return {answer}\n");
        }
    }
    code + &cells.definitions()
}

fn condition(way: &Way, labels: &[String]) -> String {
    let blank = if way.takes_blanks { "value is None or" } else { "value is not None and" };
    let listed = |codes: &[usize]| strings(codes.iter().map(|&code| &labels[code]));
    match &way.values {
        Values::None => "value is None".into(),
        Values::All => "value is not None".into(),
        Values::AtMost(threshold) => format!("{blank} value <= {threshold:?}"),
        Values::Above(threshold) => format!("{blank} value > {threshold:?}"),
        Values::Among(codes) if way.takes_blanks => format!("value in {{{}, None}}", listed(codes)),
        Values::Among(codes) if codes.len() == 1 => format!("value == {}", listed(codes)),
        Values::Among(codes) => format!("value in {{{}}}", listed(codes)),
        Values::Outside(codes) => format!("{blank} value not in {{{}}}", listed(codes)),
    }
}
