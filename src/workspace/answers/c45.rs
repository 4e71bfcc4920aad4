//! Pessimistic pruning, one judgement at a time.

use crate::learn::c45::{ErrorEstimator, Judgement, LENIENCY, Ruling, record_of};
use crate::message;
use crate::message::Message;
use crate::message::figures::{exact, rows};
use crate::tree::Tree;
use crate::words::Names;
use crate::workspace::c45::pruned;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{FormLeaf, FormView, JudgementView, PessimisticView, WhichTree};
use crate::workspace::study::Study;

const LEAVES_LISTED: usize = 8;

#[inline(never)]
pub(super) fn pessimistic_view(study: &Study) -> Outcome<PessimisticView> {
    study.ensemble.is_none().then_some(()).ok_or(Error::NeedsOneTree)?;
    let Some(confidence) = study.options.confidence else { return Ok(PessimisticView { total: 0, next: None }) };
    let main = study.key(WhichTree::Main);
    let after = |most| pruned(study.context, &main.holdout, main.fold, &main.rules(), most);
    let (total, now) = (after(usize::MAX)?.judged, after(main.hand.judged.unwrap_or(usize::MAX))?);
    let next =
        now.next.and_then(|next| judgement_view(&study.names(), &now.tree, next, ErrorEstimator::new(confidence)));
    Ok(PessimisticView { total, next })
}

fn judgement_view(
    names: &Names,
    tree: &Tree,
    judgement: Judgement,
    estimator: ErrorEstimator,
) -> Option<JudgementView> {
    let Judgement { node, as_leaf, as_branch, raised } = judgement;
    let question =
        |node: usize| tree.nodes[node].split.as_ref().map(|split| names.question(&split.question, split.gap));
    let record = |node: usize| record_of(&tree.nodes[node], &tree.nodes[0]);
    let wrong = |wrong: f64, weight: f64| message!("pessimistic-wrong", wrong = rows(wrong), rows = rows(weight));
    let (weight, mistakes) = record(node);
    let form = |ruling, name: Message, mistakes: f64, estimate: f64| {
        let (mistakes, estimate) = (wrong(mistakes, weight), names.wording.measure(estimate));
        FormView { ruling, name, mistakes, estimate, leaves: Vec::new() }
    };
    let below = tree.depth_first().skip_while(|&other| other != node).skip(1).map(|other| (other, &tree.nodes[other]));
    let below = below.take_while(|(_, other)| other.depth > tree.nodes[node].depth);
    let leaves: Vec<usize> = below.filter(|(_, it)| it.stop.is_some()).map(|(leaf, _)| leaf).collect();
    let leaf_view = |&leaf: &usize| {
        let (split, (weight, mistakes)) = (tree.nodes[tree.nodes[leaf].parent?].split.as_ref()?, record(leaf));
        let holds = names.holds(&split.question, split.gap, leaf - split.children.start);
        let estimate = names.wording.measure(estimator.mistakes(weight, mistakes));
        Some(FormLeaf {
            name: names.statement(split.question.column, holds),
            mistakes: wrong(mistakes, weight),
            estimate,
        })
    };
    let of_leaves = leaves.iter().map(|&leaf| record(leaf).1).sum();
    let mut forms = vec![form(Ruling::Prune, message!("pessimistic-as-leaf"), mistakes, as_leaf)];
    if let Some((raised, question)) = raised.and_then(|raised| Some((raised, question(raised.child)?))) {
        forms.push(form(Ruling::Raise, message!("pessimistic-as-raised", question), raised.mistakes, raised.estimate));
    }
    forms.push(FormView {
        leaves: leaves.iter().filter(|_| leaves.len() <= LEAVES_LISTED).filter_map(leaf_view).collect(),
        ..form(Ruling::Keep, message!("pessimistic-as-branch", leaves = leaves.len()), of_leaves, as_branch)
    });
    let (ruling, margin) = (judgement.ruling(), exact(LENIENCY));
    let sentence = match ruling {
        Ruling::Keep => message!("pessimistic-keeps", margin),
        Ruling::Prune => message!("pessimistic-prunes", margin),
        Ruling::Raise => message!("pessimistic-raises", margin),
    };
    Some(JudgementView { node, question: question(node)?, forms, ruling, sentence })
}
