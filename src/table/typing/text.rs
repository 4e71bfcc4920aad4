//! When two texts are the same, and when a text says nothing.

use unicode_normalization::UnicodeNormalization;

pub const BLANKS: [&str; 6] = ["NA", "N/A", "#N/A", "NaN", "null", "?"];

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
    text.is_empty() || BLANKS[usize::from(keep_na)..].iter().any(|blank| blank.eq_ignore_ascii_case(text))
}

/// The text as it is shown: trimmed, and in one Unicode form.
pub fn tidy(text: &str) -> String {
    let text = trim(text);
    if text.is_ascii() { text.to_owned() } else { text.nfc().map(|c| if c == '\u{A0}' { ' ' } else { c }).collect() }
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
