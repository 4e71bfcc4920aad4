//! Any texts among the words of each language, in a table that is read for any locale and in any encoding.

#![no_main]

use espalier::table::ReadOptions;
use espalier_fuzz::Desk;

const LOCALES: [&str; 6] = ["en-US", "de_DE.UTF-8", "es-MX", "fr", "pt-BR", "zh-Hans-CN"];
const ENCODINGS: [&str; 4] = ["windows-1252", "gb18030", "macintosh", "utf-16le"];
/// A column's name, and its cells.
const COLUMNS: [[&str; 4]; 12] = [
    ["Zeitstempel", "3. März 2025", "14. Okt. 2024", "Mo, 1. Jan 2000"],
    ["Marca temporal", "3 de marzo de 2025", "1 ene 2000 9:10 p. m.", "14 dic 2024"],
    ["Horodateur", "1er février 2025", "14 août 2024 à 9h30", "mardi 4 mars 2025"],
    ["提交时间", "2025年3月4日", "2024年12月31日 下午9:10", "2000年1月1日"],
    ["Größe (cm)", "1.234,5", "1,62", "k. A."],
    ["Prix", "1 234,50 €", "12 %", "-3,5"],
    ["Meinung", "stimme eher zu", "teils/teils", "stimme gar nicht zu"],
    ["¿Con qué frecuencia?", "nunca", "a veces", "siempre"],
    ["Dia", "segunda-feira", "terça", "sábado"],
    ["年龄", "１２岁", "十一月", "星期三"],
    ["Nome", "sim", "não", "Média"],
    ["Total", "Summe", "Moyenne", "合计"],
];

libfuzzer_sys::fuzz_target!(|input: ([u8; 6], &str)| {
    let (dice, mut texts) = (input.0.map(usize::from), input.1.split('\n'));
    let columns = [0, 1, 2].map(|place| COLUMNS[dice[place] % COLUMNS.len()]);
    let locale = LOCALES.get(dice[3] % 7).copied().or_else(|| texts.next());
    // Each text goes after a sound cell, before it, or in its place.
    let mut cell = |sound: &str| match texts.next().unwrap_or_default() {
        text if text.len() % 3 == 0 => format!("{sound}{text}"),
        text if text.len() % 3 == 1 => format!("{text}{sound}"),
        text => text.to_owned(),
    };
    let rows = [0, 1, 2, 3, 3, 1, 2, 1, 3, 2].map(|row| columns.map(|column| cell(column[row])));
    let file = rows.map(|cells| cells.join([";", "\t", ","][dice[4] % 3])).join("\n");
    let options = ReadOptions {
        locale: locale.map(Into::into),
        encoding: ENCODINGS.get(dice[5] % 32).map(|&name| name.into()),
        ..Default::default()
    };
    espalier_fuzz::read_and_check(file.as_bytes(), &options);
    let mut desk = Desk::default();
    desk.read(0, file.as_bytes(), options);
    desk.use_table(0);
});
