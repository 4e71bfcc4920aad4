//! Which rows are drawn as dots, and where each ends.

use std::collections::BTreeMap;

use super::cards::Cards;
use crate::evaluate::{TestSet, TestTable};
use crate::learn::numbers::extent;
use crate::table::Task;
use crate::thin::thin;
use crate::tree::Prediction;
use crate::words::scores;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{AxisEnd, DotsView, NodeRecord, RowDot, WhichDots};
use crate::workspace::study::Study;

const MOST_DOTS: usize = 640;
/// The dots of a longer table are picked from this many of its rows.
const MOST_CANDIDATES: usize = 8 * MOST_DOTS;

pub(super) fn dots(study: &Study, which: &WhichDots) -> Outcome<DotsView> {
    let cards = Cards::of(study)?;
    let own = |rows: &[u32]| TestSet { table: TestTable::Own(study.data.clone()).into(), rows: rows.to_vec() };
    match which {
        WhichDots::Training => Ok(pick(&cards, &own(&cards.fitted.training.rows))),
        WhichDots::HeldOut => {
            let Some(fold) = study.key(study.spec.tree).fold.filter(|_| !study.data.is_residual) else {
                return Ok(pick(&cards, &own(&[])));
            };
            let held_out = study.holdout.test_set(fold);
            Ok(DotsView { records: records(&cards, &held_out), ..pick(&cards, &held_out) })
        }
        WhichDots::Tried { node, choice } => study.with_node(*node, |scene| {
            let trial = scene.trial(choice).ok_or(Error::DividesNothing)?;
            let (question, mut view) = (&trial.asked.question, pick(&cards, &own(&cards.fitted.training.rows)));
            view.dots.retain_mut(|dot| {
                let cell = study.data.cells(dot.row);
                let Some(child) = question.child_in_growth(trial.surrogates.as_deref(), &cell) else { return false };
                dot.node = child;
                cards.fitted.tree.walk(cell).any(|passed| passed == *node)
            });
            Ok(view)
        }),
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
        RowDot { row, node, truth, tone }
    };
    let end = |value| AxisEnd { value, text: cards.names.wording.amount(value) };
    let axis = || {
        let (low, high) = extent(all.rows.iter().map(|&row| table.truth(row)).chain([cards.scale.0, cards.scale.1]));
        (end(low), end(high))
    };
    DotsView { dots: (0..count).map(dot).collect(), rows_per_dot, axis: is_numeric.then(axis), records: Vec::new() }
}

fn records(cards: &Cards, held_out: &TestSet) -> Vec<NodeRecord> {
    let (tree, names) = (&cards.fitted.tree, cards.names);
    let mut tallies: BTreeMap<usize, (usize, f64)> = BTreeMap::new();
    for (&row, node) in held_out.rows.iter().zip(held_out.ends(tree)) {
        let (rows, loss) = tallies.entry(node).or_default();
        *rows += 1;
        *loss += held_out.table.loss(row, tree.nodes[node].prediction);
    }
    let record = |rows: usize, loss: f64| match names.data.task() {
        Task::Regress => scores::brief_loss(names.wording, Task::Regress, rows, loss),
        Task::Classify => scores::record(names.wording, rows, loss as usize),
    };
    tallies.into_iter().map(|(node, (rows, loss))| NodeRecord { node, record: record(rows, loss) }).collect()
}
