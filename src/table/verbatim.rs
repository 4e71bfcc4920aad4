//! The cells of a number column that say something other than their number: `U`, `10+` or `01`.

use crate::read::cell::{key, tidy};
use crate::read::limits::MAX_CLASSES;

/// They are kept for when the column is a target of classes, so a column with too many for that keeps none.
#[derive(Debug, Clone, Default)]
pub struct Verbatim {
    /// Each text's key and first spelling.
    texts: Vec<(String, String)>,
    /// Rising rows, each with its index into `texts`.
    cells: Vec<(u32, u8)>,
}

impl Verbatim {
    /// Rows must come in rising order.
    pub(super) fn push(&mut self, row: usize, text: &str) {
        if self.texts.len() > MAX_CLASSES {
            self.cells = Vec::new();
            return;
        }
        let key = key(text);
        let index = self.texts.iter().position(|(known, _)| *known == key).unwrap_or(self.texts.len());
        self.texts.extend((index == self.texts.len()).then(|| (key, tidy(text))));
        self.cells.push((row as u32, index as u8));
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn text(&self, row: usize) -> Option<&str> {
        self.index(row as u32).map(|index| self.texts[usize::from(index)].1.as_str())
    }

    fn index(&self, row: u32) -> Option<u8> {
        self.cells.binary_search_by_key(&row, |&(row, _)| row).ok().map(|place| self.cells[place].1)
    }

    /// For these rows, in this order.
    pub(super) fn select(&self, rows: &[u32]) -> Self {
        let cells = (0..).zip(rows).filter_map(|(new_row, &row)| Some((new_row, self.index(row)?)));
        Self { texts: self.texts.clone(), cells: cells.collect() }
    }
}
