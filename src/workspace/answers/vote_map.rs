//! The map of an ensemble's vote so far, and the small map of each member.

use std::rc::Rc;

use super::cards::tone_of;
use super::map::{choose_axes, scatter};
use super::member::{OpenMember, relative_sizes};
use crate::ensemble::{BoostingState, Ensemble, Member, draws};
use crate::evaluate::shares_of_gain;
use crate::explain::map::{Axis, first_questions};
use crate::explain::vote_map::{MOST_STRETCHES, VoteMap, thresholds};
use crate::learn::numbers::extent;
use crate::learn::{Dataset, Method};
use crate::message;
use crate::table::{Column, Task};
use crate::tree::Prediction;
use crate::workspace::cache::Key;
use crate::workspace::ensembles::Ensembles;
use crate::workspace::error::{Error, Halt, Outcome};
use crate::workspace::protocol::{Bulk, MapOptions, MapView, Thumbnail, Vote};
use crate::workspace::study::Study;

const UNITS: f64 = 4096.0;
const STRENGTHS: f64 = 10.0;
const SHADE_STEP: u32 = 8;
const MOST_SUMS: usize = 200_000;
const THUMBNAIL_STRETCHES: usize = 20;
const MOST_THUMBNAILS: usize = 100;
/// The axes go by the first rounds, so that they stay while more arrive. With many rows that is the first alone.
const ROUNDS_FOR_AXES: usize = 10;
const MANY_ROWS: usize = 10_000;
const LARGEST_POINT: f64 = 8.0;

/// The axes, each in one piece if it is a measure.
struct VotePlane {
    axes: [Axis; 2],
    staircase: bool,
    rows: Vec<u32>,
    /// For a number, what the tones run over.
    scale: (f64, f64),
}

#[derive(PartialEq)]
struct VoteKey(Ensembles, Option<usize>, usize, [usize; 2], Option<(f64, f64)>);

impl Key for VoteKey {
    type Value = VoteMap;
    const KEPT: usize = 2;
}

/// With the columns and the span that were asked for.
#[derive(PartialEq)]
struct VotePlaneKey(Ensembles, Option<usize>, [Option<usize>; 2], Option<(f64, f64)>);

impl Key for VotePlaneKey {
    type Value = Rc<VotePlane>;
    const KEPT: usize = 2;
}

impl VotePlane {
    fn of(open: &OpenMember, options: &MapOptions) -> Outcome<Rc<Self>> {
        let key = VotePlaneKey(open.ensembles.clone(), open.fold, [options.x, options.y], options.span);
        open.study.context.cache.get_or(key, |&VotePlaneKey(_, _, [x, y], span)| {
            Self::new(open, &MapOptions { x, y, span, ..MapOptions::default() }).map(Rc::new)
        })
    }

    fn new(OpenMember { study, ensembles, fold, .. }: &OpenMember, options: &MapOptions) -> Outcome<Self> {
        let (data, rows) = (&study.data, study.holdout.folds.training(&study.data, *fold));
        let rounds = if rows.len() > MANY_ROWS { 1 } else { ROUNDS_FOR_AXES.min(ensembles.options.trees) };
        let first = ensembles.grown(study.context, *fold, rounds)?;
        let asked: Vec<usize> = shares_of_gain(first.gains()).into_iter().map(|(column, _)| column).collect();
        let [x, y] = choose_axes(study, &asked, options).ok_or(Error::NoSuch("column"))?;
        let tree = &ensembles.member(study.context, *fold, 0)?.tree;
        let axis = |column| match Axis::new(data, tree, &rows, column, options.span) {
            measure if measure.bands.is_empty() => measure,
            Axis { answers: Some(_), .. } => Axis::of_first_answer(data, tree, &rows, column),
            banded => banded.grouped_by(&first_questions(tree)),
        };
        let (staircase, scale) =
            (y == data.target_column && data.task() == Task::Regress, extent(rows.iter().map(|&row| data.truth(row))));
        Ok(Self { axes: [axis(x), axis(y)], staircase, scale, rows })
    }

    fn blank_map(&self, data: &Dataset, ensemble: &Ensemble, stretches: usize) -> VoteMap {
        let stretches = stretches.min((MOST_SUMS / ensemble.start.len()).isqrt());
        let cut = |axis: &Axis| {
            let count = if axis.column == data.target_column { 1 } else { stretches };
            axis.cut_evenly(count, &thresholds(&ensemble.members, axis.column))
        };
        VoteMap::new(ensemble, self.axes.each_ref().map(cut))
    }

    /// Neighbours that look alike are one box. A staircase's height is on `scale`, and so are the tones.
    fn patches(&self, map: &VoteMap, ensemble: &Ensemble, scale: (f64, f64)) -> Bulk {
        let (tally, [across, up]) = (map.tally(ensemble), &map.axes);
        let units = |(low, high): (f64, f64), value: f64| {
            (UNITS * ((value / 2.0 - low / 2.0) / (high / 2.0 - low / 2.0)).clamp(0.0, 1.0)).round() as u32
        };
        let from_top = |ends, value| UNITS as u32 - units(ends, value);
        let look = |place: usize| match tally.prediction(place) {
            Prediction::Mean(mean) if self.staircase => (from_top(scale, mean), 100),
            mean @ Prediction::Mean(_) => (tone_of(scale, mean) / SHADE_STEP * SHADE_STEP, 100),
            Prediction::Class(class) => {
                let mut shares = tally.probabilities(place);
                let lead = shares.swap_remove(class) - shares.iter().fold(0.0, |most, &share| share.max(most));
                (class as u32, ((lead * STRENGTHS).sqrt() * STRENGTHS.sqrt()).round() as u32 * 10)
            }
        };
        let mut boxes: Vec<[u32; 6]> = Vec::new();
        // By stretch across, the box that began there in the line below.
        let mut below = vec![usize::MAX; across.edges.len()];
        for (y, ends) in up.edges.windows(2).enumerate() {
            let [bottom, top] = [ends[0], ends[1]].map(|edge| from_top(up.ends(), edge));
            let looks: Vec<_> = (0..across.edges.len() - 1).map(|x| look(y * across.edges.len() + x)).collect();
            let mut x = 0;
            for run in looks.chunk_by(|a, b| a == b) {
                let ([left, right], (tone, strength)) =
                    ([x, x + run.len()].map(|edge| units(across.ends(), across.edges[edge])), run[0]);
                match boxes.get_mut(below[x]) {
                    _ if strength == 0 => {}
                    _ if self.staircase => boxes.push([left, right, tone, tone, 0, strength]),
                    Some(it) if [it[1], it[2], it[4], it[5]] == [right, bottom, tone, strength] => it[2] = top,
                    _ => {
                        below[x] = boxes.len();
                        boxes.push([left, right, top, bottom, tone, strength]);
                    }
                }
                x += run.len();
            }
        }
        Bulk(boxes.concat())
    }
}

pub(super) fn vote_map(study: &Study, rounds: usize, options: &MapOptions) -> Outcome<MapView> {
    let (open, context, data) = (OpenMember::of(study)?, study.context, &study.data);
    let (plane, ensemble) = (VotePlane::of(&open, options)?, open.first(rounds)?);
    let columns = plane.axes.each_ref().map(|axis| axis.column);
    let mut view = scatter(study.names(), &plane.axes, &plane.rows, plane.scale, options);
    if options.only_row.is_some() {
        return Ok(view);
    }
    let mut vote = marks(&open, &ensemble, &view)?;
    let key = VoteKey(open.ensembles.clone(), open.fold, ensemble.rounds(), columns, options.span);
    let start = |_: &VoteKey| plane.blank_map(data, &ensemble, MOST_STRETCHES);
    vote.patches = context.cache.resume(key, start, |_, map| {
        while let Some(member) = ensemble.members.get(map.members_added) {
            map.add_member(member);
            if map.members_added < ensemble.members.len() && context.budget.is_spent() {
                let share = map.members_added as f64 / ensemble.members.len() as f64;
                return Err(Halt::Paused { doing: message!("doing-counting-votes"), share });
            }
        }
        let scale = if plane.staircase { plane.axes[1].ends() } else { plane.scale };
        Ok(if map.members_added == 0 { Bulk::default() } else { plane.patches(map, &ensemble, scale) })
    })?;
    let way = match (ensemble.method, ensemble.task) {
        (Method::Boosting, _) => "sum",
        (_, Task::Regress) => "mean",
        _ => "vote",
    };
    let asks_others = ensemble.members.iter().flat_map(|it| &it.gains).any(|(column, _)| !columns.contains(column));
    let count = ensemble.members.len();
    vote.notes.insert(0, message!("vote-map-shows", line = plane.staircase, way, count, others = asks_others));
    view.vote = Some(vote);
    Ok(view)
}

/// What each point counts for: with the open member or, in boosting, with the next.
fn marks(open: &OpenMember, ensemble: &Ensemble, view: &MapView) -> Outcome<Vote> {
    let (data, tree) = (&open.study.data, open.member + 1);
    let rows: Vec<u32> = view.points.iter().map(|point| point.row).collect();
    let columns: Vec<Option<&Column>> = data.table.columns.iter().map(Some).collect();
    if ensemble.method == Method::Boosting {
        let tally = ensemble.tally(&rows, &columns);
        let sums = (0..rows.len()).map(|place| tally.sums(place)[0]);
        let miss = |(place, &row): (usize, &u32)| match tally.prediction(place) {
            Prediction::Mean(sum) => (data.truth(row) - sum).abs(),
            Prediction::Class(_) => 1.0 - tally.probabilities(place)[data.truth(row) as usize],
        };
        // The scale stays as the residuals shrink.
        let (low, high) =
            if data.task() == Task::Regress { extent(rows.iter().map(|&row| data.truth(row))) } else { (0.0, 2.0) };
        let size = |miss: f64| 0.4 + (LARGEST_POINT * miss / (high - low)).clamp(0.0, LARGEST_POINT).max(0.0);
        let notes = vec![message!("vote-map-residuals", line = view.staircase)];
        return Ok(match view.staircase {
            true => Vote { predicted: sums.collect(), notes, ..Vote::default() },
            false => Vote { sizes: rows.iter().enumerate().map(miss).map(size).collect(), notes, ..Vote::default() },
        });
    }
    let rounds = open.rounds()?;
    let places = rows.iter().map(|row| rounds.rows.partition_point(|other| other < row));
    Ok(match &rounds.state {
        BoostingState::AdaBoostWeights(weights) => {
            let said = open.study.fitted()?.tree.clone();
            Vote {
                sizes: relative_sizes(&weights.of_rows, places.collect(), LARGEST_POINT),
                wrong: rows.iter().map(|&row| said.predict(data.cells(row)).value() != data.truth(row)).collect(),
                notes: vec![message!("vote-map-weights", tree)],
                ..Vote::default()
            }
        }
        _ => {
            let times = draws(rounds.options.seed, open.member, rounds.rows.len());
            let sizes = places.map(|place| f64::from(times[place])).collect();
            Vote { sizes, notes: vec![message!("vote-map-draws", tree)], ..Vote::default() }
        }
    })
}

/// Of those that there are among `count` members from `start`.
pub(super) fn thumbnails(study: &Study, options: &MapOptions, start: usize, count: usize) -> Outcome<Vec<Thumbnail>> {
    let (open, count) = (OpenMember::of(study)?, count.min(MOST_THUMBNAILS));
    if study.data.features.is_empty() {
        return Ok(Vec::new());
    }
    let per_round = open.ensembles.so_far(study.context, open.fold).per_round;
    let (plane, all) = (VotePlane::of(&open, options)?, open.first(start.saturating_add(count).div_ceil(per_round))?);
    let thumbnail = |member: &Rc<Member>| {
        let members = vec![Rc::new(Member { say: 1.0, ..Member::clone(member) })];
        let alone = Ensemble { members, start: vec![0.0; all.start.len()], ending: None, ..all };
        let mut map = plane.blank_map(&study.data, &alone, THUMBNAIL_STRETCHES << usize::from(plane.staircase));
        map.add_member(&alone.members[0]);
        let (low, high) =
            if all.method == Method::Boosting { extent(member.tree.values.iter().copied()) } else { plane.scale };
        let margin = if plane.staircase { (high / 8.0 - low / 8.0).max(f64::MIN_POSITIVE) } else { 0.0 };
        Thumbnail { patches: plane.patches(&map, &alone, (low - margin, high + margin)), staircase: plane.staircase }
    };
    Ok(all.members.iter().skip(start).take(count).map(thumbnail).collect())
}
