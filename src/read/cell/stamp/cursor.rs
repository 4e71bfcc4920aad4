//! Walks a cell's bytes from left to right.

#[derive(Clone, Copy)]
pub struct Cursor<'a>(pub &'a [u8]);

/// A whole number as it is written.
#[derive(Clone, Copy, Default)]
pub struct Digits {
    pub value: u32,
    pub length: usize,
}

impl<'a> Cursor<'a> {
    pub fn peek(&self) -> Option<u8> {
        self.0.first().copied()
    }

    pub fn is_at_end(&self) -> bool {
        self.0.is_empty()
    }

    pub fn eat(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == Some(byte);
        self.0 = &self.0[usize::from(is_next)..];
        is_next
    }

    pub fn take_while(&mut self, is_wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(self.0.iter().take_while(|&&byte| is_wanted(byte)).count());
        self.0 = rest;
        taken
    }

    pub fn skip(&mut self, marks: &[u8]) {
        self.take_while(|byte| marks.contains(&byte));
    }

    /// At most four.
    pub fn digits(&mut self) -> Option<Digits> {
        let mut digits = Digits::default();
        while let [byte @ b'0'..=b'9', rest @ ..] = self.0
            && digits.length < 4
        {
            digits = Digits { value: digits.value * 10 + u32::from(byte - b'0'), length: digits.length + 1 };
            self.0 = rest;
        }
        (digits.length > 0).then_some(digits)
    }

    /// What a decimal mark and its digits add to a number; 0 if none follow.
    pub fn fraction(&mut self) -> f64 {
        let [b'.' | b',', b'0'..=b'9', ..] = self.0 else { return 0.0 };
        self.0 = &self.0[1..];
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        digits.iter().rev().fold(0.0, |fraction, byte| (fraction + f64::from(byte - b'0')) / 10.0)
    }

    pub fn word(&mut self) -> &'a [u8] {
        self.take_while(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii())
    }
}

pub fn is_one_of(word: &[u8], words: &[&str]) -> bool {
    words.iter().any(|known| known.as_bytes().eq_ignore_ascii_case(word))
}
