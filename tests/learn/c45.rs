//! C4.5's options, alone and mixed with any others. `tests/peers/weka.test.ts` holds the recipe itself to Weka.

use espalier::budget::Budget;
use espalier::evaluate::Testing;
use espalier::learn::c45::{ErrorEstimator, Ruling};
use espalier::learn::{Choice, Decision, Options, Settings, fit};
use espalier::table::{Cell, Task, read};
use espalier::tree::{Prediction, Stop, Test, Tree};
use espalier::workspace::protocol::{Answer, ExportFormat, Predictor, Request, WhichDots};

use crate::desk::{Desk, ask};
use crate::random::Dice;
use crate::support::{for_seeds, loss, near};

/// A random table and options, with some of C4.5's among them.
fn mixed(dice: &mut Dice) -> Desk {
    let mut desk = Desk::random(dice);
    let has_classes = desk.data.task() == Task::Classify;
    let options = [
        ("criterion", "c4.5", 0.6 * f64::from(has_classes)),
        ("confidence", dice.pick(&["0.25", "0.5"]), 0.6 * f64::from(has_classes)),
        ("blanks", "shared", 0.7),
        ("thresholds", "observed", 0.5),
        ("categories", "lined-up", 0.1),
        ("on-threshold", "high", 0.1),
        ("cp", "0.02", 0.1),
    ];
    for (option, value, chance) in options {
        let settings = desk.spec.settings.clone().with(option, value);
        if dice.chance(chance) && settings.options(desk.data.task()).is_ok() {
            desk.spec.settings = settings;
        }
    }
    desk
}

fn grown(desk: &Desk, rows: &[u32], options: &Options) -> Tree {
    let mut data = (*desk.data).clone();
    data.rows = rows.to_vec();
    fit(&data.into(), options).unwrap()
}

/// By node and class, how much of these rows gets there.
fn poured(desk: &Desk, tree: &Tree, rows: &[u32]) -> Vec<Vec<f64>> {
    let classes = desk.data.classes().len();
    let mut sizes = vec![vec![0.0; classes.max(1)]; tree.nodes.len()];
    for &row in rows {
        let class = if classes > 0 { desk.data.truth(row) as usize } else { 0 };
        tree.visits(0, &desk.data.cells(row)).for_each(|visit| sizes[visit.node][class] += visit.part);
    }
    sizes
}

#[test]
fn every_node_holds_what_prediction_sends_there_and_keeps_the_limits() {
    for_seeds(0, 600, |dice| {
        let desk = mixed(dice);
        let (rows, options) = (&desk.data.rows, desk.options());
        let tree = grown(&desk, rows, &options);
        let sizes = poured(&desk, &tree, rows);
        for (index, node) in tree.depth_first().map(|index| (index, &tree.nodes[index])) {
            let own: Vec<f64> = if node.counts.is_empty() { vec![node.size()] } else { node.class_sizes().collect() };
            assert!(own.iter().zip(&sizes[index]).all(|(a, b)| (a - b).abs() < 1e-4), "node {index}\n{desk}");
            let least = f64::from(options.min_leaf) - 1e-5;
            let large = node.children().filter(|&child| tree.nodes[child].size() >= least).count();
            let is_raised = node.split.as_ref().is_some_and(|split| split.raised);
            let needed = if options.is_c45() || is_raised { 2 } else { usize::MAX };
            assert!(large >= needed.min(node.children().len()), "node {index}\n{desk}");
        }
        assert!(options.max_depth.is_none_or(|depth| tree.depth() <= depth), "{desk}");
        let is_raised = tree.nodes.iter().any(|node| node.split.as_ref().is_some_and(|split| split.raised));
        assert!(is_raised || options.max_leaves.is_none_or(|most| tree.leaf_count() <= most as usize), "{desk}");
    });
}

#[test]
fn sharing_changes_nothing_without_blanks_and_observed_thresholds_only_the_names() {
    for_seeds(1000, 400, |dice| {
        let mut desk = Desk::random(dice);
        desk.spec.settings = desk.spec.settings.clone().with("thresholds", "midpoints");
        let (data, plain) = (&desk.data, desk.options());
        let with = |option, value| desk.spec.settings.clone().with(option, value).options(data.task());
        let sizes = |tree: &Tree| tree.nodes.iter().map(|node| (node.rows, node.stop)).collect::<Vec<_>>();
        let observed = fit(data, &with("thresholds", "observed").unwrap()).unwrap();
        assert_eq!(sizes(&observed), sizes(&fit(data, &plain).unwrap()), "{desk}");
        for split in observed.nodes.iter().filter_map(|node| node.split.as_ref()) {
            let Test::AtMost { threshold, .. } = split.question.test else { continue };
            assert!(data.table.columns[split.question.column].as_numbers().contains(&threshold), "{desk}");
        }
        let is_full = |&row: &u32| data.features.iter().all(|&column| data.cells(row)(column) != Cell::Blank);
        let full: Vec<u32> = data.rows.iter().copied().filter(is_full).collect();
        if let (Ok(shared), false) = (with("blanks", "shared"), full.is_empty()) {
            assert_eq!(sizes(&grown(&desk, &full, &shared)), sizes(&grown(&desk, &full, &plain)), "{desk}");
        }
    });
}

#[test]
fn a_shared_column_is_scored_on_its_answered_rows_times_their_share() {
    let file = "full,gappy,y\na,1,n\na,1,n\na,NA,n\nb,NA,n\nb,2,p\nb,2,p\nb,NA,p\nb,2,p\n";
    let mut desk = Desk::of_text(file, Settings::default().with("blanks", "shared"));
    let rivals = ask!(desk, Explain, node: 0).rivals;
    // 5/8 × 0.48, against 0.5 − 5/8 × 0.32.
    assert_eq!(rivals.iter().map(|rival| rival.score.to_string()).collect::<Vec<_>>(), ["0.300", "0.300"]);
    let trial = ask!(desk, Trial, node: 0, choice: Choice::Best { column: 1 });
    assert_eq!(trial.children.iter().map(|child| child.counts.clone()).collect::<Vec<_>>(), [[2.8, 0.4], [1.2, 3.6]]);
}

#[test]
fn the_estimates_are_quinlans() {
    let mistakes = |n, e| format!("{:.3}", ErrorEstimator::new(0.25).mistakes(n, e));
    assert_eq!([mistakes(6.0, 0.0), mistakes(1.0, 0.0), mistakes(16.0, 1.0)], ["1.238", "0.750", "2.476"]);
}

#[test]
fn every_score_is_that_of_the_predictions() {
    for_seeds(2000, 250, |dice| {
        let mut desk = mixed(dice);
        desk.spec.testing = Testing::Share { share: 0.3, shuffle: true };
        let (training, held_out) = desk.main_rows();
        let (Some(scores), curves) = (ask!(desk, Scores, curves: false), ask!(desk, Curves)) else { return };
        let check = |options: &Options, rows: &[u32], found: f64| {
            let mean = loss(&desk.data, &grown(&desk, &training, options), rows) / rows.len() as f64;
            let expected = if desk.data.classes().is_empty() { mean.sqrt() } else { 1.0 - mean };
            let scale = rows.iter().map(|&row| desk.data.truth(row).abs()).fold(1e-300, f64::max);
            assert!(near(found, expected, 1e4 * scale.max(expected)), "{found}, not {expected}: {options:?}\n{desk}");
        };
        check(&desk.options(), &held_out, scores.overall.value);
        let by_depth =
            curves.depths.iter().map(|it| (it, Options { max_depth: Some(it.setting as u32), ..desk.options() }));
        let by_alpha = curves.pruning.iter().map(|it| (it, Options { ccp_alpha: it.setting, ..desk.options() }));
        for (point, options) in by_depth.chain(by_alpha) {
            check(&options, &held_out, point.held_out.as_ref().unwrap().value);
            check(&options, &training, point.training.value);
        }
        let tree = grown(&desk, &training, &desk.options());
        for (step, node) in tree.steps().into_iter().enumerate().filter(|_| !tree.nodes[0].counts.is_empty()).take(6) {
            let right = held_out.len() as f64 - loss(&desk.data, &tree.after_steps(step + 1), &held_out);
            let told = ask!(desk, Cards, nodes: vec![node]).remove(0).story.unwrap().running.test.unwrap().to_string();
            assert!(told.starts_with(&format!("{right} of")), "step {step}: {told}, not {right}\n{desk}");
        }
    });
}

#[test]
fn a_model_predicts_as_its_tree_does() {
    for_seeds(5000, 200, |dice| {
        let mut desk = mixed(dice);
        desk.spec.testing = Testing::None;
        let (data, model) = (desk.data.clone(), ask!(desk, Export, format: ExportFormat::Model, step: None).text);
        let tree = fit(&data, &desk.options()).unwrap();
        desk.load(1, &model);
        let request =
            Request::PredictFile { by: Predictor::Model(1), file: 2, locale: None, probabilities: false, start: 0 };
        desk.load(2, &desk.file.clone());
        let Answer::PredictFile(predicted) = desk.answer(&request) else { panic!("no predictions") };
        for (row, line) in (0..).zip(predicted.csv.lines().skip(1).filter(|line| !line.ends_with(','))) {
            let cell = line.rsplit(',').next().unwrap().trim_start_matches('\'');
            match tree.predict(data.cells(row)) {
                Prediction::Class(class) => assert_eq!(cell, data.classes()[class], "row {row}\n{desk}"),
                Prediction::Mean(mean) => assert!(near(cell.parse().unwrap(), mean, mean), "row {row}\n{desk}"),
            }
        }
    });
}

#[test]
fn ensembles_take_all_but_shared_blanks() {
    let file = crate::textbooks::file("www/samples/iris.csv").unwrap();
    for method in ["bagging", "forest", "adaboost"] {
        let settings = Settings::recipe("j48").with("ensemble", method).with("trees", 5).with("max-depth", 4);
        let mut desk = Desk::of_text(&file, settings.clone());
        desk.spec.testing = Testing::default();
        assert!(ask!(desk, Scores, curves: false).unwrap().overall.value > 0.9, "{method}");
        desk.spec.settings = settings.with("blanks", "shared");
        assert!(desk.reply(&Request::Fit { spec: desk.spec.clone() }, Budget::UNLIMITED).is_err(), "{method}");
    }
}

#[test]
fn every_node_is_explained_by_the_question_that_it_asks() {
    for_seeds(3000, 300, |dice| {
        let mut desk = mixed(dice);
        desk.spec.testing = Testing::None;
        let tree = grown(&desk, &desk.data.rows, &desk.options());
        ask!(desk, Dots, which: WhichDots::Training);
        for node in tree.depth_first().take(12) {
            let explanation = ask!(desk, Explain, node: node);
            desk.data
                .features
                .clone()
                .into_iter()
                .for_each(|column| drop(ask!(desk, Sweep, node: node, column: column)));
            let Some((split, choice)) = tree.nodes[node].live_split().zip(explanation.asked) else { continue };
            let trial = ask!(desk, Trial, node: node, choice: choice.clone());
            // A raised group of categories can gain the first of all, which a trial puts in its first child.
            let sorted = |mut sizes: Vec<f64>| {
                sizes.sort_by(f64::total_cmp);
                sizes
            };
            let children = tree.nodes[split.children.clone()].iter().filter(|child| child.rows > 0);
            let own = sorted(children.map(|child| child.size()).collect());
            let tried = sorted(trial.children.iter().map(|child| child.rows).collect());
            let are_alike = own.len() == tried.len() && own.iter().zip(&tried).all(|(a, b)| (a - b).abs() < 0.011);
            assert!(are_alike, "node {node}: {own:?}, not {tried:?}, by {split:?}\n{desk}");
            if !split.raised {
                let winner = &explanation.rivals[0];
                assert!(winner.wins && winner.choice == Some(choice), "node {node}\n{desk}");
                let last = format!("{:?}", trial.arithmetic.last().unwrap().terms.last().unwrap());
                let is_plain = tree.nodes[0].counts.is_empty() || last.contains(&format!("{:?}", winner.score));
                assert!(is_plain, "node {node}: {last}, not {:?}\n{desk}", winner.score);
            }
        }
    });
}

#[test]
fn pruning_goes_step_by_step_from_the_unpruned_tree_to_the_pruned_one() {
    let rulings = std::cell::RefCell::new(Vec::new());
    for_seeds(4000, 150, |dice| {
        let mut desk = Desk::of_case(&crate::random::Case::random(dice, 60..=120));
        desk.spec.settings = Settings::recipe("j48").with("confidence", "none");
        if desk.data.task() == Task::Regress {
            return;
        }
        let unpruned = ask!(desk, Tree).node_count;
        desk.spec.settings = Settings::recipe("j48");
        let (pruned, total) = (ask!(desk, Tree).node_count, ask!(desk, Pessimistic).total);
        let mut last = (unpruned, Ruling::Keep);
        for judged in 0..=total {
            desk.spec.hand.judged = Some(judged);
            let (nodes, next) = (ask!(desk, Tree).node_count, ask!(desk, Pessimistic).next);
            assert!(if last.1 == Ruling::Keep { nodes == last.0 } else { nodes < last.0 }, "step {judged}\n{desk}");
            assert_eq!(next.is_none(), judged == total, "{desk}");
            last = (nodes, next.map_or(Ruling::Keep, |next| next.ruling));
            rulings.borrow_mut().push(last.1);
        }
        assert_eq!(last.0, pruned, "{desk}");
    });
    assert!([Ruling::Prune, Ruling::Raise].iter().all(|ruling| rulings.borrow().contains(ruling)));
}

#[test]
fn a_choice_by_hand_finds_its_node_among_empty_branches_and_is_never_pruned() {
    let rows = |text: &str, count| format!("{text}\n").repeat(count);
    let file =
        ["s,t,x,y\n".into(), rows("u,a,1,n", 9), rows("v,b,1,n", 3), rows("v,c,1,p", 3), rows("v,c,2,p", 3)].concat();
    let mut desk = Desk::of_text(&file, Settings::recipe("j48"));
    let ask_about = |path: &[usize], column| Decision { path: path.to_vec(), choice: Choice::Best { column } };
    desk.spec.hand.decisions = vec![ask_about(&[], 0), ask_about(&[1], 1), ask_about(&[1, 2], 2)];
    let cards = ask!(desk, Tree).cards;
    assert_eq!(cards.iter().map(|card| card.rows).collect::<Vec<_>>(), [18.0, 9.0, 9.0, 0.0, 3.0, 6.0, 3.0, 3.0]);
}

#[test]
fn a_declared_category_outlives_its_rows_but_its_text_does_not() {
    let file = "@relation r\n@attribute x {spare,secret,a}\n@attribute y {p,n}\n@data\na,n\nsecret,p\n";
    let column = read(file.into(), &Default::default()).unwrap().columns[0].select(&[0]);
    let labels: Vec<&str> = column.declared_codes().into_iter().map(|code| column.label(code)).collect();
    assert_eq!(labels, ["spare", "…", "a"]);
}

#[test]
fn code_is_refused_where_blanks_are_shared_and_an_empty_branch_answers_as_its_parent() {
    let file = "@relation r\n@attribute x {c,a,b}\n@attribute y {p,n}\n@data\na,n\na,n\nb,p\nb,p\n";
    let mut desk = Desk::new(file, Default::default(), Default::default(), Settings::recipe("j48"));
    let tree = fit(&desk.data, &desk.options()).unwrap();
    assert_eq!((tree.leaf_count(), tree.nodes[3].stop), (3, Some(Stop::Empty)));
    // The classes tie, and the file declares p first.
    assert_eq!(
        ask!(desk, Predict, cells: vec!["c".into()], rounds: None, replies: false).card.prediction.to_string(),
        "p"
    );
    assert_eq!(ask!(desk, Predict, cells: vec![], rounds: None, replies: false).parts.len(), 2);
    let export = |desk: &mut Desk| {
        desk.reply(
            &Request::Export { spec: desk.spec.clone(), format: ExportFormat::Sql, step: None },
            Budget::UNLIMITED,
        )
    };
    assert!(export(&mut desk).unwrap_err().contains("shares a blank"));
    desk.spec.settings = Settings::recipe("j48").with("blanks", "together");
    assert!(matches!(export(&mut desk), Ok(Answer::Export(_))));
}
