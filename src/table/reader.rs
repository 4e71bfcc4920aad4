//! Reads a file in slices.

use std::rc::Rc;

use super::scan::Scan;
use super::typing::{ColumnOverride, NotationChoice};
use super::{Column, FileText, Format, ReadError, ReadOptions, Table, limits, repeats, snapshot};
use crate::budget::{Budget, Job, Progress, Slice, may_pause};
use crate::message;
use crate::read::layout::KnownWords;
use crate::read::note::{Note, condense};

/// The share of the work that reading the rows is taken to be. Finishing the columns is the rest.
const SCAN_SHARE: f64 = 0.95;

pub struct Reader {
    /// Nothing once it has ended.
    job: Option<Job<Result<Table, ReadError>>>,
    progress: Progress,
}

/// Reads a whole file at once.
///
/// ```
/// use espalier::table::{Cell, ReadOptions, read};
///
/// let table = read(b"height;team\n1,52;red\n1,83;blue\n".to_vec(), &ReadOptions::default())?;
/// assert_eq!(table.columns[0].cell(1), Cell::Number(1.83));
/// # Ok::<(), espalier::table::ReadError>(())
/// ```
pub fn read(bytes: Vec<u8>, options: &ReadOptions) -> Result<Table, ReadError> {
    let mut reader = Reader::new(bytes, options.clone())?;
    loop {
        if let Slice::Done(table) = reader.advance(Budget::UNLIMITED)? {
            return Ok(table);
        }
    }
}

impl ReadOptions {
    pub fn in_locale(locale: Option<&str>) -> Self {
        Self { locale: locale.map(String::from), ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<(), ReadError> {
        self.columns.iter().filter_map(|column| column.groups.as_ref()).try_for_each(|groups| groups.check())
    }
}

impl Reader {
    pub fn new(bytes: Vec<u8>, options: ReadOptions) -> Result<Self, ReadError> {
        limits::check_size(bytes.len() as u64)?;
        options.check()?;
        let progress = Progress::default();
        Ok(Self { job: Some(Job::new(read_in_slices(bytes, options, progress.clone()))), progress })
    }

    /// After the table or an error, the reader holds nothing and cannot go on.
    pub fn advance(&mut self, budget: Budget) -> Result<Slice<Table>, ReadError> {
        let job = self.job.as_mut().ok_or_else(|| ReadError::BadCall(message!("read-over")))?;
        let Some(table) = job.advance(budget) else { return Ok(Slice::Paused(self.progress.share())) };
        self.job = None;
        table.map(Slice::Done)
    }
}

async fn read_in_slices(bytes: Vec<u8>, options: ReadOptions, progress: Progress) -> Result<Table, ReadError> {
    if snapshot::is_snapshot(&bytes) {
        let format = Format { header: true, is_snapshot: true, ..Format::default() };
        return assemble(snapshot::read(&bytes, &options, &progress).await?, format, Vec::new(), &options).await;
    }
    let mut scan = Scan::start(bytes, options.clone(), KnownWords::default()).await?;
    if scan.is_one_column() {
        return Err(scan.format().locate(ReadError::OneColumn));
    }
    may_pause().await;
    let overrides = |names: &[String]| overrides(&options, names.len());
    while !scan.advance(&overrides, None)? {
        progress.reach(SCAN_SHARE * scan.progress()).await;
    }
    let (mut scanned, mut columns) = (scan.into_scanned(&overrides), Vec::new());
    while let Some(mut column) = scanned.next_column(false).await {
        column.lead_with(options.label_orders.get(columns.len()));
        columns.push(column);
        progress.reach(SCAN_SHARE + (1.0 - SCAN_SHARE) * columns.len() as f64 / scanned.names.len() as f64).await;
    }
    let text = scanned.text.map(|text| Rc::new(FileText { notes: scanned.notes.clone(), ..text }));
    let table = assemble(columns, scanned.format, scanned.notes, &options).await?;
    Ok(Table { skipped: scanned.skipped, text, ..table })
}

pub(super) fn overrides(options: &ReadOptions, width: usize) -> Vec<ColumnOverride> {
    let usual = NotationChoice {
        is_never_guessed: options.dates_as_categories,
        prefers_month_first: options.locale.as_ref().is_some_and(|it| it.ends_with("-US") || it.ends_with("-PH")),
        ..NotationChoice::default()
    };
    let mut overrides = vec![ColumnOverride { notation: usual.clone(), ..ColumnOverride::default() }; width];
    for column in options.columns.iter().filter(|column| column.column < width) {
        let (given, kind) = (&mut overrides[column.column], column.implied_kind());
        (given.kind, given.keep_na) = (kind.map(|kind| kind.written_as()), column.keep_na);
        given.notation = NotationChoice { kind, date_order: column.date_order, ..usual.clone() };
    }
    overrides
}

pub(super) async fn assemble(
    mut columns: Vec<Column>,
    format: Format,
    mut notes: Vec<Note>,
    options: &ReadOptions,
) -> Result<Table, ReadError> {
    if columns.len() < 2 {
        return Err(format.locate(ReadError::OneColumn));
    }
    let mut picked_rows =
        if options.drop_repeats { repeats::drop_repeats(&mut columns, &mut notes).await } else { None };
    if let Some(column) = options.count_column {
        ReadError::check_column(column, columns.len())?;
        let rows = repeats::repeat_rows(&mut columns, column, &mut notes).await?;
        let earlier = |row: u32| picked_rows.as_ref().map_or(row, |picked| picked[row as usize]);
        picked_rows = Some(rows.into_iter().map(earlier).collect());
    }
    for choice in &options.columns {
        ReadError::check_column(choice.column, columns.len())?;
        if let Some(groups) = &choice.groups {
            groups.apply(&mut columns[choice.column])?;
        } else if let Some(order) = &choice.order {
            notes.extend(columns[choice.column].put_in_order(order)?.map(|note| note.in_column(choice.column)));
        } else if let Some(part) = choice.date_part {
            columns[choice.column].take_date_part(part)?;
        }
        may_pause().await;
    }
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    Ok(Table { format, notes: condense(notes, &names), picked_rows, ..Table::new(columns) })
}
