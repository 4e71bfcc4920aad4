//! Counts what a column's cells look like.

use super::shapes::ShapeCounts;
use crate::read::Decimal;
use crate::read::cell::stamp::StampShape;
use crate::read::cell::{Numeral, Suffix, is_blank_number, is_spreadsheet_error, key, trim, unit_key};
use crate::read::note::Instances;

/// How many different things of one sort are kept.
const KEPT: usize = 32;

/// A cell's text and its line.
pub type Example = (String, usize);

#[derive(Default)]
pub struct Census {
    /// Cells that are a number and nothing more.
    pub numbers: usize,
    /// The first different ones among them.
    pub values: Vec<f64>,
    /// Those of four or more digits that begin with a zero.
    pub codes: usize,
    /// Those like `1,2`, which could list two answers, and the first different ones.
    pub pair_count: usize,
    pub pairs: Vec<[u8; 2]>,
    pub suffixed: Vec<Suffixed>,
    /// Cells that are neither numbers, with or without a suffix, nor blanks; and the first of their spellings.
    others: usize,
    pub other_spellings: Vec<String>,
    pub shapes: ShapeCounts,
    pub errors: Instances,
    pub symbols: Vec<(&'static str, usize)>,
    /// By [`Decimal`]: the cells that can only be read with that mark, and the first of them.
    pub proofs: [usize; 2],
    pub first_proof: [Option<Example>; 2],
    /// By [`Decimal`]: the first cell like `1.234`, and the first like `1,234`.
    pub ambiguous: [Option<Example>; 2],
}

/// The numbers that have one unit in any of its spellings, or any scale, or any label.
pub struct Suffixed {
    /// As first written, but not as `1 year` has it.
    pub suffix: Suffix,
    key: String,
    pub count: usize,
    /// The first different numbers.
    pub values: Vec<f64>,
}

impl Census {
    /// Counts a text that stands `count` times in the column, first on `line`.
    pub fn add(&mut self, text: &str, numeral: Option<&Numeral>, count: usize, line: usize) {
        if numeral.is_none_or(|numeral| numeral.suffix.is_some()) {
            self.shapes.add_text(text, count);
        }
        let Some(numeral) = numeral else {
            if !is_blank_number(text) {
                self.add_other(text, count);
            } else if is_spreadsheet_error(trim(text)) {
                self.errors.add(line, text);
            }
            return;
        };
        let value = numeral.likely_value(Decimal::Point).unwrap_or_default();
        match &numeral.suffix {
            Some(suffix) => self.add_suffixed(text, suffix, value, count),
            None if numeral.is_bound => self.add_other(text, count),
            None => self.add_number(text, value, count),
        }
        if let Some(symbol) = numeral.symbol {
            match self.symbols.iter_mut().find(|(known, _)| *known == symbol) {
                Some((_, total)) => *total += count,
                None => self.symbols.push((symbol, count)),
            }
        }
        let example = || (text.to_owned(), line);
        if numeral.with_point.is_none() || numeral.with_comma.is_none() {
            let mark = usize::from(numeral.with_point.is_none());
            self.proofs[mark] += count;
            self.first_proof[mark].get_or_insert_with(example);
        } else if numeral.with_point != numeral.with_comma {
            self.ambiguous[usize::from(text.contains([',', '，']))].get_or_insert_with(example);
        }
    }

    /// Counts a cell that is known to be a date, a time or a duration.
    pub fn add_stamp(&mut self, shape: StampShape) {
        self.others += 1;
        self.shapes.add(shape, 1);
    }

    fn add_number(&mut self, text: &str, value: f64, count: usize) {
        self.numbers += count;
        keep(&mut self.values, || value);
        self.codes += if text.len() >= 4 && is_padded(text) { count } else { 0 };
        let part = |part: &str| part.parse::<u8>().ok().filter(|_| !part.starts_with('0'));
        if let Some((Some(first), Some(second))) = text.split_once(',').map(|(a, b)| (part(a), part(b))) {
            self.pair_count += count;
            keep(&mut self.pairs, || [first, second]);
        }
    }

    fn add_other(&mut self, text: &str, count: usize) {
        self.others += count;
        keep(&mut self.other_spellings, || key(text));
    }

    fn add_suffixed(&mut self, text: &str, suffix: &Suffix, value: f64, count: usize) {
        let key = || match suffix {
            Suffix::Unit(unit) => unit_key(unit),
            Suffix::Scale(_) => "×".to_owned(),
            Suffix::Label => String::new(),
        };
        let known = self.suffixed.iter().position(|known| known.suffix == *suffix).or_else(|| {
            let key = key();
            self.suffixed.iter().position(|known| known.key == key)
        });
        match known {
            Some(index) => {
                let known = &mut self.suffixed[index];
                if known.values == [1.0] {
                    known.suffix = suffix.clone();
                }
                known.count += count;
                keep(&mut known.values, || value);
            }
            None if self.suffixed.len() >= KEPT => self.add_other(text, count),
            None => self.suffixed.push(Suffixed { suffix: suffix.clone(), key: key(), count, values: vec![value] }),
        }
    }

    /// Takes in the numbers that were read the fast way, where they could settle what the other cells are.
    pub fn add_values(&mut self, values: &[f64]) {
        if self.others + self.codes + self.pair_count + self.suffixed.len() > 0 {
            values.iter().filter(|value| !value.is_nan()).for_each(|&value| keep(&mut self.values, || value));
        }
    }

    pub fn filled(&self) -> usize {
        self.numbers + self.others + self.suffixed.iter().map(|suffixed| suffixed.count).sum::<usize>()
    }

    pub fn has_marks(&self) -> bool {
        self.ambiguous.iter().any(Option::is_some) || self.decimal().is_some()
    }

    /// The mark that the column's own cells show.
    pub fn decimal(&self) -> Option<Decimal> {
        majority(self.proofs)
    }
}

/// Whether it is digits with a leading zero.
pub fn is_padded(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn keep<T: PartialEq>(kept: &mut Vec<T>, item: impl FnOnce() -> T) {
    if kept.len() < KEPT {
        let item = item();
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
}

pub fn majority([points, commas]: [usize; 2]) -> Option<Decimal> {
    (points + commas > 0).then_some(if commas > points { Decimal::Comma } else { Decimal::Point })
}
