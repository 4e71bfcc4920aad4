//! Passes over the rows of a file.
//!
//! A trial of the first rows plans how to read each column, and one pass reads them so. Only where the whole file
//! proves a plan wrong is there another pass.

use super::layout::{Block, Known, Layout, Record, Rows, unique_names};
use super::note::{Instances, Notes};
use super::scanned::Scanned;
use super::source::Source;
use super::typing::{Collector, NumberStyle, Plan, Wish, plan_columns};
use super::{Decimal, Format, ReadError, ReadOptions, limits};
use crate::budget::Budget;

const TRIAL_CELLS: usize = 4_000;
const FEWEST_TRIAL_ROWS: usize = 12;
/// About a millisecond of work.
const BYTES_PER_SLICE: usize = 1 << 18;
/// A plan settles by the second full pass; this bounds the rest.
const MOST_PASSES: usize = 4;

/// What is wished of each column, given the columns' names.
pub type Wishes<'a> = &'a dyn Fn(&[String]) -> Vec<Wish>;

/// Sees each line below the header, and whether it is a row of data. The lines start again with each pass.
pub type OnRow<'a> = &'a mut dyn FnMut(&Record, bool);

#[derive(PartialEq)]
enum Pass {
    Trial,
    /// Keeps nothing. It comes first where the file has lines enough to break a limit.
    Count,
    Full,
}

pub struct Scan {
    source: Source,
    layout: Layout,
    decimal: Option<Decimal>,
    pass: Pass,
    full_passes: usize,
    /// At least as many as there are rows.
    capacity: usize,
    rows: Rows,
    plans: Vec<Plan>,
    collectors: Vec<Collector>,
    notes: Notes,
}

#[inline(never)]
fn count_bytes(text: &[u8], byte: u8) -> usize {
    memchr::memchr_iter(byte, text).count()
}

impl Scan {
    pub fn new(bytes: Vec<u8>, options: &ReadOptions, known: &Known) -> Result<Self, ReadError> {
        let mut notes = Notes::default();
        let mut source = Source::open(bytes, options, &mut notes)?;
        let layout = Layout::find(&mut source, options, known, &mut notes)?;
        let count = |byte| count_bytes(source.text.as_bytes(), byte);
        let capacity = Some(count(b'\n')).filter(|&lines| lines > 1).unwrap_or_else(|| count(b'\r') + 1) + 1;
        Ok(Self {
            decimal: options.decimal,
            pass: Pass::Trial,
            full_passes: 0,
            capacity,
            rows: Rows::new(&layout),
            plans: Vec::new(),
            collectors: (0..layout.width).map(|_| Collector::new(&Plan::Categories, 0)).collect(),
            source,
            layout,
            notes,
        })
    }

    pub fn is_one_column(&self) -> bool {
        self.layout.width == 1
    }

    pub fn has_header(&self) -> bool {
        self.layout.header.is_some()
    }

    pub fn progress(&self) -> f64 {
        if self.pass == Pass::Full {
            (self.rows.position.byte as f64 / self.source.text.len() as f64).min(1.0)
        } else {
            0.0
        }
    }

    /// Says whether every row has been read.
    pub fn advance(&mut self, budget: Budget, wishes: Wishes, mut on_row: Option<OnRow>) -> Result<bool, ReadError> {
        loop {
            if self.read_slice(&mut on_row)? && self.end_pass(wishes)? {
                return Ok(true);
            } else if budget.is_spent() {
                return Ok(false);
            }
        }
    }

    /// Says whether the pass is at its end.
    #[inline(never)]
    fn read_slice(&mut self, on_row: &mut Option<OnRow>) -> Result<bool, ReadError> {
        let Self { source, layout, rows, collectors, .. } = self;
        let stop = rows.position.byte + BYTES_PER_SLICE;
        let most =
            if self.pass == Pass::Trial { (TRIAL_CELLS / layout.width).max(FEWEST_TRIAL_ROWS) } else { usize::MAX };
        let mut record = Record::default();
        let takes_blocks = self.pass != Pass::Trial && on_row.is_none();
        let mut block = Block::new(layout.width);
        while rows.position.byte < stop {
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
            let Some(is_data) = rows.read(&source.text, layout, &mut record, is_value)? else { return Ok(true) };
            if let (Pass::Full, Some(on_row)) = (&self.pass, &mut *on_row) {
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
    fn end_pass(&mut self, wishes: Wishes) -> Result<bool, ReadError> {
        if self.pass == Pass::Count {
            self.capacity = self.rows.count;
            // Separators at the end of each row must not cost a column each.
            self.layout.width = self.layout.width.min(self.layout.core.max(limits::MAX_CELLS / self.capacity.max(1)));
        } else {
            self.collectors.iter_mut().for_each(Collector::close);
            self.plans = self.plan(&self.wishes(wishes)).0;
        }
        if self.pass == Pass::Full {
            self.full_passes += 1;
            let is_misjudged = self.rows.misjudged_last_column() && self.full_passes == 1;
            self.layout.is_last_optional ^= is_misjudged;
            if !is_misjudged {
                self.rows.check(&self.layout)?;
                let is_settled =
                    self.places().into_iter().all(|place| self.collectors[place].satisfies(&self.plans[place]));
                if is_settled || self.full_passes == MOST_PASSES {
                    return Ok(true);
                }
            }
        }
        let could_break_limit = limits::check_shape(self.capacity, self.layout.width).is_err();
        self.pass = if self.pass == Pass::Trial && could_break_limit { Pass::Count } else { Pass::Full };
        self.rows = Rows::new(&self.layout);
        self.collectors.clear();
        if self.pass == Pass::Full {
            self.collectors
                .extend(self.plans[..self.layout.width].iter().map(|plan| Collector::new(plan, self.capacity)));
        }
        Ok(false)
    }

    fn plan(&self, wishes: &[Wish]) -> (Vec<Plan>, Option<Decimal>) {
        let columns: Vec<_> = self.collectors.iter().map(|collector| &collector.tally).zip(wishes).collect();
        let (mut plans, decimal) = plan_columns(&columns, self.decimal, self.source.format.separator);
        if self.pass == Pass::Trial {
            // A column that starts blank may hold millions of numbers, which must not each be kept as a text.
            for (plan, _) in
                plans.iter_mut().zip(&columns).filter(|(_, (tally, wish))| tally.filled() == 0 && wish.kind.is_none())
            {
                let style =
                    NumberStyle { decimal: decimal.unwrap_or_default(), is_strict: self.decimal.is_some(), unit: None };
                *plan = Plan::Numbers(style);
            }
        }
        (plans, decimal)
    }

    /// A wish for each cell of a row.
    fn wishes(&self, wishes: Wishes) -> Vec<Wish> {
        let places = self.places();
        let mut all = vec![Wish::default(); self.layout.width];
        for (&place, wish) in places.iter().zip(wishes(&self.names(&places, &mut Instances::default()))) {
            // The numbers of a workbook or an ARFF file have a point, whatever an earlier table had.
            let decimal = wish.decimal.filter(|_| self.source.separator.is_none());
            all[place] = Wish { kind: wish.kind.or(self.source.kinds.get(place).copied()), decimal, ..wish };
        }
        all
    }

    fn places(&self) -> Vec<usize> {
        let is_real = |&place: &usize| self.collectors[place].has_text() || !self.layout.name(place).is_empty();
        let real: Vec<usize> = (0..self.layout.width).filter(is_real).collect();
        match (real.first(), real.last()) {
            // Without a header a column is known by its place, so an empty one among the others stays.
            (Some(&first), Some(&last)) if !self.has_header() => (first..=last).collect(),
            _ => real,
        }
    }

    fn names(&self, places: &[usize], renamed: &mut Instances) -> Vec<String> {
        unique_names(places.iter().map(|&place| self.layout.name(place)), renamed)
    }

    /// Frees the text.
    pub fn into_scanned(mut self, wishes: Wishes) -> Scanned {
        let (places, wishes) = (self.places(), self.wishes(wishes));
        let (plans, shown_decimal) = self.plan(&wishes);
        let mut renamed = Instances::default();
        let names = self.names(&places, &mut renamed);
        if let Some(listed) = renamed.listed() {
            self.notes.tell("names", None, format!("The header repeats a name, so {listed}."));
        }
        self.rows.add_notes(&self.layout, self.source.kinds.is_empty(), &mut self.notes);
        let mut marks =
            plans.iter().filter_map(|plan| if let Plan::Numbers(style) = plan { Some(style.decimal) } else { None });
        let decimal = shown_decimal.or(marks.find(|&mark| mark == Decimal::Comma)).unwrap_or_default();
        let format = Format { header: self.has_header(), decimal: Some(decimal), ..self.source.format };
        let columns = self
            .collectors
            .into_iter()
            .zip(wishes)
            .enumerate()
            .filter(|(place, _)| places.binary_search(place).is_ok());
        let columns: Vec<_> =
            columns.map(|(place, (collector, wish))| (collector, wish, self.layout.name(place).is_empty())).collect();
        Scanned {
            rows: self.rows.count,
            format,
            notes: self.notes,
            names,
            places,
            columns: columns.into_iter(),
            shown_decimal,
        }
    }
}
