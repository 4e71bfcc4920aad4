//! Why a node split as it did, and what another question would do.

use super::cards::Cards;
use super::surrogates::surrogates_view;
use crate::budget::may_pause;
use crate::explain::{ColumnBest, Explainer};
use crate::learn::split::{CandidateKind, NodeQuestion};
use crate::learn::{Choice, Criterion, Tool};
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, rows};
use crate::tree::{Node, Stop, Test};
use crate::words::{Merit, Names, tidy_gain};
use crate::workspace::error::Outcome;
use crate::workspace::node_sample::{self, NodeSample};
use crate::workspace::protocol::{Explanation, Rival, TrialView};
use crate::workspace::study::Study;

const RIVALS_LISTED: usize = 200;

/// A score as people are shown it: the gain, or the unweighted sum itself.
pub(super) fn shown_score(names: &Names, node: &Node, score: f64) -> f64 {
    tidy_gain(node, if names.criterion == Criterion::GiniUnweighted { node.impurity - score } else { score })
}

/// Under gain ratio a column's own questions are still compared by their gain.
pub(super) fn sweep_merit(names: &Names) -> Merit {
    if names.merit() == Merit::GainRatio { Merit::Gain } else { names.merit() }
}

pub(super) fn names_for<'a>(explainer: &Explainer<'a>, wording: Wording) -> Names<'a> {
    Names { data: explainer.data, criterion: explainer.options.criterion, wording, shortens: true }
}

#[inline(never)]
pub(super) fn explanation(study: &Study, node: usize) -> Outcome<Explanation> {
    let (at_node, wording) = (NodeSample::of(study, node)?, study.spec.wording);
    let breaks_ties_at_random = study.spec.settings.tool().is_some_and(|it| it.tool == Tool::ScikitLearn);
    study.context.run(
        (at_node.key.clone(), wording, breaks_ties_at_random),
        message!("doing-tuning"),
        async move |_| {
            let explainer = &at_node.explainer();
            let names = names_for(explainer, wording);
            let here = &explainer.tree.nodes[node];
            let (column_bests, drawn, mut remarks) = search_columns(&names, explainer).await;
            let merit = |one: &ColumnBest| shown_score(&names, here, one.ranked.merit);
            let longest = column_bests.iter().map(merit).fold(f64::MIN_POSITIVE, f64::max);
            let mut rivals = Vec::new();
            for (place, one) in column_bests.iter().take(RIVALS_LISTED).enumerate() {
                let rival = rival(&names, explainer, one, merit(one), longest);
                rivals.push(match place < drawn {
                    true => rival,
                    false => Rival { undrawn: true, would_win: one.wins, wins: false, ties: false, ..rival },
                });
                may_pause().await;
            }
            let asked = here.split.as_ref().map(|split| NodeQuestion {
                question: split.question.clone(),
                gap: split.gap,
                low_row: None,
            });
            if breaks_ties_at_random && here.live_split().is_some() && explainer.ties_as_one_hot(&column_bests).await {
                remarks.push(message!("remark-random-tie"));
            }
            if column_bests.len() > RIVALS_LISTED {
                remarks.push(message!("remark-best-columns", listed = RIVALS_LISTED, count = column_bests.len()));
            }
            Explanation {
                rule: names.rule(explainer.tree, node),
                rivals,
                merit: names.merit(),
                asked: asked.map(|asked| explainer.choice(&asked)),
                remarks,
                surrogates: surrogates_view(&names, explainer),
            }
        },
    )
}

/// Each column's best question, how many of the first ones were allowed to compete, and the remarks on that.
async fn search_columns(names: &Names<'_>, explainer: &Explainer<'_>) -> (Vec<ColumnBest>, usize, Vec<Message>) {
    let stop = explainer.tree.nodes[explainer.node].stop;
    let mut all =
        if matches!(stop, Some(Stop::Pure | Stop::Empty)) { Vec::new() } else { explainer.column_bests().await };
    let draw = explainer
        .draw
        .filter(|_| !matches!(stop, Some(Stop::Pure | Stop::MaxDepth | Stop::MinSplit | Stop::TooFewForTwo)));
    let drawn = if draw.is_some() { explainer.drawn_bests().await } else { None };
    let Some((draw, (drawn, mut bests))) = draw.zip(drawn) else {
        let (count, remarks) = (all.len(), names.on_rivals(explainer, &explainer.data.features, &all));
        return (all, count, remarks);
    };
    all.retain(|one| !drawn.contains(&one.ranked.candidate.column));
    let missed = all.first().filter(|one| one.wins).map(|one| one.ranked.candidate.column);
    let (count, mut remarks) = (bests.len(), names.on_draw(&drawn, draw.per_split, missed));
    remarks.extend(names.on_rivals(explainer, &drawn, &bests));
    bests.append(&mut all);
    (bests, count, remarks)
}

#[inline(never)]
pub(super) fn trial(study: &Study, node: usize, choice: &Choice) -> Outcome<TrialView> {
    let (cards, names) = (Cards::of(study)?, study.names());
    let (trial, at_node) = (node_sample::trial(study, node, choice)?, NodeSample::of(study, node)?);
    let explainer = at_node.explainer();
    let here = &explainer.tree.nodes[node];
    let NodeQuestion { question, gap, .. } = &trial.asked;
    let card = |(place, child)| cards.child_card(place, child, question, *gap, place);
    let score = shown_score(&names, here, trial.score);
    Ok(TrialView {
        choice: explainer.choice(&trial.asked),
        question: names.question(question, *gap),
        whole_question: names.whole_question(question, *gap),
        threshold: if let Test::AtMost { threshold, .. } = question.test { Some(threshold) } else { None },
        groups: (0..trial.children.len()).filter_map(|child| Some(question.test.group(child)?.to_vec())).collect(),
        children: trial.children.iter().enumerate().map(card).collect(),
        score,
        score_text: match names.counts_mistakes(here) {
            true => {
                message!("mistakes", count = rows(trial.children.iter().map(Node::training_loss).sum()))
            }
            false => {
                message!("measured", measure = sweep_merit(&names).name(), value = names.wording.measure(score))
            }
        },
        arithmetic: names.arithmetic(here, &trial),
        remarks: names.on_trial(here, &trial, &study.options),
    })
}

fn rival(names: &Names, explainer: &Explainer, one: &ColumnBest, merit: f64, longest: f64) -> Rival {
    let (here, candidate) = (&explainer.tree.nodes[explainer.node], &one.ranked.candidate);
    let measure = |value: f64| names.wording.measure(tidy_gain(here, value));
    let condition = match (&one.asked, &candidate.kind) {
        (Some(asked), _) => names.condition(&asked.question, asked.gap),
        (None, &CandidateKind::Nothing(Some(code))) => {
            message!("condition-is-divides-nothing", value = names.category(candidate.column, code))
        }
        (None, _) => message!("condition-divides-nothing"),
    };
    Rival {
        column: candidate.column,
        condition,
        choice: one.asked.as_ref().map(|asked| explainer.choice(asked)),
        after: measure(here.impurity - candidate.score),
        gain: (names.merit() != Merit::SumOfGini).then(|| measure(candidate.score)),
        score: measure(merit),
        bar: merit / longest,
        wins: one.wins,
        ties: one.ranked.ties && !one.wins,
        under_average: one.ranked.under_average,
        undrawn: false,
        would_win: false,
    }
}
