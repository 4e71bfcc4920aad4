//! Made-up tables, each of a kind that people have.

use espalier::learn::{Dataset, Settings, fit};
use espalier::table::{
    Cell, Column, ColumnKind, Profile, ReadError, ReadOptions, Remedy, RoleChoices, Roles, Table, read_like,
};

use crate::support::{assert_note, error, fixture, table, table_with, texts};

fn file(name: &str) -> Vec<u8> {
    fixture(&format!("tables/{name}"))
}

fn open(name: &str) -> Table {
    table(file(name))
}

fn first_column(name: &str) -> Column {
    open(name).columns.swap_remove(0)
}

fn roles(table: &Table) -> Roles {
    Roles::assign(table, &RoleChoices::default()).unwrap()
}

fn names(table: &Table, columns: impl IntoIterator<Item = usize>) -> String {
    columns.into_iter().map(|column| table.columns[column].name.as_str()).collect::<Vec<_>>().join("|")
}

#[test]
fn each_gives_its_rows_its_target_and_the_columns_to_ask_about() {
    let mut faults = Vec::new();
    for (name, rows, target, features) in [
        ("header-word-recurs.csv", 24, "Play", "Outlook|Windy"),
        (
            "two-header-rows.csv",
            20,
            "Do you like Mondays?",
            "Do you walk to school?|Which snacks do you eat?: Fruit|Which snacks do you eat?: Crisps|\
             Which snacks do you eat?: Nuts|Rate each subject: Maths|Rate each subject: Art",
        ),
        ("two-header-rows.xlsx", 24, "Result", "Maths: Test 1|Maths: Test 2|English: Test 1|English: Test 2"),
        ("orange.tab", 16, "fruit", "colour|size|shop"),
        ("notes-around.xlsx", 12, "Wing", "Habitat|Mass|Migrates"),
        ("summary-beside.xlsx", 24, "tired", "hours|pet"),
        ("first-row-has-units.csv", 28, "Favourite animal", "How old are you?|How tall are you?"),
        ("average-row-german.csv", 12, "Punkte", "Stunden"),
        ("doubled-tabs.txt", 24, "column 4", "column 1|column 2|column 3"),
        ("long-list-sheet.xlsx", 10, "Ziel", "x|y"),
        ("comments.arff", 4, "c", "a|b"),
        ("tabs.arff", 3, "c", "a|b"),
        ("last-row-average.arff", 5, "y", "size|v"),
        ("quiz-scores.csv", 28, "Do you revise?", "Total score|Year group"),
        ("last-column-one-value.csv", 24, "cycles", "age|pet|Contact"),
        ("ticked-or-empty.csv", 24, "passed", "hours|pet"),
        ("form-export.xlsx", 24, "Are you tired?", "How many hours do you sleep?|Clubs"),
        ("form-metadata.csv", 24, "Q2", "Q1"),
        ("numbered-from-100.csv", 24, "cycles", "age"),
        ("id-numbers.csv", 24, "passed", "hours"),
    ] {
        let table = open(name);
        let roles = roles(&table);
        let found = (table.rows, names(&table, [roles.target]), names(&table, roles.features));
        faults.extend((found != (rows, target.into(), features.into())).then_some((name, found)));
    }
    assert_eq!(faults, []);
    assert_eq!(open("notes-around.xlsx").format.header_lines, Some([5, 5]));
    for name in ["comments.arff", "tabs.arff"] {
        assert_eq!(open(name).columns[2].labels(), ["p", "q"]);
    }
}

#[test]
fn each_number_column_has_its_blanks_and_its_values() {
    for (name, column, blanks, row, value) in [
        ("percent.xlsx", 0, 0, 2, 81.0),
        ("formula-errors.xlsx", 0, 4, 1, 0.13),
        ("float-noise.xlsx", 0, 0, 0, 0.3),
        ("mixed-units.csv", 1, 1, 1, 141.0),
        ("quiz-scores.csv", 2, 0, 1, 14.0),
        ("absent-marks.csv", 0, 3, 0, 30.0),
        ("thousands-as-k.csv", 0, 0, 2, 3000.0),
        ("thousands-points.csv", 1, 0, 6, 19_178.0),
        ("doubled-tabs.txt", 1, 0, 2, 0.3081),
    ] {
        let column = &open(name).columns[column];
        assert_eq!((Profile::of(column).blanks, column.cell(row)), (blanks, Cell::Number(value)), "{name}");
    }
    assert_note(&open("mixed-units.csv"), &["“1.52 m” on line 8", "blank"]);
    assert_note(&open("thousands-points.csv"), &["“19.178” on line 8", "thousands"]);
    assert_eq!(texts(&first_column("percent.xlsx")), texts(&first_column("percent.csv")));
}

#[test]
fn each_category_column_has_its_values() {
    assert_eq!(Profile::of(&first_column("merged-down.xlsx")).blanks, 0);
    assert_eq!(first_column("postcodes.xlsx").labels(), ["00501", "02134", "90210"]);
    assert_eq!(first_column("genotypes.csv").labels(), ["BB", "Bb", "bb", "unknown"]);
    let clubs = first_column("answer-codes.csv");
    assert_eq!((clubs.column_kind(), clubs.text(3).as_str()), (ColumnKind::Answers, "1, 2"));
}

#[test]
fn a_workbook_gives_its_dates_and_times_as_iso_text() {
    let row = |name: &str, row| {
        let file = read_like(&file(name), &[], None).unwrap();
        file.cells(file.lines.of_row(row)).collect::<Vec<_>>().join("|")
    };
    assert_eq!(row("dates.xlsx", 2), "2025-01-19|21:00:00|00:06:22|26:00:00|yes");
    assert!(row("lap-times.xlsx", 1).starts_with("00:00:11.13|"));
    assert!(row("form-export.xlsx", 0).starts_with("1|2025-03-04 09:00:00|2025-03-04 09:05:00|"));
}

#[test]
fn refusals_and_notes_name_the_cause() {
    for name in ["one-column-spaces.csv", "one-column-commas.csv"] {
        assert_eq!(error(file(name)), ReadError::OneColumn, "{name}");
    }
    assert!(error(file("formulas-unsaved.xlsx")).to_string().contains("in a spreadsheet and save it"));
    let remedies = |name: &str| open(name).notes.into_iter().filter_map(|note| note.remedy).collect::<Vec<_>>();
    assert_eq!(remedies("one-bad-byte.csv")[0], Remedy::ChooseEncoding);
    assert_eq!(remedies("minus-999.csv"), [-999.0; 2].map(|value| Remedy::MakeBlank { value }));
}

#[test]
fn a_visible_sheet_opens_and_any_other_can() {
    assert_eq!(open("hidden-sheet.ods").format.sheet, Some(0));
    assert_note(&open("sheet-with-300-labels.xlsx"), &["“Gross”", "“Zweite”"]);
    let second =
        table_with(file("sheet-with-300-labels.xlsx"), &ReadOptions { sheet: Some(1), ..ReadOptions::default() });
    assert_eq!(names(&second, [roles(&second).target]), "Sport");
}

#[test]
fn a_target_of_classes_keeps_its_strays_its_zeros_and_its_empty_cells() {
    for (name, classes) in [
        ("grade-u.csv", &["4", "5", "6", "7", "8", "U"][..]),
        ("leading-zeros.csv", &["01", "02", "010"]),
        ("ticked-or-empty.csv", &["(empty)", "x"]),
    ] {
        let table = open(name);
        let table = table.for_target(&roles(&table)).unwrap();
        let target = &table.columns[2];
        assert_eq!(target.labels(), classes);
        assert_eq!((table.rows, Profile::of(target).blanks), (24, 0), "{name}");
        let again = read_like(&file(name), &[target.schema()], None).unwrap();
        assert_eq!(again.columns[0].as_ref().map(texts), Some(texts(target)), "{name}");
    }
}

#[test]
fn the_class_survey_asks_only_about_age() {
    let table = open("class-survey.csv");
    let roles = roles(&table);
    assert_eq!(names(&table, [roles.target]), "Do you have your own phone?");
    let options = Settings::default().options(roles.task).unwrap();
    let data = Dataset::new(table, &roles).unwrap();
    let tree = fit(&data, &options).unwrap();
    let predict = |age| tree.predict(|column| if column == 2 { Cell::Number(age) } else { Cell::Blank });
    assert_eq!(tree.node_count(), 3);
    assert_ne!(predict(12.5), predict(12.6));
}
