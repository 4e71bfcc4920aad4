//! Sends many rows down a packed tree together. Each node deals out all of its rows in one tight loop, which is several
//! times as quick as taking each row down by itself.

use super::{Fork, LISTED, Packed};
use crate::table::{BLANK, Cell, Column, Values};
use crate::tree::{Question, ROWS_TOGETHER, Route, Test};

/// A row of the table, and its place among those that are predicted.
#[derive(Clone, Copy, Default)]
struct RoutedRow {
    row: u32,
    place: u32,
}

/// The travellers at a node.
#[derive(Clone, Copy)]
struct NodeRun {
    node: u32,
    start: u32,
    end: u32,
}

/// One level of the tree.
struct Level {
    travellers: Vec<RoutedRow>,
    parties: Vec<NodeRun>,
}

/// In a set of categories as bits, all higher codes share the bit of this one, and blank has the next.
const LAST_CODE: u32 = 62;

impl Packed {
    /// The class or the number that it predicts for each row. An absent column counts as blank.
    pub fn predict(&self, rows: &[u32], columns: &[Option<&Column>]) -> Vec<f64> {
        let mut predicted = vec![0.0; rows.len()];
        let level =
            || Level { travellers: vec![RoutedRow::default(); rows.len().min(ROWS_TOGETHER)], parties: Vec::new() };
        let (mut above, mut below) = (level(), level());
        for (rows, predicted) in rows.chunks(ROWS_TOGETHER).zip(predicted.chunks_mut(ROWS_TOGETHER)) {
            for (place, (traveller, &row)) in above.travellers.iter_mut().zip(rows).enumerate() {
                *traveller = RoutedRow { row, place: place as u32 };
            }
            above.parties.push(NodeRun { node: 0, start: 0, end: rows.len() as u32 });
            while !above.parties.is_empty() {
                self.descend(columns, &above, &mut below, predicted);
                above.parties.clear();
                std::mem::swap(&mut above, &mut below);
            }
        }
        predicted
    }

    #[inline(never)]
    fn descend(&self, columns: &[Option<&Column>], above: &Level, below: &mut Level, predicted: &mut [f64]) {
        for &party in &above.parties {
            let NodeRun { node, start, end } = party;
            let (fork, from) = (self.forks[node as usize], &above.travellers[start as usize..end as usize]);
            if fork.first_child == 0 {
                let value = self.values[node as usize];
                for traveller in from {
                    predicted[traveller.place as usize] = value;
                }
                continue;
            }
            let (to, first) = (&mut below.travellers[start as usize..end as usize], fork.first_child() as u32);
            let threshold = f64::from_bits(fork.key);
            let firsts = match columns.get(fork.column as usize) {
                Some(Some(Column { values: Values::Numbers(values), .. })) if self.takes_blanks_second(fork) =>
                {
                    #[expect(clippy::neg_cmp_op_on_partial_ord, reason = "a blank is NaN")]
                    deal(from, to, |row| !(values[row] <= threshold))
                }
                Some(Some(Column { values: Values::Numbers(values), .. })) => {
                    deal(from, to, |row| values[row] > threshold)
                }
                _ => match self.deal_by_question(fork, columns, from, to) {
                    Some(firsts) => firsts,
                    None => {
                        self.branch_out(party, columns, from, below, predicted);
                        continue;
                    }
                },
            };
            let (middle, count) = (start + firsts as u32, below.parties.len());
            let parties =
                [NodeRun { node: first, start, end: middle }, NodeRun { node: first + 1, start: middle, end }];
            // An empty party is dropped with no branch to mispredict.
            below.parties.push(parties[usize::from(middle == start)]);
            below.parties.push(parties[1]);
            below.parties.truncate(count + 1 + usize::from((start < middle) & (middle < end)));
        }
    }

    #[inline(always)]
    fn takes_blanks_second(&self, fork: Fork) -> bool {
        fork.blanks().map_or_else(|| self.is_second_larger(fork), |child| child == 1)
    }

    /// Nothing for a question with a branch for each category.
    #[inline(never)]
    fn deal_by_question(
        &self,
        fork: Fork,
        columns: &[Option<&Column>],
        from: &[RoutedRow],
        to: &mut [RoutedRow],
    ) -> Option<usize> {
        self.with_question(fork, |Question { column, test }| {
            let goes_second = |cell: Cell| match test.route(cell) {
                Route::Child(child) => child == 1,
                _ => self.is_second_larger(fork),
            };
            Some(match (columns[*column], test) {
                (_, Test::Branches(_)) => return None,
                (Some(Column { values: Values::Categories { codes, .. }, .. }), _)
                    if fork.column >= LISTED && fork.key != 0 =>
                {
                    deal(from, to, |row| fork.key >> bit_of(codes[row]) & 1 == 1)
                }
                (column, _) => deal(from, to, |row| goes_second(cell(column, row))),
            })
        })
    }

    /// The categories that go to the second child, as bits. None are set where that cannot be told so.
    pub(super) fn second_categories(&self, fork: Fork, test: &Test) -> u64 {
        let named = || (0..2).flat_map(|child| test.group(child).unwrap_or_default());
        let is_two_way = matches!(test, Test::Subsets(_) | Test::Is { .. }) && fork.first_child() + 1 < self.rows.len();
        if !is_two_way || named().any(|code| (LAST_CODE..BLANK).contains(code)) {
            return 0;
        }
        let goes_second = |code: u32| match test.route(Cell::Category(code)) {
            Route::Child(child) => child == 1,
            _ => self.is_second_larger(fork),
        };
        let set = |bits: u64, &code: &u32| bits & !(1 << bit_of(code)) | u64::from(goes_second(code)) << bit_of(code);
        named().fold(if goes_second(LAST_CODE) { u64::MAX } else { 0 }, set)
    }

    /// Each row goes on as a party of its own, or stays.
    #[inline(never)]
    fn branch_out(
        &self,
        party: NodeRun,
        columns: &[Option<&Column>],
        from: &[RoutedRow],
        below: &mut Level,
        predicted: &mut [f64],
    ) {
        let fork = self.forks[party.node as usize];
        for (start, &traveller) in (party.start..).zip(from) {
            match self.with_question(fork, |it| it.test.route(cell(columns[it.column], traveller.row as usize))) {
                Route::Child(child) => {
                    below.travellers[start as usize] = traveller;
                    below.parties.push(NodeRun { node: (fork.first_child() + child) as u32, start, end: start + 1 });
                }
                _ => predicted[traveller.place as usize] = self.values[party.node as usize],
            }
        }
    }
}

fn cell(column: Option<&Column>, row: usize) -> Cell {
    column.map_or(Cell::Blank, |column| column.cell(row))
}

#[inline(always)]
fn bit_of(code: u32) -> u32 {
    code.min(LAST_CODE) + u32::from(code == BLANK)
}

/// Puts the first child's travellers at the front of `to`, and the second's at the back. Gives how many the first has.
#[inline(always)]
fn deal(from: &[RoutedRow], to: &mut [RoutedRow], goes_second: impl Fn(usize) -> bool) -> usize {
    let (mut front, mut back) = (0, to.len() - 1);
    for &traveller in from {
        let is_second = goes_second(traveller.row as usize);
        to[std::hint::select_unpredictable(is_second, back, front)] = traveller;
        (front, back) = (front + usize::from(!is_second), back.wrapping_sub(is_second.into()));
    }
    front
}
