//! The scatter of two columns, cut up by the tree at one step.

use crate::evaluate::importances;
use crate::explain::regions::{self, Plane};
use crate::sample::sample;
use crate::table::Task;
use crate::tree::Prediction;
use crate::words::figures::list;
use crate::workspace::protocol::{Axis, Point, Region, RegionsView};
use crate::workspace::study::Study;
use crate::workspace::{Error, Outcome};

const POINTS_DRAWN: usize = 1000;

impl Study<'_> {
    #[inline(never)]
    pub fn regions(&self, step: usize, x: Option<usize>, y: Option<usize>) -> Outcome<RegionsView> {
        let (deck, data) = (self.deck()?, &self.data);
        let (names, training) = (deck.names, &deck.shown.training);
        let important: Vec<usize> = importances(&deck.shown.tree).into_iter().map(|(column, _)| column).collect();
        let mut likely = important.iter().chain(&data.features).copied();
        let y = y.filter(|&y| y == data.target_column || data.features.contains(&y));
        let x = x.filter(|x| data.features.contains(x)).or_else(|| likely.clone().find(|&x| Some(x) != y));
        let x = x.or(data.features.first().copied()).ok_or(Error::NoSuch("column in use"))?;
        let is_one_column = data.task() == Task::Regress && important.len() < 2;
        let y =
            y.filter(|&y| y != x).or_else(|| likely.find(|&y| y != x && !is_one_column)).unwrap_or(data.target_column);

        let tree = deck.shown.tree.after_steps(step);
        let axes = [x, y].map(|column| regions::Axis::new(data, &tree, training, column));
        let plane = Plane::new(data, &tree, training, [&axes[0], &axes[1]]);
        let staircase = y == data.target_column && data.task() == Task::Regress;
        let region = |&regions::Region { node, x, y }| {
            let prediction = tree.nodes[node].prediction;
            let y = if let (true, Prediction::Mean(mean)) = (staircase, prediction) { (mean, mean) } else { y };
            Region { node, tone: deck.tone(prediction), x, y }
        };
        let point = |row: u32| {
            // Two irrational steps spread the rows evenly over a category's band.
            let place = |axis: &regions::Axis, step: f64| {
                axis.place(data.cells(row)(axis.column), (f64::from(row) * step).fract())
            };
            let truth = if data.task() == Task::Regress {
                Prediction::Mean(data.truth(row))
            } else {
                Prediction::Class(data.truth(row) as usize)
            };
            let (x, y) = (place(&axes[0], 0.754_877_666)?, place(&axes[1], 0.569_840_291)?);
            Some(Point { x, y, tone: deck.tone(truth), node: tree.walk(data.cells(row)).last()? })
        };
        let points: Vec<Point> = sample(training, POINTS_DRAWN).filter_map(point).collect();

        let mut caveats = Vec::new();
        if !plane.held.is_empty() {
            let held = plane
                .held
                .iter()
                .map(|(&column, &cell)| format!("{} at {}", names.column(column), names.cell(column, cell)));
            caveats.push(format!("Other columns are held fixed: {}.", list(held, "and", 3)));
        }
        if points.len() < training.len() {
            let [drawn, all] = [points.len(), training.len()].map(crate::words::figures::count);
            let why = if training.len() > POINTS_DRAWN { "" } else { "; the others have no place on these axes" };
            caveats.push(format!("It shows {drawn} of {all} rows{why}."));
        }
        let axis = |axis: &regions::Axis| Axis {
            column: axis.column,
            low: axis.edges[0],
            high: axis.edges[axis.edges.len() - 1],
            categories: axis.categories.iter().map(|&code| names.category(axis.column, code).into_owned()).collect(),
        };
        Ok(RegionsView {
            x: axis(&axes[0]),
            y: axis(&axes[1]),
            staircase,
            regions: plane.regions.iter().map(region).collect(),
            points,
            caveat: (!caveats.is_empty()).then(|| caveats.join(" ")),
        })
    }
}
