//! Trees that people build, change and cut.

use espalier::evaluate::Testing;
use espalier::learn::{Choice, Decision, Settings};
use espalier::workspace::protocol::WhichTree;

use crate::desk::{Desk, ask};
use crate::support::{for_seeds, path_to};

fn nodes(desk: &mut Desk) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(
        &ask!(desk, Report, json: true, also: Default::default(), start: None).text,
    )
    .unwrap()["nodes"]
        .take()
}

#[test]
fn making_the_algorithms_choices_by_hand_builds_its_tree_in_any_order() {
    for_seeds(0, 300, |dice| {
        let mut desk = Desk::random(dice);
        let (tree, expected) = (desk.main_tree(), nodes(&mut desk));
        let (mut open, mut decisions) = (vec![0], Vec::new());
        while !open.is_empty() {
            let node = open.swap_remove(dice.below(open.len()));
            if tree.nodes[node].stop.is_none() {
                let choice = ask!(desk, Explain, node: node).asked.unwrap();
                decisions.push(Decision { path: path_to(&tree, node), choice });
                open.extend(tree.nodes[node].children());
            }
        }
        let rows = decisions.iter().map(|decision| tree.nodes[tree.find(&decision.path).unwrap()].rows);
        let rows_by_step: Vec<(u32, u32)> = (1..).zip(rows).collect();
        (desk.spec.hand.decisions, desk.spec.hand.building) = (decisions, true);
        assert_eq!(nodes(&mut desk), expected, "{desk}");
        let outline = ask!(desk, Tree).outline;
        let mut steps: Vec<_> = outline.step.0.into_iter().zip(outline.rows.0).filter(|step| step.0 > 0).collect();
        steps.sort_unstable();
        assert_eq!(steps, rows_by_step, "{desk}");
    });
}

#[test]
fn a_rival_that_is_chosen_gives_the_children_of_its_trial() {
    for_seeds(10_000, 300, |dice| {
        let mut desk = Desk::random(dice);
        desk.spec.settings = desk.spec.settings.clone().with("ccp-alpha", 0).with("max-leaves", "none");
        let tree = desk.main_tree();
        let node = dice.below(tree.nodes.len());
        let rivals = ask!(desk, Explain, node: node).rivals;
        let Some(choice) = rivals.into_iter().rev().find_map(|rival| rival.choice) else { return };
        let trial = ask!(desk, Trial, node: node, choice: choice.clone());
        desk.spec.hand.decisions = vec![Decision { path: path_to(&tree, node), choice }];
        let view = ask!(desk, Tree);
        let is_child = |&at: &usize| at > 0 && view.outline.parent.0[at] == node as u32 && view.outline.kind.0[at] == 0;
        let children = ask!(desk, Cards, nodes: (0..view.outline.parent.0.len()).filter(is_child).collect());
        let expected = trial.children.iter().map(|card| (card.rows, &card.counts, &card.answer));
        assert!(children.iter().map(|card| (card.rows, &card.counts, &card.answer)).eq(expected), "{desk}");
        assert!(ask!(desk, Cards, nodes: vec![node])[0].by_hand);
    });
}

const SIX_ROWS: &str = "x,colour,y\n1,red,a\n2,blue,a\n3,red,a\n4,blue,b\n5,green,b\n,green,b\n";

fn rows_after(decisions: &[(&[usize], Choice)], building: bool) -> Vec<u32> {
    let mut desk = Desk::of_text(SIX_ROWS, Settings::default());
    let decision = |(path, choice): &(&[usize], Choice)| Decision { path: path.to_vec(), choice: choice.clone() };
    (desk.spec.hand.decisions, desk.spec.hand.building) = (decisions.iter().map(decision).collect(), building);
    ask!(desk, Tree).outline.rows.0
}

#[test]
fn each_kind_of_choice_is_carried_out() {
    let root = |choice| rows_after(&[(&[], choice)], true);
    assert_eq!(root(Choice::Leaf { class: None }), [6]);
    assert_eq!(root(Choice::Best { column: 0 }), [6, 3, 3]);
    assert_eq!(root(Choice::Cut { column: 0, row: 0, blanks: 0 }), [6, 2, 4]);
    assert_eq!(root(Choice::Cut { column: 0, row: 0, blanks: 1 }), [6, 1, 5]);
    assert_eq!(root(Choice::IsBlank { column: 0 }), [6, 5, 1]);
    assert_eq!(root(Choice::Subset { column: 1, categories: vec![2] }), [6, 4, 2]);
    assert_eq!(root(Choice::Is { column: 1, category: 0 }), [6, 4, 2]);
    assert_eq!(root(Choice::Branches { column: 1 }), [6, 2, 2, 2]);
}

#[test]
fn the_algorithm_finishes_and_passes_over_what_does_not_fit() {
    let branches = || Choice::Branches { column: 1 };
    assert_eq!(rows_after(&[(&[], branches())], false), [6, 2, 2, 2, 1, 1]);
    assert_eq!(rows_after(&[(&[], branches()), (&[0], Choice::Leaf { class: None })], false), [6, 2, 2, 2]);
    assert_eq!(rows_after(&[(&[], Choice::Leaf { class: None }), (&[], branches())], true), [6, 2, 2, 2]);
    assert_eq!(rows_after(&[(&[], Choice::Cut { column: 0, row: 5, blanks: 0 })], false), [6, 3, 3]);
    assert_eq!(
        rows_after(&[(&[], Choice::Best { column: 2 }), (&[7], Choice::Leaf { class: None })], false),
        [6, 3, 3]
    );
}

#[test]
fn a_cut_branch_stays_as_a_ghost_and_changes_the_score_of_rows_set_aside_but_not_of_folds() {
    let mut desk = Desk::of_text(SIX_ROWS, Settings::default());
    let mut scores = |testing: Testing| {
        desk.spec.testing = testing;
        [Vec::new(), vec![Vec::new()]].map(|cuts| {
            desk.spec.hand.cuts = cuts;
            ask!(desk, Scores, curves: false).unwrap().overall.value
        })
    };
    assert_eq!(scores(Testing::Rows { rows: "1, 5".to_owned() }), [1.0, 0.5]);
    let [before, after] = scores(Testing::Folds { count: 3, shuffle: false });
    assert_eq!(before, after);
    let view = ask!(desk, Tree);
    assert_eq!((view.node_count, view.outline.kind.0), (1, vec![0, 1, 1]));
}

#[test]
fn limits_and_pruning_never_undo_what_a_person_builds() {
    let limits =
        Settings::default().with("max-leaves", 2).with("max-depth", 0).with("min-leaf", 3).with("ccp-alpha", 9);
    let mut desk = Desk::of_text(SIX_ROWS, limits);
    desk.spec.hand.decisions = vec![Decision { path: Vec::new(), choice: Choice::Branches { column: 1 } }];
    desk.spec.hand.building = true;
    assert_eq!(ask!(desk, Fit), 4);
}

#[test]
fn a_folds_own_tree_ignores_what_was_done_by_hand() {
    let mut desk = Desk::of_text(SIX_ROWS, Settings::default());
    (desk.spec.testing, desk.spec.tree) = (Testing::Folds { count: 3, shuffle: false }, WhichTree::Fold { fold: 1 });
    let untouched = nodes(&mut desk);
    desk.spec.hand.decisions = vec![Decision { path: Vec::new(), choice: Choice::Leaf { class: None } }];
    assert_eq!(nodes(&mut desk), untouched);
    desk.spec.tree = WhichTree::Main;
    assert_eq!(ask!(desk, Fit), 1);
}

#[test]
fn a_leaf_predicts_the_class_that_was_chosen_and_is_scored_by_it() {
    let mut desk = Desk::of_text("x,class\n1,a\n2,a\n3,a\n4,b\n", Settings::default());
    let mut told = |class, errors| {
        desk.spec.hand.decisions = vec![Decision { path: Vec::new(), choice: Choice::Leaf { class } }];
        desk.spec.wording.errors = errors;
        let view = ask!(desk, Tree);
        format!("{}, {}, {}", view.cards[0].prediction, view.cards[0].record, view.finished.training)
    };
    assert_eq!(told(None, false), "a, 3 of 4 right, 3 of 4 right (75.0%)");
    assert_eq!(told(Some(1), false), "b, 1 of 4 right, 1 of 4 right (25.0%)");
    assert_eq!(told(Some(1), true), "b, 3 of 4 wrong, 3 of 4 wrong (75.0%)");
    assert_eq!(told(Some(2), false), told(None, false));
}
