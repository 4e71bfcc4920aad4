//! What must hold of any table that the reader returns.

mod desk;

use std::collections::HashSet;

pub use desk::Desk;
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
        assert!((0..matched.rows).all(|row| matched.cells(matched.lines.of_row(row)).count() == matched.header.len()));
    }
    Some(table)
}

/// A sound file with a piece put in the place of some of its bytes.
pub fn spliced(sound: &[u8], start: u16, dropped: u8, piece: &[u8]) -> Vec<u8> {
    let start = usize::from(start) % sound.len();
    [&sound[..start], piece, &sound[sound.len().min(start + usize::from(dropped))..]].concat()
}

/// A column of each kind.
pub const SURVEY: &str = "\
height,pet,born,bed,lap,clubs,maths,phone
151.5,cat,2012-03-04,21:30,1:02:03,Art;Chess,Agree,yes
149,dog,2013-12-31,22:00,0:59:10,Chess,Disagree,no
,Cat,2012-02-29,23:15,1:10:00,Art;Choir,Neutral,yes
160,,2011-07-15,0:30,,Choir;Chess,Strongly agree,yes
155,fish,,20:45,0:45:59,Art,Agree,no
143,dog,2013-01-20,,25:00:01,,Strongly disagree,no
158,cat,2011-11-11,21:00,1:00:00,Art;Chess;Choir,,yes
147,dog,2012-10-25,21:10,0:50:00,Choir,Disagree,no
";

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
