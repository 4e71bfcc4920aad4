//! All that the splitter asks of the screened search.

use std::ops::Range;

use bytemuck::cast;
use wide::i32x4;

use super::binning::MOST_BINS;
use super::bins::Counter;
use super::bounds::{self, Scale};
use super::code::{BLANK_CODE, Codes, NO_CODE};
use super::inheritance::Inheritance;
use super::lanes::{LANES, by_lane, lane_of_four};
use super::pairs::Pairs;
use super::promising::{PromisingBuffers, offer_promising};
use super::strip::{BinnedColumn, ScreenedStrip};
use crate::learn::dataset::Dataset;
use crate::learn::fast_paths::FastPaths;
use crate::learn::options::{Options, Thresholds};
use crate::learn::split::candidate::BestSoFar;
use crate::learn::split::entry::{self, Entry};
use crate::learn::split::node::PreparedNode;
use crate::learn::split::partition::Partition;
use crate::learn::split::rows::lengthen;
use crate::learn::split::scanner::Scanner;
use crate::learn::split::summary::Summary;

#[derive(Default)]
pub struct Screen {
    strips: Vec<ScreenedStrip>,
    /// By column of the table: its place among `strips`, and its lane.
    lanes: Vec<Option<(usize, usize)>>,
    /// Each node gathers the codes of its own few columns. Otherwise those of all columns follow the partition.
    gathers: bool,
    fast_paths: FastPaths,
    column_count: usize,
    /// Nodes have this many times the usual number of bins, since earlier ones let many rows through.
    fineness: f64,
    /// The rest is of the current node, whose rows begin at `start` in the strips.
    inheritance: Option<Box<Inheritance>>,
    screening: Option<Screening>,
    /// If all its strips have bins: how many rows those were made for.
    bins_made_for: Option<usize>,
    start: usize,
    counter: Counter,
    pairs: Pairs,
    scale: Scale,
    buffers: PromisingBuffers,
}

#[derive(Clone, Copy, PartialEq)]
enum Screening {
    Bins,
    Pairs,
}

impl Screen {
    /// Whether it can search so many rows under these options, and is worth its cost there.
    pub fn serves(options: &Options, is_weighted: bool, rows: usize, fast_paths: FastPaths) -> bool {
        options.thresholds != Thresholds::Mean
            && !options.nodes_own_rows()
            && bounds::exist_for(options.criterion, is_weighted)
            && rows >= fast_paths.rows_for_bins
    }

    /// For the number columns among `columns`, which rise. Nothing if there are none.
    #[inline(never)]
    pub fn new(data: &Dataset, columns: &[usize], rows: &[u32], gathers: bool) -> Option<Self> {
        let (codes, mut last) = (&data.index.number_codes, None);
        let (lanes, fast_paths) = (vec![None; data.table.columns.len()], data.index.fast_paths);
        let mut screen =
            Self { lanes, gathers, fast_paths, column_count: columns.len(), fineness: 1.0, ..Self::default() };
        for &column in columns {
            let Some((strip, lane)) = codes.lane_of(column) else { continue };
            if last.replace(strip) != Some(strip) && !gathers {
                screen.strips.push(ScreenedStrip::new(codes.strip(&data.table, strip), rows));
            }
            screen.lanes[column] = screen.strips.len().checked_sub(1).map(|strip| (strip, lane));
        }
        last.map(|_| screen)
    }

    /// Comes before anything else is asked about a node.
    pub fn turn_to_node(&mut self, inheritance: Option<Box<Inheritance>>) {
        (self.inheritance, self.screening, self.bins_made_for) = (inheritance, None, None);
        self.buffers.sorter.sorted = 0;
    }

    /// Screens some columns, which rise. Returns a score that one of their thresholds is sure to reach.
    #[inline(never)]
    pub fn run(&mut self, data: &Dataset, node: &PreparedNode, scanner: &Scanner, columns: &[usize]) -> f64 {
        let fills_bins = scanner.rows.len() >= self.fast_paths.rows_a_class * scanner.scorer.present.len().max(2);
        let of_pairs = self.pairs.start(scanner, self.fast_paths.most_pairs);
        self.screening =
            if of_pairs.is_some() { Some(Screening::Pairs) } else { fills_bins.then_some(Screening::Bins) };
        if self.screening.is_none() {
            return f64::NEG_INFINITY;
        }
        if self.gathers {
            self.gather(data, scanner.rows.entries, columns);
        } else {
            self.start = node.range.start;
        }
        let counts_rows = of_pairs.is_none() && self.start_bins(node, scanner, columns);
        self.scale = of_pairs.unwrap_or_else(|| Scale::of(&scanner.scorer, &self.counter));
        let (mut floor, mut last) = (f32::NEG_INFINITY, None);
        for (place, lane) in columns.iter().filter_map(|&column| self.lanes[column]) {
            let strip = &mut self.strips[place];
            if last.replace(place) != Some(place) {
                if counts_rows {
                    strip.count(scanner.rows, self.start, &mut self.counter);
                }
                match self.screening {
                    Some(Screening::Pairs) => strip.screen_pairs(scanner, self.start, &mut self.pairs),
                    _ => strip.screen(scanner, &self.counter),
                }
            }
            floor = if strip.floor(lane) > floor { strip.floor(lane) } else { floor };
        }
        self.scale.surely(floor)
    }

    /// Returns whether the node's rows are still to be counted, as they are unless it inherits its tallies.
    fn start_bins(&mut self, node: &PreparedNode, scanner: &Scanner, columns: &[usize]) -> bool {
        self.counter.start(scanner, self.fast_paths.bins_a_root * self.fineness);
        let is_whole = !self.gathers && columns.len() == self.column_count;
        let inheritance = self.inheritance.take().filter(|_| is_whole);
        self.bins_made_for = is_whole.then(|| inheritance.as_ref().map_or(node.range.len(), |it| it.made_for));
        let counts_rows = inheritance.is_none();
        match inheritance {
            Some(inheritance) => inheritance.settle(&mut self.strips, &mut self.counter),
            None => self.counter.measure_own(scanner),
        }
        counts_rows
    }

    /// Packs the number columns among these into strips.
    #[inline(never)]
    fn gather(&mut self, data: &Dataset, entries: &[Entry], columns: &[usize]) {
        let (mut four, mut count, stride) = (None, 0, data.index.number_codes.stride());
        for &column in columns {
            let Some(codes) = data.index.number_codes.by_row(&data.table, column) else { continue };
            let (place, lane) = (count / LANES, count % LANES);
            lengthen(&mut self.strips, place + 1, ScreenedStrip::default);
            four.get_or_insert_with(|| by_lane(|_| codes))[lane] = codes;
            (self.lanes[column], count) = (Some((place, lane)), count + 1);
            if let (Some(four), true) = (&four, lane + 1 == LANES) {
                self.strips[place].gather((four, stride), entries);
            }
        }
        if let (Some(rest), false) = (&four, count.is_multiple_of(LANES)) {
            self.strips[count / LANES].gather((rest, stride), entries);
        }
    }

    /// Whether the last node was worth screening.
    pub fn is_screened(&self) -> bool {
        self.screening.is_some()
    }

    /// Offers every threshold that could win, of a column that was just screened.
    pub fn offer_thresholds(&mut self, scanner: &Scanner, column: usize, values: &[f64], best: &mut BestSoFar) {
        let (strip, lane) = self.lane_of(column);
        let strip = &mut self.strips[strip];
        if self.scale.at_most(strip.ceiling(lane)) < best.bar() {
            return;
        }
        best.expect(self.scale.surely(strip.floor(lane)));
        // A tie with an earlier column is of no use.
        let needed = self.scale.needed(best.bar().max(best.lead() + self.scale.least_step));
        if self.screening == Some(Screening::Pairs) {
            self.pairs.offer(scanner, (&strip.codes[self.start..], lane, values), (&strip.bounds, needed), best);
        } else {
            if !strip.is_dealt {
                strip.deal(self.start, scanner.rows.len());
            }
            let column = BinnedColumn::new(strip, lane, self.start, &self.counter);
            offer_promising(scanner, column, (values, needed), &mut self.buffers, best);
        }
    }

    /// What the node that was just searched leaves to its children. If too many of its rows had to be sorted, it
    /// leaves nothing, and later nodes get more bins.
    #[inline(never)]
    pub fn hand_down(&mut self, node: &PreparedNode, children: &[Range<usize>]) -> Option<Box<Inheritance>> {
        /// Sorting a row takes about as long as counting so many in a strip.
        const COST_OF_SORTING: usize = 12;
        /// And a bin's bound for one more class.
        const COST_OF_BOUNDING: usize = 3;
        const MOST_FINENESS: f64 = 4.0;
        let made_for = self.bins_made_for.take().filter(|_| node.range.len() >= self.fast_paths.rows_to_hand_down)?;
        let bounding = COST_OF_BOUNDING * self.counter.most_bins * self.counter.present.len().saturating_sub(2);
        let counting = (node.range.len() + bounding) * self.strips.len();
        let sorting = COST_OF_SORTING * self.buffers.sorter.sorted;
        if sorting > counting && self.fineness < MOST_FINENESS && self.counter.most_bins < MOST_BINS {
            self.fineness *= 2.0;
            return None;
        } else if 8 * sorting < counting {
            self.fineness = (self.fineness / 1.25).max(1.0);
        }
        let [first, second] = children.as_array().filter(|_| node.weights.is_empty())?;
        let larger = first.len().max(second.len());
        Inheritance::of((node.fixed_point, larger), (&mut self.strips, &mut self.counter, made_for))
    }

    /// Comes after [`Screen::follow`]. A child that will not be searched has no summary.
    #[inline(never)]
    pub fn divide(
        &mut self,
        inheritance: Box<Inheritance>,
        partition: &Partition,
        children: [(Range<usize>, Option<&Summary>); 2],
    ) -> [Option<Box<Inheritance>>; 2] {
        inheritance.divide(children, (partition, &mut self.strips, &mut self.counter))
    }

    /// Whether it has the codes of the node that is being divided.
    pub fn can_mark(&self) -> bool {
        !self.gathers || self.is_screened()
    }

    /// Marks the child of each of a node's `entries`, which begin at `start` in the partition, for a threshold just above
    /// the value of `low_row`. Only rows whose codes cannot tell are put to `child_of_row`.
    #[inline(never)]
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
        let codes = &strip.codes[if self.gathers { 0 } else { start }..][..entries.len()];
        let low = codes[entries.partition_point(|&entry| entry::row(entry) < low_row)][lane];
        let doubtful = if strip.exact.is_one_value(lane, low) { NO_CODE } else { low };
        let mut place = 0;
        while place < marks.len() {
            place += mark_by_codes(&codes[place..], (lane, low, doubtful), child_of_blank, &mut marks[place..]);
            for place in place..marks.len().min(place + 4) {
                let (code, row) = (codes[place][lane], entry::row(entries[place]));
                marks[place] = match code {
                    BLANK_CODE => child_of_blank,
                    _ if code == doubtful && row != low_row => child_of_row(row),
                    _ => u32::from(code > low),
                };
            }
            place += 4;
        }
    }

    /// Makes the codes follow the rows of a node that has just been split.
    #[inline(never)]
    pub fn follow(&mut self, partition: &mut Partition, node: Range<usize>) {
        if !self.gathers {
            self.strips.iter_mut().for_each(|strip| partition.reorder_alike(node.clone(), &mut strip.codes));
        }
    }

    fn lane_of(&self, column: usize) -> (usize, usize) {
        self.lanes[column].expect("a splitter asks only about its own columns")
    }
}

/// Sends the rows with codes up to `low` to the first child, four at a time, until it meets a `doubtful` code. Returns
/// how many it has sent.
#[inline(never)]
fn mark_by_codes(codes: &[Codes], (lane, low, doubtful): (usize, i16, i16), of_blank: u32, marks: &mut [u32]) -> usize {
    let splat = |value: i32| i32x4::from_array(by_lane(|_| value));
    let (low, doubtful, of_blank, mut done) = (splat(low.into()), splat(doubtful.into()), splat(of_blank as i32), 0);
    for (marks, &four) in marks.as_chunks_mut::<4>().0.iter_mut().zip(codes.as_chunks::<4>().0) {
        let codes = lane_of_four(four, lane);
        if codes.simd_eq(doubtful).any() {
            break;
        }
        *marks = cast((codes.simd_gt(low) & splat(1)) | (codes.simd_lt(i32x4::ZERO) & of_blank));
        done += 4;
    }
    done
}
