//! What holds for every tree, whatever the rules of growth say.

use espalier::budget::{Budget, Slice};
use espalier::learn::{Growth, Options, Sample, Settings, fit, prune};
use espalier::table::{Column, Table, Task, Values};
use espalier::tree::Tree;

use crate::oracle::assert_alike;
use crate::random::{Case, Dice};
use crate::support::{for_seeds, rows_through};

fn case(dice: &mut Dice) -> Case {
    let most = dice.pick(&[15, 60, 60, 400]);
    Case::random(dice, 2..=most)
}

fn tree_of(case: &Case) -> Tree {
    fit(&case.data(), &case.options()).unwrap()
}

#[test]
fn shuffling_the_rows_changes_nothing() {
    for_seeds(1400, 600, |dice| {
        let case = case(dice);
        let shuffled = case.with_rows(&dice.shuffled(case.table.rows));
        assert_alike(&tree_of(&shuffled), &tree_of(&case), &case);
    });
}

/// Not so under `mean` for values that differ only past 14 digits, where the average's last bit can decide its rounding.
#[test]
fn tripling_the_rows_changes_no_partition() {
    for_seeds(11_000, 1400, |dice| {
        let case = case(dice);
        let (options, rows) = (case.options(), case.table.rows);
        let tripled = case.with_rows(&(0..3 * rows).map(|row| row % rows).collect::<Vec<_>>());
        let tripled = tripled.with("min-split", 3 * options.min_split).with("min-leaf", 3 * options.min_leaf);
        let (tree, large, data) = (tree_of(&case), tree_of(&tripled), case.data());
        for &row in &data.rows {
            assert!(tree.walk(data.cells(row)).eq(large.walk(data.cells(row))), "row {row}\n{case}");
        }
    });
}

#[test]
fn counts_add_up_and_each_row_is_routed_to_the_leaf_that_counted_it() {
    for_seeds(20_000, 600, |dice| {
        let case = case(dice);
        let (tree, data) = (tree_of(&case), case.data());
        for at in tree.depth_first() {
            let (node, rows) = (&tree.nodes[at], rows_through(&data, &tree, &data.rows, at));
            assert_eq!(rows.len(), node.rows as usize, "{case}");
            for (class, &count) in node.counts.iter().enumerate() {
                assert_eq!(rows.iter().filter(|&&row| data.truth(row) == class as f64).count(), count as usize);
                assert!(
                    node.stop.is_some() || node.children().map(|c| tree.nodes[c].counts[class]).sum::<u32>() == count
                );
            }
            assert!(node.stop.is_some() || node.children().map(|c| tree.nodes[c].rows).sum::<u32>() == node.rows);
            assert!(node.children().all(|child| tree.nodes[child].parent == Some(at)), "{case}");
        }
    });
}

#[test]
fn a_shallow_tree_grown_on_is_the_deep_tree() {
    for_seeds(35_000, 300, |dice| {
        let case = case(dice).with("max-leaves", "none").with("ccp-alpha", 0);
        let (data, options) = (case.data(), case.options());
        let finish = |growth: &mut Growth| match growth.advance(Budget::UNLIMITED).unwrap() {
            Slice::Done(tree) => tree,
            Slice::Paused(_) => unreachable!(),
        };
        let max_depth = Some(dice.below(4) as u32).min(options.max_depth.or(Some(u32::MAX)));
        let mut shallow =
            Growth::new(&data, Sample::of(&data, data.rows.clone()), Options { max_depth, ..options.clone() }.into());
        let top = finish(&mut shallow);
        let deepened = finish(&mut Growth::deepening(&data, shallow.into_sample(), options.into(), top));
        assert!(deepened == tree_of(&case), "{case}");
    });
}

#[test]
fn a_deep_tree_cut_at_a_depth_is_the_tree_of_that_depth() {
    for_seeds(30_000, 300, |dice| {
        let (case, depth) = (case(dice), dice.below(5) as u32);
        let options = Options { max_depth: None, max_leaves: None, ccp_alpha: 0.0, ..case.options() };
        let cut = prune::to_depth(&fit(&case.data(), &options).unwrap(), depth);
        assert!(cut == fit(&case.data(), &Options { max_depth: Some(depth), ..options }).unwrap(), "{case}");
    });
}

#[test]
fn the_unit_of_a_numeric_target_changes_no_question() {
    for_seeds(40_100, 100, |dice| {
        let mut case = Case { task: Task::Regress, settings: Settings::default(), ..case(dice) }.with("max-depth", 5);
        let levels: Vec<f64> = (0..case.table.rows).map(|_| dice.below(9) as f64).collect();
        let mut questions = |base: f64, unit: f64| {
            *case.table.columns.last_mut().unwrap() = Column::numbers("y", levels.iter().map(|y| base + y * unit));
            let tree = tree_of(&case);
            tree.nodes.iter().map(|node| node.split.as_ref().map(|split| split.question.clone())).collect::<Vec<_>>()
        };
        let plain = questions(0.0, 1.0);
        for (base, unit) in [(1e15, 1.0), (1.0, f64::EPSILON), (0.0, 2f64.powi(400)), (0.0, 2f64.powi(-700))] {
            assert_eq!(questions(base, unit), plain, "from {base} in steps of {unit:e}");
        }
    });
}

#[test]
fn one_hot_gives_the_tree_of_zero_one_columns() {
    for_seeds(50_000, 300, |dice| {
        let case = case(dice).with("categories", "one-hot").with("thresholds", "midpoints");
        let case = match case.task {
            Task::Classify => case.with("criterion", dice.pick(&["gini", "entropy", "error", "gini-unweighted"])),
            Task::Regress => case,
        };
        let data = case.data();
        let mut columns = Vec::new();
        for &feature in &data.features {
            let column = &case.table.columns[feature];
            let Values::Categories { codes, .. } = &column.values else {
                columns.push(column.clone());
                continue;
            };
            let flag = |code: u32| Column::numbers("flag", codes.iter().map(|&other| f64::from(other == code)));
            columns.extend(data.categories_in(feature, &data.rows).into_iter().map(flag));
        }
        columns.push(case.table.columns[data.target_column].clone());
        let flags = Case { table: Table::new(columns), ..case.clone() };
        let outline = |tree: Tree| tree.nodes.into_iter().map(|n| (n.rows, n.counts, n.stop)).collect::<Vec<_>>();
        assert_eq!(outline(tree_of(&flags)), outline(tree_of(&case)), "{case}");
    });
}

#[test]
fn a_tree_can_be_thousands_deep() {
    let classes = (0..3000).map(|row| Some(["a", "b"][row % 2]));
    let case =
        Case::classifying(vec![Column::numbers("x", (0..3000).map(f64::from)), Column::categories("y", classes)]);
    let tree = tree_of(&case.with("max-depth", "none").with("ccp-alpha", 1e-9));
    assert_eq!((tree.depth(), tree.leaf_count()), (2999, 3000));
}

#[test]
fn scores_tie_within_a_trillionth_of_the_impurity_and_no_further() {
    let first_child = |nudge: f64| {
        let columns =
            vec![Column::numbers("x", [1.0, 2.0, 3.0, 4.0]), Column::numbers("y", [0.0, 1.0, 1.0, 2.0 + nudge])];
        tree_of(&Case { task: Task::Regress, ..Case::classifying(columns) }).nodes[1].rows
    };
    assert_eq!([first_child(1e-13), first_child(1e-11)], [1, 3]);
}
