//! The fast way to read a number, for the forms that fill large files: `-12`, `3.25` and `1e-3`.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16, u16x8};

/// A cell's bytes and whatever follows them, so that they can be loaded at once.
pub type Window = [u8; WINDOW];
pub const WINDOW: usize = 17;

const POWERS_OF_TEN: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/// For each place of the mark and each length, the shuffle that drops the mark and puts zeros before the digits.
static SHUFFLES: [[[u8; 16]; 16]; 16] = {
    let mut shuffles = [[[0x80; 16]; 16]; 16];
    let mut case = 0;
    while case < 256 {
        let (mark, length) = (case / 16, case % 16);
        let (mut from, mut to) = (length, 16);
        while from > 0 {
            from -= 1;
            if from != mark {
                to -= 1;
                shuffles[mark][length][to] = from as u8;
            }
        }
        case += 1;
    }
    shuffles
};

pub struct Plain {
    pub value: f64,
    pub has_fraction: bool,
    /// Whether its mark could as well group thousands, as in `1.234`.
    pub is_ambiguous: bool,
}

/// Absent for any other form, which [`Numeral`](super::Numeral) then tries.
pub fn parse(cell: &[u8], mark: u8) -> Option<Plain> {
    if cell.len() > WINDOW {
        return parse_long(cell, mark);
    }
    let mut window = Window::default();
    window[..cell.len()].copy_from_slice(cell);
    parse_short(&window, cell.len(), mark).or_else(|| parse_long(cell, mark))
}

/// Up to 15 digits and marks, with no branch that depends on how many there are.
#[inline(always)]
pub fn parse_short(window: &Window, length: usize, mark: u8) -> Option<Plain> {
    let sign = usize::from(window[0] == b'-');
    let (body, length) = (u8x16::from_array(*window[sign..].first_chunk()?), length.wrapping_sub(sign));
    if !(1..16).contains(&length) {
        return None;
    }
    let whole = (body.simd_eq(u8x16::splat(mark)).to_bitmask() | 1 << length).trailing_zeros() as usize % 16;
    let digits = (body - u8x16::splat(b'0')).shuffle_zeroing(u8x16::from_array(SHUFFLES[whole][length]));
    if digits.min(u8x16::splat(9)).simd_eq(digits).to_bitmask() != 0xFFFF || whole + 1 == length {
        return None;
    }
    let places = (length - whole).saturating_sub(1);
    // Both are exact, so their quotient is correctly rounded.
    let size = join(digits) / POWERS_OF_TEN[places];
    Some(Plain {
        value: f64::from_bits(size.to_bits() | (sign as u64) << 63) + 0.0,
        has_fraction: places > 0,
        is_ambiguous: (places == 3) & (whole.wrapping_sub(1) < 3) & (window[sign] != b'0'),
    })
}

/// Joins sixteen digits into pairs, the pairs into fours, and the fours into eights.
/// A build for size would fill each vector in a loop, unless it is a constant.
#[inline(always)]
fn join(digits: u8x16) -> f64 {
    let pairs: i16x8 = cast((cast::<_, u16x8>(digits) * const { u16x8::splat(10 << 8 | 1) }) >> 8_u32);
    let fours: i32x4 = pairs.dot(cast(const { i32x4::splat(1 << 16 | 100) }));
    let eights = i16x8::from_i32x8_saturate(cast([fours, fours])).dot(cast(const { i32x4::splat(1 << 16 | 10_000) }));
    let [high, low, ..] = eights.to_array();
    (i64::from(high) * 100_000_000 + i64::from(low)) as f64
}

/// Many digits, or an exponent.
fn parse_long(cell: &[u8], mark: u8) -> Option<Plain> {
    if !cell.last()?.is_ascii_digit() || cell[0] == b'+' {
        return None;
    }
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
