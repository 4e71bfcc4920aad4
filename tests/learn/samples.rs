//! Copies, weights and swapped targets, each against a table that says the same without them.

use espalier::budget::Budget;
use espalier::learn::{Options, Sample, Settings, Target, fit};
use espalier::table::{Column, Table, Task};
use espalier::tree::{Prediction, Tree};

use crate::oracle::{assert_alike, grow_sample};
use crate::random::{Case, settings};
use crate::support::for_seeds;

#[test]
fn k_copies_of_a_row_grow_the_tree_of_k_repeated_rows() {
    for_seeds(12_000_000, 400, |dice| {
        let case = Case::random(dice, 1..=300);
        let data = case.data();
        let copies = |&row: &u32| vec![row; dice.within(usize::from(row == 0)..=3)];
        let rows: Vec<u32> = data.rows.iter().flat_map(copies).collect();
        let repeated = case.with_rows(&rows.iter().map(|&row| row as usize).collect::<Vec<_>>());
        let of_copies = grow_sample(&data, Sample::of(&data, rows), case.options(), Budget::UNLIMITED);
        assert!(of_copies == fit(&repeated.data(), &case.options()).unwrap(), "{case}");
    });
}

#[test]
fn a_weight_of_k_differs_from_k_copies_only_in_the_counts_of_rows() {
    for_seeds(13_000_000, 400, |dice| {
        let case = Case::random(dice, 1..=200).with("thresholds", "midpoints").with("min-split", 2).with("min-leaf", 1);
        let case = case.with("class-weights", "none");
        let data = case.data();
        let times: Vec<usize> = data.rows.iter().map(|_| dice.within(1..=4)).collect();
        let copies = data.rows.iter().zip(&times).flat_map(|(&row, &times)| vec![row; times]).collect();
        let weights = times.iter().map(|&times| times as f64).collect();
        let [mut weighted, copied] =
            [Sample { weights, ..Sample::of(&data, data.rows.clone()) }, Sample::of(&data, copies)]
                .map(|sample| grow_sample(&data, sample, case.options(), Budget::UNLIMITED));
        assert_eq!(weighted.nodes[0].rows as usize, data.rows.len());
        for node in &mut weighted.nodes {
            (node.rows, node.counts) = (node.weight as u32, node.class_weights().map(|weight| weight as u32).collect());
        }
        assert_alike(&weighted, &copied, &case);
    });
}

#[test]
fn a_swapped_target_grows_the_tree_of_a_table_that_has_it() {
    for_seeds(14_000_000, 200, |dice| {
        let case = Case::random(dice, 1..=300);
        let residuals: Vec<f64> = (0..case.table.rows).map(|_| dice.share() - 0.5).collect();
        let mut columns = case.table.columns.clone();
        *columns.last_mut().unwrap() = Column::numbers("y", residuals.iter().copied());
        let settings = settings(dice, Task::Regress, residuals.len());
        let (plain, data) = (Case { table: Table::new(columns), task: Task::Regress, settings }, case.data());
        let sample =
            Sample { target: Target::Numbers(residuals.into()), ..Sample::of(&data, plain.data().rows.clone()) };
        let swapped = grow_sample(&data, sample, plain.options(), Budget::UNLIMITED);
        assert!(swapped == fit(&plain.data(), &plain.options()).unwrap(), "{case}");
    });
}

#[test]
fn weights_many_orders_of_magnitude_apart_still_give_finite_scores() {
    for_seeds(15_000_000, 300, |dice| {
        let case = Case::random(dice, 2..=100);
        let data = case.data();
        let weights = data.rows.iter().map(|_| dice.pick(&[1.0, 1e-8, 1e-17, 1e-40, 1e-200])).collect();
        let sample = Sample { weights, ..Sample::of(&data, data.rows.clone()) };
        for node in grow_sample(&data, sample, case.options(), Budget::UNLIMITED).nodes {
            assert!(node.weight > 0.0 && node.impurity.is_finite(), "{node:?}\n{case}");
            assert!(node.split.as_ref().is_none_or(|split| split.gain.is_finite()), "{node:?}\n{case}");
        }
    });
}

fn with_rare_class(class_weights: &str, options: impl Fn(Options) -> Options) -> Result<Tree, String> {
    let classes = (0..10).map(|row| Some(if row < 8 { "No" } else { "a=b" }));
    let case = Case::classifying(vec![Column::numbers("x", (0..10).map(f64::from)), Column::categories("y", classes)]);
    let given = Settings::default().with("class-weights", class_weights).options(Task::Classify);
    given.and_then(|given| fit(&case.data(), &options(given))).map_err(|error| error.to_string())
}

#[test]
fn class_weights_sway_predictions_while_limits_count_rows() {
    for list in ["No=1, a=b=5", "a=b=5", "1,5"] {
        let tree = with_rare_class(list, |options| Options { min_leaf: 3, max_depth: Some(1), ..options }).unwrap();
        let root = &tree.nodes[0];
        assert_eq!((root.prediction, root.rows, &root.weight_by_class), (Prediction::Class(1), 10, &vec![8.0, 10.0]));
        assert_eq!(tree.nodes[2].counts, [1, 2], "two rows weigh 10, but are too few for a leaf");
    }
    let balanced = with_rare_class("Balanced", |options| options).unwrap();
    assert_eq!(balanced.nodes[0].weight_by_class, [5.0, 5.0]);
}

#[test]
fn class_weights_that_do_not_fit_are_refused() {
    let refusals = [
        ("no=2", "no class “no”"),
        ("No=2,No=3", "two weights"),
        ("1,2,3", "The list has 3, and the target has 2"),
        ("No=0", "from 0.0001"),
        ("1,nan", "from 0.0001"),
        ("", "from 0.0001"),
    ];
    for (list, reason) in refusals {
        let error = with_rare_class(list, |options| options).unwrap_err();
        assert!(error.contains(reason), "{list}: {error}");
    }
    let error = Settings::default().with("class-weights", "balanced").options(Task::Regress).unwrap_err();
    assert!(error.to_string().contains("the target is a number"));
}
