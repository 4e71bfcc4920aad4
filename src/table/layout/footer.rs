//! Totals and remarks below a table.

use super::records::Record;
use crate::table::typing::{is_number, key};

/// How many lines of totals and remarks may end a table, empty ones among them included.
const LINES: usize = 12;
/// Any cell may have one of these.
const TOTALS: &str = "total,totals,grand total,overall total,summe,gesamt,insgesamt,\
    totale,totaal,totalt,razem,итого,всего,合计,总计,合計,합계";
/// These are also grades and names, so they count only at the head of a row of numbers.
const SUMMARIES: &str =
    "sum,somme,suma,average,averages,avg,class average,mean,median,std dev,stdev,standard deviation";
/// Max may be the last pupil, so these count only below a total.
const STATISTICS: &str = "min,max,minimum,maximum,count,mode,range,sd,std,variance";

/// The first byte at which a footer could start.
pub fn earliest_start(text: &str) -> usize {
    let text = text.trim_end_matches(|c: char| c <= ' ' || ",;|\"".contains(c)).as_bytes();
    let line_end = memchr::memrchr2(b'\n', b'\r', text).map_or(b'\n', |last| text[last]);
    memchr::memrchr_iter(line_end, text).nth(LINES).unwrap_or(0)
}

/// The column whose cell labels the row as a total: its first text, in a row that has numbers or nothing else.
pub fn total_label(record: &Record, is_below_total: bool) -> Option<usize> {
    let column = record.cells.iter().position(|cell| !cell.is_empty() && !is_number(cell))?;
    // A remark may follow it: `Total (30 pupils):`.
    let label = key(record.cell(column).split('(').next()?.trim_end_matches(':'));
    let is_in = |labels: &str| labels.split(',').any(|known| known == label);
    let (numbers, others) = (record.filled().filter(|cell| is_number(cell)).count(), record.filled().count() - 1);
    let heads_numbers = numbers > 0 && numbers == others && record.cells[..column].iter().all(|cell| cell.is_empty());
    let is_total = is_in(TOTALS) && (numbers > 0 || others == 0);
    let is_summary = heads_numbers && (is_in(SUMMARIES) || (is_below_total && is_in(STATISTICS)));
    (is_total || is_summary).then_some(column)
}
