//! Writes out a winning candidate, or a person's choice, as a question.

use super::contest::{Ask, Candidate};
use super::{Searcher, Site};
use crate::learn::numbers::{extreme_rows, midpoint};
use crate::learn::{Choice, entry};
use crate::table::Kind;
use crate::tree::{Question, Test};

/// A question about one node.
#[derive(Debug, Clone, PartialEq)]
pub struct Posed {
    pub question: Question,
    /// For a threshold, the node's values just under and just over it.
    pub gap: Option<(f64, f64)>,
    /// A row with the value just under it, if one is at hand.
    pub low_row: Option<usize>,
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
                let values = self.data.table.columns[column].as_numbers();
                let (limit, rows) = (*values.get(row)?, self.filled_rows(site, column));
                let blanks = (rows.len() < site.range.len()).then_some(blanks.min(1));
                let lower = rows.iter().copied().filter(|&row| values[row] <= limit);
                let (below, (_, low_row)) = (lower.clone().count(), extreme_rows(lower, values)?);
                let (high_row, _) = extreme_rows(rows.iter().copied().filter(|&row| values[row] > limit), values)?;
                Ask::Between { low_row, high_row, below, blanks }
            }
            (Choice::IsBlank { .. }, Kind::Number) => {
                (1..site.range.len()).contains(&self.filled_rows(site, column).len()).then_some(Ask::IsBlank)?
            }
            (Choice::Subset { categories, .. }, Kind::Category) => Ask::Subset(categories.clone()),
            (&Choice::Is { category, .. }, Kind::Category) => Ask::Is(category),
            (Choice::Branches { .. }, Kind::Category) => Ask::Branches { split_entropy: 0.0 },
            _ => return None,
        };
        self.pose_ask(site, column, &ask)
    }

    fn filled_rows(&self, site: &Site, column: usize) -> Vec<usize> {
        let values = self.data.table.columns[column].as_numbers();
        let rows = self.lists.rows[site.range.clone()].iter().map(|&entry| entry::row(entry));
        rows.filter(|&row| !values[row].is_nan()).collect()
    }

    /// The node's categories in a category column, in order.
    fn present(&mut self, site: &Site, column: usize) -> Vec<u32> {
        let mut groups = std::mem::take(&mut self.scratch.groups);
        self.find_groups((site, &self.judge(site)), column, self.method(column), &mut groups);
        self.scratch.groups = groups;
        self.scratch.groups.codes.clone()
    }

    fn pose_ask(&mut self, site: &Site, column: usize, ask: &Ask) -> Option<Posed> {
        let (test, gap) = match *ask {
            Ask::Nothing(_) => return None,
            Ask::Between { low_row, high_row, blanks, .. } => {
                let values = self.data.table.columns[column].as_numbers();
                let (low, high) = (values[low_row], values[high_row]);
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
        let low_row = if let Ask::Between { low_row, .. } = *ask { Some(low_row) } else { None };
        divides.then_some(Posed { question: Question { column, test }, gap, low_row })
    }
}
