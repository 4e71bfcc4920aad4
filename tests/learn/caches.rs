//! What a workspace was asked before, and how often it paused, never shows in an answer.

use std::cell::Cell;
use std::ops::RangeInclusive;

use espalier::budget::Budget;
use espalier::evaluate::Testing;
use espalier::learn::{Choice, Decision, Settings};
use espalier::table::ReadOptions;
use espalier::table::mend::{CellEdit, Edits};
use espalier::workspace::protocol::{Answer, Hand, Request, SnapshotTree, Spec};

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

#[test]
fn long_requests_pause_often_and_answer_the_same() {
    let line = |row: usize| format!("{},{},{}\n", row % 97, row * 7 % 101, ["a", "b"][(row % 97 + row % 11) / 54]);
    let file = String::from("x,z,y\n") + &String::from_iter((0..20_000).map(line));
    let (spec, choice) = (Spec { testing: Testing::None, ..Spec::default() }, Choice::Best { column: 1 });
    let mended = Spec { file: 2, ..spec.clone() };
    let cells = vec![CellEdit { row: 19_000, column: 0, text: "5".into() }];
    let decisions = Vec::from_iter((0..5).map(|depth| Decision { path: vec![0; depth], choice: choice.clone() }));
    let by_hand = Spec { hand: Hand { decisions, ..Hand::default() }, ..spec.clone() };
    let tree =
        SnapshotTree { file: 0, ungrouped: 0, roles: Default::default(), decisions: Vec::new(), all_rows: false };
    let in_r = Spec { settings: Settings::recipe("rpart"), ..spec.clone() };
    let without_repeats = ReadOptions { drop_repeats: true, ..ReadOptions::default() };
    let requests = [
        Request::Explain { spec: spec.clone(), node: 0 },
        Request::Sweep { spec: spec.clone(), node: 0, column: 0 },
        Request::Trial { spec: spec.clone(), node: 0, choice },
        Request::Fit { spec: Spec { testing: Testing::File { file: 1 }, ..spec.clone() } },
        Request::CourseCode { spec: in_r, stem: String::new(), table: true },
        Request::Snapshot { trees: vec![tree], test: Some(1), also: Vec::new() },
        Request::Mend { file: 3, from: 0, edits: Edits::default(), options: without_repeats },
        Request::Mend { file: 2, from: 0, edits: Edits { cells, ..Edits::default() }, options: Default::default() },
        Request::Csv { spec: mended.clone() },
        Request::Carry { spec: by_hand, other: Box::new(mended) },
    ];
    let [mut sliced, mut whole] = [(); 2].map(|()| {
        let mut desk = Desk::of_text(&file, Settings::default());
        desk.load(1, &file);
        desk.answer(&Request::Fit { spec: spec.clone() });
        desk
    });
    for request in requests {
        let slices = Cell::new(0);
        let answer = sliced.reply(&request, Budget::until(&|| slices.replace(slices.get() + 1) >= 0)).unwrap();
        assert!(slices.get() > 1, "{request:?}");
        assert!(format!("{answer:?}") == format!("{:?}", whole.answer(&request)), "{request:?}");
    }
    let [before, after] = [0, 2].map(|file| {
        let answer = sliced.answer(&Request::Values { file, column: 0 });
        let Answer::Values(view) = answer else { panic!("{answer:?}") };
        Vec::from_iter(view.values.iter().map(|value| value.count as i64))
    });
    let changes: Vec<_> = (0..97).filter(|&x| before[x] != after[x]).map(|x| (x, after[x] - before[x])).collect();
    assert_eq!(changes, [(5, 1), (18_998 % 97, -1)]);
}
