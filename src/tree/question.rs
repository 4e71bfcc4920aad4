//! What a node asks, and the one function that sends a row to a child.

use crate::table::notation::includes;
use crate::table::{BLANK, Cell};

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    /// An index into the table's columns.
    pub column: usize,
    pub test: Test,
}

/// Lists of categories hold codes in rising order, so [`BLANK`] comes last. They name the node's own categories only.
#[derive(Debug, Clone, PartialEq)]
pub enum Test {
    /// The first child takes `value ≤ threshold`, or if it is `strict` only `value < threshold`. `blanks` is the child
    /// that took the node's blanks, if it had any.
    AtMost { threshold: f64, blanks: Option<usize>, strict: bool },
    /// The second child takes the blanks of a number column.
    IsBlank,
    /// Two groups of categories.
    Subsets([Vec<u32>; 2]),
    /// The second child takes `category`, and the first all else. The node's rows had `others`.
    Is { category: u32, others: Vec<u32> },
    /// One child for each category.
    Branches(Vec<u32>),
    /// The second child takes the sets that have this one of a column's several answers. A blank has none.
    Includes(u32),
}

/// Where a question sends a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Child(usize),
    /// The node never saw such a cell, so it follows the child with more training rows.
    Larger,
    /// The node has no branch for this category, so the row takes the node's own prediction.
    Stay,
}

impl Test {
    #[inline(always)]
    pub fn route(&self, cell: Cell) -> Route {
        let code = if let Cell::Category(code) = cell { code } else { BLANK };
        match self {
            &Self::AtMost { threshold, blanks, strict } => match cell {
                Cell::Number(value) => Route::Child(usize::from((value > threshold) | (strict & (value == threshold)))),
                _ => blanks.map_or(Route::Larger, Route::Child),
            },
            Self::IsBlank => Route::Child(usize::from(cell == Cell::Blank)),
            Self::Subsets(groups) => {
                groups.iter().position(|group| group.binary_search(&code).is_ok()).map_or(Route::Larger, Route::Child)
            }
            Self::Is { category, .. } => Route::Child(usize::from(code == *category)),
            &Self::Includes(answer) => {
                Route::Child(usize::from(matches!(cell, Cell::Number(set) if includes(set, answer))))
            }
            // Where a node has every category, there is no need to search.
            Self::Branches(categories) if categories.get(code as usize) == Some(&code) => Route::Child(code as usize),
            Self::Branches(categories) => categories.binary_search(&code).map_or(Route::Stay, Route::Child),
        }
    }

    /// For a threshold, the highest value that goes to the first child.
    pub fn limit(&self) -> Option<f64> {
        let &Self::AtMost { threshold, strict, .. } = self else { return None };
        Some(if strict { threshold.next_down() } else { threshold })
    }

    pub fn child_count(&self) -> usize {
        match self {
            Self::Branches(categories) => categories.len(),
            _ => 2,
        }
    }

    /// The node's categories that go to a child; `None` for a question about a number.
    pub fn group(&self, child: usize) -> Option<&[u32]> {
        match self {
            Self::AtMost { .. } | Self::IsBlank | Self::Includes(_) => None,
            Self::Subsets(groups) => Some(&groups[child]),
            Self::Is { others, .. } if child == 0 => Some(others),
            Self::Is { category, .. } => Some(std::slice::from_ref(category)),
            Self::Branches(categories) => Some(&categories[child..=child]),
        }
    }
}
