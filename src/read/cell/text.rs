//! When two texts are the same, and when a text says nothing.

use crate::read::vocabulary::{FALSE, NO, TICKS, TRUE, YES};

pub const BLANKS: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "null", "?"];
/// What Excel, LibreOffice and Google Sheets put for a formula that failed, in their commonest languages.
#[rustfmt::skip]
pub const SPREADSHEET_ERRORS: &[&str] = &[
    "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!", "#ERROR!", "#DATA!",
    "#NV", "#WERT!", "#BEZUG!", "#ZAHL!", "#VALEUR!", "#NOM?", "#NOMBRE!", "#NUL!", "#N/D", "#¡DIV/0!", "#¡VALOR!",
    "#¡REF!", "#¿NOMBRE?", "#¡NUM!", "#VALOR!", "#NOME?", "#NÚM!", "#VALORE!", "#RIF!", "#N/B", "#DEEL/0!", "#WAARDE!",
    "#VERW!", "#NAAM?", "#GETAL!", "#DZIEL/0!", "#ARG!", "#ADR!", "#Н/Д", "#ДЕЛ/0!", "#ЗНАЧ!", "#ССЫЛКА!", "#ИМЯ?",
    "Err:502", "Err:504", "Err:522",
];

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| {
        c <= ' ' || c.is_whitespace() || matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
    })
}

pub fn is_blank(text: &str) -> bool {
    is_blank_unless_kept(text, false)
}

pub fn is_blank_unless_kept(text: &str, keep_na: bool) -> bool {
    let text = trim(text);
    text.is_empty()
        || BLANKS[usize::from(keep_na)..].iter().any(|blank| blank.eq_ignore_ascii_case(text))
        || is_spreadsheet_error(text)
}

/// Whether a cell of a number column says nothing.
pub fn is_blank_number(text: &str) -> bool {
    is_blank(text) || matches!(trim(text), "-" | "." | "–" | "—")
}

pub fn is_spreadsheet_error(text: &str) -> bool {
    text.starts_with(['#', 'E']) && SPREADSHEET_ERRORS.iter().any(|error| error.eq_ignore_ascii_case(text))
}

/// Whether it is what people put in a column that they leave empty for no.
pub fn is_tick(text: &str) -> bool {
    truth_of(text) == Some(true) || TICKS.has(&key(text))
}

/// What a word for yes, no, true or false says.
pub fn truth_of(text: &str) -> Option<bool> {
    let word = key(text);
    [(YES, true), (TRUE, true), (NO, false), (FALSE, false)].iter().find(|(words, _)| words.has(&word)).map(|it| it.1)
}

/// The text as it is shown: trimmed, and in one Unicode form.
pub fn tidy(text: &str) -> String {
    let text = trim(text);
    if text.is_ascii() { text.to_owned() } else { composed(text).replace('\u{A0}', " ") }
}

/// JavaScript has Unicode's tables already, which spares the page a copy.
#[cfg(target_arch = "wasm32")]
fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The ASCII character for what phones, word processors and East Asian keyboards put in its place.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '−' | '–' | '—' | '‐' | '‑' => '-',
        _ => c,
    }
}

/// The same for texts that differ only in spacing, width, style of quotes or Unicode form, and for `12` and `12.0`.
pub fn cased_key(text: &str) -> String {
    let mut key = tidy(text);
    if !key.is_ascii() || key.contains("  ") || key.bytes().any(|byte| byte < b' ') {
        key = key.chars().map(narrow).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ");
    }
    if key.strip_suffix(".0").is_some_and(|whole| whole.parse::<i64>().is_ok()) {
        key.truncate(key.len() - 2);
    }
    key
}

pub fn key(text: &str) -> String {
    cased_key(text).to_lowercase()
}

/// The same for `Bill length`, `bill_length` and `bill.length`.
pub fn name_key(text: &str) -> String {
    key(text).replace([' ', '_', '.'], "")
}
