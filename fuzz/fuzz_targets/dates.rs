//! Any texts among dates, times, durations or several answers, in each way of reading them.

#![no_main]

use espalier::table::{ColumnKind, ColumnOptions, DateOrder, DatePart, ReadOptions, Separator};
use espalier_fuzz::Desk;

const KINDS: [(ColumnKind, [&str; 3]); 6] = [
    (ColumnKind::Date, ["2024-02-29", "1999-12-31", "2025-01-05"]),
    (ColumnKind::Date, ["3/4/2025 9:10 PM", "5/6/2025 1:00 AM", "1/1/1970 12:00 AM"]),
    (ColumnKind::Date, ["3 March 2025", "14 May 2024", "1 Jan 2000"]),
    (ColumnKind::Time, ["23:30", "0:15", "7:45"]),
    (ColumnKind::Duration, ["1:02:03", "25:00:00", "0:00:59"]),
    (ColumnKind::Answers, ["Art;Chess", "Chess", "Art;Choir"]),
];

libfuzzer_sys::fuzz_target!(|input: ([u8; 4], &str)| {
    let (dice, cells) = (input.0.map(usize::from), input.1.replace(['\t', '\r', '"'], ""));
    let (kind, sound) = KINDS[dice[0] % KINDS.len()];
    let rows = sound.into_iter().cycle().take(dice[0] / KINDS.len() % 3 * 6).chain(cells.split('\n').take(8));
    let rows: String = rows.enumerate().map(|(row, cell)| format!("{cell}\t{}\n", ["a", "b", "c"][row % 3])).collect();
    let column = ColumnOptions {
        kind: (dice[1] % 2 == 0).then_some(kind),
        date_order: [DateOrder::DayFirst, DateOrder::MonthFirst].get(dice[2] % 6).copied(),
        date_part: [DatePart::Weekday, DatePart::Month, DatePart::Year].get(dice[3] % 9).copied(),
        ..Default::default()
    };
    let options = ReadOptions {
        separator: Some(Separator::Tab),
        header: Some(true),
        columns: vec![column],
        ..Default::default()
    };
    let file = format!("when\tclass\n{rows}");
    espalier_fuzz::read_and_check(file.as_bytes(), &options);
    let mut desk = Desk::default();
    desk.read(0, file.as_bytes(), options);
    desk.use_table(0);
});
