//! Why a node split as it did, and what another question would do.

use super::cards::Cards;
use super::surrogates::surrogates_view;
use crate::budget::may_pause;
use crate::explain::{ColumnBest, Explainer, Trial};
use crate::learn::numbers::extent;
use crate::learn::split::{Candidate, CandidateKind, NodeQuestion};
use crate::learn::{Blanks, Choice, Criterion, Tool};
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, rows};
use crate::table::{BLANK, Task, Values};
use crate::thin::thin;
use crate::tree::{Node, Stop, Test};
use crate::words::{Merit, Names, tidy_gain};
use crate::workspace::error::{Error, Outcome};
use crate::workspace::node_sample::{self, NodeSample};
use crate::workspace::protocol::{CategoryView, CutView, Dot, Explanation, Rival, SweepView, TrialView};
use crate::workspace::study::Study;

const RIVALS_LISTED: usize = 200;
const CUTS_DRAWN: usize = 1000;
const DOTS_DRAWN: usize = 600;
const BINS: usize = 60;

/// A score as people are shown it: the gain, or the unweighted sum itself.
fn shown_score(names: &Names, node: &Node, score: f64) -> f64 {
    tidy_gain(node, if names.criterion == Criterion::GiniUnweighted { node.impurity - score } else { score })
}

/// Under gain ratio a column's own questions are still compared by their gain.
fn sweep_merit(names: &Names) -> Merit {
    if names.merit() == Merit::GainRatio { Merit::Gain } else { names.merit() }
}

fn names_for<'a>(explainer: &Explainer<'a>, wording: Wording) -> Names<'a> {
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

#[inline(never)]
pub(super) fn sweep(study: &Study, node: usize, column: usize) -> Outcome<SweepView> {
    study.data.features.binary_search(&column).map_err(|_| Error::NoSuch("column"))?;
    let cards = Cards::of(study)?;
    let at_node = NodeSample::of(study, node)?;
    let explainer = at_node.explainer();
    if explainer.sample.rows.is_empty() {
        return Ok(SweepView::Category { categories: Vec::new() });
    }
    if let Some(answers) = study.data.table.columns[column].answers() {
        let choices = (0..answers.names.len() as u32).map(|category| Choice::Is { column, category });
        let view = |(code, trial): (u32, Option<Trial>)| {
            let name = Some(cards.names.one_answer(column, code));
            Some(CategoryView { code, card: cards.loose_card(code as usize, &trial?.children[1], name) })
        };
        let trials = node_sample::trials(study, node, choices.collect())?;
        return Ok(SweepView::Answers { categories: (0..).zip(trials).filter_map(view).collect() });
    }
    if let Values::Numbers(_) = &study.data.table.columns[column].values {
        let wording = study.spec.wording;
        return study.context.run((at_node.key.clone(), wording, column), message!("doing-tuning"), async move |_| {
            number_sweep(&at_node.explainer(), wording, column).await
        });
    }
    let trial = node_sample::trials(study, node, vec![Choice::Branches { column }])?.pop().flatten();
    let children = trial.map(|it| it.answered.map_or(it.children, |it| it.1.children));
    let children =
        children.unwrap_or_else(|| vec![Node { split: None, stop: None, ..explainer.tree.nodes[node].clone() }]);
    let view = |(place, (code, child)): (usize, (u32, &Node))| CategoryView {
        code,
        card: cards.loose_card(place, child, Some(cards.names.category(column, code))),
    };
    let mut codes = study.data.categories_in(column, &explainer.sample.rows);
    codes.retain(|&code| code != BLANK || study.options.blanks != Blanks::Surrogates);
    Ok(SweepView::Category { categories: codes.into_iter().zip(&children).enumerate().map(view).collect() })
}

async fn number_sweep(explainer: &Explainer<'_>, wording: Wording, column: usize) -> SweepView {
    let (names, here) = (names_for(explainer, wording), &explainer.tree.nodes[explainer.node]);
    let Explainer { data, options, .. } = explainer;
    let values = data.table.columns[column].as_numbers();
    let filled: Vec<u32> =
        explainer.sample.rows.iter().copied().filter(|&row| !values[row as usize].is_nan()).collect();
    let (low, high) =
        if filled.is_empty() { (0.0, 0.0) } else { extent(filled.iter().map(|&row| values[row as usize])) };
    let cuts = explainer.sweep(column).await;
    may_pause().await;
    let has_dots = filled.len() <= DOTS_DRAWN || data.task() == Task::Regress;
    let dot = |row: u32| Dot { value: values[row as usize], target: data.truth(row) };
    let mut bins = vec![vec![0; here.counts.len()]; if has_dots { 0 } else { BINS }];
    for Dot { value, target } in filled.iter().copied().filter(|_| !has_dots).map(dot) {
        let unit = if (high - low).is_finite() { 1.0 } else { 0.5 };
        let share = (value * unit - low * unit) / (high * unit - low * unit);
        bins[((share * BINS as f64) as usize).min(BINS - 1)][target as usize] += 1;
    }
    let mut remarks = Vec::from_iter(names.on_tied_thresholds(explainer, &cuts));
    if cuts.len() > CUTS_DRAWN {
        remarks.push(message!("remark-many-thresholds", count = cuts.len()));
    }
    if has_dots && filled.len() > DOTS_DRAWN {
        remarks.push(message!("remark-some-dots", drawn = DOTS_DRAWN, rows = filled.len()));
    }
    SweepView::Number {
        remarks,
        low,
        high,
        ticks: data.table.columns[column].ticks(low, high),
        blanks: if options.blanks == Blanks::Together { explainer.sample.rows.len() - filled.len() } else { 0 },
        merit: sweep_merit(&names),
        cuts: cut_views(&names, explainer, column, &cuts),
        dots: thin(&filled, if has_dots { DOTS_DRAWN } else { 0 }).map(dot).collect(),
        bins,
    }
}

/// Every cut or, of too many, the best of each stretch.
fn cut_views(names: &Names, explainer: &Explainer, column: usize, cuts: &[Candidate]) -> Vec<CutView> {
    let values = explainer.data.table.columns[column].as_numbers();
    let best_of = |stretch: &[Candidate]| {
        let best = stretch.iter().reduce(|best, cut| if cut.score > best.score { cut } else { best })?;
        let CandidateKind::Between { low_row, high_row, blanks, .. } = best.kind else { return None };
        Some((values[low_row], (values[high_row], blanks.unwrap_or(1), best.score)))
    };
    let stretches = cuts.chunks(cuts.len().div_ceil(CUTS_DRAWN).max(1));
    let (lows, rest): (Vec<f64>, Vec<_>) = stretches.filter_map(best_of).unzip();
    let thresholds = explainer.thresholds(column, lows.iter().zip(&rest).map(|(&low, rest)| (low, rest.0)));
    let view = |((threshold, row), (_, blanks, score))| CutView {
        threshold,
        score: shown_score(names, &explainer.tree.nodes[explainer.node], score),
        choice: Choice::Cut { column, row, blanks },
    };
    thresholds.into_iter().zip(explainer.first_rows(column, &lows)).zip(rest).map(view).collect()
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
