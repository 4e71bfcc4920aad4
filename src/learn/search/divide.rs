//! Sends a node's rows through a question, and hands each child its share.

use std::ops::Range;

use super::tally::{Tallies, add};
use super::{Method, Part, Posed, Searcher, Site, Summary};
use crate::learn::entry;
use crate::learn::index::Indexed;
use crate::learn::partition::Lists;
use crate::table::{Cell, Task};
use crate::tree::{Question, Route};

/// What a question does to a node.
pub struct Division {
    pub posed: Posed,
    /// The ordinary gain, and what the criterion ranks by before gain ratio divides it, both in the target's units.
    pub gain: f64,
    pub score: f64,
    ranges: Vec<Range<usize>>,
    child_tallies: Vec<i64>,
    inheritance: Option<Tallies>,
}

impl Searcher {
    /// Marks the child of each of the node's rows. The marks last until [`Searcher::children`] uses them.
    pub fn divide(&mut self, site: &mut Site, posed: Posed) -> Division {
        let (count, width) = (posed.question.test.child_count(), site.total.tally.len());
        let child_tallies = self.mark(site, &posed.question);
        let scorer = self.scorer(site);
        let tallies = || child_tallies.chunks_exact(width);
        let (gain, score) = (site.in_units(scorer.gain(tallies())), site.in_units(scorer.score(tallies())));
        let mut end = site.range.start;
        let mut next_range = |rows: usize| {
            end += rows;
            end - rows..end
        };
        let ranges = tallies().map(|tally| next_range(scorer.rows_of(tally) as usize)).collect();
        // Distances are from each node's own mean, so only counts of classes can be handed down.
        let inherits = count == 2 && self.data.task() == Task::Classify && self.is_worth_a_table(site.range.len() / 2);
        Division { posed, gain, score, ranges, child_tallies, inheritance: site.tallies.take().filter(|_| inherits) }
    }

    /// Returns the children's tallies, end to end. Where the index shows that many rows go alike, one is routed for all.
    fn mark(&mut self, site: &Site, Question { column, test }: &Question) -> Vec<i64> {
        let (count, width, table) = (test.child_count(), site.total.tally.len(), &self.data.table);
        let child_of = |cell: Cell| if let Route::Child(child) = test.route(cell) { child } else { 0 };
        let cell = |row: usize| table.columns[*column].cell(row);
        let method = self.features.iter().find(|feature| feature.column == *column).map(|feature| feature.method);
        let (Lists { rows, sorted, sides }, distances) = (&mut self.lists, &self.distances[..]);
        let (entries, mut tallies) = (&rows[site.range.clone()], vec![0; count * width]);
        match method
            .filter(|method| !matches!(method, Method::Mean))
            .map(|method| (method, self.data.index.column(table, *column)))
        {
            Some((Method::Sorted { list, .. }, _)) => {
                let list = &sorted[list][site.range.clone()];
                let (filled, blanks) =
                    list.split_at(list.partition_point(|&entry| cell(entry::row(entry)) != Cell::Blank));
                let (low, high) =
                    filled.split_at(filled.partition_point(|&entry| child_of(cell(entry::row(entry))) == 0));
                for (run, child) in [(low, 0), (high, 1), (blanks, child_of(Cell::Blank))] {
                    let tally = &mut tallies[child * width..];
                    sides.mark(run, 2, |_| child, |entry, _| add(tally, entry, distances, 1));
                }
            }
            Some((_, Indexed::Few { slot_of_row, slots, values })) if *slots < entries.len() => {
                let cell_of_slot =
                    |slot: usize| values.get(slot).map_or(Cell::Category(slot as u32), |&value| Cell::Number(value));
                let child_of_slot: Vec<usize> =
                    (0..slots - 1).map(cell_of_slot).chain([Cell::Blank]).map(child_of).collect();
                let child = |row: usize| child_of_slot[usize::from(slot_of_row[row])];
                sides.mark(entries, count, child, |entry, child| {
                    add(&mut tallies[child * width..], entry, distances, 1)
                });
            }
            _ => {
                let child = |row: usize| child_of(cell(row));
                sides.mark(entries, count, child, |entry, child| {
                    add(&mut tallies[child * width..], entry, distances, 1)
                });
            }
        }
        tallies
    }

    /// Gives each child its rows. Only children that `will_search` are made ready for a search.
    pub fn children(&mut self, division: &mut Division, will_search: impl Fn(&Summary) -> bool) -> Vec<Part> {
        self.lists.partition_rows(&division.ranges);
        let tallies = division.child_tallies.chunks_exact(self.data.tally_width());
        let part = |(range, tally): (&Range<usize>, &[i64])| {
            let summary = match self.data.task() {
                Task::Classify => Summary::of_classes(&self.options, tally),
                Task::Regress => Summary::of(&self.data, &self.options, &self.lists.rows[range.clone()]),
            };
            Part { range: range.clone(), summary, tallies: None }
        };
        let mut parts: Vec<Part> = division.ranges.iter().zip(tallies).map(part).collect();
        if !parts.iter().any(|part| will_search(&part.summary)) {
            return parts;
        }
        self.lists.partition_sorted(&division.ranges);
        let smaller = usize::from(parts[1].range.len() < parts[0].range.len());
        if let Some(mut tallies) = division.inheritance.take() {
            let counted = self.layout.count(&self.data, &self.lists.rows[parts[smaller].range.clone()], &[]);
            tallies.iter_mut().zip(&counted).for_each(|(all, counted)| *all -= counted);
            parts[smaller].tallies = Some(counted);
            parts[1 - smaller].tallies = Some(tallies);
        }
        parts
    }
}
