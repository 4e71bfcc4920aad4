//! A short stand-in for a number. A higher value never has a lower code, but close values may share one.

use super::lanes::LANES;

/// One row's codes in the columns of a strip.
pub type Codes = [i16; LANES];

pub const BLANK_CODE: i16 = -1;
pub const NO_CODE: i16 = i16::MAX;

/// Four number columns, row by row.
#[derive(Debug)]
pub struct Strip {
    pub codes: Vec<Codes>,
    pub exact: ExactCodes,
}

/// Which codes stand for a single value.
#[derive(Debug, Clone, Copy, Default)]
pub struct ExactCodes {
    /// All of the column's do.
    pub is_exact: [bool; LANES],
    /// That of a value which fills much of the column, as zero often does.
    pub commonest: Codes,
}

impl ExactCodes {
    #[inline]
    pub fn is_one_value(&self, lane: usize, code: i16) -> bool {
        self.is_exact[lane % LANES] || code == self.commonest[lane % LANES]
    }
}
