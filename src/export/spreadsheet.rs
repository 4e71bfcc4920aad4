//! Cells that stay text when a spreadsheet opens them.

use std::borrow::Cow;

pub(super) fn as_text(cell: &str) -> Cow<'_, str> {
    if runs_as_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// A spreadsheet runs a cell that starts with one of a few signs, unless it is a number such as `-1,5` or `+3%`.
fn runs_as_formula(cell: &str) -> bool {
    let mut characters = cell.trim_start().chars();
    match characters.next() {
        Some('=' | '@' | '＝' | '＠' | '＋' | '－') => true,
        Some('+' | '-') => {
            let rest = characters.as_str();
            if rest.starts_with(|c: char| c.is_ascii_digit())
                && rest.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
            {
                return false;
            }
            let digits = rest.strip_prefix(['$', '€', '£']).unwrap_or(rest).trim_end_matches('%');
            let digits = digits.replace([',', '.', ' ', '\u{a0}', '\u{202f}'], "");
            let is_number = digits.starts_with(|c: char| c.is_ascii_digit()) && digits.parse::<f64>().is_ok();
            !rest.is_empty() && !is_number
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::runs_as_formula;

    #[test]
    fn formulas_are_told_from_numbers() {
        for cell in ["=1+1", " =A1", "\t=A1", "@SUM(A1)", "+A1", "-1+1", "-inf", "-e1", "+1e", "-2-cmd", "＝1"] {
            assert!(runs_as_formula(cell), "{cell}");
        }
        for cell in ["", "-", "-1", "+1", "-1.5e-3", "-1,5", "-.5", "-1,200.50", "-$3", "+13.5%", "a=b"] {
            assert!(!runs_as_formula(cell), "{cell}");
        }
    }
}
