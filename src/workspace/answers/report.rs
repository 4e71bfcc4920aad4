//! What `espalier train` prints: text for people, or JSON for programs.

use super::cards::Cards;
use super::cp_table::{cp_grid, cp_lines};
use super::ensemble::on_ending;
use super::judge::scores_view;
use super::notes::all_notes;
use super::report_ensemble::{EnsembleReport, importances};
use super::report_grid::titled_grid;
use super::report_json::json;
use super::report_mistakes::MistakesReport;
use super::tune::tuned_line;
use crate::message;
use crate::message::figures::{number_text, rows};
use crate::message::{Joint, Message};
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{Report, ReportExtras, ScoresView, WhichTree};
use crate::workspace::study::Study;

/// Deeper levels are told by number, or the text of a deep tree would grow with the square of its depth.
const LEVELS_INDENTED: usize = 40;

#[inline(never)]
pub(super) fn report(study: &Study, as_json: bool, also: ReportExtras) -> Outcome<Report> {
    let many = EnsembleReport::of(study, !as_json)?;
    let (fitted, findings, scores) = (study.fitted()?, MistakesReport::of(study, also)?, scores_view(study, false)?);
    let mut notes = all_notes(study)?;
    notes.extend(scores.iter().flat_map(|scores| scores.notes.iter().chain(&scores.twins).cloned()));
    let many = many.as_ref();
    notes.extend(many.and_then(|many| on_ending(study, &many.ensemble)));
    let cp_table = cp_lines(study, study.key(WhichTree::Main).options.cp.filter(|_| many.is_none()))?;
    if as_json {
        return Ok(Report {
            text: json(study, &fitted.with_values(), many, scores.as_ref(), &findings, &cp_table),
            notes,
        });
    }
    let mut lines = Vec::from_iter(many.map(|many| many.heading().to_string()));
    lines.extend(tree_lines(&study.of_tree()?)?);
    if let Some(many) = many {
        lines.extend(titled_grid(message!("report-says"), &many.says(study)));
        lines.extend(many.score_lines());
    }
    if !cp_table.is_empty() {
        lines.extend(titled_grid(message!("cp-table"), &cp_grid(study.spec.wording, &cp_table)));
    }
    lines.extend(scores.iter().flat_map(|scores| score_lines(study, scores)));
    lines.extend(findings.mistake_lines());
    lines.extend(importance_lines(study, importances(&fitted.tree, many)));
    lines.extend(findings.shuffled_lines(study));
    // A cell must not be able to steer the terminal.
    let text = lines.into_iter().map(|line| line.replace(char::is_control, " ").trim_end().to_owned() + "\n").collect();
    Ok(Report { text, notes })
}

fn tree_lines(study: &Study) -> Outcome<Vec<String>> {
    let cards = Cards::of(study)?;
    let (tree, names) = (&cards.fitted.with_values(), cards.names);
    // The closing lines count mistakes, as they count squared error for a number.
    let mut in_errors = Cards::of(study)?;
    in_errors.names.wording.errors = true;
    let finished = in_errors.running(cards.fitted.steps.len());
    let (target, nodes, depth) = (names.target(), tree.node_count(), tree.depth());
    let mut lines =
        vec![message!("report-heading", target, nodes, leaves = finished.leaves, depth).to_string(), String::new()];
    for index in tree.depth_first() {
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
    let classes = study.data.classes();
    let closing = [
        Some("".into()),
        (!classes.is_empty()).then(|| message!("report-classes", classes = Message::list(Joint::Commas, classes))),
        tuned_line(study),
        Some(message!("report-training", loss = finished.training)),
        finished.test.map(|loss| message!("report-test", loss)),
    ];
    lines.extend(closing.iter().flatten().map(Message::to_string));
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
