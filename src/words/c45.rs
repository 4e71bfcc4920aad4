//! What there is to say of shared blanks, and of the charge for the cuts tried.

use super::arithmetic::{Term, Working, line, number, operator};
use super::{Gap, Names};
use crate::explain::Trial;
use crate::learn::split::charge;
use crate::message;
use crate::message::figures::rows;
use crate::message::{Joint, Message};
use crate::tree::{Node, Question, Sharing, Tree, Visit};

const SHARES_NAMED: usize = 6;

impl Names<'_> {
    pub(super) fn blanks_shared(&self, sharing: &Sharing) -> Message {
        message!("step-shares", rows = rows(sharing.blanks))
    }

    /// "27.3% “≤ 2.5” and 72.7% “> 2.5”".
    pub(super) fn shares(&self, question: &Question, gap: Gap, children: &[Node]) -> Message {
        let whole: f64 = children.iter().map(|child| child.weight).sum();
        let share = |(place, child): (usize, &Node)| {
            let answer = self.brief_answer(question, gap, place);
            message!("share-of-branch", share = self.wording.percent(child.weight / whole), answer)
        };
        let shares: Vec<Message> = children.iter().enumerate().filter(|it| it.1.rows > 0).map(share).collect();
        self.list(Joint::And, shares.into_iter(), SHARES_NAMED)
    }

    pub(super) fn on_c45(&self, trial: &Trial) -> Vec<Message> {
        let shared = trial.sharing.as_ref().filter(|sharing| sharing.blanks > 0.0).map(|sharing| {
            let shares = self.shares(&trial.asked.question, trial.asked.gap, &trial.children);
            message!("remark-shared", rows = rows(sharing.blanks), shares)
        });
        let charged = trial.cuts.filter(|&cuts| cuts > 1).map(|cuts| message!("remark-charge", cuts));
        shared.into_iter().chain(charged).collect()
    }

    /// Adds the lines that take a number column's charge off its gain, and returns what is left.
    pub(super) fn charged(&self, node: &Node, trial: &Trial, mut gain: f64, lines: &mut Vec<Working>) -> f64 {
        if let Some(cuts) = trial.cuts.filter(|&cuts| cuts > 1) {
            let charge = charge(cuts, node.size());
            let terms = vec![Term::Fraction { over: message!("log-of", number = cuts), under: rows(node.size()) }];
            lines.push(line(message!("charge-for-cuts", cuts), terms, self.wording.measure(charge)));
            let parts = self.operands(&[gain, charge], |pair| pair[0] - pair[1], gain - charge);
            gain -= charge;
            let terms = vec![number(&parts[0]), operator("−"), number(&parts[1])];
            lines.push(line(message!("gain-after-charge"), terms, self.wording.measure(gain)));
        }
        gain
    }

    /// What a node answers for a part of a row that was shared out from `fork`.
    pub fn part_of_row(&self, tree: &Tree, fork: usize, Visit { node, part, .. }: Visit) -> Message {
        let mut conditions = super::rules::Conditions::default();
        for (ancestor, child) in tree.way_to(node).into_iter().skip(tree.nodes[fork].depth as usize) {
            tree.nodes[ancestor].split.iter().for_each(|split| conditions.narrow(split, child, self));
        }
        let (share, conditions) = (self.wording.percent(part), conditions.message(self).unwrap_or("".into()));
        let (prediction, record) = (self.prediction(tree.nodes[node].prediction), self.record(&tree.nodes[node]));
        message!("part-of-row", share, conditions, prediction, record)
    }
}
