//! Chooses a winner's surrogates, and marks by them the child of each row that does not answer it.

use super::offers::{Asks, Offer, Ways};
use crate::learn::criterion::TIE_TOLERANCE;
use crate::learn::rpart::left_child;
use crate::learn::split::entry;
use crate::learn::split::node::PreparedNode;
use crate::learn::split::rows::Rows;
use crate::learn::split::splitter::Splitter;
use crate::table::{Cell, Column, Task, Values};
use crate::tree::{Question, Surrogate, Surrogates, Test};

const MOST_KEPT: usize = 5;
/// The mark of a row that joins neither child.
const STAYS: u32 = 2;

impl Splitter {
    /// Does for one column the sorting that dividing a node that was not searched would do for all in one go.
    pub fn sort_for_surrogates(&self, node: &PreparedNode, column: usize) {
        let column_of_table = &self.data.table.columns[column];
        if let (Values::Numbers(values), None) = (&column_of_table.values, column_of_table.answers()) {
            node.sorted.of(column, node.rows(&self.partition), values);
        }
    }

    /// The other rows are marked already. Gives the surrogates, and the question's score on its answered rows. Nothing
    /// for a choice by hand that gives the blanks a branch of their own.
    #[inline(never)]
    pub(in crate::learn::split) fn mark_by_surrogates(
        &mut self,
        node: &PreparedNode,
        question: &Question,
    ) -> Option<(Surrogates, f64)> {
        if matches!(question.test, Test::IsBlank | Test::Branches(_)) {
            return None;
        }
        let all = self.scoring.scanner(&self.partition, node);
        let (rows, column) = (all.rows, &self.data.table.columns[question.column]);
        let (signs, tallies) =
            signs_and_tallies(rows, column, &self.partition.moves[node.range.clone()], node.total.len());
        let weighed: Vec<i64> = signs.iter().zip(rows.weights).map(|(sign, weight)| sign * weight).collect();
        let weights = tallies.each_ref().map(|tally| all.scorer.weight_of(tally));
        let (answered, majority) = (weights[0] + weights[1], weights[0].max(weights[1]));
        let total: Vec<i64> = tallies[0].iter().zip(&tallies[1]).map(|(first, second)| first + second).collect();
        let gain = all.scorer.of_part(&total).gain(tallies.iter().map(|tally| &tally[..]));
        let sum = |tally: &[i64]| match self.scoring.task {
            Task::Classify => tally.iter().zip(0..).map(|(&weight, class)| weight as f64 * f64::from(class)).sum(),
            Task::Regress => tally[1] as f64,
        };
        let left = left_child(&question.test, [0, 1].map(|child| sum(&tallies[child]) / weights[child] as f64));
        let slack = (TIE_TOLERANCE * answered as f64) as i64;
        let signed = if weighed.is_empty() { &signs } else { &weighed };
        let ways = Ways { rows, signed, signs: &signs, slack, right: 1 - left };
        let surrogates = Surrogates {
            list: self.best_offers(node, question.column, &ways, (majority, answered)),
            heavier: ((weights[0] - weights[1]).abs() > slack).then_some(usize::from(weights[1] > weights[0])),
            majority: majority as f64 / answered as f64,
            left,
        };
        for place in (0..signs.len()).filter(|&place| signs[place] == 0) {
            let row = entry::row(self.partition.entries[node.range.start + place]) as u32;
            let child = surrogates.child_in_growth(&self.data.cells(row));
            self.partition.moves[node.range.start + place] = child.map_or(STAYS, |child| child as u32);
        }
        self.work = self.work.saturating_add(signs.len().saturating_mul(self.columns().len()));
        Some((surrogates, node.in_units(gain * (answered as f64 / node.weight as f64))))
    }

    fn best_offers(&self, node: &PreparedNode, asked: usize, ways: &Ways, weights: (i64, i64)) -> Vec<Surrogate> {
        let ((majority, answered), mut sums) = (weights, Default::default());
        let mut kept: Vec<(usize, Offer)> = Vec::new();
        for &index in self.columns().iter().filter(|&&index| index != asked) {
            let column = &self.data.table.columns[index];
            let to_beat = kept.get(MOST_KEPT - 1).map_or(majority, |(_, last)| last.agreement);
            let offer = match &column.values {
                Values::Numbers(_) if column.answers().is_some() => ways.of_answers(column),
                Values::Numbers(values) => ways.of_numbers(node.sorted.of(index, ways.rows, values), to_beat),
                Values::Categories { .. } => {
                    ways.of_categories(column, self.data.index.slots(&self.data.table, index), &mut sums)
                }
            };
            if let Some(offer) = offer.filter(|offer| offer.agreement > to_beat + ways.slack) {
                let beaten = kept.iter().position(|(_, other)| offer.agreement > other.agreement + ways.slack);
                kept.insert(beaten.unwrap_or(kept.len()), (index, offer));
                kept.truncate(MOST_KEPT);
            }
        }
        let write_out = |(column, Offer { asks, crosses, agreement }): (usize, Offer)| {
            let (test, gap) = match asks {
                Asks::Other(test) => (test, None),
                Asks::Between(low, high) => {
                    let column = &self.data.table.columns[column];
                    (self.scoring.options.on_threshold.between(column, (low, high), None), Some((low, high)))
                }
            };
            Surrogate {
                question: Question { column, test },
                gap,
                crosses,
                agreement: agreement as f64 / answered as f64,
            }
        };
        kept.into_iter().map(write_out).collect()
    }
}

/// 1 for each answered row that is marked for the first child, −1 for the second and 0 for the rest, and the tallies of
/// those two.
#[inline(never)]
fn signs_and_tallies(rows: Rows, column: &Column, marks: &[u32], width: usize) -> (Vec<i64>, [Vec<i64>; 2]) {
    let (mut tallies, is_always_answered) = ([vec![0; width], vec![0; width]], column.answers().is_some());
    let sign = |(place, &child): (usize, &u32)| {
        let is_answered = i64::from(is_always_answered || !matches!(column.cell(rows.row(place)), Cell::Blank));
        rows.add(&mut tallies[child as usize], place, is_answered);
        is_answered * (1 - 2 * i64::from(child))
    };
    (marks.iter().enumerate().map(sign).collect(), tallies)
}
