//! One typed row's way through the tree.

use std::collections::BTreeMap;

use super::cards::Cards;
use super::votes::votes;
use crate::message;
use crate::table::{Cell, Column, Kind, is_blank};
use crate::tree::{Node, Visit};
use crate::workspace::error::Outcome;
use crate::workspace::protocol::{Card, PredictionView, RowPart, Score, Turn};
use crate::workspace::study::Study;

pub(super) fn prediction(
    whole: &Study,
    texts: &[String],
    rounds: Option<usize>,
    replies: bool,
) -> Outcome<PredictionView> {
    let study = &whole.of_tree()?;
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
        let plain = || {
            split
                .map(|split| names.turn(tree, split, cell(split.question.column), text(split.question.column), replies))
        };
        Turn { node, reason: names.turn_without_answer(tree, node, &cell, &text, replies).or_else(plain) }
    };
    let path: Vec<Turn> = tree.walk(cell).map(turn).collect();
    let end = path[path.len() - 1].node;
    // An empty branch answers as its parent does.
    let answering = tree.nodes[end].parent.filter(|_| tree.nodes[end].rows == 0).unwrap_or(end);
    let (mut card, mut parts) = (Card { node: end, ..cards.card(answering) }, Vec::new());
    let mut shares: Vec<f64> = tree.probabilities(end).collect();
    if let Some(blend) = tree.blend(end, &cell) {
        (shares, parts) = (blend.probabilities().to_vec(), largest_parts(&cards, end, &cell));
        let answer = cards.loose_card(end, &Node::new(0, blend.prediction()), None);
        card = Card { counts: shares.clone(), ..answer };
    }
    let consulted = cells.borrow().keys().copied().collect();
    let votes = rounds.map(|rounds| votes(whole, rounds, &cell)).transpose()?;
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
    let probabilities = shares.into_iter().map(|value| Score { value, text: names.wording.percent(value) }).collect();
    Ok(PredictionView {
        card,
        parts,
        probabilities,
        path,
        numbers,
        consulted,
        votes,
        notes: unread.map(note).collect(),
    })
}

fn largest_parts(cards: &Cards, fork: usize, cell: &dyn Fn(usize) -> Cell) -> Vec<RowPart> {
    const LISTED: usize = 8;
    let (tree, names) = (&cards.fitted.tree, cards.names);
    let mut ends: Vec<Visit> = tree.visits(fork, cell).filter(|visit| visit.ends).collect();
    tiny_sort::stable::sort_by(&mut ends, |a, b| b.part.total_cmp(&a.part));
    let (listed, rest) = ends.split_at(if ends.len() > LISTED + 1 { LISTED } else { ends.len() });
    let share = names.wording.percent(rest.iter().map(|visit| visit.part).sum());
    let rest = (!rest.is_empty())
        .then(|| RowPart { node: fork, sentence: message!("rest-of-row", share, leaves = rest.len()) });
    let part = |&visit: &Visit| RowPart { node: visit.node, sentence: names.part_of_row(tree, fork, visit) };
    listed.iter().map(part).chain(rest).collect()
}
