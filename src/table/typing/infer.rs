//! Decides from its census whether a column is numbers, and with which decimal mark and unit.

use super::census::{Census, Suffixed, majority};
use super::context::ColumnOverride;
use super::style::{ColumnType, NumberStyle};
use crate::read::cell::Suffix;
use crate::read::{Decimal, Kind, Separator};

/// With no more different numbers than this, a column serves as well as categories.
pub const FEW_VALUES: usize = 10;
/// So few different strays are words for no number, such as `absent`.
const FEW_SPELLINGS: usize = 3;

/// Each column's type, and the decimal mark that the file as a whole shows or was given.
pub fn infer_types(
    columns: &[(&Census, &ColumnOverride)],
    chosen: Option<Decimal>,
    separator: Option<Separator>,
) -> (Vec<ColumnType>, Option<Decimal>) {
    let has_points = columns
        .iter()
        .any(|(census, given)| census.decimal() == Some(Decimal::Point) && kind(census, given, chosen) == Kind::Number);
    // The only mark that a column's numbers may have.
    let required = |census: &Census, given: &ColumnOverride| {
        chosen.or((has_points && given.kind.is_none() && lists_answers(census)).then_some(Decimal::Point))
    };
    let is_number =
        |(census, given): &&(&Census, &ColumnOverride)| kind(census, given, required(census, given)) == Kind::Number;
    let numbers: Vec<_> =
        columns.iter().filter(is_number).filter(|(census, given)| required(census, given) == chosen).collect();
    let commonest = |mark_of: &dyn Fn(&Census, &ColumnOverride) -> Option<Decimal>| {
        let count = |mark| numbers.iter().filter(|(census, given)| mark_of(census, given) == Some(mark)).count();
        majority([count(Decimal::Point), count(Decimal::Comma)])
    };
    let of_file = chosen.or(commonest(&|census, _| census.decimal()));
    // A column that shows the mark which it had before is no sign that the others have changed theirs.
    let changed = commonest(&|census, given| census.decimal().filter(|&mark| Some(mark) != given.decimal));
    let inherited = commonest(&|census, given| given.decimal.filter(|_| census.has_marks()));
    // Semicolons are what a spreadsheet puts between cells where the comma is taken.
    let fallback = if separator == Some(Separator::Semicolon) { Decimal::Comma } else { Decimal::Point };
    let column_type = |column @ (census, given): &(&Census, &ColumnOverride)| {
        if census.shapes.make_a_column(census.filled(), given) {
            return ColumnType::Stamps;
        }
        if !is_number(&column) {
            return ColumnType::Categories;
        }
        let required = required(census, given);
        let written =
            |suffixed: &Suffixed| if let Suffix::Unit(unit) = &suffixed.suffix { Some(spaced(unit)) } else { None };
        ColumnType::Numbers(NumberStyle {
            decimal: required.or(census.decimal()).or(changed).or(given.decimal).or(of_file).unwrap_or(fallback),
            is_strict: required.is_some(),
            unit: given.unit.clone().or_else(|| unit(census, given).and_then(written)),
        })
    };
    (columns.iter().map(column_type).collect(), of_file.or(inherited))
}

fn kind(census: &Census, given: &ColumnOverride, required: Option<Decimal>) -> Kind {
    let unit = unit(census, given);
    let is_read = |suffixed: &&Suffixed| match suffixed.suffix {
        Suffix::Unit(_) => unit.is_some_and(|unit| unit.suffix == suffixed.suffix),
        Suffix::Scale(_) => unit.is_none() && (census.numbers > 0 || suffixed.values.len() > FEW_VALUES),
        Suffix::Label => census.numbers > 0,
    };
    let (read, unread): (Vec<&Suffixed>, Vec<&Suffixed>) = census.suffixed.iter().partition(is_read);
    let with_other_mark = required.map_or(0, |decimal| census.proofs[1 - decimal as usize]);
    let numbers = (census.numbers + read.iter().map(|it| it.count).sum::<usize>()).saturating_sub(with_other_mark);
    let (filled, strays) = (census.filled(), census.filled() - numbers);
    let spellings =
        census.other_spellings.len() + with_other_mark + unread.iter().map(|it| it.values.len()).sum::<usize>();
    let only_with_suffix = read.iter().flat_map(|it| &it.values).filter(|value| !census.values.contains(value));
    let has_many_values = census.values.len() + only_with_suffix.count() > FEW_VALUES;
    let has_few_strays =
        strays * 10 <= filled || (strays * 2 < filled && spellings <= FEW_SPELLINGS && has_many_values);
    given.kind.unwrap_or(if numbers > 0 && has_few_strays && !holds_codes(census) {
        Kind::Number
    } else {
        Kind::Category
    })
}

/// The numbers with the column's own unit, if it has one.
fn unit<'a>(census: &'a Census, given: &ColumnOverride) -> Option<&'a Suffixed> {
    let could_be_own = |suffixed: &&Suffixed| match &suffixed.suffix {
        // A score is out of the same number throughout, but a lone `1/2` is a fraction.
        Suffix::Unit(unit) if unit.starts_with('/') => {
            suffixed.count > census.numbers && (unit.contains(' ') || suffixed.values.len() > 1 || given.kind.is_some())
        }
        Suffix::Unit(_) if census.numbers > suffixed.count => is_alike_in_size(&suffixed.values, &census.values),
        Suffix::Unit(_) => census.numbers > 0 || suffixed.values.len() > FEW_VALUES || given.kind == Some(Kind::Number),
        Suffix::Scale(_) | Suffix::Label => false,
    };
    census.suffixed.iter().filter(could_be_own).rev().max_by_key(|suffixed| suffixed.count)
}

/// Whether any two are within a factor of ten, as `1.52 m` and a plain 152 are not. Zeros say nothing.
fn is_alike_in_size(some: &[f64], others: &[f64]) -> bool {
    let sizes = |values: &[f64]| values.iter().map(|value| value.abs()).filter(|&size| size > 0.0).collect::<Vec<_>>();
    let (some, others) = (sizes(some), sizes(others));
    some.is_empty() || others.is_empty() || some.iter().any(|a| others.iter().any(|b| (0.1..=10.0).contains(&(a / b))))
}

/// Postcodes and the like, as against one `0150` among heights.
pub fn holds_codes(census: &Census) -> bool {
    let long = census.values.iter().filter(|&&value| value >= 1000.0).count();
    census.codes > 0 && !census.has_marks() && (census.codes * 10 > census.numbers || long * 2 > census.values.len())
}

/// Whether each comma stands between two numbers that mostly stand alone in the column too: `1`, `2` and `1,2`.
fn lists_answers(census: &Census) -> bool {
    let stand_alone = census.pairs.iter().filter(|pair| pair.iter().all(|&part| census.values.contains(&part.into())));
    census.proofs == [0, census.pair_count] && stand_alone.count() * 2 > census.pairs.len()
}

/// A score's `/15` is shown as `/ 15`.
fn spaced(unit: &str) -> String {
    unit.strip_prefix('/').map_or_else(|| unit.to_owned(), |most| format!("/ {}", most.trim_start()))
}
