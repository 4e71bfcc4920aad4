//! A split's sums, with the node's own counts put into the formulas.

use serde::Serialize;
use tsify::Tsify;

use super::{Merit, Names};
use crate::explain::Trial;
use crate::learn::c45::CLOSE;
use crate::learn::prune::Link;
use crate::learn::{Criterion, Impurity, TIE_TOLERANCE, entropy_of_shares};
use crate::message;
use crate::message::Message;
use crate::message::figures::{Wording, exact, rows};
use crate::tree::{Node, Prediction, Tree};

/// A longer sum ends in "…".
const MOST_TERMS: usize = 30;
const MOST_EXTRA_DECIMALS: u8 = 6;

/// One line of arithmetic: "`label` = `terms`".
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
pub struct Working {
    pub label: Message,
    pub terms: Vec<Term>,
    /// It works out one child's impurity, and may be folded away.
    pub detail: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Term {
    Number {
        text: Message,
    },
    Operator {
        text: &'static str,
    },
    Fraction {
        over: Message,
        under: Message,
    },
    /// (over / under)².
    Squared {
        over: Message,
        under: Message,
    },
    /// log₂(over / under).
    Log {
        over: Message,
        under: Message,
    },
    /// e to this power.
    Exponential {
        text: Message,
    },
    /// What the line comes to. It follows an equals sign.
    Result {
        text: Message,
    },
}

/// The children's impurities, each weighted by its share of the weight.
pub(super) fn impurity_after(node: &Node, children: &[Node]) -> f64 {
    children.iter().map(|child| child.impurity * child.weight).sum::<f64>() / node.weight
}

pub(super) fn is_no_gain(node: &Node, gain: f64) -> bool {
    gain.abs() <= TIE_TOLERANCE * node.impurity
}

/// What rounding leaves of a zero is shown as zero.
pub fn tidy_gain(node: &Node, gain: f64) -> f64 {
    if is_no_gain(node, gain) { 0.0 } else { gain }
}

pub(super) fn number(text: impl Into<Message>) -> Term {
    Term::Number { text: text.into() }
}

pub(super) fn operator(text: &'static str) -> Term {
    Term::Operator { text }
}

pub(super) fn fraction(over: impl Into<Message>, under: impl Into<Message>) -> Term {
    Term::Fraction { over: over.into(), under: under.into() }
}

pub(super) fn line(label: Message, mut terms: Vec<Term>, result: impl Into<Message>) -> Working {
    terms.push(Term::Result { text: result.into() });
    Working { label, terms, detail: false }
}

/// Puts `sign` before each part but, unless `leads`, the first.
pub(super) fn series(sign: &'static str, leads: bool, parts: impl Iterator<Item = Vec<Term>>) -> Vec<Term> {
    let mut terms = Vec::new();
    for (place, part) in parts.take(MOST_TERMS + 1).enumerate() {
        terms.extend((leads || place > 0).then(|| operator(sign)));
        terms.extend(if place < MOST_TERMS { part } else { vec![operator("…")] });
    }
    terms
}

impl Names<'_> {
    /// Whether a node's sums speak of mistakes alone. Where rows have weights, mistakes could not show why a split wins.
    pub fn counts_mistakes(&self, node: &Node) -> bool {
        self.wording.counts_only && !node.counts.is_empty() && !self.weighs_classes(node)
    }

    /// Whether some rows of a node weigh more than others, beyond being there only in part.
    pub(super) fn weighs_classes(&self, node: &Node) -> bool {
        let differs = |(weight, size): (f64, f64)| (weight - size).abs() > CLOSE * size;
        node.weighs_classes() && (node.fractions.is_none() || node.class_weights().zip(node.class_sizes()).any(differs))
    }

    /// A count of rows, or a weight. That goes into further sums, so it has a decimal more than they do.
    fn weight(&self, weight: f64) -> Message {
        let finer = Wording { decimals: self.wording.decimals.saturating_add(1), ..self.wording };
        if weight.fract() == 0.0 { Message::Count(weight) } else { exact(finer.as_typed(weight)) }
    }

    fn share(&self, part: f64, whole: f64) -> Term {
        fraction(self.weight(part), self.weight(whole))
    }

    fn entropy_terms(&self, parts: impl Iterator<Item = f64>, whole: f64) -> Vec<Term> {
        let log = |part: f64| Term::Log { over: self.weight(part), under: self.weight(whole) };
        series("−", true, parts.filter(|&part| part > 0.0).map(|part| vec![self.share(part, whole), log(part)]))
    }

    /// What each class of a node weighs: its rows times the weight of one.
    fn weight_lines(&self, node: &Node) -> Vec<Working> {
        let classes = self.data.classes().iter().zip(node.class_sizes()).zip(&node.weight_by_class);
        let weigh = |((class, rows), &weight): ((&String, f64), &f64)| {
            let terms = vec![number(self.weight(rows)), operator("×"), number(self.weight(weight / rows))];
            line(message!("weight-of-class", class = self.text(class)), terms, self.weight(weight))
        };
        classes.filter(|&(_, &weight)| weight > 0.0 && self.weighs_classes(node)).take(MOST_TERMS).map(weigh).collect()
    }

    /// The figures that go into a sum, with as many more decimals as a calculator needs to arrive at its result.
    pub(super) fn operands(&self, values: &[f64], sum: impl Fn(&[f64]) -> f64, result: f64) -> Vec<Message> {
        let finer = |more: u8| Wording { decimals: self.wording.decimals.saturating_add(more), ..self.wording };
        let adds_up = |wording: &Wording| {
            let typed: Vec<f64> = values.iter().map(|&value| wording.as_typed(value)).collect();
            self.wording.measure(sum(&typed)) == self.wording.measure(result)
        };
        let wording = (0..=MOST_EXTRA_DECIMALS).map(finer).find(adds_up).unwrap_or(self.wording);
        values.iter().map(|&value| wording.measure(value)).collect()
    }

    fn impurity_line(&self, label: Message, node: &Node) -> Working {
        let weights = node.class_weights().filter(|&weight| weight > 0.0);
        let squared = |part: f64| vec![Term::Squared { over: self.weight(part), under: self.weight(node.weight) }];
        let terms = match (node.shown_prediction(), self.criterion.impurity()) {
            (Prediction::Mean(mean), _) => {
                let (sign, mean) = (if mean < 0.0 { "+" } else { "−" }, self.wording.amount(mean.abs()));
                let sum = fraction(self.wording.measure(node.training_loss()), self.weight(node.size()));
                vec![fraction(message!("sum-of-squares", sign, mean), self.weight(node.size())), operator("="), sum]
            }
            (_, Impurity::Entropy) => self.entropy_terms(weights, node.weight),
            (_, Impurity::Error) => {
                vec![number("1"), operator("−"), self.share(weights.fold(0.0, f64::max), node.weight)]
            }
            _ => [vec![number("1")], series("−", true, weights.map(squared))].concat(),
        };
        line(label, terms, self.wording.measure(node.impurity))
    }

    pub fn arithmetic(&self, node: &Node, trial: &Trial) -> Vec<Working> {
        if self.counts_mistakes(node) {
            return mistakes(node, &trial.children);
        }
        let measure = |value: f64| self.wording.measure(value);
        let (part, answered) = trial.answered.as_deref().map_or((node, trial), |(part, answered)| (part, answered));
        let (mut lines, mut gain) = (self.gain_lines(part, answered), tidy_gain(part, answered.gain));
        if trial.answered.is_some() {
            let (share, score) = (part.weight / node.weight, tidy_gain(node, trial.score));
            let before = self.operands(&[gain], |gain| gain[0] * share, score).remove(0);
            let terms = vec![self.share(part.weight, node.weight), operator("×"), number(before)];
            lines.push(line(message!("measure-gain-of-all"), terms, measure(score)));
            gain = score;
        }
        let gain = self.charged(node, trial, gain, &mut lines);
        if self.merit() == Merit::GainRatio && gain >= 0.0 {
            let sizes = answered.children.iter().map(|child| child.weight).chain([node.weight - part.weight]);
            let spread = entropy_of_shares(sizes.clone(), node.weight);
            let parts = self.operands(&[gain, spread], |pair| pair[0] / pair[1], gain / spread);
            lines.push(line(
                message!("measure-split-entropy"),
                self.entropy_terms(sizes, node.weight),
                measure(spread),
            ));
            lines.push(line(
                message!("measure-gain-ratio"),
                vec![fraction(&parts[0], &parts[1])],
                measure(gain / spread),
            ));
        }
        lines
    }

    /// From the node's impurity to the gain, or to the unweighted sum.
    fn gain_lines(&self, node: &Node, Trial { asked, children, gain, .. }: &Trial) -> Vec<Working> {
        let measure = |value: f64| self.wording.measure(value);
        let mut lines = self.weight_lines(node);
        lines.push(self.impurity_line(self.impurity(), node));
        for (place, child) in children.iter().enumerate().take(MOST_TERMS) {
            let answer = self.brief_answer(&asked.question, asked.gap, place);
            let label = message!("impurity-of-child", impurity = self.impurity(), answer);
            lines.push(Working { detail: true, ..self.impurity_line(label, child) });
        }
        let impurities: Vec<f64> = children.iter().map(|child| child.impurity).collect();
        if self.criterion == Criterion::GiniUnweighted {
            let sum = |parts: &[f64]| parts.iter().sum();
            let parts = self.operands(&impurities, sum, sum(&impurities)).into_iter().map(|text| vec![number(text)]);
            lines.push(line(message!("measure-sum"), series("+", false, parts), measure(sum(&impurities))));
            return lines;
        }
        let (after, gain) = (impurity_after(node, children), tidy_gain(node, *gain));
        let weigh = |parts: &[f64]| {
            parts.iter().zip(children).map(|(part, child)| part * child.weight).sum::<f64>() / node.weight
        };
        let weighted =
            |(text, child): (Message, &Node)| vec![self.share(child.weight, node.weight), operator("×"), number(text)];
        let parts = self.operands(&impurities, weigh, after).into_iter().zip(children).map(weighted);
        lines.push(line(message!("measure-after"), series("+", false, parts), measure(after)));
        let parts = self.operands(&[node.impurity, after], |pair| pair[0] - pair[1], gain).into_iter();
        lines.push(line(
            message!("measure-gain"),
            series("−", false, parts.map(|text| vec![number(text)])),
            measure(gain),
        ));
        lines
    }

    /// Why a branch has the alpha that it has.
    pub fn link_arithmetic(&self, tree: &Tree, link: &Link) -> Vec<Working> {
        let (node, root, leaves) = (&tree.nodes[link.node], &tree.nodes[0], link.leaves + 1);
        // Alphas are small, so they get at least two more decimals, and enough for three digits of their own.
        let leading_zeros = if is_no_gain(node, link.gain) { 0 } else { -libm::log10(link.alpha()) as u8 };
        let decimals = self.wording.decimals.saturating_add(2).max(leading_zeros.saturating_add(3));
        let measure = |value: f64| Wording { decimals, ..self.wording }.measure(value);
        let as_leaf = node.impurity * node.weight / root.weight;
        let as_branch = tidy_gain(node, as_leaf - link.gain);
        let minus = |first: Message, second: Message| message!("minus", first, second);
        let saved = fraction(minus(measure(as_leaf), measure(as_branch)), minus(leaves.into(), "1".into()));
        let cost =
            |node: &Node| vec![self.share(node.weight, root.weight), operator("×"), number(measure(node.impurity))];
        let below = tree.depth_first().skip_while(|&other| other != link.node).map(|other| &tree.nodes[other]);
        let costs = below.filter(|other| other.live_split().is_none()).take(leaves).map(cost);
        vec![
            line(message!("cost-as-leaf"), cost(node), measure(as_leaf)),
            line(message!("cost-as-branch", leaves), series("+", false, costs), measure(as_branch)),
            line(message!("measure-alpha"), vec![saved], measure(link.alpha())),
        ]
    }
}

fn mistakes(node: &Node, children: &[Node]) -> Vec<Working> {
    let wrong = |node: &Node| rows(node.training_loss());
    let before = vec![number(rows(node.size())), operator("−"), number(rows(node.size() - node.training_loss()))];
    let after = series("+", false, children.iter().map(|child| vec![number(wrong(child))]));
    vec![
        line(message!("mistakes-before"), before, wrong(node)),
        line(message!("mistakes-after"), after, rows(children.iter().map(Node::training_loss).sum())),
    ]
}
