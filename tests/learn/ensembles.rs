//! Ensembles against their definitions, and against themselves when they are paused or asked for more trees.

use std::cell::Cell;

use espalier::budget::{Budget, Slice};
use espalier::ensemble::{Ensemble, EnsembleGrowth, draws};
use espalier::learn::Settings;
use espalier::table::Task;
use espalier::tree::{Forecaster, Packed, Prediction, Tree};
use espalier::workspace::protocol::{ExportFormat, Reply, Request, WhichTree};

use crate::desk::{Desk, ask};
use crate::random::{Case, Dice};
use crate::support::{for_seeds, guess, near};

const METHODS: [&str; 4] = ["bagging", "forest", "boosting", "adaboost"];

fn set(desk: &mut Desk, option: &str, value: impl ToString) {
    desk.spec.settings = desk.spec.settings.clone().with(option, value);
}

pub fn any_ensemble(dice: &mut Dice) -> Desk {
    let mut desk = Desk::random(dice);
    let methods = if desk.data.task() == Task::Classify { &METHODS[..] } else { &METHODS[..3] };
    set(&mut desk, "ensemble", dice.pick(methods));
    set(&mut desk, "trees", dice.within(1..=6));
    desk.spec.settings.options.remove("blanks");
    desk
}

fn grown(desk: &Desk, rows: &[u32]) -> Ensemble {
    let options = desk.spec.settings.ensemble(desk.data.task(), desk.data.features.len(), desk.spec.seed);
    let options = options.unwrap().unwrap();
    let mut growth = EnsembleGrowth::new(&desk.data, rows.to_vec(), &desk.options(), options);
    let Ok(Slice::Done(ensemble)) = growth.advance(options.trees, options.trees, Budget::UNLIMITED) else { panic!() };
    ensemble
}

fn predictions(desk: &Desk, model: &dyn Forecaster, rows: &[u32]) -> Vec<Prediction> {
    let (columns, mut all): (Vec<_>, _) = (desk.data.table.columns.iter().map(Some).collect(), Vec::new());
    model.forecast(rows, &columns, &mut |prediction, _| all.push(prediction));
    all
}

fn packed(tree: &Tree) -> Packed {
    Packed::new(tree, &tree.nodes.iter().map(|node| node.prediction.value()).collect::<Vec<_>>())
}

#[test]
fn adaboost_on_ten_points_is_the_textbooks() {
    let file = "x,y\n0,1\n1,1\n2,1\n3,-1\n4,-1\n5,-1\n6,1\n7,1\n8,1\n9,-1\n";
    let mut desk = Desk::of_text(file, Settings::default().with("ensemble", "adaboost").with("trees", 3));
    let view = ask!(desk, Ensemble, rounds: None, held_out: false);
    let expected = [("2.5", 0.3, 0.4236), ("8.5", 0.2143, 0.6496), ("5.5", 0.1818, 0.7520)];
    for (member, (cut, error, half_say)) in expected.into_iter().enumerate() {
        let found = &view.members[member];
        assert!((found.error.unwrap() - error).abs() < 5e-5 && (found.say.unwrap() / 2.0 - half_say).abs() < 5e-5);
        desk.spec.tree = WhichTree::Member { member, fold: None };
        assert_eq!(ask!(desk, Tree).cards[1].answer.as_ref().unwrap().to_string(), format!("≤ {cut}"));
    }
    assert_eq!(view.points.iter().map(|point| point.training.value).collect::<Vec<_>>(), [0.7, 0.7, 1.0]);
}

#[test]
fn a_packed_tree_routes_every_row_as_the_tree_does() {
    for_seeds(0, 150, |dice| {
        let desk = Desk::random(dice);
        let (rows, half) = (&desk.data.rows, desk.data.rows.len().div_ceil(2));
        let tree = desk.grow(&rows[..half], desk.options());
        let expected: Vec<f64> = rows.iter().map(|&row| guess(&desk.data, &tree, row)).collect();
        let columns: Vec<_> = desk.data.table.columns.iter().map(Some).collect();
        assert_eq!(packed(&tree).predict(rows, &columns), expected, "{desk}");
        assert_eq!(predictions(&desk, &packed(&tree).unpack(), rows), predictions(&desk, &tree, rows));
    });
}

#[test]
fn a_packed_tree_routes_many_categories_and_absent_columns() {
    for_seeds(0, 24, |dice| {
        let labels = dice.pick(&[61, 62, 63, 64, 90]);
        let cell =
            |dice: &mut Dice| if dice.chance(0.05) { "NA".into() } else { format!("c{:02}", dice.below(labels)) };
        let rows: String =
            (0..600).map(|_| format!("{},{},{}\n", cell(dice), dice.below(9), dice.pick(&["a", "b"]))).collect();
        let settings = Settings::default().with("max-depth", 8).with("categories", dice.pick(&["subsets", "one-hot"]));
        let desk = Desk::of_text(&format!("c,x,y\n{rows}"), settings);
        let (all, tree) = (&desk.data.rows, desk.grow(&desk.data.rows[..150], desk.options()));
        let columns: Vec<_> = desk.data.table.columns.iter().map(|it| dice.chance(0.8).then_some(it)).collect();
        let expected: Vec<f64> =
            tree.ends(all, &columns).iter().map(|&end| tree.nodes[end].prediction.value()).collect();
        assert_eq!(packed(&tree).predict(all, &columns), expected);
    });
}

#[test]
fn a_bagged_member_is_the_tree_of_its_repeated_rows() {
    for_seeds(0, 80, |dice| {
        let mut case = Case::random(dice, 4..=150).with("ensemble", "bagging").with("trees", 3);
        case.settings.options.remove("blanks");
        let mut desk = Desk::of_case(&case);
        desk.spec.seed = dice.below(100) as u32;
        let rows = &desk.data.rows;
        for (place, member) in grown(&desk, rows).members.iter().enumerate() {
            let times = draws(desk.spec.seed, place, rows.len());
            assert_eq!(times.iter().sum::<u32>() as usize, rows.len());
            let repeated = rows.iter().zip(times).flat_map(|(&row, times)| vec![row; times as usize]);
            assert_eq!(member.tree, packed(&desk.grow(&repeated.collect::<Vec<_>>(), desk.options())), "{desk}");
        }
    });
}

#[test]
fn out_of_bag_rows_hear_only_the_members_that_never_drew_them() {
    for_seeds(0, 80, |dice| {
        let mut desk = any_ensemble(dice);
        set(&mut desk, "ensemble", dice.pick(&METHODS[..2]));
        let rows = desk.main_rows().0;
        let (ensemble, mut losses) = (grown(&desk, &rows), Vec::new());
        for (place, &row) in rows.iter().enumerate() {
            let mut unseen = ensemble.clone();
            let mut times = (0..).map(|member| draws(desk.spec.seed, member, rows.len())[place]);
            unseen.members.retain(|_| times.next() == Some(0));
            if !unseen.members.is_empty() {
                losses.push(predictions(&desk, &unseen, &[row])[0].loss(desk.data.truth(row)));
            }
        }
        let mean = losses.iter().sum::<f64>() / losses.len() as f64;
        let expected = if desk.data.task() == Task::Classify { 1.0 - mean } else { mean.sqrt() };
        match ask!(desk, Ensemble, rounds: None, held_out: false).points.pop().unwrap().out_of_bag {
            Some(score) => assert!(near(score.value, expected, expected.max(mean)), "{desk}"),
            None => assert!(losses.is_empty()),
        }
    });
}

#[test]
fn each_fold_is_judged_by_an_ensemble_that_never_saw_it() {
    for_seeds(0, 80, |dice| {
        let mut desk = any_ensemble(dice);
        let Some(scores) = ask!(desk, Scores, curves: false) else { return };
        for ((training, held_out), fold) in desk.folds().iter().zip(&scores.folds) {
            let said = predictions(&desk, &grown(&desk, training), held_out);
            let loss: f64 = said.iter().zip(held_out).map(|(said, &row)| said.loss(desk.data.truth(row))).sum();
            let mean = loss / held_out.len() as f64;
            let expected = if desk.data.task() == Task::Classify { 1.0 - mean } else { mean.sqrt() };
            assert!(near(fold.score.value, expected, expected.max(mean)), "{desk}");
        }
        let view = ask!(desk, Ensemble, rounds: None, held_out: true);
        if view.ending.is_none() {
            assert_eq!(view.points.last().unwrap().held_out.as_ref().unwrap().value, scores.overall.value);
        }
    });
}

#[test]
fn answers_do_not_depend_on_pauses_or_on_what_was_asked_before() {
    for_seeds(0, 50, |dice| {
        let mut desk = any_ensemble(dice);
        let mut said = Vec::new();
        for _ in 0..6 {
            set(&mut desk, "trees", dice.within(1..=6));
            desk.spec.tree = WhichTree::Member { member: dice.below(8), fold: dice.chance(0.3).then_some(1) };
            let spec = desk.spec.clone();
            let request = match dice.below(4) {
                0 => Request::Ensemble { spec, rounds: dice.chance(0.5).then(|| dice.below(8)), held_out: true },
                1 => Request::Scores { spec, curves: false },
                2 => Request::Explain { spec, node: 0 },
                _ => Request::Tree { spec },
            };
            said.push((format!("{:?}", desk.reply(&request, Budget::until(&|| true))), request));
        }
        for (paused, request) in said {
            desk.start_afresh();
            assert_eq!(paused, format!("{:?}", desk.reply(&request, Budget::UNLIMITED)), "{desk}");
        }
    });
}

#[test]
fn members_that_another_engine_grew_change_no_answer() {
    let assigned = Cell::new(0);
    for_seeds(0, 40, |dice| {
        let seed = dice.below(1 << 30) as u64;
        let [mut lead, mut helper] = [0, 1].map(|_| any_ensemble(&mut Dice::new(seed)));
        set(&mut lead, "ensemble", dice.pick(&METHODS[..2]));
        set(&mut lead, "trees", 12);
        helper.spec = lead.spec.clone();
        let (report, mut done) =
            (Request::Report { spec: lead.spec.clone(), json: true, also: Default::default(), start: None }, None);
        while let Reply::Paused { .. } = lead.workspace.ask(&report, Budget::until(&|| true)) {
            // Some batches never come back.
            let batch = ask!(lead, AssignBatch, engines: 2, done: done.filter(|_| dice.chance(0.8)));
            done = batch.map(|batch| (batch, ask!(helper, GrowBatch, batch: batch)));
            assigned.set(assigned.get() + batch.map_or(0, |batch| batch.count));
        }
        helper.start_afresh();
        for request in [report, Request::Export { spec: lead.spec.clone(), format: ExportFormat::Python, step: None }] {
            assert_eq!(format!("{:?}", lead.answer(&request)), format!("{:?}", helper.answer(&request)), "{lead}");
        }
    });
    assert!(assigned.get() > 200);
}

#[test]
fn an_opened_member_is_the_one_that_votes_and_its_winners_are_explained() {
    for_seeds(0, 80, |dice| {
        let mut desk = any_ensemble(dice);
        let ensemble = grown(&desk, &desk.main_rows().0);
        let Some(member) = ensemble.members.len().checked_sub(1) else { return };
        desk.spec.tree = WhichTree::Member { member, fold: None };
        let (view, kept) = (ask!(desk, Tree), ensemble.members[member].tree.unpack());
        assert_eq!((view.node_count, view.depth), (kept.node_count(), kept.depth()), "{desk}");
        for card in view.cards.iter().filter(|card| card.story.is_some()).take(5) {
            let why = ask!(desk, Explain, node: card.node);
            assert!(why.rivals[0].wins && !why.rivals[0].undrawn, "{desk}");
            assert_eq!(Some(why.rivals[0].column), why.asked.unwrap().column(), "{desk}");
        }
    });
}

#[test]
fn a_forest_draws_on_until_a_column_has_a_question() {
    let rows: String = (0..40).map(|row| format!("1,1,1,{row},1,{}\n", ["a", "b"][row / 5 % 2])).collect();
    let settings = Settings::default().with("ensemble", "forest").with("columns-per-split", 1).with("trees", 5);
    let mut desk = Desk::of_text(&format!("a,b,c,d,e,y\n{rows}"), settings);
    let forest = grown(&desk, &desk.data.rows);
    set(&mut desk, "ensemble", "bagging");
    assert_eq!(forest.members, grown(&desk, &desk.data.rows).members);
    assert!(forest.members.iter().all(|member| member.tree.node_count() > 7));
}

#[test]
fn what_cannot_work_is_refused_with_a_reason() {
    let refusal = |file: &str, options: &[(&str, &str)]| {
        let settings = options.iter().fold(Settings::default(), |settings, (name, value)| settings.with(name, value));
        let mut desk = Desk::of_text(file, settings);
        desk.reply(&Request::Fit { spec: desk.spec.clone() }, Budget::UNLIMITED).unwrap_err()
    };
    let numbers: &str = &(0..40).fold("x,y\n".to_owned(), |file, row| file + &format!("{row},{}.5\n", row * row));
    assert!(refusal(numbers, &[("ensemble", "adaboost")]).contains("the target is a number"));
    assert!(refusal(numbers, &[("ensemble", "forest"), ("trees", "1001")]).contains("at most 1000"));
    assert!(refusal(numbers, &[("ensemble", "boosting"), ("learning-rate", "0")]).contains("above 0"));
    let wild = [("ensemble", "boosting"), ("learning-rate", "900"), ("trees", "200")];
    assert!(refusal(numbers, &wild).contains("Lower the learning rate"));

    let mut desk = Desk::of_text(numbers, Settings::default().with("ensemble", "bagging"));
    desk.spec.hand.building = true;
    assert!(desk.reply(&Request::Tree { spec: desk.spec.clone() }, Budget::UNLIMITED).unwrap_err().contains("by hand"));
}
