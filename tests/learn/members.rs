//! What the page is told of an ensemble's members: their map, their draws and weights, and their votes on one row.

use espalier::budget::Budget;
use espalier::learn::Settings;
use espalier::workspace::protocol::{Answer, MapOptions, MapView, MemberView, Request, WhichTree};

use crate::desk::{Desk, ask};
use crate::ensembles::any_ensemble;
use crate::random::Dice;
use crate::support::for_seeds;

const TEN_POINTS: &str = include_str!("../../www/samples/ten-points.csv");

fn vote_map(desk: &mut Desk, rounds: usize) -> MapView {
    ask!(desk, Map, step: 0, options: MapOptions { rounds: Some(rounds), x: Some(0), y: Some(1), ..MapOptions::default() })
}

fn member(desk: &mut Desk, member: usize, node: Option<usize>) -> Box<MemberView> {
    desk.spec.tree = WhichTree::Member { member, fold: None };
    ask!(desk, Member, node: node, step: None, start: 0, count: 1000)
}

fn results(view: &MemberView) -> Vec<String> {
    let result = |line: &espalier::words::Working| match line.terms.last() {
        Some(espalier::words::Term::Result { text }) => text.to_string(),
        other => panic!("{other:?}"),
    };
    view.arithmetic.iter().map(result).collect()
}

#[test]
fn the_map_of_two_columns_has_the_class_that_the_votes_give() {
    for_seeds(0, 24, |dice| {
        let line = |dice: &mut Dice| {
            let (x, y) = (dice.below(12), dice.below(5));
            let class = if dice.chance(0.2) { dice.below(3) } else { usize::from(x > 4) + usize::from(y % 2 == 1) };
            format!("{x},k{y},c{class}\n")
        };
        let file: String = ["x,y,class\n".to_owned()].into_iter().chain((0..60).map(|_| line(dice))).collect();
        let method = dice.pick(&["bagging", "forest", "adaboost", "boosting"]);
        let settings = Settings::default().with("ensemble", method).with("max-depth", 3).with("trees", 7);
        let (mut desk, rounds) = (Desk::of_text(&file, settings), dice.within(1..=7));
        let map = vote_map(&mut desk, rounds);
        let patches = map.vote.unwrap().patches.0;
        let mut coloured = 0;
        for point in &map.points {
            let cells = file.lines().nth(point.row as usize + 1).unwrap().split(',').map(String::from).collect();
            let votes = ask!(desk, Predict, cells: cells, rounds: Some(rounds), replies: false).votes.unwrap();
            // A row can lie on a threshold, and belongs to its left.
            let x = (4096.0 * (point.x - map.x.low) / (map.x.high - map.x.low)) as u32 - 2;
            let y = (4096.0 * (map.y.high - point.y) / (map.y.high - map.y.low)) as u32;
            let mut under = patches.chunks(6).filter(|it| (it[0]..it[1]).contains(&x) && (it[2]..it[3]).contains(&y));
            match under.next() {
                Some(patch) => {
                    assert_eq!(patch[4] as usize, votes.totals[0].class, "{desk}");
                    coloured += 1;
                }
                None => assert!(votes.totals[0].share - votes.totals[1].share < 0.01, "{desk}"),
            }
            assert!(under.next().is_none());
        }
        assert!(coloured > 20);
    });
}

#[test]
fn a_vote_on_a_third_column_is_shared_out_as_the_rows_were() {
    let rows: String = (0..40).map(|row| format!("{},{},{},c{}\n", row % 3, row % 7, row / 30, row / 30)).collect();
    let mut desk = Desk::of_text(&format!("x,y,z,class\n{rows}"), Settings::default().with("ensemble", "adaboost"));
    // Three quarters against one is a lead of a half, whose root is the strength.
    assert_eq!(vote_map(&mut desk, 1).vote.unwrap().patches.0, [0, 4096, 0, 4096, 0, 70]);
}

#[test]
fn the_sums_on_ten_points_are_the_textbook_ones() {
    let mut desk = Desk::of_text(TEN_POINTS, Settings::default().with("ensemble", "adaboost").with("trees", 3));
    let first = member(&mut desk, 0, None);
    assert_eq!(results(&first), ["0.3000", "0.4236", "1.5275", "0.6547", "0.9165", "0.1667", "0.0714"]);
    assert!(first.remarks[0].to_string().contains("0.8473"));
    let second = member(&mut desk, 1, None);
    assert_eq!(results(&second)[..2], ["0.2143", "0.6496"]);
    assert!(first.rows.iter().zip(&second.rows).all(|(before, after)| before.cells[3] == after.cells[1]));
    assert_eq!(results(&member(&mut desk, 2, None))[..2], ["0.1818", "0.7520"]);
}

#[test]
fn a_leaf_of_boosting_is_worked_out_from_its_own_rows() {
    let settings = Settings::default().with("ensemble", "boosting").with("max-depth", 1);
    let mut desk = Desk::of_text(TEN_POINTS, settings);
    // Three rows of plus, at p = 0.6: 3 × 0.4 over 3 × 0.24.
    let view = member(&mut desk, 0, None);
    assert_eq!((results(&view), view.total), (["1.200", "0.720", "1.667", "0.167"].map(String::from).to_vec(), 3));
    assert_eq!(results(&member(&mut desk, 0, Some(2)))[..3], ["-1.200", "1.680", "-0.714"]);
}

#[test]
fn any_member_can_be_asked_about_in_slices() {
    for_seeds(100, 120, |dice| {
        let mut desk = any_ensemble(dice);
        desk.spec.tree = WhichTree::Member { member: dice.below(9), fold: dice.chance(0.3).then_some(1) };
        let [a, b] = [(); 2].map(|()| dice.pick(&[0, 1, 2, 5, usize::MAX]));
        let (spec, options) = (desk.spec.clone(), MapOptions { rounds: Some(a.max(1)), ..MapOptions::default() });
        if desk.reply(&Request::Tree { spec: spec.clone() }, Budget::UNLIMITED).is_err() {
            return;
        }
        let cells = (0..6).map(|_| dice.pick(&["", "1", "c1", "1e999"]).into()).collect();
        for request in [
            Request::Map { spec: spec.clone(), step: 0, options: options.clone() },
            Request::Thumbnails { spec: spec.clone(), options, start: a, count: b },
            Request::Member { spec: spec.clone(), node: None, step: None, start: a, count: b },
            Request::Predict { spec, cells, rounds: Some(b.max(1)), replies: false },
        ] {
            let whole = desk.answer(&request);
            if let Answer::Member(view) = &whole {
                let total =
                    |of: &dyn Fn(usize) -> usize| view.draws.iter().map(|it| of(it.times) * it.count).sum::<usize>();
                assert_eq!(total(&|times| times), total(&|_| 1), "as many draws as rows");
            }
            let whole = format!("{whole:?}");
            assert!(!whole.contains("NaN") && !whole.contains("inf"), "{whole:.2000}\n{desk}");
            desk.start_afresh();
            assert_eq!(format!("{:?}", desk.reply(&request, Budget::until(&|| true)).unwrap()), whole);
        }
    });
}
