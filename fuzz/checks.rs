//! What must hold of any table that the reader returns.

use std::collections::HashSet;

use espalier::table::{BLANK, Column, Profile, ReadOptions, RoleChoices, Roles, Table, Values, read, read_like};

/// Reads the file, alone and then as a second file, and panics if either result is unsound.
pub fn read_and_check(file: &[u8], options: &ReadOptions) -> Option<Table> {
    let table = read(file.to_vec(), options).ok()?;
    assert!(table.rows > 0 && table.columns.len() > 1);
    assert_eq!(table.columns.iter().map(|column| &column.name).collect::<HashSet<_>>().len(), table.columns.len());
    table.columns.iter().for_each(|column| check_column(column, table.rows));
    let roles = Roles::assign(&table, &RoleChoices::default()).unwrap();
    assert!(!roles.features.contains(&roles.target));

    let schemas: Vec<_> = table.columns.iter().map(Column::schema).collect();
    if let Ok(matched) = read_like(file, &schemas, None) {
        matched.columns.iter().flatten().for_each(|column| check_column(column, matched.rows));
        assert!((0..matched.rows).all(|row| matched.row_texts(row).count() == matched.header.len()));
    }
    Some(table)
}

fn check_column(column: &Column, rows: usize) {
    assert_eq!(column.len(), rows);
    assert!(Profile::of(column).blanks <= rows);
    match &column.values {
        Values::Numbers(values) => {
            assert!(values.iter().all(|value| !value.is_infinite() && value.to_bits() != (-0.0_f64).to_bits()));
        }
        Values::Categories { codes, labels } => {
            assert!(codes.iter().all(|&code| code == BLANK || (code as usize) < labels.len()));
            assert_eq!(labels.iter().collect::<HashSet<_>>().len(), labels.len());
        }
    }
}
