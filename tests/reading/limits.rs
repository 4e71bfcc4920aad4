//! Each limit refuses by name, under a cap on the memory that reading may take.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use espalier::table::limits::{MAX_BYTES, MAX_COLUMNS, MAX_ROWS, check_size};
use espalier::table::{ReadError, ReadOptions, Table, read};

use crate::support::{fixture, ods, sheet_data, shown, xlsx, zipped};

const MB: isize = 1_000_000;

thread_local! {
    /// The bytes that this thread may still take.
    static ROOM: Cell<isize> = const { Cell::new(isize::MAX / 2) };
}

struct Capped;

// SAFETY: every call goes on to the system's allocator unchanged, or fails.
unsafe impl GlobalAlloc for Capped {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ROOM.set(ROOM.get() - layout.size() as isize);
        if ROOM.get() < 0 { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        ROOM.set(ROOM.get() + layout.size() as isize);
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Capped = Capped;

/// Aborts if reading takes more than `room` bytes beside the file.
fn read_within(room: isize, file: impl Into<Vec<u8>>) -> Result<Table, ReadError> {
    let file = file.into();
    let before = ROOM.replace(room);
    let result = read(file, &ReadOptions::default());
    ROOM.set(before);
    result
}

#[track_caller]
fn assert_refused(file: impl Into<Vec<u8>>, limit: &str) {
    let message = read_within(20 * MB, file).map(|table| table.rows).unwrap_err().to_string();
    assert!(message.contains("limit") && message.contains(limit), "{message}");
}

#[test]
fn too_many_bytes() {
    assert_eq!((check_size(MAX_BYTES), check_size(MAX_BYTES + 1)), (Ok(()), Err(ReadError::TooLarge)));
    assert_refused(vec![0; MAX_BYTES as usize + 1], "250 MB");
}

#[test]
fn too_many_rows() {
    let file = |rows: usize| format!("a,b\n{}", "1,2\n".repeat(rows));
    assert_eq!(read_within(40 * MB, file(MAX_ROWS)).unwrap().rows, MAX_ROWS);
    assert_refused(file(MAX_ROWS + 1), "2,000,000");
}

#[test]
fn too_many_columns() {
    let file = |columns: usize| format!("{}1\n", "1,".repeat(columns - 1)).repeat(2);
    assert_eq!(read_within(20 * MB, file(MAX_COLUMNS)).unwrap().columns.len(), MAX_COLUMNS);
    assert_refused(file(MAX_COLUMNS + 1), "5,000");
    assert_refused(file(1_000_000), "5,000");
    assert_refused(xlsx(&sheet_data(&vec![vec!["1".to_owned(); MAX_COLUMNS + 1]; 2])), "5,000");
    assert_refused(format!("@relation r\n{}@data\n", "@attribute a real\n".repeat(MAX_COLUMNS + 1)), "5,000");
}

#[test]
fn too_many_cells() {
    assert_refused(format!("1,2{}3\n", ",".repeat(998)).repeat(50_001), "50,000,000");
    let sparse = format!("@relation r\n{}@data\n{}", "@attribute a real\n".repeat(1000), "{}\n".repeat(50_001));
    assert_refused(sparse, "50,000,000");
}

#[test]
fn empty_lines_and_separators_count_towards_no_limit() {
    assert_eq!(read_within(20 * MB, format!("a,b\n1,2\n{}3,4\n", "\n".repeat(MAX_ROWS))).unwrap().rows, 2);
    let table = read_within(20 * MB, format!("a,b{0}\n1,2{0}\n3,4{0}\n", ",".repeat(1_000_000))).unwrap();
    assert_eq!(shown(&table), "a=1,3 b=2,4");
}

#[test]
fn a_small_workbook_that_unpacks_past_the_limit() {
    let mut file = zipped(&[("xl/workbook.xml", &vec![b' '; MAX_BYTES as usize + 1])]);
    assert_refused(file.clone(), "250 MB");
    // The same archive, claiming in both its headers to unpack to a thousand bytes.
    let size = (MAX_BYTES as u32 + 1).to_le_bytes();
    while let Some(at) = file.windows(4).position(|bytes| bytes == size) {
        file[at..at + 4].copy_from_slice(&1000_u32.to_le_bytes());
    }
    assert!(matches!(read_within(20 * MB, file), Err(ReadError::TooLargeUnpacked | ReadError::Damaged { .. })));
}

#[test]
fn empty_cells_that_a_workbook_claims_cost_nothing() {
    let cell = |place: &str, value: u8| format!(r#"<c r="{place}"><v>{value}</v></c>"#);
    let rows = format!(
        r#"<row r="1">{}{}</row><row r="1048576">{}{}</row>"#,
        cell("A1", 1),
        cell("XFD1", 2),
        cell("A1048576", 3),
        cell("XFD1048576", 4)
    );
    let file = xlsx(&format!(r#"<dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData>"#));
    assert_eq!(shown(&read_within(20 * MB, file).unwrap()), "column 1=1,3 column 2=2,4");
    let one = r#"<table:table-cell office:value-type="float" office:value="1"/>"#;
    let gap = r#"<table:table-cell table:number-columns-repeated="1000000"/>"#;
    let file = ods(&format!(r#"<table:table-row table:number-rows-repeated="2">{one}{gap}{one}</table:table-row>"#));
    assert_eq!(shown(&read_within(20 * MB, file).unwrap()), "column 1=1,1 column 2=1,1");
    assert_refused(fixture("workbooks/far-corner.xls"), "cells");
}

#[test]
fn repeats_in_a_small_workbook() {
    let repeated = |rows: u64, columns: u64, text: &str| {
        let cell = format!(
            r#"<table:table-cell table:number-columns-repeated="{columns}"><text:p>{text}</text:p></table:table-cell>"#
        );
        ods(&format!(r#"<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>"#))
    };
    assert_refused(repeated(2, 1_000_000, "x"), "5,000");
    assert_refused(repeated(99_999_999_999, 2, "x"), "2,000,000");
    assert_refused(repeated(1_000_000, 1000, "x"), "50,000,000");
    assert_refused(repeated(1000, 10, &"x".repeat(100_000)), "250 MB");
}

#[test]
fn numbers_take_eight_bytes_each_beside_the_file() {
    let file = format!("a,b,c,d\n{}", "1.25,$3,-7,1e3\n".repeat(100_000));
    assert_eq!(read_within(4 * MB, file).unwrap().rows, 100_000);
}
