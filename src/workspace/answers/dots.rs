//! Which rows are drawn as dots, and where each ends.

use std::collections::BTreeMap;

use super::cards::Cards;
use super::member::relative_sizes;
use crate::evaluate::{TestSet, TestTable};
use crate::learn::numbers::extent;
use crate::learn::{Method, Sample};
use crate::table::{Cell, Task};
use crate::thin::thin;
use crate::tree::{Prediction, Visit};
use crate::words::scores;
use crate::workspace::error::Outcome;
use crate::workspace::node_sample;
use crate::workspace::protocol::{AxisEnd, DotsView, NodeRecord, RowDot, WhichDots};
use crate::workspace::study::Study;

const MOST_DOTS: usize = 640;
/// The dots of a longer table are picked from this many of its rows.
const MOST_CANDIDATES: usize = 8 * MOST_DOTS;
/// A smaller part of a row could not be seen.
const LEAST_PART: f64 = 0.01;
/// In times the usual area. A larger dot would cover its neighbours.
const LARGEST_DOT: f64 = 2.2;

pub(super) fn dots(study: &Study, which: &WhichDots) -> Outcome<DotsView> {
    let cards = Cards::of(study)?;
    let own = |rows: &[u32]| TestSet { table: TestTable::Own(study.data.clone()).into(), rows: rows.to_vec() };
    match which {
        WhichDots::Training => {
            let Sample { rows, weights, .. } = &cards.fitted.training;
            let mut view = pick(&cards, &own(rows));
            if study.ensemble.is_some_and(|it| it.method == Method::AdaBoost) {
                let places = view.dots.iter().map(|dot| rows.partition_point(|&row| row < dot.row)).collect();
                let sizes = relative_sizes(weights, places, LARGEST_DOT);
                view.dots.iter_mut().zip(sizes).for_each(|(dot, size)| dot.size = Some(size));
            }
            Ok(view)
        }
        WhichDots::HeldOut => {
            let Some(fold) = study.key(study.spec.tree).fold.filter(|_| !study.data.is_residual) else {
                return Ok(pick(&cards, &own(&[])));
            };
            let held_out = study.holdout.test_set(fold);
            Ok(DotsView { records: records(&cards, &held_out), ..pick(&cards, &held_out) })
        }
        WhichDots::Tried { node, choice } => {
            let trial = node_sample::trial(study, *node, choice)?;
            let (question, mut view) = (&trial.asked.question, pick(&cards, &own(&cards.fitted.training.rows)));
            let (tree, whole) = (&cards.fitted.tree, trial.children.iter().map(|child| child.weight).sum::<f64>());
            // Copies of a row are dots of their own, but the parts of a shared one are not.
            view.dots.dedup_by(|dot, first| dot.row == first.row && dot.node != first.node);
            for dot in std::mem::take(&mut view.dots) {
                let cell = study.data.cells(dot.row);
                let Some(visit) = tree.visits(0, &cell).find(|visit| visit.node == *node) else { continue };
                let taken = question.child_in_growth(trial.surrogates.as_deref(), &cell);
                for (place, child) in trial.children.iter().enumerate() {
                    let is_shared = trial.sharing.is_some() && cell(question.column) == Cell::Blank;
                    let share = if is_shared { child.weight / whole } else { (taken == Some(place)).into() };
                    view.dots.extend((share > 0.0).then_some(RowDot { node: place, part: visit.part * share, ..dot }));
                }
            }
            Ok(view)
        }
    }
}

/// 1 to 9, then 10, 20 and so on.
fn rows_per_dot(rows: usize) -> usize {
    let least = rows.div_ceil(MOST_DOTS).max(1);
    least.next_multiple_of(10_usize.pow(least.ilog10()))
}

/// Takes rows at even steps along the leaves and their classes, so that each pile keeps its size and its mix.
fn pick(cards: &Cards, all: &TestSet) -> DotsView {
    let (tree, table, is_numeric) = (&cards.fitted.tree, &all.table, cards.names.data.task() == Task::Regress);
    let rows_per_dot = rows_per_dot(all.rows.len());
    let candidates = TestSet { table: table.clone(), rows: thin(&all.rows, MOST_CANDIDATES).collect() };
    let mut order = vec![0; tree.nodes.len()];
    tree.depth_first().enumerate().for_each(|(place, node)| order[node] = place);
    let mut ends: Vec<(u32, usize)> = candidates.rows.iter().copied().zip(candidates.ends(tree)).collect();
    tiny_sort::stable::sort_by(&mut ends, |a, b| {
        order[a.1].cmp(&order[b.1]).then(table.truth(a.0).total_cmp(&table.truth(b.0)))
    });

    let count = all.rows.len().div_ceil(rows_per_dot);
    let dot = |place: usize| {
        let (row, node) = ends[(2 * place + 1) * ends.len() / (2 * count)];
        let truth = table.truth(row);
        let tone = cards.tone(if is_numeric { Prediction::Mean(truth) } else { Prediction::Class(truth as usize) });
        let cell = table.cells(row);
        let parts = tree.visits(node, &cell).filter(|visit| visit.ends && visit.part >= LEAST_PART);
        parts.map(|Visit { node, part, .. }| RowDot { row, node, part, truth, tone, size: None }).collect::<Vec<_>>()
    };
    let end = |value| AxisEnd { value, text: cards.names.wording.amount(value) };
    let axis = || {
        let (low, high) = extent(all.rows.iter().map(|&row| table.truth(row)).chain([cards.scale.0, cards.scale.1]));
        (end(low), end(high))
    };
    DotsView {
        dots: (0..count).flat_map(dot).collect(),
        rows_per_dot,
        axis: is_numeric.then(axis),
        records: Vec::new(),
    }
}

fn records(cards: &Cards, held_out: &TestSet) -> Vec<NodeRecord> {
    let (tree, names) = (&cards.fitted.tree, cards.names);
    let mut tallies: BTreeMap<usize, (f64, f64)> = BTreeMap::new();
    for (&row, end) in held_out.rows.iter().zip(held_out.ends(tree)) {
        for Visit { node, part, .. } in tree.visits(end, &held_out.table.cells(row)).filter(|visit| visit.ends) {
            let (rows, loss) = tallies.entry(node).or_default();
            *rows += part;
            *loss += part * held_out.table.loss(row, tree.nodes[node].prediction);
        }
    }
    let record = |rows: f64, loss: f64| match names.data.task() {
        Task::Regress => scores::brief_loss(names.wording, Task::Regress, 1, loss / rows),
        Task::Classify => scores::record(names.wording, rows, loss),
    };
    tallies.into_iter().map(|(node, (rows, loss))| NodeRecord { node, record: record(rows, loss) }).collect()
}
