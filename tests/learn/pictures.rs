//! Regions and typed rows go where prediction goes.

use espalier::learn::Settings;
use espalier::table::Cell;
use espalier::workspace::protocol::Axis;

use crate::desk::{Desk, ask};
use crate::random::Case;
use crate::support::for_seeds;

#[test]
fn each_point_lies_in_one_region_which_is_that_of_its_node() {
    for_seeds(0, 400, |dice| {
        let mut case = Case::random(dice, 4..=80);
        let target = case.table.columns.len() - 1;
        case.table.columns.drain(target.min(2)..target);
        let mut desk = Desk::of_case(&case);
        let tree = desk.main_tree();
        let step = dice.within(0..=tree.steps().len());
        let view = ask!(desk, Regions, step: step, x: Some(0), y: Some(1));
        let so_far = tree.after_steps(step);
        let is_placed =
            |row: u32, axis: &Axis| !axis.categories.is_empty() || desk.data.cells(row)(axis.column) != Cell::Blank;
        let placed = desk.data.rows.iter().filter(|&&row| is_placed(row, &view.x) && is_placed(row, &view.y));
        let nodes = placed.map(|&row| so_far.walk(desk.data.cells(row)).last().unwrap());
        assert!(view.points.iter().map(|point| point.node).eq(nodes), "{desk}");
        for point in &view.points {
            let holds = |(low, high): (f64, f64), at: f64, axis: &Axis| (low < at || low == axis.low) && at <= high;
            let around = view.regions.iter().filter(|region| {
                holds(region.x, point.x, &view.x) && (view.staircase || holds(region.y, point.y, &view.y))
            });
            let nodes: Vec<usize> = around.map(|region| region.node).collect();
            // A margin too small for a double to hold leaves two regions that start at the axis's end.
            let on_edge = point.x == view.x.low || point.y == view.y.low;
            assert!(nodes == [point.node] || (on_edge && nodes.contains(&point.node)), "{point:?} {view:?}\n{desk}");
        }
    });
}

#[test]
fn a_typed_row_takes_the_path_of_the_tables_own() {
    for_seeds(10_000, 300, |dice| {
        let mut desk = Desk::random(dice);
        let (tree, row) = (desk.main_tree(), dice.pick(&desk.data.rows));
        let cells = desk.data.table.columns.iter().map(|column| column.text(row as usize)).collect();
        let path = ask!(desk, Predict, cells: cells).path;
        assert!(path.iter().map(|turn| turn.node).eq(tree.walk(desk.data.cells(row))), "row {row}\n{desk}");
    });
}

fn predicts(file: &str, categories: &str, cell: &str) -> (String, usize) {
    let mut desk = Desk::of_text(file, Settings::default().with("categories", categories));
    let view = ask!(desk, Predict, cells: vec![cell.to_owned()]);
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

#[test]
fn a_column_outside_the_picture_is_held_at_its_middle_value() {
    let mut desk = Desk::of_text("x,z,w,y\n1,1,10,a\n2,2,20,b\n1,1,30,b\n2,2,40,b\n1,1,90,b\n", Settings::default());
    let view = ask!(desk, Regions, step: 1, x: Some(0), y: Some(1));
    assert!(view.caveat.unwrap().to_string().contains("w at 30"));
    assert_eq!(view.regions.iter().map(|region| region.node).collect::<Vec<_>>(), [2]);
}
