//! The engine grows the naive learner's tree, by every fast path, whole or in slices, on all rows or on some.

use std::ops::RangeInclusive;
use std::rc::Rc;

use espalier::budget::{Budget, Slice};
use espalier::learn::{ClassWeights, Dataset, FastPaths, Growth, Options, Sample, prune};
use espalier::table::{Column, Roles, Task};
use espalier::tree::{Prediction, Tree};

use crate::naive::Learner;
use crate::random::{Case, Dice};
use crate::support::{for_seeds, near, path_to};

/// The naive learner takes too long over every division of more categories than this, to do so in every test.
const QUICK_TO_TRY: usize = 12;

#[test]
fn tiny_tables() {
    for_seeds(0, 2500, |dice| check(dice, 1..=14));
}

#[test]
fn small_tables() {
    for_seeds(1_000_000, 800, |dice| check(dice, 15..=80));
}

#[test]
fn hundreds_of_rows() {
    for_seeds(2_000_000, 80, |dice| check(dice, 100..=500));
}

#[test]
fn thousands_of_rows() {
    for_seeds(3_000_000, 12, |dice| check(dice, 1000..=3000));
}

#[test]
fn rows_and_classes_with_weights() {
    for_seeds(3_500_000, 700, |dice| {
        let most_rows = dice.pick(&[12, 12, 40, 40, 40, 200]);
        let case = Case::random(dice, 2..=most_rows);
        let choices: &[f64] = dice.pick(&[&[][..], &[1.0, 2.0, 3.0], &[0.1, 0.3, 1.7, 20.0], &[1e-9, 3e-9]]);
        let weights: Vec<f64> =
            (0..case.table.rows).filter(|_| !choices.is_empty()).map(|_| dice.pick(choices)).collect();
        let by_class: Vec<&str> = case.data().classes().iter().map(|_| dice.pick(&["1", "0.1", "0.3", "5"])).collect();
        let is_listed = case.task == Task::Classify && (weights.is_empty() || dice.chance(0.3));
        let case = if is_listed { case.with("class-weights", by_class.join(",")) } else { case };
        check_case(dice, case, &weights, QUICK_TO_TRY);
    });
}

/// Up to 16 categories every division is tried, and up to 255 a category fits in a byte.
#[test]
fn categories_on_either_side_of_each_limit() {
    for (count, tables) in [(12, 12), (13, 6), (16, 4), (17, 12), (255, 2), (256, 2)] {
        for_seeds(4_000_000, tables, |dice| {
            let has_blanks = count > 17;
            let cell = |row: usize| {
                (!row.is_multiple_of(7) || row < count || !has_blanks).then(|| format!("c{}", row % count))
            };
            let cells: Vec<_> = (0..(8 * count).min(600)).map(cell).collect();
            let classes = cells.iter().map(|_| Some(dice.pick(&["a", "b", "c", "d", "e", "f"])));
            let columns =
                [Column::categories("x", cells.iter().map(Option::as_deref)), Column::categories("y", classes)];
            check_case(dice, Case::classifying(columns.into()).with("max-depth", 2), &[], 16);
        });
    }
}

/// Here the rounding in a quick estimate is larger than the tolerance of a tie.
#[test]
fn large_and_nearly_pure_nodes() {
    const RUN: usize = 248 * 50;
    for_seeds(5_000_000, 18, |dice| {
        let rare: Vec<usize> = (0..dice.within(1..=3)).map(|_| dice.below(6 * RUN)).collect();
        let classes = (0..6 * RUN).map(|row| Some(if rare.contains(&row) { "b" } else { "a" }));
        let values = (0..6 * RUN).map(|row| (row / RUN) as f64);
        let case = Case::classifying(vec![Column::numbers("x", values), Column::categories("y", classes)]);
        let criterion = dice.pick(&["entropy", "entropy", "gini"]);
        check_case(dice, case.with("criterion", criterion).with("max-depth", 2), &[], QUICK_TO_TRY);
    });
}

/// A mean that rounded to the rare value would overflow the sums of distances from it.
#[test]
fn targets_that_are_adjacent_doubles() {
    for_seeds(5_500_000, 150, |dice| {
        let (rows, usual) = (dice.within(60..=400), dice.pick(&[0.1, 0.7, -3.3, 1e9 + 0.1]));
        let (odd_row, odd) = (dice.below(rows), dice.pick(&[f64::next_up(usual), f64::next_down(usual)]));
        let targets = Column::numbers("y", (0..rows).map(|row| if row == odd_row { odd } else { usual }));
        let case = Case::classifying(vec![Column::numbers("x", (0..rows).map(|row| row as f64)), targets]);
        let case = Case { task: Task::Regress, ..case };
        let data = case.data();
        let tree = grow(&data, &data.rows, case.options(), Budget::UNLIMITED);
        assert_eq!(tree.nodes[0].prediction, Prediction::Mean(usual), "{case}");
        assert!(tree.leaf_count() <= 3 && tree.predict(data.cells(odd_row as u32)) == Prediction::Mean(odd), "{case}");
    });
}

/// Too large for the naive learner, so the paths check one another, and routing checks the codes.
#[test]
fn every_path_agrees_on_tens_of_thousands_of_rows() {
    for_seeds(6_000_000, 5, |dice| {
        let case = Case::random(dice, 66_000..=80_000).with("thresholds", "midpoints");
        let (data, options) = (case.data(), case.options());
        let tree = grow(&data, &data.rows, options.clone(), Budget::until(&|| true));
        for fast_paths in forced_paths() {
            assert!(
                grow(&case.with_paths(fast_paths), &data.rows, options.clone(), Budget::UNLIMITED) == tree,
                "{fast_paths:?}\n{case}"
            );
        }
        let mut reached = vec![0; tree.nodes.len()];
        data.rows.iter().flat_map(|&row| tree.walk(data.cells(row))).for_each(|node| reached[node] += 1);
        assert!(tree.depth_first().all(|node| reached[node] == tree.nodes[node].rows), "{case}");
    });
}

#[allow(clippy::needless_update)]
fn forced_paths() -> [FastPaths; 8] {
    let close_values = FastPaths {
        few_values: 0,
        cells_for_screening: 0,
        rows_for_bins: 0,
        rows_a_class: 0,
        rows_to_hand_down: 0,
        most_pairs: 0,
        ..Default::default()
    };
    let exact_values = FastPaths { few_values: 255, rows_a_value: 1, ..close_values };
    [
        FastPaths { rows_for_bins: usize::MAX, ..close_values },
        FastPaths { bins_a_root: 0.0, ..close_values },
        FastPaths { bins_a_root: 100.0, ..close_values },
        FastPaths { cells_a_slot: 0.0, bins_a_root: 0.0, ..exact_values },
        FastPaths { cells_a_slot: 1e18, bins_a_root: 100.0, ..exact_values },
        FastPaths { most_pairs: usize::MAX, ..close_values },
        FastPaths { most_pairs: usize::MAX, ..exact_values },
        FastPaths { few_values: 5, ..exact_values },
    ]
}

fn check(dice: &mut Dice, rows: RangeInclusive<usize>) {
    let case = Case::random(dice, rows);
    check_case(dice, case, &[], QUICK_TO_TRY);
}

/// `weights` are by row of the table, or empty.
fn check_case(dice: &mut Dice, case: Case, weights: &[f64], tries_all_up_to: usize) {
    let (data, options) = (case.data(), case.options());
    let kept = dice.pick(&[1.0, 1.0, 0.7]);
    let rows: Vec<u32> = data.rows.iter().copied().filter(|&row| row == 0 || dice.chance(kept)).collect();
    let sample = |rows: &[u32]| Sample {
        weights: rows.iter().filter_map(|&row| weights.get(row as usize).copied()).collect(),
        ..Sample::of(&data, rows.to_vec())
    };
    let grow_on = |data: &Rc<Dataset>, budget| grow_sample(data, sample(&rows), options.clone(), budget);
    let tree = grow_on(&data, Budget::UNLIMITED);

    let by_class = options.class_weights.by_class(&data.target, &rows);
    let class_weights = if by_class.is_empty() { ClassWeights::None } else { ClassWeights::InOrder(by_class) };
    let preferred_group = |column, rows: &[u32]| engine_group(&case, &data, column, sample(rows), &class_weights);
    let mut learner = Learner::new(&data, options.clone(), &rows);
    learner.weights.iter_mut().zip(weights).for_each(|(of_class, own)| *of_class *= own);
    let expected = Learner { preferred_group: &preferred_group, tries_all_up_to, ..learner }.fit();
    assert_alike(&tree, &expected, &case);

    let in_slices = grow_on(
        &case.with_paths(FastPaths { cells_between_pauses: 0, ..FastPaths::default() }),
        Budget::until(&|| true),
    );
    assert!(in_slices == tree, "growth in slices differs\n{case}");
    for fast_paths in forced_paths() {
        let forced = grow_on(&case.with_paths(fast_paths), Budget::UNLIMITED);
        assert_alike(&forced, &expected, &format_args!("{fast_paths:?}\n{case}"));
        assert!(forced == tree, "the last bits differ under {fast_paths:?}\n{case}");
    }
}

pub fn grow(data: &Rc<Dataset>, rows: &[u32], options: Options, budget: Budget) -> Tree {
    grow_sample(data, Sample::of(data, rows.to_vec()), options, budget)
}

pub fn grow_sample(data: &Rc<Dataset>, sample: Sample, options: Options, budget: Budget) -> Tree {
    let alpha = options.ccp_alpha;
    let mut growth = Growth::new(data, sample, options.into());
    loop {
        match growth.advance(budget).unwrap() {
            Slice::Paused(done) => assert!((0.0..=1.0).contains(&done), "progress is {done}"),
            Slice::Done(mut tree) => {
                prune::by_cost(&mut tree, alpha);
                return tree;
            }
        }
    }
}

/// The first group of the division that the engine takes when it has only this column and this sample.
fn engine_group(case: &Case, data: &Dataset, column: usize, sample: Sample, weights: &ClassWeights) -> Vec<u32> {
    let roles = Roles { features: vec![column], ..case.roles() };
    let alone = Dataset::sharing(data.table.clone(), data.index.clone(), &roles).unwrap();
    let options = Options { max_depth: Some(1), min_gain: None, max_leaves: None, ccp_alpha: 0.0, ..case.options() };
    let stump = grow_sample(&alone, sample, Options { class_weights: weights.clone(), ..options }, Budget::UNLIMITED);
    stump.nodes[0].split.as_ref().and_then(|split| split.question.test.group(0)).unwrap_or_default().to_vec()
}

/// Node for node, in the order of growth.
pub fn assert_alike(tree: &Tree, expected: &Tree, context: &dyn std::fmt::Display) {
    for (found, wanted) in tree.depth_first().zip(expected.depth_first()) {
        let (a, b) = (&tree.nodes[found], &expected.nodes[wanted]);
        let same_prediction = match (a.prediction, b.prediction) {
            (Prediction::Mean(a), Prediction::Mean(mean)) => near(a, mean, b.impurity.sqrt() + mean.abs() * 1e-5),
            (a, b) => a == b,
        };
        let same_split = match (a.live_split(), b.live_split()) {
            (Some(ours), Some(theirs)) => ours.question == theirs.question && near(ours.gain, theirs.gain, b.impurity),
            _ => true,
        };
        let same = (a.depth, a.rows, &a.counts, a.stop) == (b.depth, b.rows, &b.counts, b.stop);
        let same_weights = a.class_weights().zip(b.class_weights()).all(|(ours, theirs)| near(ours, theirs, b.weight));
        assert!(
            same && same_weights
                && near(a.weight, b.weight, b.weight)
                && same_prediction
                && same_split
                && near(a.impurity, b.impurity, b.impurity),
            "at {:?}\n   found {a:?}\nexpected {b:?}\n{context}",
            tree.way_to(found)
        );
    }
    let order = |tree: &Tree| -> Vec<Vec<usize>> { tree.steps().into_iter().map(|node| path_to(tree, node)).collect() };
    assert_eq!(order(tree), order(expected), "the steps differ\n{context}");
}
