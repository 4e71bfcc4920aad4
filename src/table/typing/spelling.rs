//! Makes categories of texts, so that `Yes`, `yes` and ` YES` are one.

use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::context::ColumnNotes;
use super::near_misses;
use super::texts::{Seen, Texts};
use crate::budget::{Pacer, may_pause};
use crate::message;
use crate::read::Decimal;
use crate::read::cell::{Numeral, cased_key, is_blank_unless_kept, is_number, is_tick, key, tidy};
use crate::read::note::{Instances, Note, Remedy, on_line, quote};
use crate::table::column::{BLANK, Values, order_labels, recode};

struct SpelledCategory {
    /// Its commonest spelling, as an index into the texts.
    spelling: usize,
    seen: Seen,
}

/// Also gives the spellings that are not their category's label.
pub async fn categories(
    texts: Texts,
    keep_na: bool,
    keeps_case: bool,
    notes: &mut ColumnNotes<'_>,
) -> (Values, Vec<String>) {
    let spellings: Vec<(&str, Seen)> = texts.seen().collect();
    let (mut categories, mut category_of) = merge(&spellings, if keeps_case { cased_key } else { key }, keep_na).await;
    // Where ignoring case would leave a single value, case is what the column is about.
    let has_one_word = matches!(&categories[..], [only] if !is_tick(spellings[only.spelling].0));
    let has_genotypes =
        spellings.iter().any(|(text, _)| is_genotype(text) && key(text) != *text && text.to_uppercase() != *text);
    if !keeps_case && (has_one_word || has_genotypes) {
        let merged = categories.len();
        (categories, category_of) =
            merge(&spellings, if has_one_word { cased_key } else { genotype_key }, keep_na).await;
        if categories.len() > merged {
            notes.add(|column| Note::remark(message!("note-case-kept", column)));
        }
    }
    let labels: Vec<String> = categories.iter().map(|category| tidy(spellings[category.spelling].0)).collect();
    may_pause().await;
    let (mut merged, mut other_spellings) = (Instances::default(), Vec::new());
    for (&(text, seen), &code) in spellings.iter().zip(&category_of) {
        let line = seen.line as usize;
        match labels.get(code as usize) {
            None if is_na_among_codes(text, &labels) => notes.add(|column| {
                let note = Note::warning(message!("note-kept-na", column, cell = on_line(text, line)));
                note.on_lines(&[line]).with_remedy(Remedy::KeepNa)
            }),
            Some(label) if text != label => {
                other_spellings.push(text.to_owned());
                if tidy(text) != *label {
                    merged.add_with(Some(line), || {
                        message!("merged-as", cell = on_line(text, line), label = quote(label))
                    });
                }
            }
            _ => {}
        }
    }
    notes.add_for(&merged, |column, cells| Note::remark(message!("note-merged-spellings", column, cells)));
    let near = near_misses::find(&labels, &categories.iter().map(|category| category.seen).collect::<Vec<_>>());
    notes.add_for(&near, |column, cells| Note::warning(message!("note-near-misses", column, cells)));
    let mut codes = texts.into_codes();
    let value = |label: &str| Numeral::parse(label).filter(|_| is_number(label))?.likely_value(Decimal::Point);
    may_pause().await;
    let (labels, places) = order_labels(labels, value);
    may_pause().await;
    recode(&mut category_of, &places);
    recode(&mut codes, &category_of);
    (Values::Categories { codes, labels }, other_spellings)
}

/// The categories that the spellings fall into, and each spelling's category.
async fn merge(spellings: &[(&str, Seen)], key: fn(&str) -> String, keep_na: bool) -> (Vec<SpelledCategory>, Vec<u32>) {
    let mut categories: IndexMap<String, SpelledCategory, FixedState> = IndexMap::default();
    categories.reserve(spellings.len());
    let (mut category_of, mut pacer) = (vec![BLANK; spellings.len()], Pacer::default());
    for (spelling, &(text, seen)) in
        spellings.iter().enumerate().filter(|(_, (text, _))| !is_blank_unless_kept(text, keep_na))
    {
        let entry = categories.entry(key(text));
        category_of[spelling] = entry.index() as u32;
        let category = entry.or_insert(SpelledCategory { spelling, seen: Seen { count: 0, ..seen } });
        category.seen.count += seen.count;
        if seen.count > spellings[category.spelling].1.count {
            category.spelling = spelling;
        }
        pacer.step().await;
    }
    (categories.into_values().collect(), category_of)
}

/// Pairs of one letter, such as `Bb` and `RrYY`, whose case is all that they say.
fn is_genotype(text: &str) -> bool {
    let is_pair = |pair: &[u8]| matches!(pair, [a, b] if a.is_ascii_alphabetic() && a.eq_ignore_ascii_case(b));
    text.as_bytes().chunks(2).all(is_pair)
}

fn genotype_key(text: &str) -> String {
    if is_genotype(text) { cased_key(text) } else { key(text) }
}

/// Among short codes such as `EU` and `AS`, `NA` may well be one more.
fn is_na_among_codes(text: &str, labels: &[String]) -> bool {
    let is_code = |label: &&String| label.len() <= 3 && label.starts_with(|c: char| c.is_ascii_uppercase());
    let is_like = |label: &String| {
        label.len() == 2 && label.ends_with(char::is_uppercase) == text.ends_with('A') && label != "No"
    };
    matches!(text, "NA" | "Na")
        && labels.iter().any(is_like)
        && labels.iter().filter(is_code).count() * 2 > labels.len()
}
