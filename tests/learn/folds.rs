//! Which rows are held out, and that they never shape the tree that judges them.

use espalier::evaluate::{Folds, Testing};
use espalier::learn::Settings;
use espalier::workspace::protocol::WhichTree;

use crate::desk::{Desk, ask};
use crate::random::Case;
use crate::support::for_seeds;

fn is_even(sizes: impl Iterator<Item = usize> + Clone) -> bool {
    sizes.clone().max().unwrap() - sizes.min().unwrap() <= 1
}

#[test]
fn folds_are_even_and_stratified_and_hold_out_each_row_once() {
    for_seeds(0, 400, |dice| {
        let (data, count, shuffle) = (Case::random(dice, 2..=90).data(), dice.within(2..=12), dice.chance(0.7));
        let folds = Folds::draw(&data, &Testing::Folds { count, shuffle }, dice.below(1000) as u32).unwrap();
        if data.rows.len() == 1 {
            return assert_eq!(folds.count, 0);
        }
        assert_eq!(folds.count, count.min(data.rows.len()));
        let held: Vec<Vec<u32>> = (0..folds.count).map(|fold| folds.held_out(&data, fold)).collect();
        let sorted = |mut rows: Vec<u32>| {
            rows.sort_unstable();
            rows
        };
        assert_eq!(sorted(held.concat()), data.rows);
        assert!(is_even(held.iter().map(Vec::len)));
        for (fold, rows) in held.iter().enumerate() {
            assert_eq!(sorted([folds.training(&data, Some(fold)), rows.clone()].concat()), data.rows);
            assert!(shuffle || rows.iter().eq(data.rows.iter().skip(fold).step_by(folds.count)));
        }
        for class in (0..data.classes().len()).filter(|_| shuffle) {
            assert!(is_even(
                held.iter().map(|rows| rows.iter().filter(|&&row| data.truth(row) == class as f64).count())
            ));
        }
    });
}

#[test]
fn a_share_takes_its_part_of_each_class() {
    for_seeds(10_000, 300, |dice| {
        let (data, share) = (Case::random(dice, 20..=200).data(), dice.pick(&[0.001, 0.2, 0.25, 0.5, 0.999]));
        let held = Folds::draw(&data, &Testing::Share { share, shuffle: true }, 0).unwrap().held_out(&data, 0);
        let all = data.rows.len() as f64;
        assert_eq!(held.len() as f64, (share * all).round().clamp(1.0, all - 1.0));
        for class in 0..data.classes().len() {
            let size = |rows: &[u32]| rows.iter().filter(|&&row| data.truth(row) == class as f64).count() as f64;
            assert!((size(&held) - size(&data.rows) * held.len() as f64 / all).abs() <= 1.0);
        }
    });
}

fn twelve_rows() -> Desk {
    let rows: String = (0..12).map(|row| format!("{row},{}\n", ["a", "a", "b"][row % 3])).collect();
    Desk::of_text(&format!("x,y\n{rows}"), Settings::default())
}

/// Saved work holds only a seed, so these must never change.
#[test]
fn a_seed_always_draws_the_same_rows() {
    let data = twelve_rows().data;
    let drawn = |testing: Testing, seed| {
        let folds = Folds::draw(&data, &testing, seed).unwrap();
        (0..12).map(|row| folds.of(row).map_or("-".to_owned(), |fold| fold.to_string())).collect::<String>()
    };
    let share = Testing::Share { share: 0.25, shuffle: true };
    assert_eq!(
        [drawn(Testing::default(), 0), drawn(Testing::default(), 7), drawn(share, 0)],
        ["310213421004", "204020413311", "-00----0----"]
    );
}

#[test]
fn rows_are_set_aside_by_number() {
    let data = twelve_rows().data;
    let held = |rows: &str| {
        let folds = Folds::draw(&data, &Testing::Rows { rows: rows.to_owned() }, 0);
        folds.map(|folds| folds.held_out(&data, 0)).map_err(|error| error.to_string())
    };
    assert_eq!(held("1-3, 9;12"), Ok(vec![0, 1, 2, 8, 11]));
    assert_eq!(held("5 – 4 4"), Ok(vec![3, 4]));
    for (rows, cause) in [("0", "no row 0"), ("13", "no row 13"), ("x", "“x”"), ("1-12", "grow"), ("", "test on")] {
        assert!(held(rows).unwrap_err().contains(cause), "{rows}");
    }
}

#[test]
fn changing_held_out_rows_never_changes_their_folds_tree() {
    for_seeds(20_000, 300, |dice| {
        let case = Case::random(dice, 12..=80);
        let (data, fold) = (case.data(), dice.below(3));
        // The categories and values that only the held-out rows had are gone from the second table.
        let mut rows: Vec<usize> = (0..case.table.rows).collect();
        data.rows.iter().skip(fold).step_by(3).for_each(|&row| rows[row as usize] = dice.pick(&data.rows) as usize);
        let [before, after] = [&case, &case.with_rows(&rows)].map(|case| {
            let mut desk = Desk::of_case(case);
            (desk.spec.testing, desk.spec.tree) =
                (Testing::Folds { count: 3, shuffle: false }, WhichTree::Fold { fold });
            let json: serde_json::Value =
                serde_json::from_str(&ask!(desk, Report, json: true, also: Default::default(), start: None).text)
                    .unwrap();
            let mut nodes = json["nodes"].as_array().unwrap().clone();
            // A class that only held-out rows have adds a zero to each list by class.
            for field in ["counts", "weights"] {
                for by_class in nodes.iter_mut().filter_map(|node| node.get_mut(field)?.as_array_mut()) {
                    by_class.retain(|amount| amount.as_f64() != Some(0.0));
                }
            }
            nodes
        });
        assert_eq!(before, after, "fold {fold}\n{case}");
    });
}
