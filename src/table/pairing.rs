//! Finds a first file's columns in a second one: by name or, without a header, by place.

use super::Schema;
use crate::read::cell::{key, name_key, tidy};
use crate::read::layout::KnownWords;

/// For each schema, the file's column.
pub(super) fn pair(schemas: &[Schema], names: &[String], has_header: bool) -> Vec<Option<usize>> {
    if !has_header {
        return pair_by_place(schemas, names.len());
    }
    let mut pairs = vec![None; schemas.len()];
    let mut is_taken = vec![false; names.len()];
    for key in [tidy, key, name_key] {
        let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
        for (paired, schema) in pairs.iter_mut().zip(schemas).filter(|(paired, _)| paired.is_none()) {
            let mut wanted = names_of(schema).map(|name| key(name));
            *paired =
                wanted.find_map(|wanted| (0..names.len()).find(|&index| !is_taken[index] && keys[index] == wanted));
            paired.iter().for_each(|&index| is_taken[index] = true);
        }
    }
    pairs
}

pub(super) fn known_words(schemas: &[Schema]) -> KnownWords {
    KnownWords {
        names: schemas.iter().flat_map(names_of).map(|name| name_key(name)).collect(),
        values: schemas.iter().flat_map(|schema| schema.labels.iter().take(200)).map(|label| name_key(label)).collect(),
    }
}

fn names_of(schema: &Schema) -> impl Iterator<Item = &String> {
    schema.origin.name_in_file.iter().chain([&schema.name])
}

/// A file of another width is matched only where it is plain which columns it lacks.
fn pair_by_place(schemas: &[Schema], width: usize) -> Vec<Option<usize>> {
    let place =
        |schema: &Schema| names_of(schema).next()?.strip_prefix("column ")?.parse::<usize>().ok()?.checked_sub(1);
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
