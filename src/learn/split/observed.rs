//! Under `thresholds observed`, a cut is named by the largest training value that is not above its middle.

use std::cell::OnceCell;

use crate::learn::c45::{exceeds, reaches};
use crate::learn::dataset::Dataset;
use crate::learn::sample::Sample;
use crate::learn::sort::{Point, sort};

pub struct Observed {
    /// With those that have no target.
    rows: Vec<u32>,
    /// By column: its values in rising order, each once, with the first row that has it.
    values: Vec<OnceCell<Vec<Point>>>,
}

impl Observed {
    #[inline(never)]
    pub fn new(data: &Dataset, training: &Sample) -> Self {
        let rows = training.rows.iter().copied().chain(training.rows_without_target(data)).collect();
        Self { rows, values: vec![OnceCell::new(); data.table.columns.len()] }
    }

    /// With `is_rough`, values that C4.5 takes for equal are equal, and the first row's stands for them.
    #[inline(never)]
    pub fn threshold(&self, data: &Dataset, column: usize, middle: f64, is_rough: bool) -> f64 {
        let values = self.values[column].get_or_init(|| {
            let values = data.table.columns[column].as_numbers();
            let points = self.rows.iter().map(|&row| Point { value: values[row as usize], place: row });
            let mut points: Vec<Point> = points.filter(|point| !point.value.is_nan()).collect();
            sort(&mut points, &mut Default::default());
            points.dedup_by(|later, earlier| {
                let is_same = later.value == earlier.value;
                earlier.place = if is_same { earlier.place.min(later.place) } else { earlier.place };
                is_same
            });
            points
        });
        let under = &values[..values.partition_point(|it| it.value <= middle || is_rough && reaches(middle, it.value))];
        let close = under.chunk_by(|low, high| is_rough && !exceeds(high.value, low.value)).next_back();
        let mut close = close.unwrap_or_default().to_vec();
        tiny_sort::stable::sort_by_key(&mut close, |point| point.place);
        let values = close.into_iter().map(|point| point.value);
        values.reduce(|best, value| if exceeds(value, best) { value } else { best }).unwrap_or(middle)
    }
}
