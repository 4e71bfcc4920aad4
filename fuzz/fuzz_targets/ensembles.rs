//! Any options, ensemble and way of testing, on a survey with any rows added. Each answer is the same from a workspace
//! that pauses whenever it can and keeps all that it was asked before, as from one that does neither.

#![no_main]

use espalier::evaluate::Testing;
use espalier::export::Model;
use espalier::learn::{Accepts, CATALOG, Settings, Tool, Tunable};
use espalier::table::{ReadOptions, RoleChoices};
use espalier::workspace::protocol::*;
use espalier_fuzz::{Desk, SURVEY};

const ENSEMBLES: [&str; 5] = ["none", "bagging", "forest", "adaboost", "boosting"];
const NUMBERS: [&str; 9] = ["1", "2", "3", "5", "0", "0.01", "0.5", "1e-300", "none"];

/// Numbers below a bound, from the fuzzer's bytes.
struct Dice<'a>(std::slice::Iter<'a, u8>);

impl Dice<'_> {
    fn below(&mut self, bound: usize) -> usize {
        usize::from(*self.0.next().unwrap_or(&0)) % bound
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// Nothing, most of the time.
    fn seldom<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        self.below(4 * items.len()).checked_sub(3 * items.len()).map(|place| items[place].clone())
    }

    fn settings(&mut self) -> Settings {
        let recipe = Settings::recipe(self.one_of(&CATALOG.recipes).name);
        let mut settings = recipe.with("ensemble", self.one_of(&ENSEMBLES));
        if settings.options["ensemble"] != "none" {
            settings = settings.with("trees", 1 + self.below(6));
        }
        for _ in 0..self.below(5) {
            let option = &CATALOG.options[self.below(CATALOG.options.len())];
            let value = match &option.accepts {
                Accepts::Named { values } => self.one_of(values).name,
                Accepts::Number { .. } => self.one_of(&NUMBERS),
                Accepts::Weights => self.one_of(&["balanced", "1,3", "0.001,1000", "2,1,1"]),
            };
            settings = settings.with(option.name, value);
        }
        settings
    }

    fn testing(&mut self) -> Testing {
        match self.below(3) {
            0 => Testing::None,
            1 => Testing::Folds { count: 2 + self.below(3), shuffle: self.below(2) == 0 },
            _ => Testing::Share { share: self.one_of(&[0.25, 0.01, 0.9]), shuffle: self.below(2) == 0 },
        }
    }

    fn spec(&mut self) -> Spec {
        let member = WhichTree::Member { member: self.below(8), fold: self.seldom(&[0, 1, 5]) };
        Spec {
            roles: RoleChoices { target: Some(self.below(8)), ..Default::default() },
            settings: self.settings(),
            testing: self.testing(),
            validation: self.testing(),
            seed: self.below(4) as u32,
            shuffle_as: self.seldom(&[Tool::ScikitLearn, Tool::Weka, Tool::R]),
            tune: self.seldom(Tunable::ALL),
            tree: self.one_of(&[WhichTree::Main, member, WhichTree::Fold { fold: 1 }]),
            ..Default::default()
        }
    }

    fn request(&mut self, spec: Spec) -> Request {
        use ExportFormat::*;
        let (node, rounds, flag) = (self.below(6), self.seldom(&[0, 1, 3, 99]), self.below(2) == 0);
        match self.below(17) {
            0 => Request::Export { spec, format: self.one_of(&[Model, Python, Rules, Sql, Dot]), step: rounds },
            1 => Request::Tree { spec },
            2 => Request::Cards { spec, nodes: vec![node] },
            3 => Request::Dots { spec, which: if flag { WhichDots::Training } else { WhichDots::HeldOut } },
            4 => Request::Explain { spec, node },
            5 => Request::Sweep { spec, node, column: self.below(8) },
            6 => Request::Map { spec, step: node, options: MapOptions { rounds, ..Default::default() } },
            7 => Request::Scores { spec, curves: flag },
            8 => Request::Curves { spec },
            9 => Request::Ensemble { spec, rounds, held_out: flag },
            10 => Request::Member { spec, node: flag.then_some(node), step: rounds, start: 0, count: 20 },
            11 => Request::Thumbnails { spec, options: MapOptions::default(), start: node, count: 2 },
            12 => Request::Mistakes { spec, training: flag },
            13 => Request::Roc { spec },
            14 => Request::Shuffled { spec },
            15 => Request::Tuning { spec },
            _ => {
                let row = SURVEY.lines().nth(node).unwrap();
                Request::Predict {
                    spec,
                    cells: row.split(',').map(Into::into).collect(),
                    rounds,
                    replies: Default::default(),
                }
            }
        }
    }
}

libfuzzer_sys::fuzz_target!(|input: ([u8; 64], &str)| {
    let (mut dice, file) = (Dice(input.0.iter()), format!("{SURVEY}{}", input.1));
    let with_survey = |mut desk: Desk| desk.read(0, file.as_bytes(), ReadOptions::default()).map(|_| desk);
    let Some(mut pausing) = with_survey(Desk::pausing()) else { return };
    let spec = dice.spec();
    for _ in 0..1 + dice.below(4) {
        let request = dice.request(spec.clone());
        let answers = [&mut pausing, &mut with_survey(Desk::default()).unwrap()].map(|desk| desk.ask(request.clone()));
        let [paused, at_once] = answers.each_ref().map(|answer| serde_json::to_string(answer).unwrap());
        assert_eq!(paused, at_once, "{request:?}");
        if let (Request::Export { format: ExportFormat::Model, .. }, Some(Answer::Export(model))) =
            (request, &answers[0])
        {
            assert!(Model::from_json(model.text.as_bytes()).is_ok(), "{}", model.text);
        }
    }
});
