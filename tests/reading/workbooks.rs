//! A sheet gives the table that its CSV would.

use espalier::table::{ReadError, ReadOptions, read};

use crate::support::{assert_note, error, fixture, ods, sheet_data, shown, table, table_with, texts, xlsx};

const FORMATTED: &str = "site:pond,pond,wood share=55,12.5,7 zip:02134,90210,00501 lap=0:00:11.13,0:01:02,0:00:59.5";

#[test]
fn an_xls_keeps_its_percentages_zeros_times_and_merged_cells() {
    let file = fixture("workbooks/formats.xls");
    assert_eq!(shown(&table(&file)), FORMATTED);
    let as_fractions = table_with(&file, &ReadOptions { percent_as_fraction: true, ..ReadOptions::default() });
    assert_eq!(texts(&as_fractions.columns[1]), ["0.55", "0.125", "0.07"]);
}

#[test]
fn so_does_an_ods() {
    let cell = |attributes: &str, shown: &str| {
        format!("<table:table-cell {attributes}><text:p>{shown}</text:p></table:table-cell>")
    };
    let row = |first: String, share: f64, zip: &str, lap: &str| {
        let number =
            |kind, value: f64, shown| cell(&format!(r#"office:value-type="{kind}" office:value="{value}""#), shown);
        let lap = cell(&format!(r#"office:value-type="time" office:time-value="{lap}""#), "0:11");
        let (share, zip) = (number("percentage", share, "0 %"), number("float", zip.parse().unwrap(), zip));
        format!("<table:table-row>{first}{share}{zip}{lap}</table:table-row>")
    };
    let rows = [
        format!(
            "<table:table-row>{}</table:table-row>",
            ["site", "share", "zip", "lap"].map(|name| cell("", name)).concat()
        ),
        row(cell(r#"table:number-rows-spanned="2""#, "pond"), 0.55, "02134", "PT00H00M11.13S"),
        row("<table:covered-table-cell/>".into(), 0.125, "90210", "PT00H01M02S"),
        row(cell("", "wood"), 0.07, "00501", "PT00H00M59.5S"),
    ];
    assert_eq!(shown(&table(ods(&rows.concat()))), FORMATTED);
}

fn sheet(rows: &[&[&str]]) -> String {
    sheet_data(&rows.iter().map(|row| row.iter().map(|&cell| cell.into()).collect()).collect::<Vec<_>>())
}

#[test]
fn a_title_merged_across_the_table_is_still_a_title() {
    let cells = sheet(&[&["Our class"], &["h", "w", "team"], &["1", "2", "a"], &["3", "4", "b"], &["Source: us"]]);
    let merges = r#"<mergeCells><mergeCell ref="A1:C1"/><mergeCell ref="A5:C5"/></mergeCells>"#;
    assert_eq!(shown(&table(xlsx(&(cells + merges)))), "h=1,3 w=2,4 team:a,b");
}

#[test]
fn one_formula_without_a_value_is_only_noted() {
    let cells = sheet(&[&["h", "w"], &["1", "2"], &["3", "4"], &["5", "7"], &["6", "9"]]);
    let table = table(xlsx(&cells.replace("<v>9</v>", "<f>A5+3</f><v></v>")));
    assert_eq!(shown(&table), "h=1,3,5,6 w=2,4,7,");
    assert_note(&table, &["formulas", "line 5"]);
}

#[test]
fn a_refusal_names_its_sheet_and_lists_the_others() {
    assert_eq!(error(xlsx("<sheetData></sheetData>")).to_string(), "The sheet “Data” is empty.");
    let options = ReadOptions { sheet: Some(1), ..ReadOptions::default() };
    let refusal = read(fixture("tables/long-list-sheet.xlsx"), &options).unwrap_err();
    assert_eq!(refusal.sheets().unwrap(), ["Daten", "Liste"]);
    assert!(matches!(refusal, ReadError::InSheet { sheet: 1, cause, .. } if *cause == ReadError::OneColumn));
}
