//! Members of a bag or a forest as plain words, for their way from one engine to another.

use super::Member;
use crate::tree::{Packed, Question, Test};

/// Adds a member to the end of `words`.
pub fn write(Member { tree, gains, .. }: &Member, words: &mut Vec<u32>) {
    let (splits, mut out) = (tree.splits(), Writer(words));
    out.list(tree.rows());
    tree.values.iter().for_each(|&value| out.number(value));
    out.0.push(splits.len() as u32);
    for (node, Question { column, test }) in splits {
        out.0.extend([node as u32, column as u32]);
        out.test(&test);
    }
    out.0.push(gains.len() as u32);
    for &(column, gain) in gains {
        out.0.push(column as u32);
        out.number(gain);
    }
}

/// Takes a member from the start of `words`.
pub fn read(words: &mut &[u32], has_classes: bool) -> Option<Member> {
    let mut from = Reader(words);
    let rows = from.list()?;
    let (mut values, mut splits, mut gains) = (Vec::with_capacity(rows.len()), Vec::new(), Vec::new());
    for _ in &rows {
        values.push(from.number()?);
    }
    for _ in 0..from.word()? {
        splits.push((from.word()? as usize, Question { column: from.word()? as usize, test: from.test()? }));
    }
    for _ in 0..from.word()? {
        gains.push((from.word()? as usize, from.number()?));
    }
    Some(Member {
        tree: Packed::of_splits(rows, values, has_classes, &splits)?,
        say: 1.0,
        error: None,
        class: None,
        gains,
    })
}

struct Writer<'a>(&'a mut Vec<u32>);

impl Writer<'_> {
    fn number(&mut self, value: f64) {
        self.0.extend(bytemuck::cast::<f64, [u32; 2]>(value));
    }

    fn list(&mut self, items: &[u32]) {
        self.0.push(items.len() as u32);
        self.0.extend_from_slice(items);
    }

    fn test(&mut self, test: &Test) {
        match test {
            &Test::AtMost { threshold, blanks, strict } => {
                self.0.extend([0, blanks.map_or(0, |child| child as u32 + 1), strict.into()]);
                self.number(threshold);
            }
            Test::IsBlank => self.0.push(1),
            Test::Subsets(groups) => {
                self.0.push(2);
                groups.iter().for_each(|group| self.list(group));
            }
            Test::Is { category, others } => {
                self.0.extend([3, *category]);
                self.list(others);
            }
            Test::Branches(categories) => {
                self.0.push(4);
                self.list(categories);
            }
            &Test::Includes(answer) => self.0.extend([5, answer]),
        }
    }
}

struct Reader<'a, 'b>(&'a mut &'b [u32]);

impl Reader<'_, '_> {
    fn word(&mut self) -> Option<u32> {
        self.0.split_off_first().copied()
    }

    fn number(&mut self) -> Option<f64> {
        Some(bytemuck::cast([self.word()?, self.word()?]))
    }

    fn list(&mut self) -> Option<Vec<u32>> {
        let length = self.word()? as usize;
        self.0.split_off(..length).map(<[u32]>::to_vec)
    }

    fn test(&mut self) -> Option<Test> {
        Some(match self.word()? {
            0 => Test::AtMost {
                blanks: (self.word()? as usize).checked_sub(1),
                strict: self.word()? == 1,
                threshold: self.number()?,
            },
            1 => Test::IsBlank,
            2 => Test::Subsets([self.list()?, self.list()?]),
            3 => Test::Is { category: self.word()?, others: self.list()? },
            4 => Test::Branches(self.list()?),
            _ => Test::Includes(self.word()?),
        })
    }
}
