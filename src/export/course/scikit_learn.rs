//! Python that grows the tree with pandas and scikit-learn.

use super::Exercise;
use super::literal::{listed, literal};
use super::table::{Field, features, target};
use crate::evaluate::Testing;
use crate::learn::{ClassWeights, Criterion};
use crate::message::figures::number_text;

pub(super) fn lines(exercise: &Exercise) -> Result<Vec<String>, &'static str> {
    let (features, target) = (features(exercise.data), target(exercise.data));
    let (model, splitter) = match target.categories {
        Some(_) => ("DecisionTreeClassifier", "StratifiedKFold"),
        None => ("DecisionTreeRegressor", "KFold"),
    };
    let mut lines = vec!["import pandas as pd".to_owned(), format!("from sklearn.tree import {model}, export_text")];
    let mut body = reading(exercise, &features, &target);
    let (mut scoring, left_out) = (Vec::new(), exercise.left_out());
    let shuffled = |shuffle: bool, seed: u32| match shuffle {
        true => format!("shuffle=True, random_state={seed}"),
        false => "shuffle=False".to_owned(),
    };
    match exercise.own_split {
        Some((&Testing::Share { share, shuffle }, seed)) => {
            lines.push("from sklearn.model_selection import train_test_split".to_owned());
            let (share, shuffled) = (number_text(share), shuffled(shuffle, seed));
            body.push(format!("X, X_test, y, y_test = train_test_split(X, y, test_size={share}, {shuffled})"));
            scoring.push("print(tree.score(X_test, y_test))".to_owned());
        }
        Some((&Testing::Folds { count, shuffle }, seed)) => {
            lines.push(format!("from sklearn.model_selection import {splitter}, cross_val_score"));
            scoring.push(format!(
                "print(cross_val_score(tree, X, y, cv={splitter}({count}, {})))",
                shuffled(shuffle, seed)
            ));
        }
        _ if left_out.is_empty() => {}
        _ => {
            body.push(format!("held_out = [{}]", listed(&mut left_out.iter().map(u32::to_string))));
            body.push("X, y = X.drop(held_out), y.drop(held_out)".to_owned());
        }
    }
    body.push(format!("tree = {model}({}).fit(X, y)", arguments(exercise)?));
    body.push("print(export_text(tree, feature_names=X.columns, max_depth=tree.get_depth()))".to_owned());
    Ok([lines, vec![String::new()], body, scoring].concat())
}

fn reading(exercise: &Exercise, features: &[Field], target: &Field) -> Vec<String> {
    let names = |is_named: &dyn Fn(&Field) -> bool| {
        listed(&mut features.iter().filter(|field| is_named(field)).map(|field| literal(&field.name)))
    };
    let (file, y) = (literal(&exercise.file_name()), literal(&target.name));
    let mut lines = vec![format!("table = pd.read_csv({file}, dtype=str, keep_default_na=False, na_values=\"\")")];
    if !exercise.all_rows().all(|row| exercise.has_target(row)) {
        lines.push(format!("table = table.dropna(subset=[{y}])"));
    }
    lines.push(format!("X = table[[{}]]", names(&|_| true)));
    let has_blanks = |field: &Field| exercise.all_rows().any(|row| field.column.identity(row as usize).is_none());
    for (blanks, option) in [(false, ""), (true, ", dummy_na=True")] {
        let columns = names(&|field| field.categories.is_some() && has_blanks(field) == blanks);
        if !columns.is_empty() {
            lines.push(format!("X = pd.get_dummies(X, columns=[{columns}], prefix_sep=\"=\"{option})"));
        }
    }
    let as_number = if target.categories.is_none() { ".astype(float)" } else { "" };
    lines.push(format!("X, y = X.astype(float), table[{y}]{as_number}"));
    lines
}

/// Those that are not scikit-learn's defaults.
fn arguments(exercise: &Exercise) -> Result<String, &'static str> {
    let Exercise { options, data, .. } = exercise;
    let criterion = match options.criterion {
        Criterion::Gini | Criterion::Variance => None,
        Criterion::Entropy => Some(literal("entropy")),
        _ => return Err("criterion"),
    };
    match (options.max_depth, options.max_leaves) {
        (Some(0), _) => return Err("max-depth"),
        (_, Some(1)) => return Err("max-leaves"),
        _ => {}
    }
    let weights = options.class_weights.by_class(&data.target, &exercise.training.rows);
    let mut by_class = data.classes().iter().zip(weights).map(|(class, it)| format!("{}: {it}", literal(class)));
    let class_weights = match options.class_weights {
        ClassWeights::None => None,
        ClassWeights::Balanced => Some(literal("balanced")),
        _ => Some(format!("{{{}}}", listed(&mut by_class))),
    };
    let above = |value: Option<u32>, usual: u32| value.filter(|&value| value > usual).map(|value| value.to_string());
    let given = [
        ("criterion", criterion),
        ("max-depth", above(options.max_depth, 0)),
        ("min-split", above(Some(options.min_split), 2)),
        ("min-leaf", above(Some(options.min_leaf), 1)),
        ("max-leaves", above(options.max_leaves, 1)),
        ("ccp-alpha", (options.ccp_alpha > 0.0).then(|| number_text(options.ccp_alpha))),
        ("class-weights", class_weights),
    ];
    let given = given.into_iter().filter_map(|(option, value)| exercise.argument(option, "=", value));
    Ok(listed(&mut given.chain(["random_state=0".to_owned()])))
}
