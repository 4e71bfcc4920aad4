//! Orange's `.tab`: tab-separated, with a line of types and a line of flags below the names.

use super::{Declared, Flag, Source};
use crate::read::{Kind, Separator};

/// Absent for any other text.
pub fn read(text: &str) -> Option<Source> {
    let mut lines = text.splitn(4, '\n');
    let (names, types, flags, rows) = (lines.next()?, lines.next()?, lines.next()?, lines.next()?);
    let cells = |line| str::split(line, '\t').map(str::trim);
    let kinds: Vec<Option<Kind>> = cells(types).map(kind).collect::<Option<_>>()?;
    let roles: Vec<Option<Flag>> = cells(flags).map(flag).collect::<Option<_>>()?;
    let has_type = cells(types).any(|cell| !cell.is_empty() && !cell.contains(' '));
    // Rows of data can hold nothing but the letters of the short flags.
    let has_flags = cells(flags).any(|cell| cell.len() != 1);
    let declare =
        |(column, &kind)| Declared { kind, flag: roles.get::<usize>(column).copied().flatten(), values: Vec::new() };
    (kinds.len() > 1 && kinds.len() == cells(names).count() && has_type && has_flags).then(|| Source {
        text: [names, "\n\n\n", rows].concat(),
        separator: Some(Separator::Tab),
        declared: kinds.iter().enumerate().map(declare).collect(),
        ..Source::default()
    })
}

/// Absent for what is no type.
fn kind(cell: &str) -> Option<Option<Kind>> {
    match cell {
        "c" | "continuous" => Some(Some(Kind::Number)),
        "d" | "discrete" | "s" | "string" | "text" => Some(Some(Kind::Category)),
        "" | "t" | "time" => Some(None),
        // The values of a category column may be listed in place of its type.
        _ => cell.contains(' ').then_some(Some(Kind::Category)),
    }
}

/// Absent for what is no flag.
fn flag(cell: &str) -> Option<Option<Flag>> {
    match cell.split(' ').find(|word| !word.contains('=')).unwrap_or_default() {
        "" => Some(None),
        "c" | "class" => Some(Some(Flag::Target)),
        "m" | "meta" | "i" | "ignore" | "w" | "weight" => Some(Some(Flag::Unused)),
        _ => None,
    }
}
