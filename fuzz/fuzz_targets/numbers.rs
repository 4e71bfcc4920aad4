//! Any text as a cell. Early rows are read in blocks and the last ones singly, and both ways must agree.

#![no_main]

use espalier::table::{Cell, ColumnKind, ColumnOptions, ReadOptions, Separator};

libfuzzer_sys::fuzz_target!(|cell: &str| {
    if cell.contains(['\t', '\n', '\r', '"']) {
        return;
    }
    for kind in [
        ColumnKind::Number,
        ColumnKind::Category,
        ColumnKind::Date,
        ColumnKind::Time,
        ColumnKind::Duration,
        ColumnKind::Answers,
    ] {
        let file = format!("team\tx\na\t0.5\n{}", format!("a\t{cell}\n").repeat(40));
        let columns = vec![ColumnOptions { column: 1, kind: Some(kind), ..Default::default() }];
        let options =
            ReadOptions { separator: Some(Separator::Tab), header: Some(true), columns, ..Default::default() };
        let Some(table) = espalier_fuzz::read_and_check(file.as_bytes(), &options) else { return };
        let column = &table.columns[1];
        assert!((1..table.rows).all(|row| column.cell(row) == column.cell(table.rows - 1)));
        if let (ColumnKind::Number, Some(value)) = (kind, cell.parse::<f64>().ok().filter(|value| value.is_finite())) {
            assert_eq!(column.cell(1), Cell::Number(value));
        }
    }
});
