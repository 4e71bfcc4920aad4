//! Pessimistic pruning, from the leaves up, one judgement at a time.

use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;

use super::draft::Draft;
use super::estimate::ErrorEstimator;
use super::reaches;
use super::row_buffer::{Divided, RowBuffer};
use crate::budget::{Budget, Slice};
use crate::learn::dataset::{Dataset, Target};
use crate::learn::error::LearnError;
use crate::learn::growth_rules::GrowthRules;
use crate::learn::sample::Sample;
use crate::learn::split::Splitter;
use crate::table::BLANK;
use crate::tree::{Stop, Test, Tree};

/// The smaller tree wins even with an estimate that is higher by this much.
pub const LENIENCY: f64 = 0.1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Keep,
    Prune,
    /// The heaviest child's branch takes the node's place, and all its rows.
    Raise,
}

/// The mistakes that a node is expected to make in each of three forms.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Judgement {
    pub node: usize,
    pub as_leaf: f64,
    pub as_branch: f64,
    /// Nothing where the heaviest child is a leaf, so that raising it would only make a leaf.
    pub raised: Option<Raised>,
}

/// A child's branch, if it had all its parent's rows.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Raised {
    pub child: usize,
    pub mistakes: f64,
    pub estimate: f64,
}

impl Judgement {
    pub fn ruling(&self) -> Ruling {
        let is_no_worse = |smaller: f64, other: f64| reaches(other + LENIENCY, smaller);
        let raised = self.raised.map_or(self.as_leaf, |raised| raised.estimate);
        if is_no_worse(self.as_leaf, self.as_branch) && is_no_worse(self.as_leaf, raised) {
            Ruling::Prune
        } else if is_no_worse(raised, self.as_branch) {
            Ruling::Raise
        } else {
            Ruling::Keep
        }
    }
}

/// A node with its rows, and how long the buffer was when it got them.
struct PathNode {
    node: usize,
    rows: Range<usize>,
    floor: usize,
    /// The children that are still to be pruned, the next one last. Nothing until its rows are divided.
    waiting: Option<Vec<(usize, Range<usize>)>>,
}

pub struct Pruner {
    pub(super) data: Rc<Dataset>,
    pub(super) target: Target,
    is_c45: bool,
    by_level: bool,
    /// Every category gets a branch, whether or not a row takes it.
    pub has_empty_branches: bool,
    estimator: ErrorEstimator,
    pub(super) draft: Draft,
    pub(super) buffer: RowBuffer,
    /// Sums up the rows of a raised node as growth would.
    pub(super) splitter: Splitter,
    /// From the root to the node that is being pruned.
    path: Vec<PathNode>,
    /// By node, once it is judged: the sum of its leaves' estimates.
    estimates: Vec<Option<f64>>,
    /// The one that is to be carried out next.
    next: Option<Judgement>,
    pub judged: usize,
    splits: usize,
    /// Rows moved since the last look at the clock.
    work: usize,
}

impl Pruner {
    /// `tree` is as [`crate::learn::Growth`] made it from `sample`. Under C4.5 it is collapsed at once.
    pub fn new(data: &Rc<Dataset>, sample: &Sample, rules: &GrowthRules, tree: Tree) -> Self {
        let (options, mut draft) = (&rules.options, Draft::new(tree));
        if options.is_c45() {
            draft.collapse();
        }
        let buffer = RowBuffer::new(sample, options);
        let root = PathNode { node: 0, rows: 0..buffer.parts.len(), floor: buffer.parts.len(), waiting: None };
        Self {
            data: Rc::clone(data),
            target: sample.target.clone(),
            is_c45: options.is_c45(),
            has_empty_branches: options.is_c45(),
            by_level: !rules.building && options.max_leaves.is_none(),
            estimator: ErrorEstimator::new(options.confidence.unwrap_or(0.5)),
            splitter: Splitter::new(data, options, &[], sample, sample),
            path: Vec::from_iter((options.confidence.is_some() && !draft.children[0].is_empty()).then_some(root)),
            estimates: Vec::new(),
            next: None,
            judged: 0,
            splits: draft.branch(0).filter(|&node| !draft.children[node].is_empty()).count(),
            work: 0,
            draft,
            buffer,
        }
    }

    /// Goes on until `most` judgements are carried out, or all are. Gives the tree, and the judgement that comes next.
    pub fn advance(&mut self, most: usize, budget: Budget) -> Result<Slice<(Tree, Option<Judgement>)>, LearnError> {
        while !self.path.is_empty() {
            match self.next {
                None => self.next = self.step(),
                Some(_) if self.judged >= most => break,
                Some(judgement) => self.carry_out(judgement),
            }
            if self.work > self.data.index.fast_paths.cells_between_pauses {
                self.work = 0;
                if budget.is_spent() {
                    return Ok(Slice::Paused((self.judged as f64 / self.splits as f64).min(0.99)));
                }
            }
        }
        let (tree, places) = self.draft.tree(self.by_level, self.has_empty_branches.then_some(&*self.data))?;
        let renumber = |it: Judgement| Judgement {
            node: places[it.node],
            raised: it.raised.map(|raised| Raised { child: places[raised.child], ..raised }),
            ..it
        };
        Ok(Slice::Done((tree, self.next.map(renumber))))
    }

    /// Goes down to the next child that splits or, if there is none, judges the node.
    fn step(&mut self) -> Option<Judgement> {
        let mut current = self.path.pop()?;
        let (node, rows) = (current.node, current.rows.clone());
        let waiting = current.waiting.get_or_insert_with(|| {
            let ranges = self.divide(node, rows.clone()).ranges;
            let children = self.draft.children[node].iter().copied().zip(ranges);
            children.filter(|(child, _)| !self.draft.children[*child].is_empty()).rev().collect()
        });
        if let Some((node, rows)) = waiting.pop() {
            self.path.extend([current, PathNode { node, rows, floor: self.buffer.parts.len(), waiting: None }]);
            return None;
        }
        self.buffer.parts.truncate(current.floor);
        if self.draft.is_fixed[node] {
            return None;
        }
        self.path.push(current);
        let of_child = |&child: &usize| self.estimates.get(child).copied().flatten().unwrap_or(self.as_leaf(child));
        let as_branch = self.draft.children[node].iter().map(of_child).sum();
        let heaviest = Some(self.heaviest(node)).filter(|&child| !self.draft.children[child].is_empty());
        let raised = heaviest.map(|child| self.raised(child, rows));
        Some(Judgement { node, as_leaf: self.as_leaf(node), as_branch, raised })
    }

    fn as_leaf(&self, node: usize) -> f64 {
        let (weight, mistakes) = self.draft.record(node);
        self.estimator.mistakes(weight, mistakes)
    }

    /// Of equals, the last in the order that the file declares.
    fn heaviest(&self, node: usize) -> usize {
        let mut children = self.draft.children[node].clone();
        if let Some(split) = self.draft.nodes[node].split.as_ref().filter(|_| self.is_c45)
            && let (Test::Branches(codes), column) =
                (&split.question.test, &self.data.table.columns[split.question.column])
            && !column.origin.declared.is_empty()
        {
            let declared = column.declared_codes().into_iter().chain([BLANK]);
            children = declared.filter_map(|code| Some(children[codes.binary_search(&code).ok()?])).collect();
        }
        let weight = |child: usize| self.draft.record(child).0;
        children
            .into_iter()
            .reduce(|best, it| if reaches(weight(it), weight(best)) { it } else { best })
            .unwrap_or(node)
    }

    fn divide(&mut self, node: usize, rows: Range<usize>) -> Divided {
        let (nodes, children) = (&self.draft.nodes, &self.draft.children[node]);
        let split = nodes[node].split.as_ref().expect("a node with children has a split");
        let larger = usize::from(nodes[children[1]].size() > nodes[children[0]].size());
        self.work += rows.len();
        self.buffer.divide(rows, split, &self.data.table.columns[split.question.column], larger)
    }

    /// Sends some rows down a branch. `visit` is told of each node's rows, and of how they were divided unless it is a
    /// leaf. It returns the children that they go on to.
    pub(super) fn pour(&mut self, top: usize, rows: Range<usize>, visit: &mut Visitor) {
        let floor = self.buffer.parts.len();
        let mut stack = vec![(top, rows, floor)];
        while let Some((node, rows, floor)) = stack.pop() {
            self.buffer.parts.truncate(floor);
            let divided = (!self.draft.children[node].is_empty()).then(|| self.divide(node, rows.clone()));
            let (children, floor) = (visit(self, node, rows, divided.as_ref()), self.buffer.parts.len());
            let ranges = divided.into_iter().flat_map(|divided| divided.ranges);
            stack.extend(children.into_iter().zip(ranges).map(|(child, rows)| (child, rows, floor)));
        }
        self.buffer.parts.truncate(floor);
    }

    fn raised(&mut self, child: usize, rows: Range<usize>) -> Raised {
        let mut sum = Raised { child, mistakes: 0.0, estimate: 0.0 };
        self.pour(child, rows, &mut |this, node, rows, divided| {
            let children = this.draft.children[node].clone();
            for rows in divided.map_or(std::slice::from_ref(&rows), |divided| &divided.ranges[children.len()..]) {
                let (weight, mistakes) = this.buffer.record(rows.clone());
                sum.mistakes += this.draft.scale * mistakes;
                sum.estimate += this.estimator.mistakes(this.draft.scale * weight, this.draft.scale * mistakes);
            }
            children
        });
        sum
    }

    fn carry_out(&mut self, judgement: Judgement) {
        let (node, mut current) = (judgement.node, self.path.pop().expect("the judged node ends the path"));
        (self.next, self.judged) = (None, self.judged + 1);
        self.estimates.resize(self.draft.nodes.len(), None);
        match (judgement.ruling(), judgement.raised) {
            (Ruling::Keep, _) => self.estimates[node] = Some(judgement.as_branch),
            (Ruling::Raise, Some(Raised { child, .. })) => {
                self.raise(node, child, current.rows.clone());
                current.waiting = None;
                self.path.push(current);
            }
            _ => {
                self.draft.make_leaf(node, Stop::Pruned);
                self.estimates[node] = None;
            }
        }
    }
}

pub(super) type Visitor<'a> = dyn FnMut(&mut Pruner, usize, Range<usize>, Option<&Divided>) -> Vec<usize> + 'a;
