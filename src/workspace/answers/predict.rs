//! One typed row's way through the tree.

use std::collections::BTreeMap;

use crate::table::{Cell, Column, Kind, is_blank};
use crate::workspace::Outcome;
use crate::workspace::protocol::{PredictionView, Turn};
use crate::workspace::study::Study;

impl Study<'_> {
    pub fn prediction(&self, texts: &[String]) -> Outcome<PredictionView> {
        let deck = self.deck()?;
        let (tree, names) = (&deck.shown.tree, deck.names);
        let text = |column: usize| texts.get(column).map_or("", String::as_str);
        let cells = std::cell::RefCell::new(BTreeMap::new());
        let cell = |column: usize| {
            *cells
                .borrow_mut()
                .entry(column)
                .or_insert_with(|| self.data.table.columns[column].schema().cell(text(column)))
        };
        let turn = |node: usize| {
            let split = tree.nodes[node].live_split();
            Turn {
                node,
                reason: split
                    .map(|split| names.turn(tree, split, cell(split.question.column), text(split.question.column))),
            }
        };
        let path: Vec<Turn> = tree.walk(cell).map(turn).collect();
        let unread = cells.take().into_iter().filter(|&(column, cell)| cell == Cell::Blank && !is_blank(text(column)));
        let note = |(column, _)| {
            format!(
                "“{}” is not a number, so {} is taken as blank.",
                names.text(text(column).trim()),
                names.column(column)
            )
        };
        let number = |(place, column): (usize, &Column)| match (column.kind() == Kind::Number)
            .then(|| column.schema().cell(text(place)))
        {
            Some(Cell::Number(value)) => Some(value),
            _ => None,
        };
        let numbers = self.data.table.columns.iter().enumerate().map(number).collect();
        Ok(PredictionView {
            card: deck.card(path[path.len() - 1].node),
            path,
            numbers,
            notes: unread.map(note).collect(),
        })
    }
}
