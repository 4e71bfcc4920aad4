//! Seeded tables and options, made to be awkward.

use std::ops::RangeInclusive;
use std::rc::Rc;

use espalier::evaluate::Testing;
use espalier::learn::{Dataset, FastPaths, Index, Options, Settings};
use espalier::table::{Column, RoleChoices, Roles, Table, Task, Values};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn share(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, share: f64) -> bool {
        self.share() < share
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffled(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        (1..count).for_each(|last| order.swap(last, self.below(last + 1)));
        order
    }
}

/// A table whose last column is the target, with the options to grow by.
#[derive(Clone)]
pub struct Case {
    pub table: Table,
    pub task: Task,
    pub settings: Settings,
}

impl Case {
    pub fn random(dice: &mut Dice, rows: RangeInclusive<usize>) -> Self {
        let rows = dice.within(rows);
        let task = if dice.chance(0.25) { Task::Regress } else { Task::Classify };
        let mut signal = vec![0.0; rows];
        let mut columns: Vec<Column> = Vec::new();
        for place in 0..dice.within(1..=5) {
            let shares: Vec<f64> = (0..rows).map(|_| dice.share()).collect();
            let weight = dice.pick(&[0.0, 0.3, 1.0]);
            signal.iter_mut().zip(&shares).for_each(|(sum, share)| *sum += weight * share);
            let mut column = match dice.below(10) {
                0 if place > 0 => columns[dice.below(place)].clone(),
                0..=5 => numbers(dice, &shares),
                _ => categories(dice, &shares),
            };
            column.name = format!("x{place}");
            columns.push(column);
        }
        columns.push(target(dice, task, &signal));
        Self { table: Table::new(columns), task, settings: settings(dice, task, rows) }
    }

    pub fn classifying(columns: Vec<Column>) -> Self {
        Self { table: Table::new(columns), task: Task::Classify, settings: Settings::default() }
    }

    /// The same columns with these rows, in this order.
    pub fn with_rows(&self, rows: &[usize]) -> Self {
        let column = |column: &Column| {
            let values = match &column.values {
                Values::Numbers(values) => Values::Numbers(rows.iter().map(|&row| values[row]).collect()),
                Values::Categories { codes, labels } => {
                    Values::Categories { codes: rows.iter().map(|&row| codes[row]).collect(), labels: labels.clone() }
                }
            };
            Column::new(&column.name, values)
        };
        Self { table: Table::new(self.table.columns.iter().map(column).collect()), ..self.clone() }
    }

    pub fn with(self, option: &str, value: impl ToString) -> Self {
        Self { settings: self.settings.with(option, value), ..self }
    }

    pub fn options(&self) -> Options {
        self.settings.options(self.task).unwrap()
    }

    pub fn choices(&self) -> RoleChoices {
        let target = self.table.columns.len() - 1;
        RoleChoices { target: Some(target), task: Some(self.task), ignore: Vec::new(), keep: (0..target).collect() }
    }

    pub fn roles(&self) -> Roles {
        Roles::assign(&self.table, &self.choices()).unwrap()
    }

    pub fn data(&self) -> Rc<Dataset> {
        self.with_paths(FastPaths::default())
    }

    pub fn with_paths(&self, fast_paths: FastPaths) -> Rc<Dataset> {
        Dataset::sharing(Rc::new(self.table.clone()), Rc::new(Index::new(&self.table, fast_paths)), &self.roles())
            .unwrap()
    }

    pub fn csv(&self) -> String {
        let line = |cell: &dyn Fn(&Column) -> String| self.table.columns.iter().map(cell).collect::<Vec<_>>().join(",");
        let text = |column: &Column, row| Some(column.text(row)).filter(|text| !text.is_empty()).unwrap_or("NA".into());
        let rows = (0..self.table.rows).map(|row| line(&|column| text(column, row)) + "\n");
        line(&|column| column.name.clone()) + "\n" + &rows.collect::<String>()
    }
}

impl std::fmt::Display for Case {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{:?}, {} rows, {:?}\n{:.1500}", self.task, self.table.rows, self.settings.options, self.csv())
    }
}

fn blank_share(dice: &mut Dice) -> f64 {
    dice.pick(&[0.0, 0.0, 0.0, 0.0, 0.02, 0.2, 0.2, 0.8])
}

fn numbers(dice: &mut Dice, shares: &[f64]) -> Column {
    let levels = dice.pick(&[1.0, 2.0, 2.0, 3.0, 5.0, 12.0, 60.0, 255.0, 256.0, 1e6, 1e6, 1e6]);
    let (shape, blanks) = (dice.below(12), blank_share(dice));
    let value = |share: f64| {
        let level = (share * levels).floor();
        let signed = (2.0 * level + 1.0) / levels - 1.0;
        match shape {
            0 => signed * f64::MAX,
            1 => (0.75 + signed / 4.0) * f64::MAX,
            2 => (level - (levels / 2.0).floor()) * 5e-324,
            3 => 1.0 + level * f64::EPSILON,
            4 => -1e15 - level / 8.0,
            5 => libm::pow(10.0, signed * 300.0),
            6 | 7 => level / 10.0 - 3.0,
            _ => level,
        }
    };
    Column::numbers("", shares.iter().map(|&share| if dice.chance(blanks) { f64::NAN } else { value(share) }))
}

fn categories(dice: &mut Dice, shares: &[f64]) -> Column {
    let many: &[usize] = if shares.len() > 250 { &[3, 7, 13, 40, 255, 256, 400] } else { &[1, 2, 3, 4, 6, 9, 13, 20] };
    let (count, blanks) = (dice.pick(many), blank_share(dice));
    let names = dice.shuffled(count);
    let name = |share: f64| format!("c{}", names[(share * count as f64) as usize]);
    let cells: Vec<_> = shares.iter().map(|&share| (!dice.chance(blanks)).then(|| name(share))).collect();
    Column::categories("", cells.iter().map(Option::as_deref))
}

fn target(dice: &mut Dice, task: Task, signal: &[f64]) -> Column {
    let (noise, blanks) = (dice.pick(&[0.0, 0.1, 0.4, 1.0]), dice.pick(&[0.0, 0.0, 0.0, 0.1]));
    let mut share = |row: usize| {
        let share = if dice.chance(noise) || signal[row] == 0.0 { dice.share() } else { signal[row].fract() };
        if row > 0 && dice.chance(blanks) { f64::NAN } else { share }
    };
    let shares: Vec<f64> = (0..signal.len()).map(&mut share).collect();
    if task == Task::Regress {
        let levels = dice.pick(&[2.0, 4.0, 50.0, 1e6]);
        let (base, step) =
            dice.pick(&[(0.0, 1.0), (-3.0, 0.1), (1e9, 0.001), (1e15, 0.125), (0.0, 1e-100), (-1e140, 1e139)]);
        return Column::numbers("y", shares.iter().map(|share| base + step * (share * levels).floor()));
    }
    let classes = dice.pick(&[2.0, 2.0, 2.0, 3.0, 3.0, 4.0, 8.0, 9.0, 30.0]);
    let name = |share: f64| (!share.is_nan()).then(|| format!("k{}", (share * classes) as usize));
    let cells: Vec<_> = shares.into_iter().map(name).collect();
    Column::categories("y", cells.iter().map(Option::as_deref))
}

pub fn settings(dice: &mut Dice, task: Task, rows: usize) -> Settings {
    let criteria = ["gini", "gini", "entropy", "gain-ratio", "error", "gini-unweighted"];
    let depths: &[&str] =
        if rows > 600 { &["2", "4", "6"] } else { &["0", "1", "2", "3", "5", "none", "none", "none"] };
    let mut settings = Settings::default()
        .with("criterion", if task == Task::Regress { "variance" } else { dice.pick(&criteria) })
        .with("categories", dice.pick(&["subsets", "subsets", "branches", "one-hot"]))
        .with("max-depth", dice.pick(depths));
    let sometimes: [(&str, &[&str]); 8] = [
        ("thresholds", &["mean"]),
        ("constant-columns", &["compete"]),
        ("min-split", &["3", "5", "11"]),
        ("min-leaf", &["2", "3", "7", "20"]),
        ("min-gain", &["0", "0.01", "0.125", "0.25"]),
        ("max-leaves", &["2", "3", "5", "9", "30"]),
        ("ccp-alpha", &["0.001", "0.01", "0.05", "0.125", "0.25"]),
        ("leaf-ties", &["last"]),
    ];
    for (option, values) in sometimes {
        if dice.chance(0.22) {
            settings = settings.with(option, dice.pick(values));
        }
    }
    if task == Task::Classify && dice.chance(0.15) { settings.with("class-weights", "balanced") } else { settings }
}

/// A way of testing that needs no second file.
pub fn testing(dice: &mut Dice) -> Testing {
    match dice.below(5) {
        0 => Testing::None,
        1 | 2 => Testing::Share { share: dice.pick(&[0.1, 0.3, 0.5]), shuffle: dice.chance(0.7) },
        _ => Testing::Folds { count: dice.within(2..=5), shuffle: dice.chance(0.7) },
    }
}
