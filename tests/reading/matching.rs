//! Reading a second file, or a typed value, like a first.

use espalier::table::{Cell, Column, ColumnOptions, Matched, NumberGroups, ReadOptions, Schema, Table, read_like};

use crate::support::{shown_column, table, table_with};

const FIRST: &str = "body mass,Sky,zip code\n1.5,Sun,a1\n2.5,Rain,12\n";

fn schemas(table: &Table) -> Vec<Schema> {
    table.columns.iter().map(Column::schema).collect()
}

fn shown(file: &str, schemas: &[Schema]) -> String {
    let Matched { columns, .. } = read_like(file.as_bytes(), schemas, None).unwrap();
    columns.iter().map(|column| column.as_ref().map_or("-".into(), shown_column)).collect::<Vec<_>>().join(" ")
}

#[test]
fn columns_match_by_name_in_any_order_and_dialect() {
    let file = "Title\nZIP CODE;extra; sky ;Body_Mass\n12;\"x;y\";RAIN;1,25\n13;;fog;heavy\n";
    let schemas = schemas(&table(FIRST));
    assert_eq!(shown(file, &schemas), "body mass=1.25, Sky:Rain,fog zip code:12,13");
    let matched = read_like(file.as_bytes(), &schemas, None).unwrap();
    assert_eq!(matched.columns[1].as_ref().unwrap().labels(), ["Rain", "Sun", "fog"]);
    assert_eq!(matched.header, ["ZIP CODE", "extra", "sky", "Body_Mass"]);
    assert_eq!(matched.cells(matched.lines.of_row(0)).collect::<Vec<_>>(), ["12", "x;y", "RAIN", "1,25"]);
    for part in ["“heavy” on line 4", "“fog”"] {
        assert!(matched.notes.iter().any(|note| note.message.to_string().contains(part)), "{part}");
    }
}

#[test]
fn one_column_is_enough() {
    let schemas = schemas(&table(FIRST));
    assert_eq!(shown("body mass\n1,52\n1,61\n", &schemas), "body mass=1.52,1.61 - -");
    assert_eq!(shown("sky\nlight rain\n\"\"\nsun\n", &schemas), "- Sky:light rain,,Sun -");
    assert_eq!(shown("body mass\n\n1\n\n2\n\n", &schemas), "body mass=,1,,2 - -");
}

#[test]
fn a_skipped_row_is_noted() {
    let matched = read_like(b"body mass,Sky\n1,Sun\n2,Rain,3\n4,Sun\n", &schemas(&table(FIRST)), None).unwrap();
    assert_eq!(matched.rows, 2);
    assert!(matched.notes[0].changes_result && matched.notes[0].message.to_string().contains("line 3"));
}

#[test]
fn files_without_headers_match_by_place() {
    let all = schemas(&table("p,sun,hot\ne,rain,hot\np,sun,cold\n"));
    assert_eq!(shown("e,sun,cold\np,rain,hot\n", &all[1..]), "column 2:sun,rain column 3:cold,hot");
    assert_eq!(shown("sun,cold\n", &all[1..]), "column 2:sun column 3:cold");
    assert_eq!(shown("e,sun\n", &all[..2]), "column 1:e column 2:sun");
    assert_eq!(shown("1.5,Sun,a1\n", &schemas(&table(FIRST))), "- - -");
}

#[test]
fn letter_case_that_the_first_file_kept_apart_stays_apart() {
    assert_eq!(shown("g\naa\nAa\nbb\n", &schemas(&table("g,c\nAA,x\nAa,y\naa,x\n"))[..1]), "g:aa,Aa,bb");
}

#[test]
fn groups_take_numbers_or_their_names() {
    let groups = Some(NumberGroups { cuts: vec![2.0], names: vec!["light".into(), "heavy".into()] });
    let options =
        ReadOptions { columns: vec![ColumnOptions { groups, ..ColumnOptions::default() }], ..ReadOptions::default() };
    let schemas = &schemas(&table_with(FIRST, &options))[..1];
    assert_eq!(shown("body mass\n2\n2.1\n", schemas), "body mass:light,heavy");
    assert_eq!(shown("body mass\nHeavy\n1\n", schemas), "body mass:heavy,light");
    assert_eq!(
        ["1", "heavy", ""].map(|text| schemas[0].cell(text)),
        [Cell::Category(0), Cell::Category(1), Cell::Blank]
    );
}

#[test]
fn a_typed_value_follows_the_columns_rules_after_a_trip_through_json() {
    let json = serde_json::to_string(&schemas(&table("x;sky\n1.234,5;Sun\n2,5;Rain\n"))).unwrap();
    let [number, sky]: [Schema; 2] = serde_json::from_str(&json).unwrap();
    assert_eq!(
        ["1,234", "1.234", "$2", "x"].map(|text| number.cell(text)),
        [Cell::Number(1.234), Cell::Number(1234.0), Cell::Number(2.0), Cell::Blank]
    );
    assert_eq!([" sun", "fog", "n/a"].map(|text| sky.cell(text)), [Cell::Category(1), Cell::Category(2), Cell::Blank]);
}

#[test]
fn numbers_have_the_first_files_marks_unless_their_own_cells_show_otherwise() {
    let german = schemas(&table("pay;rate\n1.150;2,5\n950;4\n"));
    assert_eq!(shown("pay;rate\n4.200;3\n", &german), "pay=4200 rate=3");
    assert_eq!(shown("pay\n4.200\n", &german), "pay=4200 -");
    assert_eq!(shown("pay;rate\n4.200;3\n4.25;3\n", &german), "pay=4.2,4.25 rate=3,3");
    assert_eq!(shown("pay,rate\n\"4,200\",2.5\n", &german), "pay=4200 rate=2.5");
    assert_eq!(
        shown("@relation r\n@attribute pay real\n@attribute rate real\n@data\n4.125,3\n", &german),
        "pay=4.125 rate=3"
    );
    assert_eq!(["4.200", "4.25", "4,2"].map(|text| german[0].cell(text)), [4200.0, 4.25, 4.2].map(Cell::Number));

    let english = schemas(&table("pay,rate\n\"1,150\",2.5\n950,4\n"));
    assert_eq!(shown("pay;rate\n4,200;3\n", &english), "pay=4200 rate=3");
    let mixed = schemas(&table("pay;rate\n1.5;2,5\n9.25;4\n"));
    assert_eq!(shown("pay;rate\n4.125;3,5\n", &mixed), "pay=4.125 rate=3.5");
}

#[test]
fn numbers_have_the_first_files_unit() {
    for unit in ["cm", "℃"] {
        let rows: String = (1..=12).map(|value| format!("{value} {unit},a\n")).collect();
        let first = schemas(&table(format!("x,y\n{rows}")));
        assert_eq!(shown(&format!("x,y\n5,a\n6,a\n7 {unit},a\n8 kg,a\n"), &first[..1]), "x=5,6,7,");
    }
}
