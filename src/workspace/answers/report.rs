//! What `espalier train` prints: text for people, or JSON for programs.

use std::ops::Range;

use super::cards::Cards;
use super::cp_table::cp_grid;
use super::report_ensemble::{EnsembleReport, importances};
use super::report_findings::Findings;
use super::report_grid::titled_grid;
use super::report_json;
use super::tune::tuned_line;
use crate::message;
use crate::message::figures::{number_text, rows};
use crate::message::{Joint, Message};
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{Report, ReportExtras, Running, ScoresView};
use crate::workspace::study::Study;

/// Deeper levels are told by number, or the text of a deep tree would grow with the square of its depth.
const LEVELS_INDENTED: usize = 40;

/// A piece has about this many numbers, where the rest of a node counts as twenty.
const NUMBERS_IN_A_PIECE: usize = 250_000;

#[inline(never)]
pub(super) fn report(study: &Study, as_json: bool, also: ReportExtras, start: Option<usize>) -> Outcome<Report> {
    let (first, find) = (start.unwrap_or(0), || Findings::of(study, as_json, also));
    // Whatever can fail does so before anything is printed.
    let at_start = (first == 0).then(find).transpose()?;
    let tree = study.fitted()?.with_values();
    let most = start.map_or(usize::MAX, |_| NUMBERS_IN_A_PIECE / (tree.nodes[0].counts.len() + 20));
    let places = first..first.saturating_add(most);
    let next = Some(places.end).filter(|&next| next < tree.node_count());
    let mut pieces = Vec::new();
    if let Some(findings) = &at_start {
        pieces.push(if as_json { report_json::opening(study) } else { text(opening_lines(study, findings)?) });
    }
    pieces.push(if as_json { report_json::nodes(study, &tree, places) } else { text(node_lines(study, places)?) });
    let mut notes = Vec::new();
    if next.is_none() {
        let findings = at_start.map_or_else(find, Ok)?;
        pieces.push(if as_json {
            report_json::closing(study, &tree, &findings)
        } else {
            text(closing_lines(study, &findings)?)
        });
        notes = findings.notes;
    }
    Ok(Report { text: pieces.concat(), next, notes })
}

/// A cell must not be able to steer the terminal.
fn text(lines: Vec<String>) -> String {
    lines.into_iter().map(|line| line.replace(char::is_control, " ").trim_end().to_owned() + "\n").collect()
}

/// The counts of the whole tree, with its losses as mistakes, as they are squared error for a number.
fn finished(study: &Study) -> Outcome<Running> {
    let mut cards = Cards::of(study)?;
    cards.names.wording.errors = true;
    Ok(cards.running(cards.fitted.steps.len()))
}

fn opening_lines(study: &Study, findings: &Findings) -> Outcome<Vec<String>> {
    let study = &study.of_tree()?;
    let (tree, target, leaves) = (&study.fitted()?.tree, study.names().target(), finished(study)?.leaves);
    let heading = message!("report-heading", target, nodes = tree.node_count(), leaves, depth = tree.depth());
    let headings = findings.many.iter().map(EnsembleReport::heading).chain([heading, "".into()]);
    Ok(headings.map(|line| line.to_string()).collect())
}

/// Of the nodes at these places, depth first.
fn node_lines(study: &Study, places: Range<usize>) -> Outcome<Vec<String>> {
    let study = &study.of_tree()?;
    let (cards, mut lines) = (Cards::of(study)?, Vec::new());
    let (tree, names) = (&cards.fitted.with_values(), cards.names);
    for index in tree.depth_first().take(places.end).skip(places.start) {
        let (node, depth) = (&tree.nodes[index], tree.nodes[index].depth as usize);
        let way = match node.parent.and_then(|parent| tree.nodes[parent].split.as_ref()) {
            Some(split) => {
                let holds = names.holds(&split.question, split.gap, index - split.children.start);
                names.statement(split.question.column, holds)
            }
            None => message!("report-all-rows"),
        };
        let (card, rows) = (cards.loose_card(index, node, None), message!("rows", count = rows(node.size())));
        let counts: Vec<String> = card.counts.iter().copied().map(number_text).collect();
        let counts = if node.counts.is_empty() { String::new() } else { format!(" [{}]", counts.join(", ")) };
        let mut line = message!("report-node", way = &way, rows, counts, impurity = card.impurity.unwrap_or("".into()));
        if node.rows == 0 {
            line = message!("report-empty-leaf", way, prediction = card.prediction);
        } else if let Some(reason) = card.reason {
            line = message!("report-leaf", node = line, prediction = card.prediction, record = card.record, reason);
        }
        let level = if depth > LEVELS_INDENTED { format!("[{depth}] ") } else { String::new() };
        lines.push(format!("{}{level}{line}", "│ ".repeat(depth.min(LEVELS_INDENTED))));
    }
    Ok(lines)
}

fn closing_lines(study: &Study, Findings { many, mistakes, scores, cp_table, .. }: &Findings) -> Outcome<Vec<String>> {
    let of_tree = &study.of_tree()?;
    let (classes, finished) = (of_tree.data.classes(), finished(of_tree)?);
    let closing = [
        Some("".into()),
        (!classes.is_empty()).then(|| message!("report-classes", classes = Message::list(Joint::Commas, classes))),
        tuned_line(of_tree),
        Some(message!("report-training", loss = finished.training)),
        finished.test.map(|loss| message!("report-test", loss)),
    ];
    let mut lines: Vec<String> = closing.iter().flatten().map(Message::to_string).collect();
    if let Some(many) = many {
        lines.extend(titled_grid(message!("report-says"), &many.says(study)));
        lines.extend(many.score_lines());
    }
    if !cp_table.is_empty() {
        lines.extend(titled_grid(message!("cp-table"), &cp_grid(study.spec.wording, cp_table)));
    }
    lines.extend(scores.iter().flat_map(|scores| score_lines(study, scores)));
    lines.extend(mistakes.mistake_lines());
    lines.extend(importance_lines(study, importances(&study.fitted()?.tree, many.as_ref())));
    lines.extend(mistakes.shuffled_lines(study));
    Ok(lines)
}

fn score_lines(study: &Study, scores: &ScoresView) -> Vec<String> {
    let ScoresView { measure, overall, spread, baseline, baseline_name: guess, folds, .. } = scores;
    let score = spread.as_ref().map(|spread| message!("report-with-spread", score = &overall.text, spread));
    let score = score.as_ref().unwrap_or(&overall.text);
    let mut lines =
        vec![String::new(), message!("report-held-out", measure, score, guess, baseline = &baseline.text).to_string()];
    for (fold, one) in (1usize..).zip(folds).filter(|_| study.holdout.cross_validates) {
        let rows = message!("rows", count = one.rows);
        lines.push(format!("  {}", message!("report-fold", fold, score = &one.score.text, rows)));
    }
    lines
}

fn importance_lines(study: &Study, shares: Vec<(usize, f64)>) -> Vec<String> {
    let row = |(column, share)| vec![study.names().column(column), study.spec.wording.measure(share)];
    let grid: Vec<Vec<Message>> = shares.into_iter().map(row).collect();
    titled_grid(message!("report-importance"), &grid)
}
