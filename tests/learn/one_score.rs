//! Every answer gives a tree the same score, and says when that score cannot be trusted.

use espalier::evaluate::Testing;
use espalier::learn::{Choice, Decision, Settings};
use espalier::table::{ReadOptions, RoleChoices};

use crate::desk::{Desk, ask};
use crate::support::{for_seeds, near};
use crate::textbooks::file;

fn opened(path: &str) -> Desk {
    let mut desk = Desk::new(&file(path).unwrap(), ReadOptions::default(), RoleChoices::default(), Settings::default());
    desk.spec.testing = Testing::default();
    desk
}

#[test]
fn both_curves_pass_through_the_tree_on_screen_whatever_was_done_by_hand() {
    for_seeds(60_000, 400, |dice| {
        let mut desk = Desk::random(dice);
        let tree = desk.main_tree();
        let paths: Vec<_> = tree.depth_first().map(|node| tree.path_to(node)).collect();
        let choice = Choice::Best { column: dice.pick(&desk.data.features) };
        desk.spec.hand.decisions.extend(dice.chance(0.4).then(|| Decision { path: Vec::new(), choice }));
        desk.spec.hand.cuts.extend(dice.chance(0.7).then(|| paths[dice.pick(&Vec::from_iter(0..paths.len()))].clone()));
        desk.spec.hand.verdicts = dice.pick(&[0, 0, 2, 100]);
        let (view, curves, Some(scores)) = (ask!(desk, Tree), ask!(desk, Curves), ask!(desk, Scores, curves: false))
        else {
            return;
        };
        let depth = desk.options().max_depth.map(f64::from);
        let at_depth = curves.depths.iter().rfind(|point| depth.is_none_or(|depth| point.setting == depth));
        for point in [at_depth.unwrap(), &curves.pruning[curves.pruned_to]] {
            assert_eq!(point.leaves, view.leaf_count, "{point:?}\n{desk}");
            let (found, expected) = (point.held_out.as_ref().unwrap().value, scores.overall.value);
            assert!(near(found, expected, 100.0 * expected), "{point:?}, not {expected}\n{desk}");
        }
    });
}

#[test]
fn folds_are_pruned_at_the_geometric_mean_and_at_last_to_their_roots() {
    let mut wine = opened("www/samples/wine.csv");
    let path = ask!(wine, Curves).pruning;
    for pair in path[1..].windows(2) {
        assert!((pair[0].setting / (pair[0].least * pair[1].least).sqrt() - 1.0).abs() < 1e-5, "{pair:?}");
    }
    let root = path.last().unwrap();
    assert_eq!((root.leaves, root.held_out.as_ref().unwrap().text.to_string()), (1, "39.9%".to_owned()));
}

#[test]
fn the_baseline_is_one_guess_for_all_folds() {
    let mut iris = opened("www/samples/iris.csv");
    iris.spec.testing = Testing::Folds { count: 150, shuffle: true };
    assert_eq!(ask!(iris, Scores, curves: false).unwrap().baseline.text.to_string(), "33.3%");
}

#[test]
fn the_curves_leave_out_the_trees_that_a_test_file_cannot_answer() {
    let mut desk = Desk::of_text("x,z,y\n1,1,a\n1,1,a\n1,2,a\n2,1,b\n2,1,b\n2,2,a\n1,2,a\n", Settings::default());
    desk.load(1, "x,y\n1,a\n2,b\n");
    desk.spec.testing = Testing::File { file: 1 };
    desk.spec.settings = Settings::default().with("max-depth", 1);
    let scored: Vec<bool> = ask!(desk, Curves).depths.iter().map(|point| point.held_out.is_some()).collect();
    assert_eq!(scored, [true, true, false]);
    desk.spec.settings = Settings::default();
    desk.spec.hand.cuts = vec![vec![1]];
    assert!(ask!(desk, Curves).pruning.iter().all(|point| point.held_out.is_some()));
}

#[test]
fn twins_are_pointed_out_only_where_they_are_no_accident() {
    let twins = |path: &str| {
        let mut desk = opened(path);
        ask!(desk, Scores, curves: false).unwrap().twins
    };
    assert!(twins("tests/fixtures/tables/pasted-twice.csv").unwrap().to_string().contains("an exact twin"));
    for sample in ["iris", "penguins", "loans", "playtennis", "restaurant", "xor", "noisy"] {
        assert_eq!(twins(&format!("www/samples/{sample}.csv")), None, "{sample}");
    }
}
