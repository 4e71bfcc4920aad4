//! Encodings, workbooks, ARFF, and files that are no tables.

use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use espalier::table::{ReadError, ReadOptions, read};

use crate::support::{assert_note, error, fixture, sheet_data, shown, table, table_with, xlsx, zipped};

#[test]
fn legacy_encodings_are_guessed() {
    for (encoding, locale, word) in [
        (WINDOWS_1252, "de-DE", "Größe"),
        (WINDOWS_1251, "ru", "Высокий"),
        (GBK, "zh-CN", "浅白"),
        (SHIFT_JIS, "ja_JP.UTF-8", "晴れ"),
    ] {
        let file = format!("x,word\n{}2,{word}\n", "1,plain\n".repeat(5000));
        let table = table_with(
            encoding.encode(&file).0,
            &ReadOptions { locale: Some(locale.into()), ..ReadOptions::default() },
        );
        assert_eq!(
            (table.columns[1].text(5000), table.format.encoding.as_deref()),
            (word.into(), Some(encoding.name()))
        );
    }
}

#[test]
fn utf_8_that_is_cut_off_in_a_character_is_still_utf_8() {
    let table = table(b"x,word\n1,th\xC3\xA9\n2,caf\xC3");
    assert_eq!((table.columns[1].text(0), table.format.encoding.as_deref()), ("thé".into(), Some("UTF-8")));
}

#[test]
fn bytes_that_do_not_fit_a_chosen_encoding_are_noted() {
    let options = ReadOptions { encoding: Some("utf8".into()), ..ReadOptions::default() };
    assert_note(&table_with(b"x,word\n1,tea\n2,caf\xE9\n", &options), &["UTF-8", "line 3"]);
}

#[test]
fn each_kind_of_workbook_gives_its_largest_table() {
    for name in ["survey.xlsx", "survey.xls", "survey.ods"] {
        let file = fixture(&format!("workbooks/{name}"));
        let table = table(&file);
        let expected =
            "height=1.652,1.8, born=2009-03-01,2010-12-24,2009-03-01 likes, tea:TRUE,FALSE,TRUE team:R&D,blå,\"red\"";
        assert_eq!(shown(&table), expected, "{name}");
        assert_eq!(
            (&table.format.sheets[..], table.format.sheet),
            (&["About".to_owned(), "Data".to_owned()][..], Some(1))
        );
        assert_note(&table, &["Class survey", "line 1"]);
        let sheet =
            |sheet| read(file.clone(), &ReadOptions { sheet: Some(sheet), ..ReadOptions::default() }).unwrap_err();
        assert!(!sheet(0).is_bad_call() && sheet(2).is_bad_call());
        assert!(matches!(error(&file[..file.len() / 2]), ReadError::Damaged { .. }), "{name}");
    }
}

#[test]
fn a_workbooks_own_numbers_are_never_thousands() {
    let rows = [["a", "b"], ["1.234", "2,5"], ["2.345", "3,5"]].map(|row| row.map(String::from).to_vec());
    assert_eq!(shown(&table(xlsx(&sheet_data(&rows)))), "a=1.234,2.345 b=2.5,3.5");
}

#[test]
fn arff_gives_its_declared_kinds() {
    let head =
        "% about\n@RELATION r\n@attribute 'pay, net' real\n@attribute level{0,1}\n@Attribute note string\n@data\n";
    let dense = table(format!("{head}1.5,0,'it\\'s, ok'\n% between\n?, 1, \"b\" % why\n"));
    assert_eq!(shown(&dense), "pay, net=1.5, level:0,1 note:it's, ok,b");
    assert_eq!(dense.notes, []);
    assert_eq!(shown(&table(format!("{head}{{1 1, 2 a}}\n{{0 2.5}}\n"))), "pay, net=0,2.5 level:1,0 note:a,");
    for (rest, line) in [("1,0,'open\n", 7), ("1,0,a\n{9 1}\n", 8), ("1,0,a,{3}\n", 7)] {
        assert_eq!(error(format!("{head}{rest}")).line(), Some(line), "{rest}");
    }
    assert_eq!(error("@relation r\n@attribute a relational\n").line(), Some(2));
    assert_eq!(error(head), ReadError::NoRows);
}

#[test]
fn other_files_are_refused_by_name() {
    let noise: Vec<u8> = (0..4000_u32).map(|step| (step.wrapping_mul(2_654_435_761) >> 24) as u8).collect();
    for (file, name) in [
        (&b"\x89PNG\r\n\x1A\n"[..], "picture"),
        (b"\xFF\xD8\xFF\xE0", "picture"),
        (b"%PDF-1.7\n", "PDF"),
        (b"[\n {\"a\": 1, \"b\": 2},\n {\"a\": 1, \"b\": 2}]", "JSON"),
        (b"<!DOCTYPE html>\n<p>a, b</p>", "web page"),
        (&zipped(&[("data.csv", b"a,b\n1,2\n")]), "zip archive"),
        (&zipped(&[("word/document.xml", b"")]), "document"),
        (&noise, "binary"),
    ] {
        assert!(error(file).to_string().contains(name), "{name}: {}", error(file));
    }
}
