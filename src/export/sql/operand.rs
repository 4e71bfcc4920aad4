//! How SQL compares one column. The same expression must serve whatever type the column was loaded as, in any
//! database, so it starts from the cell's text, `"name" || ''`.

use indexmap::IndexSet;

use super::stamps;
use crate::export::replacements::Replacements;
use crate::export::spellings::{ignores_case, letter_cases, spellings};
use crate::export::ways::{Reading, Way, WayValues};
use crate::table::notation::{Answers, Dates, Notation};
use crate::table::{BLANKS, Cell, Decimal, Schema, cased_key};

/// What is replaced in a column whose labels have its replacement. Twice over, runs of up to four spaces become one.
const REPLACEMENTS: [(&str, &str); 6] = [("  ", " "), ("  ", " "), ("‘", "'"), ("’", "'"), ("“", "\""), ("”", "\"")];

pub struct Operand {
    /// The column's name for a comment, with nothing that could end it.
    title: String,
    /// A number that is NULL for a blank, or a text that is never NULL.
    value: String,
    /// For each category, the literals that its text may equal.
    categories: Vec<Vec<String>>,
    /// The literals of a blank. A number has none.
    blanks: Vec<String>,
    notation: Option<Notation>,
}

impl Operand {
    pub fn new(column: &Schema) -> Self {
        let name = format!("\"{}\"", column.name.replace('"', "\"\""));
        let operand = Self::reading(&name, column, &Reading::of(column));
        let Some(replacements) = Replacements::of(column) else { return operand };
        let value = match Reading::of(column) {
            Reading::Answers(answers) => with_answers_replaced(operand.value, answers, &replacements),
            _ => with_cell_replaced(&operand.value, &name, column, &replacements),
        };
        Self { value, ..operand }
    }

    /// `name` may be any expression.
    fn reading(name: &str, column: &Schema, reading: &Reading) -> Self {
        let ordered = |value| Self {
            title: in_comment(&column.name),
            value,
            categories: Vec::new(),
            blanks: Vec::new(),
            notation: column.origin.notation.clone(),
        };
        match *reading {
            Reading::Number => ordered(number(name, column)),
            Reading::Date(dates) => ordered(stamps::date(name, dates)),
            Reading::Time(day_start) => ordered(stamps::time(name, day_start)),
            Reading::Duration(style) => ordered(stamps::duration(name, style)),
            Reading::Answers(answers) => {
                Self { categories: answer_patterns(answers), ..ordered(answer_list(name, answers)) }
            }
            Reading::Category => Self::category(name, column),
            Reading::Group(cuts) => {
                let (named, number) = (Self::category(name, column), number(name, column));
                let tests = cuts.iter().map(|cut| format!("<= {cut:?}")).chain(["IS NOT NULL".into()]);
                let when = |(test, group): (String, &Vec<String>)| format!(" WHEN {number} {test} THEN {}", group[0]);
                let whens: String = tests.zip(&named.categories).map(when).collect();
                Self { value: format!("CASE{whens} ELSE {} END", named.value), ..named }
            }
        }
    }

    fn category(name: &str, column: &Schema) -> Self {
        let labels: String = column.labels.iter().map(|label| cased_key(label)).collect();
        let replacements: Vec<_> = REPLACEMENTS.into_iter().filter(|(_, to)| labels.contains(to)).collect();
        let lower = ignores_case(column);
        let literal = |text: &String| {
            let text = replacements.iter().fold(text.trim_matches(' ').into(), |it: String, (a, b)| it.replace(a, b));
            match (lower, text.is_ascii()) {
                (false, _) => string(&text),
                (true, true) => string(&text.to_ascii_lowercase()),
                // SQLite lowers only ASCII letters, so the others are left to the database.
                (true, false) => format!("LOWER({})", string(&text.to_ascii_lowercase())),
            }
        };
        let literals = |texts: Vec<String>| Vec::from_iter(texts.iter().map(literal).collect::<IndexSet<_>>());
        let blanks = [""].into_iter().chain(BLANKS).flat_map(|it| letter_cases(it).into_iter().chain([it.into()]));
        let text = replaced(format!("TRIM(COALESCE({name} || '', ''))"), &replacements);
        Self {
            title: in_comment(&column.name),
            value: if lower { format!("LOWER({text})") } else { text },
            categories: spellings(column).into_iter().map(literals).collect(),
            blanks: literals(blanks.filter(blank_test(column)).collect()),
            notation: None,
        }
    }

    /// True for exactly the cells that take the way.
    pub fn condition(&self, way: &Way) -> String {
        let Self { title, value, .. } = self;
        // Reading a number takes a long expression, so the question comes first in short.
        let compare = |sign: &str, &threshold: &f64| {
            let shown = self.notation.as_ref().map_or_else(|| format!("{threshold:?}"), |it| it.text(threshold));
            let is_date = matches!(self.notation, Some(Notation::Date(Dates { part: None, .. })));
            let threshold = if is_date { stamps::date_figure(threshold) } else { threshold };
            match way.takes_blanks {
                true => format!("/* {title} {sign} {shown} */\n       ({value} {sign} {threshold:?}) IS NOT FALSE"),
                false => format!("/* {title} {sign} {shown} */\n       {value} {sign} {threshold:?}"),
            }
        };
        let listed = |codes: &[usize], with_blanks: bool| {
            let literals = codes.iter().flat_map(|&code| &self.categories[code]);
            let literals = literals.chain(self.blanks.iter().filter(|_| with_blanks));
            literals.map(String::as_str).collect::<Vec<_>>().join(", ")
        };
        match &way.values {
            WayValues::Compared(sign, threshold) => compare(sign, threshold),
            &WayValues::Answer(answer, has) => {
                format!("{value} {}LIKE {} ESCAPE '!'", if has { "" } else { "NOT " }, listed(&[answer], false))
            }
            WayValues::None if self.blanks.is_empty() => format!("{value} IS NULL"),
            WayValues::All if self.blanks.is_empty() => format!("{value} IS NOT NULL"),
            WayValues::None => format!("{value} IN ({})", listed(&[], true)),
            WayValues::All => format!("{value} NOT IN ({})", listed(&[], true)),
            WayValues::Among(codes) => format!("{value} IN ({})", listed(codes, way.takes_blanks)),
            WayValues::Outside(codes) => format!("{value} NOT IN ({})", listed(codes, !way.takes_blanks)),
        }
    }
}

fn with_cell_replaced(value: &str, name: &str, column: &Schema, replacements: &Replacements) -> String {
    let read = |reading: &Reading, cell: &str| Operand::reading(cell, column, reading).value;
    // PostgreSQL would refuse to cast a bare literal, even where the cast is never reached.
    let cell = |text: &str| format!("({} || '')", string(text));
    let plain = |cell: &str| format!("{}(TRIM({cell} || ''))", if replacements.ignore_case { "LOWER" } else { "" });
    let when = |(old, new): &(String, &str)| {
        let mut is_it = format!("{} = {}", plain(name), plain(&string(old)));
        is_it.extend(
            replacements.by_value.iter().map(|it| format!(" OR {} = {}", read(it, name), read(it, &cell(old)))),
        );
        format!("WHEN {is_it}\n         THEN {}\n         ", read(&Reading::of(column), &cell(new)))
    };
    format!("CASE {}ELSE {value} END", replacements.pairs.iter().map(when).collect::<String>())
}

/// Each is marked first, so that no answer is replaced twice.
fn with_answers_replaced(mut list: String, Answers { separator, .. }: &Answers, replacements: &Replacements) -> String {
    let between = |answer: &str| format!("LOWER({})", string(&format!("{separator}{}{separator}", answer.trim())));
    let marks = || (0..).map(|place| between(&format!("<{place}>"))).zip(&replacements.pairs);
    let marking = marks().map(|(mark, (old, _))| (between(old), mark));
    for (from, to) in marking.chain(marks().map(|(mark, (_, new))| (mark, between(new)))) {
        list = format!("REPLACE({list}, {from}, {to})");
    }
    list
}

/// The cell in small letters, with a separator on each side of every answer and no space beside it.
fn answer_list(name: &str, Answers { separator, .. }: &Answers) -> String {
    let (mark, before, after) = (separator.to_string(), format!(" {separator}"), format!("{separator} "));
    let text = replaced(format!("LOWER(TRIM(COALESCE({name} || '', '')))"), &REPLACEMENTS);
    format!("({0} || {1} || {0})", string(&mark), replaced(text, &[(&before, &mark), (&after, &mark)]))
}

fn answer_patterns(Answers { separator, names }: &Answers) -> Vec<Vec<String>> {
    let pattern = |name: &String| {
        let name = REPLACEMENTS.iter().fold(name.clone(), |name, (from, to)| name.replace(from, to));
        let plain = format!("{separator}{name}{separator}").replace('!', "!!").replace('%', "!%").replace('_', "!_");
        vec![format!("LOWER({})", string(&format!("%{plain}%")))]
    };
    names.iter().map(pattern).collect()
}

pub fn in_comment(name: &str) -> String {
    name.replace(|c: char| !c.is_alphanumeric() && !"_().".contains(c), " ")
}

fn blank_test(column: &Schema) -> impl Fn(&String) -> bool {
    let (codes, unlabelled) = (column.codes(), Schema { labels: Vec::new(), ..column.clone() });
    move |text| codes.find(text).is_none() && unlabelled.cell(text) == Cell::Blank
}

/// NULL unless the cell begins like a number, since SQLite casts `NA` to 0 and other databases refuse it.
fn number(name: &str, column: &Schema) -> String {
    let (mut plain, mut text) = (name.to_owned(), format!("{name} || ''"));
    // Only a cell with a unit or a comma is cast from its text, since SQLite's text for a number has just 15 digits.
    if let Some(unit) = &column.origin.unit {
        text = replaced(format!("LOWER({text})"), &[(&unit.to_lowercase(), ""), (" ", "")]);
        plain.clone_from(&text);
    }
    let when = |pattern: &str, marks: &[(&str, &str)]| {
        format!(" WHEN {name} || '' LIKE '{pattern}' THEN CAST({} AS DOUBLE PRECISION)", replaced(text.clone(), marks))
    };
    let thousands = if column.origin.decimal == Decimal::Point { when("%,___%", &[(",", "")]) } else { String::new() };
    let decimal_comma = when("%,%", &[(".", ""), (",", ".")]);
    let unsigned = replaced(text, &[("-", ""), ("+", ""), (".", "")]);
    format!(
        "CASE WHEN SUBSTR(TRIM({unsigned}), 1, 1) NOT BETWEEN '0' AND '9' THEN NULL{thousands}{decimal_comma} \
         ELSE CAST({plain} AS DOUBLE PRECISION) END"
    )
}

fn replaced(text: String, replacements: &[(&str, &str)]) -> String {
    replacements.iter().fold(text, |text, (from, to)| format!("REPLACE({text}, {}, {})", string(from), string(to)))
}

pub fn string(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
