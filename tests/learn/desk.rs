//! A workspace with one table in it, beside the same table as a dataset to work out what each answer should be.

use std::rc::Rc;

use espalier::budget::Budget;
use espalier::evaluate::{Folds, Testing};
use espalier::learn::{Dataset, Options, Settings};
use espalier::table::{ColumnOptions, Decimal, ReadOptions, RoleChoices, Roles, Separator, read};
use espalier::tree::Tree;
use espalier::workspace::Workspace;
use espalier::workspace::protocol::{Answer, Reply, Request, Spec};

use crate::oracle::grow;
use crate::random::{Case, Dice, testing};

/// Asks about the desk's spec, and takes the value out of the answer: `ask!(desk, Explain, node: 0)`.
macro_rules! ask {
    ($desk:expr, $kind:ident $(, $field:ident: $value:expr)*) => {{
        use espalier::workspace::protocol::{Answer, Request};
        let request = Request::$kind { spec: $desk.spec.clone(), $($field: $value),* };
        match $desk.answer(&request) {
            Answer::$kind(value) => value,
            other => panic!("{other:?}"),
        }
    }};
}
pub(crate) use ask;

pub struct Desk {
    pub workspace: Workspace,
    pub spec: Spec,
    pub data: Rc<Dataset>,
    pub file: String,
    reading: ReadOptions,
}

impl Desk {
    pub fn new(file: &str, reading: ReadOptions, roles: RoleChoices, settings: Settings) -> Self {
        let table = read(file.into(), &reading).unwrap_or_else(|error| panic!("{error}\n{file}"));
        let assigned = Roles::assign(&table, &roles).unwrap();
        let spec = Spec { roles, settings, testing: Testing::None, ..Spec::default() };
        let data = Dataset::new(table, &assigned).unwrap();
        let mut desk = Self { workspace: Workspace::default(), spec, data, file: file.to_owned(), reading };
        desk.start_afresh();
        desk
    }

    /// The last column is the target, and all others are used.
    pub fn of_text(file: &str, settings: Settings) -> Self {
        let target = file.lines().next().unwrap().matches(',').count();
        let roles = RoleChoices { target: Some(target), keep: (0..target).collect(), ..RoleChoices::default() };
        Self::new(file, ReadOptions { header: Some(true), ..ReadOptions::default() }, roles, settings)
    }

    pub fn of_case(case: &Case) -> Self {
        let kinds = case.table.columns.iter().map(|column| Some(column.column_kind())).enumerate();
        let reading = ReadOptions {
            header: Some(true),
            separator: Some(Separator::Comma),
            decimal: Some(Decimal::Point),
            columns: kinds.map(|(column, kind)| ColumnOptions { column, kind, ..Default::default() }).collect(),
            ..ReadOptions::default()
        };
        Self::new(&case.csv(), reading, case.choices(), case.settings.clone())
    }

    pub fn random(dice: &mut Dice) -> Self {
        let most = dice.pick(&[12, 40, 40, 150]);
        let mut desk = Self::of_case(&Case::random(dice, 4..=most));
        (desk.spec.testing, desk.spec.seed) = (testing(dice), dice.below(100) as u32);
        desk
    }

    pub fn start_afresh(&mut self) {
        self.workspace = Workspace::default();
        self.load(0, &self.file.clone());
        self.answer(&Request::Read { file: 0, options: self.reading.clone() });
    }

    pub fn load(&mut self, file: u32, text: &str) {
        self.workspace.open(file, text.len() as u64).unwrap();
        self.workspace.append(file, text.as_bytes()).unwrap();
    }

    pub fn reply(&mut self, request: &Request, budget: Budget) -> Result<Answer, String> {
        for _ in 0..100_000 {
            match self.workspace.ask(request, budget) {
                Reply::Done { answer } => return Ok(*answer),
                Reply::Failed { problem } => return Err(problem.message.to_string()),
                Reply::Paused { share, .. } => assert!((0.0..=1.0).contains(&share), "progress is {share}"),
            }
        }
        panic!("{request:?} never ends\n{self}");
    }

    pub fn answer(&mut self, request: &Request) -> Answer {
        self.reply(request, Budget::UNLIMITED).unwrap_or_else(|message| panic!("{message}\n{request:?}\n{self}"))
    }

    pub fn options(&self) -> Options {
        self.spec.settings.options(self.data.task()).unwrap()
    }

    /// Each fold's training rows and held-out rows.
    pub fn folds(&self) -> Vec<(Vec<u32>, Vec<u32>)> {
        let folds = Folds::draw(&self.data, &self.spec.testing, self.spec.seed).unwrap();
        (0..folds.count).map(|fold| self.data.rows.iter().partition(|&&row| folds.of(row) != Some(fold))).collect()
    }

    /// The rows that the tree on screen is grown on, and those set aside from it.
    pub fn main_rows(&self) -> (Vec<u32>, Vec<u32>) {
        let set_aside = self.folds().pop().filter(|_| !matches!(self.spec.testing, Testing::Folds { .. }));
        set_aside.unwrap_or((self.data.rows.clone(), Vec::new()))
    }

    pub fn grow(&self, rows: &[u32], options: Options) -> Tree {
        grow(&self.data, rows, options, Budget::UNLIMITED)
    }

    pub fn main_tree(&self) -> Tree {
        self.grow(&self.main_rows().0, self.options())
    }
}

impl std::fmt::Display for Desk {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Spec { settings, testing, seed, hand, .. } = &self.spec;
        write!(out, "{:?} {testing:?}, seed {seed}, {hand:?}\n{:.1500}", settings.options, self.file)
    }
}
