//! Long jobs run in slices, so that a caller on one thread can show progress or drop them.

/// Tells a job when to pause. A job always does some work before it asks, so it always ends.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    is_spent: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub const UNLIMITED: Budget<'static> = Budget { is_spent: &|| false };

    pub fn until(is_spent: &'a dyn Fn() -> bool) -> Self {
        Self { is_spent }
    }

    /// May read a clock, so ask about once a millisecond of work, not once a row.
    pub fn is_spent(self) -> bool {
        (self.is_spent)()
    }
}

/// What one slice of a job came to.
#[derive(Debug)]
pub enum Slice<T> {
    Done(T),
    /// The share of the job that is done, from 0 to 1.
    Paused(f64),
}
