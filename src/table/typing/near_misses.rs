//! Finds rare values that may be slips for common ones.

use super::texts::Seen;
use crate::message;
use crate::read::cell::key;
use crate::read::note::{Instances, on_line, quote};

/// Past this many categories, none is common enough to be compared with the rest.
const COMPARED_CATEGORIES: usize = 200;

pub fn find(labels: &[String], seen: &[Seen]) -> Instances {
    let mut near = Instances::default();
    if labels.len() > COMPARED_CATEGORIES {
        return near;
    }
    let letters = |label: &String| key(label).chars().filter(|c| !" .,!?;:'\"_。".contains(*c)).take(100).collect();
    let letters: Vec<Vec<char>> = labels.iter().map(letters).collect();
    for (rare, &Seen { count, line }) in seen.iter().enumerate() {
        let is_model = |&common: &usize| {
            let ratio = match count {
                1 if letters[rare] == letters[common] => 2,
                1 => 3,
                _ => 10,
            };
            u64::from(seen[common].count) >= u64::from(count) * ratio && is_near(&letters[rare], &letters[common])
        };
        if let Some(common) = (0..labels.len()).find(is_model) {
            let line = line as usize;
            near.add_with(Some(line), || {
                message!("near-miss", cell = on_line(&labels[rare], line), common = quote(&labels[common]))
            });
        }
    }
    near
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
