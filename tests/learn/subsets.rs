//! Columns of very many categories.

use std::cell::Cell;

use espalier::budget::Budget;
use espalier::table::Column;

use crate::oracle::grow;
use crate::random::{Case, Dice};

#[test]
fn growth_can_pause_many_times_within_the_search_of_one_column() {
    const CLASSES: usize = 60;
    let mut dice = Dice::new(1);
    let mut column = |name: &str, count: usize| {
        let cells: Vec<String> = (0..60_000).map(|_| format!("{name}{}", dice.below(count))).collect();
        Column::categories(name, cells.iter().map(|cell| Some(cell.as_str())))
    };
    let case = Case::classifying(vec![column("x", 3000), column("y", CLASSES)]).with("max-depth", 1);
    let (data, pauses) = (case.data(), Cell::new(0));
    let always = || {
        pauses.set(pauses.get() + 1);
        true
    };
    let tree = grow(&data, &data.rows, case.options(), Budget::until(&always));
    assert!(pauses.get() >= CLASSES / 2, "only {} pauses", pauses.get());
    assert!(tree.nodes.len() == 3 && tree == grow(&data, &data.rows, case.options(), Budget::UNLIMITED));
}
