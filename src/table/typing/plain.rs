//! The fast way to read a number, for the forms that fill large files: `-12`, `3.25` and `1e-3`.

const POWERS_OF_TEN: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

pub struct Plain {
    pub value: f64,
    pub has_fraction: bool,
    /// Whether its mark could as well group thousands, as in `1.234`.
    pub is_ambiguous: bool,
}

/// Absent for any other form, which [`Numeral`](super::Numeral) then tries.
#[inline]
pub fn parse(cell: &[u8], mark: u8) -> Option<Plain> {
    let is_negative = *cell.first()? == b'-';
    let body = &cell[usize::from(is_negative)..];
    if body.len() > 15 {
        return parse_long(cell, mark);
    }
    let (mut digits, mut whole) = (0_u64, body.len());
    for (index, &byte) in body.iter().enumerate() {
        let digit = byte.wrapping_sub(b'0');
        if digit < 10 {
            digits = digits * 10 + u64::from(digit);
        } else if byte == mark && whole == body.len() && index + 1 < body.len() {
            whole = index;
        } else {
            return if byte | 0x20 == b'e' { parse_long(cell, mark) } else { None };
        }
    }
    let first = *body.first()?;
    let places = body.len().saturating_sub(whole + 1);
    // Both are exact, so their quotient is correctly rounded.
    let size = digits as i64 as f64 / POWERS_OF_TEN[places];
    Some(Plain {
        value: f64::from_bits(size.to_bits() | u64::from(is_negative) << 63) + 0.0,
        has_fraction: places > 0,
        is_ambiguous: (places == 3) & (whole.wrapping_sub(1) < 3) & (first != b'0'),
    })
}

fn parse_long(cell: &[u8], mark: u8) -> Option<Plain> {
    let mut copy = [0; 32];
    let text = if mark == b'.' {
        cell
    } else {
        let copy = copy.get_mut(..cell.len()).filter(|_| !cell.contains(&b'.'))?;
        copy.iter_mut().zip(cell).for_each(|(to, &from)| *to = if from == mark { b'.' } else { from });
        copy
    };
    let value = fast_float2::parse::<f64, _>(text).ok().filter(|value| value.is_finite())?;
    Some(Plain { value: value + 0.0, has_fraction: text.contains(&b'.'), is_ambiguous: false })
}
