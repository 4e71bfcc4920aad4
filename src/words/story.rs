//! The sentences that tell a tree's growth, and a row's way through it.

use super::figures::{count, counted, list, rows};
use super::{Names, Phrase};
use crate::learn::{Criterion, Options, entropy_of_shares};
use crate::table::{Cell, Task, number_text};
use crate::tree::{Node, Route, Split, Stop, Test, Tree};

fn around(before: String, strong: String, after: String) -> Vec<Phrase> {
    let pieces = [(before, false), (strong, true), (after, false)];
    pieces.into_iter().filter(|piece| !piece.0.is_empty()).map(|(text, strong)| Phrase { text, strong }).collect()
}

/// Why a node is a leaf, in few enough words for its box.
pub fn reason(stop: Stop, task: Task) -> Option<&'static str> {
    Some(match stop {
        Stop::Pure if task == Task::Regress => "all one value",
        Stop::Pure => "all one class",
        Stop::MaxDepth => "depth limit",
        Stop::MinSplit => "too few rows",
        Stop::NoCandidate => "no question left",
        Stop::DividesNothing => "winner divides nothing",
        Stop::MinGain => "too little gain",
        Stop::MaxLeaves => "leaf limit",
        Stop::Pruned => "pruned",
        Stop::ByHand => "your choice",
        Stop::Open => return None,
    })
}

impl Names<'_> {
    /// The same, to follow "because".
    pub fn why_leaf(&self, node: &Node, options: &Options) -> Option<String> {
        Some(match node.stop? {
            Stop::Pure if node.rows == 1 => "it has only one row".to_owned(),
            Stop::Pure => format!("all its rows are {}", self.prediction(node.prediction)),
            Stop::MaxDepth => format!("it is at the depth limit of {}", options.max_depth?),
            Stop::MinSplit => format!("it has fewer than the {} needed to split", rows(options.min_split as usize)),
            Stop::NoCandidate if options.min_leaf > 1 => {
                format!("no question leaves {} in each child", rows(options.min_leaf as usize))
            }
            Stop::NoCandidate => "no question can tell its rows apart".to_owned(),
            Stop::DividesNothing => "the question that wins there sends all its rows the same way".to_owned(),
            Stop::MinGain => format!("its best question gains no more than {}", number_text(options.min_gain?)),
            Stop::MaxLeaves => {
                format!(
                    "a tree of at most {} has no room for its split",
                    counted(options.max_leaves? as usize, "leaf", "leaves")
                )
            }
            Stop::Pruned => "the branch under it was pruned".to_owned(),
            Stop::ByHand => "you made it one".to_owned(),
            Stop::Open => return None,
        })
    }

    pub fn opening(&self, root: &Node, options: &Options) -> Vec<Phrase> {
        let guess = if self.data.task() == Task::Regress { "their mean, " } else { "" };
        let before =
            format!("The root holds {}. With no question asked, the best guess is {guess}", rows(root.rows as usize));
        let stays = self.why_leaf(root, options).map(|why| format!(" The root stays a leaf, because {why}."));
        around(
            before,
            self.prediction(root.prediction),
            format!(": {}.{}", self.record(root), stays.unwrap_or_default()),
        )
    }

    pub fn step(&self, node: &Node, split: &Split, children: &[Node]) -> Vec<Phrase> {
        let these = format!("these {}", rows(node.rows as usize));
        let columns = self.data.features.len();
        let of = if columns > 1 { format!("Of {} columns, ", count(columns)) } else { String::new() };
        let (before, after) = match self.criterion {
            _ if split.by_hand => {
                ("You chose ".to_owned(), format!(" for {these}: {}.", self.change(node, split, children)))
            }
            _ if self.wording.counts_only => {
                (of, format!(" sorts {these} best: {}.", self.change(node, split, children)))
            }
            Criterion::GiniUnweighted => {
                let sum = self.wording.measure(children.iter().map(|child| child.impurity).sum());
                (of, format!(" gives {these} the lowest sum of Gini, {sum}."))
            }
            _ if super::is_no_gain(node, split.gain) => {
                let change = self.change(node, split, children);
                (
                    String::new(),
                    format!(
                        " gains nothing for {these} ({change}), but no question does better, and the next may help."
                    ),
                )
            }
            Criterion::GainRatio => {
                let spread = entropy_of_shares(children.iter().map(|child| child.rows.into()), node.rows.into());
                let (ratio, change) = (self.wording.measure(split.gain / spread), self.change(node, split, children));
                (of, format!(" wins for {these} with a gain ratio of {ratio}: {change}."))
            }
            _ => (of, format!(" sorts {these} best: {}.", self.change(node, split, children))),
        };
        around(before, self.question(&split.question, split.gap), after)
    }

    /// "Gini falls from 0.427 to 0.097".
    fn change(&self, node: &Node, split: &Split, children: &[Node]) -> String {
        let (before, after) = (node.training_loss(), children.iter().map(Node::training_loss).sum::<f64>());
        if self.data.task() == Task::Classify && (self.wording.counts_only || self.criterion == Criterion::Error) {
            return match (count(before as usize), count(after as usize)) {
                (before, after) if before == after => format!("the mistakes stay at {before}"),
                (before, after) => format!("the mistakes fall from {before} to {after}"),
            };
        }
        let [before, after] =
            [node.impurity, super::impurity_after(node, children)].map(|value| self.wording.measure(value));
        match super::is_no_gain(node, split.gain) {
            true => format!("{} stays at {before}", self.impurity()),
            false => format!("{} falls from {before} to {after}", self.impurity()),
        }
    }

    /// Which of a split's children are leaves at once, and why.
    pub fn new_leaves(&self, split: &Split, children: &[Node], options: &Options) -> Option<String> {
        let stopped = |(child, node): (usize, &Node)| Some((child, self.why_leaf(node, options)?));
        let leaves: Vec<(usize, String)> = children.iter().enumerate().filter_map(stopped).collect();
        let stop = children[leaves.first()?.0].stop?;
        let is_alike = leaves.iter().all(|leaf| children[leaf.0].stop == Some(stop));
        let answer = |leaf: &(usize, String)| format!("“{}”", self.answer(&split.question, split.gap, leaf.0));
        if leaves.len() == 1 || (leaves.len() == 2 && !is_alike) {
            let sentences =
                leaves.iter().map(|leaf| format!("The branch {} ends in a leaf, because {}.", answer(leaf), leaf.1));
            return Some(sentences.collect::<Vec<_>>().join(" "));
        }
        let which = match children.len() {
            2 => "Both branches".to_owned(),
            all if all == leaves.len() => format!("All {} branches", count(all)),
            _ => format!("The branches {}", list(leaves.iter().map(answer), "and", 3)),
        };
        let why = match stop {
            _ if !is_alike => ". Each says why".to_owned(),
            Stop::Pure => format!(": each is {}", reason(stop, self.data.task())?),
            _ => format!(": each stops because {}", leaves[0].1),
        };
        Some(format!("{which} end in leaves{why}."))
    }

    /// The rule that leads to a node.
    pub fn rule(&self, tree: &Tree, node: usize) -> String {
        const SHOWN: usize = 10;
        let way = tree.way_to(node);
        let clause = |&(ancestor, child): &(usize, usize)| {
            let split = tree.nodes[ancestor].split.as_ref()?;
            Some(format!("{} {}", self.column(split.question.column), self.holds(&split.question, split.gap, child)))
        };
        let hidden = way.len().saturating_sub(SHOWN);
        let mut clauses: Vec<String> = way[hidden..].iter().filter_map(clause).collect();
        if hidden > 0 {
            clauses.insert(0, format!("{} hold", counted(hidden, "earlier answer", "earlier answers")));
        }
        let (node, target) = (&tree.nodes[node], self.target());
        let verdict =
            format!("the best guess for {target} is {} ({})", self.prediction(node.prediction), self.record(node));
        match clauses.is_empty() {
            true => format!("Before any question, {verdict}."),
            false => format!("If {}, then {verdict}.", clauses.join(", and ")),
        }
    }

    /// Why a row with this cell, typed as `text`, goes where it does.
    pub fn turn(&self, tree: &Tree, split: &Split, cell: Cell, text: &str) -> String {
        let (question, name) = (&split.question, self.column(split.question.column));
        let is = format!("{name} is {}", self.text(if cell == Cell::Blank { "blank" } else { text.trim() }));
        let answer = |child: usize| self.answer(question, split.gap, child);
        let is_unseen = |code| matches!(&question.test, Test::Is { category, others } if code != *category && !others.contains(&code));
        match (question.test.route(cell), cell) {
            (Route::Child(_), Cell::Category(code)) if is_unseen(code) => {
                format!("{is}, which no training row here had. The answer is still “no”.")
            }
            (Route::Child(child), _) => format!("{is}, so it takes the branch “{}”.", answer(child)),
            (Route::Larger, _) => {
                let larger = answer(tree.larger_child(split) - split.children.start);
                format!("{is}, which no training row here was. It follows the branch with more rows, “{larger}”.")
            }
            (Route::Stay, _) => format!("{is}, which has no branch here. It stops, and takes this node's prediction."),
        }
    }
}
