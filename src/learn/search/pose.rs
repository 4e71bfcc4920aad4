//! Writes out a winning candidate, or a person's choice, as a question.

use super::contest::{Ask, Candidate};
use super::{Searcher, Site};
use crate::learn::numbers::midpoint;
use crate::learn::{Choice, entry};
use crate::table::Kind;
use crate::tree::{Question, Test};

/// A question about one node.
#[derive(Debug, Clone, PartialEq)]
pub struct Posed {
    pub question: Question,
    /// For a threshold, the node's values just under and just over it.
    pub gap: Option<(f64, f64)>,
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
            (&Choice::Cut { row, blanks, .. }, Kind::Number) => {
                let all = self.data.table.columns[column].as_numbers();
                let (limit, values) = (*all.get(row)?, self.filled_values(site, column));
                let blanks = (values.len() < site.range.len()).then_some(blanks.min(1));
                let lower = values.iter().copied().filter(|&value| value <= limit);
                let (below, low) = (lower.clone().count(), lower.reduce(f64::max)?);
                let high = values.iter().copied().filter(|&value| value > limit).reduce(f64::min)?;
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
        let values = self.data.table.columns[column].as_numbers();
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
}
