//! Members of a bag or a forest as bytes, for their way from one engine to another.

use bytemuck::Pod;

use super::Member;
use crate::tree::{Packed, Question, Test};

/// Adds a member to the end of `bytes`.
pub fn write(Member { tree, gains, .. }: &Member, bytes: &mut Vec<u8>) {
    let ((forks, questions), mut out) = (tree.raw_forks(), Encoder(bytes));
    out.list(tree.rows());
    out.list(&tree.values);
    out.list(&forks);
    out.words(&[questions.len() as u32]);
    for Question { column, test } in questions {
        out.words(&[*column as u32]);
        out.test(test);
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
    let (rows, values, forks) = (from.list()?, from.list()?, from.list()?);
    let (mut questions, mut gains) = (Vec::new(), Vec::new());
    for _ in 0..from.word()? {
        questions.push(Question { column: from.word()? as usize, test: from.test()? });
    }
    for _ in 0..from.word()? {
        gains.push((from.word()? as usize, from.number()?));
    }
    Some(Member {
        tree: Packed::of_raw_forks(rows, values, has_classes, (&forks, questions))?,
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

    fn list(&mut self, items: &[impl Pod]) {
        self.words(&[items.len() as u32]);
        self.0.extend_from_slice(bytemuck::cast_slice(items));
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

    fn list<T: Pod>(&mut self) -> Option<Vec<T>> {
        let count = self.word()? as usize;
        let bytes = self.0.split_off(..count.checked_mul(size_of::<T>())?)?;
        let mut items = vec![T::zeroed(); count];
        bytemuck::cast_slice_mut(&mut items).copy_from_slice(bytes);
        Some(items)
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
