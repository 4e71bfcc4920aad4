//! Reads a second file with the kinds and spellings of a first.

use super::column::recode;
use super::layout::{Known, Record};
use super::note::{Instances, Notes, quote};
use super::scan::Scan;
use super::typing::{Wish, key, name_key, tidy};
use super::{BLANK, Cell, Column, Kind, Note, ReadError, ReadOptions, Schema, Values, limits};
use crate::budget::Budget;

#[derive(Debug, Clone)]
pub struct Matched {
    /// One for each schema; absent where the file lacks that column.
    /// Labels are the schema's, followed by those that it had not seen.
    pub columns: Vec<Option<Column>>,
    pub rows: usize,
    /// The names of all the file's columns, in its own order.
    pub header: Vec<String>,
    /// Their `column` is an index into `header`.
    pub notes: Vec<Note>,
    texts: Texts,
    places: Vec<usize>,
}

/// Every cell's text, end to end.
#[derive(Debug, Clone, Default)]
struct Texts {
    all: String,
    ends: Vec<u32>,
    /// Where each row starts in `ends`.
    rows: Vec<u32>,
}

impl Texts {
    fn push(&mut self, row: usize, record: &Record) {
        if row == 0 {
            *self = Self { ends: vec![0], rows: vec![0], ..Self::default() };
        }
        for cell in &record.cells[..record.reach()] {
            self.all.push_str(cell);
            self.ends.push(self.all.len() as u32);
        }
        self.rows.push(self.ends.len() as u32 - 1);
    }

    fn cell(&self, row: usize, place: usize) -> &str {
        let ends = &self.ends[self.rows[row] as usize..=self.rows[row + 1] as usize];
        ends.get(place + 1).map_or("", |&end| &self.all[ends[place] as usize..end as usize])
    }
}

impl Matched {
    /// A row's cells as the file has them, one for each name in `header`.
    pub fn row_texts(&self, row: usize) -> impl Iterator<Item = &str> {
        self.places.iter().map(move |&place| self.texts.cell(row, place))
    }
}

/// Columns are matched by name, in any order, or by place where neither file has a header.
pub fn read_like(bytes: &[u8], schemas: &[Schema], locale: Option<&str>) -> Result<Matched, ReadError> {
    limits::check_size(bytes.len() as u64)?;
    let options = ReadOptions { locale: locale.map(String::from), ..ReadOptions::default() };
    let known = Known {
        names: schemas.iter().map(|schema| name_key(&schema.name)).collect(),
        values: schemas.iter().flat_map(|schema| schema.labels.iter().take(200)).map(|label| name_key(label)).collect(),
    };
    let mut scan = Scan::new(bytes.to_vec(), &options, &known)?;
    let has_header = scan.has_header();
    let wishes = |names: &[String]| {
        let mut wishes = vec![Wish::default(); names.len()];
        for (schema, index) in schemas.iter().zip(pair(schemas, names, has_header)) {
            let kind = Some(schema.kind).filter(|_| schema.origin.groups.is_none());
            let unit =
                schema.origin.unit.clone().filter(|unit| unit.starts_with(|c: char| c.is_alphabetic() || c == '°'));
            index
                .into_iter()
                .for_each(|index| wishes[index] = Wish { kind, keep_na: schema.origin.keep_na, unit: unit.clone() });
        }
        wishes
    };
    let mut texts = Texts::default();
    while !scan.advance(Budget::UNLIMITED, &wishes, Some(&mut |row, record| texts.push(row, record)))? {}
    let mut scanned = scan.into_scanned(&wishes);
    let pairs = pair(schemas, &scanned.names, has_header);
    let mut columns = vec![None; schemas.len()];
    for index in 0..scanned.names.len() {
        match pairs.iter().position(|&paired| paired == Some(index)) {
            Some(place) => {
                let column = scanned.next_column(true);
                columns[place] = column.map(|column| conform(column, &schemas[place], index, &mut scanned.notes));
            }
            None => scanned.skip_column(),
        }
    }
    let notes = scanned.notes.finish(|column| quote(&scanned.names[column]));
    Ok(Matched { columns, rows: scanned.rows, header: scanned.names, notes, texts, places: scanned.places })
}

/// For each schema, the file's column.
fn pair(schemas: &[Schema], names: &[String], has_header: bool) -> Vec<Option<usize>> {
    if !has_header {
        return pair_by_place(schemas, names.len());
    }
    let mut pairs = vec![None; schemas.len()];
    let mut is_taken = vec![false; names.len()];
    for key in [tidy, key, name_key] {
        let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
        for (paired, schema) in pairs.iter_mut().zip(schemas).filter(|(paired, _)| paired.is_none()) {
            let wanted = key(&schema.name);
            *paired = (0..names.len()).find(|&index| !is_taken[index] && keys[index] == wanted);
            paired.iter().for_each(|&index| is_taken[index] = true);
        }
    }
    pairs
}

/// A file of another width is matched only where it is plain which columns it lacks.
fn pair_by_place(schemas: &[Schema], width: usize) -> Vec<Option<usize>> {
    let place = |schema: &Schema| schema.name.strip_prefix("column ")?.parse::<usize>().ok()?.checked_sub(1);
    let places: Option<Vec<usize>> = schemas.iter().map(place).collect();
    let (Some(places), Some(first_width)) = (places, schemas.first().and_then(|schema| schema.origin.headerless_width))
    else {
        return vec![None; schemas.len()];
    };
    let lacks = |lacking: usize| !places.contains(&lacking) && width + 1 == first_width;
    let pair = |&place: &usize| match () {
        () if width == first_width => Some(place),
        () if width == places.len() => Some(places.iter().filter(|&&other| other < place).count()),
        () if lacks(width) && !lacks(0) => Some(place),
        () if lacks(0) && !lacks(width) => Some(place - 1),
        // Every column of the first file is asked for, so the one that is lacking is its target, which comes last.
        () if width + 1 == first_width && places.len() == first_width && places.last() == Some(&width) => Some(place),
        () => None,
    };
    places.iter().map(|place| pair(place).filter(|&index| index < width)).collect()
}

/// Gives a column the schema's name and codes.
fn conform(column: Column, schema: &Schema, index: usize, notes: &mut Notes) -> Column {
    let values = match (column.values, &schema.origin.groups) {
        (Values::Numbers(values), Some(groups)) if schema.kind == Kind::Category => {
            let last = schema.labels.len().checked_sub(1).map_or(BLANK, |last| last as u32);
            let code = |&value: &f64| if value.is_nan() { BLANK } else { groups.code(value).min(last) };
            Values::Categories { codes: values.iter().map(code).collect(), labels: schema.labels.clone() }
        }
        (Values::Categories { mut codes, labels: found }, groups) => {
            let (known, mut labels, mut unseen) = (schema.codes(), schema.labels.clone(), Instances::default());
            let mut code = |label: String| {
                let group = groups.as_ref().map(|_| schema.cell(&label));
                let group = group.and_then(|cell| if let Cell::Category(code) = cell { Some(code) } else { None });
                known.find(&label).or(group.filter(|&code| (code as usize) < schema.labels.len())).unwrap_or_else(
                    || {
                        unseen.add_with(|| quote(&label));
                        labels.push(label);
                        labels.len() as u32 - 1
                    },
                )
            };
            recode(&mut codes, &found.into_iter().map(&mut code).collect::<Vec<_>>());
            if let Some(listed) = unseen.listed() {
                notes.warn(
                    "new values",
                    Some(index),
                    format!("In {}, some values are new to the tree: {listed}.", quote(&column.name)),
                );
            }
            Values::Categories { codes, labels }
        }
        (values, _) => values,
    };
    Column { name: schema.name.clone(), values, origin: schema.origin.clone() }
}
