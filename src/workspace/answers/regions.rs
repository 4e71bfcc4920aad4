//! The scatter of two columns, cut up by the tree at one step.

use super::cards::Cards;
use crate::evaluate::importances;
use crate::explain::regions::{self, Plane};
use crate::message;
use crate::message::{Joint, Message};
use crate::table::Task;
use crate::thin::thin;
use crate::tree::Prediction;
use crate::workspace::error::{Error, Outcome};
use crate::workspace::protocol::{Axis, Point, Region, RegionsView};
use crate::workspace::study::Study;

const POINTS_DRAWN: usize = 1000;

pub(super) fn regions(study: &Study, step: usize, x: Option<usize>, y: Option<usize>) -> Outcome<RegionsView> {
    let (cards, data) = (Cards::of(study)?, &study.data);
    let (names, training) = (cards.names, &cards.fitted.training.rows);
    let important: Vec<usize> = importances(&cards.fitted.tree).into_iter().map(|(column, _)| column).collect();
    let mut likely = important.iter().chain(&data.features).copied();
    let y = y.filter(|&y| y == data.target_column || data.features.contains(&y));
    let x = x.filter(|x| data.features.contains(x)).or_else(|| likely.clone().find(|&x| Some(x) != y));
    let x = x.or(data.features.first().copied()).ok_or(Error::NoSuch("column"))?;
    let is_one_column = data.task() == Task::Regress && important.len() < 2;
    let y = y.filter(|&y| y != x).or_else(|| likely.find(|&y| y != x && !is_one_column)).unwrap_or(data.target_column);

    let tree = cards.fitted.tree.after_steps(step);
    let axes = [x, y].map(|column| regions::Axis::new(data, &tree, training, column));
    let plane = Plane::new(data, &tree, training, [&axes[0], &axes[1]]);
    let staircase = y == data.target_column && data.task() == Task::Regress;
    let region = |&regions::Region { node, x, y }| {
        let prediction = tree.nodes[node].prediction;
        let y = if let (true, Prediction::Mean(mean)) = (staircase, prediction) { (mean, mean) } else { y };
        Region { node, tone: cards.tone(prediction), x, y }
    };
    let point = |row: u32| {
        // Two irrational steps spread the rows evenly over a category's band.
        let place =
            |axis: &regions::Axis, step: f64| axis.place(data.cells(row)(axis.column), (f64::from(row) * step).fract());
        let truth = if data.task() == Task::Regress {
            Prediction::Mean(data.truth(row))
        } else {
            Prediction::Class(data.truth(row) as usize)
        };
        let (x, y) = (place(&axes[0], 0.754_877_666)?, place(&axes[1], 0.569_840_291)?);
        Some(Point { x, y, tone: cards.tone(truth), node: tree.walk(data.cells(row)).last()? })
    };
    let points: Vec<Point> = thin(training, POINTS_DRAWN).filter_map(point).collect();

    let mut caveats = Vec::new();
    if !plane.held.is_empty() {
        let held = plane.held.iter().map(|(&column, &cell)| {
            message!("map-held-at", column = names.column(column), value = names.cell(column, cell))
        });
        caveats.push(message!("map-held-fixed", columns = names.list(Joint::And, held, 3)));
    }
    if points.len() < training.len() {
        let (drawn, rows) = (points.len(), training.len());
        caveats.push(if rows > POINTS_DRAWN {
            message!("map-sample", drawn, rows)
        } else {
            message!("map-no-place", drawn, rows)
        });
    }
    let axis = |axis: &regions::Axis| Axis {
        column: axis.column,
        low: axis.edges[0],
        high: axis.edges[axis.edges.len() - 1],
        categories: axis.categories.iter().map(|&code| names.category(axis.column, code)).collect(),
    };
    Ok(RegionsView {
        x: axis(&axes[0]),
        y: axis(&axes[1]),
        staircase,
        regions: plane.regions.iter().map(region).collect(),
        points,
        caveat: (!caveats.is_empty()).then(|| Message::list(Joint::Sentences, caveats)),
    })
}
