//! A tree's splits as Python. Each is a function that returns the next one, so no depth of tree nests the code.

use super::literal::{string, strings};
use crate::export::Model;
use crate::export::ways::{Way, WayValues, ways, without_order};
use crate::table::{Schema, key};
use crate::tree::Tree;

/// A function for each split, whose name begins with `prefix`. `value` reads a column of `row`.
pub(super) fn questions(
    model: &Model,
    tree: &Tree,
    prefix: &str,
    value: &dyn Fn(usize) -> String,
    prediction: &dyn Fn(usize) -> String,
) -> String {
    let mut code = String::new();
    for node in tree.depth_first() {
        let Some(split) = tree.nodes[node].live_split() else { continue };
        let column = split.question.column;
        code += &format!("\n\ndef {prefix}_{node}(row):\n    value = {}\n", value(column));
        let ways = ways(tree, &model.columns, node);
        for (place, way) in ways.iter().enumerate() {
            let answer = if way.node == node { prediction(node) } else { outcome(tree, way.node, prefix, prediction) };
            if place + 1 < ways.len() {
                let column = without_order(&model.columns[column]);
                code += &format!("    if {}:{}\n    ", condition(way, &column), remark(way, &column));
            }
            code += &format!("    return {answer}\n");
        }
    }
    code
}

pub(super) fn outcome(tree: &Tree, node: usize, prefix: &str, prediction: &dyn Fn(usize) -> String) -> String {
    if tree.nodes[node].live_split().is_some() { format!("{prefix}_{node}") } else { prediction(node) }
}

/// A threshold as its column writes it, where the number alone would say little.
fn remark(way: &Way, column: &Schema) -> String {
    match (&way.values, &column.origin.notation) {
        (&WayValues::Compared(_, threshold), Some(notation)) => format!("  # {}", notation.text(threshold)),
        _ => String::new(),
    }
}

fn condition(way: &Way, column: &Schema) -> String {
    let labels = column.origin.notation.as_ref().map_or(&column.labels[..], |notation| notation.names());
    let blank = if way.takes_blanks { "value is None or" } else { "value is not None and" };
    let listed = |codes: &[usize]| strings(codes.iter().map(|&code| &labels[code]));
    match &way.values {
        WayValues::None => "value is None".into(),
        WayValues::All => "value is not None".into(),
        WayValues::Compared(sign, threshold) => format!("{blank} value {sign} {threshold:?}"),
        WayValues::Among(codes) if way.takes_blanks => format!("value in {{{}, None}}", listed(codes)),
        WayValues::Among(codes) if codes.len() == 1 => format!("value == {}", listed(codes)),
        WayValues::Among(codes) => format!("value in {{{}}}", listed(codes)),
        &WayValues::Answer(answer, true) => format!("{} in value", string(&key(&labels[answer]))),
        &WayValues::Answer(answer, false) => format!("{} not in value", string(&key(&labels[answer]))),
        WayValues::Outside(codes) => format!("{blank} value not in {{{}}}", listed(codes)),
    }
}
