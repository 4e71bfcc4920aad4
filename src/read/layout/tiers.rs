//! A header of several rows, where each name of an upper row spans some columns of the row below.
//!
//! ```text
//! Pupil, Maths,       , English,
//!      , Test 1, Test 2, Test 1 , Test 2
//! ```

use std::ops::Range;

use super::records::Record;

/// What survey tools put below a question that has no parts.
const FILLERS: [&str; 2] = ["Response", "Open-Ended Response"];

/// Each column's names from the top down, such as `Maths: Test 1`.
pub fn join(rows: &[Record]) -> Vec<String> {
    let Some((lowest, upper_rows)) = rows.split_last() else { return Vec::new() };
    let mut names = texts(lowest);
    for upper in upper_rows.iter().rev() {
        let spans = spans(upper, &names);
        names.resize(names.len().max(upper.reach()), String::new());
        for span in spans {
            let group = upper.cell(span.start);
            for name in &mut names[span] {
                *name = if adds_nothing(name, group) { group.to_owned() } else { format!("{group}: {name}") };
            }
        }
    }
    names
}

/// Whether `upper` names groups of the columns that `lower` names, and is not a title or a remark.
pub fn has_groups(upper: &Record, lower: &Record) -> bool {
    let names = texts(lower);
    let spans = spans(upper, &names);
    let is_group = |span: &Range<usize>| {
        let group = upper.cell(span.start);
        let is_word = !group.starts_with(|c: char| c.is_ascii_digit()) && !group.ends_with(':');
        is_word && (span.len() > 1 || adds_nothing(lower.cell(span.start), group))
    };
    let is_merged = |span: &Range<usize>| span.len() > 1 && !upper.cell(span.end - 1).is_empty();
    upper.next.line == lower.start.line
        && upper.cells.len() + 1 >= names.len()
        && !upper.has_comment_mark()
        && (spans.len() > 1 || spans.iter().any(|span| span.start > 0 && is_merged(span)))
        && (spans.iter().any(|span| span.len() > 1) || has_filler(lower))
        && (spans.iter().all(is_group) || has_filler(lower) || repeats_parts(upper, lower))
}

pub fn has_filler(row: &Record) -> bool {
    row.filled().any(|cell| FILLERS.contains(&cell))
}

/// Whether two groups have the same parts, which a row of data would hardly show.
pub fn repeats_parts(upper: &Record, lower: &Record) -> bool {
    let names = texts(lower);
    let parts: Vec<&[String]> =
        spans(upper, &names).into_iter().filter_map(|span| names.get(span)).filter(|parts| parts.len() > 1).collect();
    parts.windows(2).any(|pair| pair[0] == pair[1] && pair[0][0] != pair[0][1])
}

fn texts(row: &Record) -> Vec<String> {
    row.cells[..row.reach()].iter().map(|cell| cell.to_string()).collect()
}

fn adds_nothing(name: &str, group: &str) -> bool {
    name.is_empty() || name == group || FILLERS.contains(&name)
}

/// The columns below each of `upper`'s names. A workbook repeats a merged name, and text leaves the cells empty.
fn spans(upper: &Record, lower: &[String]) -> Vec<Range<usize>> {
    let is_repeat =
        |column: usize| column > 0 && !upper.cell(column).is_empty() && upper.cell(column) == upper.cell(column - 1);
    let is_merged = (0..upper.reach()).any(is_repeat);
    let mut spans: Vec<Range<usize>> = Vec::new();
    for column in 0..upper.reach().max(lower.len()) {
        let is_covered =
            upper.cell(column).is_empty() && !is_merged && lower.get(column).is_some_and(|it| !it.is_empty());
        // A last group ends where it has all the parts of the one before it.
        let is_complete = matches!(&spans[..], [.., before, last] if column >= upper.reach()
            && before.len() > 1 && lower.get(before.clone()) == lower.get(last.clone()));
        match spans.last_mut() {
            Some(span) if span.end == column && (is_repeat(column) || (is_covered && !is_complete)) => span.end += 1,
            _ if !upper.cell(column).is_empty() => spans.push(column..column + 1),
            _ => {}
        }
    }
    spans
}
