//! Gives categories an order, and suggests one.

use super::Notation;
use crate::message;
use crate::read::ReadError;
use crate::read::cell::stamp::{lone_month, lone_weekday};
use crate::read::cell::{key, tidy};
use crate::read::note::{Note, quote};
use crate::read::vocabulary::{BAND_JOINTS, EMPTY_BANDS, LOWER_BANDS, OrdinalScale, SCALES, TIME_UNITS};
use crate::table::{Column, Kind};

const FEWEST_STEPS: usize = 3;
const MOST_STEPS: usize = 40;

impl Column {
    /// `order` goes from the lowest up, and may name steps that no row has. Values that it leaves out become blank.
    pub(in crate::table) fn put_in_order(&mut self, order: &[String]) -> Result<Option<Note>, ReadError> {
        self.make_categories();
        let (column, codes) = (quote(&self.name), self.schema().codes());
        let own_spelling = |step: &String| codes.find(step).map(|code| self.labels()[code as usize].clone());
        if !self.labels().is_empty() && order.iter().all(|step| own_spelling(step).is_none()) {
            return Err(ReadError::BadCall(message!("order-no-values", column)));
        }
        let steps: Vec<String> = order.iter().map(|step| own_spelling(step).unwrap_or_else(|| tidy(step))).collect();
        let mut seen = std::collections::HashSet::new();
        if let Some(step) = steps.iter().find(|step| !seen.insert(*step)) {
            return Err(ReadError::BadCall(message!("order-repeats", column, value = quote(step))));
        }
        let left_out = self.rewrite(&Notation::Ranks { steps });
        Ok(left_out.note(|values| Note::warning(message!("note-not-in-order", column, values))))
    }

    /// Its categories from the lowest up, where all of them are steps of one known scale, or bands of numbers.
    pub fn suggested_order(&self) -> Option<Vec<String>> {
        let labels = self.labels();
        if self.kind() != Kind::Category || !(FEWEST_STEPS..=MOST_STEPS).contains(&labels.len()) {
            return None;
        }
        let keys: Vec<String> = labels.iter().map(|label| key(label).replace('_', " ")).collect();
        let sorted_by = |place: &dyn Fn(&str) -> Option<f64>| {
            let places: Vec<f64> = keys.iter().map(|key| place(key)).collect::<Option<_>>()?;
            let mut order: Vec<usize> = (0..labels.len()).collect();
            tiny_sort::stable::sort_by(&mut order, |&a, &b| places[a].total_cmp(&places[b]));
            Some(order.into_iter().map(|code| labels[code].clone()).collect())
        };
        let on_scale =
            |scale: OrdinalScale, key: &str| Some(scale.place(&key.replace('-', " ").replace(',', ""))? as f64);
        (SCALES.iter().find_map(|&scale| sorted_by(&|key| on_scale(scale, key))))
            .or_else(|| sorted_by(&|key| lone_weekday(key).map(f64::from)))
            .or_else(|| sorted_by(&|key| lone_month(key).map(f64::from)))
            .or_else(|| sorted_by(&band_start).filter(|_| are_alike_bands(&keys)))
    }
}

/// Where a band such as `18-29`, `60+` or `under 18` lies among its fellows.
fn band_start(band: &str) -> Option<f64> {
    let Some(start) = band.find(|c: char| c.is_ascii_digit()) else {
        return EMPTY_BANDS.has(band).then_some(f64::NEG_INFINITY);
    };
    let digits = band[start..].split(|c: char| !c.is_ascii_digit() && !".,".contains(c)).next()?;
    let has_thousands = !digits.starts_with('0') && digits.split(['.', ',']).nth(1).is_some_and(|it| it.len() == 3);
    let size: f64 =
        if has_thousands { digits.replace(['.', ','], "") } else { digits.replace(',', ".") }.parse().ok()?;
    let number = if band[..start].ends_with('-') { -size } else { size };
    let is_below = LOWER_BANDS.iter().any(|word| band.contains(word));
    Some(if is_below { number.next_down() } else { number })
}

/// Whether most give a range, in one unit. Bands of minutes and of hours cannot be sorted by their numbers.
fn are_alike_bands(bands: &[String]) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_range = |band: &&String| {
        let mut parts = BAND_JOINTS.iter().filter_map(|joint| band.split_once(joint));
        parts.any(|(low, high)| low.contains(is_digit) && high.contains(is_digit))
    };
    let unit = |band: &String| {
        let text = band.rsplit(is_digit).next().unwrap_or_default().trim();
        let singular = text.trim_end_matches('s');
        TIME_UNITS.place(text).or(TIME_UNITS.place(singular)).ok_or_else(|| singular.to_owned())
    };
    let units: Vec<Result<usize, String>> = bands.iter().filter(is_range).map(unit).collect();
    let has_other_unit = |band: &String| {
        let own = unit(band);
        own.is_ok() && units[0] != Err(String::new()) && own != units[0]
    };
    units.len() * 3 >= bands.len() && units.iter().all(|unit| *unit == units[0]) && !bands.iter().any(has_other_unit)
}
