//! Dates, times, durations, several answers and ordered categories.

use espalier::budget::{Progress, at_once};
use espalier::table::{
    Cell, Column, ColumnKind, ColumnOptions, DateOrder, DatePart, ReadOptions, Table, read, read_like, snapshot,
};

use crate::support::{assert_note, fixture, table, table_with, texts};

/// The `cells`, which are parted by `¦`, beside a column of numbers.
fn file(cells: &str) -> String {
    cells.split('¦').fold("x\ty\n".to_owned(), |file, cell| file + cell + "\t1\n")
}

fn with(column: ColumnOptions) -> ReadOptions {
    ReadOptions { columns: vec![column], header: Some(true), ..ReadOptions::default() }
}

fn open(cells: &str) -> Table {
    table_with(file(cells), &with(ColumnOptions::default()))
}

fn shown(column: &Column) -> String {
    texts(column).join("¦")
}

fn ordered(steps: &[&str]) -> ReadOptions {
    with(ColumnOptions { order: Some(steps.iter().map(|&step| step.into()).collect()), ..ColumnOptions::default() })
}

fn written(columns: &[Column]) -> String {
    at_once(snapshot::write(&[columns], &Progress::default())).text()
}

#[test]
fn each_way_of_writing_gives_its_kind_and_a_text_that_reads_back() {
    use ColumnKind::*;
    for (cells, kind, expected) in [
        ("2025-03-23¦2024/2/29¦NA¦1969.12.31", Date, "2025-03-23¦2024-02-29¦¦1969-12-31"),
        ("4/3/2025¦23/3/25", Date, "2025-03-04¦2025-03-23"),
        ("4/3/2025¦3/23/99", Date, "2025-04-03¦1999-03-23"),
        (
            "23-Mar-25¦Sunday, March 2nd, 2025¦1. März 2025¦Sept 2025",
            Date,
            "2025-03-23¦2025-03-02¦2025-03-01¦2025-09-01",
        ),
        ("1949-01¦1949-02", Date, "1949-01-01¦1949-02-01"),
        ("2025/03/04 9:01:07 PM GMT+5:30¦2025-03-05T00:00:00Z", Date, "2025-03-04 21:01:07¦2025-03-05 00:00"),
        ("9:30\u{202f}PM¦12 am¦12:15 p.m.¦7:05", Time, "21:30¦00:00¦12:15¦07:05"),
        ("08:15:30¦17:00:00", Time, "08:15:30¦17:00"),
        ("26:30¦7:05¦75:00", Duration, "26:30¦7:05¦75:00"),
        ("0:07:30¦1:02:00¦59:30", Duration, "0:07:30¦1:02:00¦0:59:30"),
        ("1:02.5¦0:58.25", Duration, "1:02.5¦0:58.25"),
        ("2h 50m¦45 min¦3 hours¦1h30", Duration, "2h 50m¦45m¦3h¦1h 30m"),
        ("Sport;Art¦art¦Music; Sport¦¦Sport", Answers, "Art; Sport¦Art¦Music; Sport¦¦Sport"),
        ("Tea, Milk¦Milk¦Juice, Tea¦Tea", Answers, "Milk, Tea¦Milk¦Juice, Tea¦Tea"),
    ] {
        let column = &open(cells).columns[0];
        assert_eq!((column.column_kind(), shown(column).as_str()), (kind, expected), "{cells}");
        for row in 0..column.len() {
            assert_eq!(column.schema().cell(&column.text(row)), column.cell(row), "{cells}");
        }
    }
}

#[test]
fn what_only_looks_alike_stays_categories() {
    for cells in [
        "1.2.10¦1.3.11¦2.1.12",
        "10-20¦20-30¦30-40",
        "2013-14¦2014-15¦2010-11",
        "31/02/2025¦30/02/2025",
        "May¦June¦April",
        "3:1¦2:0¦1:1",
        "5m¦10m¦5m",
        "Paris, France¦Lyon, France¦Rome, Italy¦Paris, France¦Rome, Italy",
        "Yes, often¦Yes¦No¦Yes, rarely¦Yes, often¦No",
        "a;b;c¦b;a;c¦c;b;a",
    ] {
        assert_eq!(open(cells).columns[0].column_kind(), ColumnKind::Category, "{cells}");
    }
}

#[test]
fn the_column_decides_the_order_of_day_and_month_or_a_note_says_which_was_taken() {
    assert_note(&open("3/4/2025¦5/6/2025"), &["3/4/2025", "with the day first"]);
    let american = ReadOptions { locale: Some("en-US".into()), ..ReadOptions::default() };
    assert_eq!(table_with(file("3/4/2025¦5/6/2025"), &american).columns[0].text(0), "2025-03-04");
    assert_eq!(table_with(file("3.4.2025¦5.6.2025"), &american).columns[0].text(0), "2025-04-03");
    let told = with(ColumnOptions { date_order: Some(DateOrder::MonthFirst), ..ColumnOptions::default() });
    let told = table_with(file("3/4/2025¦23/4/2025"), &told);
    assert_eq!(shown(&told.columns[0]), "2025-03-04¦");
    assert_note(&told, &["as a date", "line 3"]);

    let late = open(&("3/4/2025¦".repeat(5000) + "soon¦3/23/2025"));
    assert_eq!(late.columns[0].text(0), "2025-03-04");
    assert_note(&late, &["“soon” on line 5002"]);
    assert_eq!(late.notes.len(), 1);
}

#[test]
fn the_day_begins_in_the_longest_gap() {
    let bedtimes = table(fixture("tables/bedtimes.csv")).columns[0].schema();
    let value = |text| if let Cell::Number(value) = bedtimes.cell(text) { value } else { f64::NAN };
    assert!(["7 pm", "20:15", "23:45", "00:30", "3:00"].map(value).is_sorted_by(|a, b| a < b));
}

#[test]
fn a_date_gives_its_weekday_month_or_year() {
    for (part, expected) in
        [(DatePart::Weekday, "Sunday¦Wednesday"), (DatePart::Month, "March¦December"), (DatePart::Year, "2025¦1969")]
    {
        let options = with(ColumnOptions { date_part: Some(part), ..ColumnOptions::default() });
        let column = &table_with(file("2025-03-23 23:59¦1969-12-31 10:00"), &options).columns[0];
        assert_eq!(shown(column), expected);
        let words = |row: usize| column.notation().unwrap().message(column.as_numbers()[row]).to_string();
        assert_eq!([words(0), words(1)].join("¦"), expected);
        assert_eq!([column.schema().cell("23 Mar 2025"), column.schema().cell(&column.text(0))], [column.cell(0); 2]);
    }
}

#[test]
fn an_order_is_suggested_for_scales_and_bands_only() {
    let suggested = |cells| open(cells).columns[0].suggested_order().map(|order| order.join("¦"));
    for order in [
        "Strongly disagree¦Disagree¦Neither agree nor disagree¦Agree",
        "XS¦S¦M¦L¦XL",
        "Mon¦Tue¦Thu¦Sun",
        "Under 18¦18-29¦30-44¦100+",
        "None¦<1 hour¦1-2 hours¦3-10 hours",
        "$5,000-$9,999¦$10,000-$19,999¦$100,000 or more",
    ] {
        assert_eq!(suggested(order).as_deref(), Some(order));
    }
    for cells in ["red¦green¦blue", "7A¦7B¦8A", "Agree¦Disagree¦Neutral¦Banana", "10-30 minutes¦1-2 hours¦3-4 hours"]
    {
        assert_eq!(suggested(cells), None, "{cells}");
    }
}

#[test]
fn an_order_ranks_the_categories_and_says_what_it_leaves_out() {
    let table = table_with(file("High¦Low¦Pass¦low¦Low"), &ordered(&["low", "mid", "high"]));
    assert_eq!(shown(&table.columns[0]), "High¦Low¦¦Low¦Low");
    assert_eq!(table.columns[0].as_numbers()[..2], [2.0, 0.0]);
    assert_note(&table, &["no place in the order", "Pass"]);
    for steps in [["S", "M"], ["low", "LOW"]] {
        assert!(read(file("High¦Low").into(), &ordered(&steps)).is_err());
    }
}

#[test]
fn later_files_and_snapshots_are_read_as_the_first_table_was() {
    let usual = || with(ColumnOptions::default());
    for (first, options, later, expected) in [
        ("3/23/2025¦3/4/2025", usual(), "4/5/2025¦5 May 2025", "2025-04-05¦2025-05-05"),
        ("3/23/2025¦3/4/2025", usual(), "4/5/2025¦23/5/2025", "2025-05-04¦2025-05-23"),
        ("26:30¦7:05", usual(), "7:30¦1:00:00", "7:30¦60:00"),
        ("a;b¦b¦b;c¦c", usual(), "c; A¦b;new", "a; c¦b"),
        ("S¦M¦L", ordered(&["S", "M", "L"]), "l¦huge", "L¦"),
    ] {
        let table = table_with(file(first), &options);
        let schemas: Vec<_> = table.columns.iter().map(Column::schema).collect();
        let like = |bytes: &[u8]| read_like(bytes, &schemas, None).unwrap().columns.swap_remove(0).unwrap();
        let column = like(file(later).as_bytes());
        assert_eq!(shown(&column), expected);
        assert_eq!(shown(&like(written(&[column]).as_bytes())), expected);
        let copy = table_with(written(&table.columns), &options);
        assert_eq!(
            (copy.columns[0].schema().origin.notation, shown(&copy.columns[0])),
            (schemas[0].origin.notation.clone(), shown(&table.columns[0]))
        );
    }
}

#[test]
fn a_snapshot_holds_no_answer_that_only_other_rows_gave() {
    let column = open("a;b¦b¦b;secret¦a¦a;b").columns[0].select(&[0, 1]);
    assert!(column.answers().is_some() && !written(&[column]).contains("secret"));
}

#[test]
fn work_of_format_1_keeps_its_categories_until_it_is_told_otherwise() {
    let old = ReadOptions { dates_as_categories: true, ..ReadOptions::default() };
    for (cells, kind) in [("2025-03-23¦2025-03-24", ColumnKind::Date), ("a;b¦b¦b;c¦c", ColumnKind::Answers)] {
        let table = table_with(file(cells), &old);
        assert_eq!(table.columns[0].column_kind(), ColumnKind::Category);
        let told =
            ReadOptions { dates_as_categories: true, ..with(ColumnOptions { kind: Some(kind), ..Default::default() }) };
        for bytes in [file(cells), written(&table.columns)] {
            assert_eq!(table_with(bytes, &told).columns[0].column_kind(), kind);
        }
    }
}
