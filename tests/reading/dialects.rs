//! Random tables, written in random dialects, read back as they were.

use espalier::table::{Cell, ColumnKind, ReadOptions};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::{sheet_data, table, table_with, texts, xlsx};

const NAMES: [&str; 7] = ["height", "body mass", "Größe", "age", "team, home", "score", "Do you like tea?"];
const WORDS: [&str; 9] = ["red", "dark blue", "crème brûlée", "a, b", "x;y", "p|q", "say \"hi\"", "None", "10-20"];
const MONTHS: [&str; 12] = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const CLUBS: [&str; 4] = ["Art", "Chess", "Street dance", "Théâtre"];

struct Dice(Pcg32);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        self.0.next_u32() as usize % end
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

struct Made {
    name: &'static str,
    kind: ColumnKind,
    /// What follows the numbers: a sign after each, or a unit after some.
    suffix: &'static str,
    /// Which of the ways to write a date it has.
    dialect: usize,
    cells: Vec<String>,
}

impl Made {
    fn written(&self, row: usize) -> String {
        if let (ColumnKind::Date, [year, month, day]) = (self.kind, &self.cells[row].split('-').collect::<Vec<_>>()[..])
        {
            let name = MONTHS[month.parse::<usize>().unwrap() - 1];
            let short = |part: &str| part.trim_start_matches('0').to_owned();
            return match self.dialect {
                0 => format!("{day}/{month}/{year}"),
                1 => format!("{}/{}/{}", short(month), short(day), &year[2..]),
                2 => format!("{day}.{month}.{year}"),
                3 => format!("{} {name} {year}", short(day)),
                4 => format!("{name} {}, {year}", short(day)),
                _ => self.cells[row].clone(),
            };
        }
        let has_suffix = !self.cells[row].is_empty() && (self.suffix == "%" || row.is_multiple_of(2));
        self.cells[row].clone() + if has_suffix { self.suffix } else { "" }
    }
}

/// The first column holds numbers and the last has no blanks, so that only one reading is right.
fn make_columns(dice: &mut Dice) -> Vec<Made> {
    let (width, rows) = (2 + dice.below(5), dice.pick(&[4, 9, 30, 600]));
    let column = |index: usize| {
        let kind = match dice.below(8) {
            pick if index == 0 || pick < 3 => ColumnKind::Number,
            3 => ColumnKind::Date,
            4 => ColumnKind::Answers,
            _ => ColumnKind::Category,
        };
        let (scale, size, first_word) =
            (dice.pick(&[1.0, 10.0, 100.0, 1e5]), dice.pick(&[9, 5000, 90_000_000]), dice.below(WORDS.len()));
        let cell = |row: usize| match kind {
            _ if row > 2 && index + 1 < width && dice.one_in(9) => String::new(),
            ColumnKind::Number if row == 1 && scale > 1.0 => "0.25".to_owned(),
            ColumnKind::Number => ((dice.below(size) as f64 - (size / 3) as f64) / scale).to_string(),
            // A day past the 12th shows which comes first.
            ColumnKind::Date => {
                let day = if row == 0 { 23 } else { 1 + dice.below(28) };
                format!("{}-{:02}-{day:02}", 1990 + dice.below(40), 1 + dice.below(12))
            }
            ColumnKind::Answers => {
                let set = [0b0111, 0b0110, 0b0100]
                    .get(row)
                    .copied()
                    .unwrap_or_else(|| 1 + dice.below(if rows > 9 { 15 } else { 7 }));
                let ticked = (0..4).filter(|club| set >> club & 1 == 1).map(|club| CLUBS[club]);
                ticked.collect::<Vec<_>>().join(if first_word % 2 == 0 { "; " } else { ", " })
            }
            _ => WORDS[(first_word + if row < 4 { row % 2 } else { dice.below(3) }) % WORDS.len()].to_owned(),
        };
        Made {
            name: NAMES[index],
            kind,
            cells: (0..rows).map(cell).collect(),
            dialect: dice.below(6),
            suffix: if kind == ColumnKind::Number && index > 0 { dice.pick(&["", "", "%", " cm", "kg"]) } else { "" },
        }
    };
    (0..width).map(column).collect()
}

fn write_text(columns: &[Made], has_header: bool, dice: &mut Dice) -> String {
    let separator = dice.pick(&[",", ";", "\t", "|", "  "]);
    let is_spaced = separator == "  ";
    let (end, mark) = (dice.pick(&["\n", "\r\n", "\r"]), dice.pick(&[".", ","]));
    let (quotes_all, pad) = (dice.one_in(4), if is_spaced { "" } else { dice.pick(&["", "", " "]) });
    let blank = if is_spaced { "?" } else { dice.pick(&["", "NA", "?", "null"]) };
    let tail = if !is_spaced && dice.one_in(5) { separator } else { "" };
    // Without a header, nothing but quotes says which of two marks that both split evenly is meant.
    let marks = if has_header && !is_spaced { separator } else { ",;|" };
    let line = |cells: Vec<String>| {
        let needs_quotes = |cell: &str| cell.contains(|c| c == '"' || marks.contains(c) || (is_spaced && c == ' '));
        let write = |cell: &String| {
            if quotes_all || needs_quotes(cell) { format!("\"{}\"", cell.replace('"', "\"\"")) } else { cell.clone() }
        };
        cells.iter().map(write).collect::<Vec<_>>().join(&format!("{separator}{pad}")) + tail + end
    };
    let mut text = match dice.below(5) {
        0 => format!("Survey{end}{end}"),
        1 if !is_spaced => format!("Our class survey{}{end}", separator.repeat(columns.len() - 1)),
        2 => format!("# Taken in May, by us{end}# Second note{end}"),
        _ => String::new(),
    };
    if has_header {
        text += &line(columns.iter().map(|column| column.name.to_owned()).collect());
    }
    for row in 0..columns[0].cells.len() {
        let is_shouted = row > 20 && dice.one_in(200);
        let cell = |column: &Made| match (&column.cells[row], column.kind) {
            (cell, _) if cell.is_empty() => blank.to_owned(),
            (_, ColumnKind::Number) => column.written(row).replace('.', mark),
            (cell, ColumnKind::Category) if is_shouted && column.cells[..4].contains(cell) => cell.to_uppercase(),
            _ => column.written(row),
        };
        text += &line(columns.iter().map(cell).collect());
        text += if dice.one_in(40) { end } else { "" };
    }
    text
}

fn write(columns: &[Made], has_header: bool, dice: &mut Dice) -> Vec<u8> {
    let text = write_text(columns, has_header, dice);
    match dice.below(7) {
        0 => [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
        1 => [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect(),
        2 => [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect(),
        3 => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        4 => {
            let header = has_header.then(|| columns.iter().map(|column| column.name.to_owned()).collect());
            let rows =
                (0..columns[0].cells.len()).map(|row| columns.iter().map(|column| column.written(row)).collect());
            xlsx(&sheet_data(&header.into_iter().chain(rows).collect::<Vec<_>>()))
        }
        _ => text.into_bytes(),
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(4), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn a_table_reads_back_from_any_dialect(seed: u64) {
        let mut dice = Dice(Pcg32::seed_from_u64(seed));
        for _ in 0..4 {
            let (columns, has_header) = (make_columns(&mut dice), !dice.one_in(3));
            let file = write(&columns, has_header, &mut dice);
            let table = table_with(&file, &ReadOptions { locale: Some("fr-FR".into()), ..ReadOptions::default() });
            let start = format!("{:.300}", String::from_utf8_lossy(&file).replace('\r', "\\r"));
            prop_assert_eq!((table.columns.len(), table.format.header), (columns.len(), has_header), "{}", start);
            for (read, made) in table.columns.iter().zip(&columns) {
                prop_assert!(read.column_kind() == made.kind && texts(read) == made.cells, "{} in {}", made.name, start);
                prop_assert!(!has_header || read.name == made.name, "{}", start);
            }
        }
    }

    #[test]
    fn numbers_read_as_the_standard_library_reads_them(
        cells in prop::collection::vec("-?[0-9]{1,12}(\\.[0-9]{1,12})?(e-?[0-9]{1,2})?", 60),
    ) {
        let table = table(cells.iter().fold("x,team\n0.5,a\n".to_owned(), |file, cell| file + cell + ",a\n"));
        for (row, cell) in cells.iter().enumerate() {
            prop_assert_eq!(table.columns[0].cell(row + 1), Cell::Number(cell.parse().unwrap()));
        }
    }
}
