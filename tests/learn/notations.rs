//! Several answers and dates grow the trees that their plain numbers would, and are told in their own words.

use espalier::learn::{Choice, Decision, Settings};
use espalier::workspace::protocol::{ExportFormat, SweepView};

use crate::desk::{Desk, ask};

const CLUBS: [&str; 4] = ["Art", "Chess", "Drama", "Sport"];

fn scramble(row: usize, salt: usize) -> usize {
    ((row as u64 + 1)
        .wrapping_mul(0x9E37_79B9_7F4A_7C15 + 2 * salt as u64)
        .rotate_left(20)
        .wrapping_mul(0xBF58_476D_1CE4_E5B9)
        >> 48) as usize
}

#[test]
fn several_answers_grow_the_tree_of_a_column_for_each() {
    for (rows, classes, option, value) in [
        (40, 2, "min-leaf", "1"),
        (3000, 3, "criterion", "entropy"),
        (3000, 1000, "min-leaf", "7"),
        (200, 3, "class-weights", "balanced"),
    ] {
        let (mut listed, mut spread) = ("clubs,x,y\n".to_owned(), "a,b,c,d,x,y\n".to_owned());
        for row in 0..rows {
            let (set, x) = (scramble(row, 1) % 16, scramble(row, 2) % 7);
            let y = (set / 3 + scramble(row, 3) % (classes / 2 + 1)) % classes;
            let has = |club: usize| set >> club & 1;
            let names: Vec<&str> = (0..4).filter(|&club| has(club) == 1).map(|club| CLUBS[club]).collect();
            listed += &format!("{},{x},{y}\n", names.join(";"));
            spread += &format!("{},{},{},{},{x},{y}\n", has(0), has(1), has(2), has(3));
        }
        let [listed, spread] = [listed, spread].map(|file| {
            let tree = Desk::of_text(&file, Settings::default().with(option, value)).main_tree();
            tree.nodes.iter().map(|node| (node.parent, node.rows, node.prediction)).collect::<Vec<_>>()
        });
        assert!(listed.len() > 10 && listed == spread, "{rows} rows with {option} {value}");
    }
}

#[test]
fn any_one_answer_can_be_asked_about_by_hand() {
    let mut desk = Desk::of_text("clubs,y\nArt;Sport,a\nSport,b\nArt,c\nChess;Sport,b\n,c\n", Settings::default());
    let SweepView::Answers { categories } = ask!(desk, Sweep, node: 0, column: 0) else { panic!("no answers") };
    assert_eq!(categories.iter().map(|one| one.card.rows).collect::<Vec<_>>(), [2.0, 1.0, 3.0]);
    desk.spec.hand.decisions = vec![Decision { path: vec![], choice: Choice::Is { column: 0, category: 0 } }];
    let rules = ask!(desk, Export, format: ExportFormat::Rules, step: None).text;
    for rule in [
        "If clubs does not include Art or Sport, then y is c",
        "If clubs includes Sport but not Art, then y is b",
        "If clubs includes Art and Sport, then y is a",
    ] {
        assert!(rules.contains(rule), "{rules}");
    }
}

#[test]
fn a_cut_between_days_names_the_first_day_after_it() {
    let mut desk =
        Desk::of_text("day,y\n2025-03-01,a\n2025-03-02,b\n2025-03-20,b\n2025-03-24,c\n", Settings::default());
    let rules = ask!(desk, Export, format: ExportFormat::Rules, step: None).text;
    for rule in
        ["day is before 2 Mar 2025,", "is 2 Mar 2025 or later, but before 23 Mar 2025", "is 23 Mar 2025 or later"]
    {
        assert!(rules.contains(rule), "{rules}");
    }
    for (typed, class) in [("22 March 2025 11:00 pm", "b"), ("23/3/25", "c")] {
        assert_eq!(
            ask!(desk, Predict, cells: vec![typed.into()], rounds: None, replies: false).card.prediction.to_string(),
            class
        );
    }
    let SweepView::Number { ticks, .. } = ask!(desk, Sweep, node: 0, column: 0) else { panic!("no thresholds") };
    assert!(ticks.len() > 1 && ticks.iter().all(|tick| tick.label.to_string().ends_with("Mar 2025")));
}
