//! The figures that the books print, and the small tables that broke other tools.

use std::io::Write;
use std::path::Path;

use espalier::learn::Settings;
use espalier::table::{ReadOptions, RoleChoices};
use espalier::tree::{Stop, Test};

use crate::desk::{Desk, ask};

pub fn file(path: &str) -> std::io::Result<String> {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

/// Public files are not part of the repository.
fn classic(name: &str) -> Option<String> {
    let text = file(&format!("../shared/data/classic/{name}")).ok();
    if text.is_none() {
        let _ = writeln!(std::io::stderr(), "skipped: {name} is absent");
    }
    text
}

/// Each rival as "name score", in the order shown.
fn rivals(desk: &mut Desk, node: usize) -> Vec<String> {
    let rivals = ask!(desk, Explain, node: node).rivals;
    rivals.iter().map(|rival| format!("{} {}", desk.data.table.columns[rival.column].name, rival.score)).collect()
}

/// The question of each step.
fn questions(desk: &mut Desk) -> Vec<String> {
    let steps = desk.main_tree().steps();
    let question = |node: usize| {
        let choice = ask!(desk, Explain, node: node).asked.unwrap();
        ask!(desk, Trial, node: node, choice: choice).question.to_string()
    };
    steps.into_iter().map(question).collect()
}

#[test]
fn playtennis_has_mitchells_gains() {
    let mut desk = Desk::of_text(&file("www/samples/playtennis.csv").unwrap(), Settings::recipe("id3"));
    let view = ask!(desk, Tree);
    assert_eq!(
        (view.cards[0].impurity.as_ref().unwrap().to_string(), view.node_count),
        ("entropy 0.940".to_owned(), 8)
    );
    assert_eq!(rivals(&mut desk, 0), ["Outlook 0.247", "Humidity 0.152", "Wind 0.048", "Temperature 0.029"]);
    desk.spec.settings = Settings::recipe("id3").with("criterion", "gain-ratio");
    assert_eq!(rivals(&mut desk, 0), ["Outlook 0.156", "Humidity 0.152", "Wind 0.049", "Temperature 0.019"]);
}

#[test]
fn the_restaurant_asks_patrons_and_then_hungry_as_the_first_of_five() {
    let mut desk = Desk::of_text(&file("www/samples/restaurant.csv").unwrap(), Settings::recipe("id3"));
    assert_eq!(rivals(&mut desk, 0)[0], "Patrons 0.541");
    let answers = ask!(desk, Cards, nodes: vec![1, 2, 3]).into_iter().map(|card| card.answer.unwrap().to_string());
    assert_eq!(answers.collect::<Vec<_>>(), ["Full", "None", "Some"]);
    assert_eq!(rivals(&mut desk, 1)[0], "Hungry 0.252");
    assert_eq!(ask!(desk, Explain, node: 1).rivals.iter().filter(|rival| rival.ties).count(), 4);
}

#[test]
fn hitters_has_the_three_regions_of_the_book() {
    let Some(text) = classic("Hitters.csv") else { return };
    let ignore = (0..21).filter(|column| ![2, 7, 19].contains(column)).collect();
    let roles = RoleChoices { target: Some(19), ignore, ..RoleChoices::default() };
    let mut desk = Desk::new(&text, ReadOptions::default(), roles, Settings::default().with("max-leaves", 3));
    assert_eq!(questions(&mut desk), ["Years ≤ 4.5", "Hits ≤ 117.5"]);
    let leaves = ask!(desk, Cards, nodes: vec![1, 3, 4]).into_iter().map(|card| card.prediction.to_string());
    assert_eq!(leaves.collect::<Vec<_>>(), ["225.83", "464.92", "949.17"]);
}

#[test]
fn golf_by_gain_ratio_is_quinlans_tree() {
    let Some(text) = classic("golf.csv") else { return };
    let mut desk = Desk::of_text(&text, Settings::recipe("id3").with("criterion", "gain-ratio"));
    assert_eq!(questions(&mut desk), ["Outlook", "Wind", "Humidity ≤ 77.5"]);
}

fn case(name: &str) -> Desk {
    Desk::of_text(&file(&format!("tests/fixtures/cases/{name}.csv")).unwrap(), Settings::default())
}

#[test]
fn extreme_numbers_are_parted() {
    for (name, leaves) in [("adjacent-doubles", 2), ("huge-values", 2), ("tiny-gaps", 3), ("one-class", 1)] {
        let tree = case(name).main_tree();
        assert_eq!(tree.nodes.iter().filter(|node| node.stop == Some(Stop::Pure)).count(), leaves, "{name}");
    }
    assert_eq!(questions(&mut case("huge-values")), ["x ≤ 1.35e308"]);
    let close = questions(&mut case("tiny-gaps"));
    assert_ne!(close[0], close[1]);
}

#[test]
fn blanks_twins_and_xor() {
    assert_eq!(case("blank-predicts").main_tree().nodes[0].split.as_ref().unwrap().question.test, Test::IsBlank);
    let mut twins = case("twin-columns");
    assert_eq!(questions(&mut twins), ["left ≤ 5"]);
    assert!(ask!(twins, Explain, node: 0).remarks.iter().any(|remark| remark.to_string().contains("right")));
    let mut xor = case("xor");
    assert_eq!(rivals(&mut xor, 0), ["p 0.000", "q 0.000"]);
    assert!(ask!(xor, Tree).finished.training.to_string().starts_with("4 of 4 right"));
}
