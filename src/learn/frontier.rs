//! The nodes that wait to be split, and which of them goes next.

use std::collections::{BTreeMap, VecDeque};

pub(super) enum Frontier<T> {
    LevelByLevel(VecDeque<T>),
    /// Finishes a branch while its rows are in the cache. The tree must be put in level order afterwards.
    DepthFirst(Vec<T>),
    /// Keyed by falling priority and then by node, each with its tolerance.
    BestFirst(BTreeMap<(u64, usize), (f64, T)>),
}

/// Priorities are never negative, so their bits are in the same order as they are.
fn key(priority: f64) -> u64 {
    !(priority.max(0.0) + 0.0).to_bits()
}

impl<T> Frontier<T> {
    pub fn push(&mut self, node: usize, priority: f64, tolerance: f64, item: T) {
        match self {
            Self::LevelByLevel(queue) => queue.push_back(item),
            Self::DepthFirst(stack) => stack.push(item),
            Self::BestFirst(waiting) => drop(waiting.insert((key(priority), node), (tolerance, item))),
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        match self {
            Self::LevelByLevel(queue) => queue.pop_front(),
            Self::DepthFirst(stack) => stack.pop(),
            Self::BestFirst(waiting) => Self::pop_best(waiting),
        }
    }

    /// Of the nodes within the tolerance of the highest priority, the one made first.
    #[inline(never)]
    fn pop_best(waiting: &mut BTreeMap<(u64, usize), (f64, T)>) -> Option<T> {
        let (&best, &(tolerance, _)) = waiting.first_key_value()?;
        let last_tie = key(f64::from_bits(!best.0) - tolerance);
        // Visits only the first node of each priority, since thousands may share one.
        let next_priority =
            |&(priority, _): &(u64, usize)| waiting.range((priority, usize::MAX)..).next().map(|found| *found.0);
        let ties = std::iter::successors(Some(best), next_priority).take_while(|tie| tie.0 <= last_tie);
        let earliest = ties.min_by_key(|tie| tie.1)?;
        waiting.remove(&earliest).map(|(_, item)| item)
    }
}
