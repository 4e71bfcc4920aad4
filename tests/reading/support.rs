use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use espalier::table::{Column, Kind, ReadError, ReadOptions, Table, read};
use zip::write::SimpleFileOptions;

pub fn table(file: impl AsRef<[u8]>) -> Table {
    table_with(file, &ReadOptions::default())
}

pub fn table_with(file: impl AsRef<[u8]>, options: &ReadOptions) -> Table {
    let file = file.as_ref();
    read(file.to_vec(), options).unwrap_or_else(|error| panic!("{error}\n{:.400}", String::from_utf8_lossy(file)))
}

pub fn error(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref().to_vec(), &ReadOptions::default()).map(|table| shown(&table)).expect_err("the file was read")
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

/// Public files are not part of the repository.
pub fn public_folder(name: &str) -> Option<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name);
    if !folder.is_dir() {
        let _ = writeln!(std::io::stderr(), "skipped: ../shared/data/{name} is absent");
    }
    folder.is_dir().then_some(folder)
}

pub fn texts(column: &Column) -> Vec<String> {
    (0..column.len()).map(|row| column.text(row)).collect()
}

/// Such as `height=1.5,2 team:red,blue`, with `=` for numbers and `:` for categories.
pub fn shown(table: &Table) -> String {
    table.columns.iter().map(shown_column).collect::<Vec<_>>().join(" ")
}

pub fn shown_column(column: &Column) -> String {
    format!("{}{}{}", column.name, if column.kind() == Kind::Number { '=' } else { ':' }, texts(column).join(","))
}

#[track_caller]
pub fn assert_note(table: &Table, parts: &[&str]) {
    let has_it = table.notes.iter().any(|note| parts.iter().all(|part| note.message.to_string().contains(part)));
    let notes: Vec<String> = table.notes.iter().map(|note| note.message.to_string()).collect();
    assert!(has_it, "no note with {parts:?} in {notes:#?}");
}

pub fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Style 1 is a percentage.
const STYLES: &str = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="10"/></cellXfs></styleSheet>"#;

/// A workbook of one sheet, given what stands inside its `worksheet` element.
pub fn xlsx(sheet: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind, to| {
        format!(r#"<Relationships><Relationship Id="r1" Type="{TYPES}/{kind}" Target="{to}"/></Relationships>"#)
    };
    let workbook = format!(r#"<workbook xmlns:r="{TYPES}"><sheets><sheet name="Data" r:id="r1"/></sheets></workbook>"#);
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/styles.xml", STYLES.as_bytes()),
        ("xl/worksheets/sheet1.xml", format!("<worksheet>{sheet}</worksheet>").as_bytes()),
    ])
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content =
        format!(r#"<office:spreadsheet><table:table table:name="Data">{rows}</table:table></office:spreadsheet>"#);
    zipped(&[("content.xml", content.as_bytes())])
}

/// The `sheetData` element for rows of cells.
pub fn sheet_data(rows: &[Vec<String>]) -> String {
    let cell = |text: &String| match text.trim_end_matches('%').parse::<f64>() {
        Ok(hundredths) if text.ends_with('%') => format!(r#"<c s="1"><v>{}</v></c>"#, hundredths / 100.0),
        Ok(_) => format!("<c><v>{text}</v></c>"),
        Err(_) => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |cells: &Vec<String>| format!("<row>{}</row>", cells.iter().map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", rows.iter().map(row).collect::<String>())
}
