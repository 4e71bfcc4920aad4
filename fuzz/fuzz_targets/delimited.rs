//! Any bytes as a file. Their number chooses the overrides.

#![no_main]

use espalier::table::{Decimal, ReadOptions, Separator};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let none = ReadOptions::default();
    let options = match file.len() % 12 {
        0 => ReadOptions { header: Some(true), ..none },
        1 => ReadOptions { header: Some(false), ..none },
        2 => ReadOptions { separator: Some(Separator::Whitespace), ..none },
        3 => ReadOptions { decimal: Some(Decimal::Comma), ..none },
        _ => none,
    };
    espalier_fuzz::read_and_check(file, &options);
});
