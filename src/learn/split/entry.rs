//! A row's index and its class in one word, so that a scan needs no second look-up.

pub type Entry = u32;

pub const CLASS_BITS: u32 = 8;

#[inline(always)]
pub fn entry(row: u32, class: u8) -> Entry {
    row << CLASS_BITS | u32::from(class)
}

#[inline(always)]
pub fn row(entry: Entry) -> usize {
    (entry >> CLASS_BITS) as usize
}

#[inline(always)]
pub fn class(entry: Entry) -> usize {
    usize::from(entry as u8)
}
