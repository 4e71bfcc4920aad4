//! Numbers, blanks, kinds and spellings.

use espalier::table::{Cell, Column, ColumnKind, Kind, Picture, Profile, Table};

use crate::support::{assert_note, fixture, shown, shown_column, table, texts};

/// A tab-separated table whose first column has these cells.
fn with_cells<T: AsRef<str>>(cells: &[T]) -> Table {
    table(cells.iter().fold("x\tteam\n".to_owned(), |file, cell| file + cell.as_ref() + "\ta\n"))
}

#[track_caller]
fn assert_reads(cells: &[&str], expected: &str) {
    assert_eq!(shown_column(&with_cells(cells).columns[0]), expected);
}

#[test]
fn numbers_are_read_as_people_write_them() {
    assert_reads(&[".5", "1e-3", "+1", "−1", "5.", "-0", "１２", "1.5-", "'7"], "x=0.5,0.001,1,-1,5,0,12,-1.5,7");
    assert_reads(&["$1,200", "-$3.50", "$-4", "($1,000.25)", "12,34,567"], "x=1200,-3.5,-4,-1000.25,1234567");
    assert_reads(&[" $(1,200.50)", "$ (5)", " $-   ", "$ -", "-   €"], "x=-1200.5,-5,0,0,0");
    assert_reads(&["13.5%", "7 %"], "x=13.5,7");
    assert_reads(&["1.234,5", "1\u{A0}234,5 €", "2,5E3", "1.000", "1'000"], "x=1234.5,1234.5,2500,1000,1000");
}

#[test]
fn what_only_resembles_a_number_is_not_one() {
    for cell in ["5/6", "735-739", "1,2,3", "inf", "1e999", "(1)", "2-", "0x1F", "1st", "$"] {
        assert_eq!(with_cells(&[cell, cell]).columns[0].kind(), Kind::Category, "{cell}");
    }
    for (cell, kind) in [("2024-01-05", ColumnKind::Date), ("1.2.2024", ColumnKind::Date), ("12:30", ColumnKind::Time)]
    {
        assert_eq!(with_cells(&[cell, cell]).columns[0].column_kind(), kind, "{cell}");
    }
}

#[test]
fn the_decimal_mark_is_decided_by_the_column_and_then_by_the_file() {
    assert_reads(&["1,234", "2,5"], "x=1.234,2.5");
    assert_reads(&["1,234", "2.5"], "x=1234,2.5");
    for (file, expected) in [
        ("a\tb\n1,234\t2,5\n", "a=1.234 b=2.5"),
        ("a\tb\n1,234\t2.5\n", "a=1234 b=2.5"),
        ("a;b\n1.234;2,5\n", "a=1234 b=2.5"),
        ("a;b\n1,234;2\n", "a=1.234 b=2"),
        ("a,b\n\"1,234\",2\n", "a=1234 b=2"),
    ] {
        assert_eq!(shown(&table(file)), expected);
        assert_note(&table(file), &["234” on line 2", "mark"]);
    }
    assert_eq!(shown(&table(fixture("cases/decimal-commas.csv"))).split(',').next(), Some("height=1.52"));
}

#[test]
fn a_cell_with_the_other_mark_keeps_its_value_and_is_noted() {
    assert_reads(&["1.65", "1,70", "1.8"], "x=1.65,1.7,1.8");
    assert_note(&with_cells(&["1.65", "1,70", "1.8"]), &["“1,70” on line 3"]);
}

#[test]
fn evidence_far_down_a_file_counts() {
    let column = |early: &str, late: &str, times| {
        with_cells(&[vec![early; 3000], vec![late; times]].concat()).columns.swap_remove(0)
    };
    assert_eq!(column("1.234", "2,5", 1).cell(0), Cell::Number(1234.0));
    assert_eq!(column("1,234", "2,5", 1).cell(0), Cell::Number(1.234));
    assert_eq!(column("007", "word", 400).labels(), ["007", "word"]);
    assert_eq!(column("word", "7", 27_000).cell(3000), Cell::Number(7.0));
    assert_eq!(column("", "word", 1).labels(), ["word"]);
}

#[test]
fn blanks_are_known_in_any_case() {
    assert_reads(&["1", "", "na", "N/A", "#n/a", "NAN", "Null", "?", "-", "."], "x=1,,,,,,,,,");
    assert_reads(&["None", "unknown", "-", "NA", "?"], "x:None,unknown,-,,");
    assert_note(&with_cells(&["EU", "NA", "AS"]), &["“NA” on line 3"]);
}

#[test]
fn nine_numbers_in_ten_make_a_number_column() {
    let with_strays = |strays: &[&str]| with_cells(&[&["1"; 27], strays].concat());
    let table = with_strays(&["10+", "<5", "ten"]);
    assert_eq!(texts(&table.columns[0])[26..], ["1", "10", "5", ""]);
    assert_note(&table, &["“ten” on line 31", "blank"]);
    assert_note(&table, &["“10+” on line 29"]);
    let table = with_strays(&["a", "b", "c", "d"]);
    assert_eq!(table.columns[0].kind(), Kind::Category);
    assert_note(&table, &["“a” on line 29", "categories"]);
}

#[test]
fn over_ten_values_that_share_a_unit_are_numbers() {
    let heights = |count: usize| (0..count).map(|step| format!("{} cm", 170 + step)).collect::<Vec<_>>();
    assert_eq!(with_cells(&heights(11)).columns[0].cell(0), Cell::Number(170.0));
    assert_eq!(with_cells(&heights(10)).columns[0].kind(), Kind::Category);
    let with_stray = with_cells(&[heights(20), vec!["1.7 m".into()]].concat());
    assert_eq!(texts(&with_stray.columns[0])[19..], ["189", ""]);
    let classes: Vec<String> = (1..20).map(|year| format!("{year}A")).collect();
    assert_eq!(with_cells(&classes).columns[0].kind(), Kind::Category);
}

#[test]
fn among_plain_numbers_a_unit_a_label_or_a_scale_leaves_a_number() {
    assert_reads(&["12", "1 year", "13 Years", "11yrs", "14 years old"], "x=12,1,13,11,14");
    assert_eq!(with_cells(&["3", "1 year", "2 years"]).columns[0].origin.unit.as_deref(), Some("years"));
    assert_reads(&["1 - Not at all", "2", "3", "4 (Often)", "5 = Always"], "x=1,2,3,4,5");
    assert_reads(&["800", "1.1k", "3K", "1.2M"], "x=800,1100,3000,1200000");
    assert_reads(&["7 / 15", "7 / 15"], "x=7,7");
    assert_reads(&["7/10", "9/10", "8"], "x=7,9,8");
    for cells in [["7", "7A", "8"], ["1", "1/2", "2"], ["1 - Bad", "2 - Fair", "3 - Good"], ["152", "1.52 m", "160"]] {
        assert_eq!(with_cells(&cells).columns[0].kind(), Kind::Category, "{cells:?}");
    }
}

#[test]
fn a_few_words_for_no_number_are_blanks_beside_many_numbers() {
    let kind = |numbers: usize, words: &[&str]| {
        let cells: Vec<String> =
            (0..numbers).map(|it| it.to_string()).chain(words.iter().map(|&it| it.into())).collect();
        with_cells(&cells).columns[0].kind()
    };
    assert_eq!(kind(11, &["absent", "Absent", "ill", "abs", "ill"]), Kind::Number);
    assert_eq!(kind(10, &["absent", "absent"]), Kind::Category);
    assert_eq!(kind(11, &["a", "b", "c", "d"]), Kind::Category);
    assert_eq!(kind(11, &["absent"; 11]), Kind::Category);
}

#[test]
fn long_numbers_with_leading_zeros_are_codes() {
    assert_reads(&["90210", "02134", "10001"], "x:90210,02134,10001");
    assert_reads(&["01", "007", "12"], "x=1,7,12");
    assert_eq!(
        with_cells(&[vec!["90210"; 5000], vec!["02134"], vec!["90210"; 50]].concat()).columns[0].labels(),
        ["02134", "90210"]
    );
    assert_eq!(with_cells(&[vec!["152"; 12], vec!["0150"]].concat()).columns[0].kind(), Kind::Number);
}

#[test]
fn a_spreadsheets_errors_are_blanks() {
    assert_reads(&["1", "#DIV/0!", "#nv", "#WERT!", "Err:502"], "x=1,,,,");
    assert_reads(&["red", "#REF!", "#fff"], "x:red,,#fff");
    assert_note(&with_cells(&["1", "#NV"]), &["“#NV” on line 3"]);
}

#[test]
fn spellings_merge_under_the_commonest() {
    assert_reads(&["yes", "Yes", " YES", "Yes", "Ｙｅｓ", "no"], "x:Yes,Yes,Yes,Yes,Yes,no");
    assert_reads(&["caf\u{E9}", "cafe\u{301}", "tea"], "x:café,café,tea");
    assert_reads(&["Don't know", "Don’t\u{A0}know", "Don't know", "no"], "x:Don't know,Don't know,Don't know,no");
    assert_reads(&["AA", "Aa", "aa"], "x:AA,Aa,aa");
    assert_reads(&["RrYy", "RRYY", "rryy", "unknown", "Unknown"], "x:RrYy,RRYY,rryy,unknown,unknown");
    assert_reads(&["Yes", "yes", "Yes", ""], "x:Yes,Yes,Yes,");
    assert_note(&with_cells(&["yes", "Yes", "Yes", "no"]), &["“yes” on line 2 as “Yes”"]);
}

#[test]
fn a_rare_value_near_a_common_one_is_noted_and_kept() {
    let table = with_cells(&["Yes", "Yes", "Yes", "Yes.", "Maybe", "Maybe", "Maybe", "Mabye", "A", "A", "A", "A+"]);
    assert_eq!(table.columns[0].labels().len(), 6);
    assert_note(&table, &["“Yes.” on line 5 is nearly “Yes” and “Mabye” on line 9 is nearly “Maybe”."]);
}

#[test]
fn the_same_thing_in_many_columns_makes_one_note() {
    let table = table(format!("a,b,c,d,e\n{}x,x,x,x,x\n", "1,2,3,4,5\n".repeat(20)));
    assert_eq!(table.notes.len(), 1);
    assert_note(&table, &["“a”", "line 22", "“b”"]);
}

#[test]
fn labels_are_ordered_by_value_or_by_code_point() {
    assert_eq!(Column::categories("x", ["10", "-2", "9"].map(Some)).labels(), ["-2", "9", "10"]);
    let long = ["a long label that ends in z", "a long label that ends in b", "Z", "10", "9", "é"];
    assert_eq!(with_cells(&long).columns[0].labels(), ["10", "9", "Z", long[1], long[0], "é"]);
}

#[test]
fn extreme_numbers_keep_every_bit() {
    let column = |name: &str| texts(&table(fixture(&format!("cases/{name}.csv"))).columns[0]);
    assert_eq!(column("adjacent-doubles"), ["1.0000000000000002", "1.0000000000000004"]);
    assert_eq!(column("huge-values"), ["1e308", "1.7e308"]);
    assert_eq!(column("tiny-gaps"), ["0", "0.0000001", "0.0000002"]);
}

#[test]
fn markup_stays_text() {
    let table = table(fixture("cases/markup-labels.csv"));
    assert_eq!(table.columns[0].name, "R&D <b>\"spend\"</b>");
    assert_eq!(table.columns[2].labels()[..2], ["<img src=x onerror=alert(1)>", "=1+1"]);
}

#[test]
fn a_profile_counts_every_row() {
    let profile = Profile::of(&Column::numbers("x", [1.0, 3.0, 3.0, f64::NAN]));
    assert_eq!(
        profile,
        Profile { blanks: 1, picture: Picture::Histogram { min: 1.0, max: 3.0, bins: vec![1, 0, 2], ends: None } }
    );
    let Picture::Histogram { bins, .. } = Profile::of(&Column::numbers("x", [f64::MIN, f64::MAX])).picture else {
        panic!()
    };
    assert_eq!((bins.first(), bins.last()), (Some(&1), Some(&1)));
    let Picture::Categories { commonest, categories } =
        Profile::of(&Column::categories("x", ["a", "b", "b"].map(Some))).picture
    else {
        panic!()
    };
    assert_eq!((commonest[0].label.as_str(), commonest[0].count, categories), ("b", 2, 2));
    assert_eq!(Profile::of(&Column::numbers("x", [f64::NAN])), Profile { blanks: 1, picture: Picture::Empty });
}
