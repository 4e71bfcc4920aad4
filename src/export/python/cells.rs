//! The Python that reads a row's cells as the engine does.

use std::collections::BTreeMap;

use indexmap::IndexMap;

use super::literal::{comment, string, strings};
use super::notations;
use crate::export::Model;
use crate::export::replacements::Replacements;
use crate::export::spellings::{ignores_case, spellings};
use crate::export::ways::{Reading, without_order};
use crate::message;
use crate::table::{BLANK, BLANKS, Decimal, Schema, cased_key, key};
use crate::tree::Test;

const TEXT: &str = r#"def text(cell):
    if cell is None or (not isinstance(cell, str) and str(cell) in ("nan", "<NA>", "NaT")):
        return ""
    plain = unicodedata.normalize("NFC", str(cell)).translate(PLAIN_SIGNS).strip("\u200b\u200e\u200f\ufeff ")
    return re.sub(r"^([+-]?\d+)\.0$", r"\1", " ".join(plain.split()))


PLAIN_SIGNS = str.maketrans("‘’“”−–—‐‑", "''\"\"-----") | {code + 0xFEE0: code for code in range(0x21, 0x7F)}
"#;

const NUMBER: &str = r#"def number(cell, decimal=".", unit=""):
    if not isinstance(cell, str):
        return float(cell) if text(cell) and math.isfinite(cell) else None
    digits = text(cell).lower().removeprefix(unit).removesuffix(unit)
    digits = re.sub(r"^[<>≤≥]=?|[ '$€£¥%]|\+$", "", digits)
    digits = re.sub(r"^\((.*)\)$", r"-\1", digits)
    for point, mark in (".,", ",.") if decimal == "." else (",.", ".,"):
        whole = rf"\d*|[1-9]\d?\d?([{mark}]\d\d\d?)*[{mark}]\d\d\d"
        if re.fullmatch(rf"[+-]?(?=[{point}]?\d)({whole})([{point}]\d*)?(e[+-]?\d+)?", digits):
            return float(digits.replace(mark, "").replace(point, "."))
    return None
"#;

const CATEGORY: &str = r#"def category(cell, spellings, if_nan=None):
    if cell is not None and not isinstance(cell, str) and not text(cell):
        return if_nan
    given = text(cell)
    value = text(float(given)) if re.fullmatch(r"[+-]?\d+\.?\d*", given) else None
    for spelling in (given, given.lower(), value):
        if spelling in spellings:
            return spellings[spelling]
    return None if given.lower() in BLANKS else given
"#;

const GROUP: &str = r#"def group(cell, cuts, names, **style):
    if isinstance(cell, str) and cell in names:
        return cell
    value = number(cell, **style)
    return None if value is None else names[sum(value > cut for cut in cuts)]
"#;

const REPLACED: &str = r#"def replaced(cell, pairs, read=lambda cell: None, case=str.lower):
    for old, new in pairs:
        if case(text(cell)) == case(text(old)) or (read(old) is not None and read(cell) == read(old)):
            return new
    return cell
"#;

/// What pandas loads as NaN unless it is told not to, but may be a category here.
const LOST_BY_PANDAS: [&str; 4] = ["None", "NA", "<NA>", "#NA"];

pub struct CellReaders<'a> {
    model: &'a Model,
    /// For each column that is asked about, the expression that reads it.
    values: BTreeMap<usize, String>,
}

impl<'a> CellReaders<'a> {
    pub fn new(model: &'a Model) -> Self {
        let values = model.forecaster().asked_columns().into_iter().map(|column| (column, expression(model, column)));
        Self { model, values: values.collect() }
    }

    pub fn value(&self, column: usize) -> &str {
        &self.values[&column]
    }

    /// Each asked column, with the expression that reads it.
    pub fn values(&self) -> &BTreeMap<usize, String> {
        &self.values
    }

    fn readings(&self) -> Vec<Reading<'a>> {
        self.values.keys().map(|&column| Reading::of(&self.model.columns[column])).collect()
    }

    pub fn need_datetime(&self) -> bool {
        self.readings().iter().any(notations::needs_datetime)
    }

    /// The functions and tables that the expressions use.
    pub fn definitions(&self) -> String {
        let (mut numbers, mut groups, mut tables) = (false, false, String::new());
        for column in self.values.keys().map(|&column| &self.model.columns[column]) {
            match Reading::of(column) {
                Reading::Number => numbers = true,
                Reading::Group(_) => groups = true,
                Reading::Category => tables += &spelling_table(&without_order(column)),
                _ => {}
            }
        }
        let blanks = strings([""].iter().chain(&BLANKS).map(|blank| blank.to_lowercase()));
        let categories = format!("{CATEGORY}\n\nBLANKS = {{{blanks}}}\nSPELLINGS = {{\n{tables}}}\n");
        let replaces = self.values.keys().any(|&column| !self.model.columns[column].origin.replacements.is_empty());
        let definitions = [
            (replaces, message!("python-replaced"), REPLACED),
            (groups, message!("python-group"), GROUP),
            (numbers || groups, message!("python-number"), NUMBER),
            (!tables.is_empty(), message!("python-category"), &categories),
            (!self.values.is_empty(), message!("python-text"), TEXT),
        ];
        let used = definitions.into_iter().filter(|(is_used, ..)| *is_used);
        let used = used.map(|(_, about, code)| (about, code.to_owned()));
        let all = notations::definitions(&self.readings()).into_iter().chain(used);
        all.map(|(about, code)| format!("\n\n{}{code}", comment(about))).collect()
    }
}

fn expression(model: &Model, index: usize) -> String {
    let column = &model.columns[index];
    let (name, reading) = (string(&column.name), Reading::of(column));
    let cell = match column.origin.name_in_file.as_deref().map(string) {
        Some(old) => format!("row[{old} if {old} in row else {name}]"),
        None => format!("row[{name}]"),
    };
    let read = |reading: &Reading, cell: &str| call(model, index, reading, cell);
    let Some(Replacements { pairs, ignore_case, by_value }) = Replacements::of(column) else {
        return read(&reading, &cell);
    };
    let pairs: Vec<String> = pairs.iter().map(|(old, new)| format!("({}, {})", string(old), string(new))).collect();
    let mut how = format!("[{}]", pairs.join(", "));
    how.extend(by_value.map(|reading| format!(", read=lambda cell: {}", read(&reading, "cell"))));
    how += if ignore_case { "" } else { ", case=str" };
    match reading {
        Reading::Answers(_) => format!("{{text(replaced(one, {how})).lower() for one in {}}}", read(&reading, &cell)),
        _ => read(&reading, &format!("replaced({cell}, {how})")),
    }
}

fn call(model: &Model, index: usize, reading: &Reading, cell: &str) -> String {
    let column = &model.columns[index];
    let mut style = String::from(if column.origin.decimal == Decimal::Comma { ", decimal=\",\"" } else { "" });
    style.extend(column.origin.unit.iter().map(|unit| format!(", unit={}", string(&key(unit)))));
    match reading {
        Reading::Number => format!("number({cell}{style})"),
        Reading::Group(cuts) => format!("group({cell}, {cuts:?}, [{}]{style})", strings(&column.labels)),
        Reading::Category => {
            let if_nan = meaning_of_nan(model, index).map(|label| format!(", if_nan={}", string(&label)));
            format!("category({cell}, SPELLINGS[{}]{})", string(&column.name), if_nan.unwrap_or_default())
        }
        other => notations::call(other, cell).unwrap_or_default(),
    }
}

/// The category that a NaN must have been, in a column where the tree met no blank.
fn meaning_of_nan(model: &Model, column: usize) -> Option<String> {
    let labels = without_order(&model.columns[column]).labels.clone();
    let label = labels.into_iter().find(|label| LOST_BY_PANDAS.contains(&label.as_str()))?;
    let tests = model.tests_of(column);
    if tests.iter().any(|test| matches!(test, Test::IsBlank | Test::AtMost { blanks: Some(_), .. })) {
        return None;
    }
    let mut groups = tests.iter().flat_map(|test| (0..test.child_count()).filter_map(|child| test.group(child)));
    groups.all(|group| !group.contains(&BLANK)).then_some(label)
}

fn spelling_table(column: &Schema) -> String {
    let key = if ignores_case(column) { key } else { cased_key };
    let mut table = IndexMap::new();
    for (label, spellings) in column.labels.iter().zip(spellings(column)) {
        for spelling in spellings {
            table.entry(key(&spelling)).or_insert(label);
        }
    }
    let entries = table.iter().map(|(spelling, label)| format!("        {}: {},\n", string(spelling), string(label)));
    format!("    {}: {{\n{}    }},\n", string(&column.name), entries.collect::<String>())
}
