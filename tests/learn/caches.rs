//! What a workspace was asked before, and how often it paused, never shows in an answer.

use std::ops::RangeInclusive;

use espalier::budget::Budget;
use espalier::evaluate::Testing;
use espalier::learn::Settings;

use crate::desk::{Desk, ask};
use crate::odd_requests::{change, request};
use crate::random::{Case, Dice};
use crate::support::for_seeds;

fn warm_answers_as_fresh(dice: &mut Dice, rows: RangeInclusive<usize>, requests: usize) {
    let case = Case::random(dice, rows);
    let (mut warm, mut fresh, always_spent) = (Desk::of_case(&case), Desk::of_case(&case), Budget::until(&|| true));
    for _ in 0..requests {
        change(dice, &mut warm);
        // A request that a newer one replaces half way.
        warm.workspace.ask(&request(dice, warm.spec.clone()), always_spent);
        if dice.chance(0.5) {
            change(dice, &mut warm);
        }
        let request = request(dice, warm.spec.clone());
        fresh.start_afresh();
        let expected = format!("{:?}", fresh.reply(&request, Budget::UNLIMITED));
        assert_eq!(format!("{:?}", warm.reply(&request, always_spent)), expected, "{request:?}\n{case}");
    }
}

#[test]
fn on_small_tables() {
    for_seeds(0, 150, |dice| warm_answers_as_fresh(dice, 8..=70, 40));
}

#[test]
fn on_tables_whose_growth_pauses_between_splits() {
    for_seeds(10_000, 3, |dice| warm_answers_as_fresh(dice, 12_000..=15_000, 12));
}

#[test]
fn a_test_file_that_takes_the_number_of_another_is_read_anew() {
    let mut desk = Desk::of_text("x,y\n1,a\n2,a\n3,b\n4,b\n", Settings::default());
    desk.spec.testing = Testing::File { file: 1 };
    let scores = ["x,y\n1,a\n4,b\n", "x,y\n1,b\n4,a\n"].map(|text| {
        desk.load(1, text);
        ask!(desk, Scores, curves: false).unwrap().overall.value
    });
    assert_eq!(scores, [1.0, 0.0]);
}
