//! The command that grows the tree with Weka's J48, and its ARFF file.

use super::Exercise;
use super::table::{Field, features, target};
use crate::evaluate::Testing;
use crate::message::figures::number_text;

pub(super) fn command(exercise: &Exercise) -> String {
    let options = exercise.options;
    let pruning = exercise.argument("confidence", " ", options.confidence.map(number_text));
    let testing = match exercise.own_split {
        Some((Testing::Folds { count, .. }, seed)) if i32::try_from(seed).is_ok() => format!("-x {count} -s {seed}"),
        _ => "-no-cv".to_owned(),
    };
    format!(
        "java -cp weka.jar weka.classifiers.trees.J48 {} {} -t {} {testing}",
        pruning.unwrap_or("-U".to_owned()),
        exercise.argument("min-leaf", " ", Some(options.min_leaf.to_string())).unwrap_or_default(),
        exercise.file_name()
    )
}

/// The command cannot name rows, so those that are held out are not in the file.
pub(super) fn arff(exercise: &Exercise) -> String {
    let (mut fields, left_out) = (features(exercise.data), exercise.left_out());
    fields.push(target(exercise.data));
    let mut text = "@relation table\n\n".to_owned();
    for field in &fields {
        let values =
            |values: &[String]| format!("{{{}}}", Vec::from_iter(values.iter().map(|it| quoted(it))).join(","));
        text += &format!("@attribute {} {}\n", quoted(&field.name), field.categories.map_or("numeric".into(), values));
    }
    text += "\n@data\n";
    for row in exercise.all_rows().filter(|row| left_out.binary_search(row).is_err()) {
        let cell = |field: &Field| match field.text(row) {
            Some(text) if field.categories.is_some() => quoted(&text),
            text => text.unwrap_or("?".to_owned()),
        };
        text += &(Vec::from_iter(fields.iter().map(cell)).join(",") + "\n");
    }
    text
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', r"\\").replace('\'', r"\'").replace('\n', r"\n").replace('\r', r"\r"))
}
