//! Members of a bag or a forest as bytes, for their way from one engine to another.

use super::Member;
use crate::tree::{Packed, Question, Test};

/// Adds a member to the end of `bytes`.
pub fn write(Member { tree, gains, .. }: &Member, bytes: &mut Vec<u8>) {
    let (splits, mut out) = (tree.splits(), Encoder(bytes));
    out.list(tree.rows());
    tree.values.iter().for_each(|&value| out.number(value));
    out.words(&[splits.len() as u32]);
    for (node, Question { column, test }) in splits {
        out.words(&[node as u32, column as u32]);
        out.test(&test);
    }
    out.words(&[gains.len() as u32]);
    for &(column, gain) in gains {
        out.words(&[column as u32]);
        out.number(gain);
    }
}

/// Takes a member from the start of `bytes`.
pub fn read(bytes: &mut &[u8], has_classes: bool) -> Option<Member> {
    let mut from = Decoder(bytes);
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

struct Encoder<'a>(&'a mut Vec<u8>);

impl Encoder<'_> {
    fn words(&mut self, words: &[u32]) {
        self.0.extend_from_slice(bytemuck::cast_slice(words));
    }

    fn number(&mut self, value: f64) {
        self.0.extend_from_slice(&value.to_ne_bytes());
    }

    fn list(&mut self, items: &[u32]) {
        self.words(&[items.len() as u32]);
        self.words(items);
    }

    fn test(&mut self, test: &Test) {
        match test {
            &Test::AtMost { threshold, blanks, strict } => {
                self.words(&[0, blanks.map_or(0, |child| child as u32 + 1), strict.into()]);
                self.number(threshold);
            }
            Test::IsBlank => self.words(&[1]),
            Test::Subsets(groups) => {
                self.words(&[2]);
                groups.iter().for_each(|group| self.list(group));
            }
            Test::Is { category, others } => {
                self.words(&[3, *category]);
                self.list(others);
            }
            Test::Branches(categories) => {
                self.words(&[4]);
                self.list(categories);
            }
            &Test::Includes(answer) => self.words(&[5, answer]),
        }
    }
}

struct Decoder<'a, 'b>(&'a mut &'b [u8]);

impl Decoder<'_, '_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.0.split_off(..N)?.try_into().ok()
    }

    fn word(&mut self) -> Option<u32> {
        self.take().map(u32::from_ne_bytes)
    }

    fn number(&mut self) -> Option<f64> {
        self.take().map(f64::from_ne_bytes)
    }

    fn list(&mut self) -> Option<Vec<u32>> {
        (0..self.word()?).map(|_| self.word()).collect()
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
