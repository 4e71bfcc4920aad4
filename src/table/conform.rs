//! Makes a second file's column like the first file's: its kind before it is read, and its codes afterwards.

use super::column::recode;
use super::notation::Notation;
use super::typing::{ColumnOverride, NotationChoice};
use super::{BLANK, Cell, Column, Kind, Note, Schema, Values};
use crate::message;
use crate::read::note::{Instances, quote};

pub(super) fn override_of(schema @ Schema { kind, origin, .. }: &Schema) -> ColumnOverride {
    if let Some(like) = &origin.notation {
        // Answers are read as categories at first, so that they are not found afresh.
        let kind = Some(like.kind()).filter(|_| !matches!(like, Notation::Answers(_)));
        let notation = NotationChoice { kind, like: Some(like.clone()), ..NotationChoice::default() };
        return ColumnOverride { kind: Some(Kind::Category), keep_na: origin.keep_na, notation, ..Default::default() };
    }
    ColumnOverride {
        notation: NotationChoice { is_never_guessed: true, ..NotationChoice::default() },
        kind: origin.groups.is_none().then_some(*kind),
        keep_na: origin.keep_na,
        unit: schema.unit_word(),
        decimal: (*kind == Kind::Number || origin.groups.is_some()).then_some(origin.decimal),
    }
}

/// Gives a column the schema's name and codes.
pub(super) fn conform(mut column: Column, schema: &Schema, index: usize, notes: &mut Vec<Note>) -> Column {
    if let Some(notation) = &schema.origin.notation {
        let (unread, column) = (column.rewrite(notation), quote(&schema.name));
        notes.extend(unread.note(|values| Note::warning(message!("note-new-values", column, values)).in_column(index)));
    }
    let values = match (column.values, &schema.origin.groups) {
        (Values::Numbers(values), Some(groups)) if schema.kind == Kind::Category => {
            let last = schema.labels.len().checked_sub(1).map_or(BLANK, |last| last as u32);
            let code = |&value: &f64| if value.is_nan() { BLANK } else { groups.code(value).min(last) };
            Values::Categories { codes: values.iter().map(code).collect(), labels: schema.labels.clone() }
        }
        (Values::Categories { mut codes, labels: found }, groups) => {
            let (known, mut labels, mut unseen) = (schema.codes(), schema.labels.clone(), Instances::default());
            let mut code = |label: String| {
                let group = groups.as_ref().map(|_| schema.cell(&label));
                let group = group.and_then(|cell| if let Cell::Category(code) = cell { Some(code) } else { None });
                known.find(&label).or(group.filter(|&code| (code as usize) < schema.labels.len())).unwrap_or_else(
                    || {
                        unseen.add_with(None, || quote(&label));
                        labels.push(label);
                        labels.len() as u32 - 1
                    },
                )
            };
            recode(&mut codes, &found.into_iter().map(&mut code).collect::<Vec<_>>());
            if schema.origin.is_ticked {
                codes.iter_mut().filter(|code| **code == BLANK).for_each(|code| *code = 0);
            }
            let column = quote(&column.name);
            notes.extend(
                unseen.note(|values| Note::warning(message!("note-new-values", column, values)).in_column(index)),
            );
            Values::Categories { codes, labels }
        }
        (values, _) => values,
    };
    Column { origin: schema.origin.clone(), ..Column::new(&schema.name, values) }
}
