//! Makes categories of texts, so that `Yes`, `yes` and ` YES` are one.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::collector::Place;
use super::number::{Numeral, is_number};
use super::plain::Window;
use super::text::{cased_key, is_blank_unless_kept, key, tidy};
use crate::table::column::{order_labels, recode};
use crate::table::layout::Block;
use crate::table::note::{Instances, quote};
use crate::table::{BLANK, Decimal, Values};

/// Past this many categories, none is common enough to be compared with the rest.
const COMPARED_CATEGORIES: usize = 200;
const MOST_RECENT: usize = 256;

#[derive(Clone, Copy)]
pub struct Seen {
    pub count: u32,
    pub line: u32,
}

/// Each distinct text of a column, and which of them each row has.
pub struct Spellings {
    texts: IndexMap<Box<str>, Seen, FixedState>,
    codes: Vec<u32>,
    /// The codes of short texts, which are found here faster than in `texts`. Its length is a power of two.
    recent: Vec<(Short, u32)>,
}

/// A text of up to 15 bytes, with its length in the 16th.
#[derive(Clone, Copy, PartialEq)]
struct Short(u64, u64);

impl Short {
    const NONE: Self = Self(0, u64::MAX);

    #[inline]
    fn of(window: &Window, length: usize) -> Option<Self> {
        let word = |at: usize| window[at..].first_chunk().copied().map_or(0, u64::from_le_bytes);
        let first = |at: usize, count: usize| word(at) & !(u64::MAX << (4 * count) << (4 * count));
        (length < 16).then(|| Self(first(0, length.min(8)), first(8, length.saturating_sub(8)) | (length as u64) << 56))
    }

    #[inline]
    fn hash(self) -> usize {
        ((self.0 ^ self.1.rotate_left(29)).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56) as usize
    }
}

struct Category {
    /// Its commonest spelling, as an index into the texts.
    spelling: usize,
    seen: Seen,
}

impl Spellings {
    pub fn with_capacity(rows: usize) -> Self {
        Self {
            texts: IndexMap::default(),
            codes: Vec::with_capacity(rows),
            recent: vec![(Short::NONE, 0); (rows / 8).next_power_of_two().min(MOST_RECENT)],
        }
    }

    pub fn push(&mut self, text: &str, line: usize) {
        let code = self.code(text, line);
        self.codes.push(code);
    }

    #[inline(never)]
    pub fn push_block(&mut self, text: &str, block: &Block, column: usize) {
        for (row, span) in block.column(column).iter().enumerate() {
            let (start, end) = (span.start as usize, span.end as usize);
            let short = text.as_bytes()[start..].first_chunk().and_then(|window| Short::of(window, end - start));
            let code = match short.map(|short| (short, short.hash() & (self.recent.len() - 1))) {
                Some((short, slot)) if self.recent[slot].0 == short => self.recent[slot].1,
                missed => {
                    let code = self.code(&text[start..end], block.first_line + row);
                    missed.into_iter().for_each(|(short, slot)| self.recent[slot] = (short, code));
                    code
                }
            };
            self.codes.push(code);
        }
    }

    #[inline(never)]
    fn code(&mut self, text: &str, line: usize) -> u32 {
        let known = self.texts.get_index_of(text);
        known.unwrap_or_else(|| self.texts.insert_full(text.into(), Seen { count: 0, line: line as u32 }).0) as u32
    }

    /// Counts each text, after the last row.
    pub fn close(&mut self) {
        self.codes.iter().for_each(|&code| self.texts[code as usize].count += 1);
    }

    pub fn contains(&self, text: &str) -> bool {
        self.texts.contains_key(text)
    }

    pub fn seen(&self) -> impl Iterator<Item = (&str, Seen)> {
        self.texts.iter().map(|(text, seen)| (&**text, *seen))
    }

    /// Also gives the spellings that are not their category's label.
    pub fn finish(mut self, place: &mut Place, keep_na: bool) -> (Values, Vec<String>) {
        let (mut categories, mut category_of) = self.merge(key, keep_na);
        if categories.len() == 1 || place.keeps_case {
            (categories, category_of) = self.merge(cased_key, keep_na);
        }
        let text = |index: usize| self.texts.get_index(index).map_or("", |(text, _)| text);
        let labels: Vec<String> = categories.iter().map(|category| tidy(text(category.spelling))).collect();
        let mut merged = Instances::default();
        for (index, ((text, seen), &code)) in self.seen().zip(&category_of).enumerate() {
            if code == BLANK {
                note_kept_na(text, seen, &labels, place);
            } else if categories[code as usize].spelling != index && tidy(text) != labels[code as usize] {
                merged
                    .add_with(|| format!("{} on line {} as {}", quote(text), seen.line, quote(&labels[code as usize])));
            }
        }
        let differs = |&((text, _), &code): &((&str, Seen), &u32)| code != BLANK && text != labels[code as usize];
        let spellings = self.seen().zip(&category_of).filter(differs).map(|((text, _), _)| text.to_owned()).collect();
        if let Some(listed) = merged.listed() {
            place.tell("merged spellings", format!("other spellings were merged with the commonest: {listed}."));
        }
        note_near_misses(&categories, &labels, place);
        self.texts = IndexMap::default();
        let value = |label: &str| Numeral::parse(label).filter(|_| is_number(label))?.likely_value(Decimal::Point);
        let (labels, places) = order_labels(labels, value);
        recode(&mut category_of, &places);
        recode(&mut self.codes, &category_of);
        (Values::Categories { codes: self.codes, labels }, spellings)
    }

    /// The categories that the texts fall into, and each text's category.
    fn merge(&self, key: fn(&str) -> String, keep_na: bool) -> (Vec<Category>, Vec<u32>) {
        let mut categories: IndexMap<String, Category, FixedState> = IndexMap::default();
        categories.reserve(self.texts.len());
        let mut category_of = vec![BLANK; self.texts.len()];
        for (spelling, (text, seen)) in
            self.seen().enumerate().filter(|(_, (text, _))| !is_blank_unless_kept(text, keep_na))
        {
            let entry = categories.entry(key(text));
            category_of[spelling] = entry.index() as u32;
            let category = entry.or_insert(Category { spelling, seen: Seen { count: 0, ..seen } });
            category.seen.count += seen.count;
            if seen.count > self.texts[category.spelling].count {
                category.spelling = spelling;
            }
        }
        (categories.into_values().collect(), category_of)
    }
}

/// Among short codes such as `EU` and `AS`, `NA` may well be one more.
fn note_kept_na(text: &str, seen: Seen, labels: &[String], place: &mut Place) {
    let is_code = |label: &String| label.len() <= 3 && label.starts_with(|c: char| c.is_ascii_uppercase());
    let is_like = |label: &String| {
        label.len() == 2 && label.ends_with(char::is_uppercase) == text.ends_with('A') && label != "No"
    };
    if matches!(text, "NA" | "Na")
        && labels.iter().any(is_like)
        && labels.iter().filter(|l| is_code(l)).count() * 2 > labels.len()
    {
        let text = format!(
            "{} on line {} was read as a blank. If it is a value, keep NA in this column.",
            quote(text),
            seen.line
        );
        place.warn("cells of NA among codes", text);
    }
}

fn note_near_misses(categories: &[Category], labels: &[String], place: &mut Place) {
    if categories.len() > COMPARED_CATEGORIES {
        return;
    }
    let letters = |label: &String| key(label).chars().filter(|c| !" .,!?;:'\"_。".contains(*c)).take(100).collect();
    let letters: Vec<Vec<char>> = labels.iter().map(letters).collect();
    let mut near = Instances::default();
    for (rare, category) in categories.iter().enumerate() {
        let is_model = |&common: &usize| {
            let (few, many) = (u64::from(category.seen.count), u64::from(categories[common].seen.count));
            let ratio = if few > 1 {
                10
            } else if letters[rare] == letters[common] {
                2
            } else {
                3
            };
            many >= few * ratio && is_near(&letters[rare], &letters[common])
        };
        if let Some(common) = (0..categories.len()).find(is_model) {
            near.add_with(|| {
                format!("{} on line {} is nearly {}", quote(&labels[rare]), category.seen.line, quote(&labels[common]))
            });
        }
    }
    if let Some(listed) = near.listed() {
        place.warn("possible slips", format!("a rare value was kept apart, but may be a slip: {listed}."));
    }
}

/// The same but for punctuation, or words that one slip of a letter sets apart.
fn is_near(a: &[char], b: &[char]) -> bool {
    let start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let end = a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (left, right) = (&a[start..a.len() - end], &b[start..b.len() - end]);
    let is_slip = (left.len() <= 1 && right.len() <= 1) || (left.len() == 2 && left.iter().eq(right.iter().rev()));
    let is_word = |text: &[char]| text.iter().all(|c| c.is_alphabetic());
    if a == b {
        a.iter().any(|c| c.is_alphabetic())
    } else {
        is_slip && start > 0 && a.len().max(b.len()) > 3 && is_word(left) && is_word(right)
    }
}
