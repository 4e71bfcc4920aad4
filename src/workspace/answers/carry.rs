//! Takes choices by hand from one mending of a file to another, which numbers its rows, columns and categories anew.

use std::collections::BTreeSet;
use std::rc::Rc;

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::budget::Budget;
use crate::learn::{Choice, Dataset, Decision};
use crate::table::notation::includes;
use crate::table::{BLANK, Cell, Column, Kind};
use crate::tree::{Route, Split, Test, Tree};
use crate::workspace::cache::{Key, Shared};
use crate::workspace::error::Outcome;
use crate::workspace::files::Files;
use crate::workspace::protocol::{CarriedHand, Hand, Spec};
use crate::workspace::study::Study;

/// A row's place in the old table and in the new.
type OldAndNewRow = (usize, usize);

struct TableChange<'a> {
    old: &'a Dataset,
    new: &'a Dataset,
    tree: &'a Tree,
    rows: &'a [OldAndNewRow],
    columns: Vec<Option<usize>>,
}

#[derive(PartialEq)]
struct CarryKey(Spec, Spec, Shared<Dataset>, Shared<Dataset>);

/// Several trees are grown in turn, and after a pause the first of them could have left the cache.
struct Carrying {
    rows: Vec<OldAndNewRow>,
    decisions: Vec<Option<Decision>>,
    /// Those of the decisions that are still to be carried.
    depths: BTreeSet<usize>,
}

impl Key for CarryKey {
    type Value = Carrying;
    const KEPT: usize = 1;
}

/// The hand of `other` is not looked at.
pub(super) fn carry(files: &Files, spec: &Spec, other: &Spec, budget: Budget) -> Outcome<CarriedHand> {
    let study = |spec| Study::new(files, spec, budget);
    let (old, new) = (study(spec)?, study(other)?);
    let (from, to, before) = (old.source.mended(), new.source.mended(), old.fitted()?);
    let Hand { decisions, cuts, building, .. } = &spec.hand;
    let grown = |carried: &[Option<Decision>]| {
        let hand =
            Hand { decisions: carried.iter().flatten().cloned().collect(), building: *building, ..Hand::default() };
        Study::new(files, &Spec { hand, ..other.clone() }, budget)?.fitted()
    };
    let start = |_: &CarryKey| {
        let places: IndexMap<_, usize, FixedState> = to.rows.iter().copied().zip(0..).collect();
        Carrying {
            rows: (0..).zip(&from.rows).filter_map(|(row, id)| Some((row, *places.get(id)?))).collect(),
            decisions: vec![None; decisions.len()],
            depths: decisions.iter().map(|decision| decision.path.len()).collect(),
        }
    };
    let key = CarryKey(spec.clone(), other.clone(), Shared(Rc::clone(&old.data)), Shared(Rc::clone(&new.data)));
    new.context.cache.resume(key, start, |_, Carrying { rows, decisions: carried, depths }| {
        let columns = from.columns.iter().map(|id| to.columns.iter().position(|other| other == id)).collect();
        let moved = TableChange { old: &old.data, new: &new.data, tree: &before.tree, rows, columns };
        // From the root down, since where a path leads depends on the choices above it.
        while let Some(&depth) = depths.first() {
            let after = if depth == 0 { None } else { Some(grown(carried)?) };
            for (index, Decision { path, choice }) in decisions.iter().enumerate().filter(|it| it.1.path.len() == depth)
            {
                let new_path = after.as_ref().map_or(Some(Vec::new()), |after| moved.path(path, &after.tree));
                carried[index] =
                    new_path.zip(moved.choice(choice, path)).map(|(path, choice)| Decision { path, choice });
            }
            depths.pop_first();
        }
        let after = if cuts.is_empty() { None } else { Some(grown(carried)?) };
        let cuts = cuts.iter().filter_map(|path| moved.path(path, &after.as_ref()?.tree)).collect();
        Ok(CarriedHand { decisions: carried.iter().flatten().cloned().collect(), cuts })
    })
}

fn route(data: &Dataset, split: &Split, row: usize) -> Route {
    split.route(data.table.columns[split.question.column].cell(row))
}

impl TableChange<'_> {
    /// The way that most of the same rows take, as long as it asks about the same columns.
    fn path(&self, path: &[usize], after: &Tree) -> Option<Vec<usize>> {
        let (mut rows, mut new_path, mut nodes) = (self.rows.to_vec(), Vec::new(), (0, 0));
        for &child in path {
            let (old, new) = (self.tree.nodes[nodes.0].split.as_ref()?, after.nodes[nodes.1].split.as_ref()?);
            if self.columns[old.question.column] != Some(new.question.column) {
                return None;
            }
            rows.retain(|&(row, _)| route(self.old, old, row) == Route::Child(child));
            let goes_to = |child: usize, &(_, row): &OldAndNewRow| route(self.new, new, row) == Route::Child(child);
            let takes_most = |&child: &usize| rows.iter().filter(|pair| goes_to(child, pair)).count() * 2 > rows.len();
            let new_child = (0..new.children.len()).find(takes_most)?;
            rows.retain(|pair| goes_to(new_child, pair));
            new_path.push(new_child);
            nodes = (old.children.start + child, new.children.start + new_child);
        }
        Some(new_path)
    }

    fn choice(&self, choice: &Choice, path: &[usize]) -> Option<Choice> {
        let old_column = match *choice {
            Choice::Leaf { class: Some(class) } => return Some(Choice::Leaf { class: Some(self.class(class)?) }),
            Choice::Leaf { class: None } => return Some(choice.clone()),
            _ => choice.column()?,
        };
        let column = (*self.columns.get(old_column)?)?;
        let (old, new) = (&self.old.table.columns[old_column], &self.new.table.columns[column]);
        Some(match *choice {
            Choice::Leaf { .. } => return None,
            Choice::Best { .. } => Choice::Best { column },
            Choice::Cut { row, blanks, .. } => {
                let asked = self.tree.find(path).and_then(|node| self.tree.nodes[node].split.as_ref());
                let threshold = match asked.map(|split| (split.question.column, &split.question.test)) {
                    Some((asked, test @ Test::AtMost { .. })) if asked == old_column => test.limit()?,
                    _ => *old.as_numbers().get(row)?,
                };
                if new.kind() == Kind::Number {
                    Choice::Cut { column, row: self.highest_row_up_to(threshold, old, new)?, blanks }
                } else {
                    Choice::Subset { column, categories: self.categories_up_to(threshold, old, new)? }
                }
            }
            _ if old.kind() != new.kind() || old.column_kind() != new.column_kind() => return None,
            Choice::Is { category, .. } if old.answers().is_some() => {
                Choice::Is { column, category: self.answer(category, old, new)? }
            }
            Choice::IsBlank { .. } => Choice::IsBlank { column },
            Choice::Branches { .. } => Choice::Branches { column },
            Choice::Is { category, .. } => Choice::Is { column, category: self.category(category, old, new)? },
            Choice::Subset { ref categories, .. } => {
                let categories: BTreeSet<u32> =
                    categories.iter().filter_map(|&it| self.category(it, old, new)).collect();
                categories.first()?;
                Choice::Subset { column, categories: categories.into_iter().collect() }
            }
        })
    }

    /// The class of the same name, or else the one that its rows have been given.
    fn class(&self, class: usize) -> Option<usize> {
        let name = self.old.classes().get(class)?;
        let has_class = |data: &Dataset, row: usize| data.table.columns[data.target_column].cell(row) != Cell::Blank;
        let is_example = |&&(was, row): &&OldAndNewRow| {
            has_class(self.old, was) && has_class(self.new, row) && self.old.truth(was as u32) == class as f64
        };
        let renamed = || Some(self.new.truth(self.rows.iter().find(is_example)?.1 as u32) as usize);
        self.new.classes().iter().position(|other| other == name).or_else(renamed)
    }

    /// Nothing where no cut of the new column parts the same rows, as after a change of its order.
    fn highest_row_up_to(&self, threshold: f64, old: &Column, new: &Column) -> Option<usize> {
        let (before, values) = (old.as_numbers(), new.as_numbers());
        let mut is_below: Vec<bool> = values.iter().map(|&value| value <= threshold).collect();
        // Where numbers stand for something else, a cell can keep its text and change its number, or the other way round.
        if old.notation() != new.notation() {
            is_below.fill(false);
            self.rows.iter().for_each(|&(was, row)| is_below[row] = before[was] <= threshold && !values[row].is_nan());
        }
        let row = (0..values.len()).filter(|&row| is_below[row]).max_by(|&a, &b| values[a].total_cmp(&values[b]))?;
        self.rows.iter().all(|&(_, other)| is_below[other] == (values[other] <= values[row])).then_some(row)
    }

    /// Where numbers have been given names. Nothing if a name stands on both sides.
    fn categories_up_to(&self, threshold: f64, old: &Column, new: &Column) -> Option<Vec<u32>> {
        let mut sides = [BTreeSet::new(), BTreeSet::new()];
        for &(was, row) in self.rows {
            if let (Cell::Number(value), Cell::Category(code)) = (old.cell(was), new.cell(row)) {
                sides[usize::from(value > threshold)].insert(code);
            }
        }
        sides[0].is_disjoint(&sides[1]).then(|| sides[0].iter().copied().collect())
    }

    /// The answer of the same name, or else the new one that the same rows give.
    fn answer(&self, answer: u32, old: &Column, new: &Column) -> Option<u32> {
        let (name, names) = (old.named_values().get(answer as usize)?, new.named_values());
        let is_same = |other: u32| {
            let agrees = |&(was, row): &OldAndNewRow| {
                includes(old.as_numbers()[was], answer) == includes(new.as_numbers()[row], other)
            };
            !old.named_values().contains(&names[other as usize]) && self.rows.iter().all(agrees)
        };
        let others = || 0..names.len() as u32;
        others().find(|&other| names[other as usize] == *name).or_else(|| others().find(|&other| is_same(other)))
    }

    /// A category that was renamed is the same one. One that was merged into another is gone.
    fn category(&self, code: u32, old: &Column, new: &Column) -> Option<u32> {
        let Some(label) = old.labels().get(code as usize) else { return (code == BLANK).then_some(BLANK) };
        let renamed = || {
            let &(_, row) = self.rows.iter().find(|&&(was, _)| old.cell(was) == Cell::Category(code))?;
            let Cell::Category(code) = new.cell(row) else { return None };
            (!old.labels().contains(&new.labels()[code as usize])).then_some(code)
        };
        new.labels().iter().position(|other| other == label).map(|code| code as u32).or_else(renamed)
    }
}
