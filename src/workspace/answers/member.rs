//! What one member learnt from and what it counts for: its draws, its weights or its residuals.

use std::ops::Range;
use std::rc::Rc;

use super::ensemble::on_ending;
use crate::ensemble::{AdaBoostWeights, BoostingState, Ensemble, Member, Rounds, Sums, draws};
use crate::evaluate::PooledScore;
use crate::message;
use crate::message::Message;
use crate::table::{Column, Task};
use crate::tree::{Prediction, Tree};
use crate::words::boosting::{Reweighting, finely};
use crate::words::scores;
use crate::workspace::cache::Shared;
use crate::workspace::ensembles::Ensembles;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{Draws, MemberRow, MemberView, WhichTree};
use crate::workspace::study::Study;

const ROWS_NAMED: usize = 200;
const SMALLEST_DOT: f64 = 0.15;

/// The member that a spec names, and its ensemble.
pub(super) struct OpenMember<'a> {
    pub study: &'a Study<'a>,
    pub ensembles: Ensembles,
    pub fold: Option<usize>,
    pub member: usize,
}

impl<'a> OpenMember<'a> {
    pub fn of(study: &'a Study<'a>) -> Outcome<Self> {
        let (ensembles, fold) = (study.ensembles().ok_or(Error::NeedsEnsemble)?, study.key(study.spec.tree).fold);
        let named = if let WhichTree::Member { member, .. } = study.spec.tree { member } else { 0 };
        Ok(Self { member: ensembles.at_most(study.context, fold, named)?, study, ensembles, fold })
    }

    /// The ensemble after so many rounds, or after all.
    pub fn first(&self, rounds: usize) -> Outcome<Ensemble> {
        self.ensembles.grown(self.study.context, self.fold, rounds.min(self.ensembles.options.trees))
    }

    /// What the member saw.
    pub fn rounds(&self) -> Outcome<Rc<Rounds>> {
        self.ensembles.rounds_before(self.study.context, self.fold, self.member)
    }
}

/// The areas of the dots of some rows, as multiples of the usual one. They are all smaller if one would pass `largest`.
pub(super) fn relative_sizes(weights: &[f64], places: Vec<usize>, largest: f64) -> Vec<f64> {
    let heaviest = places.iter().fold(0.0, |most, &place| weights[place].max(most));
    let usual = (1.0 / weights.len() as f64).max(heaviest / largest);
    places.into_iter().map(|place| (weights[place] / usual).max(SMALLEST_DOT)).collect()
}

impl MemberView {
    fn new(story: Message, lead: Message) -> Self {
        let (arithmetic, remarks, draws, headings, rows) = Default::default();
        Self { story, lead, leaf: None, arithmetic, remarks, draws, headings, rows, total: 0 }
    }
}

/// In boosting it is about the leaf `node`, or the first one under it, as the tree stands at this `step`.
pub(super) fn member_view(
    study: &Study,
    node: usize,
    step: Option<usize>,
    window: Range<usize>,
) -> Outcome<MemberView> {
    let (open, fitted) = (OpenMember::of(study)?, study.fitted()?);
    let (rounds, tree) = (open.rounds()?, &fitted.tree);
    match &rounds.state {
        BoostingState::Nothing => {
            let times = draws(rounds.options.seed, open.member, rounds.rows.len());
            let undrawn = rounds.rows.iter().zip(&times).filter(|it| *it.1 == 0).map(|it| *it.0).collect();
            Ok(drawn(&open, &rounds, &times, tree, &ends(study, tree, undrawn)?))
        }
        BoostingState::AdaBoostWeights(weights) => {
            let ensemble = open.first(open.member + 1)?;
            let Some(member) = ensemble.members.get(open.member) else {
                let ending = on_ending(study, &ensemble).ok_or(Error::NoSuch("member"))?;
                return Ok(MemberView::new(ending.clone(), ending));
            };
            let is_wrong = |(&row, end): (&u32, usize)| tree.nodes[end].prediction.value() != study.data.truth(row);
            let ends = ends(study, tree, rounds.rows.to_vec())?;
            let wrong: Vec<bool> = rounds.rows.iter().zip(ends).map(is_wrong).collect();
            Ok(weighted(&open, &rounds, weights, member, &wrong, window))
        }
        BoostingState::Sums(sums) => {
            tree.nodes.get(node).ok_or(Error::NoSuch("node"))?;
            let is_made = |node: usize| step.is_none_or(|step| fitted.step_of[node] as usize <= step);
            let first_child =
                |&node: &usize| Some(tree.nodes[node].live_split().filter(|_| is_made(node))?.children.start);
            let leaf = std::iter::successors(Some(node), first_child).last().unwrap_or(node);
            let ends = ends(study, tree, rounds.rows.to_vec())?;
            let mut is_under = vec![false; tree.nodes.len()];
            for node in tree.depth_first() {
                is_under[node] = node == leaf || tree.nodes[node].parent.is_some_and(|parent| is_under[parent]);
            }
            let places: Vec<usize> = (0..ends.len()).filter(|&place| is_under[ends[place]]).collect();
            let lead = study.of_tree()?.names().rule(tree, leaf);
            let view = residuals(&open, &rounds, sums, &places, fitted.values[leaf], window);
            Ok(MemberView { lead, leaf: Some(leaf), ..view })
        }
    }
}

/// The node that predicts for each row. In a tree that is grown in full, that takes about a microsecond a row.
fn ends(study: &Study, tree: &Rc<Tree>, rows: Vec<u32>) -> Outcome<Vec<usize>> {
    const ROWS_AT_ONCE: usize = 16_384;
    let inputs = (Shared(Rc::clone(&study.data)), Shared(Rc::clone(tree)), Rc::new(rows));
    study.context.run(inputs.clone(), message!("doing-training-rows"), async move |progress| {
        let ((data, tree, rows), mut ends) = (&inputs, Vec::new());
        let columns: Vec<Option<&Column>> = data.table.columns.iter().map(Some).collect();
        for some in rows.chunks(ROWS_AT_ONCE) {
            progress.reach(ends.len() as f64 / rows.len() as f64).await;
            ends.extend(tree.ends(some, &columns));
        }
        ends
    })
}

/// `ends` are those of the rows that were never drawn.
fn drawn(
    OpenMember { study, member, .. }: &OpenMember,
    rounds: &Rounds,
    times: &[u32],
    tree: &Tree,
    ends: &[usize],
) -> MemberView {
    let (mut groups, mut loss, task) = (Vec::<Draws>::new(), 0.0, study.data.task());
    for (&row, &times) in rounds.rows.iter().zip(times) {
        groups.extend((groups.len()..=times as usize).map(|times| Draws { times, count: 0, rows: Vec::new() }));
        let group = &mut groups[times as usize];
        group.count += 1;
        group.rows.extend((group.count <= ROWS_NAMED).then_some(row));
        if times == 0 {
            let miss = tree.nodes[ends[group.count - 1]].prediction.value() - study.data.truth(row);
            loss += if task == Task::Regress { miss * miss } else { f64::from(miss != 0.0) };
        }
    }
    let (never, wording) = (groups[0].count, study.spec.wording);
    let (sense, score) = match task {
        Task::Regress => ("error", scores::score(wording, &PooledScore::of(task, never.max(1), loss), never)),
        Task::Classify if wording.errors => ("wrong", Message::Count(loss)),
        Task::Classify => ("right", Message::Count(never as f64 - loss)),
    };
    groups.retain(|group| group.count > 0);
    let story = message!("member-drew", tree = member + 1, rows = times.len(), never, sense, score);
    MemberView { draws: groups, ..MemberView::new(story, message!("member-draws-lead", tree = member + 1)) }
}

fn weighted(
    open: &OpenMember,
    rounds: &Rounds,
    weights: &AdaBoostWeights,
    member: &Member,
    wrong: &[bool],
    window: Range<usize>,
) -> MemberView {
    let (names, tree, error) = (open.study.names(), open.member + 1, member.error.unwrap_or(0.0));
    let figure = |value| finely(names.wording, value);
    let count = wrong.iter().filter(|&&wrong| wrong).count();
    let story = message!("member-weighed", tree, count, error = figure(error), say = names.say(member.say));
    let mut view = MemberView::new(story, message!("member-weights-lead", tree));
    if window.is_empty() {
        return view;
    }
    let mut after = weights.clone();
    after.follow(member.say, wrong);
    let sums = Reweighting { rows: &rounds.rows, before: weights, after: &after, wrong, error, say: member.say };
    if count > 0 {
        view.arithmetic = names.reweighting(&sums, rounds.options.learning_rate);
        view.remarks.extend(names.halves_says().then(|| message!("member-say-halved", say = figure(member.say))));
    }
    view.headings =
        vec![names.target(), message!("member-weight"), message!("member-judged"), message!("member-new-weight")];
    let line = |place: usize| {
        let (row, wrong) = (rounds.rows[place], wrong[place]);
        let class = names.prediction(Prediction::Class(names.data.truth(row) as usize));
        let verdict = message!("member-verdict", wrong);
        MemberRow {
            row,
            cells: vec![class, figure(weights.of_rows[place]), verdict, figure(after.of_rows[place])],
            wrong,
        }
    };
    MemberView { rows: (window.start..window.end.min(wrong.len())).map(line).collect(), total: wrong.len(), ..view }
}

/// `places` are those of a leaf's rows.
fn residuals(
    open: &OpenMember,
    rounds: &Rounds,
    sums: &Sums,
    places: &[usize],
    value: f64,
    window: Range<usize>,
) -> MemberView {
    let (names, class, rate) = (open.study.names(), sums.class_of(open.member), rounds.options.learning_rate);
    let (wording, tree, rate_text) = (names.wording, open.member + 1, message::figures::exact(rate));
    let first = open.member < sums.classes.len().max(1);
    let story = match class {
        Some(class) => {
            let class = names.prediction(Prediction::Class(class));
            message!("member-learns-class", tree, class, rate = rate_text)
        }
        None => message!("member-learns", tree, first, rate = rate_text),
    };
    let line = |&place: &usize| {
        let (row, residual) = (rounds.rows[place], sums.residual(place, class));
        let cells = match class {
            Some(class) => {
                let (own, p) = (Prediction::Class(names.data.truth(row) as usize), sums.probability(place, class));
                [vec![names.prediction(own)], [p, residual, p * (1.0 - p)].map(|it| wording.measure(it)).to_vec()]
            }
            None => {
                let numbers = [names.data.truth(row), sums.tally.sums(place)[0]];
                let left = [residual, residual - rate * value].map(|it| wording.amount(it));
                [numbers.map(|it| names.prediction(Prediction::Mean(it))).to_vec(), left.to_vec()]
            }
        };
        MemberRow { row, cells: cells.concat(), wrong: false }
    };
    let (so_far, last, about) = match class {
        Some(class) => {
            let class = names.prediction(Prediction::Class(class));
            ("p".into(), "p (1 − p)".into(), message!("member-residuals-of-class", class))
        }
        None => (message!("member-sum"), message!("member-next-residual"), message!("member-residuals")),
    };
    MemberView {
        arithmetic: names.leaf_value(sums, class, places, value, rate),
        remarks: vec![about, message!("member-other-leaf")],
        headings: vec![names.target(), so_far, message!("member-residual"), last],
        rows: places.iter().skip(window.start).take(window.len()).map(line).collect(),
        total: places.len(),
        ..MemberView::new(story.clone(), story)
    }
}
