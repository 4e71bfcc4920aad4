//! A split's sums, with the node's own counts put into the formulas.

use super::figures::count;
use super::{Names, Term, Working, impurity_after};
use crate::explain::Trial;
use crate::learn::prune::Link;
use crate::learn::{Criterion, Impurity, entropy_of_shares};
use crate::tree::{Node, Prediction};

/// A longer sum ends in "…".
const MOST_TERMS: usize = 30;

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
        if self.criterion == Criterion::GiniUnweighted {
            let terms = series("+", false, children.iter().map(|child| vec![self.figure(child.impurity)]));
            lines.push(self.line("sum", terms, children.iter().map(|child| child.impurity).sum()));
            return lines;
        }
        let weighted = |child: &Node| vec![fraction(child.rows, node.rows), operator("×"), self.figure(child.impurity)];
        let after = impurity_after(node, children);
        lines.push(self.line("after", series("+", false, children.iter().map(weighted)), after));
        lines.push(self.line(
            "gain",
            vec![self.figure(node.impurity), operator("−"), self.figure(after)],
            super::tidy_gain(node, *gain),
        ));
        if self.criterion == Criterion::GainRatio {
            let sizes = children.iter().map(|child| child.rows);
            let spread = entropy_of_shares(sizes.clone().map(i64::from), node.rows.into());
            let [over, under] = [*gain, spread].map(|value| self.wording.measure(value));
            lines.push(self.line("split entropy", entropy_terms(sizes, node.rows), spread));
            lines.push(self.line("gain ratio", vec![Term::Fraction { over, under }], gain / spread));
        }
        lines
    }

    /// Why a branch has the alpha that it has.
    pub fn link_arithmetic(&self, node: &Node, root: &Node, link: &Link) -> Vec<Working> {
        let finer = Self {
            wording: super::Wording { decimals: self.wording.decimals.saturating_add(2), ..self.wording },
            ..*self
        };
        let as_leaf = node.impurity * f64::from(node.rows) / f64::from(root.rows);
        let as_branch = super::tidy_gain(node, as_leaf - link.gain);
        let [leaf, branch] = [as_leaf, as_branch].map(|cost| finer.wording.measure(cost));
        let saved =
            Term::Fraction { over: format!("{leaf} − {branch}"), under: format!("{} − 1", count(link.leaves + 1)) };
        vec![
            finer.line(
                "cost as a leaf",
                vec![fraction(node.rows, root.rows), operator("×"), finer.figure(node.impurity)],
                as_leaf,
            ),
            finer.line(
                format!("cost of its {} leaves", count(link.leaves + 1)),
                vec![number(format!("Σ share × {}", self.impurity()))],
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
