//! The whole tree, as the page first gets it.

use super::cards::{Cards, EmptyBranch};
use super::notes::tree_notes;
use crate::evaluate::importances;
use crate::learn::{Dataset, Method};
use crate::message;
use crate::message::Message;
use crate::table::{Kind, Task};
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{Importance, NodeKind, Outline, SettingView, Story, TreeView};
use crate::workspace::study::Study;

const CARDS_SENT: usize = 256;

#[inline(never)]
pub(super) fn tree_view(study: &Study) -> Outcome<TreeView> {
    let cards = Cards::of(study)?;
    let (tree, steps, task, faint) = (&cards.fitted.tree, cards.fitted.steps.len(), study.data.task(), cards.faint());
    let setting = |(name, value)| {
        let per_split = study.ensemble.and_then(|it| it.columns_per_split).filter(|_| name == "columns-per-split");
        SettingView { name, value: per_split.map_or(value, |it| it.to_string()), idle: why_idle(study, name) }
    };
    let amount = |mean| study.spec.wording.amount(mean);
    Ok(TreeView {
        task,
        classes: study.data.classes().to_vec(),
        of_residuals: study.data.is_residual,
        target_classes: study.holdout.data.classes().to_vec(),
        class_rows: class_rows(&study.holdout.data),
        scale: (task == Task::Regress).then(|| (amount(cards.scale.0), amount(cards.scale.1))),
        settings: study.setup.settings.values(study.holdout.data.task())?.into_iter().map(setting).collect(),
        outline: outline(&cards, &faint),
        cards: (0..CARDS_SENT).map_while(|node| cards.any_card(node, &faint)).collect(),
        node_count: tree.node_count(),
        leaf_count: cards.fitted.leaves[steps],
        raised: (0..tree.nodes.len()).filter(|&it| tree.nodes[it].live_split().is_some_and(|it| it.raised)).collect(),
        depth: tree.depth(),
        steps,
        opening: Story {
            sentence: cards.names.opening(&tree.nodes[0], &study.options),
            leaves: None,
            running: cards.running(0),
        },
        finished: cards.running(steps),
        importances: importances(tree)
            .into_iter()
            .map(|(column, share)| Importance { column, share, percent: study.spec.wording.percent(share) })
            .collect(),
        notes: tree_notes(study),
    })
}

fn class_rows(data: &Dataset) -> Vec<usize> {
    let mut counts = vec![0; data.classes().len()];
    if !counts.is_empty() {
        data.rows.iter().for_each(|&row| counts[data.truth(row) as usize] += 1);
    }
    counts
}

pub(super) fn why_idle(study: &Study, option: &str) -> Option<Message> {
    let uses = |kind: Kind| study.data.features.iter().any(|&column| study.data.table.columns[column].kind() == kind);
    let (method, is_numeric) = (study.ensemble.map(|it| it.method), study.holdout.data.task() == Task::Regress);
    match option {
        "trees" if method.is_none() => Some(message!("idle-one-tree")),
        "columns-per-split" if method != Some(Method::Forest) => Some(message!("idle-no-forest")),
        "learning-rate" if method.is_none_or(Method::draws_rows) => Some(message!("idle-no-boosting")),
        "blanks" if method.is_some() => Some(message!("blanks-in-ensemble")),
        "criterion" | "confidence" if method == Some(Method::Boosting) => Some(message!("idle-residuals")),
        "thresholds" | "on-threshold" if !uses(Kind::Number) => Some(message!("idle-no-numbers")),
        "categories" if !uses(Kind::Category) => Some(message!("idle-no-categories")),
        "confidence" if study.data.task() == Task::Regress => Some(message!("confidence-without-classes")),
        "constant-columns" if study.options.is_c45() => Some(message!("idle-under-c45")),
        "leaf-ties" if is_numeric => Some(message!("idle-no-ties")),
        "class-weights" if is_numeric => Some(message!("idle-no-classes")),
        "criterion" if is_numeric => Some(message!("idle-one-criterion")),
        _ => None,
    }
}

fn outline(cards: &Cards, faint: &[EmptyBranch]) -> Outline {
    let (nodes, step_of) = (&cards.fitted.tree.nodes, &cards.fitted.step_of);
    let mut outline = Outline::default();
    let mut push = |parent: usize, rows: u32, step: u32, kind: NodeKind, tone: u32| {
        outline.parent.0.push(parent as u32);
        outline.rows.0.push(rows);
        outline.step.0.push(step);
        outline.kind.0.push(kind as u32);
        outline.tone.0.push(tone);
    };
    for (node, &step) in nodes.iter().zip(step_of) {
        let kind =
            if node.parent.is_some_and(|parent| step_of[parent] == 0) { NodeKind::Ghost } else { NodeKind::Live };
        let rows = (node.size().round() as u32).max(node.rows.min(1));
        push(node.parent.unwrap_or(0), rows, step, kind, cards.tone(cards.prediction(node)));
    }
    faint.iter().for_each(|faint| {
        push(faint.parent, 0, 0, NodeKind::Faint, cards.tone(cards.prediction(&nodes[faint.parent])))
    });
    outline
}
