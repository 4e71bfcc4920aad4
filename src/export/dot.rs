//! The tree as a Graphviz drawing.

use crate::message;
use crate::message::figures::rows;
use crate::message::{Joint, Message};
use crate::tree::{Node, Prediction, Tree};
use crate::words::Names;

/// Graphviz gives up on very wide boxes.
const LONGEST_LINE: usize = 100;
const CLASSES_NAMED: usize = 8;
/// Pale tints of the page's colours, which suit colour-blind readers. A leaf also names its class.
const FILLS: [&str; 7] = ["#faeccc", "#ebdef0", "#ccece3", "#ddf0fb", "#f7dfcc", "#d5dff3", "#fae8f3"];
const FILL_OF_MEAN: &str = "#cce3f0";

pub fn dot(tree: &Tree, names: &Names) -> String {
    let mut code = String::from(
        r#"digraph tree {
  ordering=out;
  node [shape=box, style="rounded,filled", fillcolor=white, fontname=Helvetica];
  edge [fontname=Helvetica];
"#,
    );
    for index in tree.depth_first() {
        let node = &tree.nodes[index];
        let fill = match (node.live_split(), node.prediction) {
            (Some(_), _) => "white",
            (None, Prediction::Class(class)) => FILLS[class % FILLS.len()],
            (None, Prediction::Mean(_)) => FILL_OF_MEAN,
        };
        code += &format!("  {index} [label={}, fillcolor=\"{fill}\"];\n", label(&lines(node, names)));
        let Some(split) = node.live_split() else { continue };
        for (answer, child) in split.children.clone().enumerate() {
            let answer = label(&[names.answer(&split.question, split.gap, answer)]);
            let width = 1.0 + 4.0 * tree.nodes[child].size() / tree.nodes[0].size();
            code += &format!("  {index} -> {child} [label={answer}, penwidth={width:.1}];\n");
        }
    }
    code + "}\n"
}

fn lines(node: &Node, names: &Names) -> Vec<Message> {
    let mut lines = match node.live_split() {
        Some(split) => vec![names.title(&split.question)],
        None => vec![names.prediction(node.shown_prediction()), names.record(node)],
    };
    let size = message!("rows", count = rows(node.size()));
    lines.push(Message::list(
        Joint::Commas,
        [size].into_iter().chain(names.impurity_of(node).filter(|_| node.rows > 0)),
    ));
    let present: Vec<_> = names.data.classes().iter().zip(node.class_sizes()).filter(|&(_, rows)| rows > 0.0).collect();
    if (2..=CLASSES_NAMED).contains(&present.len()) {
        lines.extend(present.iter().map(|&(class, size)| message!("class-count", class, count = rows(size))));
    }
    lines
}

/// A quoted string, in which Graphviz would otherwise read backslash escapes and HTML entities.
fn label(lines: &[Message]) -> String {
    let escape = |line: &Message| {
        let line = line.to_string();
        let cut = line.char_indices().nth(LONGEST_LINE).map(|(end, _)| format!("{}…", &line[..end]));
        let line = cut.as_ref().unwrap_or(&line).replace(char::is_control, " ");
        line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
    };
    format!("\"{}\"", lines.iter().map(escape).collect::<Vec<_>>().join("\\n"))
}
