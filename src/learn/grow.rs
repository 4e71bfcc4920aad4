//! The one way to grow a tree: from some rows, with some decisions already made, a slice of work at a time.

use std::rc::Rc;

use super::frontier::Frontier;
use super::search::{Asked, Division, Part, Searcher, Summary};
use super::{Choice, Dataset, Decision, LearnError, Options, TIE_TOLERANCE, prune};
use crate::budget::{Budget, Slice};
use crate::tree::{Split, Stop, Tree};

pub const MAX_NODES: usize = 1_000_000;

/// Grows and prunes a tree on all of a dataset's rows.
pub fn fit(data: &Rc<Dataset>, options: &Options) -> Result<Tree, LearnError> {
    let mut growth = Growth::new(data, data.rows.clone(), Plan::from(*options));
    loop {
        if let Slice::Done(mut tree) = growth.advance(Budget::UNLIMITED)? {
            prune::by_cost(&mut tree, options.ccp_alpha);
            return Ok(tree);
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Plan {
    pub options: Options,
    /// They are carried out whatever the options say. Of two for one node, the later holds.
    pub decisions: Vec<Decision>,
    /// Leave open the nodes that have no decision, and make the splits in the order of their decisions.
    pub building: bool,
}

impl From<Options> for Plan {
    fn from(options: Options) -> Self {
        Self { options, decisions: Vec::new(), building: false }
    }
}

pub struct Growth {
    data: Rc<Dataset>,
    rows: Vec<u32>,
    plan: Plan,
    /// Made once every number column has its codes.
    searcher: Option<Searcher>,
    tree: Tree,
    frontier: Frontier<Waiting>,
    leaves: usize,
    /// Rows split so far, counted again at each level.
    rows_split: usize,
}

/// A node whose question is chosen, but which has no children yet.
struct Waiting {
    node: usize,
    division: Division,
    by_hand: bool,
    /// The decisions for this node and those under it.
    decisions: Vec<usize>,
}

impl Growth {
    /// `rows` must rise, must not be empty, and must each have a target. The tree comes unpruned.
    pub fn new(data: &Rc<Dataset>, rows: Vec<u32>, plan: Plan) -> Self {
        let frontier = Frontier::new(plan.building || plan.options.max_leaves.is_some());
        let tree = Tree { nodes: Vec::new() };
        Self { data: Rc::clone(data), rows, plan, searcher: None, tree, frontier, leaves: 1, rows_split: 0 }
    }

    /// Goes on from the leaves that a lower depth stopped. The plan is otherwise the tree's own, and grows level by level.
    /// `rows` are as [`Growth::into_rows`] gave them.
    pub fn deepening(data: &Rc<Dataset>, rows: Vec<u32>, plan: Plan, tree: Tree) -> Self {
        Self { tree, ..Self::new(data, rows, plan) }
    }

    /// Once the tree is done, its rows leaf by leaf.
    pub fn into_rows(self) -> Vec<u32> {
        self.rows
    }

    #[inline(never)]
    pub fn advance(&mut self, budget: Budget) -> Result<Slice<Tree>, LearnError> {
        const CODING: f64 = 0.15;
        const CELLS_BETWEEN_CHECKS: usize = 100_000;
        let data = Rc::clone(&self.data);
        let mut searcher = match self.searcher.take() {
            Some(searcher) => searcher,
            None => {
                let strips = Searcher::strips_for(&data, &self.plan.options, &data.features, self.rows.len());
                for (done, &strip) in strips.iter().enumerate().filter(|(_, strip)| !data.index.has_strip(**strip)) {
                    data.index.strip(&data.table, strip);
                    if budget.is_spent() {
                        return Ok(Slice::Paused(CODING * done as f64 / strips.len() as f64));
                    }
                }
                let mut searcher = Searcher::new(&data, &self.plan.options, &data.features, &self.rows, &self.rows);
                if self.tree.nodes.is_empty() {
                    let root = searcher.root();
                    self.add(&mut searcher, root, None, (0..self.plan.decisions.len()).collect());
                } else {
                    self.reopen(&mut searcher);
                }
                searcher
            }
        };
        let mut checked_at = self.rows_split;
        while let Some(waiting) = self.frontier.pop() {
            self.split(&mut searcher, waiting)?;
            if (self.rows_split - checked_at) * data.features.len() > CELLS_BETWEEN_CHECKS {
                checked_at = self.rows_split;
                if budget.is_spent() {
                    self.searcher = Some(searcher);
                    return Ok(Slice::Paused(CODING + (1.0 - CODING) * self.share_split()));
                }
            }
        }
        searcher.list_rows(&mut self.rows);
        Ok(Slice::Done(Tree { nodes: std::mem::take(&mut self.tree.nodes) }))
    }

    fn reopen(&mut self, searcher: &mut Searcher) {
        let mut starts = vec![0; self.tree.nodes.len()];
        for node in 0..starts.len() {
            let mut end = starts[node];
            for child in self.tree.nodes[node].children() {
                starts[child] = end;
                end += self.tree.nodes[child].rows as usize;
            }
            self.rows_split += end - starts[node];
            if self.tree.nodes[node].stop.take_if(|stop| *stop == Stop::MaxDepth).is_some() {
                let part = searcher.part(starts[node]..starts[node] + self.tree.nodes[node].rows as usize);
                self.settle(searcher, part, node, Vec::new());
            }
        }
    }

    /// A guess, since the depth is not known in advance.
    fn share_split(&self) -> f64 {
        let likely_depth = (self.rows.len().ilog2() + 4).min(self.plan.options.max_depth.unwrap_or(u32::MAX));
        (self.rows_split as f64 / (self.rows.len() as f64 * f64::from(likely_depth.max(1)))).min(0.99)
    }

    /// Why a node is a leaf, where that takes no search to tell.
    fn plain_stop(&self, summary: &Summary, depth: u32) -> Option<Stop> {
        let options = &self.plan.options;
        let stops = [
            (summary.is_pure, Stop::Pure),
            (self.plan.building, Stop::Open),
            (options.max_depth.is_some_and(|limit| depth >= limit), Stop::MaxDepth),
            (summary.node.rows < options.min_split, Stop::MinSplit),
        ];
        stops.into_iter().find_map(|(applies, stop)| applies.then_some(stop))
    }

    fn add(&mut self, searcher: &mut Searcher, part: Part, parent: Option<usize>, decisions: Vec<usize>) {
        let (node, depth) = (self.tree.nodes.len(), parent.map_or(0, |parent| self.tree.nodes[parent].depth + 1));
        self.tree.nodes.push(crate::tree::Node { parent, depth, ..part.summary.node.clone() });
        self.settle(searcher, part, node, decisions);
    }

    /// Makes the node a leaf, or has it wait with its question.
    fn settle(&mut self, searcher: &mut Searcher, mut part: Part, node: usize, decisions: Vec<usize>) {
        let depth = self.tree.nodes[node].depth;
        let decided = decisions.iter().copied().rfind(|&at| self.plan.decisions[at].path.len() == depth as usize);
        let by_hand = decided.and_then(|at| Self::carry_out(searcher, &mut part, &self.plan.decisions[at].choice));
        let turn = decided.filter(|_| by_hand.is_some());
        match by_hand.unwrap_or_else(|| self.decide(searcher, &mut part, node)) {
            Err(stop) => self.tree.nodes[node].stop = Some(stop),
            Ok(division) => {
                let (rows, impurity) = (f64::from(part.summary.node.rows), part.summary.node.impurity);
                let (priority, tolerance) = match turn {
                    Some(turn) => (f64::MAX / (turn + 1) as f64, 0.0),
                    None => (division.gain * rows, TIE_TOLERANCE * impurity * rows),
                };
                let waiting = Waiting { node, division, by_hand: turn.is_some(), decisions };
                self.frontier.push(node, priority, tolerance, waiting);
            }
        }
    }

    /// Nothing if the choice does not fit the node's rows.
    fn carry_out(searcher: &mut Searcher, part: &mut Part, choice: &Choice) -> Option<Result<Division, Stop>> {
        if *choice == Choice::Leaf {
            return Some(Err(Stop::ByHand));
        }
        let mut site = searcher.site(part);
        let posed = searcher.pose_choice(&site, choice)?;
        Some(Ok(searcher.divide(&mut site, posed)))
    }

    fn decide(&self, searcher: &mut Searcher, part: &mut Part, node: usize) -> Result<Division, Stop> {
        if let Some(stop) = self.plain_stop(&part.summary, self.tree.nodes[node].depth) {
            return Err(stop);
        }
        let mut site = searcher.site(part);
        let asked = Asked::above(&self.tree, node, &self.plan.options);
        let winner = searcher.winner(&site, asked.as_ref()).ok_or(Stop::NoCandidate)?;
        let posed = searcher.pose(&site, &winner).ok_or(Stop::DividesNothing)?;
        let division = searcher.divide(&mut site, posed);
        match self.plan.options.min_gain {
            Some(least) if division.gain <= least + TIE_TOLERANCE * part.summary.node.impurity => Err(Stop::MinGain),
            _ => Ok(division),
        }
    }

    fn split(&mut self, searcher: &mut Searcher, waiting: Waiting) -> Result<(), LearnError> {
        let Waiting { node, mut division, by_hand, decisions } = waiting;
        let count = division.posed.question.test.child_count();
        if !by_hand && self.plan.options.max_leaves.is_some_and(|most| self.leaves + count - 1 > most as usize) {
            self.tree.nodes[node].stop = Some(Stop::MaxLeaves);
            return Ok(());
        }
        let (first, depth) = (self.tree.nodes.len(), self.tree.nodes[node].depth);
        if first + count > MAX_NODES {
            return Err(LearnError::TooManyNodes);
        }
        self.leaves += count - 1;
        self.rows_split += self.tree.nodes[node].rows as usize;
        let will_search = |child: &Summary| !decisions.is_empty() || self.plain_stop(child, depth + 1).is_none();
        let parts = searcher.children(&mut division, will_search);
        let Division { posed, gain, .. } = division;
        let children = first..first + count;
        self.tree.nodes[node].split = Some(Split { question: posed.question, children, gain, gap: posed.gap, by_hand });
        for (child, part) in parts.into_iter().enumerate() {
            let leads_here = |at: &usize| self.plan.decisions[*at].path.get(depth as usize) == Some(&child);
            let below = decisions.iter().copied().filter(leads_here).collect();
            self.add(searcher, part, Some(node), below);
        }
        Ok(())
    }
}
