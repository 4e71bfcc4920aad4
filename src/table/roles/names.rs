//! What a column's name suggests.

use crate::read::vocabulary::*;
use crate::table::Column;

/// In lower case, split at punctuation and where a capital follows another kind of letter.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars().take(100) {
        if c.is_uppercase() && spaced.ends_with(|last: char| last.is_alphabetic() && !last.is_uppercase()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
        .split([' ', '_', '.', '-', ':', '?', '(', ')', '¿', '？', '：', '（', '）'])
        .filter(|word| !word.is_empty())
        .map(|word| if word.is_ascii() { word.to_ascii_lowercase() } else { word.to_lowercase() })
        .collect()
}

/// The same for `Start Date`, `start_date` and `StartDate`.
pub fn compact(name: &str) -> String {
    words(name).concat()
}

/// Chinese has no spaces, so its words are also found at the end of a longer one.
fn ends_in(words: &[String], list: Words) -> bool {
    let is_end_of =
        |last: &str, word: &str| last == word || (word.starts_with(|c| c > '\u{2E7F}') && last.ends_with(word));
    words.last().is_some_and(|last| list.iter().any(|word| is_end_of(last, word)))
}

/// Nothing for a column that the reader had to name.
pub fn own_name(column: &Column) -> Option<&str> {
    (!column.origin.is_unnamed).then_some(&column.name)
}

#[inline(never)]
fn is_named(column: &Column, test: fn(&[String]) -> bool) -> bool {
    own_name(column).is_some_and(|name| test(&words(name)))
}

/// 2 for a name that says target, 1 for one that hints at it, else 0.
pub fn target_rank(column: &Column) -> usize {
    own_name(column).map_or(0, rank_of)
}

#[inline(never)]
fn rank_of(name: &str) -> usize {
    // In a header of several rows, the lowest names the column itself.
    let name = compact(name.rsplit(": ").next().unwrap_or(name));
    if TARGETS.has(&name) { 2 } else { usize::from(LIKELY_TARGETS.has(&name)) }
}

pub fn is_like_id(column: &Column) -> bool {
    is_named(column, |words| {
        IDS.has(&words.concat()) || ends_in(words, ID_ENDS) || words.first().is_some_and(|first| ID_STARTS.has(first))
    })
}

/// `Student number`, `Matrikelnummer` or `Phone`.
pub fn is_like_serial(column: &Column) -> bool {
    is_named(column, |words| ends_in(words, SERIALS) || words.last().is_some_and(|last| last.ends_with("nummer")))
}

/// `First name`, `Name of pupil` or `What is your name?`.
pub fn is_like_name(column: &Column) -> bool {
    is_named(column, |words| words.first().is_some_and(|first| NAMES.has(first)) || ends_in(words, NAMES))
}

/// `Remarks`, `Any other comments?` or `Anything else?`, but not `Do you take notes?`.
pub fn is_like_comments(column: &Column) -> bool {
    is_named(column, |words| {
        let has = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
        let is_bare = words.len() <= 2 && words.last().is_some_and(|last| COMMENTS.has(last));
        (is_bare && !has(&["takes", "take", "has", "with"]))
            || (words.iter().any(|word| COMMENTS.has(word)) && has(&["any", "other", "further", "additional"]))
            || words.windows(2).any(|pair| pair == ["anything", "else"])
    })
}

/// A name that asks for people's own words, although a few set answers may stand below it.
pub fn is_like_open_question(column: &Column) -> bool {
    is_named(column, |words| words.iter().any(|word| OPEN_QUESTIONS.has(word)))
}

pub fn is_like_measure(column: &Column) -> bool {
    is_named(column, |words| words.iter().any(|word| MEASURES.has(word)))
}

pub fn is_like_count(column: &Column) -> bool {
    is_named(column, |words| COUNTS.has(&words.concat()))
}

/// Whether two names begin with the same stem, as `grade.A` and `grade.B` do.
pub fn share_stem(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).skip(1).any(|(c, _)| "._=:- ".contains(c))
}
