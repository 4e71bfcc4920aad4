//! Points on the map and typed rows go where prediction goes.

use espalier::learn::{Choice, Settings};
use espalier::table::Cell;
use espalier::workspace::protocol::{MapAxis, MapOptions, MapTrial, MapView};

use crate::desk::{Desk, ask};
use crate::random::Case;
use crate::support::for_seeds;

fn first_two() -> MapOptions {
    MapOptions { x: Some(0), y: Some(1), ..MapOptions::default() }
}

#[test]
fn each_point_lies_in_one_region_which_is_that_of_its_node() {
    for_seeds(0, 400, |dice| {
        let case = Case::random(dice, 4..=80);
        let mut desk = Desk::of_case(&case);
        let tree = desk.main_tree();
        let step = dice.within(0..=tree.steps().len());
        let view = ask!(desk, Map, step: step, options: first_two());
        let so_far = tree.after_steps(step);
        let is_placed =
            |row: u32, axis: &MapAxis| !axis.categories.is_empty() || desk.data.cells(row)(axis.column) != Cell::Blank;
        let placed = desk.data.rows.iter().filter(|&&row| is_placed(row, &view.x) && is_placed(row, &view.y));
        assert!(view.points.iter().map(|point| &point.row).eq(placed), "{desk}");
        let asks = |node: usize| so_far.nodes[node].live_split().map(|split| split.question.column);
        let asks_elsewhere = |node: usize| asks(node).filter(|&at| at != view.x.column && at != view.y.column);
        assert!(view.regions.iter().all(|region| region.asks == asks_elsewhere(region.node)), "{view:?}\n{desk}");
        assert!(view.cuts.iter().all(|cut| asks(cut.node) == Some(cut.column)), "{view:?}\n{desk}");
        for point in &view.points {
            let way: Vec<usize> = so_far.walk(desk.data.cells(point.row)).collect();
            let node = *way.iter().find(|&&node| asks_elsewhere(node).is_some()).or(way.last()).unwrap();
            let holds = |(low, high): (f64, f64), at: f64, axis: &MapAxis| (low < at || low == axis.low) && at <= high;
            let around = view.regions.iter().filter(|region| {
                holds(region.x, point.x, &view.x) && (view.staircase || holds(region.y, point.y, &view.y))
            });
            let nodes: Vec<usize> = around.map(|region| region.node).collect();
            // A margin too small for a double to hold leaves two regions that start at the axis's end.
            let on_edge = point.x == view.x.low || point.y == view.y.low;
            assert!(nodes == [node] || (on_edge && nodes.contains(&node)), "{point:?} {view:?}\n{desk}");
        }
    });
}

#[test]
fn a_typed_row_takes_the_path_of_the_tables_own() {
    for_seeds(10_000, 300, |dice| {
        let mut desk = Desk::random(dice);
        let (tree, row) = (desk.main_tree(), dice.pick(&desk.data.rows));
        let cells = desk.data.table.columns.iter().map(|column| column.text(row as usize)).collect();
        let path = ask!(desk, Predict, cells: cells, rounds: None, replies: false).path;
        assert!(path.iter().map(|turn| turn.node).eq(tree.walk(desk.data.cells(row))), "row {row}\n{desk}");
    });
}

fn predicts(file: &str, categories: &str, cell: &str) -> (String, usize) {
    let mut desk = Desk::of_text(file, Settings::default().with("categories", categories));
    let view = ask!(desk, Predict, cells: vec![cell.to_owned()], rounds: None, replies: false);
    (view.card.prediction.to_string(), view.path.len())
}

#[test]
fn what_a_node_never_saw_follows_the_larger_child_and_the_first_on_a_tie() {
    assert_eq!(predicts("x,y\n1,a\n2,b\n3,b\n", "subsets", "").0, "b");
    assert_eq!(predicts("x,y\n1,b\n2,b\n3,a\n4,a\n", "subsets", "").0, "b");
    assert_eq!(predicts("x,y\n1,a\n,a\n3,b\n4,b\n5,b\n", "subsets", "").0, "a");
    let colours = "x,y\nblue,a\nred,b\nred,b\n";
    assert_eq!(predicts(colours, "subsets", "green"), ("b".to_owned(), 2));
    assert_eq!(predicts(colours, "branches", "green"), ("b".to_owned(), 1));
    assert_eq!(predicts("x,y\nblue,a\nblue,a\nred,b\n", "one-hot", "green"), ("b".to_owned(), 2));
}

#[test]
fn a_row_typed_at_the_threshold_shown_goes_to_the_first_child() {
    assert_eq!(predicts("x,y\n42.3,a\n42.4,b\n", "subsets", "42.35").0, "a");
}

const THIRD_COLUMN_DECIDES: &str = "x,z,w,y\n1,1,10,a\n2,2,20,a\n1,1,30,b\n2,2,40,b\n1,1,90,b\n";

#[test]
fn the_axes_come_from_the_first_questions_but_not_before_they_are_guessed() {
    let mut desk = Desk::of_text(THIRD_COLUMN_DECIDES, Settings::default());
    let axes = |view: MapView| (view.x.column, view.y.column);
    let guessing = MapOptions { guessing: true, ..MapOptions::default() };
    assert_eq!(axes(ask!(desk, Map, step: 0, options: MapOptions::default())), (2, 0));
    assert_eq!(axes(ask!(desk, Map, step: 0, options: guessing.clone())), (0, 1));
    assert_eq!(axes(ask!(desk, Map, step: 1, options: guessing)), (2, 0));
}

#[test]
fn a_trial_is_drawn_in_place_of_the_nodes_own_cut() {
    let mut desk = Desk::of_text(THIRD_COLUMN_DECIDES, Settings::default());
    let cuts = |view: &MapView| view.cuts.iter().map(|cut| (cut.node, cut.at)).collect::<Vec<_>>();
    assert_eq!(cuts(&ask!(desk, Map, step: 1, options: MapOptions::default())), [(0, 25.0)]);
    let trial = Some(MapTrial { node: 0, choice: Choice::Cut { column: 2, row: 3, blanks: 1 } });
    let view = ask!(desk, Map, step: 1, options: MapOptions { trial, ..MapOptions::default() });
    assert_eq!(cuts(&view), [(0, 65.0)]);
    assert_eq!(view.regions.iter().map(|region| region.node).collect::<Vec<_>>(), [0, 0]);
}

#[test]
fn categories_that_go_the_same_way_lie_side_by_side() {
    let mut desk = Desk::of_text("x,y\np,a\nq,b\nr,a\ns,b\n", Settings::default().with("categories", "subsets"));
    let view = ask!(desk, Map, step: 1, options: MapOptions::default());
    assert_eq!((view.regions.len(), view.cuts.len()), (2, 1));
}
