//! Which divisions of a node's categories are tried: those that find the best, or rpart's.

use crate::learn::dataset::Target;
use crate::learn::options::{Categories, Options};
use crate::learn::sample::Sample;

#[derive(Clone, Copy, PartialEq)]
pub enum Dividing {
    Best,
    /// Only the cuts of one line, even if `min-leaf` forbids its best.
    AlongTheLine,
    /// Few categories are divided in every way, with the last one staying put. Many are searched as for `Best`.
    EveryWay,
}

impl Dividing {
    /// rpart goes by the classes of the root, whichever of them a node still has.
    pub fn of(options: &Options, training: &Sample) -> Self {
        match (options.categories, &training.target) {
            (Categories::LinedUp, Target::Numbers(_)) => Self::AlongTheLine,
            (Categories::LinedUp, Target::Classes { of_row, .. }) => {
                let mut is_present = [false; 256];
                training.rows.iter().for_each(|&row| is_present[usize::from(of_row[row as usize])] = true);
                if is_present.iter().filter(|&&it| it).count() > 2 { Self::EveryWay } else { Self::AlongTheLine }
            }
            _ => Self::Best,
        }
    }
}
