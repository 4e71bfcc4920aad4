//! Whatever is asked about whatever table, the answer is a value or a message.

use espalier::budget::Budget;
use espalier::evaluate::{CutOff, Testing};
use espalier::learn::{Choice, Decision, Settings, Tunable};
use espalier::workspace::protocol::{
    ExportFormat, Hand, MapOptions, MapTrial, ReportExtras, Request, Spec, WhichRows, WhichTree,
};

use crate::desk::Desk;
use crate::random::{Case, Dice, settings, testing};
use crate::support::for_seeds;

fn index(dice: &mut Dice) -> usize {
    if dice.chance(0.93) { dice.below(4) } else { dice.pick(&[6, 40, u32::MAX as usize, usize::MAX]) }
}

fn choice(dice: &mut Dice) -> Choice {
    let column = index(dice);
    match dice.below(7) {
        0 => Choice::Leaf { class: (column > 0).then(|| column - 1) },
        1 => Choice::Best { column },
        2 => Choice::Cut { column, row: index(dice), blanks: index(dice) },
        3 => Choice::IsBlank { column },
        4 => Choice::Subset { column, categories: (0..dice.below(4)).map(|_| index(dice) as u32).collect() },
        5 => Choice::Is { column, category: index(dice) as u32 },
        _ => Choice::Branches { column },
    }
}

/// Changes one thing, as a person at the page does.
pub fn change(dice: &mut Dice, desk: &mut Desk) {
    let (task, spec) = (desk.data.task(), &mut desk.spec);
    let path = |dice: &mut Dice| (0..dice.below(3)).map(|_| dice.below(2)).collect();
    match dice.below(21) {
        0 => spec.settings = settings(dice, task, 0),
        1..=4 => spec.settings = spec.settings.clone().with("max-depth", dice.pick(&["0", "1", "2", "3", "7", "none"])),
        5 => spec.settings = spec.settings.clone().with("ccp-alpha", dice.pick(&[0.0, 0.01, 0.1])),
        6 => spec.testing = testing(dice),
        7 => spec.testing = Testing::Rows { rows: format!("1, {}", index(dice)) },
        8 => spec.seed = dice.below(3) as u32,
        9 => spec.tree = if dice.chance(0.6) { WhichTree::Fold { fold: index(dice) } } else { WhichTree::Main },
        10 => spec.hand.decisions.push(Decision { path: path(dice), choice: choice(dice) }),
        11 => spec.hand.cuts.push(path(dice)),
        12 => (spec.hand.building, spec.hand.verdicts) = (dice.chance(0.3), index(dice)),
        13 => spec.hand = Hand::default(),
        14 => spec.roles.ignore = (0..desk.data.target_column).filter(|_| dice.chance(0.4)).collect(),
        15 => {
            let ensemble = dice.pick(&["none", "bagging", "forest", "adaboost", "boosting"]);
            spec.settings = spec.settings.clone().with("ensemble", ensemble).with("trees", dice.within(1..=4));
            spec.hand = Hand::default();
        }
        16 => spec.tree = WhichTree::Member { member: index(dice), fold: dice.chance(0.3).then(|| index(dice)) },
        17 => spec.tune = dice.chance(0.4).then(|| dice.pick(Tunable::ALL)),
        18 => spec.validation = if dice.chance(0.5) { testing(dice) } else { Testing::default() },
        19 => spec.settings = Settings::recipe(dice.pick(&["scikit-learn", "rpart"])),
        _ => (spec.wording.decimals, spec.wording.counts_only) = (dice.pick(&[0, 3, 255]), dice.chance(0.3)),
    }
}

pub fn request(dice: &mut Dice, spec: Spec) -> Request {
    let cut_off = CutOff { positive: index(dice), value: dice.pick(&[-1.0, 0.0, 0.3, 0.5, 1.0, 1e300]) };
    let spec = Spec { cut_off: dice.chance(0.2).then_some(cut_off), ..spec };
    let [a, b, c] = [(); 3].map(|()| index(dice));
    let which = [
        WhichRows::Node { node: a },
        WhichRows::Fold { fold: a },
        WhichRows::Judged { actual: a, predicted: b, training: dice.chance(0.5) },
        WhichRows::Misses { training: dice.chance(0.5) },
        WhichRows::HeldOut { row: a },
    ];
    let formats =
        [ExportFormat::Rules, ExportFormat::Python, ExportFormat::Sql, ExportFormat::Dot, ExportFormat::Model];
    match dice.below(18) {
        0 => Request::Table { spec },
        1 => Request::Profiles { spec, start: a, count: b },
        2 => {
            Request::Rows { spec, which: which[dice.below(5)].clone(), columns: vec![c], start: b, count: index(dice) }
        }
        3 | 4 => Request::Tree { spec },
        5 => Request::Cards { spec, nodes: vec![a, b] },
        6 => Request::Explain { spec, node: a },
        7 => Request::Sweep { spec, node: a, column: b },
        8 => Request::Trial { spec, node: a, choice: choice(dice) },
        9 => {
            let (x, y) = (dice.chance(0.5).then_some(b), dice.chance(0.5).then_some(c));
            let trial = dice.chance(0.3).then_some(MapTrial { node: c, choice: Choice::Best { column: b } });
            let only_row = dice.chance(0.2).then_some(c as u32);
            let options = MapOptions { x, y, trial, only_row, guessing: dice.chance(0.3), span: None, rounds: None };
            Request::Map { spec, step: a, options }
        }
        10 => Request::Scores { spec, curves: dice.chance(0.5) },
        11 if dice.chance(0.3) => Request::Ensemble { spec, rounds: dice.chance(0.5).then_some(a), held_out: true },
        11 => Request::Curves { spec },
        12 => match dice.below(4) {
            0 => Request::Roc { spec },
            1 => Request::Shuffled { spec },
            _ => Request::Mistakes { spec, training: dice.chance(0.5) },
        },
        13 => match dice.below(3) {
            0 => Request::Tuning { spec },
            1 => Request::CourseCode { spec, stem: String::new(), table: true },
            _ => Request::Verdict { spec },
        },
        14 => Request::Compare {
            other: Box::new(Spec { hand: Hand::default(), tree: WhichTree::Fold { fold: a }, ..spec.clone() }),
            spec,
        },
        15 => Request::Predict {
            replies: false,
            spec,
            cells: (0..a.min(9)).map(|_| dice.pick(&["", "1", "c1", "1e999"]).into()).collect(),
            rounds: dice.chance(0.1).then_some(b),
        },
        16 => Request::Report {
            start: dice.chance(0.3).then_some(a),
            spec,
            json: dice.chance(0.5),
            also: ReportExtras { training: dice.chance(0.5), shuffled: dice.chance(0.3) },
        },
        _ => Request::Export { spec, format: dice.pick(&formats), step: dice.chance(0.5).then_some(a) },
    }
}

#[test]
fn no_request_panics_or_shows_what_is_not_a_number() {
    for_seeds(0, 600, |dice| {
        let most = dice.pick(&[1, 2, 5, 30]);
        let mut desk = Desk::of_case(&Case::random(dice, 1..=most));
        for _ in 0..40 {
            change(dice, &mut desk);
            let request = request(dice, desk.spec.clone());
            let reply = format!("{:?}", desk.reply(&request, Budget::UNLIMITED));
            let mut words = reply.split(|letter: char| !letter.is_alphabetic());
            let is_code = matches!(request, Request::Export { .. } | Request::CourseCode { .. });
            assert!(is_code || !words.any(|word| word == "NaN" || word == "inf"), "{request:?}\n{reply}\n{desk}");
        }
    });
}
