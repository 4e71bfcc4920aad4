//! A model as Python.

mod cells;
mod ensemble;
pub(super) mod literal;
mod notations;
mod questions;

use super::Model;
use crate::budget::Progress;
use crate::message;
use cells::CellReaders;
use literal::{comment, string};
use questions::{outcome, questions};

pub async fn python(model: &Model, progress: &Progress) -> String {
    if let Some(ensemble) = &model.ensemble {
        return ensemble::python(model, ensemble, progress).await;
    }
    let (tree, prediction) = (&model.tree, &|node| model.prediction(node, string));
    let cells = CellReaders::new(model);
    let mut code = comment(message!("python-title", target = string(&model.target.name)));
    code += &format!(
        "
{}import math
import re
import unicodedata


{}def predict(row):
    answer = {}
    while callable(answer):
        answer = answer(row)
    return answer
",
        if cells.need_datetime() { "import datetime\n" } else { "" },
        comment(message!("python-predict")),
        outcome(tree, 0, "question", prediction)
    );
    code += &questions(model, tree, "question", &|column| cells.value(column).into(), prediction);
    code + &cells.definitions()
}
