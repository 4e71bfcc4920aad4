//! The training rows on their way through a tree once more. Each node owns a range of them: a part of its parent's
//! or, where blanks are shared and so siblings overlap, a new one at the end.

use std::ops::Range;

use super::CLOSE;
use crate::learn::dataset::Target;
use crate::learn::options::Options;
use crate::learn::sample::Sample;
use crate::table::{BLANK, Cell, Column};
use crate::tree::{Route, Split};

/// A row, or a fraction of one.
#[derive(Clone, Copy)]
pub struct Part {
    pub row: u32,
    class: u8,
    /// With its class's weight.
    weight: f64,
}

pub struct RowBuffer {
    pub parts: Vec<Part>,
    class_weights: Vec<f64>,
    marks: Vec<u32>,
    spare: Vec<Part>,
}

/// A node's rows, child by child.
pub struct Divided {
    pub ranges: Vec<Range<usize>>,
    /// The categories that had no branch. Theirs are the last of the ranges.
    pub new_categories: Vec<u32>,
    /// How many rows were shared.
    pub blanks: f64,
}

const SHARED: u32 = u32::MAX;

impl RowBuffer {
    pub fn new(sample: &Sample, options: &Options) -> Self {
        let mut class_weights = options.class_weights.by_class(&sample.target, &sample.rows);
        class_weights.resize(sample.target.classes().len(), 1.0);
        let part = |(place, &row): (usize, &u32)| {
            let class = sample.target.truth(row) as u8;
            Part { row, class, weight: sample.weights.get(place).unwrap_or(&1.0) * class_weights[usize::from(class)] }
        };
        let parts = sample.rows.iter().enumerate().map(part).collect();
        Self { parts, class_weights, marks: Vec::new(), spare: Vec::new() }
    }

    /// What some rows weigh, and how much of that is outside their heaviest class.
    pub fn record(&self, range: Range<usize>) -> (f64, f64) {
        let mut tally = vec![0.0; self.class_weights.len()];
        self.parts[range].iter().for_each(|part| tally[usize::from(part.class)] += part.weight);
        let weight: f64 = tally.iter().sum();
        (weight, weight - tally.into_iter().fold(0.0, f64::max))
    }

    pub fn sample(&self, range: Range<usize>, target: &Target) -> Sample {
        let parts = &self.parts[range];
        let mut weights: Vec<f64> = parts.iter().map(|part| self.own_weight(part)).collect();
        if weights.iter().all(|&weight| weight == 1.0) {
            weights.clear();
        }
        Sample::new(parts.iter().map(|part| part.row).collect(), weights, target)
    }

    fn own_weight(&self, part: &Part) -> f64 {
        part.weight / self.class_weights[usize::from(part.class)]
    }

    /// A cell that the split never saw goes to the `larger` child or, among branches, to a new one.
    #[inline(never)]
    pub fn divide(&mut self, range: Range<usize>, split: &Split, column: &Column, larger: usize) -> Divided {
        let known = split.question.test.child_count();
        let (mut sizes, mut new_categories, mut blanks) = (vec![(0, 0.0); known], Vec::new(), (0, 0.0));
        self.marks.clear();
        for part in &self.parts[range.clone()] {
            let cell = column.cell(part.row as usize);
            let child = match split.route(cell) {
                Route::Child(child) => child,
                Route::Larger => larger,
                Route::Stay if split.shares(cell) => {
                    blanks = (blanks.0 + 1, blanks.1 + self.own_weight(part));
                    self.marks.push(SHARED);
                    continue;
                }
                Route::Stay => {
                    let code = if let Cell::Category(code) = cell { code } else { BLANK };
                    let place = new_categories.iter().position(|&other| other == code).unwrap_or(new_categories.len());
                    if place == new_categories.len() {
                        new_categories.push(code);
                        sizes.push((0, 0.0));
                    }
                    known + place
                }
            };
            sizes[child] = (sizes[child].0 + 1, sizes[child].1 + part.weight);
            self.marks.push(child as u32);
        }
        let answered: f64 = sizes.iter().map(|size| size.1).sum();
        let mut end = if blanks.0 > 0 { self.parts.len() } else { range.start };
        let (mut next, mut ranges, mut shares) = (Vec::new(), Vec::new(), Vec::new());
        for (child, (rows, weight)) in sizes.into_iter().enumerate() {
            let (start, takes_blanks) = (end, weight / answered > CLOSE);
            shares.extend(takes_blanks.then_some((child, weight / answered)));
            end += rows + if takes_blanks { blanks.0 } else { 0 };
            next.push(start);
            ranges.push(start..end);
        }
        self.spare.clear();
        self.spare.extend_from_slice(&self.parts[range]);
        self.parts.resize(end.max(self.parts.len()), Part { row: 0, class: 0, weight: 0.0 });
        for (&part, &mark) in self.spare.iter().zip(&self.marks) {
            let whole = [(mark as usize, 1.0)];
            for &(child, share) in if mark == SHARED { &shares[..] } else { &whole } {
                self.parts[next[child]] = Part { weight: part.weight * share, ..part };
                next[child] += 1;
            }
        }
        Divided { ranges, new_categories, blanks: blanks.1 }
    }
}
