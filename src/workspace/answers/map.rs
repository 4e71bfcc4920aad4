//! The scatter of two columns, cut up by the tree at one step.

use super::cards::{Cards, tone_of};
use crate::explain::map::{self, Plane, first_questions};
use crate::table::{Cell, Task};
use crate::thin::thin;
use crate::tree::{Node, Prediction, Split, Stop, Tree};
use crate::words::Names;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::node_sample;
use crate::workspace::protocol::{MapAxis, MapCut, MapOptions, MapPoint, MapRegion, MapTrial, MapView};
use crate::workspace::study::Study;

const POINTS_DRAWN: usize = 1000;

pub(super) fn map_view(study: &Study, step: usize, options: &MapOptions) -> Outcome<MapView> {
    let (cards, data) = (Cards::of(study)?, &study.data);
    let (finished, training) = (&cards.fitted.tree, &cards.fitted.training.rows);
    let mut tree = finished.after_steps(step);
    let guessed = options.guessing.then(|| tree.clone());
    let questions = first_questions(guessed.as_ref().unwrap_or(finished));
    let asked: Vec<usize> = questions.iter().map(|question| question.column).collect();
    let [x, y] = choose_axes(study, &asked, options).ok_or(Error::NoSuch("column"))?;
    if let Some(trial) = &options.trial {
        graft(study, &mut tree, trial)?;
    }

    let axes = [x, y].map(|column| map::Axis::new(data, &tree, training, column, options.span).grouped_by(&questions));
    let plane = Plane::new(&tree, &axes);
    let staircase = y == data.target_column && data.task() == Task::Regress;
    let region = |&map::Region { node, x, y, asks }| {
        let Node { prediction, parent, .. } = tree.nodes[node];
        let y = if let (true, Prediction::Mean(mean)) = (staircase, prediction) { (mean, mean) } else { y };
        let node = parent.filter(|_| node >= finished.nodes.len()).unwrap_or(node);
        MapRegion { node, tone: cards.tone(prediction), x, y, asks }
    };
    Ok(MapView {
        regions: plane.regions.iter().map(region).collect(),
        cuts: plane.cuts.iter().map(|&map::Cut { node, column, at, ends }| MapCut { node, column, at, ends }).collect(),
        ..scatter(cards.names, &axes, training, cards.scale, options)
    })
}

/// The axes and the rows, with nothing drawn behind them. Numbers are shaded on `scale`.
pub(super) fn scatter(
    names: Names,
    axes: &[map::Axis; 2],
    training: &[u32],
    scale: (f64, f64),
    options: &MapOptions,
) -> MapView {
    let data = names.data;
    let point = |row: u32| {
        // Two irrational steps spread the rows evenly over a category's band.
        let place = |axis: &map::Axis, step: f64| {
            axis.place(map::cell_on(data, axis.column, row), (f64::from(row) * step).fract())
        };
        let truth = if data.task() == Task::Regress {
            Prediction::Mean(data.truth(row))
        } else {
            Prediction::Class(data.truth(row) as usize)
        };
        let (x, y) = (place(&axes[0], 0.754_877_666)?, place(&axes[1], 0.569_840_291)?);
        Some(MapPoint { row, x, y, tone: tone_of(scale, truth) })
    };
    let band = |axis: &map::Axis, cell: Cell| match (axis.answers, cell) {
        (Some(asked), Cell::Number(set)) => names.some_answers(axis.column, set, asked as f64),
        _ => names.cell(axis.column, cell),
    };
    let axis = |axis: &map::Axis| MapAxis {
        column: axis.column,
        low: axis.edges[0],
        high: axis.edges[axis.edges.len() - 1],
        categories: axis.bands.iter().map(|&cell| band(axis, cell)).collect(),
        ticks: match axis.bands[..] {
            [] if !map::is_residual(data, axis.column) => {
                data.table.columns[axis.column].ticks(axis.edges[0], axis.edges[axis.edges.len() - 1])
            }
            _ => Vec::new(),
        },
    };
    MapView {
        x: axis(&axes[0]),
        y: axis(&axes[1]),
        staircase: axes[1].column == data.target_column && data.task() == Task::Regress,
        regions: Vec::new(),
        cuts: Vec::new(),
        points: match options.only_row {
            Some(row) => Vec::from_iter(training.contains(&row).then(|| point(row)).flatten()),
            None => thin(training, POINTS_DRAWN).filter_map(point).collect(),
        },
        rows: training.len(),
        thinned: training.len() > POINTS_DRAWN,
        vote: None,
    }
}

/// Those that were picked, then those that are `asked` about, then other numbers, then any other.
pub(super) fn choose_axes(study: &Study, asked: &[usize], options: &MapOptions) -> Option<[usize; 2]> {
    let data = &study.data;
    let mut unasked = data.features.clone();
    tiny_sort::stable::sort_by_key(&mut unasked, |&column| !data.table.columns[column].is_measure());
    let mut likely = asked.iter().chain(&unasked).copied();
    let y = options.y.filter(|&y| y == data.target_column || data.features.contains(&y));
    let x = options.x.filter(|x| data.features.contains(x)).or_else(|| likely.clone().find(|&x| Some(x) != y));
    let x = x.or(data.features.first().copied())?;
    let is_staircase = data.task() == Task::Regress && !options.guessing && asked.iter().all(|&column| column == x);
    let y = y.filter(|&y| y != x).or_else(|| likely.find(|&y| y != x && !is_staircase));
    // Which of two columns a member asks about first is often chance, and must not turn the map from one to the next.
    let is_turned = |&y: &usize| y < x && study.ensemble.is_some() && (options.x, options.y) == (None, None);
    Some(y.filter(is_turned).map_or([x, y.unwrap_or(data.target_column)], |y| [y, x]))
}

/// Puts a trial's question and children in the place of the node's own.
fn graft(study: &Study, tree: &mut Tree, MapTrial { node, choice }: &MapTrial) -> Outcome<()> {
    let trial = node_sample::trial(study, *node, choice)?;
    let children = tree.nodes.len()..tree.nodes.len() + trial.children.len();
    let leaf = |child| Node { parent: Some(*node), stop: Some(Stop::Open), ..child };
    tree.nodes.extend(trial.children.into_iter().map(leaf));
    let split = Split {
        gain: trial.gain,
        gap: trial.asked.gap,
        by_hand: true,
        surrogates: trial.surrogates,
        sharing: trial.sharing,
        ..Split::new(trial.asked.question, children)
    };
    (tree.nodes[*node].split, tree.nodes[*node].stop) = (Some(split), None);
    Ok(())
}
