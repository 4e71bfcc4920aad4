//! Tables written out with their types, so that reading them back takes no guess. Links and saved pages carry these.

use serde::{Deserialize, Serialize};

use super::notation::Notation;
use super::typing::restamp;
use super::{BLANK, Cell, Column, ColumnKind, DateOrder, Kind, Origin, ReadError, ReadOptions, Schema, Values, limits};
use crate::blob::TextBlob;
use crate::budget::{Progress, may_pause};
use crate::json_list::JsonCursor;

/// JSON follows: a list of tables, each a list of columns.
const SIGNATURE: &str = "\0Espalier snapshot\n";

#[derive(Serialize, Deserialize)]
struct StoredColumn {
    schema: Schema,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    numbers: Vec<Option<f64>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    codes: Vec<Option<u32>>,
}

/// [`ReadOptions::sheet`] will choose among the tables.
pub async fn write(tables: &[&[Column]], progress: &Progress) -> TextBlob {
    let mut text = TextBlob::default();
    text.push(SIGNATURE);
    text.push("[");
    for (sheet, columns) in tables.iter().enumerate() {
        text.push(if sheet == 0 { "[" } else { ",[" });
        // One column at a time is copied, since a table may take most of the memory.
        for (place, column) in columns.iter().enumerate() {
            text.push(if place == 0 { "" } else { "," });
            let stored = without_unused_answers(store(column));
            text.push(serde_json::to_string(&stored).expect("columns hold only text and numbers"));
            progress.reach((sheet as f64 + place as f64 / columns.len() as f64) / tables.len() as f64).await;
        }
        text.push("]");
    }
    text.push("]");
    text
}

fn store(column: &Column) -> StoredColumn {
    let (numbers, codes) = match &column.values {
        Values::Numbers(values) => (values.iter().map(|&value| (!value.is_nan()).then_some(value)).collect(), vec![]),
        Values::Categories { codes, .. } => {
            (vec![], codes.iter().map(|&code| (code != BLANK).then_some(code)).collect())
        }
    };
    // Nothing that was mended away is handed out.
    let origin = Origin { name_in_file: None, replacements: Vec::new(), ..column.origin.clone() };
    StoredColumn { schema: Schema { origin, ..column.schema() }, numbers, codes }
}

/// An answer that only other rows gave is not handed out.
fn without_unused_answers(mut column: StoredColumn) -> StoredColumn {
    if let Some(Notation::Answers(answers)) = &mut column.schema.origin.notation {
        answers.forget_unused(column.numbers.iter().flatten());
    }
    column
}

pub(super) fn is_snapshot(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE.as_bytes())
}

/// Gives at least one column and one row. Groups, orders and counts are still to be applied.
pub(super) async fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Vec<Column>, ReadError> {
    let mut columns =
        read_sheet(bytes, options.sheet.unwrap_or(0), progress).await.ok_or(ReadError::DamagedSnapshot)?;
    let rows = columns.first().map_or(0, Column::len);
    if rows == 0 || columns.iter().any(|column| column.len() != rows) {
        return Err(ReadError::DamagedSnapshot);
    }
    limits::check_shape(rows, columns.len())?;
    for choice in &options.columns {
        if let Some((column, kind)) = columns.get_mut(choice.column).zip(choice.implied_kind()) {
            convert(column, kind, choice.date_order);
            may_pause().await;
        }
    }
    let is_ranked = |column: &&mut Column| matches!(column.notation(), Some(Notation::Ranks { .. }));
    columns.iter_mut().filter(is_ranked).for_each(Column::make_categories);
    Ok(columns)
}

async fn read_sheet(bytes: &[u8], wanted: usize, progress: &Progress) -> Option<Vec<Column>> {
    let (mut json, mut columns) = (JsonCursor(str::from_utf8(&bytes[SIGNATURE.len()..]).ok()?), Vec::new());
    may_pause().await;
    json.skip('[')?;
    for sheet in 0.. {
        json.list(&mut |json| {
            let stored = json.value()?;
            progress.set(1.0 - json.0.len() as f64 / bytes.len() as f64);
            if sheet == wanted {
                columns.push(restore(stored)?);
            }
            Some(())
        })
        .await?;
        if json.skip(',').is_none() {
            break;
        }
    }
    json.skip(']')?;
    json.0.trim_ascii().is_empty().then_some(columns)
}

fn restore(StoredColumn { schema, numbers, codes }: StoredColumn) -> Option<Column> {
    let Schema { name, kind, labels, origin } = schema;
    let column = match kind {
        Kind::Number => Column::numbers(name, numbers.into_iter().map(|value| value.unwrap_or(f64::NAN))),
        Kind::Category if codes.iter().flatten().any(|&code| code as usize >= labels.len()) => return None,
        Kind::Category => {
            let codes = codes.into_iter().map(|code| code.unwrap_or(BLANK)).collect();
            Column::new(name, Values::Categories { codes, labels })
        }
    };
    Some(Column { origin: Origin { groups: None, is_count: false, ..origin }, ..column })
}

/// Gives a column the kind that the user asks for. A category that is no number becomes a blank.
pub(super) fn convert(column: &mut Column, kind: ColumnKind, date_order: Option<DateOrder>) {
    if column.column_kind() == kind {
        return;
    }
    column.make_categories();
    match (kind, &column.values) {
        (ColumnKind::Number, Values::Categories { codes, labels }) => {
            let schema = Schema { kind: Kind::Number, ..column.schema() };
            let number = |label: &String| if let Cell::Number(value) = schema.cell(label) { value } else { f64::NAN };
            let numbers: Vec<f64> = labels.iter().map(number).collect();
            let numbers = codes.iter().map(|&code| numbers.get(code as usize).copied().unwrap_or(f64::NAN));
            column.values = Column::numbers("", numbers).values;
        }
        (ColumnKind::Date | ColumnKind::Time | ColumnKind::Duration, _) => restamp(column, kind, date_order),
        (ColumnKind::Answers, _) => drop(column.split_answers(true)),
        _ => {}
    }
}
