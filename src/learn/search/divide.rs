//! Writes out a question, sends a node's rows through it, and hands each child its share.

use std::ops::Range;

use super::contest::{Ask, Candidate};
use super::tally::{Tallies, add};
use super::{Part, Searcher, Site, Summary};
use crate::learn::numbers::midpoint;
use crate::learn::{Choice, entry};
use crate::table::{BLANK, Cell, Kind, Task, Values};
use crate::tree::{Question, Route, Test};

/// A question about one node.
#[derive(Debug, Clone, PartialEq)]
pub struct Posed {
    pub question: Question,
    /// For a threshold, the node's values just under and just over it.
    pub gap: Option<(f64, f64)>,
}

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
    /// Nothing for a candidate that divides nothing.
    pub fn pose(&mut self, site: &Site, candidate: &Candidate) -> Option<Posed> {
        self.pose_ask(site, candidate.column, &candidate.ask)
    }

    /// A person's choice as a question, if it divides the node.
    pub fn pose_choice(&mut self, site: &Site, choice: &Choice) -> Option<Posed> {
        let column = choice.column().filter(|column| self.data.features.contains(column))?;
        let ask = match (choice, self.data.table.columns[column].kind()) {
            (Choice::Best { .. }, _) => self.best_of(site, column)?.ask,
            (&Choice::Cut { below, blanks, .. }, Kind::Number) => {
                let mut values = self.filled_values(site, column);
                let blanks = (values.len() < site.range.len()).then_some(blanks.min(1));
                (below < values.len()).then_some(())?;
                let (lower, &mut high, _) = values.select_nth_unstable_by(below, f64::total_cmp);
                let low = lower.iter().copied().reduce(f64::max).filter(|&low| low < high)?;
                Ask::Between { low, high, below, blanks }
            }
            (Choice::IsBlank { .. }, Kind::Number) => {
                (1..site.range.len()).contains(&self.filled_values(site, column).len()).then_some(Ask::IsBlank)?
            }
            (Choice::Subset { categories, .. }, Kind::Category) => Ask::Subset(categories.clone()),
            (&Choice::Is { category, .. }, Kind::Category) => Ask::Is(category),
            (Choice::Branches { .. }, Kind::Category) => Ask::Branches { split_entropy: 0.0 },
            _ => return None,
        };
        self.pose_ask(site, column, &ask)
    }

    fn filled_values(&self, site: &Site, column: usize) -> Vec<f64> {
        let Values::Numbers(values) = &self.data.table.columns[column].values else { return Vec::new() };
        let values = self.lists.rows[site.range.clone()].iter().map(|&entry| values[entry::row(entry)]);
        values.filter(|value| !value.is_nan()).collect()
    }

    /// The node's categories in a category column, in order.
    fn present(&mut self, site: &Site, column: usize) -> Vec<u32> {
        self.scratch.groups.count(&self.data, column, &self.lists.rows[site.range.clone()], &self.distances);
        self.scratch.groups.codes.clone()
    }

    fn pose_ask(&mut self, site: &Site, column: usize, ask: &Ask) -> Option<Posed> {
        let (test, gap) = match *ask {
            Ask::Nothing(_) => return None,
            Ask::Between { low, high, blanks, .. } => {
                (Test::AtMost { threshold: midpoint(low, high), blanks }, Some((low, high)))
            }
            Ask::AtMean { mean, low, high, blanks } => (Test::AtMost { threshold: mean, blanks }, Some((low, high))),
            Ask::IsBlank => (Test::IsBlank, None),
            Ask::Branches { .. } => (Test::Branches(self.present(site, column)), None),
            Ask::Is(category) => {
                let mut others = self.present(site, column);
                others.remove(others.binary_search(&category).ok()?);
                (Test::Is { category, others }, None)
            }
            Ask::Subset(ref side) => {
                let (present, mut side) = (self.present(site, column), side.clone());
                side.sort_unstable();
                let is_in = |code: &u32| side.binary_search(code).is_ok();
                let (first, second) = present.iter().partition(|code| is_in(code) == is_in(&present[0]));
                (Test::Subsets([first, second]), None)
            }
        };
        let has_rows = |child| test.group(child).is_none_or(|group| !group.is_empty());
        let divides = test.child_count() > 1 && has_rows(0) && has_rows(1);
        divides.then_some(Posed { question: Question { column, test }, gap })
    }

    /// Marks the child of each of the node's rows. The marks last until [`Searcher::children`] uses them.
    pub fn divide(&mut self, site: &mut Site, posed: Posed) -> Division {
        let (test, width) = (&posed.question.test, site.total.tally.len());
        let (column, count) = (&self.data.table.columns[posed.question.column], test.child_count());
        let child_of = |cell: Cell| if let Route::Child(child) = test.route(cell) { child } else { 0 };
        let entries = &self.lists.rows[site.range.clone()];
        // Where categories are fewer than rows, each is routed once.
        let slots = column.labels().len() + 1;
        let cell_of_slot = |slot: usize| if slot == slots - 1 { Cell::Blank } else { Cell::Category(slot as u32) };
        let child_of_slot: Vec<usize> = match column.kind() {
            Kind::Category if slots < entries.len() => (0..slots).map(cell_of_slot).map(child_of).collect(),
            _ => Vec::new(),
        };
        let mut child_tallies = vec![0; count * width];
        for &entry in entries {
            let row = entry::row(entry);
            let child = match &column.values {
                Values::Categories { codes, .. } if !child_of_slot.is_empty() => {
                    child_of_slot[if codes[row] == BLANK { slots - 1 } else { codes[row] as usize }]
                }
                _ => child_of(column.cell(row)),
            };
            self.lists.sides.set(row, child, count);
            add(&mut child_tallies[child * width..], entry, &self.distances, 1);
        }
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
        let inherits = count == 2 && self.data.task() == Task::Classify && self.is_worth_a_table(entries.len() / 2);
        Division { posed, gain, score, ranges, child_tallies, inheritance: site.tallies.take().filter(|_| inherits) }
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
