//! Counts what a column's cells look like, and from that decides how to read it.

use super::number::Numeral;
use super::text::{is_blank, trim};
use crate::table::note::quote;
use crate::table::{Decimal, Kind, Separator};

/// A column with a unit is numbers once it has more values than this.
pub const FEW_VALUES: usize = 10;

/// What the user, the file or an earlier table has said about a column.
#[derive(Debug, Clone, Default)]
pub struct Wish {
    pub kind: Option<Kind>,
    pub keep_na: bool,
    /// The unit that it must have, if any, where it is read like an earlier column.
    pub unit: Option<String>,
    /// The earlier column's mark, which holds unless the file shows otherwise.
    pub decimal: Option<Decimal>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Plan {
    Numbers(NumberStyle),
    Categories,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct NumberStyle {
    pub decimal: Decimal,
    /// The user chose the mark, so a cell with the other one is no number.
    pub is_strict: bool,
    /// In lower case.
    pub unit: Option<String>,
}

impl NumberStyle {
    pub fn value(&self, numeral: &Numeral) -> Option<f64> {
        if numeral.unit.as_ref().is_some_and(|unit| Some(unit.to_lowercase()) != self.unit) {
            return None;
        }
        if self.is_strict { numeral.value(self.decimal) } else { numeral.likely_value(self.decimal) }
    }
}

#[derive(Default)]
pub struct Tally {
    pub numbers: usize,
    /// Cells that are neither numbers, numbers with a unit, nor blanks.
    others: usize,
    units: Vec<(String, usize)>,
    values_with_unit: Vec<f64>,
    pub symbols: Vec<(&'static str, usize)>,
    /// By [`Decimal`]: the cells that can only be read with that mark, and the first of them.
    pub proofs: [usize; 2],
    pub first_proof: [Option<String>; 2],
    /// By [`Decimal`]: the first cell like `1.234`, and the first like `1,234`.
    pub ambiguous: [Option<String>; 2],
}

/// Whether a cell of a number column says nothing.
pub fn is_blank_number(text: &str) -> bool {
    is_blank(text) || matches!(trim(text), "-" | "." | "–" | "—")
}

impl Tally {
    /// Counts a text that stands `count` times in the column, first on `line`.
    pub fn add(&mut self, text: &str, numeral: Option<&Numeral>, count: usize, line: usize) {
        let Some(numeral) = numeral else {
            self.others += if is_blank_number(text) { 0 } else { count };
            return;
        };
        match &numeral.unit {
            Some(unit) => {
                let value = numeral.likely_value(Decimal::Point).unwrap_or_default();
                if self.values_with_unit.len() <= FEW_VALUES && !self.values_with_unit.contains(&value) {
                    self.values_with_unit.push(value);
                }
                self.others += if count_in(&mut self.units, unit.to_lowercase(), count) { 0 } else { count };
            }
            None if numeral.is_bound => self.others += count,
            None => self.numbers += count,
        }
        if let Some(symbol) = numeral.symbol {
            count_in(&mut self.symbols, symbol, count);
        }
        let place = || format!("{} on line {line}", quote(text));
        if numeral.with_point.is_none() || numeral.with_comma.is_none() {
            let mark = usize::from(numeral.with_point.is_none());
            self.proofs[mark] += count;
            self.first_proof[mark].get_or_insert_with(place);
        } else if numeral.with_point != numeral.with_comma {
            self.ambiguous[usize::from(text.contains([',', '，']))].get_or_insert_with(place);
        }
    }

    pub fn filled(&self) -> usize {
        self.numbers + self.others + self.units.iter().map(|(_, count)| count).sum::<usize>()
    }

    /// The unit that makes the column one of numbers, if there is one.
    fn unit(&self, wish: &Wish) -> Option<&(String, usize)> {
        let commonest = self.units.iter().max_by_key(|(_, count)| count)?;
        let is_shared = self.units.len() == 1 && self.values_with_unit.len() > FEW_VALUES;
        (is_shared || (wish.kind == Some(Kind::Number) && commonest.1 > self.numbers)).then_some(commonest)
    }

    fn kind(&self, wish: &Wish, chosen: Option<Decimal>) -> Kind {
        let with_other_mark = chosen.map_or(0, |decimal| self.proofs[1 - decimal as usize]);
        let numbers = (self.numbers + self.unit(wish).map_or(0, |(_, count)| *count)).saturating_sub(with_other_mark);
        wish.kind.unwrap_or(if numbers > 0 && numbers * 10 >= self.filled() * 9 {
            Kind::Number
        } else {
            Kind::Category
        })
    }

    pub fn has_marks(&self) -> bool {
        self.ambiguous.iter().any(Option::is_some) || self.decimal().is_some()
    }

    /// The mark that the column's own cells show.
    pub fn decimal(&self) -> Option<Decimal> {
        majority(self.proofs)
    }
}

/// Adds to an item's count, and says whether there was room for it.
fn count_in<T: PartialEq>(counts: &mut Vec<(T, usize)>, item: T, count: usize) -> bool {
    match counts.iter().position(|(known, _)| *known == item) {
        Some(index) => counts[index].1 += count,
        None if counts.len() < 8 => counts.push((item, count)),
        None => return false,
    }
    true
}

fn majority([points, commas]: [usize; 2]) -> Option<Decimal> {
    (points + commas > 0).then_some(if commas > points { Decimal::Comma } else { Decimal::Point })
}

/// Each column's plan, and the decimal mark that the file as a whole shows or was given.
pub fn plan_columns(
    columns: &[(&Tally, &Wish)],
    chosen: Option<Decimal>,
    separator: Option<Separator>,
) -> (Vec<Plan>, Option<Decimal>) {
    let is_number = |(tally, wish): &&(&Tally, &Wish)| tally.kind(wish, chosen) == Kind::Number;
    let numbers = || columns.iter().filter(is_number);
    let commonest = |mark_of: &dyn Fn(&Tally, &Wish) -> Option<Decimal>| {
        let count = |mark| numbers().filter(|(tally, wish)| mark_of(tally, wish) == Some(mark)).count();
        majority([count(Decimal::Point), count(Decimal::Comma)])
    };
    let of_file = chosen.or(commonest(&|tally, _| tally.decimal()));
    // A column that shows the mark which it had before is no sign that the others have changed theirs.
    let changed = commonest(&|tally, wish| tally.decimal().filter(|&mark| Some(mark) != wish.decimal));
    let inherited = commonest(&|tally, wish| wish.decimal.filter(|_| tally.has_marks()));
    let plan = |column @ (tally, wish): &(&Tally, &Wish)| {
        if !is_number(&column) {
            return Plan::Categories;
        }
        // Semicolons are what a spreadsheet puts between cells where the comma is taken.
        let is_comma_likely =
            separator == Some(Separator::Semicolon) && tally.ambiguous[Decimal::Comma as usize].is_some();
        let fallback = if is_comma_likely { Decimal::Comma } else { Decimal::Point };
        Plan::Numbers(NumberStyle {
            decimal: chosen.or(tally.decimal()).or(changed).or(wish.decimal).or(of_file).unwrap_or(fallback),
            is_strict: chosen.is_some(),
            unit: wish.unit.as_deref().map(str::to_lowercase).or(tally.unit(wish).map(|(unit, _)| unit.clone())),
        })
    };
    (columns.iter().map(plan).collect(), of_file.or(inherited))
}
