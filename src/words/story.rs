//! The sentences that tell a tree's growth, and a row's way through it.

use super::Names;
use super::arithmetic::{impurity_after, is_no_gain};
use crate::learn::{Criterion, Options, entropy_of_shares};
use crate::message;
use crate::message::figures::{exact, rows};
use crate::message::{Joint, Message};
use crate::table::{Cell, Task};
use crate::tree::{Node, Route, Split, Stop, Test, Tree};

/// Why a node is a leaf, in few enough words for its box.
pub fn reason(stop: Stop, task: Task) -> Option<Message> {
    Some(match stop {
        Stop::Pure if task == Task::Regress => message!("reason-one-value"),
        Stop::Pure => message!("reason-one-class"),
        Stop::MaxDepth => message!("reason-max-depth"),
        Stop::MinSplit => message!("reason-min-split"),
        Stop::NoCandidate => message!("reason-no-candidate"),
        Stop::DividesNothing => message!("reason-divides-nothing"),
        Stop::MinGain => message!("reason-min-gain"),
        Stop::MaxLeaves => message!("reason-max-leaves"),
        Stop::Pruned => message!("reason-pruned"),
        Stop::Cp => message!("reason-cp"),
        Stop::TooFewForTwo => message!("reason-min-split"),
        Stop::Empty => message!("reason-no-rows"),
        Stop::Collapsed => message!("reason-collapsed"),
        Stop::Raised => message!("reason-raised"),
        Stop::ByHand => message!("reason-by-hand"),
        Stop::Open => return None,
    })
}

impl Names<'_> {
    /// The same, to follow "because".
    pub fn why_leaf(&self, node: &Node, options: &Options) -> Option<Message> {
        Some(match node.stop? {
            Stop::Pure if node.rows == 1 => message!("because-one-row"),
            Stop::Pure => message!("because-pure", prediction = self.prediction(node.prediction)),
            Stop::MaxDepth => message!("because-max-depth", depth = options.max_depth?),
            Stop::MinSplit => message!("because-min-split", rows = options.min_split),
            Stop::NoCandidate if options.is_c45() => message!("because-nothing-wins"),
            Stop::NoCandidate if options.min_leaf > 1 => message!("because-min-leaf", rows = options.min_leaf),
            Stop::NoCandidate => message!("because-no-candidate"),
            Stop::DividesNothing => message!("because-divides-nothing"),
            Stop::MinGain => message!("because-min-gain", gain = exact(options.min_gain?)),
            Stop::MaxLeaves => message!("because-max-leaves", leaves = options.max_leaves?),
            Stop::Pruned => message!("because-pruned"),
            Stop::Cp => message!("because-cp", cp = exact(options.cp?)),
            Stop::TooFewForTwo => message!("because-min-split", rows = options.min_leaf.saturating_mul(2)),
            Stop::Empty => message!("because-empty"),
            Stop::Collapsed => message!("because-collapsed"),
            Stop::Raised => message!("because-raised"),
            Stop::ByHand => message!("because-by-hand"),
            Stop::Open => return None,
        })
    }

    pub fn opening(&self, root: &Node, options: &Options) -> Message {
        let (mean, guess) = (self.data.task() == Task::Regress, self.prediction(root.shown_prediction()));
        let holds = message!("opening", rows = root.rows, mean, guess, record = self.record(root));
        let stays = self.why_leaf(root, options).map(|why| message!("opening-stays-leaf", why));
        let weighs = root.weighs_classes().then(|| message!("opening-weights"));
        Message::list(Joint::Sentences, [holds].into_iter().chain(weighs).chain(stays))
    }

    /// In a forest only the columns that the node has `drawn` competed.
    pub fn step(&self, node: &Node, split: &Split, children: &[Node], drawn: Option<usize>) -> Message {
        let (rows, columns) = (rows(node.size()), self.data.features.len().min(drawn.unwrap_or(usize::MAX)));
        let (question, change) = (self.question(&split.question, split.gap), self.change(node, split, children));
        let step = match self.criterion {
            _ if split.by_hand => message!("step-by-hand", question, rows, change),
            _ if split.raised => message!("step-raised", question, rows, change),
            _ if self.wording.counts_only => message!("step-best", columns, question, rows, change),
            Criterion::GiniUnweighted => {
                let sum = self.wording.measure(children.iter().map(|child| child.impurity).sum());
                message!("step-lowest-sum", columns, question, rows, sum)
            }
            _ if is_no_gain(node, split.gain) => message!("step-no-gain", question, rows, change),
            Criterion::GainRatio | Criterion::C45 => {
                let spread = entropy_of_shares(children.iter().map(|child| child.weight), node.weight);
                let ratio = self.wording.measure(split.ratio.unwrap_or(split.gain / spread));
                message!("step-best-ratio", columns, question, rows, ratio, change)
            }
            _ => message!("step-best", columns, question, rows, change),
        };
        match split.sharing.as_ref().filter(|sharing| sharing.blanks > 0.0) {
            Some(sharing) => Message::list(Joint::Sentences, [step, self.blanks_shared(sharing)]),
            None => step,
        }
    }

    /// "Gini falls from 0.427 to 0.097".
    fn change(&self, node: &Node, split: &Split, children: &[Node]) -> Message {
        if self.counts_mistakes(node) || (self.criterion == Criterion::Error && !self.weighs_classes(node)) {
            return match (rows(node.training_loss()), rows(children.iter().map(Node::training_loss).sum())) {
                (before, after) if before == after => message!("change-mistakes-stay", before),
                (before, after) => message!("change-mistakes-fall", before, after),
            };
        }
        let [before, after] = [node.impurity, impurity_after(node, children)].map(|value| self.wording.measure(value));
        match is_no_gain(node, split.gain) {
            true => message!("change-stays", impurity = self.impurity(), before),
            false => message!("change-falls", impurity = self.impurity(), before, after),
        }
    }

    /// Which of a split's children are leaves at once, and why.
    pub fn new_leaves(&self, split: &Split, children: &[Node], options: &Options) -> Option<Message> {
        let stopped = |(child, node): (usize, &Node)| Some((child, self.why_leaf(node, options)?));
        let leaves: Vec<(usize, Message)> = children.iter().enumerate().filter_map(stopped).collect();
        let stop = children[leaves.first()?.0].stop?;
        let is_alike = leaves.iter().all(|leaf| children[leaf.0].stop == Some(stop));
        let answer = |leaf: &(usize, Message)| self.brief_answer(&split.question, split.gap, leaf.0).quoted();
        if leaves.len() == 1 || (leaves.len() == 2 && !is_alike) {
            let ends = |leaf: &(usize, Message)| message!("branch-ends", answer = answer(leaf), why = &leaf.1);
            return Some(Message::list(Joint::Sentences, leaves.iter().map(ends)));
        }
        let branches = match leaves.len() == children.len() {
            true => message!("branches-all", count = children.len()),
            false => message!("branches-some", answers = self.list(Joint::And, leaves.iter().map(answer), 3)),
        };
        Some(match stop {
            _ if !is_alike => message!("branches-end-variously", branches),
            Stop::Pure => message!("branches-end-pure", branches, reason = reason(stop, self.data.task())?),
            _ => message!("branches-end-alike", branches, why = &leaves[0].1),
        })
    }

    /// Why a row with this cell, typed as `text`, goes where it does.
    pub fn turn(&self, tree: &Tree, split: &Split, cell: Cell, text: &str, replies: bool) -> Message {
        let (question, column) = (&split.question, self.column(split.question.column));
        let value = match cell {
            Cell::Blank => message!("blank"),
            _ => message!("category", text = self.text(text.trim())),
        };
        let answer = |child: usize| self.branch_name(question, split.gap, child, replies);
        let is_unseen = |code| matches!(&question.test, Test::Is { category, others } if code != *category && !others.contains(&code));
        match (split.route(cell), cell) {
            _ if split.shares(cell) => message!(
                "turn-shared",
                column,
                shares = self.shares(&split.question, split.gap, &tree.nodes[split.children.clone()])
            ),
            (Route::Child(_), Cell::Category(code)) if is_unseen(code) => message!("turn-unseen-is-no", column, value),
            (Route::Child(child), _) if replies && self.yes_child(question).is_some() => {
                message!(
                    "turn-reply",
                    question = self.whole_question(question, split.gap),
                    value,
                    answer = answer(child)
                )
            }
            (Route::Child(child), _) => message!("turn", column, value, answer = answer(child)),
            (Route::Larger, _) => {
                message!("turn-larger", column, value, answer = answer(tree.larger_child(split) - split.children.start))
            }
            (Route::Stay, _) => message!("turn-stays", column, value),
        }
    }
}
