//! What the page says about a node agrees with the tree, and with the naive learner.

use espalier::learn::{Choice, Criterion, Options, Settings, Thresholds};
use espalier::message::Message;
use espalier::tree::{Stop, Test, Tree};
use espalier::words::{Term, Working};
use espalier::workspace::protocol::SweepView;

use crate::desk::{Desk, ask};
use crate::naive::{Learner, scores};
use crate::random::Dice;
use crate::support::{for_seeds, near, rows_through};

/// Checks a few nodes of a random tree, each with its rows.
fn for_nodes(first_seed: u64, check: impl Fn(&mut Desk, &Tree, usize, &[u32], &mut Dice)) {
    for_seeds(first_seed, 300, |dice| {
        let mut desk = Desk::random(dice);
        desk.spec.wording.decimals = 8;
        let tree = desk.main_tree();
        let live: Vec<usize> = tree.depth_first().collect();
        for node in [0, dice.pick(&live), dice.pick(&live), *tree.steps().last().unwrap_or(&0)] {
            let rows = rows_through(&desk.data, &tree, &desk.main_rows().0, node);
            check(&mut desk, &tree, node, &rows, dice);
        }
    });
}

#[test]
fn the_winner_is_the_question_that_the_tree_asks() {
    for_nodes(0, |desk, tree, node, _, _| {
        let (here, explanation) = (&tree.nodes[node], ask!(desk, Explain, node: node));
        let winners: Vec<_> = explanation.rivals.iter().filter(|rival| rival.wins).collect();
        assert!(winners.is_empty() || (winners.len() == 1 && explanation.rivals[0].wins), "{desk}");
        match here.stop {
            Some(Stop::Pure | Stop::NoCandidate) => assert!(winners.is_empty(), "{desk}"),
            Some(Stop::DividesNothing) => assert_eq!(winners[0].choice, None, "{desk}"),
            _ => {}
        }
        let Some(split) = &here.split else { return assert_eq!(explanation.asked, None) };
        assert_eq!((winners[0].column, &winners[0].choice), (split.question.column, &explanation.asked), "{desk}");
        let trial = ask!(desk, Trial, node: node, choice: explanation.asked.clone().unwrap());
        let children =
            tree.nodes[split.children.clone()].iter().map(|child| (child.size(), child.class_sizes().collect()));
        assert!(trial.children.iter().map(|card| (card.rows, card.counts.clone())).eq(children), "{desk}");
        if let Test::AtMost { threshold, .. } = split.question.test {
            assert_eq!(trial.threshold, Some(threshold), "{desk}");
        }
        assert!(desk.options().criterion == Criterion::GiniUnweighted || near(trial.score, split.gain, here.impurity));
    });
}

#[test]
fn each_rival_shows_the_figures_of_its_own_trial_and_they_stand_in_order() {
    for_nodes(10_000, |desk, tree, node, _, _| {
        let (rivals, impurity) = (ask!(desk, Explain, node: node).rivals, tree.nodes[node].impurity);
        let sign = if desk.options().criterion == Criterion::GiniUnweighted { -1.0 } else { 1.0 };
        let agree = |a: f64, b: f64| (a - b).abs() <= 1e-7 + 1e-7 * impurity;
        for pair in rivals.windows(2).filter(|pair| pair[0].under_average == pair[1].under_average) {
            let [above, below] = [0, 1].map(|place| sign * number(&pair[place].score));
            assert!(above >= below || agree(above, below), "{pair:?}\n{desk}");
        }
        for rival in &rivals {
            assert!(!rival.ties || agree(number(&rival.score), number(&rivals[0].score)), "{rivals:?}\n{desk}");
            assert!((0.0..=1.0).contains(&rival.bar), "{rival:?}\n{desk}");
            let Some(choice) = rival.choice.clone() else { continue };
            let trial = ask!(desk, Trial, node: node, choice: choice);
            assert!(
                trial.question.to_string().ends_with(&rival.condition.to_string())
                    || rival.condition.to_string().starts_with('('),
                "{rival:?} {trial:?}"
            );
            let last = result(trial.arithmetic.last().unwrap());
            assert!(agree(last, number(&rival.score)), "{rival:?} {trial:?}\n{desk}");
        }
    });
}

#[test]
fn the_sweep_has_every_threshold_with_the_naive_learners_score() {
    for_nodes(20_000, |desk, tree, node, rows, dice| {
        let (column, impurity) = (dice.pick(&desk.data.features), tree.nodes[node].impurity);
        let (cuts, dots, blanks) = match ask!(desk, Sweep, node: node, column: column) {
            SweepView::Number { cuts, dots, blanks, .. } => (cuts, dots, blanks),
            SweepView::Answers { .. } => unreachable!("the random tables have no such column"),
            SweepView::Category { categories } => {
                assert!(categories.iter().map(|one| one.code).eq(desk.data.categories_in(column, rows)));
                return assert_eq!(categories.iter().map(|one| one.card.rows as usize).sum::<usize>(), rows.len());
            }
        };
        assert_eq!(dots.len() + blanks, rows.len());
        let options = Options { thresholds: Thresholds::Midpoints, ..desk.options() };
        let training = desk.main_rows().0;
        let learner = Learner::new(&desk.data, options.clone(), &training);
        let mut expected: Vec<(f64, f64)> = Vec::new();
        for candidate in learner.candidates(column, rows, &[]) {
            let Some(Test::AtMost { threshold, .. }) = candidate.question.map(|asked| asked.test) else { continue };
            match expected.last_mut() {
                Some((last, score)) if *last == threshold => *score = score.max(candidate.score),
                _ => expected.push((threshold, candidate.score)),
            }
        }
        assert_eq!(cuts.len(), expected.len(), "node {node}, column {column}\n{desk}");
        for (cut, (threshold, score)) in cuts.iter().zip(expected) {
            let score = if options.criterion == Criterion::GiniUnweighted { impurity - score } else { score };
            assert!(cut.threshold == threshold && near(cut.score, score, impurity), "{cut:?} {score}\n{desk}");
        }
        for cut in cuts.iter().step_by(7) {
            let trial = ask!(desk, Trial, node: node, choice: cut.choice.clone());
            assert!(trial.threshold == Some(cut.threshold) && near(trial.score, cut.score, impurity), "{desk}");
        }
    });
}

#[test]
fn a_calculator_agrees_with_each_line_of_arithmetic() {
    for_nodes(30_000, |desk, tree, node, rows, _| {
        let truths = Learner::new(&desk.data, desk.options(), &desk.main_rows().0).truths(rows);
        let impurity = scores::impurity(desk.options().criterion, &truths);
        let slack = 1e-6 * tree.nodes[node].impurity.max(1.0);
        let choices = ask!(desk, Explain, node: node).rivals.into_iter().filter_map(|rival| rival.choice);
        for choice in choices.collect::<Vec<Choice>>() {
            let lines = ask!(desk, Trial, node: node, choice: choice).arithmetic;
            let weighed = tree.nodes[node].weight_by_class.iter().filter(|&&weight| weight > 0.0);
            assert!(weighed.clone().zip(&lines).all(|(weight, line)| (result(line) - weight).abs() <= slack), "{desk}");
            assert!((result(&lines[weighed.count()]) - impurity).abs() <= slack, "{lines:?}\n{desk}");
            for line in &lines {
                assert!(calculate(line).is_none_or(|value| (value - result(line)).abs() <= slack), "{line:?}\n{desk}");
            }
        }
    });
}

#[test]
fn a_large_nodes_sweep_keeps_the_winner_and_bins_every_row() {
    let rows: String = (0..5000).map(|row| format!("{row},{}\n", if row < 777 { "a" } else { "b" })).collect();
    let mut desk = Desk::of_text(&format!("x,y\n{rows}"), Settings::default());
    let SweepView::Number { cuts, bins, .. } = ask!(desk, Sweep, node: 0, column: 0) else { panic!() };
    assert!(cuts.len() < 2500);
    assert_eq!(cuts.iter().max_by(|a, b| a.score.total_cmp(&b.score)).unwrap().threshold, 776.5);
    assert_eq!([0, 1].map(|class| bins.iter().map(|bin| bin[class]).sum::<u32>()), [777, 4223]);
}

fn number(text: &Message) -> f64 {
    text.to_string().replace(',', "").parse().unwrap_or_else(|_| panic!("“{text}” is no number"))
}

pub fn result(line: &Working) -> f64 {
    if let Some(Term::Result { text }) = line.terms.last() { number(text) } else { panic!("{line:?} has no result") }
}

/// What stands after the last equals sign comes to; nothing for a sum that is cut short.
pub fn calculate(line: &Working) -> Option<f64> {
    let terms = line.terms.rsplit(|term| *term == Term::Operator { text: "=" }).next()?;
    let (mut sum, mut sign, mut product) = (0.0, 1.0, None);
    for term in terms {
        let factor = match term {
            Term::Operator { text: "…" } => return None,
            Term::Operator { text: "×" } => continue,
            Term::Operator { .. } | Term::Result { .. } => {
                sum += sign * product.take().unwrap_or(0.0);
                sign = if *term == (Term::Operator { text: "−" }) { -1.0 } else { 1.0 };
                continue;
            }
            Term::Number { text } => number(text),
            Term::Fraction { over, under } => number(over) / number(under),
            Term::Squared { over, under } => (number(over) / number(under)).powi(2),
            Term::Log { over, under } => (number(over) / number(under)).log2(),
            Term::Exponential { text } => number(text).exp(),
        };
        product = Some(product.unwrap_or(1.0) * factor);
    }
    Some(sum)
}
