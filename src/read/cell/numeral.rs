//! A number as people write it: `1.234,5`, `−1`, `$1,200`, `13.5%`, `10+`, `170 cm`, `3k`.

use std::borrow::Cow;

use super::text::{narrow, trim};
use super::unit::may_touch_number;
use crate::read::Decimal;

const CURRENCIES: [&str; 19] =
    ["US$", "R$", "A$", "C$", "$", "€", "£", "¥", "￥", "₹", "₩", "₽", "₺", "₪", "₫", "₱", "₦", "฿", "¢"];
const OPEN_ENDS: [&str; 9] =
    ["or more", "or less", "or fewer", "or over", "or under", "or older", "or younger", "and over", "plus"];
const LONGEST: usize = 400;

#[derive(Debug, Clone, Default)]
pub struct Numeral {
    /// Its value under each decimal mark. At least one is present.
    pub with_point: Option<f64>,
    pub with_comma: Option<f64>,
    /// A currency or per cent sign. It is a number all the same.
    pub symbol: Option<&'static str>,
    pub suffix: Option<Suffix>,
    /// `10+` or `<5`.
    pub is_bound: bool,
}

/// What follows a number. Whether the cell is a number all the same depends on the rest of its column.
#[derive(Debug, Clone, PartialEq)]
pub enum Suffix {
    /// `cm`, `years`, or the `/ 15` of a score.
    Unit(String),
    /// The power of ten that `k` or `M` stands for.
    Scale(u8),
    /// The words on a step of a rating scale: `1 - Not at all`.
    Label,
}

pub fn is_number(text: &str) -> bool {
    super::plain::parse(text.as_bytes(), b'.').is_some()
        || Numeral::parse(text).is_some_and(|numeral| numeral.suffix.is_none() && !numeral.is_bound)
}

pub fn is_currency(sign: &str) -> bool {
    CURRENCIES.contains(&sign)
}

pub fn could_be_thousands(text: &str) -> bool {
    super::plain::parse(text.as_bytes(), b'.').is_some_and(|plain| plain.is_ambiguous)
}

impl Numeral {
    pub fn parse(text: &str) -> Option<Self> {
        let is_word = matches!(text.as_bytes(), [a, b, c, ..] if a.is_ascii_alphabetic() && *b != b'$' && *c != b'$');
        if is_word || text.len() > LONGEST {
            return None;
        }
        if !text.chars().take(8).any(|c| simplify(c).is_ascii_digit()) {
            return Self::nil(text);
        }
        let text = if text.is_ascii() { Cow::Borrowed(text) } else { text.chars().map(simplify).collect() };
        // A spreadsheet keeps a number as text with an apostrophe before it.
        let mut rest = trim(&text).trim_start_matches('\'');
        let leading_currency = take(&mut rest, &CURRENCIES);
        let in_brackets = rest.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
        rest = in_brackets.unwrap_or(rest);
        let mut is_bound = take(&mut rest, &["<=", ">=", "<", ">", "≤", "≥"]).is_some();
        let sign = take(&mut rest, &["-", "+"]);
        let currency = leading_currency.or_else(|| take(&mut rest, &CURRENCIES));
        let sign = sign.or_else(|| take(&mut rest, &["-", "+"]));
        let (digits, exponent) = take_digits(&mut rest);
        is_bound |= take(&mut rest, &["+"]).is_some();
        // Some ledgers put the minus last, but `2-` is more likely a grade.
        let sign = sign.or_else(|| digits.contains([',', '.']).then(|| take(&mut rest, &["-"])).flatten());
        let symbol = currency.or_else(|| take(&mut rest, &CURRENCIES)).or_else(|| take(&mut rest, &["%"]));
        // Accounts write a loss as `(1,200)` or `$(5)`, but `(1)` is more likely a label.
        let is_loss = in_brackets.is_some();
        if is_loss && (sign.is_some() || (symbol.is_none() && !digits.contains([',', '.']))) {
            return None;
        }
        let factor = if is_loss || sign == Some("-") { -1.0 } else { 1.0 };
        let value = |mark| value(digits, exponent, mark).map(|value| factor * value + 0.0);
        let (with_point, with_comma) = (value(b'.'), value(b','));
        let value = with_point.or(with_comma)?;
        let is_open = OPEN_ENDS.iter().any(|end| end.eq_ignore_ascii_case(rest));
        let is_spaced = !is_loss && trim(&text).strip_suffix(rest).is_some_and(|before| before.ends_with(' '));
        let suffix = if rest.is_empty() || is_open { None } else { Some(suffix(rest, is_spaced, value)?) };
        Some(Self { with_point, with_comma, symbol, suffix, is_bound: is_bound || is_open })
    }

    /// Accounts write zero as `$-` or `- €`.
    fn nil(mut rest: &str) -> Option<Self> {
        let currency = take(&mut rest, &CURRENCIES);
        take(&mut rest, &["-"])?;
        let symbol = Some(currency.or_else(|| take(&mut rest, &CURRENCIES))?);
        rest.is_empty().then(|| Self { with_point: Some(0.0), with_comma: Some(0.0), symbol, ..Self::default() })
    }

    pub fn value(&self, decimal: Decimal) -> Option<f64> {
        match decimal {
            Decimal::Point => self.with_point,
            Decimal::Comma => self.with_comma,
        }
    }

    /// Its value under the mark, or under the other one where only that gives a number.
    pub fn likely_value(&self, decimal: Decimal) -> Option<f64> {
        self.value(decimal).or(self.with_point).or(self.with_comma)
    }
}

fn simplify(c: char) -> char {
    match c {
        '٠'..='٩' => char::from(b'0' + (u32::from(c) - 0x660) as u8),
        '٫' => '.',
        _ if c.is_whitespace() => ' ',
        _ => narrow(c),
    }
}

/// Takes the first of `starts` that `rest` begins with, and the spaces after it.
fn take(rest: &mut &str, starts: &[&'static str]) -> Option<&'static str> {
    let first = *rest.as_bytes().first().filter(|byte| !byte.is_ascii_digit())?;
    let start = starts.iter().find(|start| start.as_bytes()[0] == first && rest.starts_with(**start))?;
    *rest = rest[start.len()..].trim_start();
    Some(start)
}

/// Takes digits with their marks, and an exponent.
fn take_digits<'a>(rest: &mut &'a str) -> (&'a str, &'a str) {
    let length = rest.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b',' | b' ' | b'\'')).count();
    let (digits, after) = rest.split_at(rest[..length].trim_end_matches([' ', '\'']).len());
    let power = after.strip_prefix(['e', 'E']).map(|power| power.strip_prefix(['-', '+']).unwrap_or(power));
    let power = power.filter(|power| power.starts_with(|c: char| c.is_ascii_digit()));
    let tail = power.map_or(after, |power| power.trim_start_matches(|c: char| c.is_ascii_digit()));
    *rest = tail.trim_start();
    (digits, &after[..after.len() - tail.len()])
}

/// Absent where the text makes the cell something other than a number: `7A`, `5-10`, `12:30`.
fn suffix(text: &str, is_spaced: bool, value: f64) -> Option<Suffix> {
    let label = text.strip_prefix(['-', '=', ':', '(', ')']).filter(|label| is_spaced || label.starts_with(' '));
    match text {
        "k" => Some(Suffix::Scale(3)),
        "K" if !is_spaced => Some(Suffix::Scale(3)),
        "M" if !is_spaced => Some(Suffix::Scale(6)),
        _ if label.is_some_and(|label| label.trim_start().starts_with(char::is_alphabetic)) => Some(Suffix::Label),
        _ if is_unit(text) && (is_spaced || may_touch_number(text)) => Some(Suffix::Unit(text.to_owned())),
        _ => {
            let digits = text.strip_prefix('/')?;
            let most = digits.trim_start().parse::<f64>().ok().filter(|most| (value..=1000.0).contains(most))?;
            Some(Suffix::Unit(format!("/{}{most}", if is_spaced { " " } else { "" })))
        }
    }
}

fn is_unit(text: &str) -> bool {
    let word = text.trim_end_matches(['2', '3']);
    text.len() <= 16
        && word.starts_with(|c: char| c.is_alphabetic() || "°℃℉‰㎡㎏㎝".contains(c))
        && !word.contains(|c: char| c.is_ascii_digit() || ",;-".contains(c))
        && (word == text || word.ends_with(['m', 't']))
}

fn value(digits: &str, exponent: &str, mark: u8) -> Option<f64> {
    let (whole, fraction) = digits.split_once(char::from(mark)).unwrap_or((digits, ""));
    let dangles = digits.ends_with(',');
    if dangles || !fraction.bytes().all(|byte| byte.is_ascii_digit()) || !is_whole_part(whole) {
        return None;
    }
    let mut text = Vec::with_capacity(digits.len() + exponent.len() + 1);
    text.extend(whole.bytes().filter(u8::is_ascii_digit));
    text.push(b'.');
    text.extend(fraction.bytes().chain(exponent.bytes()));
    fast_float2::parse::<f64, _>(text).ok().filter(|value| value.is_finite())
}

/// Digits alone, or grouped by one mark in threes. In India all groups but the last are twos: `12,34,567`.
fn is_whole_part(whole: &str) -> bool {
    let Some(mark) = whole.chars().find(|c| !c.is_ascii_digit()) else { return true };
    let mut groups =
        whole.split(mark).map(|group| if group.bytes().all(|byte| byte.is_ascii_digit()) { group.len() } else { 0 });
    let (first, last) = (groups.next(), groups.next_back());
    matches!((first, last), (Some(1..=3), Some(3)))
        && !whole.starts_with('0')
        && (groups.clone().all(|length| length == 3) || (mark == ',' && groups.all(|length| length == 2)))
}
