//! Sends a node's rows through a question, and hands each child its share.

use std::ops::Range;

use bytemuck::cast;
use wide::{i64x4, u32x4};

use super::entry::{self, Entry};
use super::histogram::Histogram;
use super::node::{NodeRows, PreparedNode};
use super::present_classes::PresentClasses;
use super::question::NodeQuestion;
use super::rows::{Rows, sum};
use super::screened::Inheritance;
use super::splitter::Splitter;
use super::summary::Summary;
use super::surrogates::SortedColumns;
use crate::learn::criterion::Criterion;
use crate::learn::options::Blanks;
use crate::table::{Cell, Task};
use crate::tree::{Question, Route, Sharing, Surrogates};

/// What a question does to a node.
pub struct Division {
    pub asked: NodeQuestion,
    /// The ordinary gain, and what the criterion ranks by before gain ratio divides it, both in the target's units.
    pub gain: f64,
    pub score: f64,
    /// Present where a blank takes every branch.
    pub sharing: Option<Box<Sharing>>,
    /// The children, where they own their rows and have no ranges.
    owners: Vec<NodeRows>,
    /// With these, the score is that of the answered rows.
    pub surrogates: Option<Box<Surrogates>>,
    sorted: SortedColumns,
    /// The node's range of the partition, and those that its children will have, with any rows that stay after them.
    range: Range<usize>,
    child_ranges: Vec<Range<usize>>,
    /// End to end.
    child_tallies: Vec<i64>,
    present: PresentClasses,
    /// The node's own, if its children can use it.
    histogram: Option<Histogram>,
    inheritance: Option<Box<Inheritance>>,
}

impl Division {
    pub(super) fn among(owners: Vec<NodeRows>, asked: NodeQuestion, gain: f64, score: f64) -> Self {
        let (range, child_ranges, child_tallies) = (0..0, Vec::new(), Vec::new());
        let (sharing, surrogates, sorted, histogram) = (None, None, SortedColumns::unsorted(0), None);
        let present = PresentClasses::default();
        Self {
            asked,
            gain,
            score,
            present,
            inheritance: None,
            sharing,
            surrogates,
            sorted,
            owners,
            range,
            child_ranges,
            child_tallies,
            histogram,
        }
    }

    /// How many rows and fractions of rows its children own.
    pub fn parts(&self) -> usize {
        self.owners.iter().map(|child| child.range.len()).sum()
    }
}

impl Splitter {
    /// Marks the child of each of the node's rows. The marks last until [`Splitter::children`] uses them.
    pub fn divide(&mut self, node: PreparedNode, asked: NodeQuestion) -> Division {
        if self.scoring.options.nodes_own_rows() {
            return self.divide_apart(node, asked);
        }
        self.mark(node.range.clone(), &asked);
        let has_surrogates = self.scoring.options.blanks == Blanks::Surrogates;
        let (surrogates, answered_score) =
            has_surrogates.then(|| self.mark_by_surrogates(&node, &asked.question)).flatten().unzip();
        let scanner = self.scoring.scanner(&self.partition, &node);
        let (count, marks) = (asked.question.test.child_count(), &self.partition.moves[node.range.clone()]);
        let count = count + usize::from(surrogates.is_some() && marks.contains(&(count as u32)));
        let (child_ranges, child_tallies) = tally_children(scanner.rows, marks, &node, count);
        let tallies = || child_tallies.chunks_exact(self.scoring.width);
        let gain = node.in_units(scanner.scorer.gain(tallies()));
        let is_gain = scanner.scorer.criterion != Criterion::GiniUnweighted;
        let score = if is_gain && gain > 0.0 { gain } else { node.in_units(scanner.scorer.score(tallies())) };
        // Distances are from each node's own mean, so only counts of classes can be handed down.
        let hands_down = count == 2
            && self.scoring.task == Task::Classify
            && self.histograms.is_worthwhile(&self.data, node.range.len() / 2);
        let inheritance = self.screen.as_mut().and_then(|screen| screen.hand_down(&node, &child_ranges));
        let histogram = node.histogram.filter(|_| hands_down);
        let (score, surrogates) = (answered_score.unwrap_or(score), surrogates.map(Box::new));
        Division {
            asked,
            gain,
            score,
            surrogates,
            sharing: None,
            owners: Vec::new(),
            sorted: node.sorted,
            range: node.range,
            child_ranges,
            child_tallies,
            present: node.present,
            inheritance,
            histogram,
        }
    }

    /// Where the index shows that many rows go alike, one is routed for all.
    fn mark(&mut self, range: Range<usize>, asked: &NodeQuestion) {
        let Question { column: index, test } = &asked.question;
        let (entries, marks) = (&self.partition.entries[range.clone()], &mut self.partition.moves[range.clone()]);
        let (slots, column) = (self.data.index.slots(&self.data.table, *index), &self.data.table.columns[*index]);
        let child_of = |cell: Cell| if let Route::Child(child) = test.route(cell) { child as u32 } else { 0 };
        let child_of_row = |row: usize| child_of(column.cell(row));
        if let Some((screen, low_row)) = self.screen.as_ref().filter(|screen| screen.can_mark()).zip(asked.low_row) {
            screen.mark((*index, low_row), (range.start, entries), child_of(Cell::Blank), child_of_row, marks);
        } else if let Some(slots) = slots.filter(|_| column.labels().len() < entries.len()) {
            let cells = (0..column.labels().len() as u32).map(Cell::Category).chain([Cell::Blank]);
            let child_of_slot: &[u32] = &cells.map(child_of).collect::<Vec<_>>();
            mark_each(entries, marks, |row| child_of_slot[usize::from(slots[row])]);
        } else {
            mark_each(entries, marks, child_of_row);
        }
    }

    /// Gives each child its rows. They are made ready for a search only if one of them `will_search`.
    pub fn children(&mut self, division: &mut Division, will_search: impl Fn(&Summary) -> bool) -> Vec<NodeRows> {
        if !division.owners.is_empty() {
            return std::mem::take(&mut division.owners);
        }
        self.partition.split(division.range.clone(), &division.child_ranges, division.surrogates.is_some());
        division.child_ranges.truncate(division.asked.question.test.child_count());
        let are_counts = self.scoring.task == Task::Classify && !self.scoring.is_weighted;
        let child = |(range, tally): (Range<usize>, &[i64])| match are_counts {
            true => NodeRows {
                range,
                summary: Summary::of_counts(&self.scoring.options, &division.present, tally),
                histogram: None,
                inheritance: None,
                sorted: None,
                own: None,
            },
            false => self.rows_in(range),
        };
        let tallies = division.child_tallies.chunks_exact(self.scoring.width);
        let mut children: Vec<NodeRows> = division.child_ranges.iter().cloned().zip(tallies).map(child).collect();
        self.work = self.work.saturating_add(division.range.len());
        if !children.iter().any(|child| will_search(&child.summary)) {
            return children;
        }
        if let Some(screen) = &mut self.screen {
            screen.follow(&mut self.partition, division.range.clone());
            if let (Some(inheritance), [first, second]) = (division.inheritance.take(), &mut children[..]) {
                let both =
                    [&*first, &*second].map(|it| (it.range.clone(), Some(&it.summary).filter(|it| will_search(it))));
                [first.inheritance, second.inheritance] = screen.divide(inheritance, &self.partition, both);
            }
        }
        if let (Some(_), [first, second]) = (&division.surrogates, &mut children[..]) {
            let (places, sizes) =
                (&self.partition.moves[division.range.clone()], [first.range.len(), second.range.len()]);
            [first.sorted, second.sorted] = std::mem::take(&mut division.sorted).hand_down(places, sizes).map(Some);
        }
        if let Some(histogram) = division.histogram.take() {
            self.divide_histogram(histogram, &mut children);
        }
        children
    }

    /// Only the smaller of two children is counted.
    #[inline(never)]
    fn divide_histogram(&self, mut histogram: Histogram, children: &mut [NodeRows]) {
        let smaller = usize::from(children[1].range.len() < children[0].range.len());
        let entries = &self.partition.entries[children[smaller].range.clone()];
        let counted = self.histograms.count(&self.data, Rows { entries, weights: &[], distances: &[] });
        histogram.iter_mut().zip(&counted).for_each(|(all, counted)| *all -= counted);
        children[smaller].histogram = Some(counted);
        children[1 - smaller].histogram = Some(histogram);
    }
}

#[inline(never)]
fn mark_each(entries: &[Entry], marks: &mut [u32], child_of_row: impl Fn(usize) -> u32) {
    for (mark, &entry) in marks.iter_mut().zip(entries) {
        *mark = child_of_row(entry::row(entry));
    }
}

/// Each child's range, and their tallies end to end.
#[inline(never)]
fn tally_children(rows: Rows, marks: &[u32], node: &PreparedNode, children: usize) -> (Vec<Range<usize>>, Vec<i64>) {
    let (Range { start, end }, total) = (node.range.clone(), &node.total[..]);
    let (&[all_0, all_1], 2) = (total, children) else {
        let (mut ranges, mut tallies) = (vec![0..0; children], vec![0; children * total.len()]);
        if rows.weights.is_empty() && rows.distances.is_empty() {
            for (&child, &entry) in marks.iter().zip(rows.entries) {
                tallies[child as usize * total.len() + entry::class(entry)] += 1;
            }
            let sizes = tallies.chunks_exact(total.len()).map(|counts| sum(counts) as usize);
            ranges.iter_mut().zip(sizes).for_each(|(range, size)| range.end = size);
        } else {
            for (place, &child) in marks.iter().enumerate() {
                ranges[child as usize].end += 1;
                rows.add(&mut tallies[child as usize * total.len()..], place, 1);
            }
        }
        ranges.iter_mut().fold(start, |start, range| {
            *range = start..start + range.end;
            range.end
        });
        return (ranges, tallies);
    };
    // Two short tallies stay in registers, where one row need not wait for the last. An entry's last bit is its class.
    let (count, ones) = count_marked(marks, rows.entries);
    let weight = if rows.weights.is_empty() { count.into() } else { sum_marked(marks, rows.weights, None) };
    let second = if rows.distances.is_empty() {
        let ones =
            if rows.weights.is_empty() { ones.into() } else { sum_marked(marks, rows.weights, Some(rows.entries)) };
        [weight - ones, ones]
    } else {
        [weight, sum_marked(marks, rows.distances, None)]
    };
    let middle = end - count as usize;
    (vec![start..middle, middle..end], vec![all_0 - second[0], all_1 - second[1], second[0], second[1]])
}

/// How many rows are marked 1, and how many of those have a 1 for their last bit.
#[inline(always)]
fn count_marked(marks: &[u32], entries: &[Entry]) -> (u32, u32) {
    let ((fours, rest), (entries, other_entries)) = (marks.as_chunks::<4>(), entries.as_chunks::<4>());
    let (mut counts, mut ones) = (u32x4::ZERO, u32x4::ZERO);
    for (&marks, &entries) in fours.iter().zip(entries) {
        (counts, ones) =
            (counts + u32x4::from_array(marks), ones + (u32x4::from_array(marks) & u32x4::from_array(entries)));
    }
    let total = |[a, b, c, d]: [u32; 4]| a + b + c + d;
    let so_far = (total(counts.to_array()), total(ones.to_array()));
    rest.iter().zip(other_entries).fold(so_far, |(count, ones), (mark, entry)| (count + mark, ones + (mark & entry)))
}

/// The amounts of the rows that are marked 1 and, if `entries` are given, have a 1 for their last bit.
#[inline(never)]
fn sum_marked(marks: &[u32], amounts: &[i64], entries: Option<&[Entry]>) -> i64 {
    let ((fours, _), bits) = (marks.as_chunks::<4>(), entries.unwrap_or(marks));
    let mut sums = i64x4::ZERO;
    for ((&marks, &bits), &amounts) in fours.iter().zip(bits.as_chunks::<4>().0).zip(amounts.as_chunks::<4>().0) {
        let masks = u32x4::ZERO - (u32x4::from_array(marks) & u32x4::from_array(bits));
        sums +=
            i64x4::from_array(amounts) & cast::<_, i64x4>([masks.interleave_low(masks), masks.interleave_high(masks)]);
    }
    let [a, b, c, d] = sums.to_array();
    (4 * fours.len()..marks.len()).fold(a + b + c + d, |sum, at| sum + i64::from(marks[at] & bits[at]) * amounts[at])
}
