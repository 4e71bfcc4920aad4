//! The tree as Python. Each question is a function that returns the next one, so no depth of tree nests the code.

use super::Model;
use super::model::asked_columns;
use super::ways::{Values, Way, groups, ignores_case, ways};
use crate::table::{Kind, Schema};

const NUMBER: &str = r#"

def number(cell):
    """None for a blank."""
    return None if cell is None or cell == "" or cell != cell else float(cell)
"#;

const CATEGORY: &str = r#"

def category(cell, ignore_case=False):
    """None for a blank."""
    if cell is None or cell != cell:
        return None
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = str(cell).strip()
    return (text.lower() if ignore_case else text) or None
"#;

const GROUP: &str = r#"

def group(cell, cuts, names):
    """The name of the group that a number falls in, or None for a blank."""
    if cell in names:
        return cell
    value = number(cell)
    return None if value is None else names[sum(value > cut for cut in cuts)]
"#;

pub fn python(model: &Model) -> String {
    let tree = &model.tree;
    let outcome = |node: usize| match tree.nodes[node].live_split() {
        Some(_) => format!("question_{node}"),
        None => model.prediction(node, string),
    };
    let mut code = format!(
        r#"# A decision tree made with Espalier. It predicts {}.


def predict(row):
    """`row` maps each column's name to a number, a string, or None for a blank."""
    answer = {}
    while callable(answer):
        answer = answer(row)
    return answer
"#,
        string(&model.target),
        outcome(0)
    );
    let readings: Vec<_> = model.columns.iter().map(|column| (reading(column), ignores_case(column))).collect();
    for node in tree.depth_first() {
        let Some(split) = tree.nodes[node].live_split() else { continue };
        let (reading, lower) = &readings[split.question.column];
        code += &format!("\n\ndef question_{node}(row):\n    value = {reading}\n");
        let ways = ways(model, node);
        for (place, way) in ways.iter().enumerate() {
            let answer = if way.node == node { model.prediction(node, string) } else { outcome(way.node) };
            if place + 1 < ways.len() {
                code += &format!("    if {}:\n    ", condition(way, *lower));
            }
            code += &format!("    return {answer}\n");
        }
    }
    let grouped = |column: &Schema| column.origin.groups.is_some();
    let any = |is: &dyn Fn(&Schema) -> bool| asked_columns(tree).iter().any(|&column| is(&model.columns[column]));
    let helpers = [
        (NUMBER, any(&|column| column.kind == Kind::Number || grouped(column))),
        (CATEGORY, any(&|column| column.kind == Kind::Category && !grouped(column))),
        (GROUP, any(&grouped)),
    ];
    code.extend(helpers.iter().filter(|(_, used)| *used).map(|(helper, _)| *helper));
    code
}

fn reading(column: &Schema) -> String {
    let cell = format!("row[{}]", string(&column.name));
    match (groups(column), column.kind) {
        (Some((cuts, names)), _) => format!("group({cell}, {cuts:?}, [{}])", strings(&names, false)),
        (None, Kind::Number) => format!("number({cell})"),
        (None, Kind::Category) if ignores_case(column) => format!("category({cell}, ignore_case=True)"),
        (None, Kind::Category) => format!("category({cell})"),
    }
}

fn condition(way: &Way, lower: bool) -> String {
    let blank = if way.takes_blanks { "value is None or" } else { "value is not None and" };
    match &way.values {
        Values::None => "value is None".into(),
        Values::All => "value is not None".into(),
        Values::AtMost(threshold) => format!("{blank} value <= {threshold:?}"),
        Values::Above(threshold) => format!("{blank} value > {threshold:?}"),
        Values::Among(labels) if way.takes_blanks => format!("value in {{{}, None}}", strings(labels, lower)),
        Values::Among(labels) if labels.len() == 1 => format!("value == {}", strings(labels, lower)),
        Values::Among(labels) => format!("value in {{{}}}", strings(labels, lower)),
        Values::Outside(labels) => format!("{blank} value not in {{{}}}", strings(labels, lower)),
    }
}

fn strings(labels: &[&str], lower: bool) -> String {
    let literal = |label: &&str| if lower { string(&label.to_lowercase()) } else { string(label) };
    labels.iter().map(literal).collect::<Vec<_>>().join(", ")
}

/// A literal on one line, so that it is safe in a comment too.
fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for (at, character) in text.char_indices() {
        // In a file's first lines, Python takes `coding:` in a comment for the file's encoding.
        let names_encoding = matches!(character, ':' | '=') && text[..at].ends_with("coding");
        let reorders_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if character.is_control() || reorders_text || names_encoding => {
                literal += &format!("\\u{:04x}", character as u32);
            }
            _ => literal.push(character),
        }
    }
    literal + "\""
}
