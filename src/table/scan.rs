//! Passes over the rows of a file.
//!
//! A trial of the first rows gives each column its type, and one pass reads them so. Only where the whole file
//! proves a type wrong is there another pass.

use super::scanned::Scanned;
use super::typing::{Collector, ColumnOverride, ColumnType, NumberStyle, infer_types};
use super::{Decimal, FileText, Format, Lines, Note, Origin, ReadError, ReadOptions, limits};
use crate::budget::may_pause;
use crate::message;
use crate::read::layout::{Block, Body, KnownWords, Layout, Record, RowScanner, unique_names};
use crate::read::note::Instances;
use crate::read::source::Source;

const TRIAL_CELLS: usize = 4_000;
const FEWEST_TRIAL_ROWS: usize = 12;
/// About a millisecond of work.
const BYTES_PER_SLICE: usize = 1 << 18;
/// The types settle by the second full pass; this bounds the rest.
const MOST_PASSES: usize = 4;

/// What has been said of each column, given the columns' names.
pub type Overrides<'a> = &'a dyn Fn(&[String]) -> Vec<ColumnOverride>;

/// Sees each line below the header, and whether it is a row of data. The lines start again with each pass.
pub type OnRow<'a> = &'a mut dyn FnMut(&Record, bool);

#[derive(PartialEq)]
enum ScanPass {
    Trial,
    /// Keeps nothing. It comes first where the file has lines enough to break a limit.
    Count,
    Full,
}

pub struct Scan {
    source: Source,
    layout: Layout,
    decimal: Option<Decimal>,
    keeps_text: bool,
    pass: ScanPass,
    full_passes: usize,
    /// At least as many as there are rows.
    capacity: usize,
    rows: RowScanner,
    types: Vec<ColumnType>,
    collectors: Vec<Collector>,
    notes: Vec<Note>,
}

#[inline(never)]
fn count_bytes(text: &[u8], byte: u8) -> usize {
    memchr::memchr_iter(byte, text).count()
}

impl Scan {
    /// Turns a file into text, and finds its layout.
    pub async fn start(bytes: Vec<u8>, options: ReadOptions, known: KnownWords) -> Result<Self, ReadError> {
        let mut notes = Vec::new();
        let source = Source::open(bytes, &options, &mut notes).await?;
        may_pause().await;
        Self::new(source, notes, &options, &known)
    }

    fn new(
        mut source: Source,
        mut notes: Vec<Note>,
        options: &ReadOptions,
        known: &KnownWords,
    ) -> Result<Self, ReadError> {
        let layout =
            Layout::find(&mut source, options, known, &mut notes).map_err(|error| source.format.locate(error))?;
        let count = |byte| count_bytes(source.text.as_bytes(), byte);
        let lines = Some(count(b'\n')).filter(|&lines| lines > 1).unwrap_or_else(|| count(b'\r') + 1) + 1;
        // A row takes a byte for each cell but one, where an empty line takes one in all.
        let capacity = lines.min(source.text.len() / layout.core.saturating_sub(1).max(1) + 1);
        Ok(Self {
            decimal: options.decimal,
            keeps_text: options.keeps_text,
            pass: ScanPass::Trial,
            full_passes: 0,
            capacity,
            rows: RowScanner::new(&layout),
            types: Vec::new(),
            collectors: (0..layout.width).map(|_| Collector::new(&ColumnType::Categories, 0)).collect(),
            source,
            layout,
            notes,
        })
    }

    pub fn is_one_column(&self) -> bool {
        self.layout.width == 1
    }

    pub fn format(&self) -> &Format {
        &self.source.format
    }

    /// With room for all the file's, since to move so much text as it grows would take longer than a slice.
    pub fn empty_lines(&self) -> Lines {
        let bytes = self.source.text.len();
        Lines::with_capacity(bytes, self.capacity.saturating_mul(self.layout.core).min(bytes).min(limits::MAX_CELLS))
    }

    pub fn progress(&self) -> f64 {
        if self.pass == ScanPass::Full {
            (self.rows.byte() as f64 / self.source.text.len() as f64).min(1.0)
        } else {
            0.0
        }
    }

    /// Reads on for about a millisecond. Says whether every row has been read.
    pub fn advance(&mut self, overrides: Overrides, mut on_row: Option<OnRow>) -> Result<bool, ReadError> {
        let is_done = self.read_slice(&mut on_row).and_then(|is_over| Ok(is_over && self.end_pass(overrides)?));
        is_done.map_err(|error| self.format().locate(error))
    }

    /// Says whether the pass is at its end.
    #[inline(never)]
    fn read_slice(&mut self, on_row: &mut Option<OnRow>) -> Result<bool, ReadError> {
        let Self { source, layout, rows, collectors, .. } = self;
        let stop = rows.byte() + BYTES_PER_SLICE;
        let most =
            if self.pass == ScanPass::Trial { (TRIAL_CELLS / layout.width).max(FEWEST_TRIAL_ROWS) } else { usize::MAX };
        let mut record = Record::default();
        let takes_blocks = self.pass != ScanPass::Trial && on_row.is_none();
        let mut block = Block::new(layout.width);
        while rows.byte() < stop {
            if takes_blocks {
                rows.read_block(&source.text, layout, &mut block);
                if block.rows > 0 {
                    limits::check_shape(rows.count, layout.core)?;
                    for (column, collector) in collectors.iter_mut().enumerate() {
                        collector.push_block(&source.text, &block, column);
                    }
                    continue;
                }
            }
            let is_value = |column: usize, text: &str| collectors.get(column).is_some_and(|c| c.has_category(text));
            let Some(is_data) = rows.read(&source.text, layout, &mut record, &is_value)? else { return Ok(true) };
            if let (ScanPass::Full, Some(on_row)) = (&self.pass, &mut *on_row) {
                on_row(&record, is_data);
            }
            if !is_data {
                continue;
            }
            limits::check_shape(rows.count, layout.core)?;
            if record.cells.len() < collectors.len() {
                record.cells.resize(collectors.len(), "".into());
            }
            for (collector, cell) in collectors.iter_mut().zip(&record.cells) {
                collector.push(cell, record.start.line);
            }
            if rows.count >= most {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Starts the next pass, or says that none is needed.
    #[inline(never)]
    fn end_pass(&mut self, overrides: Overrides) -> Result<bool, ReadError> {
        if self.pass == ScanPass::Count {
            self.capacity = self.rows.count;
            // Separators at the end of each row must not cost a column each.
            self.layout.width = self.layout.width.min(self.layout.core.max(limits::MAX_CELLS / self.capacity.max(1)));
        } else {
            self.collectors.iter_mut().for_each(Collector::close);
            self.types = self.infer_types(&self.overrides(overrides)).0;
        }
        if self.pass == ScanPass::Full {
            self.full_passes += 1;
            let is_misjudged = self.rows.misjudged_last_column() && self.full_passes == 1;
            self.layout.is_last_optional ^= is_misjudged;
            if !is_misjudged {
                self.rows.check(&self.layout)?;
                let is_settled =
                    self.places().into_iter().all(|place| self.collectors[place].satisfies(&self.types[place]));
                if is_settled || self.full_passes == MOST_PASSES {
                    return Ok(true);
                }
            }
        }
        let could_break_limit = limits::check_shape(self.capacity, self.layout.width).is_err();
        self.pass = if self.pass == ScanPass::Trial && could_break_limit { ScanPass::Count } else { ScanPass::Full };
        self.rows = RowScanner::new(&self.layout);
        self.collectors.clear();
        if self.pass == ScanPass::Full {
            self.collectors.extend(self.types[..self.layout.width].iter().map(|it| Collector::new(it, self.capacity)));
        }
        Ok(false)
    }

    /// Also gives the decimal mark that the file as a whole shows or was given.
    fn infer_types(&self, overrides: &[ColumnOverride]) -> (Vec<ColumnType>, Option<Decimal>) {
        let columns: Vec<_> = self.collectors.iter().map(|collector| &collector.census).zip(overrides).collect();
        let (mut types, decimal) = infer_types(&columns, self.decimal, self.format().separator);
        for (column_type, (census, given)) in types.iter_mut().zip(&columns) {
            // A column that starts blank may hold millions of numbers, which must not each be kept as a text.
            if self.pass == ScanPass::Trial && census.filled() == 0 && given.kind.is_none() {
                let (decimal, is_strict) = (decimal.unwrap_or_default(), self.decimal.is_some());
                *column_type = ColumnType::Numbers(NumberStyle { decimal, is_strict, unit: None });
            }
        }
        (types, decimal)
    }

    /// One for each cell of a row.
    fn overrides(&self, overrides: Overrides) -> Vec<ColumnOverride> {
        let places = self.places();
        let mut all = vec![ColumnOverride::default(); self.layout.width];
        for (&place, given) in places.iter().zip(overrides(&self.names(&places, &mut Instances::default()))) {
            // The numbers of a workbook or an ARFF file have a point, whatever an earlier table had.
            let decimal = given.decimal.filter(|_| self.source.separator.is_none());
            let declared = self.source.declared.get(place).and_then(|declared| declared.kind);
            all[place] = ColumnOverride { kind: given.kind.or(declared), decimal, ..given };
        }
        all
    }

    fn is_gap(&self, place: usize) -> bool {
        !self.collectors[place].has_text() && self.layout.name(place).is_empty()
    }

    fn places(&self) -> Vec<usize> {
        let real: Vec<usize> = (0..self.layout.width).filter(|&place| !self.is_gap(place)).collect();
        match (real.first(), real.last()) {
            // In text without a header a column is known by its place, so an empty one among the others stays.
            (Some(&first), Some(&last)) if !self.format().header && self.format().sheet.is_none() => {
                (first..=last).collect()
            }
            _ => real,
        }
    }

    fn names(&self, places: &[usize], renamed: &mut Instances) -> Vec<String> {
        unique_names(places.iter().map(|&place| self.layout.name(place)), renamed)
    }

    /// Frees the text, unless it is to be kept.
    pub fn into_scanned(mut self, overrides: Overrides) -> Scanned {
        let (places, overrides) = (self.places(), self.overrides(overrides));
        let (types, shown_decimal) = self.infer_types(&overrides);
        let mut renamed = Instances::default();
        let names = self.names(&places, &mut renamed);
        self.notes.extend(renamed.note(|columns| Note::remark(message!("note-renamed", columns))));
        let has_commas =
            types.iter().any(|it| matches!(it, ColumnType::Numbers(style) if style.decimal == Decimal::Comma));
        let decimal = shown_decimal.unwrap_or(if has_commas { Decimal::Comma } else { Decimal::Point });
        let origin = |&place: &usize| Origin {
            is_unnamed: self.layout.name(place).is_empty(),
            follows_gap: place > places[0] && self.is_gap(place - 1),
            flag: self.source.declared.get(place).and_then(|declared| declared.flag),
            declared: self.source.declared.get(place).map_or(Vec::new(), |declared| declared.values.clone()),
            headerless_width: (!self.format().header).then_some(places.len()),
            ..Origin::default()
        };
        let origins: Vec<Origin> = places.iter().map(origin).collect();
        let (separator, runs) = (self.layout.separator, std::mem::take(&mut self.rows.runs));
        let text = self.keeps_text.then(|| FileText {
            body: Body { text: std::mem::take(&mut self.source.text), separator, runs, rows: self.rows.count },
            places: places.clone(),
            declared: places.iter().map(|&place| overrides[place].clone()).collect(),
            decimal: shown_decimal,
            notes: Vec::new(),
        });
        let columns = self.collectors.into_iter().zip(overrides).enumerate();
        let columns = columns.filter(|(place, _)| places.binary_search(place).is_ok()).zip(origins);
        let columns: Vec<_> = columns.map(|((_, (collector, given)), origin)| (collector, given, origin)).collect();
        Scanned {
            rows: self.rows.count,
            skipped: self.rows.finish(&self.layout, &mut self.notes),
            format: Format { decimal: Some(decimal), ..self.source.format },
            notes: self.notes,
            names,
            places,
            columns: columns.into_iter(),
            shown_decimal,
            text,
        }
    }
}
