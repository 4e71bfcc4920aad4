//! Scores, curves and pruning equal what retraining from nothing and predicting row by row gives.

use espalier::budget::Budget;
use espalier::evaluate::{PooledScore, Testing};
use espalier::learn::{Options, Settings};
use espalier::message::Message;
use espalier::table::Task;
use espalier::tree::{Stop, Tree};
use espalier::workspace::protocol::{CurvePoint, MistakesView, Request, WhichRows};

use crate::desk::{Desk, ask};
use crate::explanations::{calculate, result};
use crate::random::Case;
use crate::support::{for_seeds, guess, loss, near, path_to, rows_through};

/// The mean accuracy, or the root mean squared error, of these pairs of rows and losses.
fn pooled(desk: &Desk, folds: &[(usize, f64)]) -> f64 {
    let sum = |of: &dyn Fn(f64, f64) -> f64| folds.iter().map(|&(rows, loss)| of(rows as f64, loss)).sum::<f64>();
    match desk.data.task() {
        Task::Classify => sum(&|rows, loss| 1.0 - loss / rows) / folds.len() as f64,
        Task::Regress => (sum(&|_, loss| loss) / sum(&|rows, _| rows)).sqrt(),
    }
}

fn held_out(desk: &Desk, options: Options) -> Vec<(usize, f64)> {
    let test =
        |(rows, held): &(Vec<u32>, Vec<u32>)| (held.len(), loss(&desk.data, &desk.grow(rows, options.clone()), held));
    desk.folds().iter().map(test).collect()
}

/// From the nodes, since a large mean is stored less exactly than the distances from it are known.
fn training_loss(tree: &Tree) -> f64 {
    tree.depth_first().map(|node| &tree.nodes[node]).filter_map(|node| node.stop.map(|_| node.training_loss())).sum()
}

fn agrees(desk: &Desk, found: f64, expected: f64) -> bool {
    near(found, expected, if desk.data.task() == Task::Classify { 1.0 } else { 100.0 * expected })
}

#[test]
fn scores_and_mistakes_are_those_of_each_folds_own_tree() {
    for_seeds(0, 400, |dice| {
        let mut desk = Desk::random(dice);
        let expected = held_out(&desk, desk.options());
        let Some(scores) = ask!(desk, Scores, curves: dice.chance(0.5)) else { return assert!(expected.is_empty()) };
        assert_eq!(scores.folds.len(), expected.len());
        for (fold, &one) in scores.folds.iter().zip(&expected) {
            assert!(fold.rows == one.0 && agrees(&desk, fold.score.value, pooled(&desk, &[one])), "{desk}");
        }
        assert!(agrees(&desk, scores.overall.value, pooled(&desk, &expected)), "{desk}");
        let unweighted_root = Options { max_depth: Some(0), class_weights: Default::default(), ..desk.options() };
        let root = desk.grow(&desk.main_rows().0, unweighted_root);
        let guessing: Vec<_> =
            desk.folds().iter().map(|(_, held)| (held.len(), loss(&desk.data, &root, held))).collect();
        assert!(agrees(&desk, scores.baseline.value, pooled(&desk, &guessing)), "{desk}");

        let mut judged = Vec::new();
        for (fold, (training, held)) in desk.folds().iter().enumerate() {
            let tree = desk.grow(training, desk.options());
            judged.extend(held.iter().map(|&row| (row as usize, desk.data.truth(row), guess(&desk.data, &tree, row))));
            assert!(held.iter().all(|&row| scores.strip[row as usize] == Some(fold)));
        }
        judged.sort_by_key(|one| one.0);
        match ask!(desk, Mistakes, training: false).unwrap() {
            MistakesView::Numbers { points, .. } => {
                assert!(points.iter().map(|p| (p.row, p.actual, p.predicted)).eq(judged))
            }
            MistakesView::Classes { matrix, precision, recall, .. } => {
                let [actual, predicted] = [dice.pick(&judged).1, dice.pick(&judged).2];
                let count = |holds: &dyn Fn(f64, f64) -> bool| judged.iter().filter(|j| holds(j.1, j.2)).count() as f64;
                let in_cell = count(&|a, p| (a, p) == (actual, predicted));
                let share = |class, of: f64| Some(count(&|a, p| (a, p) == (class, class)) / of);
                assert_eq!(
                    recall[actual as usize].as_ref().map(|one| one.value),
                    share(actual, count(&|a, _| a == actual))
                );
                assert_eq!(
                    precision[predicted as usize].as_ref().map(|one| one.value),
                    share(predicted, count(&|_, p| p == predicted))
                );
                assert_eq!(f64::from(matrix[actual as usize][predicted as usize]), in_cell, "{desk}");
                let which =
                    WhichRows::Judged { actual: actual as usize, predicted: predicted as usize, training: false };
                assert_eq!(ask!(desk, Rows, which: which, columns: vec![0], start: 0, count: 1).total as f64, in_cell);
            }
        }
    });
}

fn assert_retrains(desk: &Desk, point: &CurvePoint, options: Options) {
    let (rows, folds) = (desk.main_rows().0, held_out(desk, options.clone()));
    let tree = desk.grow(&rows, options);
    assert_eq!(point.leaves, tree.leaf_count(), "{point:?}\n{desk}");
    let training = pooled(desk, &[(rows.len(), training_loss(&tree))]);
    assert!(agrees(desk, point.training.value, training), "{point:?}, not {training}\n{desk}");
    assert_eq!(point.held_out.is_some(), !folds.is_empty());
    let expected = pooled(desk, &folds);
    assert!(point.held_out.iter().all(|held| agrees(desk, held.value, expected)), "{point:?}, not {expected}\n{desk}");
}

#[test]
fn the_depth_curve_equals_retraining_at_each_depth() {
    for_seeds(10_000, 250, |dice| {
        let mut desk = Desk::random(dice);
        let curves = ask!(desk, Curves);
        assert_eq!(curves.depths[0].setting, 0.0);
        assert!(
            desk.options().max_depth.is_none_or(|depth| curves.depths.iter().any(|p| p.setting == f64::from(depth)))
        );
        for point in &curves.depths {
            assert_retrains(&desk, point, Options { max_depth: Some(point.setting as u32), ..desk.options() });
        }
    });
}

#[test]
fn the_simplest_depth_is_the_first_within_a_standard_error_of_the_best() {
    for_seeds(15_000, 100, |dice| {
        let mut desk = Desk::of_case(&Case::random(dice, 40..=100));
        desk.spec.testing = Testing::default();
        let (curves, sign) = (ask!(desk, Curves), if desk.data.task() == Task::Classify { -1.0 } else { 1.0 });
        let badness = |point: &CurvePoint| sign * point.held_out.as_ref().unwrap().value;
        let best = curves.depths.iter().min_by(|a, b| badness(a).total_cmp(&badness(b))).unwrap();
        let folds = held_out(&desk, Options { max_depth: Some(best.setting as u32), ..desk.options() });
        let scores: Vec<f64> = folds.iter().map(|&fold| pooled(&desk, &[fold])).collect();
        let mean = scores.iter().sum::<f64>() / 5.0;
        let error = (scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 4.0 / 5.0).sqrt();
        let first = |slack: f64| curves.depths.iter().find(|p| badness(p) <= badness(best) + error * slack).unwrap();
        assert!((first(1.0001).setting..=first(0.9999).setting).contains(&curves.simplest_depth.unwrap()), "{desk}");
    });
}

#[test]
fn one_test_has_the_standard_error_of_a_share_or_of_normal_errors() {
    assert!(near(PooledScore::of(Task::Classify, 100, 20.0).standard_error(), 0.04, 1.0));
    assert!(near(PooledScore::of(Task::Regress, 50, 200.0).standard_error(), 0.2, 1.0));
}

#[test]
fn importance_weighs_each_gain_by_its_rows() {
    // Of the root's 4 × 3/8, p removes 1/2 and q the remaining 1.
    let mut desk = Desk::of_text("p,q,y\n0,0,a\n0,1,a\n1,0,a\n1,1,b\n", Settings::default());
    let shares: Vec<_> = ask!(desk, Tree).importances.iter().map(|one| (one.column, one.share)).collect();
    assert_eq!(shares, [(1, 2.0 / 3.0), (0, 1.0 / 3.0)]);
}

#[test]
fn the_pruning_path_equals_retraining_at_each_alpha() {
    for_seeds(20_000, 250, |dice| {
        let mut desk = Desk::random(dice);
        desk.spec.wording.decimals = 8;
        let (curves, tree) = (ask!(desk, Curves), desk.main_tree());
        let path = &curves.pruning;
        assert_eq!((path[0].least, path[path.len() - 1].leaves), (0.0, 1), "{desk}");
        assert!(path.windows(2).all(|p| p[0].setting < p[1].setting && p[0].leaves > p[1].leaves), "{path:?}\n{desk}");
        assert_eq!(path[curves.pruned_to].leaves, tree.leaf_count(), "{desk}");
        for point in path {
            assert_retrains(&desk, point, Options { ccp_alpha: point.setting, ..desk.options() });
        }
        let Some(weakest) = curves.weakest else { return assert_eq!(tree.leaf_count(), 1) };
        let next = path[curves.pruned_to + 1].least;
        let smaller = desk.grow(&desk.main_rows().0, Options { ccp_alpha: next, ..desk.options() });
        assert!(smaller.steps().iter().all(|&node| path_to(&smaller, node) != weakest.path), "{desk}");
        let shown = result(weakest.arithmetic.last().unwrap());
        assert!((shown - next).abs() <= 1e-9 * tree.nodes[0].impurity.max(1.0), "{shown} {next}\n{desk}");
        for cost in &weakest.arithmetic[..2] {
            let is_near = |sum: f64| (sum - result(cost)).abs() <= 1e-9 * tree.nodes[0].impurity.max(1.0);
            assert!(calculate(cost).is_none_or(is_near), "{cost:?}\n{desk}");
        }
    });
}

#[test]
fn the_running_line_counts_the_tree_as_it_stands_at_each_step() {
    for_seeds(30_000, 300, |dice| {
        let mut desk = Desk::random(dice);
        desk.spec.wording.errors = true;
        let (tree, (training, held), view) = (desk.main_tree(), desk.main_rows(), ask!(desk, Tree));
        let stories = ask!(desk, Cards, nodes: tree.steps()).into_iter().map(|card| card.story.unwrap());
        let lines: Vec<_> = [view.opening].into_iter().chain(stories).map(|story| story.running).collect();
        assert_eq!(lines.last(), Some(&view.finished));
        for (step, line) in lines.iter().enumerate() {
            let so_far = tree.after_steps(step);
            // "21 of 344 wrong (6.1%)", or "squared error 12.50 (MSE 1.25, RMSE 1.12)".
            let tells = |text: &Message, loss: f64| {
                let told: f64 = text.to_string().split(' ').find_map(|word| word.parse().ok()).unwrap();
                (told - loss).abs() <= 0.06 * loss.min(0.1) + 0.006 * loss * f64::from(loss > 1e11) + 1e-12 * loss
            };
            assert!(line.leaves.to_string().starts_with(&format!("{} lea", so_far.leaf_count())), "{line:?}\n{desk}");
            assert!(tells(&line.training, training_loss(&so_far)), "step {step}: {line:?}\n{desk}");
            assert!(desk.data.task() == Task::Regress || tells(&line.training, loss(&desk.data, &so_far, &training)));
            assert_eq!(line.test.is_some(), !held.is_empty());
            assert!(line.test.iter().all(|text| tells(text, loss(&desk.data, &so_far, &held))), "{line:?}\n{desk}");
        }
    });
}

#[test]
fn one_huge_value_does_not_hide_the_errors_that_remain() {
    let mut desk = Desk::of_text("x,y\n1,0.5\n2,2.5\n3,9000000000.5\n", Settings::default().with("max-depth", 1));
    assert!(ask!(desk, Tree).finished.training.to_string().starts_with("squared error 2.00 "));
    assert!(near(ask!(desk, Curves).pruning[0].training.value, (2.0f64 / 3.0).sqrt(), 1.0));
}

#[test]
fn reduced_error_pruning_cuts_each_branch_that_a_leaf_matches() {
    for_seeds(40_600, 200, |dice| {
        let mut desk = Desk::of_case(&Case::random(dice, 20..=70));
        desk.spec.testing = Testing::Share { share: 0.4, shuffle: true };
        let (mut tree, held) = (desk.main_tree(), desk.main_rows().1);
        let mut waiting = tree.steps();
        while let Some((node, prunes)) = Some(ask!(desk, Verdict)).and_then(|next| Some((next.node?, next.prune))) {
            assert!(waiting.contains(&node) && tree.nodes[node].children().all(|child| !waiting.contains(&child)));
            waiting.retain(|&other| other != node);
            let rows = rows_through(&desk.data, &tree, &held, node);
            let mut cut = tree.clone();
            cut.nodes[node].stop = Some(Stop::Pruned);
            let [before, after] = [&tree, &cut].map(|tree| loss(&desk.data, tree, &rows));
            assert_eq!(prunes, after <= before || near(after, before, before / 100.0), "node {node}\n{desk}");
            tree = if prunes { cut } else { tree };
            desk.spec.hand.verdicts += 1;
            assert_eq!(ask!(desk, Fit), tree.node_count(), "{desk}");
        }
        assert!(waiting.is_empty());
        let score = ask!(desk, Scores, curves: false).unwrap().overall.value;
        assert!(agrees(&desk, score, pooled(&desk, &[(held.len(), loss(&desk.data, &tree, &held))])), "{desk}");
    });
}

#[test]
fn a_second_file_scores_as_the_same_rows_set_aside_do() {
    for_seeds(50_000, 200, |dice| {
        let case = Case::random(dice, 20..=60);
        let rows: Vec<usize> = case.data().rows.iter().map(|&row| row as usize).collect();
        let (first, second) = rows.split_at(rows.len() * 2 / 3);
        let (mut whole, mut apart) = (Desk::of_case(&case.with_rows(&rows)), Desk::of_case(&case.with_rows(first)));
        let mut reordered = case.with_rows(second);
        reordered.table.columns.reverse();
        apart.load(1, &reordered.csv());
        whole.spec.testing = Testing::Rows { rows: format!("{}-{}", first.len() + 1, rows.len()) };
        apart.spec.testing = Testing::File { file: 1 };
        let [expected, found] = [&mut whole, &mut apart].map(|desk| {
            format!("{:?} {:?}", ask!(desk, Scores, curves: true).unwrap().folds, ask!(desk, Curves).depths)
        });
        assert_eq!(found, expected, "{whole}");
    });
}

#[test]
fn a_second_file_may_bring_new_classes_but_needs_the_columns_asked_about() {
    let mut desk = Desk::of_text("x,z,y\n1,1,a\n2,1,a\n3,1,b\n4,1,b\n", Settings::default());
    desk.load(1, "y,x\na,1\nc,4\n,2\nb,4\n");
    desk.spec.testing = Testing::File { file: 1 };
    let Some(MistakesView::Classes { classes, matrix, .. }) = ask!(desk, Mistakes, training: false) else { panic!() };
    assert_eq!((classes.concat(), matrix.concat()), ("abc".to_owned(), vec![1, 0, 0, 0, 1, 0, 0, 1, 0]));
    desk.load(2, "y,z\na,1\nb,1\n");
    desk.spec.testing = Testing::File { file: 2 };
    let request = Request::Scores { spec: desk.spec.clone(), curves: false };
    assert!(desk.reply(&request, Budget::UNLIMITED).unwrap_err().contains("no column “x”"));
}
