//! A rule says all that leads to its node, and nothing that could be taken for something else.

use espalier::learn::Settings;
use espalier::workspace::protocol::ExportFormat;

use crate::desk::{Desk, ask};
use crate::textbooks::file;

fn rules(table: &str) -> String {
    let mut desk =
        Desk::of_text(&file(&format!("tests/fixtures/tables/{table}.csv")).unwrap(), Settings::recipe("id3"));
    ask!(desk, Export, format: ExportFormat::Rules, step: None).text
}

#[test]
fn a_long_way_is_told_whole_with_one_condition_for_each_column() {
    let rows: String = (0..40).map(|row| format!("{},{row},{}\n", row / 40, row % 2)).collect();
    let mut desk = Desk::of_text(&format!("group,x,y\n{rows}1,0,2\n1,39,2\n1,20,2\n"), Settings::recipe("id3"));
    let tree = desk.main_tree();
    let node = tree.nodes.len() - 2;
    assert!(tree.nodes[node].depth > 30);
    let rule = ask!(desk, Explain, node: node).rule.to_string();
    assert_eq!(rule, "If group is 0, and 37.5 < x ≤ 38.5, then the best guess for y is 0 (1 of 1 right).");
}

#[test]
fn a_category_called_blank_is_not_an_empty_cell() {
    let rules = rules("value-called-blank");
    assert!(rules.contains("If ballot is “blank”, then") && rules.contains("If ballot is blank, then"), "{rules}");
}

#[test]
fn a_column_of_zeros_and_ones_is_told_by_them() {
    let rules = rules("zero-one");
    assert!(rules.contains("sex is 0") && !rules.contains("sex is no"), "{rules}");
}
