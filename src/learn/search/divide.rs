//! Sends a node's rows through a question, and hands each child its share.

use std::ops::Range;

use super::tally::{Rows, Tallies};
use super::{Method, Part, Posed, Searcher, Site, Summary};
use crate::learn::codes::Codes;
use crate::learn::entry::{self, Entry};
use crate::learn::lanes::LANES;
use crate::table::{Cell, Task};
use crate::tree::{Question, Route, Test};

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
        let child_tallies = self.mark(site, &posed);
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
    fn mark(&mut self, site: &Site, posed: &Posed) -> Vec<i64> {
        let Question { column, test } = &posed.question;
        let method = self.method(*column);
        let (entries, children) = (&self.lists.rows[site.range.clone()], &mut self.lists.moves[site.range.clone()]);
        let (table, width) = (&self.data.table, site.total.tally.len());
        let (slots, column) = (self.data.index.slots(table, *column), &table.columns[*column]);
        let route = |row: usize| child_of(test, column.cell(row));
        match (method, posed.low_row, slots) {
            (Some(Method::Midpoints(Some((strip, lane)))), Some(low_row), _) => {
                let (codes, key) = (&self.lists.strips[strip][site.range.clone()], self.screen.key(strip));
                let low = codes[entries.partition_point(|&entry| entry::row(entry) < low_row)][lane];
                let sharing = mark_by_codes(codes, lane, low, child_of(test, Cell::Blank), children);
                if sharing > 1 && !key.is_one_value(lane, low) {
                    mark_sharing(codes, lane, low, children, &|place| route(entry::row(entries[place])));
                }
            }
            (_, _, Some(slots)) if column.labels().len() < entries.len() => {
                let cells = (0..column.labels().len() as u32).map(Cell::Category).chain([Cell::Blank]);
                let child_of_slot: Vec<u32> = cells.map(|cell| child_of(test, cell)).collect();
                let child_of_slot = &child_of_slot[..];
                mark_each(entries, children, move |row| child_of_slot[usize::from(slots[row])]);
            }
            _ => mark_each(entries, children, route),
        }
        let mut tallies = vec![0; test.child_count() * width];
        tally_children(Rows { entries, distances: &self.distances }, children, &site.total.tally, &mut tallies);
        tallies
    }

    /// Gives each child its rows. Only children that `will_search` are made ready for a search.
    pub fn children(&mut self, division: &mut Division, will_search: impl Fn(&Summary) -> bool) -> Vec<Part> {
        self.lists.partition_rows(&division.ranges);
        let tallies = division.child_tallies.chunks_exact(self.data.tally_width());
        let part = |(range, tally): (&Range<usize>, &[i64])| {
            let summary = match self.data.task() {
                Task::Classify => Summary::of_classes(&self.options, tally),
                Task::Regress => Summary::of_numbers(&self.lists.targets[range.clone()]),
            };
            Part { range: range.clone(), summary, tallies: None }
        };
        let mut parts: Vec<Part> = division.ranges.iter().zip(tallies).map(part).collect();
        if !parts.iter().any(|part| will_search(&part.summary)) {
            return parts;
        }
        self.lists.partition_strips(&division.ranges);
        let smaller = usize::from(parts[1].range.len() < parts[0].range.len());
        if let Some(mut tallies) = division.inheritance.take() {
            let entries = &self.lists.rows[parts[smaller].range.clone()];
            let counted = self.layout.count(&self.data, Rows { entries, distances: &[] });
            tallies.iter_mut().zip(&counted).for_each(|(all, counted)| *all -= counted);
            parts[smaller].tallies = Some(counted);
            parts[1 - smaller].tallies = Some(tallies);
        }
        parts
    }
}

#[inline(always)]
fn child_of(test: &Test, cell: Cell) -> u32 {
    if let Route::Child(child) = test.route(cell) { child as u32 } else { 0 }
}

#[inline(never)]
fn mark_each(entries: &[Entry], children: &mut [u32], child_of_row: impl Fn(usize) -> u32) {
    for (child, &entry) in children.iter_mut().zip(entries) {
        *child = child_of_row(entry::row(entry));
    }
}

/// Sends the rows with codes up to `low` to the first child, and returns how many have that very code.
#[inline(never)]
fn mark_by_codes(codes: &[Codes], lane: usize, low: i16, of_blank: u32, children: &mut [u32]) -> usize {
    // This puts the blanks under every other code if they go to the first child, and otherwise over.
    let rank = |code: i16| (code as u16).wrapping_add(1 - of_blank as u16);
    let mut sharing = 0;
    for (child, codes) in children.iter_mut().zip(codes) {
        *child = u32::from(rank(codes[lane % LANES]) > rank(low));
        sharing += usize::from(codes[lane % LANES] == low);
    }
    sharing
}

/// Routes the rows of one code, which may lie on either side.
#[inline(never)]
fn mark_sharing(codes: &[Codes], lane: usize, code: i16, children: &mut [u32], route: &dyn Fn(usize) -> u32) {
    for (place, _) in codes.iter().enumerate().filter(|(_, codes)| codes[lane % LANES] == code) {
        children[place] = route(place);
    }
}

#[inline(never)]
fn tally_children(rows: Rows, children: &[u32], total: &[i64], tallies: &mut [i64]) {
    let (&[all_0, all_1], [first_0, first_1, second_0, second_1]) = (total, &mut *tallies) else {
        let add = |(place, &child): (usize, &u32)| rows.add(&mut tallies[child as usize * total.len()..], place, 1);
        return children.iter().enumerate().for_each(add);
    };
    // So few numbers stay in registers, where one row need not wait for the last.
    let (mut count, mut ones, mut sum) = (0, 0, 0);
    for (&entry, &child) in rows.entries.iter().zip(children) {
        (count, ones) = (count + child, ones + (child & entry));
    }
    for (&distance, &child) in rows.distances.iter().zip(children) {
        sum += i64::from(child) * distance;
    }
    (*second_0, *second_1) =
        if rows.distances.is_empty() { ((count - ones).into(), ones.into()) } else { (count.into(), sum) };
    (*first_0, *first_1) = (all_0 - *second_0, all_1 - *second_1);
}
