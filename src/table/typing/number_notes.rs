//! What the user should know about a number column.

use super::census::Census;
use super::context::{ColumnNotes, ColumnOverride, FileHabits};
use super::numbers::Numbers;
use crate::message;
use crate::message::figures::exact;
use crate::read::Decimal;
use crate::read::note::{Note, Remedy, on_line, quote};

/// By [`Decimal`].
const MARKS: [&str; 2] = ["point", "comma"];
/// What loggers and statistics programs put for no value.
const SENTINELS: [f64; 4] = [99.0, 999.0, 9999.0, 99_999.0];

pub fn add(numbers: &Numbers, census: &Census, given: &ColumnOverride, habits: FileHabits, notes: &mut ColumnNotes) {
    let count = numbers.strays.count;
    notes.add_for(&numbers.strays, |column, cells| {
        Note::warning(message!("note-strays", column, count, cells)).with_remedy(Remedy::ChooseKind)
    });
    notes.add_for(&numbers.bounds, |column, cells| Note::warning(message!("note-open-ranges", column, cells)));
    notes.add_for(&numbers.scaled, |column, cells| Note::warning(message!("note-scaled", column, cells)));
    notes.add_for(&numbers.labelled, |column, cells| Note::remark(message!("note-labelled", column, cells)));
    if let Some(unit) = numbers.style.unit.as_ref().filter(|_| !census.suffixed.is_empty()) {
        notes.add(|column| {
            Note::remark(message!("note-unit", column, unit = quote(unit))).with_remedy(Remedy::ChooseKind)
        });
    }
    match census.symbols[..] {
        [(one, _), (other, _), ..] => {
            notes.add(|column| Note::warning(message!("note-mixed-signs", column, one, other)))
        }
        [("%", count)] if count < census.numbers => {
            notes.add(|column| Note::warning(message!("note-some-percent", column)))
        }
        _ => {}
    }
    if !numbers.style.is_strict {
        add_for_marks(numbers.style.decimal, census, given, habits, notes);
    }
    if let Some(value) = sentinel(&numbers.values) {
        let word = |column| Note::warning(message!("note-sentinel", column, value = exact(value)));
        notes.add(|column| word(column).with_remedy(Remedy::MakeBlank { value }));
    }
}

fn add_for_marks(
    decimal: Decimal,
    census: &Census,
    given: &ColumnOverride,
    habits: FileHabits,
    notes: &mut ColumnNotes,
) {
    let (used, other) = (decimal as usize, 1 - decimal as usize);
    let note = |message, line: usize| Note::warning(message).on_lines(&[line]).with_remedy(Remedy::ChooseDecimal);
    if let Some((text, line)) = &census.first_proof[other] {
        notes.add(|column| {
            note(message!("note-other-mark", column, mark = MARKS[used], cell = on_line(text, *line)), *line)
        });
    }
    if census.decimal().is_some() {
        return;
    }
    let basis = match habits.decimal {
        _ if given.decimal == Some(decimal) => "first-table",
        Some(_) => "file",
        None if habits.has_semicolons => "semicolons",
        None => "nothing",
    };
    let (reading, (text, line)) = match (&census.ambiguous[other], &census.ambiguous[used], decimal) {
        (Some(cell), _, Decimal::Point) => ("thousands-comma", cell),
        (Some(cell), _, Decimal::Comma) => ("thousands-point", cell),
        (_, Some(cell), Decimal::Comma) => ("decimal-comma", cell),
        _ => return,
    };
    notes.add(|column| {
        note(message!("note-ambiguous-mark", column, cell = on_line(text, *line), reading, basis), *line)
    });
}

/// A row of nines, of either sign, that is over three times the size of all the other numbers.
fn sentinel(values: &[f64]) -> Option<f64> {
    let size = Some(largest_size(values)).filter(|size| SENTINELS.contains(size))?;
    let sentinel = *values.iter().find(|value| value.abs() == size)?;
    let others = || values.iter().filter(|&&value| value != sentinel && !value.is_nan());
    (others().count() > 2 && others().all(|value| value.abs() * 3.0 < size)).then_some(sentinel)
}

/// In eight lanes, which do not wait for one another.
#[inline(never)]
fn largest_size(values: &[f64]) -> f64 {
    let larger = |most: f64, value: &f64| if value.abs() > most { value.abs() } else { most };
    let ((chunks, rest), mut lanes) = (values.as_chunks::<8>(), [0.0; 8]);
    for chunk in chunks {
        lanes = std::array::from_fn(|lane| larger(lanes[lane], &chunk[lane]));
    }
    lanes.iter().chain(rest).fold(0.0, larger)
}
