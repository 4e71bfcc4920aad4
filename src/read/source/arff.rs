//! Weka's ARFF, dense or sparse, as comma-separated text with the header on the line of `@data`.

use super::{Declared, Source, write_cell};
use crate::read::{Kind, ReadError, Separator, limits};

struct Attribute {
    name: String,
    kind: Kind,
    /// What a sparse row means by leaving the attribute out.
    default: String,
    values: Vec<String>,
}

/// Each line, or nothing in place of a comment.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
    lines.map(|line| if line.starts_with('%') { "" } else { line })
}

fn after<'a>(keyword: &str, line: &'a str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    (start.eq_ignore_ascii_case(keyword) && rest.chars().next().is_none_or(char::is_whitespace)).then_some(rest)
}

pub fn is_arff(text: &str) -> bool {
    text.trim_start().starts_with(['%', '@'])
        && lines(text)
            .find(|line| !line.is_empty())
            .is_some_and(|line| after("@relation", line).or(after("@attribute", line)).is_some())
}

pub fn read(arff: &str) -> Result<Source, ReadError> {
    let mut text = String::new();
    let mut attributes = Vec::new();
    let mut is_in_data = false;
    let mut last_line = 0;
    for (content, line) in lines(arff).zip(1..) {
        let fault = |expected| ReadError::Arff { line, expected };
        last_line = line;
        if content.is_empty() {
        } else if is_in_data {
            let cells = match content.strip_prefix('{') {
                Some(pairs) => sparse_row(pairs, &attributes),
                None => dense_row(content, attributes.len()),
            };
            write_row(&mut text, cells.map_err(fault)?.iter());
            limits::check_unpacked(text.len() as u64)?;
        } else if let Some(declaration) = after("@attribute", content) {
            attributes.push(attribute(declaration).map_err(fault)?);
            limits::check_shape(0, attributes.len())?;
        } else if after("@data", content).is_some() && !attributes.is_empty() {
            write_row(&mut text, attributes.iter().map(|attribute| &attribute.name));
            is_in_data = true;
            // A sparse row can be far shorter than its cells, so rows are counted before any is written out.
            limits::check_shape(lines(arff).skip(line).filter(|line| !line.is_empty()).count(), attributes.len())?;
        } else if after("@relation", content).is_none() {
            return Err(fault("attribute"));
        }
        text.push('\n');
    }
    if !is_in_data {
        return Err(ReadError::Arff { line: last_line, expected: "data" });
    }
    let declared =
        attributes.into_iter().map(|it| Declared { kind: Some(it.kind), flag: None, values: it.values }).collect();
    Ok(Source { text, separator: Some(Separator::Comma), declared, ..Source::default() })
}

fn write_row<'a>(text: &mut String, cells: impl Iterator<Item = &'a String>) {
    for (index, cell) in cells.enumerate() {
        text.push_str(if index > 0 { "," } else { "" });
        write_cell(text, cell);
    }
}

fn attribute(mut rest: &str) -> Result<Attribute, &'static str> {
    let name = value(&mut rest, &[' ', '\t', '{'])?;
    if let Some(mut list) = rest.strip_prefix('{') {
        let default = value(&mut list, &[',', '}'])?;
        let next = || {
            list = list.strip_prefix(',')?;
            value(&mut list, &[',', '}']).ok()
        };
        let values =
            [default.clone()].into_iter().chain(std::iter::from_fn(next)).filter(|it| !it.is_empty()).collect();
        return Ok(Attribute { name, kind: Kind::Category, default, values });
    }
    match value(&mut rest, &[' ', '\t', '[', '(', '%'])?.to_ascii_lowercase().as_str() {
        "numeric" | "real" | "integer" => {
            Ok(Attribute { name, kind: Kind::Number, default: "0".into(), values: Vec::new() })
        }
        "string" | "date" => Ok(Attribute { name, kind: Kind::Category, default: String::new(), values: Vec::new() }),
        _ => Err("type"),
    }
}

/// Weka parts values at commas and at white space alike. Some other writers leave a value with spaces unquoted.
fn dense_row(row: &str, width: usize) -> Result<Vec<String>, &'static str> {
    match values(row, width, &[',', ' ', '\t', '%']) {
        Ok(cells) if cells.len() == width || !row.contains(',') => Ok(cells),
        _ => values(row, width, &[',', '%']),
    }
}

/// The values up to a comment.
fn values(mut rest: &str, width: usize, ends: &[char]) -> Result<Vec<String>, &'static str> {
    let mut cells = Vec::with_capacity(width);
    while cells.len() <= limits::MAX_COLUMNS {
        if cells.len() == width && rest.trim_start().starts_with('{') {
            return Err("no-weight");
        }
        cells.push(value(&mut rest, ends)?);
        if rest.is_empty() || rest.starts_with('%') {
            break;
        }
        rest = rest.strip_prefix(',').unwrap_or(rest);
    }
    Ok(cells)
}

fn sparse_row(mut rest: &str, attributes: &[Attribute]) -> Result<Vec<String>, &'static str> {
    let mut cells: Vec<String> = attributes.iter().map(|attribute| attribute.default.clone()).collect();
    while !rest.trim_start().starts_with('}') {
        let index: usize = value(&mut rest, &[' ', '\t'])?.parse().map_err(|_| "pairs")?;
        *cells.get_mut(index).ok_or("pairs")? = value(&mut rest, &[',', '}'])?;
        rest = rest.strip_prefix(',').unwrap_or(rest);
    }
    if rest.contains('{') { Err("no-weight") } else { Ok(cells) }
}

/// Takes a quoted value, or a bare one up to any of `ends`, off the front of `rest`.
fn value(rest: &mut &str, ends: &[char]) -> Result<String, &'static str> {
    let text = rest.trim_start();
    let mut chars = text.chars();
    let Some(quote @ ('\'' | '"')) = chars.next() else {
        let (value, after) = text.split_at(text.find(ends).unwrap_or(text.len()));
        *rest = after.trim_start();
        return Ok(value.trim_end().to_owned());
    };
    let mut value = String::new();
    loop {
        match chars.next().ok_or("quote")? {
            '\\' => value.extend(chars.next().map(|c| if matches!(c, 'n' | 'r' | 't') { ' ' } else { c })),
            c if c == quote => break,
            c => value.push(c),
        }
    }
    *rest = chars.as_str().trim_start();
    Ok(value)
}
