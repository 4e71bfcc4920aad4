//! The command that grows the tree with Weka's J48, and its ARFF file.

use super::Exercise;
use super::table::{Field, features, target};
use crate::blob::TextBlob;
use crate::budget::{Pacer, Progress};
use crate::evaluate::Testing;
use crate::message::figures::number_text;

pub(super) fn command(exercise: &Exercise) -> Result<String, &'static str> {
    let options = Some(exercise.options).filter(|options| options.is_c45()).ok_or("criterion")?;
    let pruning = exercise.argument("confidence", " ", options.confidence.map(number_text));
    let testing = match exercise.own_split {
        Some((Testing::Folds { count, .. }, seed)) if i32::try_from(seed).is_ok() => format!("-x {count} -s {seed}"),
        _ => "-no-cv".to_owned(),
    };
    Ok(format!(
        "java -cp weka.jar weka.classifiers.trees.J48 {} {} -t {} {testing}",
        pruning.unwrap_or("-U".to_owned()),
        exercise.argument("min-leaf", " ", Some(options.min_leaf.to_string())).unwrap_or_default(),
        exercise.file_name()
    ))
}

/// The command cannot name rows, so those that are held out are not in the file.
pub(super) async fn arff(exercise: &Exercise<'_>, progress: &Progress) -> TextBlob {
    let (mut fields, left_out) = (features(exercise.data), exercise.left_out());
    fields.push(target(exercise.data));
    let (mut text, mut pacer) = (TextBlob::default(), Pacer::default());
    text.push("@relation table\n\n");
    for field in &fields {
        text.push(format!("@attribute {} {}\n", quoted(&field.name), kind(field)));
    }
    text.push("\n@data\n");
    let is_held_out = |row: &u32| left_out.binary_search(row).or(exercise.training.withheld.binary_search(row)).is_ok();
    for row in exercise.all_rows().filter(|row| !is_held_out(row)) {
        let cell = |field: &Field| match field.text(row) {
            Some(text) if field.categories.is_some() => quoted(&text),
            text => text.unwrap_or("?".to_owned()),
        };
        text.push(Vec::from_iter(fields.iter().map(cell)).join(",") + "\n");
        progress.set(f64::from(row) / exercise.data.table.rows as f64);
        pacer.step().await;
    }
    text
}

/// The order of categories breaks J48's ties, and those that no row has count too.
fn kind(field: &Field) -> String {
    let Some(categories) = field.categories else { return "numeric".to_owned() };
    let values: Vec<String> = match field.column.declared_codes() {
        codes if codes.is_empty() => categories.iter().map(|class| quoted(class)).collect(),
        codes => codes.into_iter().map(|code| quoted(field.column.label(code))).collect(),
    };
    format!("{{{}}}", values.join(","))
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'").replace('\n', r"\n").replace('\r', r"\r"))
}
