//! Cut-offs, the training rows' mistakes, shuffled columns and predicted files, each against a plainer way to it.

use espalier::budget::Budget;
use espalier::evaluate::{CutOff, Testing};
use espalier::learn::Settings;
use espalier::workspace::protocol::{Answer, MistakesView, Predictor, Request};

use crate::desk::{Desk, ask};
use crate::random::Dice;
use crate::support::{for_seeds, guess, near};

fn matrix_of(mistakes: MistakesView) -> Vec<Vec<u32>> {
    let MistakesView::Classes { matrix, .. } = mistakes else { panic!("the target is a number") };
    matrix
}

/// `x` tells something of the class, and `noise` nothing.
fn two_classes(dice: &mut Dice, rows: usize) -> String {
    let row = |_| {
        let x = dice.below(12);
        format!("{x},{},{}\n", dice.below(5), if dice.chance(x as f64 / 12.0) { "yes" } else { "no" })
    };
    format!("x,noise,y\n0,0,no\n0,1,no\n11,0,yes\n11,1,yes\n{}", (0..rows).map(row).collect::<String>())
}

#[test]
fn each_point_of_the_curve_has_a_cut_off_that_gives_it_and_one_half_gives_the_mistakes() {
    for_seeds(0, 60, |dice| {
        let settings = Settings::default()
            .with("leaf-ties", dice.pick(&["first", "last"]))
            .with("class-weights", dice.pick(&["none", "balanced"]))
            .with("ensemble", dice.pick(&["none", "none", "bagging", "adaboost", "boosting"]));
        let mut desk = Desk::of_text(&two_classes(dice, 60), settings);
        let positive = dice.below(2);
        desk.spec.testing = Testing::Folds { count: 3, shuffle: true };
        desk.spec.cut_off = Some(CutOff { positive, value: 0.5 });
        let (roc, mistakes) = (ask!(desk, Roc).unwrap(), ask!(desk, Mistakes, training: false).unwrap());
        let strips =
            roc.curve.windows(2).map(|it| (it[1].false_alarms - it[0].false_alarms) * (it[0].found + it[1].found));
        assert!(near(strips.sum::<f64>() / 2.0, mistakes.measures()[1].value, 1.0), "{desk}");
        assert_eq!(matrix_of(roc.mistakes), matrix_of(mistakes), "{desk}");
        for point in &roc.curve[1..] {
            desk.spec.cut_off = Some(CutOff { positive, value: point.cut_off.unwrap() });
            let found = ask!(desk, Roc).unwrap().point;
            assert_eq!((found.false_alarms, found.found), (point.false_alarms, point.found), "{desk}");
        }
    });
}

#[test]
fn the_leaves_under_a_cut_off_give_its_matrix() {
    for_seeds(0, 60, |dice| {
        let settings = Settings::default().with("class-weights", dice.pick(&["none", "no=1,yes=3"]));
        let mut desk = Desk::of_text(&two_classes(dice, 80), settings);
        desk.spec.testing = Testing::Rows { rows: "1-30".into() };
        desk.spec.cut_off = Some(CutOff { positive: dice.below(2), value: dice.below(11) as f64 / 10.0 });
        let (tree, view, mut matrix) = (desk.main_tree(), ask!(desk, Tree), vec![vec![0; 2]; 2]);
        for row in desk.main_rows().1 {
            let leaf = tree.walk(desk.data.cells(row)).last().unwrap();
            assert_eq!(view.cards[leaf].tone, view.outline.tone.0[leaf]);
            matrix[desk.data.truth(row) as usize][view.cards[leaf].tone as usize] += 1;
        }
        assert_eq!(matrix_of(ask!(desk, Roc).unwrap().mistakes), matrix, "{desk}");
    });
}

#[test]
fn the_training_matrix_is_the_main_trees_on_its_own_rows() {
    for_seeds(0, 100, |dice| {
        let mut desk = Desk::random(dice);
        let classes = desk.data.classes().len();
        if classes > 0 {
            let (tree, mut matrix) = (desk.main_tree(), vec![vec![0; classes]; classes]);
            for row in desk.main_rows().0 {
                matrix[desk.data.truth(row) as usize][guess(&desk.data, &tree, row) as usize] += 1;
            }
            assert_eq!(matrix_of(ask!(desk, Mistakes, training: true).unwrap()), matrix, "{desk}");
        }
    });
}

#[test]
fn shuffling_the_one_column_that_tells_leaves_a_guess_even_in_folds_of_one_row() {
    let rows: String = (0..100).map(|row| format!("{},{},{}\n", row % 7, row % 2, ["a", "b"][row % 2])).collect();
    for count in [2, 100] {
        let mut desk = Desk::of_text(&format!("noise,x,y\n{rows}"), Settings::default());
        desk.spec.testing = Testing::Folds { count, shuffle: true };
        let columns = ask!(desk, Shuffled).unwrap().columns;
        assert_eq!(columns.iter().map(|it| it.column).collect::<Vec<_>>(), [1]);
        assert!((columns[0].worse - 0.5).abs() < 0.05, "{columns:?}");
    }
}

#[test]
fn a_file_predicted_in_pieces_is_the_file_predicted_at_once() {
    let tree = predicted_in_pieces(Settings::default());
    assert_ne!(tree, predicted_in_pieces(Settings::default().with("ensemble", "forest").with("trees", "3")));
}

fn predicted_in_pieces(settings: Settings) -> String {
    let file = two_classes(&mut Dice::new(0), 40_000);
    let mut desk = Desk::of_text(&two_classes(&mut Dice::new(1), 200), settings);
    desk.load(1, &format!("{file}\nTotal,,\n"));
    let [whole, pieces] = [Budget::UNLIMITED, Budget::until(&|| true)].map(|budget| {
        let (mut pieces, mut next) = (Vec::new(), Some(0));
        while let Some(start) = next {
            let by = Predictor::Spec(Box::new(desk.spec.clone()));
            let request = Request::PredictFile { by, file: 1, locale: None, probabilities: true, start };
            let Ok(Answer::PredictFile(piece)) = desk.reply(&request, budget) else { panic!("no prediction") };
            next = piece.next;
            pieces.push(piece.csv);
        }
        pieces
    });
    assert!(whole.len() == 1 && pieces.len() > 5);
    assert!(whole[0].starts_with("x,noise,y,probability no,probability yes,prediction\n"));
    assert!(whole[0].ends_with("Total,,,,,\n") && whole[0] == pieces.concat());
    let mut said = std::collections::HashMap::new();
    for line in whole[0].lines().filter(|line| !line.is_empty()) {
        let cells: Vec<&str> = line.splitn(4, ',').collect();
        assert_eq!(*said.entry((cells[0], cells[1])).or_insert(cells[3]), cells[3], "like rows differ: {line}");
    }
    pieces.concat()
}

#[test]
fn an_ensemble_scores_many_rows_in_slices_as_it_predicts_them() {
    let settings = Settings::default().with("ensemble", "bagging").with("trees", "2").with("max-depth", "2");
    let mut desk = Desk::of_text(&two_classes(&mut Dice::new(0), 70_000), settings);
    let request = Request::Ensemble { spec: desk.spec.clone(), rounds: None, held_out: false };
    let Ok(Answer::Ensemble(view)) = desk.reply(&request, Budget::SPENT) else { panic!("no ensemble") };
    let matrix = matrix_of(ask!(desk, Mistakes, training: true).unwrap());
    let (last, right) = (&view.points[1], f64::from(matrix[0][0] + matrix[1][1]) / 70_004.0);
    assert!((last.training.value - right).abs() < 1e-12);
    assert!((last.out_of_bag.as_ref().unwrap().value - right).abs() < 0.01);
}

#[test]
fn a_report_in_pieces_is_the_whole_report() {
    let dice = &mut Dice::new(0);
    let rows: String = (0..800).map(|row| format!("{},{row},c{}\n", dice.below(1000), dice.below(200))).collect();
    let mut desk = Desk::of_text(&format!("x,z,y\n{rows}"), Settings::default().with("max-depth", "none"));
    for json in [true, false] {
        let (mut pieces, mut next) = (Vec::new(), Some(0));
        while next.is_some() {
            let piece = ask!(desk, Report, json: json, also: Default::default(), start: next);
            next = piece.next;
            pieces.push(piece.text);
        }
        assert!(pieces.len() > 1);
        assert!(pieces.concat() == ask!(desk, Report, json: json, also: Default::default(), start: None).text);
    }
}
