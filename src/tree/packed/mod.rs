//! A tree cut down to what prediction needs, in a fifth of the room, so that an ensemble can hold millions of nodes.

mod sorting;

use std::ops::Range;

use super::{Node, Prediction, Question, Route, Split, Stop, Test, Tree};
use crate::table::Cell;

/// It has no ghosts, and its other nodes stand in the tree's own order.
#[derive(Debug, Clone, PartialEq)]
pub struct Packed {
    forks: Vec<Fork>,
    /// By node: the class or the number that it predicts.
    pub values: Vec<f64>,
    rows: Vec<u32>,
    /// The questions that a fork has no room for.
    questions: Vec<Question>,
    has_classes: bool,
}

/// What a node asks.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Fork {
    /// The bits of a threshold, or what [`Packed::second_categories`] gives.
    key: u64,
    /// The column that the threshold is for, or else [`LISTED`] and a place among the questions.
    column: u32,
    /// 0 in a leaf. Its two top bits are the child that takes the blanks, from 1.
    first_child: u32,
}

type RawFork = [u64; 2];

const LISTED: u32 = 1 << 31;
const CHILD_BITS: u32 = 30;
const LEAF: Fork = Fork { key: 0, column: 0, first_child: 0 };

impl Fork {
    #[inline(always)]
    fn blanks(self) -> Option<usize> {
        ((self.first_child >> CHILD_BITS) as usize).checked_sub(1)
    }

    #[inline(always)]
    fn first_child(self) -> usize {
        (self.first_child & ((1 << CHILD_BITS) - 1)) as usize
    }
}

impl Packed {
    /// `values` are by node of the tree, and stand in for its predictions.
    pub fn new(tree: &Tree, values: &[f64]) -> Self {
        let (mut places, mut live) = (vec![None; tree.nodes.len()], Vec::with_capacity(tree.nodes.len()));
        for (index, node) in tree.nodes.iter().enumerate() {
            if node.parent.is_none_or(|parent| places[parent].is_some() && tree.nodes[parent].stop.is_none()) {
                places[index] = Some(live.len() as u32);
                live.push(node);
            }
        }
        let rows = live.iter().map(|node| node.rows).collect();
        let values = values.iter().zip(&places).filter_map(|(&value, place)| place.and(Some(value))).collect();
        let mut packed = Self::of_leaves(rows, values, matches!(tree.nodes[0].prediction, Prediction::Class(_)));
        for (place, node) in live.iter().enumerate() {
            if let Some(split) = node.live_split() {
                packed.split(place, &split.question, places[split.children.start].unwrap_or_default());
            }
        }
        packed.values.shrink_to_fit();
        packed.questions.shrink_to_fit();
        packed
    }

    /// The inverse of [`Packed::splits`]. Nothing unless the splits join all the nodes into one tree.
    pub fn of_splits(
        rows: Vec<u32>,
        values: Vec<f64>,
        has_classes: bool,
        splits: &[(usize, Question)],
    ) -> Option<Self> {
        (rows.len() == values.len()).then_some(())?;
        let (mut packed, mut joined) = (Self::of_leaves(rows, values, has_classes), 1);
        for &(node, ref question) in splits {
            (node < joined && *packed.forks.get(node)? == LEAF).then_some(())?;
            packed.split(node, question, joined as u32);
            joined += question.test.child_count();
        }
        (joined == packed.node_count()).then_some(packed)
    }

    /// What each node asks, as words to copy, and the questions that those have no room for.
    pub fn raw_forks(&self) -> (Vec<RawFork>, &[Question]) {
        let raw = |fork: &Fork| [fork.key, u64::from(fork.column) << 32 | u64::from(fork.first_child)];
        (self.forks.iter().map(raw).collect(), &self.questions)
    }

    /// The inverse of [`Packed::raw_forks`], and far quicker than [`Packed::of_splits`]. It is for what another engine
    /// wrote, and checks only that every way down ends.
    pub fn of_raw_forks(
        rows: Vec<u32>,
        values: Vec<f64>,
        has_classes: bool,
        (forks, questions): (&[RawFork], Vec<Question>),
    ) -> Option<Self> {
        let fork = |&[key, rest]: &RawFork| Fork { key, column: (rest >> 32) as u32, first_child: rest as u32 };
        let forks: Vec<Fork> = forks.iter().map(fork).collect();
        let leads_down =
            |(node, fork): (usize, &Fork)| *fork == LEAF || (node + 1..forks.len()).contains(&fork.first_child());
        let is_sound = !forks.is_empty()
            && [rows.len(), values.len()] == [forks.len(); 2]
            && forks.iter().enumerate().all(leads_down);
        is_sound.then_some(Self { forks, values, rows, questions, has_classes })
    }

    fn of_leaves(rows: Vec<u32>, values: Vec<f64>, has_classes: bool) -> Self {
        Self { forks: vec![LEAF; rows.len()], values, rows, questions: Vec::new(), has_classes }
    }

    fn split(&mut self, node: usize, question: &Question, first_child: u32) {
        self.forks[node] = if let Question { column, test: Test::AtMost { blanks, .. } } = *question
            && let Some(threshold) = question.test.limit()
        {
            let blanks = blanks.map_or(0, |child| child as u32 + 1);
            Fork { key: threshold.to_bits(), column: column as u32, first_child: first_child | blanks << CHILD_BITS }
        } else {
            self.questions.push(question.clone());
            let fork = Fork { key: 0, column: LISTED | (self.questions.len() as u32 - 1), first_child };
            Fork { key: self.second_categories(fork, &question.test), ..fork }
        };
    }

    /// Each node that splits, with its question. A split's children are the first nodes that no earlier one has.
    pub fn splits(&self) -> Vec<(usize, Question)> {
        let mut parents = vec![None; self.forks.len()];
        self.forks.iter().enumerate().for_each(|(node, fork)| parents[fork.first_child()] = Some(node));
        let split = |&node: &usize| (node, self.with_question(self.forks[node], Question::clone));
        parents[1..].iter().flatten().map(split).collect()
    }

    /// By node.
    pub fn rows(&self) -> &[u32] {
        &self.rows
    }

    /// For a table in which each column has another place.
    pub fn renumbered(&self, place: &dyn Fn(usize) -> usize) -> Self {
        let mut packed = self.clone();
        let asks_inline = |fork: &&mut Fork| fork.first_child != 0 && fork.column < LISTED;
        packed.forks.iter_mut().filter(asks_inline).for_each(|fork| fork.column = place(fork.column as usize) as u32);
        packed.questions.iter_mut().for_each(|question| question.column = place(question.column));
        packed
    }

    /// A tree that predicts the same. Of its training rows it knows only how many each node had.
    pub fn unpack(&self) -> Tree {
        let node = |(index, (&rows, &value)): (usize, (&u32, &f64))| {
            let children = self.children(index);
            let split = (!children.is_empty()).then(|| {
                let question = self.with_question(self.forks[index], Question::clone);
                Split::new(question, children)
            });
            let prediction = if self.has_classes { Prediction::Class(value as usize) } else { Prediction::Mean(value) };
            Node { stop: split.is_none().then_some(Stop::Open), split, ..Node::new(rows, prediction) }
        };
        let mut nodes: Vec<Node> = self.rows.iter().zip(&self.values).enumerate().map(node).collect();
        for parent in 0..nodes.len() {
            for child in nodes[parent].children() {
                (nodes[child].parent, nodes[child].depth) = (Some(parent), nodes[parent].depth + 1);
            }
        }
        Tree { nodes }
    }

    pub fn node_count(&self) -> usize {
        self.forks.len()
    }

    pub fn rows_at(&self, node: usize) -> u32 {
        self.rows[node]
    }

    pub fn question(&self, node: usize) -> Option<Question> {
        (self.forks[node].first_child != 0).then(|| self.with_question(self.forks[node], Question::clone))
    }

    /// The child that a node sends a cell of its column to. Nothing where the cell stays.
    pub fn step(&self, node: usize, cell: Cell) -> Option<usize> {
        let fork = self.forks[node];
        match self.with_question(fork, |question| question.test.route(cell)) {
            Route::Child(child) => Some(fork.first_child() + child),
            Route::Larger => Some(fork.first_child() + usize::from(self.is_second_larger(fork))),
            Route::Stay => None,
        }
    }

    /// The node that predicts for one row.
    pub fn end(&self, cell: &dyn Fn(usize) -> Cell) -> usize {
        let next = |&node: &usize| self.step(node, cell(self.question(node)?.column));
        std::iter::successors(Some(0), next).last().unwrap_or(0)
    }

    pub fn children(&self, node: usize) -> Range<usize> {
        match self.forks[node].first_child() {
            0 => 0..0,
            first => first..first + self.with_question(self.forks[node], |question| question.test.child_count()),
        }
    }

    #[inline(always)]
    fn is_second_larger(&self, fork: Fork) -> bool {
        self.rows[fork.first_child() + 1] > self.rows[fork.first_child()]
    }

    fn with_question<T>(&self, fork: Fork, look: impl FnOnce(&Question) -> T) -> T {
        if fork.column >= LISTED {
            return look(&self.questions[(fork.column - LISTED) as usize]);
        }
        look(&Question {
            column: fork.column as usize,
            test: Test::AtMost { threshold: f64::from_bits(fork.key), blanks: fork.blanks(), strict: false },
        })
    }
}
