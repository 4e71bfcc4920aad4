//! One typed row's way through the tree.

use std::collections::BTreeMap;

use super::cards::Cards;
use crate::message;
use crate::table::{Cell, Column, Kind, is_blank};
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{PredictionView, Turn};
use crate::workspace::study::Study;

pub(super) fn prediction(study: &Study, texts: &[String]) -> Outcome<PredictionView> {
    let cards = Cards::of(study)?;
    let (tree, names) = (&cards.fitted.tree, cards.names);
    let text = |column: usize| texts.get(column).map_or("", String::as_str);
    let cells = std::cell::RefCell::new(BTreeMap::new());
    let cell = |column: usize| {
        *cells
            .borrow_mut()
            .entry(column)
            .or_insert_with(|| study.data.table.columns[column].schema().cell(text(column)))
    };
    let turn = |node: usize| {
        let split = tree.nodes[node].live_split();
        let plain =
            || split.map(|split| names.turn(tree, split, cell(split.question.column), text(split.question.column)));
        Turn { node, reason: names.turn_without_answer(tree, node, &cell, &text).or_else(plain) }
    };
    let path: Vec<Turn> = tree.walk(cell).map(turn).collect();
    let consulted = cells.borrow().keys().copied().collect();
    let unread = cells.take().into_iter().filter(|&(column, cell)| cell == Cell::Blank && !is_blank(text(column)));
    let note = |(column, _): (usize, Cell)| {
        let (notation, text) = (study.data.table.columns[column].notation(), names.text(text(column).trim()));
        match notation {
            Some(it) => message!("typed-unread", kind = it.kind().key(), text, column = names.column(column)),
            None => message!("typed-no-number", text, column = names.column(column)),
        }
    };
    let number = |(place, column): (usize, &Column)| match (column.kind() == Kind::Number)
        .then(|| column.schema().cell(text(place)))
    {
        Some(Cell::Number(value)) => Some(value),
        _ => None,
    };
    let numbers = study.data.table.columns.iter().enumerate().map(number).collect();
    let card = cards.card(path[path.len() - 1].node);
    let shares =
        card.counts.iter().map(|&count| names.wording.percent(f64::from(count) / f64::from(card.rows))).collect();
    Ok(PredictionView { card, shares, path, numbers, consulted, notes: unread.map(note).collect() })
}
