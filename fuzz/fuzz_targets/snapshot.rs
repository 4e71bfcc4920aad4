//! Any bytes spliced into the table of a link or a saved page. One that is accepted must be safe to use.

#![no_main]

use std::sync::LazyLock;

use espalier::budget::{Progress, at_once};
use espalier::table::{ReadOptions, read, snapshot};
use espalier_fuzz::{Desk, SURVEY, spliced};

static SOUND: LazyLock<String> = LazyLock::new(|| {
    let table = read(SURVEY.into(), &ReadOptions::default()).unwrap();
    at_once(snapshot::write(&[&table.columns], &Progress::default())).text()
});

libfuzzer_sys::fuzz_target!(|input: (u16, u8, &[u8])| {
    let (start, dropped, piece) = input;
    let mut desk = Desk::default();
    // Most longer cuts only break the JSON.
    desk.read(0, &spliced(SOUND.as_bytes(), start, dropped % 16, piece), ReadOptions::default());
    desk.use_table(0);
});
