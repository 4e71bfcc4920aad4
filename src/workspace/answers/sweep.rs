//! How one column's questions score at a node: each threshold, or each category.

use super::cards::Cards;
use super::explain::{names_for, shown_score, sweep_merit};
use crate::budget::may_pause;
use crate::explain::{Explainer, Trial};
use crate::learn::numbers::extent;
use crate::learn::split::{Candidate, CandidateKind};
use crate::learn::{Blanks, Choice};
use crate::message;
use crate::message::figures::Wording;
use crate::table::{BLANK, Task, Values};
use crate::thin::thin;
use crate::tree::Node;
use crate::words::Names;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::node_sample::{self, NodeSample};
use crate::workspace::protocol::{CategoryView, CutView, Dot, SweepView};
use crate::workspace::study::Study;

const CUTS_DRAWN: usize = 1000;
const DOTS_DRAWN: usize = 600;
const BINS: usize = 60;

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
