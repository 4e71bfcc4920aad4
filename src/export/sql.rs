//! The tree as one flat SQL `CASE`, with a `WHEN` for each leaf.
//!
//! The first `WHEN` that holds wins, so the last way out of each split needs no condition. With the way that has most
//! leaves put last, no `WHEN` has more than log₂(leaves) conditions, however deep the tree is.

use super::Model;
use super::ways::{Values, Way, groups, ignores_case, ways};
use crate::order::sort_by;
use crate::table::{Kind, Schema};
use crate::tree::Test;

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
    let operands: Vec<Operand> = model.columns.iter().map(Operand::new).collect();
    let mut code = String::from("CASE\n");
    let mut pending = vec![Pending { node: 0, is_leaf: false, conditions: Vec::new() }];
    while let Some(Pending { node, is_leaf, conditions }) = pending.pop() {
        let Some(split) = model.tree.nodes[node].live_split().filter(|_| !is_leaf) else {
            let when =
                if conditions.is_empty() { "ELSE".into() } else { format!("WHEN {} THEN", conditions.join(" AND ")) };
            code += &format!("  {when} {}\n", model.prediction(node, string));
            continue;
        };
        let mut ways = ways(model, node);
        let size = |way: &Way| if way.node == node { 1 } else { leaves[way.node] };
        sort_by(&mut ways, |a, b| size(a).cmp(&size(b)));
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

/// How one column is compared.
struct Operand {
    value: String,
    /// NULL for a blank.
    nullable: String,
    lower: bool,
}

impl Operand {
    fn new(column: &Schema) -> Self {
        let name = format!("\"{}\"", column.name.replace('"', "\"\""));
        let lower = ignores_case(column);
        // Categories that are all numbers may well be stored as numbers, which text functions refuse or respell.
        let is_text = column.kind == Kind::Category && column.labels.iter().any(|label| label.parse::<f64>().is_err());
        let value = match groups(column) {
            Some((cuts, names)) => {
                let tests = cuts.iter().map(|cut| format!("<= {cut:?}")).chain(["IS NOT NULL".into()]);
                let whens = tests.zip(names).map(|(test, group)| format!(" WHEN {name} {test} THEN {}", string(group)));
                format!("CASE{} END", whens.collect::<String>())
            }
            None if is_text => {
                let value = if lower { format!("LOWER(TRIM({name}))") } else { format!("TRIM({name})") };
                return Self { value, nullable: format!("NULLIF(TRIM({name}), '')"), lower };
            }
            None => name,
        };
        Self { nullable: value.clone(), value, lower: false }
    }

    /// True for exactly the cells that take the way.
    fn condition(&self, way: &Way) -> String {
        let Self { value, nullable, .. } = self;
        let test = match &way.values {
            Values::None => return format!("{nullable} IS NULL"),
            Values::All => return format!("{nullable} IS NOT NULL"),
            Values::AtMost(threshold) => format!("{value} <= {threshold:?}"),
            Values::Above(threshold) => format!("{value} > {threshold:?}"),
            Values::Among(labels) => match &self.literals(labels)[..] {
                [only] => format!("{value} = {only}"),
                several => format!("{value} IN ({})", several.join(", ")),
            },
            Values::Outside(labels) if value != nullable && !way.takes_blanks => {
                format!("{value} NOT IN ({}, '')", self.literals(labels).join(", "))
            }
            Values::Outside(labels) => format!("{value} NOT IN ({})", self.literals(labels).join(", ")),
        };
        if way.takes_blanks { format!("({test} OR {nullable} IS NULL)") } else { test }
    }

    fn literals(&self, labels: &[&str]) -> Vec<String> {
        let mut literals = Vec::new();
        for label in labels {
            match (self.lower, label.is_ascii()) {
                (false, _) => literals.push(string(label)),
                (true, true) => literals.push(string(&label.to_ascii_lowercase())),
                // SQLite lowers only ASCII letters, so the usual spellings are listed, and left to the database.
                (true, false) => {
                    spellings(label).iter().for_each(|text| literals.push(format!("LOWER({})", string(text))))
                }
            }
        }
        literals
    }
}

/// `Été`, `été` and `ÉTÉ`, without those that differ only in ASCII letters.
fn spellings(label: &str) -> Vec<String> {
    let lower = label.to_lowercase();
    let (first, rest) = lower.split_at(lower.ceil_char_boundary(1));
    let mut found = vec![label.to_owned()];
    for text in [lower.clone(), first.to_uppercase() + rest, label.to_uppercase()] {
        // The capital of ß is SS, which makes another word.
        if text.to_lowercase() == lower && !found.iter().any(|known| known.eq_ignore_ascii_case(&text)) {
            found.push(text);
        }
    }
    found
}

fn string(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
