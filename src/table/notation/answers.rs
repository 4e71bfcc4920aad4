//! Cells that list several answers from one small set, as a form's tick boxes give them.

use std::cmp::Reverse;
use std::collections::HashSet;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::read::cell::{key, tidy, trim};
use crate::table::Replacement;

/// As many bits as a number holds exactly.
const MOST_ANSWERS: usize = 52;
const SEPARATORS: [char; 3] = [';', '|', ','];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Answers {
    pub separator: char,
    pub names: Vec<String>,
}

/// Whether a cell's set has the answer with this place among the names. A blank has none.
pub fn includes(set: f64, answer: u32) -> bool {
    (set as u64).checked_shr(answer).is_some_and(|bits| bits & 1 == 1)
}

fn split(text: &str, separator: char) -> impl Iterator<Item = &str> {
    text.split(separator).map(trim).filter(|answer| !answer.is_empty())
}

/// In how many rows an answer stands.
#[derive(Default)]
struct Mentions {
    name: String,
    first: usize,
    later: usize,
}

/// Each different text of a column, with its number of rows.
type Lists<'a> = [(&'a str, usize)];

impl Answers {
    /// The answers of a category column. Unless it `is_known` to list answers, nothing where it does not look so.
    pub(in crate::table) fn find(codes: &[u32], labels: &[String], is_known: bool) -> Option<Self> {
        let is_used = |separator: &char| labels.iter().any(|label| label.contains(*separator));
        let used: Vec<char> = SEPARATORS.into_iter().filter(is_used).collect();
        if used.is_empty() && !is_known {
            return None;
        }
        let mut lists: Vec<(&str, usize)> = labels.iter().map(|label| (label.as_str(), 0)).collect();
        for &code in codes {
            lists.get_mut(code as usize).into_iter().for_each(|list| list.1 += 1);
        }
        let likely = used.iter().copied().find(|&separator| look_like_answers(&lists, separator));
        let separator = likely.or(is_known.then(|| used.first().copied().unwrap_or(SEPARATORS[0])))?;
        let mut mentions = mentions(&lists, separator, usize::MAX)?;
        tiny_sort::stable::sort_by_key(&mut mentions, |answer| Reverse(answer.first + answer.later));
        let mut names: Vec<String> = mentions.into_iter().take(MOST_ANSWERS).map(|answer| answer.name).collect();
        tiny_sort::stable::sort(&mut names);
        Some(Self { separator, names })
    }

    /// Reads a cell as its set, and hands over each answer that is not among the names.
    pub(super) fn reader(&self) -> impl Fn(&str, &mut dyn FnMut(&str)) -> f64 {
        let keys: Vec<String> = self.names.iter().take(MOST_ANSWERS).map(|name| key(name)).collect();
        move |text, on_unknown| {
            let mut set = 0u64;
            for answer in split(text, self.separator) {
                let wanted = key(answer);
                match keys.iter().position(|known| *known == wanted) {
                    Some(place) => set |= 1 << place,
                    None => on_unknown(answer),
                }
            }
            set as f64
        }
    }

    /// The same list with some of its answers replaced.
    pub(in crate::table) fn replaced(&self, list: &str, replacements: &[Replacement]) -> String {
        let new_name = |answer: &str| replacements.iter().find(|it| key(&it.from) == key(answer)).map(|it| &it.to[..]);
        let answers = split(list, self.separator).map(|answer| new_name(answer).unwrap_or(answer));
        answers.filter(|answer| !answer.is_empty()).collect::<Vec<_>>().join(&self.separator.to_string())
    }

    pub(in crate::table) fn has_replaced(&self, list: &str, replacements: &[Replacement]) -> bool {
        split(list, self.separator).any(|answer| replacements.iter().any(|it| key(&it.from) == key(answer)))
    }

    pub(super) fn read(&self, text: &str) -> f64 {
        self.reader()(text, &mut |_| {})
    }

    pub(super) fn text(&self, set: f64) -> String {
        let included = (0..).zip(&self.names).filter(|&(answer, _)| includes(set, answer));
        included.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(&format!("{} ", self.separator))
    }

    /// Empties the names that none of these sets has. The others keep their places.
    pub(in crate::table) fn forget_unused<'a>(&mut self, sets: impl Iterator<Item = &'a f64>) {
        let used = sets.fold(0, |used, &set| used | set as u64) as f64;
        (0..).zip(&mut self.names).filter(|&(answer, _)| !includes(used, answer)).for_each(|(_, name)| name.clear());
    }
}

/// Nothing if there are more than `most` answers.
fn mentions(lists: &Lists, separator: char, most: usize) -> Option<Vec<Mentions>> {
    let mut answers: IndexMap<String, Mentions> = IndexMap::new();
    for &(list, rows) in lists {
        for (place, name) in split(list, separator).enumerate() {
            let answer =
                answers.entry(key(name)).or_insert_with(|| Mentions { name: tidy(name), ..Mentions::default() });
            *(if place == 0 { &mut answer.first } else { &mut answer.later }) += rows;
        }
        if answers.len() > most {
            return None;
        }
    }
    Some(answers.into_values().collect())
}

/// Answers recur, in lists of different lengths, and turn up both first and later in a list. The parts of `Paris,
/// France` or of `Yes, often` keep their places, and a ranking has the same answers in every row.
fn look_like_answers(lists: &Lists, separator: char) -> bool {
    let Some(mentions) = mentions(lists, separator, MOST_ANSWERS) else { return false };
    let length = |list: &str| split(list, separator).count();
    let lengths: HashSet<usize> = lists.iter().map(|(list, _)| length(list)).collect();
    let rows: usize = lists.iter().map(|(_, rows)| rows).sum();
    let with_several: usize = lists.iter().filter(|(list, _)| length(list) > 1).map(|(_, rows)| rows).sum();
    let later: usize = mentions.iter().map(|answer| answer.later).sum();
    let roaming: usize = mentions.iter().filter(|answer| answer.first > 0).map(|answer| answer.later).sum();
    with_several >= (rows / 20).max(2)
        && rows + later >= 2 * mentions.len()
        && lists.iter().any(|(list, _)| length(list) < mentions.len())
        && (roaming * 2 >= later || (roaming > 0 && lengths.len() > 2))
}
