//! Writes out a winning candidate, or a person's choice, as a question.

use super::candidate::{Candidate, CandidateKind};
use super::entry;
use super::node::PreparedNode;
use super::splitter::Splitter;
use crate::learn::decision::Choice;
use crate::learn::numbers::{extreme_rows, midpoint};
use crate::learn::options::Blanks;
use crate::table::Kind;
use crate::table::notation::includes;
use crate::tree::{Question, Test};

/// A question, with where it falls among the values of the node that it is asked of.
#[derive(Debug, Clone, PartialEq)]
pub struct NodeQuestion {
    pub question: Question,
    /// For a threshold, the node's values just under and just over it.
    pub gap: Option<(f64, f64)>,
    /// A row with the value just under it, if one is at hand.
    pub low_row: Option<usize>,
}

impl Splitter {
    /// Nothing for a candidate that divides nothing.
    pub fn question_of(&mut self, node: &PreparedNode, candidate: &Candidate) -> Option<NodeQuestion> {
        self.write_out(node, candidate.column, &candidate.kind)
    }

    /// A person's choice as a question, if it divides the node. Its column must be one that the splitter can search.
    pub fn question_of_choice(&mut self, node: &PreparedNode, choice: &Choice) -> Option<NodeQuestion> {
        let column = choice.column().filter(|column| self.data.features.contains(column))?;
        let has_answers = self.data.table.columns[column].answers().is_some();
        let kind = match (choice, self.data.table.columns[column].kind()) {
            (Choice::Best { .. }, _) => self.column_bests(node, [column].into(), None).pop()?.candidate.kind,
            (&Choice::Is { category, .. }, _) if has_answers => CandidateKind::Is(category),
            _ if has_answers => return None,
            (&Choice::Cut { row, blanks, .. }, Kind::Number) => {
                let values = self.data.table.columns[column].as_numbers();
                let (limit, rows) = (*values.get(row)?, self.filled_rows(node, column));
                let places_blanks = rows.len() < node.range.len() && self.scoring.options.blanks == Blanks::Together;
                let blanks = places_blanks.then_some(blanks.min(1));
                let lower = rows.iter().copied().filter(|&row| values[row] <= limit);
                let (below, (_, low_row)) = (lower.clone().count(), extreme_rows(lower, values)?);
                let (high_row, _) = extreme_rows(rows.iter().copied().filter(|&row| values[row] > limit), values)?;
                CandidateKind::Between { low_row, high_row, below, blanks }
            }
            (Choice::IsBlank { .. }, Kind::Number) if !self.scoring.shares() => (1..node.range.len())
                .contains(&self.filled_rows(node, column).len())
                .then_some(CandidateKind::IsBlank)?,
            (Choice::Subset { categories, .. }, Kind::Category) => CandidateKind::Subset(categories.clone()),
            (&Choice::Is { category, .. }, Kind::Category) => CandidateKind::Is(category),
            (Choice::Branches { .. }, Kind::Category) => CandidateKind::Branches { split_entropy: 0.0 },
            _ => return None,
        };
        self.write_out(node, column, &kind)
    }

    fn filled_rows(&self, node: &PreparedNode, column: usize) -> Vec<usize> {
        let values = self.data.table.columns[column].as_numbers();
        let rows = self.partition.entries[node.range.clone()].iter().map(|&entry| entry::row(entry));
        rows.filter(|&row| !values[row].is_nan()).collect()
    }

    /// The node's categories in a category column, in order.
    fn present(&mut self, node: &PreparedNode, column: usize, kind: &CandidateKind) -> Vec<u32> {
        let counted = node.histogram.as_deref().zip(self.histograms.range(column));
        self.groups.find(&self.data, column, &self.scoring.scanner(&self.partition, node), counted);
        let has_surrogates = self.scoring.options.blanks == Blanks::Surrogates;
        if self.scoring.shares() || (has_surrogates && !matches!(kind, CandidateKind::Branches { .. })) {
            self.groups.drop_blank();
        }
        self.groups.codes.clone()
    }

    /// Under `thresholds observed`, the value that names a cut between two neighbours.
    pub fn observed(&self, column: usize, low: f64, high: f64) -> Option<f64> {
        let observed = self.observed.as_ref()?;
        Some(observed.threshold(&self.data, column, midpoint(low, high), self.scoring.has_slack(low, high)))
    }

    fn write_out(&mut self, node: &PreparedNode, column: usize, kind: &CandidateKind) -> Option<NodeQuestion> {
        let on_threshold = self.scoring.options.on_threshold;
        let (test, gap) = match *kind {
            CandidateKind::Between { low_row, high_row, blanks, .. } => {
                let values = self.data.table.columns[column].as_numbers();
                let (low, high) = (values[low_row], values[high_row]);
                let asked = &self.data.table.columns[column];
                let observed = self.observed(column, low, high).map(|value| on_threshold.at(asked, value, blanks));
                (observed.unwrap_or_else(|| on_threshold.between(asked, (low, high), blanks)), (low, high))
            }
            CandidateKind::AtMean { mean, low, high, blanks } => {
                (on_threshold.at(&self.data.table.columns[column], mean, blanks), (low, high))
            }
            _ => return self.write_out_groups(node, column, kind),
        };
        let low_row = if let CandidateKind::Between { low_row, .. } = *kind { Some(low_row) } else { None };
        Some(NodeQuestion { question: Question { column, test }, gap: Some(gap), low_row })
    }

    /// A question with no threshold.
    #[inline(never)]
    fn write_out_groups(&mut self, node: &PreparedNode, column: usize, kind: &CandidateKind) -> Option<NodeQuestion> {
        let test = match *kind {
            CandidateKind::IsBlank => Test::IsBlank,
            CandidateKind::Branches { .. } => Test::Branches(self.present(node, column, kind)),
            CandidateKind::Is(answer) if self.data.table.columns[column].answers().is_some() => {
                let sets = self.data.table.columns[column].as_numbers();
                let entries = &self.partition.entries[node.range.clone()];
                let has = |wanted| entries.iter().any(|&entry| includes(sets[entry::row(entry)], answer) == wanted);
                (has(true) && has(false)).then_some(Test::Includes(answer))?
            }
            CandidateKind::Is(category) => {
                let mut others = self.present(node, column, kind);
                others.remove(others.binary_search(&category).ok()?);
                Test::Is { category, others }
            }
            CandidateKind::Subset(ref side) => {
                let (present, mut side) = (self.present(node, column, kind), side.clone());
                side.sort_unstable();
                let is_in = |code: &u32| side.binary_search(code).is_ok();
                let (first, second) = present.iter().partition(|code| is_in(code) == is_in(&present[0]));
                Test::Subsets([first, second])
            }
            _ => return None,
        };
        let has_rows = |child| test.group(child).is_none_or(|group| !group.is_empty());
        let divides = test.child_count() > 1 && has_rows(0) && has_rows(1);
        divides.then_some(NodeQuestion { question: Question { column, test }, gap: None, low_row: None })
    }
}
