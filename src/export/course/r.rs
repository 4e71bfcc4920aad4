//! R that grows the tree with rpart.

use super::Exercise;
use super::literal::{listed, literal};
use super::table::{Field, features, target};
use crate::evaluate::Testing;
use crate::learn::Criterion;
use crate::message::figures::number_text;

const DEEPEST: u32 = 30;

pub(super) fn lines(exercise: &Exercise) -> Result<Vec<String>, &'static str> {
    let mut lines = reading(exercise);
    let (left_out, has_target) = (exercise.left_out(), "rows <- rows[!is.na(rows[[1]]), ]".to_owned());
    match exercise.own_split {
        Some((&Testing::Share { share, .. }, seed)) if i32::try_from(seed).is_ok() => lines.extend([
            has_target,
            format!("set.seed({seed})"),
            format!("rows <- rows[sample(nrow(rows), nrow(rows) * (1 - {})), ]", number_text(share)),
        ]),
        _ if left_out.is_empty() => {}
        _ => {
            lines.push(format!("rows <- rows[-c({}), ]", listed(&mut left_out.iter().map(|row| (row + 1).to_string()))))
        }
    }
    lines.push(format!("tree <- rpart(formula(rows), rows, {})", arguments(exercise)?));
    lines.extend(["print(tree)", "printcp(tree)"].map(String::from));
    Ok(lines)
}

/// The target comes first, as `formula` wants it. Levels are listed, since R would sort them by its locale.
fn reading(exercise: &Exercise) -> Vec<String> {
    let mut fields = features(exercise.data);
    fields.insert(0, target(exercise.data));
    let names = |is_named: &dyn Fn(&Field) -> bool| {
        listed(&mut fields.iter().filter(|field| is_named(field)).map(|field| literal(&field.name)))
    };
    let as_text = r#"colClasses = "character", na.strings = "", check.names = FALSE, encoding = "UTF-8""#;
    let mut lines = vec![
        "library(rpart)\n".to_owned(),
        format!("rows <- read.csv({},\n    {as_text})", literal(&exercise.file_name())),
        format!("rows <- rows[c({})]", names(&|_| true)),
    ];
    for field in &fields {
        let (Some(levels), name) = (field.categories, literal(&field.name)) else { continue };
        let levels = listed(&mut levels.iter().map(|level| literal(level)));
        lines.push(format!("rows[[{name}]] <- factor(rows[[{name}]], c({levels}))"));
    }
    lines.push("rows <- data.frame(lapply(rows, function(x) if (is.factor(x)) x else as.numeric(x)))".to_owned());
    lines
}

fn arguments(exercise: &Exercise) -> Result<String, &'static str> {
    let Exercise { options, data, .. } = exercise;
    let method = match options.criterion {
        Criterion::Gini => r#"method = "class""#,
        Criterion::Entropy => r#"method = "class", parms = list(split = "information")"#,
        Criterion::Variance => r#"method = "anova""#,
        _ => return Err("criterion"),
    };
    let depth = options.max_depth.filter(|depth| (1..=DEEPEST).contains(depth)).ok_or("max-depth")?;
    let weights =
        listed(&mut options.class_weights.by_class(&data.target, &exercise.training.rows).into_iter().map(number_text));
    let given = [
        ("min-split", Some(options.min_split.to_string())),
        ("min-leaf", Some(options.min_leaf.to_string())),
        ("max-depth", Some(depth.to_string())),
        ("cp", Some(number_text(options.cp.ok_or("cp")?))),
        ("class-weights", (!weights.is_empty()).then(|| format!("c({weights})[.GlobalEnv$rows[[1]]]"))),
    ];
    let given = given.into_iter().filter_map(|(option, value)| exercise.argument(option, " = ", value));
    Ok(listed(&mut [method.to_owned()].into_iter().chain(given)))
}
