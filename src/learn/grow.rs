//! The one way to grow a tree: from a sample, with some decisions already made, a slice of work at a time.

use std::collections::VecDeque;
use std::rc::Rc;

use super::c45::{self, Pruner};
use super::column_draw::{ColumnDraw, Drawing};
use super::criterion::TIE_TOLERANCE;
use super::dataset::Dataset;
use super::decision::Choice;
use super::error::LearnError;
use super::frontier::Frontier;
use super::growth_rules::GrowthRules;
use super::limits::MAX_PARTS;
use super::options::Options;
use super::prune;
use super::rpart::{self, cp};
use super::sample::Sample;
use super::split::{AskedAbove, Division, NodeRows, NodeSearch, PreparedNode, Splitter, Summary};
use crate::budget::{Budget, Slice};
use crate::tree::{MAX_NODES, Prediction, Split, Stop, Tree};

/// Grows and prunes a tree on all of a dataset's rows.
pub fn fit(data: &Rc<Dataset>, options: &Options) -> Result<Tree, LearnError> {
    let mut growth = Growth::new(data, Sample::of(data, data.rows.clone()), options.clone().into());
    loop {
        if let Slice::Done(tree) = growth.advance(Budget::UNLIMITED)? {
            let mut tree = growth.as_c45_prunes(tree, false)?;
            if let Some(cp) = options.cp {
                tree = cp::pruned(&tree, cp);
            }
            prune::by_cost(&mut tree, options.ccp_alpha);
            return Ok(tree);
        }
    }
}

/// A node goes from `unsearched` through `searching` to `frontier`, unless it turns out to be a leaf on the way.
pub struct Growth {
    data: Rc<Dataset>,
    sample: Sample,
    rules: GrowthRules,
    /// Made once the columns are ready for it.
    splitter: Option<Splitter>,
    tree: Tree,
    unsearched: VecDeque<(OpenNode, NodeRows)>,
    searching: Option<(OpenNode, PreparedNode, NodeSearch)>,
    /// The root's, in a forest.
    draw: Option<ColumnDraw>,
    /// That of the node being searched.
    drawing: Option<Drawing>,
    frontier: Frontier<ChosenSplit>,
    /// Counted only under `max-leaves`.
    leaves: usize,
    /// Rows split so far, counted again at each level.
    rows_split: usize,
    /// By depth: the rows and fractions of rows that its nodes own.
    parts: Vec<usize>,
    is_too_full: bool,
}

/// A node of the tree that is neither a leaf nor split yet.
struct OpenNode {
    node: usize,
    /// The places among the rules of the decisions for this node and those under it.
    decisions: Vec<usize>,
    draw: Option<ColumnDraw>,
}

struct ChosenSplit {
    open: OpenNode,
    division: Division,
    ratio: Option<f64>,
    by_hand: bool,
}

impl Growth {
    /// The tree comes unpruned.
    #[inline(never)]
    pub fn new(data: &Rc<Dataset>, mut sample: Sample, rules: GrowthRules) -> Self {
        rpart::drop_silent_rows(data, &rules.options, &mut sample);
        let frontier = if rules.building || rules.options.max_leaves.is_some() {
            Frontier::BestFirst(Default::default())
        } else if rules.options.nodes_own_rows() {
            // A level with too many parts is then soon found.
            Frontier::LevelByLevel(VecDeque::new())
        } else {
            Frontier::DepthFirst(Vec::new())
        };
        Self {
            data: Rc::clone(data),
            frontier,
            sample,
            rules,
            splitter: None,
            tree: Tree { nodes: Vec::new() },
            unsearched: VecDeque::new(),
            searching: None,
            draw: None,
            drawing: None,
            leaves: 1,
            rows_split: 0,
            parts: Vec::new(),
            is_too_full: false,
        }
    }

    /// Goes on from the leaves that a lower depth stopped. The rules are otherwise the tree's own, and grow it level by
    /// level. `sample` is as [`Growth::into_sample`] gave it.
    #[inline(never)]
    pub fn deepening(data: &Rc<Dataset>, sample: Sample, rules: GrowthRules, tree: Tree) -> Self {
        Self { tree, ..Self::new(data, sample, rules) }
    }

    /// Lets each node ask only about the columns that it draws. Not for a tree that is being deepened.
    pub fn drawing(self, draw: Option<ColumnDraw>) -> Self {
        Self { draw, ..self }
    }

    /// The tree that it gave, collapsed and pruned by its confidence where the options ask for that, with no pause.
    /// Empty branches change no prediction, so the members of an ensemble do without them.
    pub fn as_c45_prunes(&self, tree: Tree, is_member: bool) -> Result<Tree, LearnError> {
        if !self.rules.options.needs_pruner() {
            return Ok(tree);
        }
        let mut pruner = Pruner::new(&self.data, &self.sample, &self.rules, tree);
        pruner.has_empty_branches &= !is_member;
        loop {
            if let Slice::Done((tree, _)) = pruner.advance(usize::MAX, Budget::UNLIMITED)? {
                return Ok(tree);
            }
        }
    }

    /// Once the tree is done, its sample leaf by leaf, depth first.
    pub fn into_sample(self) -> Sample {
        self.sample
    }

    #[inline(never)]
    pub fn advance(&mut self, budget: Budget) -> Result<Slice<Tree>, LearnError> {
        const SHARE_OF_INDEXING: f64 = 0.15;
        let mut splitter = match self.splitter.take() {
            Some(splitter) => splitter,
            None => {
                self.rules.options.check(&self.sample.target)?;
                match Splitter::index_columns(
                    &self.data,
                    &self.rules.options,
                    &self.sample,
                    self.draw.is_some(),
                    budget,
                ) {
                    Slice::Paused(share) => return Ok(Slice::Paused(SHARE_OF_INDEXING * share)),
                    Slice::Done(()) => self.start(),
                }
            }
        };
        while self.step(&mut splitter)? {
            if splitter.is_due_a_pause() && budget.is_spent() {
                self.splitter = Some(splitter);
                return Ok(Slice::Paused(SHARE_OF_INDEXING + (1.0 - SHARE_OF_INDEXING) * self.share_split()));
            }
        }
        splitter.reorder(&mut self.sample);
        if matches!(self.frontier, Frontier::DepthFirst(_)) {
            self.tree.put_in_level_order();
        }
        Ok(Slice::Done(Tree { nodes: std::mem::take(&mut self.tree.nodes) }))
    }

    fn start(&mut self) -> Splitter {
        let splitter = Splitter::for_tree(&self.data, &self.rules.options, &self.sample, self.draw.is_some());
        if self.tree.nodes.is_empty() {
            self.add(splitter.root(), None, (0..self.rules.decisions.len()).collect(), self.draw);
            return splitter;
        }
        let mut starts = vec![0; self.tree.nodes.len()];
        for node in 0..starts.len() {
            let mut end = starts[node];
            for child in self.tree.nodes[node].children() {
                starts[child] = end;
                end += self.tree.nodes[child].rows as usize;
            }
            self.rows_split += end - starts[node];
            if self.tree.nodes[node].stop.take_if(|stop| *stop == Stop::MaxDepth).is_some() {
                let rows = splitter.rows_in(starts[node]..starts[node] + self.tree.nodes[node].rows as usize);
                self.unsearched.push_back((OpenNode { node, decisions: Vec::new(), draw: None }, rows));
            }
        }
        splitter
    }

    /// Returns false once there is nothing left to do.
    fn step(&mut self, splitter: &mut Splitter) -> Result<bool, LearnError> {
        if self.is_too_full {
            return Err(LearnError::TooManyParts);
        } else if let Some((_, prepared, search)) = &mut self.searching {
            if splitter.go_on(prepared, search)
                && let Some((open, prepared, search)) = self.searching.take()
            {
                self.conclude(splitter, open, prepared, search);
            }
        } else if let Some((open, rows)) = self.unsearched.pop_front() {
            self.take_up(splitter, open, rows);
        } else if let Some(chosen) = self.frontier.pop() {
            self.split(splitter, chosen)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// A guess, since the depth is not known in advance.
    fn share_split(&self) -> f64 {
        let rows = self.sample.rows.len();
        let likely_depth = (rows.ilog2() + 4).min(self.rules.options.max_depth.unwrap_or(u32::MAX));
        (self.rows_split as f64 / (rows as f64 * f64::from(likely_depth.max(1)))).min(0.99)
    }

    /// Why a node is a leaf, where that takes no search to tell.
    fn plain_stop(&self, summary: &Summary, depth: u32) -> Option<Stop> {
        let options = &self.rules.options;
        let cp = cp::in_growth(options);
        let is_under = |rows: f64| !c45::reaches(summary.node.size(), rows);
        Some(match () {
            () if summary.is_pure => Stop::Pure,
            () if self.rules.building => Stop::Open,
            () if options.max_depth.is_some_and(|limit| depth >= limit) => Stop::MaxDepth,
            () if options.is_c45() && is_under(2.0 * f64::from(options.min_leaf)) => Stop::TooFewForTwo,
            () if is_under(options.min_split.into()) => Stop::MinSplit,
            () if cp.is_some_and(|cp| cp::is_too_small(&summary.node, &self.tree.nodes[0], cp)) => Stop::Cp,
            () => return None,
        })
    }

    fn add(&mut self, mut rows: NodeRows, parent: Option<usize>, decisions: Vec<usize>, draw: Option<ColumnDraw>) {
        let (node, depth) = (self.tree.nodes.len(), parent.map_or(0, |parent| self.tree.nodes[parent].depth + 1));
        (rows.summary.node.parent, rows.summary.node.depth) = (parent, depth);
        // Half of all nodes are leaves, which need no copy and no place in the queue.
        if parent.is_some()
            && decisions.is_empty()
            && let Some(stop) = self.plain_stop(&rows.summary, depth)
        {
            rows.summary.node.stop = Some(stop);
            return self.tree.nodes.push(rows.summary.node);
        }
        self.tree.nodes.push(rows.summary.node.clone());
        self.unsearched.push_back((OpenNode { node, decisions, draw }, rows));
    }

    /// Carries out the node's decision if it has one that fits its rows. Otherwise stops it, or starts its search.
    fn take_up(&mut self, splitter: &mut Splitter, open: OpenNode, mut rows: NodeRows) {
        let (node, decisions) = (open.node, &self.rules.decisions);
        let depth = self.tree.nodes[node].depth;
        if let Some(&turn) = open.decisions.iter().rfind(|&&turn| decisions[turn].path.len() == depth as usize) {
            if let Choice::Leaf { class } = decisions[turn].choice {
                let leaf = &mut self.tree.nodes[node];
                if let Some(class) = class.filter(|&class| class < leaf.counts.len()) {
                    leaf.prediction = Prediction::Class(class);
                }
                return self.stop(node, Stop::ByHand);
            }
            let prepared = splitter.prepare(&mut rows);
            if let Some(question) = splitter.question_of_choice(&prepared, &decisions[turn].choice) {
                let chosen =
                    ChosenSplit { open, division: splitter.divide(prepared, question), ratio: None, by_hand: true };
                return self.frontier.push(node, f64::MAX / (turn + 1) as f64, 0.0, chosen);
            }
        }
        if let Some(stop) = self.plain_stop(&rows.summary, depth) {
            return self.stop(node, stop);
        }
        if open.decisions.is_empty()
            && cp::in_growth(&self.rules.options).is_some_and(|cp| cp::is_out_of_reach(&self.tree, node, cp))
        {
            return self.stop(node, Stop::Cp);
        }
        let prepared = splitter.prepare(&mut rows);
        self.drawing = open.draw.map(|draw| draw.among(&self.data.features));
        let columns = self.drawing.as_mut().and_then(Drawing::next).unwrap_or_else(|| splitter.columns());
        self.search(splitter, open, prepared, columns);
    }

    fn search(&mut self, splitter: &mut Splitter, open: OpenNode, prepared: PreparedNode, columns: Rc<[usize]>) {
        let asked = AskedAbove::node(&self.tree, open.node, &self.rules.options);
        let search = splitter.start_search(&prepared, columns, asked);
        self.searching = Some((open, prepared, search));
    }

    fn conclude(&mut self, splitter: &mut Splitter, open: OpenNode, prepared: PreparedNode, search: NodeSearch) {
        let node = open.node;
        let Some(winner) = splitter.winner(&prepared, search) else {
            return match self.drawing.as_mut().and_then(Drawing::next) {
                Some(columns) => self.search(splitter, open, prepared, columns),
                None => self.stop(node, Stop::NoCandidate),
            };
        };
        let Some(question) = splitter.question_of(&prepared, &winner) else {
            return self.stop(node, Stop::DividesNothing);
        };
        let ratio = splitter.ratio_of(&prepared, &winner);
        let division = splitter.divide(prepared, question);
        if self.rules.options.nodes_own_rows() {
            self.count_parts(node, &division);
        }
        let (weight, tolerance) = (self.tree.nodes[node].weight, TIE_TOLERANCE * self.tree.nodes[node].impurity);
        // Surrogates can only spoil or flatter a gain, so the answered rows decide.
        let gain = if division.surrogates.is_some() { division.score } else { division.gain };
        if self.rules.options.min_gain.is_some_and(|least| gain <= least + tolerance) {
            return self.stop(node, Stop::MinGain);
        }
        let priority = gain * weight;
        self.frontier.push(node, priority, tolerance * weight, ChosenSplit { open, division, ratio, by_hand: false });
    }

    fn count_parts(&mut self, node: usize, division: &Division) {
        let depth = self.tree.nodes[node].depth as usize;
        self.parts.resize(self.parts.len().max(depth + 1), 0);
        self.parts[depth] += division.parts();
        self.is_too_full |= self.parts[depth] > MAX_PARTS;
    }

    fn stop(&mut self, node: usize, stop: Stop) {
        self.tree.nodes[node].stop = Some(stop);
    }

    fn split(&mut self, splitter: &mut Splitter, chosen: ChosenSplit) -> Result<(), LearnError> {
        let ChosenSplit { open: OpenNode { node, decisions, draw }, mut division, ratio, by_hand } = chosen;
        let count = division.asked.question.test.child_count();
        let (data, options) = (&self.data, &self.rules.options);
        let added =
            options.max_leaves.map_or(0, |_| c45::final_place(data, options, &division.asked.question, count) - 1);
        if !by_hand && options.max_leaves.is_some_and(|most| self.leaves + added > most as usize) {
            self.stop(node, Stop::MaxLeaves);
            return Ok(());
        }
        let (first, depth) = (self.tree.nodes.len(), self.tree.nodes[node].depth);
        if first + count > MAX_NODES {
            return Err(LearnError::TooManyNodes);
        }
        self.leaves += added;
        self.rows_split += self.tree.nodes[node].rows as usize;
        let will_search = |child: &Summary| !decisions.is_empty() || self.plain_stop(child, depth + 1).is_none();
        let rows_of_children = splitter.children(&mut division, will_search);
        let Division { asked, gain, surrogates, sharing, .. } = division;
        let split = Split {
            gain,
            gap: asked.gap,
            by_hand,
            surrogates,
            sharing,
            ratio,
            ..Split::new(asked.question, first..first + count)
        };
        for (child, rows) in rows_of_children.into_iter().enumerate() {
            let place = || c45::final_place(&self.data, &self.rules.options, &split.question, child);
            let leads_here = |turn: &usize| self.rules.decisions[*turn].path.get(depth as usize) == Some(&place());
            let mut below = Vec::new();
            decisions.iter().copied().filter(leads_here).for_each(|turn| below.push(turn));
            self.add(rows, Some(node), below, draw.map(|draw| draw.of_child(child)));
        }
        self.tree.nodes[node].split = Some(split);
        Ok(())
    }
}
