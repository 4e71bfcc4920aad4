//! Chooses a winner's surrogates, and marks by them the child of each row that does not answer it.

use super::offers::{Asks, Offer, Sides, Ways};
use crate::learn::criterion::TIE_TOLERANCE;
use crate::learn::options::Blanks;
use crate::learn::rpart::left_child;
use crate::learn::split::node::PreparedNode;
use crate::learn::split::splitter::Splitter;
use crate::table::{Task, Values};
use crate::tree::{Question, Surrogate, Surrogates, Test};

const MOST_KEPT: usize = 5;
/// The mark of a row that joins neither child.
const STAYS: u32 = 2;

impl Splitter {
    /// Gives the surrogates, and the question's score on its answered rows. Nothing where there are to be none, as for
    /// a choice by hand that gives the blanks a branch of their own.
    pub(in crate::learn::split) fn mark_with_surrogates(
        &mut self,
        node: &PreparedNode,
        question: &Question,
    ) -> Option<(Surrogates, f64)> {
        if self.scoring.options.blanks != Blanks::Surrogates
            || matches!(question.test, Test::IsBlank | Test::Branches(_))
        {
            return None;
        }
        let all = self.scoring.scanner(&self.partition, node);
        let (rows, column) = (all.rows, &self.data.table.columns[question.column]);
        let (mut signed, mut tallies) = (vec![0; rows.len()], [vec![0; node.total.len()], vec![0; node.total.len()]]);
        for (place, signed) in signed.iter_mut().enumerate() {
            if let Some(child) = question.test.answer(column.cell(rows.row(place))) {
                *signed = rows.weight(place) * (1 - 2 * child as i64);
                rows.add(&mut tallies[child], place, 1);
            }
        }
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
        let ways = Ways { rows, signed: &signed, slack, right: 1 - left };
        let surrogates = Surrogates {
            list: self.best_offers(node, question.column, &ways, (majority, answered)),
            heavier: ((weights[0] - weights[1]).abs() > slack).then_some(usize::from(weights[1] > weights[0])),
            majority: majority as f64 / answered as f64,
            left,
        };
        let mark = |(place, &signed): (usize, &i64)| match signed {
            0 => surrogates.child_in_growth(&self.data.cells(rows.row(place) as u32)).map_or(STAYS, |it| it as u32),
            _ => u32::from(signed < 0),
        };
        let marks: Vec<u32> = signed.iter().enumerate().map(mark).collect();
        self.partition.moves[node.range.clone()].copy_from_slice(&marks);
        self.work = self.work.saturating_add(marks.len().saturating_mul(self.columns().len()));
        Some((surrogates, node.in_units(gain * (answered as f64 / node.weight as f64))))
    }

    fn best_offers(&self, node: &PreparedNode, asked: usize, ways: &Ways, weights: (i64, i64)) -> Vec<Surrogate> {
        let ((majority, answered), mut tallies) = (weights, Vec::new());
        let mut kept: Vec<(usize, Offer)> = Vec::new();
        for &index in self.columns().iter().filter(|&&index| index != asked) {
            let column = &self.data.table.columns[index];
            let offer = match &column.values {
                Values::Numbers(_) if column.answers().is_some() => ways.of_answers(column),
                Values::Numbers(values) => ways.of_numbers(node.sorted.of(index, ways.rows, values)),
                Values::Categories { codes, labels } => {
                    tallies.resize(tallies.len().max(labels.len()), Sides::default());
                    ways.of_categories(codes, &mut tallies)
                }
            };
            if let Some(offer) = offer.filter(|offer| offer.agreement > majority + ways.slack) {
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
                    let gap = [low, high].map(|place| column.as_numbers()[ways.rows.row(place as usize)]).into();
                    (self.scoring.options.on_threshold.between(column, gap, None), Some(gap))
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
