//! What generated code has to do, in any language: read a column's cell, and test which way it takes out of a split.
//! Where blank and unseen cells go is asked of the tree itself.

use std::borrow::Cow;

use crate::table::notation::{Answers, Dates, DurationStyle, Notation};
use crate::table::{BLANK, Cell, Kind, Origin, Schema};
use crate::tree::{Test, Tree};

/// How a cell becomes the value that questions test.
pub(super) enum Reading<'a> {
    Number,
    /// A number becomes the label of its group. These are the cuts between the groups.
    Group(&'a [f64]),
    Category,
    Date(Dates),
    /// The day begins at this second.
    Time(f64),
    Duration(DurationStyle),
    Answers(&'a Answers),
}

impl<'a> Reading<'a> {
    pub fn of(column: &'a Schema) -> Self {
        match (&column.origin.groups, &column.origin.notation, column.kind) {
            (Some(groups), ..) => Self::Group(&groups.cuts),
            (_, &Some(Notation::Date(dates)), _) => Self::Date(dates),
            (_, &Some(Notation::Time { day_start }), _) => Self::Time(day_start),
            (_, &Some(Notation::Duration { style }), _) => Self::Duration(style),
            (_, Some(Notation::Answers(answers)), _) => Self::Answers(answers),
            (_, Some(Notation::Ranks { .. }), _) | (_, None, Kind::Category) => Self::Category,
            (_, None, Kind::Number) => Self::Number,
        }
    }
}

/// Code names ordered categories one by one, as it does any others.
pub(super) fn without_order(column: &Schema) -> Cow<'_, Schema> {
    let Some(Notation::Ranks { steps }) = &column.origin.notation else { return Cow::Borrowed(column) };
    let origin = Origin { notation: None, ..column.origin.clone() };
    Cow::Owned(Schema { name: column.name.clone(), kind: Kind::Category, labels: steps.clone(), origin })
}

/// One way out of a split. Every cell takes exactly one of a split's ways.
pub(super) struct Way {
    /// The child, or the node itself for the rows that stay there.
    pub node: usize,
    pub values: WayValues,
    pub takes_blanks: bool,
}

/// Which cells take a way, blanks aside. A category is an index into its column's labels.
pub(super) enum WayValues {
    None,
    All,
    /// Those that stand to a threshold as this sign says.
    Compared(&'static str, f64),
    Among(Vec<usize>),
    Outside(Vec<usize>),
    /// One of several answers, and whether the cells have it or lack it.
    Answer(usize, bool),
}

/// Empty for a leaf. The way that takes unseen categories comes last.
pub(super) fn ways(tree: &Tree, columns: &[Schema], node: usize) -> Vec<Way> {
    let Some(split) = tree.nodes[node].live_split() else { return Vec::new() };
    let (test, first) = (&split.question.test, split.children.start);
    let destination = |cell: Cell| tree.next(node, |_| cell).unwrap_or(node);
    let way = |node, values| Way { node, values, takes_blanks: destination(Cell::Blank) == node };
    if let Some(Notation::Ranks { steps }) = &columns[split.question.column].origin.notation {
        // A value that is no step is a blank.
        let rest = destination(Cell::Blank);
        let named = if rest == first { first + 1 } else { first };
        let steps: Vec<usize> =
            (0..steps.len()).filter(|&step| destination(Cell::Number(step as f64)) == named).collect();
        return vec![way(named, WayValues::Among(steps.clone())), way(rest, WayValues::Outside(steps))];
    }
    match *test {
        Test::Includes(answer) => {
            vec![
                way(first + 1, WayValues::Answer(answer as usize, true)),
                way(first, WayValues::Answer(answer as usize, false)),
            ]
        }
        Test::AtMost { threshold, strict, .. } => {
            let (low, high) = if strict { ("<", ">=") } else { ("<=", ">") };
            vec![way(first, WayValues::Compared(low, threshold)), way(first + 1, WayValues::Compared(high, threshold))]
        }
        Test::IsBlank => vec![way(first + 1, WayValues::None), way(first, WayValues::All)],
        _ => {
            let takes_unseen = destination(Cell::Category(columns[split.question.column].labels.len() as u32));
            let mut ways = Vec::new();
            let mut named = Vec::new();
            for child in split.children.clone().filter(|&child| child != takes_unseen) {
                let codes = test.group(child - first).unwrap_or_default().iter().filter(|&&code| code != BLANK);
                let codes: Vec<usize> = codes.map(|&code| code as usize).collect();
                named.extend(&codes);
                ways.push(way(child, if codes.is_empty() { WayValues::None } else { WayValues::Among(codes) }));
            }
            ways.push(way(takes_unseen, if named.is_empty() { WayValues::All } else { WayValues::Outside(named) }));
            ways
        }
    }
}
