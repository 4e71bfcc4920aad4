//! The categories that an ARFF file declares, which have an order of their own, and may be in no row.

use super::{BLANK, Column, Kind, Replacement};

/// A declared category that no row has takes this code, plus its place among the declared ones.
const ABSENT: u32 = 1 << 31;

impl Column {
    /// The text of a category, be it absent or not.
    pub fn label(&self, code: u32) -> &str {
        match code.checked_sub(ABSENT).filter(|_| code != BLANK) {
            Some(place) => &self.origin.declared[place as usize],
            None => self.labels().get(code as usize).map_or("", String::as_str),
        }
    }

    /// The codes of the declared categories in the file's order, and then those of any others.
    pub fn declared_codes(&self) -> Vec<u32> {
        let (mut codes, mut is_listed) = (Vec::new(), vec![false; self.labels().len()]);
        if self.kind() == Kind::Category && !self.origin.declared.is_empty() {
            let known = self.schema().codes();
            for (absent, text) in (ABSENT..).zip(&self.origin.declared) {
                match known.find(text) {
                    None => codes.push(absent),
                    Some(code) if !std::mem::replace(&mut is_listed[code as usize], true) => codes.push(code),
                    Some(_) => {}
                }
            }
        }
        codes.extend((0..).zip(is_listed).filter_map(|(code, is_listed)| (!is_listed).then_some(code)));
        codes
    }

    /// A declared category whose rows are gone still counts, but loses its text, which must not be handed out.
    pub(super) fn forgetting_since(mut self, before: &Column) -> Self {
        if !self.origin.declared.is_empty() {
            let (was, is) = (before.schema().codes(), self.schema().codes());
            let gone =
                self.origin.declared.iter_mut().filter(|text| was.find(text).is_some() && is.find(text).is_none());
            gone.for_each(|text| *text = "…".to_owned());
        }
        self
    }
}

/// The declared categories, after some values were renamed, merged or blanked.
pub(super) fn replaced(declared: &[String], replacements: &[Replacement]) -> Vec<String> {
    let replace =
        |text: &String| replacements.iter().fold(text, |text, it| if it.from == *text { &it.to } else { text }).clone();
    declared.iter().map(replace).filter(|text| !text.is_empty()).collect()
}
