//! Takes a column from one notation to another, by way of its cells' text.

use super::{Answers, Dates, Notation};
use crate::message;
use crate::read::note::{Instances, Note, quote};
use crate::read::{ColumnKind, DatePart, ReadError};
use crate::table::{Column, Kind, Values, Verbatim};

impl Column {
    pub fn notation(&self) -> Option<&Notation> {
        self.origin.notation.as_ref()
    }

    /// Present if its numbers are sets of answers, which no threshold may cut.
    pub fn answers(&self) -> Option<&Answers> {
        if let Some(Notation::Answers(answers)) = self.notation() { Some(answers) } else { None }
    }

    pub fn dates(&self) -> Option<Dates> {
        if let Some(&Notation::Date(dates)) = self.notation() { Some(dates) } else { None }
    }

    /// Present if its numbers are the places of ordered categories.
    pub fn steps(&self) -> Option<&[String]> {
        if let Some(Notation::Ranks { steps }) = self.notation() { Some(steps) } else { None }
    }

    /// Its categories, ordered or not, or its single answers.
    pub fn named_values(&self) -> &[String] {
        self.notation().map_or(self.labels(), Notation::names)
    }

    pub fn column_kind(&self) -> ColumnKind {
        match (self.notation(), self.kind()) {
            (Some(notation), _) => notation.kind(),
            (None, Kind::Number) => ColumnKind::Number,
            (None, Kind::Category) => ColumnKind::Category,
        }
    }

    /// Whether its values have a mean.
    pub fn is_measure(&self) -> bool {
        self.kind() == Kind::Number && self.notation().is_none_or(Notation::is_measure)
    }

    /// Makes a category of each different text.
    pub(in crate::table) fn make_categories(&mut self) {
        if self.kind() == Kind::Number {
            let texts: Vec<String> = (0..self.len()).map(|row| self.text(row)).collect();
            let cells = texts.iter().map(|text| (!text.is_empty()).then_some(text.as_str()));
            (self.values, self.verbatim) = (Self::categories("", cells).values, Verbatim::default());
            self.origin.notation = None;
        }
    }

    /// Gives back the texts, or the single answers, that the notation has no value for.
    pub(in crate::table) fn rewrite(&mut self, notation: &Notation) -> Instances {
        let mut unread = Instances::default();
        if self.notation() == Some(notation) {
            return unread;
        }
        self.make_categories();
        let read_answers = if let Notation::Answers(answers) = notation { Some(answers.reader()) } else { None };
        let mut seen = std::collections::HashSet::new();
        let mut on_unread = |text: &str| {
            if seen.insert(text.to_owned()) {
                unread.add_with(None, || quote(text));
            }
        };
        let value = |label: &String| match &read_answers {
            Some(read) => read(label, &mut on_unread),
            None => notation.read(label).unwrap_or_else(|| {
                on_unread(label);
                f64::NAN
            }),
        };
        let values: Vec<f64> = self.labels().iter().map(value).collect();
        if let Values::Categories { codes, .. } = &self.values {
            let value = |&code: &u32| values.get(code as usize).copied().unwrap_or(f64::NAN);
            self.values = Values::Numbers(codes.iter().map(value).collect());
        }
        self.origin.notation = Some(notation.clone());
        unread
    }

    /// Reads a category column as sets of answers, if it looks so or `is_known` to be.
    pub(in crate::table) fn split_answers(&mut self, is_known: bool) -> Option<Note> {
        let Values::Categories { codes, labels } = &self.values else { return None };
        let notation = Notation::Answers(Answers::find(codes, labels, is_known)?);
        let (column, count) = (quote(&self.name), notation.names().len());
        self.rewrite(&notation).note(|values| Note::warning(message!("note-rare-answers", column, count, values)))
    }

    pub(in crate::table) fn take_date_part(&mut self, part: DatePart) -> Result<(), ReadError> {
        match (&mut self.origin.notation, &mut self.values) {
            (Some(Notation::Date(dates)), _) if dates.part == Some(part) => {}
            (Some(Notation::Date(dates @ Dates { part: None, .. })), Values::Numbers(values)) => {
                dates.part = Some(part);
                values.iter_mut().filter(|days| !days.is_nan()).for_each(|days| *days = dates.of_days(*days));
            }
            _ => return Err(ReadError::BadCall(message!("date-part-no-dates", column = quote(&self.name)))),
        }
        Ok(())
    }
}
