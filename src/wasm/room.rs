//! Each growth of wasm memory sets off JavaScript's garbage collector, so take it in a few large steps. The allocator
//! keeps it, and a page costs nothing until it is written to.

use std::cell::Cell;

const MB: usize = 1 << 20;

thread_local! {
    /// How large the memory was when room was last made.
    static SIZE: Cell<usize> = const { Cell::new(0) };
}

/// About what reading and fitting a file will need.
pub fn make_for_file(file_size: usize) {
    let wanted = (8 * file_size).min(2 * file_size + 64 * MB) + 4 * MB;
    if size() < wanted {
        make(wanted);
    }
}

/// Work that has outgrown its room is likely to need more.
pub fn keep_ahead() {
    if size() > SIZE.get() {
        make((size() / 2).min(32 * MB));
    }
}

fn make(bytes: usize) {
    let mut room = Vec::<u8>::new();
    // If there is not that much, the job may still fit in less.
    let _ = room.try_reserve_exact(bytes);
    std::hint::black_box(room);
    SIZE.set(size());
}

fn size() -> usize {
    core::arch::wasm32::memory_size(0).saturating_mul(65_536)
}
