//! The classes that a node may have. Of hundreds, a small node has few, and its sums need visit no others.

/// With fewer, looking for the absent ones costs more than it saves.
const FEWEST_LISTED: usize = 5;

static EVERY_CLASS: [u8; 256] = {
    let (mut classes, mut class) = ([0; 256], 0);
    while class < 256 {
        (classes[class], class) = (class as u8, class + 1);
    }
    classes
};

/// Empty if they are not listed.
#[derive(Default)]
pub struct PresentClasses(Vec<u8>);

impl PresentClasses {
    pub fn in_tally(tally: &[i64]) -> Self {
        if tally.len() < FEWEST_LISTED {
            return Self::default();
        }
        let (mut classes, mut count) = (vec![0; tally.len()], 0);
        for (class, &weight) in tally.iter().enumerate() {
            classes[count] = class as u8;
            count += usize::from(weight > 0);
        }
        classes.truncate(count);
        Self(classes)
    }

    /// Of so many classes, in rising order.
    #[inline]
    pub fn of(&self, classes: usize) -> &[u8] {
        if self.0.is_empty() { &EVERY_CLASS[..classes] } else { &self.0 }
    }
}
