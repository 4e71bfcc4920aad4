//! A node's surrogates, as Why this split? lists them.

use crate::explain::Explainer;
use crate::message;
use crate::tree::Surrogate;
use crate::words::Names;
use crate::workspace::protocol::{SurrogateView, SurrogatesView};

pub(super) fn surrogates_view(names: &Names, explainer: &Explainer) -> Option<SurrogatesView> {
    let split = explainer.tree.nodes[explainer.node].split.as_ref()?;
    let (surrogates, question) = (split.surrogates.as_ref()?, &split.question);
    let cells = |row: u32| explainer.data.cells(row);
    let is_unanswered = |&row: &u32| question.test.answer(cells(row)(question.column)).is_none();
    let unanswered: Vec<u32> = explainer.sample.rows.iter().copied().filter(is_unanswered).collect();
    let followed = |&row: &u32| Some(surrogates.follow(&cells(row))?.0.question.column);
    let followed: Vec<usize> = unanswered.iter().filter_map(followed).collect();
    let view = |surrogate: &Surrogate| SurrogateView {
        condition: names.surrogate(surrogate),
        agreement: names.wording.percent(surrogate.agreement),
        rows: followed.iter().filter(|&&column| column == surrogate.question.column).count(),
    };
    let (column, majority) = (names.column(question.column), names.wording.percent(surrogates.majority));
    let answer = |child: usize| names.brief_answer(question, split.gap, child);
    let rows = unanswered.len() - followed.len();
    Some(SurrogatesView {
        lead: match surrogates.list.is_empty() {
            true => message!("surrogates-none", column, majority),
            false => message!("surrogates-lead", column, first = answer(0), second = answer(1), majority),
        },
        list: surrogates.list.iter().map(view).collect(),
        blanks: unanswered.len(),
        rest: (rows > 0).then(|| match surrogates.heavier {
            Some(child) => message!("surrogates-rest", rows, answer = answer(child)),
            None => message!("surrogates-rest-stay", rows),
        }),
    })
}
