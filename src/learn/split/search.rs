//! Takes a node through its columns, each by its own method, with a chance to pause after each.

use std::rc::Rc;

use super::asked::AskedAbove;
use super::c45;
use super::candidate::{BestSoFar, Candidate};
use super::node::PreparedNode;
use super::ranking::{Ranked, rank};
use super::shared::in_whole_node;
use super::splitter::Splitter;
use super::subsets::SubsetSearch;
use crate::learn::criterion::Criterion;
use crate::learn::options::{Blanks, Categories, Thresholds};
use crate::table::Values;

/// How far the search of a node has come. Until it is over, its splitter may search no other node.
pub struct NodeSearch {
    columns: Rc<[usize]>,
    /// How many of them are finished.
    done: usize,
    asked: Option<AskedAbove>,
    best: BestSoFar,
    /// The best of each finished column, where that is wanted. `best` then starts afresh for each.
    column_bests: Option<Vec<Candidate>>,
    /// The current column's, if it was left half searched.
    subsets: Option<SubsetSearch>,
}

impl NodeSearch {
    /// Whether it finds each column's best, so that it can be [`Splitter::ranked`].
    pub fn is_by_column(&self) -> bool {
        self.column_bests.is_some()
    }
}

impl Splitter {
    /// Starts to look for the question that the algorithm picks among some of the splitter's columns, which rise.
    pub fn start_search(&mut self, node: &PreparedNode, columns: Rc<[usize]>, asked: Option<AskedAbove>) -> NodeSearch {
        let options = &self.scoring.options;
        self.start(node, columns, asked, options.criterion == Criterion::GainRatio || options.nodes_own_rows())
    }

    pub fn start(
        &mut self,
        node: &PreparedNode,
        columns: Rc<[usize]>,
        asked: Option<AskedAbove>,
        by_column: bool,
    ) -> NodeSearch {
        let scanner = self.scoring.scanner(&self.partition, node);
        let mut best = BestSoFar::new(scanner.scorer.tolerance());
        if let Some(screen) = &mut self.screen {
            let sure_score = screen.run(&self.data, node, &scanner, &columns);
            if !by_column {
                best.expect(sure_score);
            }
        }
        NodeSearch { columns, done: 0, asked, best, column_bests: by_column.then(Vec::new), subsets: None }
    }

    /// Searches on until a pause is due. Returns whether the search is over.
    pub fn go_on(&mut self, node: &PreparedNode, search: &mut NodeSearch) -> bool {
        if self.scoring.options.blanks == Blanks::Surrogates {
            return self.go_on_with_answered(node, search);
        }
        if !self.scoring.options.nodes_own_rows() {
            return self.go_on_with_all_rows(node, search);
        }
        if let Some(&column) = search.columns.get(search.done) {
            search.column_bests.get_or_insert_default().extend(self.best_apart(node, column, search.asked.clone()));
            (search.done, self.work) = (search.done + 1, self.work.saturating_add(node.range.len()));
        }
        search.done == search.columns.len()
    }

    /// A column's best question, where a blank is an answer like any other.
    pub(super) fn best_of_all_rows(
        &mut self,
        node: &PreparedNode,
        column: usize,
        asked: Option<AskedAbove>,
    ) -> Option<Candidate> {
        let mut search = self.start(node, [column].into(), asked, true);
        while !self.go_on_with_all_rows(node, &mut search) {}
        search.column_bests?.pop()
    }

    fn go_on_with_all_rows(&mut self, node: &PreparedNode, search: &mut NodeSearch) -> bool {
        let Self { data, scoring, partition, known, screen, histograms, groups, buffers, work, .. } = self;
        let NodeSearch { columns, done, asked, best, column_bests, subsets } = search;
        let (scanner, options) = (scoring.scanner(partition, node), &scoring.options);
        while let Some(&column) = columns.get(*done) {
            if let Some(subset_search) = subsets {
                *work = work.saturating_add(subset_search.cost_of_step(&scanner, groups));
                if subset_search.step(&scanner, groups) {
                    subset_search.offer_best(&scanner, groups, best);
                    *subsets = None;
                }
            } else {
                *work = work.saturating_add(scanner.rows.len());
                best.column = column;
                let divides = match (&data.table.columns[column].values, options.thresholds) {
                    (Values::Numbers(sets), _) if data.table.columns[column].answers().is_some() => {
                        scanner.each_answer(sets, data.table.columns[column].named_values().len(), best)
                    }
                    (Values::Numbers(values), Thresholds::Mean) => {
                        scanner.mean_threshold(values, options.on_threshold, buffers, best)
                    }
                    (Values::Numbers(values), Thresholds::Midpoints | Thresholds::Observed) => {
                        match screen.as_mut().filter(|screen| screen.is_screened()) {
                            Some(screen) => screen.offer_thresholds(&scanner, column, values, best),
                            None => scanner.every_threshold(values, buffers, best),
                        }
                        asked.is_none() || scanner.varies(values)
                    }
                    (Values::Categories { .. }, _) => {
                        groups.find(data, column, &scanner, node.histogram.as_deref().zip(histograms.range(column)));
                        match options.categories {
                            _ if groups.len() < 2 => {}
                            Categories::Subsets | Categories::LinedUp => {
                                *subsets = SubsetSearch::start(&scanner, groups, best.bar(), scoring.dividing)
                            }
                            Categories::Branches => scanner.branches(groups, best),
                            Categories::OneHot => scanner.one_against_the_rest(groups, best),
                        }
                        groups.len() > 1
                    }
                };
                asked.iter().for_each(|asked| asked.offer_unasked(divides, &known[column], &groups.codes, best));
            }
            if subsets.is_none() {
                *done += 1;
                match column_bests {
                    Some(column_bests) => column_bests.extend(best.take_winner()),
                    None if best.is_settled(scanner.scorer.impurity) => *done = columns.len(),
                    None => {}
                }
            }
            if *work > data.index.fast_paths.cells_between_pauses {
                break;
            }
        }
        *done == columns.len()
    }

    /// The same, where each column is scored on the rows that answer it.
    #[inline(never)]
    fn go_on_with_answered(&mut self, node: &PreparedNode, search: &mut NodeSearch) -> bool {
        let NodeSearch { columns, done, asked, best, column_bests, .. } = search;
        while let Some(&column) = columns.get(*done) {
            best.column = column;
            let cells = &self.data.table.columns[column];
            let divides = match cells.answers() {
                Some(answers) => self.scoring.scanner(&self.partition, node).each_answer(
                    cells.as_numbers(),
                    answers.names.len(),
                    best,
                ),
                None => self.search_answered(node, best, false),
            };
            asked.iter().for_each(|asked| asked.offer_unasked(divides, &self.known[column], &self.groups.codes, best));
            column_bests.iter_mut().for_each(|column_bests| column_bests.extend(best.take_winner()));
            (*done, self.work) = (*done + 1, self.work.saturating_add(node.range.len()));
            if self.work > self.data.index.fast_paths.cells_between_pauses {
                break;
            }
        }
        *done == columns.len()
    }

    /// The question that the algorithm picks. Any searching that is left is done without a pause.
    pub fn winner(&mut self, node: &PreparedNode, mut search: NodeSearch) -> Option<Candidate> {
        if search.is_by_column() {
            return self.ranked(node, search).into_iter().find(|ranked| ranked.ties).map(|ranked| ranked.candidate);
        }
        self.finish(node, &mut search);
        search.best.take_winner()
    }

    /// The best question of each of these columns, in the table's order.
    pub fn column_bests(
        &mut self,
        node: &PreparedNode,
        columns: Rc<[usize]>,
        asked: Option<AskedAbove>,
    ) -> Vec<Ranked> {
        let search = self.start(node, columns, asked, true);
        self.ranked(node, search)
    }

    /// Every candidate of a number column under `midpoints`, in no set order.
    pub fn every_threshold(&mut self, node: &PreparedNode, column: usize) -> Vec<Candidate> {
        let mut all = BestSoFar::keeping_all(column);
        if self.scoring.options.blanks == Blanks::Surrogates {
            self.search_answered(node, &mut all, true);
            return all.into_offered();
        } else if self.scoring.options.is_c45() {
            self.cuts_of_c45(node, column, Some(&mut all));
            return all.into_offered();
        }
        let list = |this: &mut Self, answered: &PreparedNode, share| {
            let values = this.data.table.columns[column].as_numbers();
            this.scoring.scanner(&this.partition, answered).every_threshold(values, &mut this.buffers, &mut all);
            all.into_offered().into_iter().map(|cut| in_whole_node(cut, answered, node, share)).collect()
        };
        self.on_answered(node, column, list).unwrap_or_default()
    }

    pub fn ranked(&mut self, node: &PreparedNode, mut search: NodeSearch) -> Vec<Ranked> {
        self.finish(node, &mut search);
        let (scorer, bests) =
            (self.scoring.scanner(&self.partition, node).scorer, search.column_bests.unwrap_or_default());
        if self.scoring.options.is_c45() { c45::rank(&self.scoring.c45, &scorer, bests) } else { rank(&scorer, bests) }
    }

    fn finish(&mut self, node: &PreparedNode, search: &mut NodeSearch) {
        while search.done < search.columns.len() {
            self.go_on(node, search);
        }
    }
}
