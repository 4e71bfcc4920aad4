//! The tree as one flat SQL `CASE`, with a `WHEN` for each leaf.
//!
//! The first `WHEN` that holds wins, so the last way out of each split needs no condition. With the way that has most
//! leaves put last, no `WHEN` has more than log₂(leaves) conditions, however deep the tree is.

mod operand;
mod stamps;

use super::Model;
use super::ways::{Way, ways, without_order};
use crate::message;
use crate::table::Decimal;
use crate::tree::Test;
use operand::{Operand, in_comment, string};

/// A leaf, or a split whose `WHEN`s are still to be written.
struct Pending {
    node: usize,
    is_leaf: bool,
    conditions: Vec<String>,
}

pub fn sql(model: &Model) -> String {
    if model.tree.nodes.len() == 1 {
        return model.prediction(0, string) + "\n";
    }
    let leaves = leaves_below(model);
    let operands: Vec<Operand> = model.columns.iter().map(|column| Operand::new(&without_order(column))).collect();
    let mut code = String::from("CASE\n");
    if model.columns.iter().any(|column| column.origin.decimal == Decimal::Comma) {
        code += &format!("  /* {} */\n", message!("sql-decimal-comma"));
    }
    for column in &model.columns {
        let Some(old) = column.origin.name_in_file.as_deref().map(in_comment) else { continue };
        code += &format!("  /* {} */\n", message!("sql-renamed", old, new = in_comment(&column.name)));
    }
    let mut pending = vec![Pending { node: 0, is_leaf: false, conditions: Vec::new() }];
    while let Some(Pending { node, is_leaf, conditions }) = pending.pop() {
        let Some(split) = model.tree.nodes[node].live_split().filter(|_| !is_leaf) else {
            let when = if conditions.is_empty() {
                "ELSE".into()
            } else {
                format!("WHEN {}\n  THEN", conditions.join("\n   AND "))
            };
            code += &format!("  {when} {}\n", model.prediction(node, string));
            continue;
        };
        let mut ways = ways(&model.tree, &model.columns, node);
        let size = |way: &Way| if way.node == node { 1 } else { leaves[way.node] };
        tiny_sort::stable::sort_by_key(&mut ways, size);
        for (place, way) in ways.iter().rev().enumerate() {
            let own = (place > 0).then(|| operands[split.question.column].condition(way));
            let conditions = conditions.iter().cloned().chain(own).collect();
            pending.push(Pending { node: way.node, is_leaf: way.node == node, conditions });
        }
    }
    code + "END\n"
}

/// A split with a branch for each value counts as one more leaf, for the rows that stay in it.
fn leaves_below(model: &Model) -> Vec<usize> {
    let mut leaves = vec![1; model.tree.nodes.len()];
    for (index, node) in model.tree.nodes.iter().enumerate().rev() {
        if let Some(split) = node.live_split() {
            let stays = matches!(split.question.test, Test::Branches(_));
            leaves[index] = usize::from(stays) + leaves[node.children()].iter().sum::<usize>();
        }
    }
    leaves
}
