//! Gathers a column of dates, times of day or durations, and settles from all its cells how they are read.

use super::census::Census;
use super::context::{ColumnNotes, NotationChoice};
use super::shapes::ShapeCounts;
use crate::message;
use crate::read::cell::stamp::{SECONDS_A_DAY, Stamp, StampShape};
use crate::read::cell::{Numeral, is_blank_number, trim};
use crate::read::layout::Block;
use crate::read::note::{Instances, Note, Remedy, on_line};
use crate::read::{ColumnKind, DateOrder};
use crate::table::notation::{Dates, DurationStyle, Notation};
use crate::table::{Column, Values};

/// Times to the second that are all under this are lengths of time, as `0:07:30` is.
const SMALL_HOURS: f64 = 5.0 * 3600.0;

#[derive(Default)]
pub struct Stamps {
    /// Each row's two readings, which are NaN for a blank or a stray.
    readings: [Vec<f64>; 2],
    shapes: Vec<StampShape>,
    lines: Vec<u32>,
    strays: Instances,
    /// The first cell that is another day with its month first, and its line.
    ambiguous: Option<(String, usize)>,
}

impl Stamps {
    pub fn with_capacity(rows: usize) -> Self {
        let readings = [Vec::with_capacity(rows), Vec::with_capacity(rows)];
        Self { readings, shapes: Vec::with_capacity(rows), lines: Vec::with_capacity(rows), ..Self::default() }
    }

    pub fn push(&mut self, cell: &str, line: usize, census: &mut Census) {
        let stamp = Stamp::parse(cell);
        match stamp {
            Some(Stamp { shape, readings: [one, other] }) => {
                census.add_stamp(shape);
                if self.ambiguous.is_none() && (one - other).abs() > 0.0 {
                    self.ambiguous = Some((trim(cell).to_owned(), line));
                }
            }
            None if cell.is_empty() => {}
            None => {
                census.add(cell, Numeral::parse(cell).as_ref(), 1, line);
                if !is_blank_number(cell) {
                    self.strays.add(line, trim(cell));
                }
            }
        }
        let Stamp { shape, readings } =
            stamp.unwrap_or(Stamp { shape: StampShape::PlainDate, readings: [f64::NAN; 2] });
        self.readings[0].push(readings[0]);
        self.readings[1].push(readings[1]);
        self.shapes.push(shape);
        self.lines.push(line as u32);
    }

    pub fn push_block(&mut self, text: &str, block: &Block, column: usize, census: &mut Census) {
        for (row, span) in block.column(column).iter().enumerate() {
            self.push(&text[span.start as usize..span.end as usize], block.first_line + row, census);
        }
    }

    fn stamps(&self) -> impl Iterator<Item = Stamp> {
        let cells = self.shapes.iter().zip(self.readings[0].iter().zip(&self.readings[1]));
        cells.map(|(&shape, (&one, &other))| Stamp { shape, readings: [one, other] })
    }

    fn of_shapes(&self, shapes: &[StampShape]) -> impl Iterator<Item = Stamp> {
        self.stamps().filter(|stamp| shapes.contains(&stamp.shape) && !is_blank(stamp))
    }

    pub fn finish(
        mut self,
        counts: &ShapeCounts,
        given: &NotationChoice,
        notes: &mut ColumnNotes,
    ) -> (Vec<f64>, Notation) {
        let notation = match (&given.like, given.kind.unwrap_or_else(|| self.likely_kind(counts))) {
            (Some(Notation::Date(like)), _) => {
                Notation::Date(Dates { order: self.date_order(counts, given, like.order, notes), ..*like })
            }
            (Some(like), _) => like.clone(),
            (None, ColumnKind::Date) => {
                let has_time = |stamp: Stamp| stamp.readings.iter().any(|&days| days > days.floor());
                let has_times = self.of_shapes(&StampShape::DATES).any(has_time);
                Notation::Date(Dates { order: self.date_order(counts, given, None, notes), has_times, part: None })
            }
            (None, ColumnKind::Time) => Notation::Time { day_start: self.day_start() },
            (None, _) => Notation::Duration { style: duration_style(counts) },
        };
        let mut strays = std::mem::take(&mut self.strays);
        let value = |(stamp, &line): (Stamp, &u32)| {
            notation.value(&stamp).filter(|value| !value.is_nan()).unwrap_or_else(|| {
                if !is_blank(&stamp) {
                    strays.add_with(Some(line as usize), || message!("cell-on-line", line));
                }
                f64::NAN
            })
        };
        let values = self.stamps().zip(&self.lines).map(value).collect();
        let (count, kind) = (strays.count, notation.kind().key());
        notes.add_for(&strays, |column, cells| {
            Note::warning(message!("note-stray-stamps", column, count, kind, cells)).with_remedy(Remedy::ChooseKind)
        });
        (values, notation)
    }

    fn likely_kind(&self, counts: &ShapeCounts) -> ColumnKind {
        if counts.of(&StampShape::DATES) * 2 > counts.total() {
            return ColumnKind::Date;
        }
        let seconds = || self.of_shapes(&StampShape::DURATIONS).map(|stamp| stamp.readings[0]);
        let is_duration = counts.of(&[StampShape::Units]) > 0
            || seconds().any(|seconds| seconds > SECONDS_A_DAY || seconds.fract() > 0.0)
            || (counts.of(&[StampShape::Triple]) > 0 && self.stamps().all(|stamp| !is_late_triple(&stamp)));
        if is_duration && counts.of(&[StampShape::TwelveHour]) == 0 { ColumnKind::Duration } else { ColumnKind::Time }
    }

    /// The order that more of the cells need, or else that of an `earlier` table, or else the usual one.
    fn date_order(
        &self,
        counts: &ShapeCounts,
        given: &NotationChoice,
        earlier: Option<DateOrder>,
        notes: &mut ColumnNotes,
    ) -> Option<DateOrder> {
        if counts.of(&[StampShape::SlashedDate, StampShape::DottedDate]) == 0 {
            return earlier;
        }
        let [day_first, month_first] =
            self.readings.each_ref().map(|days| days.iter().filter(|it| !it.is_nan()).count());
        let shown = if day_first > month_first { DateOrder::DayFirst } else { DateOrder::MonthFirst };
        given.date_order.or((day_first != month_first).then_some(shown)).or(earlier).or_else(|| {
            let is_month_first = given.prefers_month_first && counts.of(&[StampShape::DottedDate]) == 0;
            if let Some((text, line)) = &self.ambiguous {
                notes.add(|column| {
                    let message = message!("note-date-order", column, cell = on_line(text, *line), is_month_first);
                    Note::warning(message).on_lines(&[*line]).with_remedy(Remedy::ChooseDateOrder)
                });
            }
            Some(if is_month_first { DateOrder::MonthFirst } else { DateOrder::DayFirst })
        })
    }

    /// The middle of the longest gap between the times, going round the clock. Midnight's gap wins a tie.
    fn day_start(&self) -> f64 {
        let mut is_taken = vec![false; SECONDS_A_DAY as usize];
        for stamp in self.of_shapes(&StampShape::TIMES).filter(|stamp| stamp.readings[0] <= SECONDS_A_DAY) {
            is_taken[stamp.readings[0] as usize % SECONDS_A_DAY as usize] = true;
        }
        let times: Vec<f64> = (0..is_taken.len()).filter(|&time| is_taken[time]).map(|time| time as f64).collect();
        let next = times.iter().skip(1).copied().chain(times.first().map(|first| first + SECONDS_A_DAY));
        let longest = times.iter().zip(next).max_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
        longest.map_or(0.0, |(before, after)| ((before + after) / 2.0).ceil() % SECONDS_A_DAY)
    }
}

/// Reads a column that is typed already as dates, times or durations.
pub fn restamp(column: &mut Column, kind: ColumnKind, date_order: Option<DateOrder>) {
    let (mut stamps, mut census) = (Stamps::with_capacity(column.len()), Census::default());
    (0..column.len()).for_each(|row| stamps.push(&column.text(row), row + 1, &mut census));
    let given = NotationChoice { kind: Some(kind), date_order, ..NotationChoice::default() };
    let mut notes = ColumnNotes { index: 0, name: &column.name, all: &mut Vec::new() };
    let (values, notation) = stamps.finish(&census.shapes, &given, &mut notes);
    (column.values, column.origin.notation) = (Values::Numbers(values), Some(notation));
}

fn duration_style(counts: &ShapeCounts) -> DurationStyle {
    match (counts.of(&[StampShape::Units, StampShape::OneUnit]), counts.of(&[StampShape::Triple])) {
        (0, 0) => DurationStyle::Minutes,
        (0, _) => DurationStyle::Hours,
        _ => DurationStyle::Units,
    }
}

fn is_blank(stamp: &Stamp) -> bool {
    stamp.readings[0].is_nan() && stamp.readings[1].is_nan()
}

fn is_late_triple(stamp: &Stamp) -> bool {
    stamp.shape == StampShape::Triple && stamp.readings[0] >= SMALL_HOURS
}
