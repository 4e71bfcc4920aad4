//! The rows, the fast paths and the buffers with which the nodes of one tree are searched and divided.

use std::ops::Range;
use std::rc::Rc;

use super::c45_totals::Totals;
use super::entry;
use super::groups::Groups;
use super::histogram::HistogramLayout;
use super::node::{NodeRows, PreparedNode};
use super::observed::Observed;
use super::partition::Partition;
use super::present_classes::PresentClasses;
use super::presorted::{PointsHeld, Presorted};
use super::rows::{Rows, sum};
use super::scanner::Scanner;
use super::scorer::{NLogN, Scorer};
use super::screened::Screen;
use super::subsets::Dividing;
use super::summary::{FixedWeights, Summary};
use super::surrogates::SortedColumns;
use super::thresholds::ThresholdBuffers;
use crate::budget::{Budget, Slice};
use crate::learn::c45::tie_order;
use crate::learn::class_weights::ClassWeights;
use crate::learn::criterion::Impurity;
use crate::learn::dataset::{Dataset, Target};
use crate::learn::options::{Blanks, Categories, ConstantColumns, Options, Thresholds};
use crate::learn::sample::Sample;
use crate::table::{BLANK, Task};

pub struct Splitter {
    pub(super) data: Rc<Dataset>,
    pub(super) scoring: Scoring,
    pub(super) partition: Partition,
    columns: Rc<[usize]>,
    /// By column: the categories of the tree's training rows, where `one-hot` questions that divide nothing compete.
    pub(super) known: Vec<Vec<u32>>,
    pub(super) observed: Option<Observed>,
    pub(super) screen: Option<Screen>,
    pub(super) histograms: HistogramLayout,
    /// The categories of the column that was searched last.
    pub(super) groups: Groups,
    pub(super) points_held: PointsHeld,
    pub(super) buffers: ThresholdBuffers,
    /// Roughly how many cells were looked at since the last chance to pause.
    pub(super) work: usize,
}

/// What the scores of all nodes share.
pub(super) struct Scoring {
    pub options: Options,
    pub task: Task,
    /// How many numbers a tally has.
    pub width: usize,
    pub is_weighted: bool,
    pub dividing: Dividing,
    /// Empty where no class has a weight.
    class_weights: Vec<f64>,
    n_log_n: NLogN,
    pub target: Target,
    /// The classes, in the order in which they win a tie.
    pub ties: Vec<u8>,
    pub c45: Totals,
}

impl Scoring {
    pub fn scanner<'a>(&'a self, partition: &'a Partition, node: &'a PreparedNode) -> Scanner<'a> {
        let PreparedNode { total, weight, impurity, .. } = node;
        let scorer = Scorer {
            criterion: self.options.criterion,
            task: self.task,
            total,
            weight: *weight,
            impurity: *impurity,
            n_log_n: &self.n_log_n,
            present: node.present.of(total.len()),
        };
        let (min_leaf, rows_per_weight) = (self.options.min_leaf.max(1).into(), &node.rows_per_weight);
        Scanner { scorer, rows: node.rows(partition), count: node.range.len() as i64, min_leaf, rows_per_weight }
    }
}

fn is_weighted(options: &Options, sample: &Sample) -> bool {
    !sample.weights.is_empty() || options.class_weights != ClassWeights::None
}

fn cells_with(data: &Dataset, sample: &Sample) -> usize {
    data.index.cells_searched.get().saturating_add(sample.rows.len().saturating_mul(data.features.len()))
}

fn is_screened(data: &Dataset, options: &Options, sample: &Sample) -> bool {
    cells_with(data, sample) >= data.index.fast_paths.cells_for_screening
        && options.blanks != Blanks::Surrogates
        && Screen::serves(options, is_weighted(options, sample), sample.rows.len(), data.index.fast_paths)
}

#[inline(never)]
fn known_categories(data: &Dataset, options: &Options, column: usize, training: &Sample) -> Vec<u32> {
    let mut codes = data.categories_in(column, &training.rows);
    codes.retain(|&code| code != BLANK || options.blanks != Blanks::Surrogates);
    codes
}

impl Splitter {
    /// Does, in slices, the work on the dataset's columns that [`Splitter::new`] would otherwise do in one go.
    pub fn index_columns(
        data: &Dataset,
        options: &Options,
        sample: &Sample,
        draws_columns: bool,
        budget: Budget,
    ) -> Slice<()> {
        let columns = if is_screened(data, options, sample) { &data.features[..] } else { &[] };
        data.index.number_codes.code(&data.table, columns, draws_columns, budget)
    }

    /// A splitter that can search some `columns`, which rise. `sample` is the tree's `training` sample, or the part of
    /// it in one node.
    pub fn new(data: &Rc<Dataset>, options: &Options, columns: &[usize], training: &Sample, sample: &Sample) -> Self {
        Self::with(data, options, columns, (training, sample), false)
    }

    /// For a whole tree. Where its nodes each draw a few columns, nothing is kept ready for the others.
    pub fn for_tree(data: &Rc<Dataset>, options: &Options, sample: &Sample, draws_columns: bool) -> Self {
        Self::with(data, options, &data.features, (sample, sample), draws_columns)
    }

    fn with(
        data: &Rc<Dataset>,
        options: &Options,
        columns: &[usize],
        (training, sample): (&Sample, &Sample),
        draws_columns: bool,
    ) -> Self {
        let (task, is_weighted) = (sample.target.task(), is_weighted(options, sample));
        let width = if task == Task::Regress { 2 } else { sample.target.classes().len() };
        let counts_bits = options.criterion.impurity() == Impurity::Entropy && !is_weighted && !columns.is_empty();
        let scoring = Scoring {
            options: options.clone(),
            task,
            width,
            is_weighted,
            dividing: Dividing::of(options, training),
            class_weights: if is_weighted {
                options.class_weights.by_class(&training.target, &training.rows)
            } else {
                Vec::new()
            },
            n_log_n: if counts_bits { NLogN::up_to(sample.rows.len()) } else { NLogN::default() },
            target: sample.target.clone(),
            ties: tie_order(data, &sample.target, options),
            c45: if options.is_c45() { Totals::new(data, training) } else { Totals::default() },
        };
        let competes = options.categories == Categories::OneHot && options.constant_columns == ConstantColumns::Compete;
        let mut known = vec![Vec::new(); data.table.columns.len()];
        for &column in columns.iter().filter(|_| competes) {
            known[column] = known_categories(data, options, column, training);
        }
        let screen =
            is_screened(data, options, sample).then(|| Screen::new(data, columns, &sample.rows, draws_columns));
        data.index.cells_searched.set(cells_with(data, sample));
        Self {
            data: Rc::clone(data),
            scoring,
            partition: Partition::new(sample),
            columns: columns.into(),
            known,
            observed: (options.thresholds == Thresholds::Observed).then(|| Observed::new(data, training)),
            screen: screen.flatten(),
            histograms: HistogramLayout::new(data, if is_weighted || draws_columns { &[] } else { columns }, width),
            groups: Groups::new(width),
            points_held: PointsHeld::default(),
            buffers: ThresholdBuffers::default(),
            work: 0,
        }
    }

    /// All that it can search.
    pub fn columns(&self) -> Rc<[usize]> {
        Rc::clone(&self.columns)
    }

    /// All of its rows, as one node.
    pub fn root(&self) -> NodeRows {
        self.rows_in(0..self.partition.entries.len())
    }

    pub fn rows_in(&self, range: Range<usize>) -> NodeRows {
        let (Partition { entries, targets, .. }, weights) = (&self.partition, self.weights_in(range.clone()));
        let Scoring { options, width, .. } = &self.scoring;
        let mut summary = match self.scoring.task {
            Task::Classify => Summary::of_classes(options, *width, &entries[range.clone()], &weights),
            Task::Regress => Summary::of_numbers(&targets[range.clone()], &weights),
        };
        self.amend(&mut summary, range.clone());
        NodeRows { range, summary, histogram: None, inheritance: None, sorted: None, own: None }
    }

    fn weights_in(&self, range: Range<usize>) -> FixedWeights {
        if !self.scoring.is_weighted && self.partition.weights.is_empty() {
            return FixedWeights::default();
        }
        let Partition { entries, weights, .. } = &self.partition;
        let of_class = |place: usize| self.scoring.class_weights.get(entry::class(entries[place])).unwrap_or(&1.0);
        FixedWeights::new(range.map(|place| weights.get(place).unwrap_or(&1.0) * of_class(place)))
    }

    pub fn prepare(&mut self, node: &mut NodeRows) -> PreparedNode {
        let inherited = node.own.take().map(|own| {
            self.partition = Partition::of_entries(&own.0);
            own.1
        });
        if let Some(screen) = &mut self.screen {
            screen.turn_to_node(node.inheritance.take());
        }
        let mut prepared = self.in_fixed_point(node);
        if self.scoring.options.is_c45() {
            prepared.presorted = inherited.unwrap_or_else(|| Presorted::unsorted(self.data.table.columns.len()));
        }
        let (data, layout, rows) = (&self.data, &self.histograms, prepared.rows(&self.partition));
        let is_worthwhile = rows.weights.is_empty() && layout.is_worthwhile(data, rows.len());
        prepared.histogram = node.histogram.take().or_else(|| is_worthwhile.then(|| layout.count(data, rows)));
        prepared
    }

    pub(super) fn in_fixed_point(&self, node: &mut NodeRows) -> PreparedNode {
        let (range, summary) = (node.range.clone(), &node.summary);
        let (entries, weights) = (&self.partition.entries[range.clone()], self.weights_in(range.clone()).of_rows);
        let weight = if weights.is_empty() { range.len() as i64 } else { sum(&weights) };
        let targets = self.partition.targets.get(range.clone()).unwrap_or(&[]);
        let (fixed_point, variance) = summary.fixed_point(weight).unzip();
        let distances = fixed_point.map_or(Vec::new(), |fixed_point| fixed_point.distances(targets, &weights));
        let (impurity, unit) =
            (variance.unwrap_or(summary.node.impurity), fixed_point.map_or(1.0, |it| (it.unit / it.scale).powi(2)));
        let rows = Rows { entries, weights: &weights, distances: &distances };
        let total = match self.scoring.task {
            Task::Regress => vec![weight, sum(&distances)],
            Task::Classify if weights.is_empty() => summary.node.counts.iter().map(|&count| count.into()).collect(),
            Task::Classify => (0..rows.len()).fold(vec![0; self.scoring.width], |mut tally, place| {
                rows.add(&mut tally, place, 1);
                tally
            }),
        };
        let columns = if self.scoring.options.blanks == Blanks::Surrogates { self.data.table.columns.len() } else { 0 };
        let sorted = node.sorted.take().unwrap_or_else(|| SortedColumns::unsorted(columns));
        let (rows_per_weight, size) = (Self::rows_per_weight(summary, &total), summary.node.size());
        PreparedNode {
            present: PresentClasses::in_tally(&total),
            range,
            weights,
            distances,
            fixed_point,
            total,
            weight,
            impurity,
            rows_per_weight,
            presorted: Presorted::default(),
            size,
            unit,
            sorted,
            histogram: None,
        }
    }

    /// Whether enough work was done since it last said so for a look at the clock to be worth its cost.
    pub fn is_due_a_pause(&mut self) -> bool {
        let is_due = self.work > self.data.index.fast_paths.cells_between_pauses;
        if is_due {
            self.work = 0;
        }
        is_due
    }

    /// Puts the splitter's own sample in the order that the splits so far have given it.
    pub fn reorder(self, sample: &mut Sample) {
        if self.scoring.options.nodes_own_rows() {
            return;
        }
        for (row, &entry) in sample.rows.iter_mut().zip(&self.partition.entries) {
            *row = entry::row(entry) as u32;
        }
        sample.weights = self.partition.weights;
    }
}
