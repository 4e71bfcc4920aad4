//! The rules of growth, written as plainly as possible and sharing no logic with the engine.
//! Every question is tried by dealing out the node's rows afresh.

mod questions;
pub mod scores;

use espalier::learn::{ClassWeights, Criterion, Dataset, LeafTies, Options};
use espalier::tree::{Node, Prediction, Split, Stop, Tree};

pub use questions::{Asked, Candidate};

pub const TOLERANCE: f64 = 1e-12;

pub struct Learner<'a> {
    pub data: &'a Dataset,
    pub options: Options,
    /// The tree's training rows.
    pub rows: &'a [u32],
    /// By row of the table, class weights included.
    pub weights: Vec<f64>,
    /// Of divisions that tie any may win. Given a column and a node's rows, this names the first group of the one to take.
    pub preferred_group: &'a dyn Fn(usize, &[u32]) -> Vec<u32>,
    /// Every division of so many categories is tried. Of more, the preferred one must be as good as each cut of their
    /// lines, and as each division that one move turns it into.
    pub tries_all_up_to: usize,
}

/// A node that would split if its turn came.
struct Waiting {
    node: usize,
    winner: Candidate,
    children: Vec<Vec<u32>>,
    asked: Vec<Asked>,
}

impl<'a> Learner<'a> {
    pub fn new(data: &'a Dataset, options: Options, rows: &'a [u32]) -> Self {
        let count = |class: usize| rows.iter().filter(|&&row| data.truth(row) == class as f64).count();
        let counts: Vec<usize> = (0..data.classes().len()).map(count).collect();
        let present = counts.iter().filter(|&&count| count > 0).count();
        let weight = |class: usize| match &options.class_weights {
            ClassWeights::None => 1.0,
            ClassWeights::Balanced => rows.len() as f64 / present as f64 / counts[class] as f64,
            ClassWeights::InOrder(weights) => weights[class],
            ClassWeights::Named(named) => named.iter().find(|it| it.0 == data.classes()[class]).map_or(1.0, |it| it.1),
        };
        let weights = (0..data.table.rows as u32).map(|row| weight(data.truth(row) as usize)).collect();
        Self { data, options, rows, weights, preferred_group: &|_, _| Vec::new(), tries_all_up_to: 12 }
    }

    pub fn fit(&self) -> Tree {
        let (mut nodes, mut waiting, mut leaves) = (Vec::new(), Vec::new(), 1);
        self.add(&mut nodes, &mut waiting, None, self.rows, Vec::new());
        while !waiting.is_empty() {
            let turn = if self.options.max_leaves.is_some() { most_gainful(&nodes, &waiting) } else { 0 };
            let Waiting { node, winner, children, mut asked } = waiting.remove(turn);
            if self.options.max_leaves.is_some_and(|most| leaves + children.len() - 1 > most as usize) {
                nodes[node].stop = Some(Stop::MaxLeaves);
                continue;
            }
            leaves += children.len() - 1;
            let question = winner.question.unwrap();
            asked.push(Asked::of(&question));
            let places = nodes.len()..nodes.len() + children.len();
            nodes[node].split = Some(Split { gain: winner.gain, ..Split::new(question, places) });
            children.iter().for_each(|rows| self.add(&mut nodes, &mut waiting, Some(node), rows, asked.clone()));
        }
        let mut tree = Tree { nodes };
        prune(&mut tree, self.options.ccp_alpha);
        tree
    }

    fn add(
        &self,
        nodes: &mut Vec<Node>,
        waiting: &mut Vec<Waiting>,
        parent: Option<usize>,
        rows: &[u32],
        asked: Vec<Asked>,
    ) {
        let depth = parent.map_or(0, |parent| nodes[parent].depth + 1);
        let truths = self.truths(rows);
        let impurity = scores::impurity(self.options.criterion, &truths);
        let of_class = |class: usize| truths.iter().copied().filter(|row| row.0 == class as f64).collect::<Vec<_>>();
        let classes: Vec<_> = (0..self.data.classes().len()).map(of_class).collect();
        let counts = classes.iter().map(|class| class.len() as u32).collect();
        let weight_by_class: Vec<f64> = classes.iter().map(|class| scores::weight(class)).collect();
        let (weight, most) = (scores::weight(&truths), weight_by_class.iter().copied().fold(0.0, f64::max));
        let mut commonest = (0..classes.len()).filter(|&class| weight_by_class[class] >= most - TOLERANCE * weight);
        let prediction = match (self.options.criterion, self.options.leaf_ties) {
            (Criterion::Variance, _) => Prediction::Mean(truths[0].0 + scores::mean_offset(&truths)),
            (_, LeafTies::First) => Prediction::Class(commonest.next().unwrap()),
            (_, LeafTies::Last) => Prediction::Class(commonest.next_back().unwrap()),
        };
        let too_little = |gain: f64| self.options.min_gain.is_some_and(|least| gain <= least + TOLERANCE * impurity);
        let stop = if truths.iter().all(|row| row.0 == truths[0].0) {
            Some(Stop::Pure)
        } else if self.options.max_depth == Some(depth) {
            Some(Stop::MaxDepth)
        } else if rows.len() < self.options.min_split as usize {
            Some(Stop::MinSplit)
        } else {
            match self.winner(rows, &asked) {
                None => Some(Stop::NoCandidate),
                Some(Candidate { question: None, .. }) => Some(Stop::DividesNothing),
                Some(winner) if too_little(winner.gain) => Some(Stop::MinGain),
                Some(winner) => {
                    let children = self.deal(winner.question.as_ref().unwrap(), rows);
                    waiting.push(Waiting { node: nodes.len(), winner, children, asked });
                    None
                }
            }
        };
        let rows = rows.len() as u32;
        nodes.push(Node {
            fractions: None,
            parent,
            depth,
            rows,
            counts,
            weight,
            weight_by_class,
            prediction,
            impurity,
            split: None,
            stop,
        });
    }

    pub fn truths(&self, rows: &[u32]) -> Vec<(f64, f64)> {
        rows.iter().map(|&row| (self.data.truth(row), self.weights[row as usize])).collect()
    }

    fn winner(&self, rows: &[u32], asked: &[Asked]) -> Option<Candidate> {
        let slack = TOLERANCE * scores::impurity(self.options.criterion, &self.truths(rows));
        let by_column = self.data.features.iter().map(|&column| self.candidates(column, rows, asked));
        if self.options.criterion != Criterion::GainRatio {
            return first_best(by_column.flatten().collect(), |candidate| candidate.score, slack);
        }
        let mut bests: Vec<Candidate> = by_column.filter_map(|all| first_best(all, |one| one.gain, slack)).collect();
        let gains: Vec<f64> = bests.iter().filter(|best| best.question.is_some()).map(|best| best.gain).collect();
        let average = gains.iter().sum::<f64>() / gains.len().max(1) as f64;
        bests.retain(|best| best.gain >= average - slack);
        first_best(bests, |best| best.ratio, slack)
    }
}

fn first_best<T>(items: Vec<T>, score: impl Fn(&T) -> f64, slack: f64) -> Option<T> {
    let best = items.iter().map(&score).fold(f64::NEG_INFINITY, f64::max);
    items.into_iter().find(|item| score(item) >= best - slack)
}

fn most_gainful(nodes: &[Node], waiting: &[Waiting]) -> usize {
    let worth = |one: &Waiting| one.winner.gain * nodes[one.node].weight;
    let slack = |one: &Waiting| TOLERANCE * nodes[one.node].impurity * nodes[one.node].weight;
    let best = waiting.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap();
    waiting.iter().position(|one| worth(one) >= worth(best) - slack(best).max(slack(one))).unwrap()
}

/// Cuts the weakest link, again and again, while it costs `alpha` or less.
fn prune(tree: &mut Tree, alpha: f64) {
    let risk = |node: &Node, all: f64| node.impurity * node.weight / all;
    while alpha > 0.0 && tree.nodes[0].stop.is_none() {
        let all = tree.nodes[0].weight;
        let cost = |node: usize| {
            let (mut leaves, mut stack) = (Vec::new(), vec![node]);
            while let Some(next) = stack.pop() {
                stack.extend(tree.nodes[next].children());
                leaves.extend(tree.nodes[next].stop.map(|_| risk(&tree.nodes[next], all)));
            }
            (risk(&tree.nodes[node], all) - leaves.iter().sum::<f64>()) / (leaves.len() - 1) as f64
        };
        let links = tree.steps().into_iter().map(|node| (cost(node), node));
        let cheap = links.filter(|&(cost, node)| cost <= alpha + TOLERANCE * risk(&tree.nodes[node], all));
        let Some((_, weakest)) = cheap.min_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        tree.nodes[weakest].stop = Some(Stop::Pruned);
    }
}
