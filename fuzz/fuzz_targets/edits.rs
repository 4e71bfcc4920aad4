//! Any edits of a survey. Made one at a time or all at once, they give the same table and the same tree.

#![no_main]

use espalier::table::mend::{CellEdit, ColumnEdits, Edits, Filter};
use espalier::table::{ReadOptions, Replacement};
use espalier::workspace::protocol::Request;
use espalier_fuzz::{Desk, SURVEY};

/// What to do, to which row and column, and with what text.
type Step<'a> = (u8, u8, u8, &'a str);

fn add(edits: &mut Edits, &(what, row, column, text): &Step) {
    let (row, column) = (i32::from(row % 13) - 2, i32::from(column % 11) - 2);
    let (first, second) = text.split_once('|').unwrap_or((text, ""));
    if !edits.columns.iter().any(|edits| edits.column == column) {
        edits.columns.push(ColumnEdits { column, ..Default::default() });
    }
    let own = edits.columns.iter_mut().find(|edits| edits.column == column).unwrap();
    match what % 12 {
        0 => edits.added_rows.push(row),
        1 => edits.added_columns.push(column),
        2 => edits.deleted_rows.push(row),
        3 => edits.deleted_columns.push(column),
        4 => own.name = Some(text.into()),
        5 => own.replacements.push(Replacement { from: first.into(), to: second.into() }),
        6 => own.keeps_case ^= true,
        7 => own.filter = Some(Filter::Values { values: text.split('|').map(Into::into).collect() }),
        8 => own.filter = Some(Filter::Range { least: first.into(), most: second.into() }),
        _ => edits.cells.push(CellEdit { row, column, text: text.into() }),
    }
}

fn survey() -> Desk {
    let mut desk = Desk::default();
    desk.read(0, SURVEY.as_bytes(), ReadOptions { keeps_text: true, ..Default::default() }).unwrap();
    desk
}

fn mend(desk: &mut Desk, file: u32, edits: &Edits) {
    desk.ask(Request::Mend { file, from: 0, edits: edits.clone(), options: ReadOptions::default() });
}

libfuzzer_sys::fuzz_target!(|steps: Vec<Step>| {
    let (mut stepwise, mut edits, mut last) = (survey(), Edits::default(), 1);
    for step in steps.iter().take(10) {
        add(&mut edits, step);
        last += 1;
        mend(&mut stepwise, last, &edits);
    }
    let mut at_once = survey();
    if last > 1 {
        mend(&mut at_once, last, &edits);
    }
    assert_eq!(stepwise.texts(last), at_once.texts(last), "{edits:?}");
    at_once.use_table(last);
});
