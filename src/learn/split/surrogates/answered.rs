//! Scores a column on the rows that answer it. Their gain counts for their share of the node's weight, so that a
//! column with many blanks is not favoured for having fewer rows to sort.

use super::blocks::Blocks;
use crate::learn::options::{Categories, Thresholds};
use crate::learn::split::candidate::{BestSoFar, Candidate};
use crate::learn::split::node::PreparedNode;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::splitter::Splitter;
use crate::learn::split::subsets::SubsetSearch;
use crate::table::Values;

impl Splitter {
    /// Offers the best question of `best`'s column, or with `keeps_all` every midpoint. Returns whether the column
    /// divides its answered rows.
    pub(in crate::learn::split) fn search_answered(
        &mut self,
        node: &PreparedNode,
        best: &mut BestSoFar,
        keeps_all: bool,
    ) -> bool {
        let Self { data, scoring, partition, histograms, groups, buffers, .. } = self;
        let (all, column, options) = (scoring.scanner(partition, node), best.column, &scoring.options);
        if let Values::Numbers(values) = &data.table.columns[column].values {
            let sorted = node.sorted.of(column, all.rows, values);
            let count = sorted.places.len();
            if count < 2 || sorted.value(0) == sorted.value(count - 1) {
                return false;
            }
            let blocks = Blocks::new(sorted, all.rows, scoring.width);
            return all.on_part((&blocks.total, count as i64), best, keeps_all, &mut |scanner, best| {
                if options.thresholds == Thresholds::Mean && !keeps_all {
                    return scanner.mean_threshold(values, options.on_threshold, buffers, best);
                }
                blocks.offer_cuts(scanner, best);
                true
            });
        }
        groups.find(data, column, &all, node.histogram.as_deref().zip(histograms.range(column)));
        groups.drop_blank();
        let mut total = vec![0; scoring.width];
        let count = (0..groups.len()).map(|group| groups.add_to(&mut total, group, 1)).sum();
        groups.len() > 1
            && all.on_part((&total, count), best, keeps_all, &mut |scanner, best| {
                if options.categories == Categories::OneHot {
                    scanner.one_against_the_rest(groups, best);
                } else if let Some(mut search) = SubsetSearch::start(scanner, groups, best.bar(), scoring.dividing) {
                    while !search.step(scanner, groups) {}
                    search.offer_best(scanner, groups, best);
                }
                true
            })
    }
}

impl Scanner<'_> {
    /// Searches `count` of the node's rows, which have this tally, as if they were all.
    fn on_part(
        &self,
        (total, count): (&[i64], i64),
        best: &mut BestSoFar,
        keeps_all: bool,
        search: &mut dyn FnMut(&Scanner, &mut BestSoFar) -> bool,
    ) -> bool {
        let part = Scanner { scorer: self.scorer.of_part(total), count, ..*self };
        let share = part.scorer.weight as f64 / self.scorer.weight as f64;
        let mut own = BestSoFar::new(if keeps_all { f64::INFINITY } else { self.scorer.tolerance() / share });
        own.expect(best.bar() / share);
        let divides = search(&part, &mut own);
        for Candidate { order, score, weight, kind, .. } in own.in_order() {
            best.offer(order, score * share, weight, kind);
        }
        divides
    }
}
