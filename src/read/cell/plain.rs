//! The fast way to read a number, for the forms that fill large files: `-12`, `3.25` and `1e-3`.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, u8x16, u16x8};

/// A cell's bytes and whatever follows them, so that they can be loaded at once.
pub type Window = [u8; WINDOW];
pub const WINDOW: usize = 17;

/// What follows from the place of a number's mark and from its length, both without its sign.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct DigitLayout {
    /// Drops the mark and puts zeros before the digits.
    shuffle: [u8; 16],
    divisor: f64,
    has_fraction: bool,
    /// Unless it starts with a zero.
    is_ambiguous: bool,
    is_number: bool,
}

static SHAPES: [DigitLayout; 256] = {
    let none =
        DigitLayout { shuffle: [0x80; 16], divisor: 1.0, has_fraction: false, is_ambiguous: false, is_number: false };
    let mut shapes = [none; 256];
    let mut case = 0;
    while case < 256 {
        let (mark, length, shape) = (case / 16, case % 16, &mut shapes[case]);
        let (mut from, mut to) = (length, 16);
        while from > 0 {
            from -= 1;
            if from != mark {
                to -= 1;
                shape.shuffle[to] = from as u8;
            }
            if from > mark {
                shape.divisor *= 10.0;
            }
        }
        shape.has_fraction = mark + 1 < length;
        shape.is_ambiguous = mark + 4 == length && 0 < mark && mark < 4;
        shape.is_number = length > 0 && mark + 1 != length;
        case += 1;
    }
    shapes
};

pub struct Plain {
    pub value: f64,
    pub has_fraction: bool,
    /// Whether its mark could as well group thousands, as in `1.234`.
    pub is_ambiguous: bool,
}

/// Absent for any other form, such as `007`, which [`Numeral`](super::Numeral) then tries.
pub fn parse(cell: &[u8], mark: u8) -> Option<Plain> {
    if cell.len() > WINDOW {
        return parse_long(cell, mark);
    }
    let mut window = Window::default();
    window[..cell.len()].copy_from_slice(cell);
    ShortReader::new(mark).parse(&window, cell.len()).or_else(|| parse_long(cell, mark))
}

/// Reads up to 15 digits and marks, with no branch that depends on how many there are.
/// It holds its constants, which a browser would otherwise build anew for each cell.
#[derive(Clone, Copy)]
pub struct ShortReader {
    mark: u8x16,
    zero: u8x16,
    nine: u8x16,
    /// To join sixteen digits into pairs, the pairs into fours, and the fours into eights.
    weights: [i16x8; 3],
}

impl ShortReader {
    pub fn new(mark: u8) -> Self {
        let every = |pattern: u32| [pattern, pattern, pattern, pattern];
        let bytes = |byte: u8| cast(every(u32::from(byte) * 0x0101_0101));
        let weights = cast([every(0x0A01_0A01), every(1 << 16 | 100), every(1 << 16 | 10_000)]);
        Self { mark: bytes(mark), zero: bytes(b'0'), nine: bytes(9), weights }
    }

    #[inline(always)]
    pub fn parse(&self, window: &Window, length: usize) -> Option<Plain> {
        let sign = usize::from(window[0] == b'-');
        let (body, length) = (u8x16::from_array(*window[sign..].first_chunk()?), length.wrapping_sub(sign));
        if length >= 16 {
            return None;
        }
        let whole = (body.simd_eq(self.mark).to_bitmask() | 1 << length).trailing_zeros() as usize;
        let shape = &SHAPES[(16 * whole + length) % 256];
        let digits = (body - self.zero).shuffle_zeroing(u8x16::from_array(shape.shuffle));
        let starts_with_zero = window[sign] == b'0';
        let is_padded = starts_with_zero & (whole > 1);
        if digits.max(self.nine).simd_eq(self.nine).to_bitmask() != 0xFFFF || !shape.is_number || is_padded {
            return None;
        }
        let pairs: u16x8 = cast(cast::<_, i16x8>(digits) * self.weights[0]);
        let fours: i32x4 = cast::<_, i16x8>(pairs >> 8_u32).dot(self.weights[1]);
        let [high, low, ..] = i16x8::from_i32x8_saturate(cast([fours, fours])).dot(self.weights[2]).to_array();
        let (size, minus) = (i64::from(high) * 100_000_000 + i64::from(low), -(sign as i64));
        Some(Plain {
            // Both are exact, so their quotient is correctly rounded.
            value: ((size ^ minus) - minus) as f64 / shape.divisor,
            has_fraction: shape.has_fraction,
            is_ambiguous: shape.is_ambiguous & !starts_with_zero,
        })
    }
}

/// Many digits, or an exponent.
fn parse_long(cell: &[u8], mark: u8) -> Option<Plain> {
    if !cell.last()?.is_ascii_digit() || matches!(cell, [b'+', ..] | [b'0', b'0'..=b'9', ..]) {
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
