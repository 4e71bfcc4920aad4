//! Choosing a setting, and pruning, without the test rows.

use espalier::budget::Budget;
use espalier::evaluate::{Folds, PooledScore, Testing};
use espalier::learn::{Settings, Tunable};
use espalier::workspace::protocol::{Answer, Request, WhichTree};

use crate::desk::{Desk, ask};
use crate::random::{Case, Dice};
use crate::support::{for_seeds, loss, near};

fn by_number(rows: &[u32]) -> Testing {
    Testing::Rows { rows: rows.iter().map(|row| format!("{},", row + 1)).collect() }
}

/// A table whose rows all have a target, with the numbers of its rows.
fn complete_case(dice: &mut Dice) -> (Case, Vec<usize>) {
    let case = Case::random(dice, 30..=70).with("class-weights", "none");
    let rows: Vec<usize> = case.data().rows.iter().map(|&row| row as usize).collect();
    (case.with_rows(&rows), (0..rows.len()).collect())
}

/// Its first five rows are the test rows.
fn tuning(dice: &mut Dice, case: &Case) -> Desk {
    let mut desk = Desk::of_case(case);
    (desk.spec.testing, desk.spec.seed) = (by_number(&[0, 1, 2, 3, 4]), dice.below(100) as u32);
    desk.spec.tune = Some(dice.pick(&[Tunable::MaxDepth, Tunable::MaxLeaves, Tunable::CcpAlpha]));
    desk.spec.validation = match dice.below(3) {
        0 => Testing::Share { share: 0.3, shuffle: true },
        1 => by_number(&[3, 4, 5, 7, 9, 11, 13]),
        _ => Testing::Folds { count: dice.within(2..=4), shuffle: true },
    };
    desk
}

fn into_ensemble(dice: &mut Dice, desk: &mut Desk) {
    desk.spec.settings = Settings::default().with("ensemble", dice.pick(&["forest", "boosting"])).with("trees", 4);
    (desk.spec.tune, desk.spec.hand.verdicts) = (Some(dice.pick(Tunable::ALL)), 0);
}

#[test]
fn changing_the_test_rows_never_changes_what_is_tuned_or_pruned() {
    for_seeds(170_000, 80, |dice| {
        let (case, mut rows) = complete_case(dice);
        let mut desk = tuning(dice, &case);
        if !matches!(desk.spec.validation, Testing::Folds { .. }) {
            (desk.spec.hand.verdicts, desk.spec.hand.stops_early) = (100, dice.chance(0.5));
        }
        match dice.below(5) {
            0 => into_ensemble(dice, &mut desk),
            1 => {
                (desk.spec.settings, desk.spec.tune) =
                    (Settings::recipe("rpart").with("min-split", 4).with("min-leaf", 2), Some(Tunable::Cp))
            }
            2 if !desk.data.classes().is_empty() => desk.spec.settings = Settings::recipe("j48"),
            _ => {}
        }
        let count = rows.len();
        rows[..5].fill_with(|| dice.below(count));
        let mut changed = Desk::of_case(&case.with_rows(&rows));
        changed.spec = desk.spec.clone();
        let [before, after] = [&mut desk, &mut changed].map(|desk| {
            let tree = ask!(desk, Tree);
            format!("{:?} {:?} {:?}", ask!(desk, Tuning), tree.settings, tree.outline.rows)
        });
        assert_eq!(before, after, "{desk}");
    });
}

#[test]
fn each_value_is_scored_as_its_own_trees_are_and_the_best_grows_the_tree() {
    for_seeds(171_000, 50, |dice| {
        let case = complete_case(dice).0;
        let mut desk = tuning(dice, &case);
        let (view, others) = (ask!(desk, Tuning), desk.data.within(desk.main_rows().0));
        let folds = Folds::draw(&others, &desk.spec.validation, desk.spec.seed).unwrap();
        let (name, task) = (desk.spec.tune.unwrap().name(), others.task());
        let options = |value: f64| case.settings.clone().with(name, value).options(task).unwrap();
        let score = |value: f64| {
            let mut pool = PooledScore::new(task);
            for fold in 0..folds.count {
                let (tree, held) =
                    (desk.grow(&folds.training(&others, Some(fold)), options(value)), folds.held_out(&others, fold));
                pool.add(held.len(), loss(&others, &tree, &held));
            }
            pool
        };
        let best = score(view.tried[view.chosen].value).badness();
        for (place, tried) in view.tried.iter().enumerate() {
            let own = score(tried.value);
            assert!(near(tried.score.value, own.score(), 100.0 * own.score()), "{tried:?}\n{desk}");
            let loses = own.badness() > best || (place >= view.chosen && near(own.badness(), best, best));
            assert!(loses, "{view:?}\n{desk}");
        }
        let training = folds.training(&others, (folds.count == 1).then_some(0));
        let tree = desk.grow(&training, options(view.tried[view.chosen].value));
        let shown = ask!(desk, Tree);
        assert_eq!((shown.node_count, shown.outline.rows.0[0]), (tree.node_count(), tree.nodes[0].rows), "{desk}");
        assert_eq!(view.sets.training + view.sets.validation + view.sets.test, desk.data.rows.len());
    });
}

#[test]
fn each_fold_tunes_as_if_its_rows_were_set_aside_however_the_work_is_sliced() {
    for_seeds(172_000, 16, |dice| {
        let case = complete_case(dice).0;
        let mut desk = tuning(dice, &case);
        (desk.spec.testing, desk.spec.validation) = (Testing::Folds { count: 3, shuffle: true }, Testing::default());
        if dice.chance(0.3) {
            into_ensemble(dice, &mut desk);
        }
        let request = Request::Scores { spec: desk.spec.clone(), curves: false };
        let Ok(Answer::Scores(Some(nested))) = desk.reply(&request, Budget::until(&|| true)) else { panic!("{desk}") };
        if !desk.spec.settings.options.contains_key("ensemble") {
            let curves = ask!(desk, Curves);
            for curve in [curves.depths, curves.pruning] {
                assert!(curve.iter().any(|it| it.held_out.as_ref().unwrap().value == nested.overall.value), "{desk}");
            }
        }
        let whole = desk.spec.clone();
        for (fold, (_, held)) in desk.folds().iter().enumerate() {
            desk.spec = whole.clone();
            desk.spec.tree = WhichTree::Fold { fold };
            let as_fold = format!("{:?}", ask!(desk, Tree).settings);
            desk.spec.testing = by_number(held);
            assert_eq!(format!("{:?}", ask!(desk, Tree).settings), as_fold, "{desk}");
            assert_eq!(ask!(desk, Scores, curves: false).unwrap().overall.value, nested.folds[fold].score.value);
        }
    });
}

/// `x` alone does not help the validation rows, but `x` and then `z` do. Under `x` = 1, `z` only ties.
#[test]
fn verdicts_can_keep_a_tie_and_can_stop_growth_early() {
    let training = "0,0,a\n0,0,a\n0,0,a\n0,0,a\n0,1,b\n1,0,b\n1,0,b\n1,0,b\n1,1,a\n";
    let mut desk = Desk::of_text(&format!("x,z,y\n{training}0,1,b\n1,0,b\n1,0,a\n0,0,b\n"), Settings::default());
    (desk.spec.validation, desk.spec.testing) = (by_number(&[9, 10, 11]), by_number(&[12]));
    desk.spec.hand.verdicts = 100;
    let mut leaves = |stops_early, keeps_ties| {
        (desk.spec.hand.stops_early, desk.spec.hand.keeps_ties) = (stops_early, keeps_ties);
        ask!(desk, Tree).leaf_count
    };
    assert_eq!([leaves(false, false), leaves(false, true), leaves(true, false), leaves(true, true)], [3, 4, 1, 4]);
    assert_eq!(ask!(desk, Scores, curves: false).unwrap().validation.unwrap().text.to_string(), "2 of 3");
}

#[test]
fn each_cp_is_scored_as_a_tree_grown_with_it_is() {
    for_seeds(173_000, 20, |dice| {
        let mut desk = Desk::of_case(&complete_case(dice).0);
        let settings = Settings::recipe("rpart").with("min-split", 4).with("min-leaf", 2).with("cp", 0);
        let rows = by_number(&Vec::from_iter(0..12));
        (desk.spec.settings, desk.spec.tune, desk.spec.validation) =
            (settings.clone(), Some(Tunable::Cp), rows.clone());
        let tried = ask!(desk, Tuning).tried;
        (desk.spec.tune, desk.spec.validation, desk.spec.testing) = (None, Testing::default(), rows);
        for one in tried {
            desk.spec.settings = settings.clone().with("cp", one.value);
            assert_eq!(ask!(desk, Scores, curves: false).unwrap().overall.value, one.score.value, "{desk}");
        }
    });
}
