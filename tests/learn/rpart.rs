//! rpart's options, alone and mixed with the others. `tests/peers/` compares the whole recipe with the real one.

use espalier::budget::Budget;
use espalier::evaluate::Testing;
use espalier::learn::rpart::cp;
use espalier::learn::{Choice, Decision, Settings, fit};
use espalier::table::{BLANK, Task, Values};
use espalier::tree::Tree;
use espalier::workspace::protocol::{ExportFormat, MapOptions, Request, SweepView, WhichDots};

use crate::desk::{Desk, ask};
use crate::explanations::{calculate, result};
use crate::oracle::assert_alike;
use crate::random::{Case, Dice, testing};
use crate::support::for_seeds;

/// Any options, with some of rpart's and none that refuse those.
fn mixed(dice: &mut Dice) -> Case {
    let most = dice.pick(&[15, 60, 150]);
    let mut case = Case::random(dice, 4..=most);
    let sometimes: [(&str, &[&str]); 3] =
        [("on-threshold", &["high"]), ("categories", &["lined-up"]), ("cp", &["0", "0.01", "0.05", "0.3", "2"])];
    for (option, values) in sometimes {
        if dice.chance(0.6) {
            case = case.with(option, dice.pick(values));
        }
    }
    let with_surrogates = case.clone().with("blanks", "surrogates");
    if dice.chance(0.8) && with_surrogates.settings.options(case.task).is_ok() { with_surrogates } else { case }
}

fn tree_of(case: &Case) -> Tree {
    fit(&case.data(), &case.options()).unwrap()
}

#[test]
fn shuffling_the_rows_changes_nothing() {
    for_seeds(0, 300, |dice| {
        let case = mixed(dice);
        assert_alike(&tree_of(&case.with_rows(&dice.shuffled(case.table.rows))), &tree_of(&case), &case);
    });
}

#[test]
fn a_node_is_explained_by_the_rows_that_it_was_grown_on() {
    for_seeds(1000, 300, |dice| {
        let case = mixed(dice);
        let mut desk = Desk::of_case(&case);
        desk.spec.wording.decimals = 9;
        let tree = fit(&desk.data, &desk.options()).unwrap();
        ask!(desk, Map, step: tree.steps().len(), options: MapOptions::default());
        for node in tree.steps().into_iter().take(6) {
            let explanation = ask!(desk, Explain, node: node);
            assert!(explanation.rivals[0].wins && explanation.rivals[0].choice == explanation.asked, "{desk}");
            let choice = explanation.asked.unwrap();
            let trial = ask!(desk, Trial, node: node, choice: choice.clone());
            let children = || tree.nodes[node].children().map(|child| &tree.nodes[child]);
            assert!(trial.children.iter().map(|card| card.rows).eq(children().map(|child| child.size())), "{desk}");
            let slack = 1e-6 * tree.nodes[node].impurity.max(1.0);
            for line in &trial.arithmetic {
                assert!(calculate(line).is_none_or(|value| (value - result(line)).abs() <= slack), "{line:?}\n{desk}");
            }
            let shown: f64 = explanation.rivals[0].score.to_string().parse().unwrap();
            assert!((result(trial.arithmetic.last().unwrap()) - shown).abs() <= slack, "{trial:?}\n{desk}");
            if let SweepView::Number { cuts, .. } = ask!(desk, Sweep, node: node, column: choice.column().unwrap())
                && let Some(cut) = cuts.iter().find(|cut| cut.choice == choice)
            {
                assert!((cut.score - trial.score).abs() <= slack, "{desk}");
            }
            ask!(desk, Dots, which: WhichDots::Tried { node, choice });
        }
    });
}

#[test]
fn pauses_and_other_depths_leave_the_report_as_it_is() {
    for_seeds(2000, 150, |dice| {
        let mut desk = Desk::of_case(&mixed(dice));
        desk.spec.testing = testing(dice);
        let request = Request::Report { spec: desk.spec.clone(), json: true, also: Default::default(), start: None };
        let fresh = format!("{:?}", desk.answer(&request));
        desk.start_afresh();
        desk.spec.settings = desk.spec.settings.clone().with("max-depth", dice.pick(&["1", "2", "none"]));
        ask!(desk, Curves);
        assert_eq!(format!("{:?}", desk.reply(&request, Budget::until(&|| true)).unwrap()), fresh, "{desk}");
    });
}

#[test]
fn each_line_of_the_cp_table_has_the_score_that_choosing_it_gives() {
    for_seeds(3000, 150, |dice| {
        let case = mixed(dice);
        let shared = case.clone().with("blanks", "shared");
        let shares = dice.chance(0.2) && shared.settings.options(case.task).is_ok();
        let mut desk = Desk::of_case(if shares { &shared } else { &case });
        desk.spec.testing = testing(dice);
        let least = desk.options().cp.unwrap_or(1.0).min(0.01);
        for line in ask!(desk, CpTable, least: least).lines {
            desk.spec.settings = desk.spec.settings.clone().with("cp", line.setting);
            let score = ask!(desk, Scores, curves: false).map(|scores| scores.overall.value);
            let difference =
                line.score.as_ref().zip(score).map(|(ours, score)| (ours.value - score).abs() / score.max(1e-300));
            assert!(difference.map_or(score.is_none(), |it| it < 1e-9), "{line:?} {score:?}\n{desk}");
            if desk.options().ccp_alpha == 0.0 {
                let (steps, caveat) = (ask!(desk, Tree).steps, ask!(desk, CpTable, least: least).caveat);
                assert_eq!(steps == line.splits, caveat.is_none(), "{line:?}\n{desk}");
            }
        }
    });
}

#[test]
fn stopping_early_gives_the_tree_that_pruning_the_whole_one_would() {
    for_seeds(5000, 300, |dice| {
        let (case, cp) = (mixed(dice).with("ccp-alpha", 0), dice.pick(&[0.01, 0.04, 0.1]));
        let questions = |tree: Tree| tree.nodes.into_iter().map(|node| node.split).collect::<Vec<_>>();
        let late = cp::pruned(&tree_of(&case.clone().with("cp", "none")), cp);
        assert!(questions(tree_of(&case.clone().with("cp", cp))) == questions(late), "cp {cp}\n{case}");
    });
}

/// Without blanks, the search under surrogates has the plain one's task, and large nodes put its blocks to work.
#[test]
fn without_blanks_surrogates_change_no_question() {
    for_seeds(6000, 150, |dice| {
        let mut case = Case::random(dice, 200..=1500);
        case.table.columns.iter_mut().for_each(|column| match &mut column.values {
            Values::Numbers(values) => values.iter_mut().filter(|it| it.is_nan()).for_each(|it| *it = 1.0),
            Values::Categories { codes, .. } => codes.iter_mut().filter(|it| **it == BLANK).for_each(|it| *it = 0),
        });
        let with_surrogates = case.clone().with("blanks", "surrogates");
        if with_surrogates.settings.options(case.task).is_ok() {
            let questions =
                |case| tree_of(case).nodes.into_iter().map(|it| Some(it.split?.question)).collect::<Vec<_>>();
            assert!(questions(&with_surrogates) == questions(&case), "{case}");
        }
    });
}

#[test]
fn a_split_by_hand_is_kept_whatever_it_saves() {
    let mut desk = Desk::of_text("x,y\n1,a\n2,b\n3,a\n4,a\n", Settings::default().with("cp", 0.9));
    assert_eq!(ask!(desk, Tree).steps, 0);
    desk.spec.hand.decisions.push(Decision { path: Vec::new(), choice: Choice::Cut { column: 0, row: 2, blanks: 1 } });
    assert_eq!(ask!(desk, Tree).steps, 1);
    assert_eq!(ask!(desk, CpTable, least: 0.01).lines[0].splits, 1);
}

#[test]
fn a_high_threshold_parts_the_same_training_rows_but_not_a_value_on_it() {
    for_seeds(4000, 200, |dice| {
        let case = Case::random(dice, 4..=60).with("thresholds", "midpoints");
        let (low, high, data) = (tree_of(&case), tree_of(&case.clone().with("on-threshold", "high")), case.data());
        assert!(data.rows.iter().all(|&row| low.walk(data.cells(row)).eq(high.walk(data.cells(row)))), "{case}");
    });
    let days = "x,y\n2025-03-01,a\n2025-03-05,b\n";
    for (file, cell, reason) in [
        ("x,y\n1,a\n3,b\n", "2", "“≥ 2”"),
        ("x,y\n42.3,a\n42.4,b\n", "42.35", "“≥ 42.35”"),
        ("x,y\n0.1,a\n0.2,b\n", "0.15", "“< ≈0.15”"),
        (days, "2025-03-03", "“3 Mar 2025 or later”"),
        (days, "2025-03-02", "“before 3 Mar 2025”"),
        ("x,y\n10:00,a\n12:00,b\n", "11:00", "“11:00 or later”"),
    ] {
        let mut desk = Desk::of_text(file, Settings::default().with("on-threshold", "high"));
        let said = ask!(desk, Predict, cells: vec![cell.into()], rounds: None, replies: false).path[0]
            .reason
            .as_ref()
            .unwrap()
            .to_string();
        assert!(said.contains(reason), "{said}");
    }
}

const TWINS: &str = "x,z,y\n1,8,a\n2,7,a\n3,6,a\n4,5,b\n5,4,b\n6,3,b\n,9,a\n,,b\n";

fn with_surrogates() -> Settings {
    Settings::default().with("blanks", "surrogates").with("max-depth", 1)
}

#[test]
fn a_blank_follows_a_surrogate_and_without_one_stays_between_equal_branches() {
    let mut desk = Desk::of_text("x,z,y\n1,8,a\n2,7,a\n3,6,a\n4,5,b\n5,4,b\n6,3,b\n,,b\n", with_surrogates());
    let mut reason = |x: &str, z: &str| {
        let view = ask!(desk, Predict, cells: vec![x.into(), z.into()], rounds: None, replies: false);
        (view.card.prediction.to_string(), view.path[0].reason.as_ref().unwrap().to_string(), view.path.len())
    };
    let by_surrogate = "x is blank. The surrogate z is 1, so it takes the branch “> 3.5”.";
    assert_eq!(reason("", "1"), ("b".into(), by_surrogate.into(), 2));
    assert_eq!(reason("", "").2, 1);
    let view = ask!(desk, Tree);
    assert_eq!(view.cards[0].rows, 6.0);
    assert!(view.notes[0].message.to_string().starts_with("1 row is blank in every column"));
    let listed = ask!(desk, Explain, node: 0).surrogates.unwrap().list;
    assert_eq!((listed[0].condition.to_string(), listed[0].agreement.to_string()), ("z > 5.5".into(), "100.0%".into()));
}

#[test]
fn a_training_row_that_stays_counts_among_the_mistakes() {
    let mut desk = Desk::of_text("x,z,y\n1,0,a\n2,0,a\n3,0,b\n4,0,b\n,0,a\n,0,a\n,0,b\n", with_surrogates());
    let view = ask!(desk, Tree);
    assert_eq!(view.cards.iter().map(|card| card.rows).collect::<Vec<_>>(), [7.0, 2.0, 2.0]);
    assert!(view.finished.training.to_string().contains("6 of 7"), "{}", view.finished.training);
}

#[test]
fn what_cannot_be_exact_or_has_no_meaning_is_refused_with_the_reason() {
    let mut desk = Desk::of_text(TWINS, with_surrogates());
    desk.spec.testing = Testing::None;
    for format in [ExportFormat::Python, ExportFormat::Sql] {
        let request = Request::Export { spec: desk.spec.clone(), format, step: None };
        assert!(desk.reply(&request, Budget::UNLIMITED).unwrap_err().contains("surrogates"));
    }
    assert!(ask!(desk, Export, format: ExportFormat::Rules, step: None).text.contains("surrogates"));
    for (option, value) in
        [("criterion", "gain-ratio"), ("categories", "branches"), ("confidence", "0.25"), ("thresholds", "observed")]
    {
        let refusal = Settings::recipe("rpart").with(option, value).options(Task::Classify).unwrap_err();
        assert!(refusal.to_string().contains(&format!("Change {option} or")), "{refusal}");
    }
}
