//! One row's votes being counted, or its sum building up.

use std::rc::Rc;

use super::member::OpenMember;
use crate::ensemble::{Member, Tally};
use crate::learn::Method;
use crate::message;
use crate::message::Message;
use crate::table::{Cell, Task};
use crate::tree::Prediction;
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{ClassTotal, Voice, VotesView};
use crate::workspace::study::Study;

const MOST_VOICES: usize = 100;
const MOST_CLASSES: usize = 5;

pub(super) fn votes(study: &Study, rounds: usize, cell: &dyn Fn(usize) -> Cell) -> Outcome<VotesView> {
    let (ensemble, names, wording) = (OpenMember::of(study)?.first(rounds.max(1))?, study.names(), study.spec.wording);
    let (method, members) = (ensemble.method, &ensemble.members);
    let values: Vec<f64> = members.iter().map(|member| member.tree.values[member.tree.end(cell)]).collect();
    let mut tally = Tally::new(&ensemble, 1);
    let mut tallies = Vec::from_iter((method == Method::Boosting).then(|| tally.clone()));
    for (place, (member, &value)) in members.iter().zip(&values).enumerate() {
        tally.add(member, &[value]);
        let adds_up = method == Method::Boosting || ensemble.task == Task::Regress;
        tallies.extend((adds_up && (place + 1) % ensemble.per_round == 0).then(|| tally.clone()));
    }

    let name = |class: usize| names.prediction(Prediction::Class(class));
    let voice = |(member, &value): (&Rc<Member>, &f64)| {
        let (class, amount) = match (method, ensemble.task) {
            (Method::Boosting, Task::Regress) => (None, Some(wording.amount(member.say * value))),
            (Method::Boosting, _) => (member.class, Some(wording.measure(member.say * value))),
            (Method::AdaBoost, _) => (Some(value as usize), Some(names.say(member.say))),
            (_, Task::Regress) => (None, Some(names.prediction(Prediction::Mean(value)))),
            _ => (Some(value as usize), None),
        };
        let says = Message::list(message::Joint::Commas, class.map(name).into_iter().chain(amount.clone()));
        Voice { class, amount, says }
    };
    let (prediction, unlisted) = (tally.prediction(0), members.len().saturating_sub(MOST_VOICES));
    let mut view = VotesView {
        rounds: ensemble.rounds(),
        prediction: names.prediction(prediction),
        voices: members.iter().zip(&values).skip(unlisted).map(voice).collect(),
        unlisted,
        totals: Vec::new(),
        trail: Vec::new(),
        arithmetic: Vec::new(),
    };
    let sum = |class: Option<usize>| {
        let own = members.iter().zip(&values).filter(|(member, _)| member.class == class);
        let added: Vec<f64> = own.map(|(member, value)| member.say * value).collect();
        (!added.is_empty()).then(|| names.boosted_sum(class.map(name), ensemble.start[class.unwrap_or(0)], &added))
    };
    let Prediction::Class(winner) = prediction else {
        view.trail = tallies.iter().map(|tally| tally.prediction(0).value()).collect();
        let mean = || Some(names.mean_of_members(tally.sums(0)[0], members.len()));
        view.arithmetic.extend(if method == Method::Boosting { sum(None) } else { mean() });
        return Ok(view);
    };
    view.trail = tallies.iter().map(|tally| tally.probabilities(0)[winner]).collect();
    let shares = tally.probabilities(0);
    let mut classes: Vec<usize> = (0..shares.len()).collect();
    // Numbers that are not negative sort as their bits do.
    tiny_sort::stable::sort_by_key(&mut classes, |&class| (class != winner, u64::MAX - shares[class].to_bits()));
    for class in classes.into_iter().take(MOST_CLASSES) {
        let (total, share) = (tally.sums(0)[class], wording.percent(shares[class]));
        let text = match method {
            Method::Boosting => share,
            Method::AdaBoost => message!("votes-say", say = names.say(total), share),
            _ => message!("votes-count", count = total as usize, share),
        };
        view.totals.push(ClassTotal { class, share: shares[class], text });
        view.arithmetic.extend(sum(Some(class)));
    }
    Ok(view)
}
