//! Scores a column on the rows that answer it. Their gain counts for their share of the node's weight, so that a
//! column with many blanks is not favoured for having fewer rows to sort.

use crate::learn::options::{Categories, Thresholds};
use crate::learn::sort::Point;
use crate::learn::split::candidate::{BestSoFar, Candidate};
use crate::learn::split::entry::Entry;
use crate::learn::split::node::PreparedNode;
use crate::learn::split::rows::Rows;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::scorer::Scorer;
use crate::learn::split::splitter::Splitter;
use crate::learn::split::subsets::SubsetSearch;
use crate::learn::split::thresholds::BlankSide;
use crate::table::{BLANK, Cell, Values};

/// Some of a node's rows, copied out so that they can be searched as a node without blanks.
#[derive(Default)]
pub struct AnsweredRows {
    entries: Vec<Entry>,
    weights: Vec<i64>,
    distances: Vec<i64>,
    total: Vec<i64>,
}

impl AnsweredRows {
    /// Nothing if there are too few to divide.
    #[inline(never)]
    fn gather<'a>(&'a mut self, node: &Scanner<'a>, places: &[u32]) -> Option<Scanner<'a>> {
        fn copy<T: Copy>(into: &mut Vec<T>, all: &[T], places: &[u32]) {
            into.clear();
            into.extend(places[..if all.is_empty() { 0 } else { places.len() }].iter().map(|&it| all[it as usize]));
        }
        (places.len() > 1).then_some(())?;
        copy(&mut self.entries, node.rows.entries, places);
        copy(&mut self.weights, node.rows.weights, places);
        copy(&mut self.distances, node.rows.distances, places);
        let rows = Rows { entries: &self.entries, weights: &self.weights, distances: &self.distances };
        if places.len() == node.rows.len() {
            return Some(Scanner { scorer: Scorer { ..node.scorer }, rows, ..*node });
        }
        node.tally_into(&mut self.total, places);
        Some(Scanner { scorer: node.scorer.of_part(&self.total), rows, ..*node })
    }
}

impl Splitter {
    /// Offers the best question of `best`'s column, or with `keeps_all` every midpoint. Returns whether the column
    /// divides its answered rows.
    pub(in crate::learn::split) fn search_answered(
        &mut self,
        node: &PreparedNode,
        best: &mut BestSoFar,
        keeps_all: bool,
    ) -> bool {
        let Self { data, scoring, partition, histograms, groups, buffers, answered, .. } = self;
        let (all, column) = (scoring.scanner(partition, node), best.column);
        let (asked, counted) = (&data.table.columns[column], node.histogram.as_deref().zip(histograms.range(column)));
        let is_answered = |&place: &u32| asked.cell(all.rows.row(place as usize)) != Cell::Blank;
        let (mut sorted, mut places) = (&[][..], Vec::new());
        let mut is_whole = false;
        match &asked.values {
            Values::Numbers(values) => {
                sorted = node.sorted.of(column, all.rows, values);
                places.extend(sorted.iter().map(|row| row.place));
            }
            Values::Categories { .. } => {
                groups.find(data, column, &all, counted);
                is_whole = groups.codes.last() != Some(&BLANK);
                places.extend((0..if is_whole { 0 } else { all.rows.len() as u32 }).filter(is_answered));
                groups.drop_blank();
            }
        }
        let part = answered.gather(&all, &places);
        let Some(scanner) = is_whole.then_some(&all).or(part.as_ref()) else { return false };
        let share = scanner.scorer.weight as f64 / all.scorer.weight as f64;
        let mut own = BestSoFar::new(if keeps_all { f64::INFINITY } else { all.scorer.tolerance() / share });
        own.expect(best.bar() / share);
        let divides = match &asked.values {
            Values::Numbers(values) if scoring.options.thresholds == Thresholds::Mean && !keeps_all => {
                scanner.mean_threshold(values, scoring.options.on_threshold, buffers, &mut own)
            }
            Values::Numbers(_) => {
                let run: Vec<Point> =
                    (0..).zip(sorted).map(|(place, it)| Point { value: it.rank.into(), place }).collect();
                let (side, mut first) = (BlankSide { child: None, in_first: 0 }, vec![0; scoring.width]);
                scanner.cuts_within(&run, 0, side, &mut first, &mut own);
                sorted[0].rank < sorted[sorted.len() - 1].rank
            }
            Values::Categories { .. } if groups.len() < 2 => false,
            Values::Categories { .. } => {
                if scoring.options.categories == Categories::OneHot {
                    scanner.one_against_the_rest(groups, &mut own);
                } else if let Some(mut search) = SubsetSearch::start(scanner, groups, own.bar(), scoring.dividing) {
                    while !search.step(scanner, groups) {}
                    search.offer_best(scanner, groups, &mut own);
                }
                true
            }
        };
        for Candidate { order, score, weight, kind, .. } in own.in_order() {
            best.offer(order, score * share, weight, kind);
        }
        divides
    }
}
