//! SQL that reads a date, a time or a duration from a cell's text, with only what every database has.
//!
//! Nested `SELECT`s take the numbers off the front of the text one at a time, as `n1`, `n2` and so on.

use crate::message::moment::date_time;
use crate::read::cell::stamp::SECONDS_A_DAY;
use crate::read::vocabulary::MONTHS;
use crate::table::notation::{Dates, DurationStyle};
use crate::table::{DateOrder, DatePart};

const BETWEEN_NUMBERS: &str = " ,.:/+-abcdefghijklmnopqrstuvwxyzäçéû年月日\u{a0}\u{202f}";
const WHOLE: &str = "0123456789";
const DECIMAL: &str = "0123456789.";

/// One row with the cell's `txt`, and its first `count` numbers. Those that it lacks are 0.
fn numbers(name: &str, prefix: &str, count: usize, digits: &str) -> String {
    let text = format!("REPLACE(LOWER(TRIM({name} || '')), '.m.', 'm')");
    let mut rows =
        format!("SELECT txt, LTRIM({prefix}txt, '{BETWEEN_NUMBERS}') AS rest FROM (SELECT {text} AS txt) AS t");
    for place in 1..=count {
        let earlier: String = (1..place).map(|earlier| format!("n{earlier}, ")).collect();
        let after = format!("LTRIM(rest, '{digits}')");
        let kind = if digits == WHOLE { "BIGINT" } else { "DOUBLE PRECISION" };
        rows = format!(
            "SELECT txt, {earlier}CAST('0' || SUBSTR(rest, 1, LENGTH(rest) - LENGTH({after})) AS {kind}) AS n{place}, \
             LTRIM({after}, '{BETWEEN_NUMBERS}') AS rest\n         FROM ({rows}) AS t{place}"
        );
    }
    rows
}

/// Seconds since midnight, from the numbers that hold the hours, the minutes and the seconds.
fn clock([hours, minutes, seconds]: [&str; 3]) -> String {
    format!(
        "(CASE WHEN txt LIKE '%pm%' THEN 12 WHEN txt LIKE '%am%' THEN 0 ELSE {hours} END \
         + CASE WHEN {hours} < 12 AND (txt LIKE '%am%' OR txt LIKE '%pm%') THEN {hours} ELSE 0 END) \
         * 3600 + {minutes} * 60 + CASE WHEN txt LIKE '%:__:%' THEN {seconds} ELSE 0 END"
    )
}

pub fn time(name: &str, day_start: f64) -> String {
    format!(
        "(SELECT CASE WHEN s = 86400 THEN CASE WHEN {day_start} > 0 THEN s ELSE 0 END WHEN s < {day_start} THEN s + 86400 WHEN s < 86400 THEN s END \
         FROM (SELECT {} AS s FROM ({}) AS n\n         WHERE SUBSTR(txt, 1, 1) BETWEEN '0' AND '9' \
         AND (txt LIKE '%:%' OR txt LIKE '%am' OR txt LIKE '%pm')) AS c)",
        clock(["n1", "n2", "n3"]),
        numbers(name, "", 3, DECIMAL)
    )
}

pub fn duration(name: &str, style: DurationStyle) -> String {
    let (from_hours, from_minutes) = ("n1 * 3600 + n2 * 60 + n3", "n1 * 60 + n2");
    let pair = if style == DurationStyle::Units { from_hours } else { from_minutes };
    // A database that takes 7:30 for a time of day writes it back as 07:30:00.
    let loaded = if style == DurationStyle::Minutes { "WHEN txt LIKE '__:__:00' THEN n1 * 60 + n2 " } else { "" };
    format!(
        "(SELECT CASE {loaded}WHEN txt LIKE '%:%:%' THEN {from_hours} WHEN txt LIKE '%:%' THEN {pair} \
         WHEN txt LIKE '%h%' AND (txt LIKE '%m%' OR RTRIM(txt, '{WHOLE}') <> txt) THEN {from_hours} \
         WHEN txt LIKE '%h%' THEN n1 * 3600 + n2 WHEN txt LIKE '%m%' THEN {from_minutes} WHEN txt LIKE '%s%' THEN n1 END \
         FROM ({}) AS n\n         WHERE SUBSTR(txt, 1, 1) BETWEEN '0' AND '9')",
        numbers(&format!("REPLACE(REPLACE({name} || '', ', ', ' '), ',', '.')"), "", 3, DECIMAL)
    )
}

/// A whole date comes out as [`date_figure`] has it.
pub fn date(name: &str, dates: Dates) -> String {
    let month_first =
        if dates.order == Some(DateOrder::MonthFirst) { "TRUE" } else { &format!("{} <> ''", named_month()) };
    let pick = |[year_first, year_second, month, day]: [&str; 4]| {
        format!(
            "CASE WHEN n1 > 999 THEN {year_first} WHEN n2 > 999 THEN {year_second} WHEN is_month_first THEN {month} ELSE {day} END"
        )
    };
    let (year, day) =
        ("n3 + CASE WHEN n3 < 69 THEN 2000 WHEN n3 < 100 THEN 1900 ELSE 0 END", "CASE n3 WHEN 0 THEN 1 ELSE n3 END");
    let (y, m, d) = (pick(["n1", "n2", year, year]), pick(["n2", "n1", "n1", "n2"]), pick([day, day, "n2", "n1"]));
    let seconds = if dates.has_times { clock(["n4", "n5", "n6"]) } else { "0".into() };
    let value = match dates.part {
        None => "y * 10000 + m * 100 + d + CAST(s AS DOUBLE PRECISION) / 100000",
        Some(DatePart::Year) => "y",
        Some(DatePart::Month) => "m",
        // Sakamoto's method, with divisions that leave no remainder.
        Some(DatePart::Weekday) => {
            "(SELECT (z + (z - z % 4) / 4 - (z - z % 100) / 100 + (z - z % 400) / 400 \
             + CAST(SUBSTR('032503514624', CAST(m AS INTEGER), 1) AS INTEGER) + d + 6) % 7 + 1 \
             FROM (SELECT y - CASE WHEN m < 3 THEN 1 ELSE 0 END AS z) AS w)"
        }
    };
    let numbers = numbers(name, &format!("{} || ", named_month()), if dates.has_times { 6 } else { 3 }, WHOLE);
    format!(
        "(SELECT {value} FROM (SELECT {y} AS y, {m} AS m, {d} AS d, {seconds} AS s\n         \
         FROM (SELECT *, {month_first} AS is_month_first FROM ({numbers}) AS n) AS o) AS p\n         \
         WHERE m BETWEEN 1 AND 12 AND d BETWEEN 1 AND 31)"
    )
}

/// The number of the month that the text names, and a space; else no text.
fn named_month() -> String {
    let when = |(names, month): (&&[&str], u8)| {
        // Three letters do not tell `juin` from `juillet`.
        let start =
            |name: &&str| name.to_lowercase().chars().take(if name.starts_with("jui") { 4 } else { 3 }).collect();
        let starts: indexmap::IndexSet<String> = names.iter().map(start).collect();
        let tests: Vec<String> = starts.iter().map(|start| format!("txt LIKE '%{start}%'")).collect();
        format!(" WHEN {} THEN '{month} '", tests.join(" OR "))
    };
    format!("CASE{} ELSE '' END", MONTHS.iter().zip(1..).map(when).collect::<String>())
}

/// 20250323 for a day, with its seconds as five decimals.
pub fn date_figure(days: f64) -> f64 {
    let date = date_time(days.floor() * SECONDS_A_DAY);
    let day = f64::from(date.year()) * 10_000.0 + f64::from(u8::from(date.month())) * 100.0 + f64::from(date.day());
    // Half a millisecond keeps a moment that lies on the threshold below it.
    day + (((days - days.floor()) * SECONDS_A_DAY * 1000.0).round() + 0.5) / 1e8
}
