//! An ensemble as Python. It adds up its members in the engine's own order, so that the sums agree to the last bit.

use super::cells::CellReaders;
use super::literal::{comment, string, strings};
use super::questions::{outcome, questions};
use crate::budget::Progress;
use crate::ensemble::Ensemble;
use crate::export::Model;
use crate::learn::{LeafTies, Method, TIE_TOLERANCE};
use crate::message;
use crate::table::Task;
use crate::table::notation::{Dates, DurationStyle, Notation};

const CLOCK: &str = r#"def moment(seconds):
    return datetime.datetime(1970, 1, 1) + datetime.timedelta(milliseconds=math.floor(seconds * 1000 + 0.5))


def clock(seconds):
    return moment(seconds).strftime("%H:%M:%S.%f").rstrip("0").rstrip(".").removesuffix(":00")
"#;

const LENGTH: &str = r#"def written(mean):
    minutes, millis = divmod(max(0, math.floor(mean * 1000 + 0.5)), 60000)
    hours, seconds, zero = minutes // 60, f"{millis / 1000:g}", "0" * (millis < 10000)
"#;

pub(super) async fn python(model: &Model, ensemble: &Ensemble, progress: &Progress) -> String {
    let (cells, notation) = (CellReaders::new(model), model.target.notation.as_ref());
    let name = |column: usize| string(&model.columns[column].name);
    let votes = ensemble.task == Task::Classify && ensemble.method != Method::Boosting;
    let number = |it: &f64| if it.is_finite() { format!("{it:?}") } else { "-math.inf".into() };
    let values = cells.values().iter().map(|(&column, value)| format!("        {}: {value},\n", name(column)));
    let (mut code, mut members) = (String::new(), String::new());
    for (place, member) in (1..).zip(&ensemble.members) {
        let (tree, prefix, values) = (member.tree.unpack(), format!("tree_{place}_question"), &member.tree.values);
        let prediction = &|node: usize| if votes { values[node].to_string() } else { number(&values[node]) };
        code += &questions(model, &tree, &prefix, &|column| format!("row[{}]", name(column)), prediction);
        let first = outcome(&tree, 0, &prefix, prediction);
        members += &format!("    ({first}, {:?}, {}),\n", member.say, member.class.unwrap_or(0));
        progress.reach(place as f64 / ensemble.members.len() as f64).await;
    }
    // Worded last, since the language can change during a pause.
    let mut head = comment(message!("python-ensemble-title", target = string(&model.target.name)));
    head += &format!(
        "
{}import math
import re
import unicodedata


{}def predict(row):
    row = {{
{}    }}
    sums = [{}]
    for answer, say, {} in MEMBERS:
        while callable(answer):
            answer = answer(row)
        {}
{}",
        if cells.need_datetime() || notation.is_some() { "import datetime\n" } else { "" },
        comment(message!("python-predict")),
        values.collect::<String>(),
        ensemble.start.iter().map(number).collect::<Vec<_>>().join(", "),
        if votes { "_" } else { "place" },
        if votes { "sums[answer] += say" } else { "sums[place] += say * answer" },
        verdict(model, ensemble),
    );
    code.insert_str(0, &head);
    code += &format!("\n\n{}MEMBERS = [\n{members}]\n", comment(message!("python-members")));
    code.extend(notation.map(|notation| format!("\n\n{}", writer(notation))));
    code + &cells.definitions()
}

/// The lines that turn `sums` into a prediction.
fn verdict(model: &Model, ensemble: &Ensemble) -> String {
    if ensemble.task == Task::Regress {
        let mean = if ensemble.method == Method::Boosting { "sums[0]" } else { "sums[0] / len(MEMBERS)" };
        return if model.target.notation.is_some() {
            format!("    return written({mean})\n")
        } else {
            format!("    return {mean}\n")
        };
    }
    format!(
        "    most = max(sums)
    classes = [{}]
    tied = [name for name, total in zip(classes, sums) if total >= most - {TIE_TOLERANCE:?} * abs(most)]
    return tied[{}]
",
        strings(&model.target.classes),
        if ensemble.leaf_ties == LeafTies::First { 0 } else { -1 }
    )
}

/// Defines `written`, which does what [`Notation::text`] does. One tree's leaves are written beforehand.
fn writer(notation: &Notation) -> String {
    let of_clock = |text: &str| format!("def written(mean):\n    return {text}\n\n\n{CLOCK}");
    let of_length = |lines: &str| format!("{LENGTH}    {lines}\n");
    match notation {
        Notation::Date(Dates { part: Some(_), .. }) => "def written(mean):\n    return str(math.floor(mean))\n".into(),
        Notation::Date(Dates { has_times: true, .. }) => {
            of_clock(r#"f"{moment(mean * 86400).date()} {clock(mean * 86400)}""#)
        }
        Notation::Date(_) => of_clock("str(moment(mean * 86400).date())"),
        Notation::Duration { style: DurationStyle::Minutes } => of_length(r#"return f"{minutes}:{zero}{seconds}""#),
        Notation::Duration { style: DurationStyle::Hours } => {
            of_length(r#"return f"{hours}:{minutes % 60:02}:{zero}{seconds}""#)
        }
        Notation::Duration { style: DurationStyle::Units } => of_length(
            r#"parts = [f"{hours}h", f"{minutes % 60}m", f"{seconds}s"]
    return " ".join(part for part in parts if part[:-1] != "0") or "0m""#,
        ),
        _ => of_clock("clock(mean)"),
    }
}
