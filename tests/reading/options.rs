//! Overrides, groups, counts, and reading in slices.

use espalier::budget::{Budget, Slice};
use espalier::table::{
    ColumnKind, ColumnOptions, Decimal, NumberGroups, ReadError, ReadOptions, Reader, Separator, SkipReason, read,
};

use crate::support::{assert_note, fixture, sheet_data, shown, table, table_with, xlsx};

fn for_column(column: ColumnOptions) -> ReadOptions {
    ReadOptions { columns: vec![column], ..ReadOptions::default() }
}

fn groups(cuts: &[f64], names: &[&str]) -> ReadOptions {
    let groups = NumberGroups { cuts: cuts.to_vec(), names: names.iter().map(|&name| name.into()).collect() };
    for_column(ColumnOptions { groups: Some(groups), ..ColumnOptions::default() })
}

#[test]
fn each_guess_can_be_overridden() {
    let none = ReadOptions::default;
    let kind = |kind| for_column(ColumnOptions { kind: Some(kind), ..ColumnOptions::default() });
    for (file, options, expected) in [
        ("a,b\n1,2\n", ReadOptions { header: Some(false), ..none() }, "column 1:a,1 column 2:b,2"),
        ("1,2\n3,4\n", ReadOptions { header: Some(true), ..none() }, "1=3 2=4"),
        (
            "1,5;2\n3,5;4\n",
            ReadOptions { separator: Some(Separator::Comma), ..none() },
            "column 1=1,3 column 2:5;2,5;4",
        ),
        ("a\tb\n1,234\t2\n", ReadOptions { decimal: Some(Decimal::Comma), ..none() }, "a=1.234 b=2"),
        ("a;b\n1,234;2,5\n", ReadOptions { decimal: Some(Decimal::Point), ..none() }, "a=1234 b:2,5"),
        ("a,b\né,1\n", ReadOptions { encoding: Some("latin1".into()), ..none() }, "a:Ã© b=1"),
        ("a,b\n010,1\n9,2\n", kind(ColumnKind::Category), "a:010,9 b=1,2"),
        (",a,b\n,010,1\n,9,2\n", kind(ColumnKind::Category), "a:010,9 b=1,2"),
        ("a,b\n36 months,1\n60 months,2\nnever,3\n", kind(ColumnKind::Number), "a=36,60, b=1,2,3"),
        (
            "a,b\nNA,1\nEU,2\n?,3\n",
            for_column(ColumnOptions { keep_na: true, ..ColumnOptions::default() }),
            "a:NA,EU, b=1,2,3",
        ),
    ] {
        assert_eq!(shown(&table_with(file, &options)), expected);
    }
}

#[test]
fn groups_keep_their_own_order_and_a_cut_goes_low() {
    let file = "a,b\n8,x\n8.5,y\n,x\n30,y\n";
    let table = table_with(file, &groups(&[8.0], &["Low", "High"]));
    assert_eq!(shown(&table), "a:Low,High,,High b:x,y,x,y");
    assert_eq!(table.columns[0].labels(), ["Low", "High"]);
    assert_eq!(
        table_with(file, &groups(&[8.0, 20.0], &[])).columns[0].labels(),
        ["up to 8", "over 8 up to 20", "over 20"]
    );
}

#[test]
fn a_count_column_repeats_rows() {
    let options = ReadOptions { count_column: Some(1), ..ReadOptions::default() };
    let table = table_with("a,n\nx,2\ngone,0\ny,1\n", &options);
    assert_eq!((shown(&table).as_str(), table.rows, table.columns[0].labels().len()), ("a:x,x,y n=2,2,1", 3, 2));
    let fault = |count: &str| read(format!("a,n\nx,1\ny,{count}\n").into(), &options).unwrap_err();
    assert_eq!(fault("1e30"), ReadError::TooManyRows);
    for count in ["1.5", "-1", ""] {
        assert!(matches!(fault(count), ReadError::BadCount { row: 2, .. }), "{count}");
    }
}

#[test]
fn an_impossible_override_is_a_bad_call() {
    let none = ReadOptions::default;
    for options in [
        ReadOptions { encoding: Some("klingon".into()), ..none() },
        ReadOptions { sheet: Some(1), ..none() },
        ReadOptions { header_lines: Some([7, 9]), ..none() },
        ReadOptions { count_column: Some(2), ..none() },
        for_column(ColumnOptions { column: 2, ..ColumnOptions::default() }),
        groups(&[2.0, 1.0], &[]),
        groups(&[f64::NAN], &[]),
        groups(&[1.0], &["same", "same"]),
    ] {
        assert!(read(b"a,b\n1,2\n".to_vec(), &options).unwrap_err().is_bad_call(), "{options:?}");
    }
}

#[test]
fn slices_give_the_same_table_and_rising_progress() {
    let file = (0..60_000).fold("x,team\n".to_owned(), |file, row| file + &format!("{row}.25,t{}\n", row % 7));
    let mut reader = Reader::new(file.clone().into(), ReadOptions::default()).unwrap();
    let mut shares = Vec::new();
    let sliced = loop {
        match reader.advance(Budget::until(&|| true)).unwrap() {
            Slice::Paused(share) => shares.push(share),
            Slice::Done(table) => break table,
        }
    };
    assert!(shown(&sliced) == shown(&table(&file)));
    assert!(shares.is_sorted() && shares.iter().any(|share| (0.2..0.8).contains(share)), "{shares:?}");
}

#[test]
fn a_workbook_pauses_before_its_rows_are_scanned() {
    let header = vec!["x".to_owned(), "team".to_owned()];
    let rows = (0..10_000).map(|row| vec![format!("{row}.25"), format!("t{}", row % 7)]);
    let rows: Vec<Vec<String>> = std::iter::once(header).chain(rows).collect();
    let mut reader = Reader::new(xlsx(&sheet_data(&rows)), ReadOptions::default()).unwrap();
    let mut early_pauses = 0;
    let sliced = loop {
        match reader.advance(Budget::until(&|| true)).unwrap() {
            Slice::Paused(share) => early_pauses += usize::from(share == 0.0),
            Slice::Done(table) => break table,
        }
    };
    let text: String = rows.iter().map(|row| row.join(",") + "\n").collect();
    assert!(shown(&sliced) == shown(&table(&text)));
    assert!(early_pauses > 20, "{early_pauses}");
}

#[test]
fn repeated_rows_can_be_dropped() {
    let options = ReadOptions { drop_repeats: true, ..ReadOptions::default() };
    assert_eq!(shown(&table_with("a,b\n1,x\n,y\n1,y\n1,x\n,y\n2,x\n", &options)), "a=1,,1,2 b:x,y,y,x");
    let table = table_with(fixture("tables/pasted-twice.csv"), &options);
    assert_eq!(table.rows, 200);
    assert_note(&table, &["Dropped 200 rows"]);
}

#[test]
fn any_lines_can_be_the_header() {
    let file = "a;b\r\n1;2\r\n3;4\r\n5;6\r\n7;8\r\nSize,Size,Team\r\nh,w,\r\n1,2,x\r\n";
    let table = table_with(file, &ReadOptions { header_lines: Some([6, 7]), ..ReadOptions::default() });
    assert_eq!((shown(&table).as_str(), table.format.header_lines), ("Size: h=1 Size: w=2 Team:x", Some([6, 7])));
    assert_eq!(table.skipped.iter().map(|skipped| skipped.line).collect::<Vec<_>>(), [1, 2, 3, 4, 5]);
}

#[test]
fn skipped_lines_are_listed_and_can_be_brought_back() {
    let file = "who,h,w\nAl,cm,kg\nAnn,1,2\nBo,3\nCy,5,6\nTotal,6,8\n";
    let skipped: Vec<_> =
        table(file).skipped.into_iter().map(|it| (it.line, it.reason, it.rows_above, it.cells.join("|"))).collect();
    let expected = [
        (2, SkipReason::Units, 0, "Al|cm|kg"),
        (4, SkipReason::WrongLength, 1, "Bo|3"),
        (6, SkipReason::Total, 2, "Total|6|8"),
    ];
    assert_eq!(skipped, expected.map(|(line, reason, above, cells)| (line, reason, above, cells.to_owned())));
    let kept = table_with(file, &ReadOptions { keep_lines: vec![2, 4, 6], ..ReadOptions::default() });
    assert_eq!(shown(&kept), "who:Al,Ann,Bo,Cy,Total h:cm,1,3,5,6 w:kg,2,,6,8");
}
