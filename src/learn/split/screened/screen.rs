//! All that the splitter asks of the screened search.

use std::ops::Range;

use super::bins::Counter;
use super::bounds::{self, Scale};
use super::codes::Codes;
use super::lanes::LANES;
use super::number_codes::NumberCodes;
use super::promising::{PromisingBuffers, offer_promising};
use super::strip::{BinnedColumn, ScreenedStrip};
use crate::learn::options::{Options, Thresholds};
use crate::learn::split::candidate::BestSoFar;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::partition::Partition;
use crate::learn::split::scanner::Scanner;
use crate::learn::tuning::Tuning;
use crate::table::Table;

pub struct Screen {
    strips: Vec<ScreenedStrip>,
    /// By column of the table: its place among `strips`, and its lane.
    lanes: Vec<Option<(usize, usize)>>,
    bins_a_root: f64,
    /// These three are of the node that was screened last, whose rows begin at `start` in the partition.
    start: usize,
    counter: Counter,
    scale: Scale,
    buffers: PromisingBuffers,
}

impl Screen {
    /// Whether it can search so many unweighted rows under these options, and is worth its cost there.
    pub fn serves(options: &Options, rows: usize, tuning: Tuning) -> bool {
        options.thresholds == Thresholds::Midpoints
            && bounds::exist_for(options.criterion)
            && rows >= tuning.rows_for_bins
    }

    /// For the number columns among `columns`, which rise. Nothing if there are none.
    pub fn new(codes: &NumberCodes, table: &Table, columns: &[usize], rows: &[u32]) -> Option<Self> {
        let (mut strips, mut lanes, mut last) = (Vec::new(), vec![None; table.columns.len()], None);
        for &column in columns {
            let Some((strip, lane)) = codes.lane_of(column) else { continue };
            if last.replace(strip) != Some(strip) {
                strips.push(ScreenedStrip::new(codes.strip(table, strip), rows));
            }
            lanes[column] = Some((strips.len() - 1, lane));
        }
        let (start, counter, scale, buffers) = Default::default();
        last.map(|_| Self { strips, lanes, bins_a_root: codes.tuning.bins_a_root, start, counter, scale, buffers })
    }

    /// Screens some columns, which rise, in a node whose rows begin at `start` in the partition. Returns a score that
    /// one of their thresholds is sure to reach.
    #[inline(never)]
    pub fn run(&mut self, scanner: &Scanner, start: usize, columns: &[usize]) -> f64 {
        self.start = start;
        self.counter.start(scanner, self.bins_a_root);
        self.scale = Scale::of(&scanner.scorer, self.counter.present.len());
        let (mut floor, mut last) = (f32::NEG_INFINITY, None);
        for (strip, lane) in columns.iter().filter_map(|&column| self.lanes[column]) {
            if last.replace(strip) != Some(strip) {
                self.strips[strip].screen(scanner, start, &mut self.counter);
            }
            let estimate = self.strips[strip].floor(lane);
            floor = if estimate > floor { estimate } else { floor };
        }
        self.scale.surely(floor)
    }

    /// Offers every threshold that could win, of a column that was just screened.
    pub fn offer_thresholds(&mut self, scanner: &Scanner, column: usize, values: &[f64], best: &mut BestSoFar) {
        let (strip, lane) = self.lane_of(column);
        let column = BinnedColumn::new(&self.strips[strip], lane, self.start, &self.counter, &self.scale);
        if column.ceiling() >= best.bar() {
            offer_promising(scanner, column, values, &mut self.buffers, best);
        }
    }

    /// Marks the child of each of a node's `entries`, which begin at `start` in the partition, for a threshold just above
    /// the value of `low_row`. Only rows whose codes cannot tell are put to `child_of_row`.
    pub fn mark(
        &self,
        (column, low_row): (usize, usize),
        (start, entries): (usize, &[Entry]),
        child_of_blank: u32,
        child_of_row: impl Fn(usize) -> u32,
        marks: &mut [u32],
    ) {
        let (strip, lane) = self.lane_of(column);
        let (strip, lane) = (&self.strips[strip], lane % LANES);
        let codes = &strip.codes[start..][..entries.len()];
        let low = codes[entries.partition_point(|&entry| entry::row(entry) < low_row)][lane];
        let sharing = mark_by_codes(codes, lane, low, child_of_blank, marks);
        if sharing > 1 && !strip.exact.is_one_value(lane, low) {
            for (place, _) in codes.iter().enumerate().filter(|(_, codes)| codes[lane] == low) {
                marks[place] = child_of_row(entry::row(entries[place]));
            }
        }
    }

    /// Makes the codes follow the rows of a node that has just been split.
    pub fn follow(&mut self, partition: &mut Partition, node: Range<usize>) {
        for strip in &mut self.strips {
            partition.reorder_alike(node.clone(), &mut strip.codes);
        }
    }

    fn lane_of(&self, column: usize) -> (usize, usize) {
        self.lanes[column].expect("a splitter asks only about its own columns")
    }
}

/// Sends the rows with codes up to `low` to the first child, and returns how many have that very code.
#[inline(never)]
fn mark_by_codes(codes: &[Codes], lane: usize, low: i16, child_of_blank: u32, marks: &mut [u32]) -> usize {
    // This puts the blanks under every other code if they go to the first child, and otherwise over.
    let rank = |code: i16| (code as u16).wrapping_add(1 - child_of_blank as u16);
    let mut sharing = 0;
    for (mark, codes) in marks.iter_mut().zip(codes) {
        *mark = u32::from(rank(codes[lane % LANES]) > rank(low));
        sharing += usize::from(codes[lane % LANES] == low);
    }
    sharing
}
