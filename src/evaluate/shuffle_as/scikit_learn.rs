//! `train_test_split`, `KFold` and `StratifiedKFold`, with NumPy's legacy generator.

use rand_mt::Mt;

use crate::learn::Dataset;
use crate::table::Task;

fn shuffle(items: &mut [usize], random: &mut Mt) {
    for last in (1..items.len() as u32).rev() {
        let mask = u32::MAX >> last.leading_zeros();
        let other = std::iter::repeat_with(|| random.next_u32() & mask).find(|&other| other <= last);
        items.swap(last as usize, other.unwrap_or(last) as usize);
    }
}

fn places(rows: usize, seed: Option<u32>) -> Vec<usize> {
    let mut places: Vec<usize> = (0..rows).collect();
    seed.iter().for_each(|&seed| shuffle(&mut places, &mut Mt::new(seed)));
    places
}

/// Without a shuffle, the last rows are the test rows.
pub fn set_aside(rows: usize, share: f64, seed: Option<u32>) -> Vec<usize> {
    let size = (share * rows as f64).ceil() as usize;
    if seed.is_some() { places(rows, seed)[..size].to_vec() } else { (rows - size..rows).collect() }
}

pub fn folds(data: &Dataset, count: usize, seed: Option<u32>) -> Vec<usize> {
    let rows = data.rows.len();
    let mut folds = vec![0; rows];
    if data.task() == Task::Regress {
        let runs = (0..count).flat_map(|fold| std::iter::repeat_n(fold, (rows - fold).div_ceil(count)));
        places(rows, seed).into_iter().zip(runs).for_each(|(place, fold)| folds[place] = fold);
        return folds;
    }
    let (mut random, mut dealt) = (seed.map(Mt::new), 0);
    for places in by_class_as_first_met(data) {
        let mut own: Vec<usize> = (dealt..dealt + places.len()).map(|position| position % count).collect();
        dealt += own.len();
        own.sort_unstable();
        random.iter_mut().for_each(|random| shuffle(&mut own, random));
        places.into_iter().zip(own).for_each(|(place, fold)| folds[place] = fold);
    }
    folds
}

fn by_class_as_first_met(data: &Dataset) -> Vec<Vec<usize>> {
    let mut by_class = vec![Vec::new(); data.classes().len()];
    data.rows.iter().enumerate().for_each(|(place, &row)| by_class[data.truth(row) as usize].push(place));
    tiny_sort::stable::sort_by_key(&mut by_class, |places| places.first().copied());
    by_class
}
