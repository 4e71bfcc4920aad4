//! Dots lie where their rows go, and questions read as whole ones.

use espalier::evaluate::Testing;
use espalier::workspace::protocol::{WhichDots, WhichTree};

use crate::desk::{Desk, ask};
use crate::random::Case;
use crate::support::for_seeds;

#[test]
fn each_leaf_has_a_dot_for_each_of_its_rows_or_for_every_few() {
    for_seeds(0, 60, |dice| {
        let most = dice.pick(&[80, 80, 2000]);
        let mut desk = Desk::of_case(&Case::random(dice, 4..=most));
        let (tree, view) = (desk.main_tree(), ask!(desk, Dots, which: WhichDots::Training));
        assert_eq!(view.rows_per_dot == 1, tree.nodes[0].rows <= 640, "{desk}");
        for dot in &view.dots {
            assert_eq!(tree.walk(desk.data.cells(dot.row)).last(), Some(dot.node), "{desk}");
        }
        for leaf in tree.depth_first().filter(|&node| tree.nodes[node].stop.is_some()) {
            let dots = view.dots.iter().filter(|dot| dot.node == leaf).count();
            assert!((dots * view.rows_per_dot).abs_diff(tree.nodes[leaf].rows as usize) <= 2 * (view.rows_per_dot - 1));
        }
    });
}

#[test]
fn a_trial_sends_the_dots_of_its_node_to_its_children() {
    for_seeds(0, 100, |dice| {
        let mut desk = Desk::of_case(&Case::random(dice, 4..=80));
        let node = desk.main_tree().steps().last().copied().unwrap_or(0);
        let Some(choice) = ask!(desk, Explain, node: node).rivals.pop().and_then(|rival| rival.choice) else { return };
        let children = ask!(desk, Trial, node: node, choice: choice.clone()).children;
        let dots = ask!(desk, Dots, which: WhichDots::Tried { node, choice }).dots;
        for child in children {
            assert_eq!(dots.iter().filter(|dot| dot.node == child.node).count(), child.rows as usize, "{desk}");
        }
    });
}

#[test]
fn every_row_drops_through_the_tree_of_one_fold() {
    for_seeds(0, 40, |dice| {
        let mut desk = Desk::of_case(&Case::random(dice, 12..=80));
        desk.spec.testing = Testing::Folds { count: 3, shuffle: true };
        assert!(ask!(desk, Dots, which: WhichDots::HeldOut).dots.is_empty());
        let mut dropped = Vec::new();
        for fold in 0..3 {
            desk.spec.tree = WhichTree::Fold { fold };
            let seen = ask!(desk, Dots, which: WhichDots::Training).dots;
            let unseen = ask!(desk, Dots, which: WhichDots::HeldOut).dots;
            assert!(unseen.iter().all(|dot| seen.iter().all(|other| other.row != dot.row)), "{desk}");
            dropped.extend(unseen.iter().map(|dot| dot.row));
        }
        dropped.sort_unstable();
        assert_eq!(dropped, desk.data.rows, "{desk}");
    });
}
