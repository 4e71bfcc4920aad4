//! A split as conditions that generated code can test. Where blank and unseen cells go is asked of the tree itself.

use super::Model;
use crate::table::{BLANK, Cell, Schema};
use crate::tree::Test;

/// One way out of a split. Every cell takes exactly one of a split's ways.
pub(super) struct Way<'a> {
    /// The child, or the node itself for the rows that stay there.
    pub node: usize,
    pub values: Values<'a>,
    pub takes_blanks: bool,
}

/// Which cells take a way, blanks aside.
pub(super) enum Values<'a> {
    None,
    All,
    AtMost(f64),
    Above(f64),
    Among(Vec<&'a str>),
    Outside(Vec<&'a str>),
}

/// Empty for a leaf. The way that takes unseen categories comes last.
pub(super) fn ways(model: &Model, node: usize) -> Vec<Way<'_>> {
    let tree = &model.tree;
    let Some(split) = tree.nodes[node].live_split() else { return Vec::new() };
    let (test, first) = (&split.question.test, split.children.start);
    let column = &model.columns[split.question.column];
    let destination = |cell: Cell| tree.next(node, |_| cell).unwrap_or(node);
    let way = |node, values| Way { node, values, takes_blanks: destination(Cell::Blank) == node };
    match *test {
        Test::AtMost { threshold, .. } => {
            vec![way(first, Values::AtMost(threshold)), way(first + 1, Values::Above(threshold))]
        }
        Test::IsBlank => vec![way(first + 1, Values::None), way(first, Values::All)],
        _ => {
            let takes_unseen = destination(Cell::Category(column.labels.len() as u32));
            let mut ways = Vec::new();
            let mut named = Vec::new();
            for child in split.children.clone().filter(|&child| child != takes_unseen) {
                let codes = test.group(child - first).unwrap_or_default().iter().filter(|&&code| code != BLANK);
                let labels: Vec<&str> = codes.map(|&code| column.labels[code as usize].as_str()).collect();
                named.extend(&labels);
                ways.push(way(child, if labels.is_empty() { Values::None } else { Values::Among(labels) }));
            }
            ways.push(way(takes_unseen, if named.is_empty() { Values::All } else { Values::Outside(named) }));
            ways
        }
    }
}

/// Whether `YES` is read as `Yes` in this column. It is not where only letter case tells categories apart.
pub(super) fn ignores_case(column: &Schema) -> bool {
    let lower: std::collections::HashSet<String> = column.labels.iter().map(|label| label.to_lowercase()).collect();
    let has_letters = column.labels.iter().any(|label| label.to_lowercase() != label.to_uppercase());
    column.origin.groups.is_none() && has_letters && lower.len() == column.labels.len()
}

/// For a number column that was cut into groups, the cuts, and the category of each group from the lowest up.
pub(super) fn groups(column: &Schema) -> Option<(&[f64], Vec<&str>)> {
    Some((&column.origin.groups.as_ref()?.cuts, column.labels.iter().map(String::as_str).collect()))
}
