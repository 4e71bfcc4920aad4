//! A split's sums, with the node's own counts put into the formulas.

use super::figures::count;
use super::{Names, Term, Wording, Working, impurity_after};
use crate::explain::Trial;
use crate::learn::prune::Link;
use crate::learn::{Criterion, Impurity, entropy_of_shares};
use crate::tree::{Node, Prediction, Tree};

/// A longer sum ends in "…".
const MOST_TERMS: usize = 30;
const MOST_EXTRA_DECIMALS: u8 = 6;

fn number(text: impl Into<String>) -> Term {
    Term::Number { text: text.into() }
}

fn operator(text: &'static str) -> Term {
    Term::Operator { text }
}

fn fraction(over: u32, under: u32) -> Term {
    Term::Fraction { over: count(over as usize), under: count(under as usize) }
}

/// Puts `sign` before each part but, unless `leads`, the first.
fn series(sign: &'static str, leads: bool, parts: impl Iterator<Item = Vec<Term>>) -> Vec<Term> {
    let mut terms = Vec::new();
    for (place, part) in parts.take(MOST_TERMS + 1).enumerate() {
        terms.extend((leads || place > 0).then(|| operator(sign)));
        terms.extend(if place < MOST_TERMS { part } else { vec![operator("…")] });
    }
    terms
}

fn entropy_terms(parts: impl Iterator<Item = u32>, whole: u32) -> Vec<Term> {
    let log = |part: u32| Term::Log { over: count(part as usize), under: count(whole as usize) };
    series("−", true, parts.filter(|&part| part > 0).map(|part| vec![fraction(part, whole), log(part)]))
}

impl Names<'_> {
    fn line(&self, label: impl Into<String>, mut terms: Vec<Term>, result: f64) -> Working {
        terms.push(Term::Result { text: self.wording.measure(result) });
        Working { label: label.into(), terms, detail: false }
    }

    fn figure(&self, value: f64) -> Term {
        number(self.wording.measure(value))
    }

    /// The figures that go into a sum, with as many more decimals as a calculator needs to arrive at its result.
    fn operands(&self, values: &[f64], sum: impl Fn(&[f64]) -> f64, result: f64) -> Vec<String> {
        let texts = |more: u8| {
            let finer = Wording { decimals: self.wording.decimals.saturating_add(more), ..self.wording };
            values.iter().map(|&value| finer.measure(value)).collect::<Vec<_>>()
        };
        let adds_up = |texts: &Vec<String>| {
            let typed: Vec<f64> = texts.iter().map(|text| text.parse().unwrap_or(f64::NAN)).collect();
            self.wording.measure(sum(&typed)) == self.wording.measure(result)
        };
        (0..=MOST_EXTRA_DECIMALS).map(texts).find(adds_up).unwrap_or_else(|| texts(0))
    }

    fn impurity_line(&self, label: String, node: &Node) -> Working {
        let counts = node.counts.iter().copied().filter(|&count| count > 0);
        let squared = |part: u32| vec![Term::Squared { over: count(part as usize), under: count(node.rows as usize) }];
        let terms = match self.criterion.impurity() {
            Impurity::Gini => [vec![number("1")], series("−", true, counts.map(squared))].concat(),
            Impurity::Entropy => entropy_terms(counts, node.rows),
            Impurity::Error => vec![number("1"), operator("−"), fraction(counts.max().unwrap_or(0), node.rows)],
            Impurity::Variance => {
                let mean = if let Prediction::Mean(mean) = node.prediction {
                    self.wording.amount(mean)
                } else {
                    String::new()
                };
                let under = count(node.rows as usize);
                let sum = Term::Fraction { over: self.wording.measure(node.training_loss()), under: under.clone() };
                let distance = if mean.starts_with('-') { mean.replacen('-', "+ ", 1) } else { format!("− {mean}") };
                vec![Term::Fraction { over: format!("Σ (y {distance})²"), under }, operator("="), sum]
            }
        };
        self.line(label, terms, node.impurity)
    }

    pub fn arithmetic(&self, node: &Node, trial: &Trial) -> Vec<Working> {
        let Trial { posed, children, gain, .. } = trial;
        if self.wording.counts_only && !node.counts.is_empty() {
            return mistakes(node, children);
        }
        let mut lines = vec![self.impurity_line(self.impurity().to_owned(), node)];
        for (place, child) in children.iter().enumerate().take(MOST_TERMS) {
            let label = format!("{} ({})", self.impurity(), self.answer(&posed.question, posed.gap, place));
            lines.push(Working { detail: true, ..self.impurity_line(label, child) });
        }
        let impurities: Vec<f64> = children.iter().map(|child| child.impurity).collect();
        if self.criterion == Criterion::GiniUnweighted {
            let sum = |parts: &[f64]| parts.iter().sum();
            let parts = self.operands(&impurities, sum, sum(&impurities)).into_iter().map(|text| vec![number(text)]);
            lines.push(self.line("sum", series("+", false, parts), sum(&impurities)));
            return lines;
        }
        let (after, gain) = (impurity_after(node, children), super::tidy_gain(node, *gain));
        let weigh = |parts: &[f64]| {
            parts.iter().zip(children).map(|(part, child)| part * f64::from(child.rows)).sum::<f64>()
                / f64::from(node.rows)
        };
        let weighted =
            |(text, child): (String, &Node)| vec![fraction(child.rows, node.rows), operator("×"), number(text)];
        let parts = self.operands(&impurities, weigh, after).into_iter().zip(children).map(weighted);
        lines.push(self.line("after", series("+", false, parts), after));
        let parts = self.operands(&[node.impurity, after], |pair| pair[0] - pair[1], gain);
        lines.push(self.line("gain", series("−", false, parts.into_iter().map(|text| vec![number(text)])), gain));
        if self.criterion == Criterion::GainRatio {
            let sizes = children.iter().map(|child| child.rows);
            let spread = entropy_of_shares(sizes.clone().map(i64::from), node.rows.into());
            let parts = self.operands(&[gain, spread], |pair| pair[0] / pair[1], gain / spread);
            let ratio = Term::Fraction { over: parts[0].clone(), under: parts[1].clone() };
            lines.push(self.line("split entropy", entropy_terms(sizes, node.rows), spread));
            lines.push(self.line("gain ratio", vec![ratio], gain / spread));
        }
        lines
    }

    /// Why a branch has the alpha that it has.
    pub fn link_arithmetic(&self, tree: &Tree, link: &Link) -> Vec<Working> {
        let (node, root) = (&tree.nodes[link.node], &tree.nodes[0]);
        // Alphas are small, so they get at least two more decimals, and enough for three digits of their own.
        let leading_zeros = if super::is_no_gain(node, link.gain) { 0 } else { -libm::log10(link.alpha()) as u8 };
        let decimals = self.wording.decimals.saturating_add(2).max(leading_zeros.saturating_add(3));
        let finer = Self { wording: Wording { decimals, ..self.wording }, ..*self };
        let as_leaf = node.impurity * f64::from(node.rows) / f64::from(root.rows);
        let as_branch = super::tidy_gain(node, as_leaf - link.gain);
        let [leaf, branch] = [as_leaf, as_branch].map(|cost| finer.wording.measure(cost));
        let saved =
            Term::Fraction { over: format!("{leaf} − {branch}"), under: format!("{} − 1", count(link.leaves + 1)) };
        let cost = |node: &Node| vec![fraction(node.rows, root.rows), operator("×"), finer.figure(node.impurity)];
        let below = tree.depth_first().skip_while(|&other| other != link.node).map(|other| &tree.nodes[other]);
        let leaves = below.filter(|other| other.live_split().is_none()).take(link.leaves + 1);
        vec![
            finer.line("cost as a leaf", cost(node), as_leaf),
            finer.line(
                format!("cost of its {} leaves", count(link.leaves + 1)),
                series("+", false, leaves.map(cost)),
                as_branch,
            ),
            finer.line("alpha", vec![saved], link.alpha()),
        ]
    }
}

fn mistakes(node: &Node, children: &[Node]) -> Vec<Working> {
    let wrong = |node: &Node| node.training_loss() as usize;
    let line = |label: &str, terms: Vec<Term>, result: usize| Working {
        label: label.to_owned(),
        terms: [terms, vec![Term::Result { text: count(result) }]].concat(),
        detail: false,
    };
    let before =
        vec![number(count(node.rows as usize)), operator("−"), number(count(node.rows as usize - wrong(node)))];
    let after = series("+", false, children.iter().map(|child| vec![number(count(wrong(child)))]));
    vec![line("mistakes before", before, wrong(node)), line("mistakes after", after, children.iter().map(wrong).sum())]
}
