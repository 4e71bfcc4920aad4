//! Deals a node's rows into bins by their codes.

use bytemuck::cast;
use wide::{f32x4, i16x8, u16x8};

use super::code::{Codes, ExactCodes, NO_CODE};
use super::lanes::{LANES, by_lane, twice};

const FEWEST_BINS: usize = 4;
/// All bins' numbers are under this.
pub const BIN_LIMIT: usize = 1024;
pub const MOST_BINS: usize = BIN_LIMIT - BINS_FOR_COMMONEST - 1;
/// The commonest value has a bin of its own, and cuts another in two.
const BINS_FOR_COMMONEST: usize = 2;
pub const BIN_SHIFT: u32 = 4;

/// One row's bin in each lane, kept ready multiplied by the 16 bytes that a bin's counts take.
pub type BinsOfRow = [u16; LANES];

/// The remainders change nothing, but spare the callers their checks of bounds.
#[inline(always)]
pub fn bin_in(bins: &BinsOfRow, lane: usize) -> usize {
    (usize::from(bins[lane % LANES]) >> BIN_SHIFT) % BIN_LIMIT
}

/// Spreads the codes that a node has over its bins, for two rows at a time.
#[derive(Clone, Copy, Default)]
pub struct Binning {
    /// Without that of the blanks.
    pub bins: usize,
    low: i16x8,
    high: i16x8,
    /// Bins for each code, times 2¹⁵.
    scale: i16x8,
    commonest: i16x8,
    blanks_bin: u16x8,
    pub has_blanks: bool,
    /// Each value has a bin of its own.
    is_exact: [bool; LANES],
    /// The bins from the first of these to the second hold a single value each.
    pub lone: [f32x4; 2],
}

impl Binning {
    #[inline(never)]
    pub fn over(codes: &[Codes], exact: &ExactCodes, most_bins: usize) -> Self {
        // A blank's code is the highest without a sign, and the lowest with one.
        let (fours, rest) = codes.as_chunks::<4>();
        let mut high = twice(codes[0]);
        let (mut low, mut signs): (u16x8, _) = (cast(high), high);
        let mut include = |a: i16x8, b: i16x8| {
            (low, high, signs) = (low.min(cast::<_, u16x8>(a).min(cast(b))), high.max(a.max(b)), signs | (a | b));
        };
        for &four in fours {
            let [first, second]: [i16x8; 2] = cast(four);
            include(first, second);
        }
        for &row in rest {
            include(twice(row), twice(row));
        }
        let swapped = |lanes: [u64; 2]| [lanes[1], lanes[0]];
        let (low, high): (i16x8, _) = (cast(low.min(cast(swapped(cast(low))))), high.max(cast(swapped(cast(high)))));
        let spans = (high - low).to_array();
        let steps = (spans[0].max(spans[1]).max(spans[2].max(spans[3])) as usize)
            .min(most_bins.clamp(FEWEST_BINS, MOST_BINS) - 1);
        let scale = |lane: usize| (((steps as u32) << 15) / spans[lane].max(1) as u32).min(i16::MAX as u32) as i16;
        let is_exact = |lane: usize| exact.is_exact[lane] && spans[lane] as usize <= steps;
        let commonest = by_lane(|lane| if is_exact(lane) { NO_CODE } else { exact.commonest[lane] });
        let bins = steps + 1 + if commonest == [NO_CODE; LANES] { 0 } else { BINS_FOR_COMMONEST };
        let blanks_bin = cast(twice(by_lane(|_| bins as i16)));
        let mut binning = Self {
            bins,
            low,
            high,
            scale: twice(by_lane(scale)),
            commonest: twice(commonest),
            blanks_bin,
            has_blanks: signs.to_bitmask() != 0,
            is_exact: by_lane(is_exact),
            lone: Default::default(),
        };
        binning.lone = binning.lone_bins();
        binning
    }

    pub fn is_exact(&self) -> bool {
        self.is_exact == [true; LANES]
    }

    #[inline(always)]
    fn bin(&self, codes: i16x8) -> i16x8 {
        let bins = (codes - self.low).mul_scale_round(self.scale);
        let bins = bins - codes.simd_ge(self.commonest) - codes.simd_gt(self.commonest);
        cast(cast::<_, u16x8>(bins | codes >> 15_u32).min(self.blanks_bin))
    }

    /// Takes the rows four at a time.
    #[inline(never)]
    pub fn deal(&self, codes: &[Codes], bins: &mut [BinsOfRow]) {
        for (&four, bins) in codes.as_chunks::<4>().0.iter().zip(bins.as_chunks_mut::<4>().0) {
            let [first, second]: [i16x8; 2] = cast(four);
            *bins = cast([self.bin(first) << BIN_SHIFT, self.bin(second) << BIN_SHIFT]);
        }
    }

    fn lone_bins(&self) -> [f32x4; 2] {
        let is_absent = self.low.simd_gt(self.commonest) | self.commonest.simd_gt(self.high);
        let commonest = (self.bin(self.commonest) | is_absent).to_array();
        let limit = |of_all: f32| {
            f32x4::from_array(by_lane(|lane| if self.is_exact[lane] { of_all } else { commonest[lane].into() }))
        };
        [limit(0.0), limit(BIN_LIMIT as f32)]
    }
}
