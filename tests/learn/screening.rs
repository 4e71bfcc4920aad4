//! Screening in bins finds what sorting every node finds, on the shapes that strain its bounds.

use espalier::budget::{Budget, Slice};
use espalier::explain::Explainer;
use espalier::learn::{ColumnDraw, Dataset, FastPaths, Growth, Index, Sample};
use espalier::table::{Column, Roles, Table, Task};

use crate::random::{Case, Dice, settings};
use crate::support::for_seeds;

fn lopsided_column(dice: &mut Dice, shares: &[f64]) -> Column {
    let (shape, blanks) = (dice.below(8), dice.pick(&[0.0, 0.0, 0.003, 0.3]));
    let value = |share: f64| match shape {
        0 => (share - 0.8).max(0.0),
        1 => share.clamp(0.3, 0.7),
        2 if share < 0.1 => -999.0,
        2 => 45.0 + share * 1e-9,
        3 => (share * 3.0).floor() * 1e12 + share,
        4 => (3.1 * (share - 0.5)).tan(),
        5 => (1.0 / (share + 0.004)).floor(),
        6 => (share * 2.0).floor(),
        _ => share,
    };
    Column::numbers("", shares.iter().map(|&share| if dice.chance(blanks) { f64::NAN } else { value(share) }))
}

/// Such columns are coded by their values, unless one that no sample is likely to show spoils that.
fn small_whole_numbers(dice: &mut Dice, shares: &[f64]) -> Column {
    let (lowest, count) = (dice.pick(&[0.0, 1.0, -3.0, 2020.0]), dice.pick(&[1.0, 2.0, 2.0, 5.0, 20.0]));
    let mut values: Vec<f64> = shares.iter().map(|share| lowest + (share * count).floor()).collect();
    for _ in 0..dice.below(3) {
        let odd = dice.pick(&[f64::NAN, f64::NAN, 99.0, -256.0, 512.0, -257.0, 513.0, 0.5, 1e-300, 65_536.0]);
        values[dice.below(shares.len())] = lowest + odd;
    }
    Column::numbers("", values)
}

fn lopsided_case(dice: &mut Dice, rows: usize) -> Case {
    let column = if dice.chance(0.25) { small_whole_numbers } else { lopsided_column };
    let (mut signal, mut columns) = (vec![0.0; rows], Vec::new());
    let most_columns = if dice.chance(0.05) { 70 } else { 10 };
    for place in 0..dice.within(3..=most_columns) {
        let is_sorted = dice.chance(0.1);
        let shares: Vec<f64> =
            (0..rows).map(|row| if is_sorted { row as f64 / rows as f64 } else { dice.share() }).collect();
        let weight = dice.pick(&[0.0, 0.0, 0.02, 0.3]);
        signal.iter_mut().zip(&shares).for_each(|(sum, share)| *sum += weight * share);
        columns.push(Column { name: format!("x{place}"), ..column(dice, &shares) });
    }
    let (task, noise) = (dice.pick(&[Task::Classify, Task::Classify, Task::Regress]), dice.pick(&[0.01, 0.3, 1.0]));
    let (classes, skew) = (dice.pick(&[2.0, 2.0, 3.0, 7.0, 150.0]), dice.pick(&[1, 1, 5, 200]));
    let shares: Vec<f64> = signal.iter().map(|signal| (signal + noise * dice.share()).fract()).collect();
    let target = |share: &f64| match task {
        Task::Classify => (share.powi(skew) * classes).floor(),
        Task::Regress if skew == 1 => *share,
        Task::Regress => (3.1 * (share - 0.5)).tan().powi(skew % 3),
    };
    columns.push(Column::numbers("y", shares.iter().map(target)));
    Case { table: Table::new(columns), task, settings: settings(dice, task, rows).with("thresholds", "midpoints") }
}

/// Some rows once each, or with copies, or with weights from the even to those that late rounds of AdaBoost give.
fn lopsided_sample(dice: &mut Dice, data: &Dataset) -> Sample {
    let copies: &[usize] = dice.pick(&[&[1][..], &[1], &[0, 0, 1, 1, 2, 5]]);
    let rows = data.rows.iter().flat_map(|&row| vec![row; dice.pick(copies).max(usize::from(row == 0))]);
    let sample = Sample::of(data, rows.collect());
    let (range, skew) = (dice.pick(&[0.0, 1.0, 12.0, 40.0, 600.0]), dice.pick(&[1, 1, 300]));
    let count = if dice.chance(0.4) { sample.rows.len() } else { 0 };
    Sample { weights: (0..count).map(|_| (range * (dice.share().powi(skew) - 1.0)).exp()).collect(), ..sample }
}

fn check(dice: &mut Dice, rows: usize) {
    let case = lopsided_case(dice, rows);
    let features = case.roles().features.into_iter().filter(|&column| column == 1 || dice.chance(0.8)).collect();
    let (roles, options) = (Roles { features, ..case.roles() }, case.options());
    let all = &lopsided_sample(dice, &case.data());
    let draw = dice.chance(0.3).then(|| ColumnDraw { seed: 1, per_split: dice.within(1..=6) });
    let (rows_a_class, rows_to_hand_down, most_pairs) = dice.pick(&[(0, 0, 0), (4, 300, 600), (4, 300, usize::MAX)]);
    let [screened, sorted] = [0, usize::MAX].map(|rows_for_bins| {
        let index = Index::new(
            &case.table,
            FastPaths {
                cells_for_screening: 0,
                rows_for_bins,
                rows_a_class,
                rows_to_hand_down,
                most_pairs,
                ..FastPaths::default()
            },
        );
        let data = &Dataset::sharing(case.table.clone().into(), index.into(), &roles).unwrap();
        let mut growth = Growth::new(data, all.clone(), options.clone().into()).drawing(draw);
        let Ok(Slice::Done(tree)) = growth.advance(Budget::UNLIMITED) else { panic!("{case}") };
        let root = Explainer { data, options: &options, tree: &tree, training: all, node: 0, sample: all, draw: None };
        let rival = |one: espalier::explain::ColumnBest| (one.asked.map(|asked| asked.question), one.ranked.merit);
        (espalier::budget::at_once(root.column_bests()).into_iter().map(rival).collect::<Vec<_>>(), tree)
    });
    assert_eq!(screened.0, sorted.0, "{case}");
    let differing = screened.1.nodes.iter().zip(&sorted.1.nodes).find(|(ours, theirs)| ours != theirs);
    assert!(screened.1 == sorted.1, "{differing:?}\n{case}");
}

#[test]
fn on_hundreds_of_rows() {
    for_seeds(7_000_000, 600, |dice| {
        let rows = dice.within(20..=600);
        check(dice, rows);
    });
}

#[test]
fn on_thousands_of_rows() {
    for_seeds(8_000_000, 40, |dice| {
        let rows = dice.within(1000..=12_000);
        check(dice, rows);
    });
}

#[test]
fn on_more_rows_than_the_bins_or_the_codes_keep_up_with() {
    for_seeds(9_000_000, 2, |dice| check(dice, 250_000));
}
