//! Questions that divide nothing, which compete under `constant-columns compete` unless they were asked higher up.

use super::candidate::{BestSoFar, CandidateKind};
use crate::learn::options::{ConstantColumns, Options};
use crate::tree::{Test, Tree};

/// What was asked on the way to a node: columns and, under `one-hot`, their categories.
#[derive(Debug, Clone)]
pub struct AskedAbove(Vec<(usize, Option<u32>)>);

impl AskedAbove {
    /// Nothing where questions that divide nothing are skipped.
    pub fn node(tree: &Tree, node: usize, options: &Options) -> Option<Self> {
        (options.constant_columns == ConstantColumns::Compete).then(|| Self::on_way_to(tree, node))
    }

    #[inline(never)]
    fn on_way_to(tree: &Tree, node: usize) -> Self {
        let splits = tree.way_to(node).into_iter().filter_map(|(ancestor, _)| tree.nodes[ancestor].split.as_ref());
        let mut asked: Vec<_> = splits
            .map(|split| match split.question.test {
                Test::Is { category, .. } => (split.question.column, Some(category)),
                _ => (split.question.column, None),
            })
            .collect();
        tiny_sort::stable::sort(&mut asked);
        Self(asked)
    }

    /// Offers the current column's first question that divides nothing and was not asked before. Under `one-hot`,
    /// `known` are the column's categories in the whole tree and `present` those in the node.
    #[inline(never)]
    pub(super) fn offer_unasked(&self, divides: bool, known: &[u32], present: &[u32], best: &mut BestSoFar) {
        let column = best.column;
        let is_new = |category: Option<u32>| self.0.binary_search(&(column, category)).is_err();
        let divides_nothing = |code: &u32| !divides || present.binary_search(code).is_err();
        if known.is_empty() && !divides && is_new(None) {
            best.offer(0, 0.0, 0, CandidateKind::Nothing(None));
        } else if let Some(&code) = known.iter().find(|&code| divides_nothing(code) && is_new(Some(*code))) {
            best.offer(code as usize, 0.0, 0, CandidateKind::Nothing(Some(code)));
        }
    }
}
